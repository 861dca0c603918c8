"""Stop at a column that is not used but could change the rows, and name the key that settles it.

Nothing here gives a column a meaning. Names and values only decide whether to ask.
"""

import re
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from chronotune.data.user_files.columns import USUAL_NAMES, Layout
from chronotune.data.user_files.dates import WrittenDate, looks_like_date, may_be_in_order
from chronotune.data.user_files.rows import UserRow, cell_text, is_blank, plain
from chronotune.time_elapse.dates import MONTHS, WEEKDAYS

Lists = Sequence[Sequence[UserRow]]
"""The rows of each chat or event list, in the order in which they would be taught."""

_SAMPLE_CELLS = 200


def _words(choices: str) -> re.Pattern[str]:
    return re.compile(rf"(^|_)({choices})s?(_|$)")


_BOOKKEEPING = _words(
    r"annotat[a-z]+|review(er|ed)|rate[rd]|label+e[rd]|editor|checked"
    r"|(last_?)?(updated|modified|edited|exported|imported)(at)?"
)
_REMARK = re.compile(r"([a-z]+_)?(comment|note|remark)s?(_\d+|_text)?")
_ID = re.compile(r"((?<!val)(?<!pa)id|key|ref|code|number|(^|_)(no|nr|num))$")
_PERSON = re.compile(
    r"(^|_)(user|customer|client|account|member|visitor|author|sender|patient|tenant|caller|e_?mail|phone"
    r"|speaker|contact|reviewer)(_?(uu)?id|_?name|_e_?mail|_key|_no|_number|_address)?$|^name$"
)
_ROW_ID = re.compile(
    r"((row|line|record|entry|event|log)_?)?(id|[ug]uid|hash|key|no|nr|num|number|index|idx)?|unnamed_0|column_1"
)
_WITHIN_A_CHAT = _words(
    r"(turn|message|msg|request|response|reply|exchange|trace|span|run|parent|model|agent|session)(id)?"
    r"|lang|language|rating|feedback|score|sentiment|emotion|intent|topic|label|category|type|tag|status|step"
)
_MEASURE = re.compile(r"-?\d{1,5}(\.\d+)?|.*\d:\d\d.*")  # a small number or a time
_COUNT = _words(r"token|word|char|count|length|cost|latency|duration|ms|hour|quarter")
_CATEGORY = _words(r"category|subtask|domain|type|kind|source|tag|status|split")
_ORDER = _words(r"order|position|pos|rank|step|seq|sequence|ordinal|turn")
_PART = _words(r"part|chunk|segment|fragment")
_DATE = _words(r"date|day|weekday|dow|dayofweek|year|month|week|time|timestamp|when")
_LENGTH_OF_TIME = _words(r"m?s|sec|second|minute|taken|spent|elapsed|response|duration|length")
_CALENDAR_WORDS = {name.lower()[:length] for name in MONTHS + WEEKDAYS for length in (3, None)}
_WHOLE_DATE = re.compile(rf"\d{{4}}|\d[./ -]\w+[./ -]\d|{'|'.join(name[:3] for name in MONTHS)}", re.I)
_BEFORE_YEAR_ONE = re.compile(r"b\.? ?c\.?(e\.?)?|v\. ?chr\.?|av\. ?j\.?-?c\.?", re.I)
_CLOCK = _words(r"time_?zone|tz|offset")
_CLOCK_NAME = re.compile(
    r"(UTC|GMT).*|[+-]\d\d:?\d\d|[A-Z]{1,2}[SD]T|[CEW]ET|(Africa|America|Asia|Australia|Europe|Pacific)/.+"
    r"|[AaPp]\.?[Mm]\.?"
)
_ORDINALS = {"first", "second", "third", "last"}
_SYSTEM = _words(r"system|instructions")


def may_be_time(key: str, value: object) -> bool:
    """Return whether an unused key of a turn may say when it was sent."""
    is_something_else = _is_bookkeeping(key) or _ID.search(key) or _PERSON.search(key)
    return not is_something_else and not isinstance(value, list | dict) and looks_like_date(str(value))


def check_whole_turns(layout: Layout, chats: Lists) -> None:
    """Stop if neighbouring rows may be parts of one turn, of which each would be taken for a whole reply."""
    if layout.is_set("position"):
        return
    role = layout.key("role")
    for name in _candidates(layout):
        is_turn = name in ("message_id", "msg_id")
        if not is_turn and not _PART.search(name):
            continue
        for rows in chats:
            for row, following in pairwise(rows):
                is_same = _text(row, name) == _text(following, name) != ""
                if row.text(role) == following.text(role) and (is_same if is_turn else not is_same):
                    raise following.error(
                        f"by '{name}', this row may be part of the turn before it. Give each turn one row, "
                        "or set columns.position=false if each has one already."
                    )


def check_chat_ids(layout: Layout, chats: Lists, is_user: Callable[[UserRow], bool], has_id: bool) -> None:
    """Stop if what would be read as one chat may be several. `has_id` says that a column names each chat."""
    if layout.is_set("group"):
        return
    for name in layout.unused():
        if _is_bookkeeping(name) and (has_id or not (_ID.search(name) or _PERSON.search(name))):
            continue
        for rows in chats:
            if _starts_again(rows, name):
                raise rows[0].error(
                    f"'{name}' starts counting again, as if in another chat. Set columns.group to a column "
                    "that names each chat, or to false if these rows are one chat."
                )
            asked = [text for row in rows if is_user(row) and (text := _text(row, name))]
            replied = [text for row in rows if not is_user(row) and (text := _text(row, name))]
            if len(set(asked)) > 1 and not _is_of_single_turns(name, asked, replied, has_id):
                raise layout.undecided("group", name, "tell one chat from another")


def check_one_timeline(layout: Layout, event: str, dates: Sequence[WrittenDate | None]) -> None:
    """Stop if dated events that have no group may belong to several timelines."""
    if layout.is_set("group"):
        return
    rows = layout.table.rows
    ranks = [date.rank for date in dates if date]
    is_in_time_order = sorted(ranks) in (ranks, ranks[::-1])
    has_repeats = len({plain(row.text(event)) for row in rows}) < len(rows)
    for name in _candidates(layout):
        values = [_text(row, name) for row in rows]
        count = len(set(values))
        if "" in values or not 1 < count < len(rows) or _CATEGORY.search(name) or _holds_dates(layout, name):
            continue
        blocks = [len(list(block)) for _, block in groupby(values)]
        comes_in_blocks = len(blocks) == count and min(blocks) > 1 and not is_in_time_order
        events = {(value, plain(row.text(event))) for value, row in zip(values, rows, strict=True)}
        explains_repeats = has_repeats and len(events) == len(rows)
        if _ID.search(name) or _PERSON.search(name) or comes_in_blocks or explains_repeats:
            raise layout.undecided("group", name, "tell one timeline from another")


def check_undated(layout: Layout, lists: Lists) -> None:
    """Stop if events or turns that are read without dates may have some."""
    if layout.is_set("date"):
        return
    for name in _candidates(layout):
        if _varies(lists, name) and _holds_dates(layout, name):
            raise layout.undecided("date", name, "hold the date of each row")


def check_other_dates(layout: Layout, lists: Lists, ordered_by: str) -> None:
    """Stop if a column of dates gives another order than the column that was found by its name."""
    if layout.is_set("date"):
        return
    key = "position" if ordered_by in USUAL_NAMES["position"] else "date"
    for name in _candidates(layout):
        # A weekday or a day of the month comes round again, and so cannot contradict a date.
        may_contradict = key == "position" or any(map(_WHOLE_DATE.search, _values(layout, name)))
        if may_contradict and _gives_another_order(layout, lists, name):
            raise layout.table.rows[0].error(
                f"the dates in '{name}' may give another order than '{ordered_by}' does. "
                f"Set columns.date={name} or columns.{key}={ordered_by}."
            )


def check_whole_dates(layout: Layout, lists: Lists, column: str, dates: Sequence[WrittenDate]) -> None:
    """Stop if another column holds what the dates lack: their year, their era or their time zone."""
    lacks_year = not any(re.search(r"\d{4}", date.written) for date in dates)
    lacks_era = all(date.parts[0] >= 0 for date in dates)
    lacks_zone = any(len(date.parts) > 3 and (layout.file.timezone or not date.utc) for date in dates)
    for name in _candidates(layout):
        values = _values(layout, name)
        is_clock = _CLOCK.search(name) or all(map(_CLOCK_NAME.fullmatch, values))
        if (
            (lacks_year and _gives_another_order(layout, lists, name))
            or (lacks_era and any(map(_BEFORE_YEAR_ONE.fullmatch, values)))
            or (lacks_zone and is_clock and _varies(lists, name))
        ):
            raise layout.table.rows[0].error(
                f"'{name}' may hold a part of the dates in '{column}'. Write each date whole in one cell, "
                "as in 1930-03-03, 2024-03-02T09:00+01:00 or -44 for 44 BC, or else remove that column."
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
        if _ORDINALS & {_text(row, name).lower() for row in layout.table.rows} and _ORDER.search(name):
            raise layout.undecided("position", name, "give the order of the rows")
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


def _is_bookkeeping(name: str) -> bool:
    """Return whether a column is named as one about the upkeep of a table: who labelled it, and remarks."""
    return bool(_BOOKKEEPING.search(name) or _REMARK.fullmatch(name))


def _candidates(layout: Layout) -> list[str]:
    return [name for name in layout.unused() if not _is_bookkeeping(name)]


def _is_usual(name: str) -> bool:
    return any(name in names for names in USUAL_NAMES.values())


def _text(row: UserRow, column: str) -> str:
    """Return any cell as text. Unlike `UserRow.text`, this refuses none, since the column is not read."""
    value = row.cells.get(column)
    return cell_text(getattr(value, "exact", value))


def _values(layout: Layout, column: str) -> set[str]:
    return {_text(row, column) for row in layout.table.rows} - {""}


def _varies(lists: Lists, column: str) -> bool:
    return any(len({_text(row, column) for row in rows}) > 1 for rows in lists)


def _gives_another_order(layout: Layout, lists: Lists, column: str) -> bool:
    texts = [[_text(row, column) for row in rows] for rows in lists]
    return _varies(lists, column) and _holds_dates(layout, column) and not may_be_in_order(texts)


def _holds_dates(layout: Layout, column: str) -> bool:
    filled = [row for row in layout.table.rows if not is_blank(row.cells.get(column))]
    texts = [_text(row, column) for row in filled[:_SAMPLE_CELLS]]
    if _LENGTH_OF_TIME.search(column):
        return False
    if _DATE.search(column) and any(re.search(r"\d", text) for text in texts):
        return True
    if _ID.search(column) or _PERSON.search(column) or _CATEGORY.search(column):
        return False
    # Years, or a spreadsheet's count of days, unless they number the rows.
    if all(re.fullmatch(r"(1[5-9]|20|[34]\d\d)\d\d", text) for text in texts):
        return not _rises([list(map(int, texts))])
    return sum(looks_like_date(text) or text.lower() in _CALENDAR_WORDS for text in texts) > len(texts) / 2


def _is_of_single_turns(name: str, asked: list[str], replied: list[str], has_id: bool) -> bool:
    """Return whether a column that changes between the user's turns is known not to say who the user is."""
    if _PERSON.search(name) or name.endswith("from"):
        return False
    if _DATE.search(name) or _COUNT.search(name) or (has_id and _WITHIN_A_CHAT.search(name)):
        return True
    values = asked + replied
    if not replied or len(set(values)) <= len(values) / 2:  # a person's id repeats, and a measure seldom
        return False
    if _ROW_ID.fullmatch(name) or _WITHIN_A_CHAT.search(name):
        chats = {match[1] for value in values if (match := re.fullmatch(r"(.*\d)[-_:/]\d{1,2}", value))}
        is_unique = len(set(values)) == len(values) and any(map(str.isdigit, "".join(values)))
        return is_unique and len(chats) < 2  # 7-1 and 8-1 are a chat's number and then the turn's
    are_measures = all(_MEASURE.fullmatch(value) or len(value.split()) > 3 for value in values)
    replies_differ = len(set(replied) - set(asked)) >= min(2, len(replied))
    return are_measures and replies_differ and not _ID.search(name)


def _starts_again(rows: Sequence[UserRow], column: str) -> bool:
    """Return whether a column counts the turns, and goes back to its start."""
    numbers = [number for row in rows if (number := _number(row, column)) is not None]
    if len(numbers) < len(rows) or numbers[0] > 1 or _rises([numbers]):
        return False
    is_counter = all(later in (numbers[0], earlier, earlier + 1) for earlier, later in pairwise(numbers))
    return is_counter and (bool(_ORDER.search(column)) or max(numbers) > numbers[0] + 2)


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
