"""Read before/after questions, and derive the flipped and swapped forms whose answers follow."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from chronotune.config.user_files import UserFile
from chronotune.data.user_files.columns import Layout
from chronotune.data.user_files.rows import UserRow, digest, distinct, grouped, plain
from chronotune.records import Family, OrderQuestion, Relation
from chronotune.runtime.logs import logger

ANSWERS = {
    **dict.fromkeys(("yes", "y", "true", "t", "1", "1.0"), True),
    **dict.fromkeys(("no", "n", "false", "f", "0", "0.0"), False),
}
_RELATIONS: dict[str, Relation] = {"before": "before", "after": "after"}
_NO_ORDER = {"vague", "equal", "simultaneous", "overlap", "overlaps", "includes", "is_included", "during"}
_WORDS: dict[str, tuple[Relation, str]] = {  # each word's relation, and its opposite
    "before": ("before", "after"),
    "after": ("after", "before"),
    "earlier than": ("before", "later than"),
    "later than": ("after", "earlier than"),
    "prior to": ("before", "after"),
}
_RELATION = re.compile(rf"\b({'|'.join(_WORDS)})\b", re.IGNORECASE)
_OPENS_A_QUESTION = re.compile(r"(did|does|do|was|were|is|are|will|had|has|have) ", re.IGNORECASE)
# With any of these, "yes" can be right both ways round: denials, choices, repeated events and states.
_BOTH_MAY_HOLD = re.compile(
    r"n['\u2019]t\b|\b(not|no|never|neither|nor|false|untrue|or|either|any\w*|some(one|body|thing|times)?"
    r"|ever|every\w*|each|always|usually|often|again|also|still|already|possibl[ey]|there"
    r"|alive|dead|lives?|living|exist|know|own|believe|remain|stay|continue|open|closed|ill|sick|awake|asleep)\b",
    re.IGNORECASE,
)
# Here the word claims a distance as well as an order, or is not about time at all.
_NOT_PLAIN_ORDER = re.compile(
    r"\b(immediately|right|just|directly|shortly|soon|long|well|only|even|much|straight"
    r"|(second|minute|hour|day|night|morning|evening|week|month|year|decade|moment)s?|century|centuries"
    r"|look(s|ed|ing)?|named?|takes?|took|sought|chased?|model+ed|appear(s|ed)?|testif(y|ied)) $",
    re.IGNORECASE,
)
_FRAME = re.compile(
    r"(?:did|does|will) (.+) (?:happen|occur|come|take place) |(?:was|is) (.+) ", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class _Wording:
    """A question cut at its one relation word: `left` + `word` + `right`."""

    left: str
    word: str
    right: str

    @property
    def text(self) -> str:
        return self.left + self.word + self.right

    @property
    def relation(self) -> Relation:
        return _WORDS[self.word.lower()][0]

    @property
    def events(self) -> tuple[str, str]:
        frame = _FRAME.fullmatch(self.left)
        return (frame[1] or frame[2] if frame else self.left.strip()), self.right.strip(" ?.")

    @property
    def is_plain(self) -> bool:
        """Whether it asks only which of two single events came first."""
        return bool(
            _OPENS_A_QUESTION.match(self.left)
            and self.right.startswith(" ")
            and self.events[1].lower() not in ("", "all")
            and not _BOTH_MAY_HOLD.search(self.text)
            and not _NOT_PLAIN_ORDER.search(self.left)
        )

    def flipped(self) -> "_Wording":
        opposite = _WORDS[self.word.lower()][1]
        return _Wording(self.left, opposite.upper() if self.word.isupper() else opposite, self.right)

    def swapped(self) -> "_Wording":
        """Exchange the events. This is grammatical only if both are noun phrases."""
        first, second = self.events
        opening, space, rest = self.left.partition(" ")
        left = opening + space + rest.replace(first, second, 1)
        return _Wording(left, self.word, self.right.replace(second, first, 1))


@dataclass(frozen=True, slots=True)
class _QuestionRow:
    row: UserRow
    group: str
    record: OrderQuestion
    wording: _Wording | None
    """None if nothing can be derived from the question."""
    can_swap: bool


def order_families(layout: Layout, source: str) -> list[Family]:
    """Return the questions of a table and those derived from them, in a family for each group or context."""
    families = []
    derived = 0
    by_family = grouped(
        _read(layout), source, lambda item: item.group or item.record.context or _pair_key(item)
    )
    for family_id, asked in by_family.items():
        kept = _without_repeats(asked, layout)
        records = []
        for on_one_pair in grouped(kept, "", _pair_key).values():
            records += [_with_id(record, family_id) for record in _with_derived(on_one_pair, layout)]
        derived += len(records) - len(kept)
        passages = distinct(item.record.context or item.record.question for item in asked)
        families.append(Family(family_id, source, tuple(records), passages))
    if derived:
        logger.info(f"{layout.file.path}: flipped and swapped questions derived: {derived:,}")
    return families


def pair_questions(family_id: str, context: str, earlier: str, later: str) -> list[OrderQuestion]:
    """Return the four questions on two events of known order."""
    questions = []
    for first, second in ((earlier, later), (later, earlier)):
        for relation in _RELATIONS.values():
            text = _worded(first, relation, second).text
            answer = (first == earlier) == (relation == "before")
            first_id, second_id = (digest(context, digest(plain(event))) for event in (first, second))
            question = OrderQuestion("", context, text, answer, relation, first_id, second_id)
            questions.append(_with_id(question, family_id))
    return questions


def _with_id(record: OrderQuestion, family_id: str) -> OrderQuestion:
    return replace(record, id=f"{family_id}/{digest(record.context, record.question)}")


def _read(layout: Layout) -> Iterator[_QuestionRow]:
    file = layout.file
    names_events = layout.has("first") and layout.has("second")
    question = layout.find("question") if names_events else layout.require("question")
    events = [layout.require(part) for part in ("first", "second") if names_events]
    answer = layout.require("answer") if question and not file.disjoint else layout.find("answer")
    relation = None if question else layout.find("relation")
    if not (question or relation):  # the label is then the relation
        relation, answer = layout.require("answer"), None
    context, group, category, rationale = map(layout.find, ("context", "group", "category", "rationale"))
    for row in layout.table.rows:
        wording: _Wording | None
        if relation:
            if (stated := _relation(row, relation)) is None:
                layout.note(row, "rows left out, as their events have no order")
                continue
            wording = _worded(row.required(events[0]), stated, row.required(events[1]))
            text = wording.text
            is_plain = can_swap = True
            label = _answer(row, answer, file) if answer else True
        else:
            text = row.required(str(question))
            wording = _cut(text)
            label = _answer(row, answer, file)
            is_plain = wording is not None and wording.is_plain
            can_swap = wording is not None and wording.events == tuple(row.text(name) for name in events)
        if wording and plain(wording.events[0]) == plain(wording.events[1]):
            raise row.error("both events are the same")
        if not is_plain and label is None:
            raise row.error("a question without an answer must ask plainly for the order of two events")
        if wording:
            first, second = (digest(plain(name)) for name in wording.events)
        else:  # its events are unknown, so it gets ids that no other question has
            first, second = digest(text), digest(text) + "'"
        record = OrderQuestion(
            id="",
            context=row.text(context),
            question=text,
            answer=label,
            relation=wording.relation if wording else _first_relation(text),
            first=digest(row.text(context), first),
            second=digest(row.text(context), second),
            category=row.text(category),
            rationale=row.text(rationale),
        )
        yield _QuestionRow(row, row.text(group), record, wording if is_plain else None, can_swap)


def _answer(row: UserRow, column: str | None, file: UserFile) -> bool | None:
    text = row.exact(column) if column else ""
    if not text and file.disjoint:
        return None
    if (answer := ANSWERS.get(text.casefold().rstrip("."))) is not None:
        return answer
    if not text:
        raise row.error(f"'{column}' is empty. Unlabelled questions need disjoint=true.")
    raise row.error(
        f"'{column}' is {text!r:.60}, not yes/no, true/false or 1/0. For free answers, set kind=chat."
    )


def _relation(row: UserRow, column: str) -> Relation | None:
    text = row.required(column).casefold()
    if text not in _RELATIONS and text not in _NO_ORDER:
        raise row.error(f"'{column}' is {text!r:.60}; expected before, after, {', '.join(sorted(_NO_ORDER))}")
    return _RELATIONS.get(text)


def _pair_key(asked: _QuestionRow) -> str:
    return " ".join(sorted(asked.record.claim))


def _without_repeats(asked: list[_QuestionRow], layout: Layout) -> list[_QuestionRow]:
    kept: dict[tuple[str, str], _QuestionRow] = {}
    for item in asked:
        earlier = kept.setdefault((item.record.context, plain(item.record.question)), item)
        if earlier.record.answer != item.record.answer:
            raise item.row.error(f"the same question has another answer at {earlier.row.where}")
        if earlier is not item:
            layout.note(item.row, "repeated rows left out")
    return list(kept.values())


def _with_derived(asked: list[_QuestionRow], layout: Layout) -> Iterator[OrderQuestion]:
    """Yield all the questions on one pair of events. Only flipped pairs keep the ids that match them up."""
    file = layout.file
    is_plain = all(item.wording for item in asked)
    if not is_plain and _is_flipped_pair(asked):
        yield from (item.record for item in asked)
        return
    order = _order(asked, file.disjoint) if is_plain else None
    if not is_plain or (order is None and not file.disjoint):
        why = 'a "no" gives no order (see `disjoint`)' if is_plain else "the wording is not plain"
        for item in asked:
            layout.note(item.row, f"without a flipped question, as {why}")
            yield _unpaired(item.record)
        return
    by_form: dict[tuple[str, Relation], OrderQuestion] = {}
    for item in asked:
        if by_form.setdefault((item.record.first, item.record.relation), item.record) is not item.record:
            yield _unpaired(item.record)  # a paraphrase: each question has one flipped form
    if file.twins:
        for item in asked:
            for derived in _derived(item):
                by_form.setdefault((derived.first, derived.relation), derived)
    for record in by_form.values():
        yield replace(record, answer=None if order is None else record.claim == order)


def _is_flipped_pair(asked: list[_QuestionRow]) -> bool:
    """Return whether the file itself asks both ways round and gives opposite answers."""
    if len(asked) != 2:
        return False
    one, other = (item.record for item in asked)
    is_flipped = one.first == other.first and one.relation != other.relation
    return is_flipped and {one.answer, other.answer} == {True, False}


def _derived(asked: _QuestionRow) -> Iterator[OrderQuestion]:
    """Yield a question's flipped form and, if its events can be exchanged, the two swapped forms."""
    if asked.wording is None:
        return
    record = replace(asked.record, rationale="")  # it may argue for the original's answer
    flipped = asked.wording.flipped()
    yield replace(record, question=flipped.text, relation=flipped.relation)
    if asked.can_swap:
        record = replace(record, first=record.second, second=record.first)
        for wording in (asked.wording.swapped(), asked.wording.swapped().flipped()):
            yield replace(record, question=wording.text, relation=wording.relation)


def _order(asked: list[_QuestionRow], disjoint: bool) -> tuple[str, str] | None:
    """Return the (earlier, later) events, if the answers settle it."""
    labelled = [item for item in asked if item.record.answer is not None]
    decisive = [item for item in labelled if item.record.answer or disjoint]
    if not decisive:
        return None
    witness = decisive[0]
    earlier, later = witness.record.claim
    order = (earlier, later) if witness.record.answer else (later, earlier)
    for item in labelled:
        if item.record.answer != (item.record.claim == order):
            raise item.row.error(f"this answer contradicts the one at {witness.row.where}")
    return order


def _unpaired(record: OrderQuestion) -> OrderQuestion:
    own = digest(record.question)
    return replace(record, first=digest(record.first, own), second=digest(record.second, own))


def _cut(question: str) -> _Wording | None:
    """Cut a question at its relation word, unless it has none or several."""
    found = list(_RELATION.finditer(question))
    if len(found) != 1 or found[0][0].lower() not in _WORDS:
        return None
    return _Wording(question[: found[0].start()], found[0][0], question[found[0].end() :])


def _first_relation(question: str) -> Relation:
    found = _RELATION.search(question)
    return _WORDS.get(found[0].lower(), _WORDS["before"])[0] if found else "before"


def _worded(first: str, relation: Relation, second: str) -> _Wording:
    """Word a question for a row that only names its events. The quotes suit clauses and nouns alike."""
    return _Wording(f'Did "{first.rstrip(".")}" happen ', relation, f' "{second.rstrip(".")}"?')
