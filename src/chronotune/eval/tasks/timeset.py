"""TimeSET (Hasegawa et al. 2024; CC BY 4.0): the main events of Wikinews articles, as flipped pairs."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from chronotune.data.downloads import fetch_all
from chronotune.data.events.clauses import is_a, lemmas
from chronotune.data.flipped_pairs import four_questions, transitive_closure
from chronotune.data.sources.tempevalqa_bi import tempevalqa_families
from chronotune.data.splits import seeded
from chronotune.errors import ChronotuneError
from chronotune.eval.task_types.before_after import ArticleTask
from chronotune.records import Family, OrderQuestion, Relation, Split

_PAIRS = 4
"""The most pairs of events asked about in an article. Each gives two flipped pairs of questions."""
_SPAN = re.compile(r"^(T\d+)\t\w+ (\d+) [\d; ]+\t(.*)$", re.MULTILINE)
_EVENT = re.compile(r"^(E\d+)\t(.*)$", re.MULTILINE)
_ROLE = re.compile(r"(\w+)\S*:(\w+)")
_PASSIVE = {"was": "was", "were": "were", "been": "was", "being": "was"}
_LINK = re.compile(r"^R\d+\t(AFTER|COEX) Arg1:(E\d+) Arg2:(E\d+)", re.MULTILINE)


class TimeSet(ArticleTask):
    """Flipped before/after pairs on news articles that no source trains on."""

    name = "timeset"
    title = "TimeSET"
    example_sources = (tempevalqa_families,)

    @staticmethod
    def load(split: Split) -> list[Family]:
        folder = f"kimihiroh/timeset/data/brat/{'test' if split == 'test' else 'dev'}"
        files = zip(fetch_all(f"{folder}/*.txt"), fetch_all(f"{folder}/*.ann"), strict=True)
        families = [read_timeset(text, annotation) for text, annotation in files]
        return [family for family in families if family.records]


class TimeSetEvidence(TimeSet):
    """The same pairs, on the sentences retrieved for the two events."""

    name = "timeset_evidence"
    title = "TimeSET, retrieved evidence"
    variant_of = "timeset"
    reads_evidence = True


def read_timeset(text_path: Path, annotation_path: Path) -> Family:
    """Return the questions on one article in brat's format. Events that coexist are not compared."""
    text, annotation = (path.read_text(encoding="utf-8") for path in (text_path, annotation_path))
    spans = {name: (int(start), words) for name, start, words in _SPAN.findall(annotation)}
    roles = {event: dict(_ROLE.findall(line)) for event, line in _EVENT.findall(annotation)}
    for event, parts in roles.items():
        if parts.get("event") not in spans:
            raise ChronotuneError(f"{annotation_path}: the event {event} names no known span")
        spans[event] = spans[parts["event"]]  # an event may be the argument of another
    names = {}
    for event, parts in roles.items():
        words_by_role = {role: spans[span][1] for role, span in parts.items() if span in spans}
        names[event] = _described(words_by_role, before=text[: spans[event][0]].split()[-2:])
    uses = Counter(names.values())
    links = _LINK.findall(annotation)
    coexisting = {frozenset(pair) for relation, *pair in links if relation == "COEX"}
    # "AFTER Arg1 Arg2" says that Arg2 comes later.
    ordered = [(one, other) for relation, one, other in links if relation == "AFTER"]
    pairs = []
    for pair in transitive_closure(ordered):
        if frozenset(pair) not in coexisting and all(uses[names.get(event, "")] == 1 for event in pair):
            pairs.append(pair)

    def ask(first: str, relation: Relation, second: str) -> str:
        return f'Did "{names[first]}" happen {relation} "{names[second]}"?'

    family = f"timeset/{text_path.parent.name}/{text_path.stem}"
    article = text.strip()
    questions: list[OrderQuestion] = []
    for pair in seeded(family).sample(pairs, min(_PAIRS, len(pairs))):
        questions += four_questions(family, article, *pair, ask, "")
    return Family(family, "timeset", tuple(questions), (article,))


def _described(parts: Mapping[str, str], before: list[str]) -> str:
    """Return "Ana sold the mill" for a verb with its arguments, or "the sale (Ana, the mill)" for a noun."""
    trigger, agent = parts["event"], parts.get("ARG0", "")
    objects = [role for role in parts if re.fullmatch("ARG[1-9]", role)]
    theme = parts[min(objects)] if objects else ""
    if set(lemmas(trigger)) == {"ADJ"}:
        return f"{agent or theme} being {trigger}".strip()
    if _is_noun(trigger, before[-1:]):
        noun = trigger if is_a(trigger.split()[0], "determiners") else f"the {trigger}"
        return f"{noun} ({', '.join(filter(None, (agent, theme)))})" if agent or theme else noun
    auxiliaries = [_PASSIVE[word] for word in before if word in _PASSIVE]
    words = [agent, trigger, theme] if agent else [theme, *auxiliaries[:1], trigger]
    return " ".join(filter(None, words))


def _is_noun(trigger: str, before: list[str]) -> bool:
    kinds = lemmas(trigger.split()[0].lower())
    if re.search(r"ed\b", trigger) or ("VERB" in kinds and "NOUN" not in kinds):
        return False
    follows_modifier = any(
        is_a(word, "determiners") or re.search(r"\Ws$|s\W$", word.rstrip(",.")) or "ADJ" in lemmas(word)
        for word in before
    )
    return "VERB" not in kinds or follows_modifier
