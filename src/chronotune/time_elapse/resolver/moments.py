"""Stretches of the calendar, and the arithmetic of lengths and times of day that are written in English."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta

from chronotune.time_elapse.dates import DAY, HOUR

Grain = Literal["minute", "day", "week", "month", "year"]

_ONES = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = {
    **{word: n for n, word in enumerate(f"{_ONES} seventeen eighteen nineteen".split(), 1)},
    **{word: 10 * n for n, word in enumerate(["twenty", "thirty", "forty", "fifty", "sixty", "seventy"], 2)},
    **{"eighty": 80, "ninety": 90, "couple": 2},
}
_WORD = "|".join(sorted(_NUMBERS, key=len, reverse=True))
_COUNT = rf"\d{{1,4}}(?:\.\d)?|a couple(?: of)?|(?:{_WORD})(?:[- ](?:{_WORD}))?|half an?|an?|another"
_UNIT = r"min(?:ute)?|h(?:ou)?r|(?:business |working |calendar )?day|night|week|fortnight|month|year"
_PART = rf"({_COUNT})( and a half)?(?: more| extra| full| whole)?[- ]({_UNIT})s?\b( and a half)?"
LENGTH = rf"(?:(?:{_COUNT}) ?(?:to|or|-|\u2013) ?(?=\w))??{_PART}(?:,? (?:and )?(?!an? ){_PART})?"
CLOCK = (
    rf"(?P<hour>\d\d?|{_WORD})(?:[:.](?P<minute>[0-5]\d))?"
    r"(?: ?(?P<half>[ap])\.?m\b|(?P<oclock> o'clock))?|(?P<named>noon|midday|midnight)"
)


@dataclass(frozen=True)
class Period:
    """A stretch of the calendar. A day lasts until midnight, so `ends` may be well after `when`."""

    when: datetime
    ends: datetime
    grain: Grain


def after_length(start: datetime, length: str, sign: int = 1) -> Period:
    """Return the moment a length such as "two weeks" after `start`, or before it if `sign` is -1."""
    when, exact = start, False
    for count, half, unit, late_half in re.findall(_PART, length.lower()):
        number = sign * (_number(count) + (0.5 if half or late_half else 0))
        if unit.startswith(("min", "h")):
            span = timedelta(minutes=number) if unit.startswith("min") else number * HOUR
            when, exact = (
                (when.astimezone(UTC) + span).astimezone(when.tzinfo) if when.tzinfo else when + span,
                True,
            )
        elif unit.startswith(("business", "working")):
            for _ in range(abs(round(number))):
                when += sign * DAY
                while when.weekday() >= 5:
                    when += sign * DAY
        elif unit in ("month", "year"):
            months = number * (12 if unit == "year" else 1)
            when += relativedelta(months=int(months), days=round(30 * (months - int(months))))
        else:
            when += number * {"week": 7, "fortnight": 14}.get(unit, 1) * DAY
    return Period(when, when, "minute") if exact else Period(when, start_of_day(when) + DAY, "day")


def period_of(inside: datetime, grain: Grain) -> Period:
    """Return the day, week, month or year that a moment lies in. Weeks start on Monday."""
    days_in = {"week": inside.weekday(), "month": inside.day - 1, "year": inside.timetuple().tm_yday - 1}
    start = start_of_day(inside) - days_in.get(grain, 0) * DAY
    return Period(start, start + length_of(grain), grain)


def length_of(grain: Grain) -> relativedelta:
    """Return the length of one day, week, month or year."""
    return relativedelta(
        years=grain == "year", months=grain == "month", weeks=grain == "week", days=grain == "day"
    )


def start_of_day(moment: datetime) -> datetime:
    """Return the midnight before a moment."""
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)


def is_plainly_a_clock(clock: re.Match[str]) -> bool:
    """Return whether a match of `CLOCK` is more than a bare number."""
    return bool(clock["half"] or clock["named"] or clock["oclock"] or ":" in clock[0])


def since_midnight(clock: re.Match[str], day_part: str) -> timedelta | None:
    """Return the time of day in a match of `CLOCK`. A bare "at 3" is in the afternoon."""
    if clock["named"]:
        return DAY if clock["named"].lower() == "midnight" else 12 * HOUR
    hour = _number(clock["hour"].lower())
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"].lower() == "p" else 0)
    elif (
        hour < 12 and day_part != "morning" and (day_part or (hour < 7 and not clock["hour"].startswith("0")))
    ):
        hour += 12
    return timedelta(hours=hour, minutes=int(clock["minute"] or 0)) if hour < 24 else None


def _number(words: str) -> float:
    if words[0].isdigit():
        return float(words)
    return (
        0.5
        if words.startswith("half")
        else sum(_NUMBERS.get(word, 0) for word in re.split("[- ]", words)) or 1
    )
