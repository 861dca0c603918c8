"""How long something holds, the words for that, and a moment on either side of its end."""

import math
import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from typing import Literal

from chronotune.time_elapse.dates import DAY, HOUR, MINUTE, WEEKDAYS, add_months, counted, month_and_day

_NUMBER_WORDS = (
    *("one", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "eleven", "twelve"),
)
_ORDINALS = {1: "st", 2: "nd", 3: "rd"}
_DATE_SHARE = 0.3
_MOST_OVERDUE = 150 * DAY  # any later, and a date without a year could mean the coming one


@dataclass(frozen=True)
class Window:
    start: datetime
    end: datetime
    form: Literal["duration", "date", "day"]
    """`day` is a weekday's name, or "tomorrow"."""
    said: str
    """As the user puts it: "two weeks", "March 11", "Friday"."""

    def phrases(self, random: Random) -> dict[str, str]:
        """Return the ways in which a sentence can hold the window."""
        said = self.said
        if self.form == "duration":
            bare = said.removeprefix("a ")
            coming = f"the next {bare}"
            return {
                "when": random.choice([f"in {said}"] * 3 + [f"{said} from now", f"{said} from today"]),
                "span": random.choice([f"for {said}"] * 3 + [f"for another {bare}", f"for {coming}"]),
                "within": random.choice([f"within {said}"] * 2 + [f"in {said}", f"in {coming}"]),
                "length": said,
                "hyphened": re.sub("^a ", "one ", said).removesuffix("s").replace(" ", "-"),
            }
        if self.form == "date" and random.random() < 0.15:
            said += "th" if 4 <= self.end.day <= 20 else _ORDINALS.get(self.end.day % 10, "th")
        preposition = "on" if self.form == "date" else random.choice(["on", "this"])
        when = said if said == "tomorrow" else f"{preposition} {said}"
        return {"when": when, "span": f"until {said}", "within": f"by {said}"}


def draw_window(random: Random, days: tuple[float, float], start: datetime | None = None) -> Window:
    """Return a window whose length in days is within these bounds, from `start` or from a random morning."""
    start = start or datetime(2024, 1, 1, 7) + random.randrange(6 * 365) * DAY + random.randrange(5) * HOUR
    length = _log_uniform(random, *days)
    if length < 0.8:
        hours = max(2, round(length * 24))
        return Window(start, start + hours * HOUR, "duration", _spoken(random, hours, "hour"))
    count = round(length)
    end = start + count * DAY
    if count >= 3 and random.random() < _DATE_SHARE:
        return Window(start, end, "date", month_and_day(end))
    if count <= 6 and random.random() < 0.25:
        return Window(start, end, "day", "tomorrow" if count == 1 else WEEKDAYS[end.weekday()])
    if count <= 3 and random.random() < 0.4:
        return Window(start, end, "duration", f"{24 * count} hours")
    if count >= 28 and random.random() < 0.45:
        months = round(count / 30)
        return Window(start, add_months(start, months), "duration", _spoken(random, months, "month"))
    if 6 <= count <= 70 and random.random() < 0.45:
        weeks = round(count / 7)
        return Window(start, start + 7 * weeks * DAY, "duration", _spoken(random, weeks, "week"))
    return Window(start, end, "duration", _spoken(random, count, "day"))


def moment_before_end(random: Random, window: Window) -> datetime:
    """Return a moment clearly before the end, however the window was worded."""
    latest = 0.5 if window.said == "tomorrow" else 0.85  # by breakfast tomorrow it may have happened
    gap = (window.end - window.start) * random.uniform(0.1, latest)
    return window.start + gap // _unit(gap) * _unit(gap)


def moment_after_end(random: Random, window: Window) -> datetime:
    """Return a moment clearly after the end: often only just, so that a long gap alone is no clue."""
    length = window.end - window.start
    longest = 40 if length <= 3 * DAY and random.random() < 0.3 else 4
    gap = length * _log_uniform(random, 1.15, min(longest, 1 + _MOST_OVERDUE / length))
    # A named day lasts until midnight, so only a later day is safely past it.
    unit = _unit(gap) if window.form == "duration" else DAY
    return window.start + math.ceil(gap / unit) * unit


def any_moment(random: Random, start: datetime) -> datetime:
    """Return a moment from a few hours to half a year after `start`."""
    gap = DAY * _log_uniform(random, 0.1, 200)
    return start + gap // _unit(gap) * _unit(gap)


def _unit(gap: timedelta) -> timedelta:
    """Return the unit that a gap of this length is rounded to."""
    if gap < HOUR:
        return MINUTE
    return HOUR if gap < 1.5 * DAY else DAY


def _spoken(random: Random, number: int, unit: str) -> str:
    if number > len(_NUMBER_WORDS) or random.random() < 0.55:
        return counted(number, unit)
    if number == 1:
        return f"{random.choice(['a', 'one'])} {unit}"
    return f"{_NUMBER_WORDS[number - 1]} {unit}s"


def _log_uniform(random: Random, low: float, high: float) -> float:
    return math.exp(random.uniform(math.log(low), math.log(high)))
