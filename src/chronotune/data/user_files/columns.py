"""Find which column plays which part, and so what kind of data a table holds, and read lists from cells."""

import re
from collections import ChainMap
from collections.abc import Sequence
from itertools import product, takewhile
from string import ascii_lowercase
from typing import Any

from chronotune.config.user_files import Columns, Kind, UserFile
from chronotune.data.user_files.rows import UserRow, UserTable, column_name, is_blank, table_of
from chronotune.errors import ChronotuneError, did_you_mean
from chronotune.runtime.logs import logger

USUAL_NAMES = {
    "context": ("context", "passage", "story", "article", "premise", "text"),
    "question": ("question", "query"),
    "answer": ("answer", "label", "gold", "correct", "correct_answer", "answer_key", "answerkey"),
    "category": ("category", "subtask", "domain"),
    "group": ("group", "family", "story_id", "doc_id", "document_id", "article_id"),
    "first": ("first", "first_event", "event_a", "event_1", "event1"),
    "second": ("second", "second_event", "event_b", "event_2", "event2"),
    "relation": ("relation",),
    "rationale": ("rationale", "explanation"),
    "options": ("options", "choices"),
    "events": ("events",),
    "event": ("event",),
    "position": ("position", "order", "step", "sequence", "seq"),
    "date": ("date",),
    "messages": ("messages", "conversations", "conversation"),
    "history": ("history",),
    "system": ("system", "system_prompt"),
    "prompt": ("prompt", "instruction", "question", "input"),
    "reply": ("reply", "completion", "response", "output", "chosen", "answer"),
    "rejected": ("rejected",),
}
_TURN_PARTS = ("role", "content", "date")
# Too common as values, or in other kinds of table, to mark a header or a kind.
_OTHER_DATE_NAMES = (
    "datetime", "date_time", "timestamp", "event_date", "event_time", "occurred_at", "created_at", "when",
    "start_date", "start_time", "start", "year", "day", "time",
)  # fmt: skip
_SERIES = {"options": ("option", "choice", ""), "events": ("event",)}
_ROW_IDS = {"id", "idx", "index", "column_1", "unnamed_0"}
_MARKER = re.compile(
    r"(?:(?:step|stage|phase|event|option|no\.) ?|#)(\d{1,3})\b[.):]?(?: [-\u2013\u2014])?\s+(?=\S)"
    r"|[(\[]?(\d{1,3}|[a-z]|[ivx]+)(?:[.):\]]\s+| [-\u2013\u2014] |(?<=\d)[.)](?=[^\W\d]))(?=\S)",
    re.IGNORECASE,
)
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]


class Layout:
    """A table with its settings. It keeps track of what is read, so that `report` can say what was not."""

    def __init__(self, table: UserTable, file: UserFile) -> None:
        self.table, self.file, self.mapping = table, file, file.columns
        self._used: set[str] = set()
        self._notes: dict[str, list[UserRow]] = {}
        self._mapped: set[str] = set()
        may_hold_turns = self.has("messages") or self.has("reply")
        for part in Columns.model_fields:
            for name in _given(self.mapping, part):
                if name not in table.columns and not (may_hold_turns and part in _TURN_PARTS):
                    hint = did_you_mean(name, table.columns) or "."
                    raise self._error(f"has no column '{name}' (columns.{part}){hint}")
                self._mapped.add(name)

    def has(self, part: str) -> bool:
        return bool(self.candidates(part))

    def is_set(self, part: str) -> bool:
        """Return whether the settings say which column holds a part, or that none does."""
        return getattr(self.mapping, part) not in (None, ())

    def key(self, part: str) -> str:
        """Return the name under which a turn has its `role`, `content` or `date`."""
        return column_name(getattr(self.mapping, part) or part)

    def has_one_turn_a_row(self) -> bool:
        if not {self.key("role"), self.key("content")} <= set(self.table.columns):
            return False
        is_stated = self.is_set("role") or self.is_set("content")
        return is_stated or not any(map(self.has, ("messages", "reply", "answer", "events", "event")))

    def find(self, part: str) -> str | None:
        """Return the column that holds a part, if there is one, and count it as read."""
        found = self.candidates(part)
        # The part's own name wins, and so does `instruction` beside the `input` that it refers to.
        if len(found) > 1 and found[0] != part and found != ["instruction", "input"]:
            raise self._error(f"could have its {part} in {' or '.join(found)}. Set columns.{part}.")
        if not found and part == "date" and not self.is_set(part):
            found = self._not_mapped(_OTHER_DATE_NAMES)
        return self.use(*found)

    def use(self, *names: str) -> str | None:
        """Return the first of these columns that the table has, and count it as read."""
        for name in names:
            if name in self.table.columns:
                self._used.add(name)
                return name
        return None

    def require(self, part: str) -> str:
        if found := self.find(part):
            return found
        raise self._error(f"has no '{part}' column. Set columns.{part} to the one that holds it.")

    def series(self, part: str) -> list[str]:
        """Return the one column that holds a list, or the lettered or numbered columns of its items."""
        found = self._series(part)
        self._used.update(found)
        return found

    def kind(self, allow_prompts: bool = False) -> Kind:
        """Return the kind of data that the settings or else the columns show."""
        if self.file.kind != "auto":
            return self.file.kind
        if self.has("messages") or self.mapping.reply or self.has_one_turn_a_row():
            return "chat"
        if self.mapping.prompt:
            return "prompts" if allow_prompts and not self.has("reply") else "chat"
        if self._series("options"):
            return "multiple_choice"
        names_events = self.has("first") and self.has("second")
        is_asked = names_events and any(map(self.has, ("relation", "answer", "question")))
        if is_asked or (self.has("question") and self.has("answer")):
            return "before_after"
        if self._series("events") or self.has("event"):
            return "events"
        if self.has("reply") and (self.has("prompt") or "chosen" in self.table.columns):
            return "chat"
        if allow_prompts and self.has("prompt"):
            return "prompts"
        if self.has("prompt") and not self.has("question"):
            raise self._error(
                "has prompts but no 'reply' column. Set columns.reply to the one that holds it."
            )
        raise self._error(
            "does not show what kind of data it holds. Say which column is which, as in "
            "columns.question=NAME and columns.answer=NAME, columns.event=NAME, columns.prompt=NAME, "
            "or columns.role=NAME and columns.content=NAME, or set `kind`."
        )

    def read_as_chats(self, rows: list[UserRow]) -> None:
        """Go on with these rows, whose `messages` hold all that the file's own format says of each chat."""
        self.table = table_of(self.table.origin, rows)
        self.mapping = self.mapping.model_copy(update={"messages": "messages", "prompt": None, "reply": None})

    def unused(self) -> list[str]:
        """Return the columns that hold something and have not been read so far."""
        unread = []
        for name in self.table.columns:
            if name not in self._used and not all(is_blank(row.cells.get(name)) for row in self.table.rows):
                unread.append(name)
        return unread

    def undecided(self, part: str, column: str, meaning: str) -> ChronotuneError:
        """Return the error that asks whether an unused column holds a part."""
        return ChronotuneError(
            f"{self.table.origin}: '{column}' is not used, but may {meaning}. "
            f"Set columns.{part}={column} if it does, or columns.{part}=false if no column does."
        )

    def note(self, row: UserRow, what: str) -> None:
        """Count a row in which something was left out or assumed."""
        self._notes.setdefault(what, []).append(row)

    def report(self) -> None:
        """Warn of each note, and of the columns that were never read."""
        for what, rows in self._notes.items():
            place = rows[0].where.removeprefix(f"{self.table.origin}, ")
            logger.warning(f"{self.table.origin}: {what}: {len(rows):,} (first at {place})")
        if unread := [name for name in self.unused() if name not in _ROW_IDS]:
            logger.warning(f"{self.table.origin}: columns that are not used: {', '.join(unread)}")

    def _series(self, part: str) -> list[str]:
        if found := self.candidates(part):
            return found if _given(self.mapping, part) else [self.require(part)]
        by_stem: dict[str, dict[str, str]] = {}  # for each stem, the column of each letter or number
        for stem in _SERIES[part]:
            pattern = rf"{stem}_?([a-z]|\d+)" if stem else "([a-z])"
            matches = [re.fullmatch(pattern, name) for name in self.table.columns]
            by_stem[stem] = {match[1]: match[0] for match in matches if match}
        by_mark = ChainMap(*by_stem.values())
        # From A without a break, however each is spelled: A, B, Option C.
        lettered = [by_mark[letter] for letter in takewhile(by_mark.__contains__, ascii_lowercase)]
        for stem, columns in by_stem.items():
            if stem and len(columns) > 1 and not set(columns.values()) <= set(lettered):
                return [columns[mark] for mark in sorted(columns, key=lambda mark: (len(mark), mark))]
        return lettered if len(lettered) > 1 else []

    def candidates(self, part: str) -> list[str]:
        """Return the columns that the settings give to a part, or else those that have its usual names."""
        return _given(self.mapping, part) if self.is_set(part) else self._not_mapped(USUAL_NAMES[part])

    def _not_mapped(self, names: Sequence[str]) -> list[str]:
        """Return those of these columns that the table has, and that the settings give to no part."""
        return [name for name in names if name in self.table.columns and name not in self._mapped]

    def _error(self, cause: str) -> ChronotuneError:
        return ChronotuneError(f"{self.table.origin} {cause} Its columns: {', '.join(self.table.columns)}")


def known_names(mapping: Columns) -> set[str]:
    """Return the names by which a header is recognised."""
    known = {f"{stem}_{mark}" for stem, mark in product(("option", "choice", "event"), "abcd1234")}
    for names in USUAL_NAMES.values():
        known.update(names)
    for part in Columns.model_fields:
        known.update(_given(mapping, part))
    return known


def items_in(row: UserRow, columns: list[str]) -> list[str]:
    """Return a row's options or events. Blanks may only follow them, or an answer's letter would shift."""
    values = [row.cells.get(name) for name in columns] if len(columns) > 1 else _list_in(row, columns[0])
    while values and is_blank(values[-1]):
        values.pop()
    names = columns if len(columns) > 1 else columns * len(values)
    items = [row.as_text(value, name) for value, name in zip(values, names, strict=False)]
    if "" in items:
        at = items.index("")
        raise row.error(f"item {at + 1} ('{names[at]}') is empty, but a later one is not")
    if len(items) < 2:
        raise row.error(
            f"'{columns[0]}' needs at least two items. In one cell, write them as a JSON list, "
            "one a line, or with | between them."
        )
    return items


def labels_in(row: UserRow, columns: list[str]) -> list[str]:
    """Return the labels that one cell gives its items, as the keys of an object or as in ARC."""
    value = row.nested(columns[0])
    if len(columns) > 1 or not isinstance(value, dict):
        return []
    labels = value.get("label") if "text" in value else _ordered_keys(value)
    return [str(label) for label in labels[: len(items_in(row, columns))]] if isinstance(labels, list) else []


def without_markers(layout: Layout, lists: Sequence[tuple[UserRow, Sequence[str]]]) -> list[tuple[str, ...]]:
    """Return each list without its numbers or letters, which mislead or give the order away once shuffled."""
    stripped = [_unmarked(items) for _, items in lists]
    is_habit = sum(map(bool, stripped)) > max(1, len(lists) / 2)
    kept = []
    for (row, items), bare in zip(lists, stripped, strict=True):
        # "A. Lincoln" and "B. Franklin" are names, unless most of the file's lists are lettered.
        may_be_names = len(items) < 4 and all(re.match(r"[A-Z]\. [A-Z]", item) for item in items)
        if bare and may_be_names and not is_habit:
            layout.note(row, "lists whose opening letters were kept as initials")
            bare = None
        kept.append(tuple(bare or items))
    return kept


def list_numbers(items: Sequence[str]) -> list[int] | None:
    """Return the number that opens each item, if together they count from 0 or 1 in some order."""
    marks = [match[1] or match[2] for item in items if (match := _MARKER.match(item))]
    numbers = [int(mark) for mark in marks if mark.isdigit()]
    counts_up = sorted(numbers) in (list(range(len(items))), list(range(1, len(items) + 1)))
    return numbers if counts_up else None


def _unmarked(items: Sequence[str]) -> list[str] | None:
    matches = [match for item in items if (match := _MARKER.match(item))]
    marks = [(match[1] or match[2]).lower() for match in matches]
    in_step = marks in (list(ascii_lowercase[: len(items)]), _ROMAN[: len(items)], ["1"] * len(items))
    if len(matches) == len(items) and (in_step or list_numbers(items)):
        return [match.string[match.end() :] for match in matches]
    return None


def _ordered_keys(value: dict[Any, Any]) -> list[Any]:
    """Return keys that are letters or hold numbers in their natural order, and others as written."""
    if not all(re.search(r"\d|(^|[\W_])[A-Za-z]\W?$", str(key)) for key in value):
        return list(value)
    return sorted(value, key=lambda key: re.sub(r"\d+", lambda number: number[0].zfill(20), str(key).lower()))


def _list_in(row: UserRow, column: str) -> list[object]:
    value = row.nested(column)
    if isinstance(value, dict):  # {"text": [...], "label": [...]} as in ARC, or {"A": ..., "B": ...}
        value = value["text"] if "text" in value else [value[key] for key in _ordered_keys(value)]
    if isinstance(value, list):
        return list(value)
    text = row.text(column)
    if re.match(r"""\[\s*['"]""", text):
        raise row.error(f"'{column}' starts like a list but is not valid JSON")
    return [line for line in text.split("\n") if line.strip()] if "\n" in text else [*text.split("|")]


def _given(mapping: Columns, part: str) -> list[str]:
    value = getattr(mapping, part)
    return [column_name(name) for name in ([value] if isinstance(value, str) else value or ())]
