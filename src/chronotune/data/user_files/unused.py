"""Stop at a column that is not used but could change the rows, and name the key that settles it.

Nothing here gives a column a meaning. Names and values only decide whether to ask.
"""

import re
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from chronotune.data.user_files.columns import USUAL_NAMES, Layout
from chronotune.data.user_files.dates import looks_like_date, may_be_in_order
from chronotune.data.user_files.rows import UserRow, cell_text, is_blank, plain

Lists = Sequence[Sequence[UserRow]]
"""The rows of each chat or event list, in the order in which they would be taught."""

_SAMPLE_CELLS = 200


def _words(choices: str) -> re.Pattern[str]:
    return re.compile(rf"(^|_)({choices})s?(_|$)")


_BOOKKEEPING = _words(
    r"annotat[a-z]+|review(er|ed)|rate[rd]|label+e[rd]|editor|checked|comment|note|remark"
    r"|(last_?)?(updated|modified|edited|exported|imported)(at)?"
)
_ID = re.compile(r"(id|key|ref|code|number|(^|_)(no|nr|num))$")
_PERSON = re.compile(
    r"(^|_)(user|customer|client|account|member|visitor|author|sender|patient|tenant|caller|e_?mail|phone)"
    r"(_?(uu)?id|_?name|_e_?mail|_key|_no|_number|_address)?$|^name$"
)
_WITHIN_A_CHAT = _words(
    r"(turn|message|msg|request|response|reply|exchange|trace|span|run|parent|model|agent|session)(id)?"
)
_CATEGORY = _words(r"category|subtask|domain|type|kind|source|tag|status|split")
_ORDER = _words(r"order|position|pos|rank|step|seq|sequence|ordinal|turn")
_DATE = _words(r"date|day|year|month|week|time|timestamp|when")
_SYSTEM = _words(r"system|instructions")


def is_bookkeeping(name: str) -> bool:
    """Return whether a column is named as one about the upkeep of a table: who labelled it, and remarks."""
    return bool(_BOOKKEEPING.search(name))


def check_chat_ids(layout: Layout, chats: Lists, is_user: Callable[[UserRow], bool], has_id: bool) -> None:
    """Stop if what would be read as one chat may be several. `has_id` says that a column names each chat."""
    if layout.is_set("group"):
        return
    for name in _candidates(layout):
        for rows in chats:
            asked = {_text(row, name) for row in rows if is_user(row)} - {""}
            if len(asked) < 2:
                continue
            replied = {_text(row, name) for row in rows if not is_user(row)} - {""}
            replies_share_it = bool(replied) and replied <= asked
            if _PERSON.search(name):
                may_part_chats = True
            elif has_id:
                may_part_chats = bool(_ID.search(name)) and not _WITHIN_A_CHAT.search(name)
                may_part_chats &= replies_share_it or not replied
            else:  # a row number or a count of tokens varies among the replies too, with values of its own
                varies_by_turn = len(replied - asked) > 1 and len(asked & replied) <= len(asked) / 2
                may_part_chats = not varies_by_turn
            if may_part_chats:
                raise layout.undecided("group", name, "tell one chat from another")


def check_one_timeline(layout: Layout, event: str) -> None:
    """Stop if dated events that have no group may belong to several timelines."""
    if layout.is_set("group"):
        return
    rows = layout.table.rows
    has_repeats = len({plain(row.text(event)) for row in rows}) < len(rows)
    for name in _candidates(layout):
        values = [_text(row, name) for row in rows]
        count = len(set(values))
        if "" in values or not 1 < count < len(rows) or _CATEGORY.search(name) or _holds_dates(layout, name):
            continue
        blocks = [len(list(block)) for _, block in groupby(values)]
        comes_in_blocks = len(blocks) == count and min(blocks) > 1
        events = {(value, plain(row.text(event))) for value, row in zip(values, rows, strict=True)}
        explains_repeats = has_repeats and len(events) == len(rows)
        if _ID.search(name) or _PERSON.search(name) or comes_in_blocks or explains_repeats:
            raise layout.undecided("group", name, "tell one timeline from another")


def check_undated(layout: Layout, lists: Lists) -> None:
    """Stop if events or turns that are read without dates may have some."""
    if layout.is_set("date"):
        return
    for name in _candidates(layout):
        varies = any(len({_text(row, name) for row in rows}) > 1 for rows in lists)
        if varies and _holds_dates(layout, name):
            raise layout.undecided("date", name, "hold the date of each row")


def check_other_dates(layout: Layout, lists: Lists, ordered_by: str) -> None:
    """Stop if a column of dates gives another order than the column that was found by its name."""
    if layout.is_set("date"):
        return
    for name in _candidates(layout):
        texts = [[_text(row, name) for row in rows] for rows in lists]
        if _holds_dates(layout, name) and not may_be_in_order(texts):
            key = "position" if ordered_by in USUAL_NAMES["position"] else "date"
            raise layout.table.rows[0].error(
                f"the dates in '{name}' may give another order than '{ordered_by}' does. "
                f"Set columns.date={name} or columns.{key}={ordered_by}."
            )


def check_dates_of_lists(layout: Layout) -> None:
    """Stop if a row that lists several events also has several dates."""
    if layout.is_set("date"):
        return
    numbered = []
    for name in _candidates(layout):
        if re.search(r"\d|_[a-z]$", name) and _holds_dates(layout, name):
            numbered.append(name)
        for row in layout.table.rows[:_SAMPLE_CELLS]:
            value = row.nested(name)
            items = value if isinstance(value, list) else re.split(r"[|\n]", str(value))
            if len(numbered) > 1 or sum(looks_like_date(cell_text(item)) for item in items) > 1:
                raise row.error(
                    f"'{name}' may hold the dates of the events. Give one event a row, with a date column, "
                    "or set columns.date=false if they are listed in time order."
                )


def check_order_of_file(layout: Layout, lists: Lists) -> None:
    """Stop if a column numbers the rows of each list in another order than the one that they are in."""
    if layout.is_set("position"):
        return
    for name in _candidates(layout):
        if _rises([[_number(row, name) for row in layout.table.rows]]):  # a row number
            continue
        numbers = [[_number(row, name) for row in rows] for rows in lists if len(rows) > 1]
        if _rises(numbers) or any(None in places for places in numbers):
            continue
        if _ORDER.search(name) or all(map(_counts_up, numbers)):
            raise layout.undecided("position", name, "give the order of the rows")


def check_context(layout: Layout) -> None:
    """Stop if questions that are read without a context are about the text of an unused column."""
    asked = layout.find("question") or layout.find("first")
    if layout.is_set("context") or asked is None:
        return
    rows = layout.table.rows[:_SAMPLE_CELLS]
    for name in _candidates(layout):
        about_it = 0
        for row in rows:
            text = _text(row, name)
            stems = _stems(row.text(asked))
            about_it += len(text.split()) > 4 and len(stems & _stems(text)) >= max(1, len(stems) / 2)
        if about_it > len(rows) / 2 and not _is_usual(name):
            raise layout.undecided("context", name, "hold the text that the questions are about")


def check_parts_of_chats(layout: Layout, is_whole: bool) -> None:
    """Stop at a column that may hold a chat's system prompt, its earlier turns or a rejected reply."""
    rows = layout.table.rows[:_SAMPLE_CELLS]

    def lacks(part: str) -> bool:
        return not layout.is_set(part) and not layout.has(part)

    for name in _candidates(layout):
        if _is_usual(name):
            continue
        is_prose = any(len(_text(row, name).split()) > 1 for row in rows)
        if lacks("system") and is_prose and _SYSTEM.search(name):
            raise layout.undecided("system", name, "hold the system prompt")
        if lacks("rejected") and is_prose and "rejected" in name.split("_"):
            raise layout.undecided("rejected", name, "hold a rejected reply")
        if lacks("history") and not is_whole and any(_holds_turns(row.nested(name)) for row in rows):
            raise layout.undecided("history", name, "hold the earlier turns")


def _candidates(layout: Layout) -> list[str]:
    return [name for name in layout.unused() if not is_bookkeeping(name)]


def _is_usual(name: str) -> bool:
    return any(name in names for names in USUAL_NAMES.values())


def _text(row: UserRow, column: str) -> str:
    """Return any cell as text. Unlike `UserRow.text`, this refuses none, since the column is not read."""
    value = row.cells.get(column)
    return cell_text(getattr(value, "exact", value))


def _holds_dates(layout: Layout, column: str) -> bool:
    filled = [row for row in layout.table.rows if not is_blank(row.cells.get(column))]
    texts = [_text(row, column) for row in filled[:_SAMPLE_CELLS]]
    if _DATE.search(column) and not re.search(r"_m?s$|second|minute|taken|elapsed|response", column):
        return any(re.search(r"\d", text) for text in texts)
    if all(re.fullmatch(r"(1[5-9]|20)\d\d", text) for text in texts):  # years, unless they number the rows
        return not _rises([list(map(int, texts))])
    return not _ID.search(column) and sum(map(looks_like_date, texts)) > len(texts) / 2


def _holds_turns(value: object) -> bool:
    if not isinstance(value, list):
        return False
    return any(
        isinstance(turn, dict) and ("role" in turn or {"from", "value"} <= set(turn)) for turn in value
    )


def _number(row: UserRow, column: str) -> int | None:
    match = re.fullmatch(r"\D{0,8}(\d{1,18})(\.0)?\D{0,2}", _text(row, column))
    return int(match[1]) if match else None


def _rises(lists: Sequence[Sequence[int | None]]) -> bool:
    """Return whether no list of numbers ever goes down."""
    for numbers in lists:
        known = [number for number in numbers if number is not None]
        if known != sorted(known):
            return False
    return True


def _counts_up(numbers: Sequence[int | None]) -> bool:
    """Return whether these are 1, 2, 3, or 0, 1, 2, or 10, 20, 30, in some order."""
    known = sorted(number for number in numbers if number is not None)
    steps = {later - earlier for earlier, later in pairwise(known)}
    return steps in ({1}, {10}) and known[0] in (0, *steps)


def _stems(text: str) -> set[str]:
    words = set(re.findall(r"\w{4,}", text.casefold())) - {"before", "after", "happen", "which", "what"}
    return {word[:4] for word in words}
