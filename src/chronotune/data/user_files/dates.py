"""Read a column of dates, each at the precision at which it was written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from itertools import pairwise
from math import inf

from dateutil import parser

from chronotune.data.user_files.columns import Layout
from chronotune.time_elapse.dates import EPOCH, MONTHS, PLACEHOLDER_YEARS, in_zone, read_time, zone_named

_FIELDS = ("year", "month", "day", "hour", "minute", "second", "microsecond")
# A field was written if it comes out the same under both defaults. Both allow February 29 and a 31st.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 12, 2, 1, 1, 1, 1))
_NUMERIC_DATE = re.compile(r"(?<![\d:./+-])(\d\d?)([./-]) ?(\d\d?)(?:\2 ?(\d{4}|\d\d))?(?![\d:/-]|\.\d)")
_READS_SEVERAL_WAYS = re.compile(r"[A-Za-z]{3}-\d\d|\d{6}|\d+[.,]\d+|(?!1[5-9]|2[01])\d{8}")
_CLOCK = re.compile(r"\d\d?:\d\d.*|\d ?[ap]\.?m\b.*|\d ?h.*|\dT\d\d.*|^\d{12,14}$", re.IGNORECASE)
# dateutil would take the second day of "12-14 April" for a year, and the end of "9:00-10:00" for an offset.
_DAY_RANGE = re.compile(r"\b\d\d?(?:st|nd|rd|th)? ?(?:[-\u2013/&+]|and) ?\d\d?(?!\d)")
_HOUR_RANGE = re.compile(r"(?<![\d:T])(\d\d?):\d\d ?- ?(\d\d?):\d\d")
_DATE_IN_ANY_LANGUAGE = re.compile(r"[^\W\d_]\W{1,2}(1[5-9]|20)\d\d\b(?![-/]\d)|\d{4} ?[年년Q]|Q\d\W\d{4}")
_SERIAL_DAY_ZERO = datetime(1899, 12, 30)  # spreadsheets count days from here


@dataclass(frozen=True, slots=True)
class WrittenDate:
    """A span of time as long as its last written field: a year, a day or a second, say."""

    parts: tuple[int, ...]
    """From the year down, by the local clock. Leading fields that were not written are 0."""
    utc: tuple[int, ...] = ()
    """The same in UTC, where the offset is known."""
    zone: str = ""
    """A zone's abbreviation, whose offset is not known."""
    written: str = field(default="", compare=False)

    @property
    def missing(self) -> str:
        """What it does not name: the year of "March 2", or the day of "09:00"."""
        if len(self.parts) == 1 or self.parts[0]:
            return ""
        return "year" if self.parts[1] else "day"

    @property
    def rank(self) -> tuple[float, ...]:
        """Sorts by when the span ends."""
        return (*(self.utc or self.parts), inf)

    def is_before(self, other: "WrittenDate") -> bool:
        """Return whether this ends before the other begins. 2024 is neither before nor after March 2024."""
        own, others = (self.utc, other.utc) if self.utc and other.utc else (self.parts, other.parts)
        return own[: len(others)] < others[: len(own)]


def read_dates(layout: Layout, column: str, texts: Sequence[str]) -> list[WrittenDate | None]:
    """Return the date in each row's text, or None. The whole column has one order of day and month."""
    rows = layout.table.rows
    zone = zone_named(layout.file.timezone) if layout.file.timezone else None
    order = _date_order(layout, column, texts)
    moments = [_moment(text, order, zone) for text in texts]
    dated = [(row, moment) for row, moment in zip(rows, moments, strict=True) if moment]
    clocks = {(bool(moment.utc), moment.zone): row for row, moment in dated if len(moment.parts) > 3}
    if len(clocks) > 1:
        one, other, *_ = clocks.values()
        raise other.error(
            f"this time and the one at {one.where} are by different clocks. "
            "Write offsets such as +01:00, or set `timezone` for the times that have none."
        )
    starts = {moment.missing: row for row, moment in dated}
    if len(starts) > 1:
        one, other, *_ = starts.values()
        raise other.error(f"this date cannot be compared with the one at {one.where}. Give both a year.")
    for row, moment in dated:
        if moment.missing:
            layout.note(row, f"dates taken to fall in one {moment.missing}, as none is given")
        elif len(moment.parts) > 1 and not re.search(r"\d{4}", moment.written):
            layout.note(row, "years of two digits, taken to be within 50 years of today")
    return moments


def looks_like_date(text: str) -> bool:
    """Return whether a cell may be a date or a time, even one that cannot be read. A small number is none."""
    if re.fullmatch(r"[-+]?[\d.,]+", text) and not _numeric_date(text):
        time = read_time(text)
        return time is not None and 1990 <= time.year < 2040
    if len(text.split()) > 7 or not re.search(r"\d", text):
        return False
    return bool(
        _DATE_IN_ANY_LANGUAGE.search(text) or _moment(text, "dmy", None) or _moment(text, "mdy", None)
    )


def may_be_in_order(lists: Sequence[Sequence[str]]) -> bool:
    """Return whether these are dates that never go backwards within a list, with day or month first."""
    for order in ("dmy", "mdy"):
        steps: list[tuple[WrittenDate | None, WrittenDate | None]] = []
        for texts in lists:
            steps += pairwise(_moment(text, order, None) for text in texts if text)
        if all(one and following and not following.is_before(one) for one, following in steps):
            return True
    return False


def _date_order(layout: Layout, column: str, texts: Sequence[str]) -> str:
    """Return the one order of day, month and year that fits every numeric date, or ask for the setting."""
    given = layout.file.date_order
    matches = zip(layout.table.rows, map(_numeric_date, texts), strict=True)
    found = [(row, match) for row, match in matches if match]
    orders = ["dmy", "mdy"] if given == "auto" else [str(given)]
    if given == "auto" and all(match[2] == "-" and len(match[4] or "") == 2 for _, match in found):
        orders.append("ymd")
    for row, match in found:
        if not (fitting := [order for order in orders if _numeric_reading(match, order)]):
            raise row.error(
                f"'{column}' is {match.string!r:.60}, which is no date with "
                f"date_order={' or '.join(orders)}. The whole column must have one order."
            )
        orders = fitting
    for row, match in found:
        if len({_numeric_reading(match, order) for order in orders}) > 1:
            raise row.error(
                f"'{column}' is {match.string!r:.60}, whose day and month are ambiguous. "
                f"Set date_order to {' or '.join(orders)}."
            )
    return orders[0]


def _numeric_date(text: str) -> re.Match[str] | None:
    """Match a date such as 02/03/2024 or 2/3, and not a decimal or a time such as 9.30."""
    match = _NUMERIC_DATE.search(text)
    return match if match and (match[4] or match[2] == "/") else None


def _numeric_reading(match: re.Match[str], order: str) -> str | None:
    """Return a numeric date with its month in words, which can be read only one way."""
    numbers = [number for number in match.group(1, 3, 4) if number]
    part = dict(zip(order if match[4] else order.replace("y", ""), numbers, strict=True))
    try:
        day = datetime(2000, int(part["m"]), int(part["d"]))
    except ValueError:
        return None
    return f"{MONTHS[day.month - 1]} {day.day}, {part.get('y', '')}"


def _moment(text: str, order: str, zone: tzinfo | None) -> WrittenDate | None:
    if re.fullmatch(r"-?\d{1,4}(\.0)?", text):  # a year, or a count of days
        return WrittenDate((int(float(text)),), written=text)
    if re.fullmatch(r"\d{5}(\.\d+)?", text):
        time = _SERIAL_DAY_ZERO + timedelta(seconds=round(float(text) * 86400))
        first, last, name = 0, 6 if float(text) % 1 else 3, ""
    elif EPOCH.fullmatch(text) and (instant := read_time(text)):
        time, first, last, name = instant, 0, 7 if instant.microsecond else 6, ""
    elif parsed := _parse(text, order):
        time, first, last, name = parsed
    else:
        return None
    if last > 3 and time.year in PLACEHOLDER_YEARS:
        return None
    if zone and last > 3 and not first and not name:
        time = in_zone(time, zone)

    def parts(clock: datetime) -> tuple[int, ...]:
        return tuple(getattr(clock, name) if at >= first else 0 for at, name in enumerate(_FIELDS[:last]))

    return WrittenDate(parts(time), parts(time.astimezone(UTC)) if time.tzinfo else (), name, text)


def _parse(text: str, order: str) -> tuple[datetime, int, int, str] | None:
    """Return a time, the range of `_FIELDS` that was written, and its zone's name if that has no offset."""
    if match := _numeric_date(text):
        text = f"{text[: match.start()]}{_numeric_reading(match, order)} {text[match.end() :].lstrip('T')}"
    text = re.sub(r"^([12]\d{3})(0[1-9]|1[0-2])$", r"\1-\2", text)
    text = re.sub(r"(UTC|GMT)(?=[+-])", "", text)  # dateutil reverses the sign of UTC+2, as POSIX does
    if _READS_SEVERAL_WAYS.fullmatch(text) or _is_range(text):
        return None
    names = [""]

    def zone_of(name: str | None, offset: int | None) -> tzinfo | None:
        if offset is None:
            names.append(name or "")
            return None
        return timezone(timedelta(seconds=offset))

    try:
        one, other = (parser.parse(text, default=default, tzinfos=zone_of) for default in _DEFAULTS)
    except (ValueError, OverflowError):
        return None
    written = [at for at, name in enumerate(_FIELDS) if getattr(one, name) == getattr(other, name)]
    if not written or written[0] not in (0, 1, 3) or written[-1] - written[0] >= len(written):
        return None
    if "hour" in (_FIELDS[at] for at in written) and not _CLOCK.search(text):  # the 14 of "12, 14 April 2024"
        return None
    return one, written[0], min(written[-1] + 1, 7 if one.microsecond else 6), names[-1]


def _is_range(text: str) -> bool:
    day = _CLOCK.sub("", text)
    if re.search(r"[A-Za-z]{3}", day) and _DAY_RANGE.search(day) and not re.search(r"\d{4}[-/]\d", day):
        return True
    hours = _HOUR_RANGE.search(text)
    return hours is not None and int(hours[1]) <= int(hours[2])
