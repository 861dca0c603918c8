"""English time expressions, and the moment that each names when it is said at a given time."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from chronotune.time_elapse.dates import DAY, HOUR, MONTHS, WEEKDAYS
from chronotune.time_elapse.resolver.clauses import EXPIRY, TimeClause, clause_around, counts_down
from chronotune.time_elapse.resolver.moments import (
    CLOCK,
    LENGTH,
    Grain,
    Period,
    after_length,
    is_plainly_a_clock,
    length_of,
    period_of,
    since_midnight,
    start_of_day,
)

_MONTH = "|".join(rf"{name}|{name[:3]}\.?" for name in MONTHS) + r"|Sept\.?"
_WEEKDAY = "|".join(WEEKDAYS) + r"|(?-i:Mon|Tues?|Wed|Thu(?:rs?)?|Fri)"
_NTH = r"(?:st|nd|rd|th)"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d|(?:this|next|last) year))?"
_DAY_PARTS = {"morning": 12, "afternoon": 18, "evening": 24, "night": 24}
_DAY_PART = "|".join(_DAY_PARTS)
_HOLIDAYS = {
    **{"christmas eve": (12, 24), "christmas day": (12, 25), "christmas": (12, 25), "halloween": (10, 31)},
    **{"new year's eve": (12, 31), "new year's day": (1, 1), "valentine's day": (2, 14)},
}
_CLOCK_AFTER = re.compile(rf",? (?:at|by|before|until) (?:{CLOCK})(?![\w%])", re.IGNORECASE)
_CLOCK_BEFORE = re.compile(rf"\b(?:{CLOCK})\.?(?-i: [A-Z]{{1,3}}T)?,? (?:on )?$", re.IGNORECASE)
_TOWARDS = "on|in|by|until|till|before|after|since|from|through|for|to|of|due|early|late|mid|during"
_RECENT = 45 * DAY


@dataclass(frozen=True)
class Expression:
    start: int
    end: int
    moment: Period
    clause: TimeClause


Rule = Callable[[re.Match[str], datetime, TimeClause], Period | None]
_RULES: list[tuple[re.Pattern[str], Rule]] = []


def find_expressions(text: str, said: datetime) -> list[Expression]:
    """Return the expressions in `text` that name a time, in order, resolved against `said`."""
    text = text.replace("\u2019", "'")
    kept: list[Expression] = []
    for found in sorted(_candidates(text, said), key=lambda one: (one.start, -one.end)):
        if not kept or found.start >= kept[-1].end:
            kept.append(found)
    return kept


def _candidates(text: str, said: datetime) -> Iterator[Expression]:
    for pattern, rule in _RULES:
        for found in pattern.finditer(text):
            clause = clause_around(text, *found.span())
            try:
                if moment := rule(found, said, clause):
                    yield _with_time_of_day(text, Expression(*found.span(), moment, clause))
            except (ValueError, OverflowError):
                continue  # February 30, or a year beyond the calendar


def _with_time_of_day(text: str, day: Expression) -> Expression:
    if day.moment.grain != "day":
        return day
    start, end, moment, midnight = day.start, day.end, day.moment, start_of_day(day.moment.when)
    if part := re.match(rf" (?:in the )?(?:{_DAY_PART})\b", text[end : end + 20], re.IGNORECASE):
        end += part.end()
    if named := re.search(_DAY_PART, text[start:end].lower()):
        moment = replace(moment, ends=midnight + _DAY_PARTS[named[0]] * HOUR)
    clock = _CLOCK_AFTER.match(text, end) or _CLOCK_BEFORE.search(text, max(0, start - 24), start)
    is_clock = clock and (
        is_plainly_a_clock(clock) or clock.start() == end or text[: clock.start()].endswith("at ")
    )
    if clock and is_clock and (offset := since_midnight(clock, named[0] if named else "")) is not None:
        start, end = min(start, clock.start()), max(end, clock.end())
        moment = Period(midnight + offset, midnight + offset, "minute")
    return Expression(start, end, moment, clause_around(text, start, end))


def _rule(pattern: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _RULES.append((re.compile(rf"(?<![\w$£€#/.:-])(?:{pattern})(?![\w%/]|[.:,]\d)", re.IGNORECASE), rule))
        return rule

    return register


@_rule(rf"(?P<length>{LENGTH})(?P<tail> ago|(?:'s?)? time| from (?:now|today|tomorrow))?")
def _length(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    tail = (found["tail"] or "").lower()
    if tail == " ago":
        return after_length(said, found["length"], -1)
    if tail or counts_down(found["length"].lower(), clause):
        return after_length(said + DAY if "tomorrow" in tail else said, found["length"])
    return None


@_rule(
    rf"(?:(?:{_WEEKDAY}),? )?(?P<month>{_MONTH}) (?:the )?(?:\d\d?{_NTH}?(?: ?[-\u2013] ?| to ))??"
    rf"(?P<day>\d\d?){_NTH}?{_YEAR}(?! ?[-\u2013] ?\d| to \d\d?\b(?! ?[ap]\.?m|:))"
)
@_rule(
    rf"(?:(?:{_WEEKDAY}),? )?(?:the )?(?:\d\d?[-\u2013])?(?P<day>\d\d?){_NTH}? "
    rf"(?:of )?(?P<month>{_MONTH}){_YEAR}"
)
def _date(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    if found["month"] in ("may", "march", "mar") and not clause.follows(f"{_TOWARDS}|is"):
        return None
    month, day = _month_number(found["month"]), int(found["day"])
    if found["year"]:
        return period_of(said.replace(_year_number(found["year"], said), month, day), "day")
    return _yearly(said, clause, month, day)


@_rule(
    r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?P<clock>[T ]\d\d:\d\d(?::[\d.]+)?(?:Z|[+-]\d\d:\d\d)?)?"
)
def _iso_date(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    when = datetime.fromisoformat(found[0].upper())
    when = when.astimezone(said.tzinfo) if when.tzinfo and said.tzinfo else when.replace(tzinfo=said.tzinfo)
    return Period(when, when, "minute") if found["clock"] else period_of(when, "day")


@_rule(r"(?P<first>\d\d?)/(?P<second>\d\d?)(?:/(?P<year>(?:19|20)?\d\d))?")
def _numeric_date(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    month, day = sorted((int(found["first"]), int(found["second"])))
    if month != day and day <= 12:  # 3/4 is a different day on each side of the Atlantic
        return None
    if year := found["year"]:
        return period_of(said.replace(int(year if len(year) == 4 else f"20{year}"), month, day), "day")
    return _yearly(said, clause, month, day) if clause.follows("on|by|until|till|due|before") else None


@_rule(rf"(?:(?P<weekday>{_WEEKDAY}),? )?the (?P<day>\d\d?){_NTH}(?: of (?P<which>this|next) month)?")
def _day_of_month(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    stands_alone = not re.match(r"[ -]\w", clause.after) or clause.precedes(
        "at|and|or|to|for|in|if|when|with"
    )
    if clause.is_habit or not stands_alone or not (found["weekday"] or clause.follows(f"{_TOWARDS}|is")):
        return None
    day = int(found["day"])
    if found["which"]:
        months = int(found["which"].lower() == "next")
    else:
        months = -int(day > said.day) if clause.is_past else int(day < said.day)
    return period_of((said + relativedelta(months=months)).replace(day=day), "day")


@_rule(
    rf"(?:(?P<which>next week(?:,| on)?|a week (?:on|from)|this coming|this past|this|next|last) )?"
    rf"(?P<weekday>{_WEEKDAY})(?P<week> (?:of )?next week| after next)?"
)
def _weekday(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    which = (found["which"] or "").lower()
    if clause.follows("every|each|other|a|any|black|good|first|second|third") or (
        clause.is_habit and not which
    ):
        return None
    ahead = [name[:3] for name in WEEKDAYS].index(found["weekday"][:3].title()) - said.weekday()
    if "next week" in found[0].lower():
        days = ahead + 7
    elif found["week"] or which.startswith("a week"):
        days = (ahead % 7 or 7) + 7
    elif which in ("last", "this past"):
        days = -(-ahead % 7 or 7)
    elif which == "next":
        days = ahead % 7 + (7 if ahead % 7 <= 1 else 0)  # nobody calls tomorrow "next Friday"
    elif clause.is_past and "coming" not in which:
        days = -(-ahead % 7)
    else:
        days = ahead % 7 or 7
    return period_of(said + days * DAY, "day")


@_rule(
    rf"(?:the )?day (?:after tomorrow|before yesterday)|tomorrow|yesterday|today|tonight|last night"
    rf"|this (?:{_DAY_PART})"
)
def _near_day(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    days = {"after": 2, "before": -2, "tomorrow": 1, "yesterday": -1, "last": -1}
    return period_of(
        said + next((n for word, n in days.items() if word in found[0].lower().split()), 0) * DAY, "day"
    )


@_rule(
    r"(?:(?P<end>(?:the )?(?:end|rest) of) (?:the |(?=this|next|last))|(?=this|next|last|the weekend))"
    r"(?:(?P<which>this|next|last|the) )?(?P<unit>weekend|week|month|year|day)"
)
def _period(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    unit, which = found["unit"].lower(), (found["which"] or "").lower()
    if unit == "day":
        return (
            period_of(said, "day")
            if found["end"] and not which and clause.follows("by|until|before")
            else None
        )
    if (
        clause.follows("my|her|his|our|their")
        or clause.precedes("of")
        or (which == "the" and clause.is_habit)
    ):
        return None
    step = {"next": 1, "last": -1}.get(which, 0)
    if unit == "weekend":
        step = -1 if not step and clause.is_past and said.weekday() < 5 else step
        return period_of(said + (6 - said.weekday() + 7 * step) * DAY, "day")
    grain: Grain = "week" if unit == "week" else "month" if unit == "month" else "year"
    period = period_of(said + step * length_of(grain), grain)
    if clause.follows("the") and which == "next":  # "for the next week" runs from today
        return period_of(said + length_of(grain), "day")
    return period_of(period.ends - DAY, "day") if found["end"] else period


@_rule(
    rf"(?:(?P<which>(?:the )?end of|next|last|this) )?"
    rf"(?P<month>{'|'.join(MONTHS)})(?: of(?= \d| \w+ year))?{_YEAR}(?! \d)"
)
def _month(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    which, month = (found["which"] or "").lower(), _month_number(found["month"])
    is_word = found["month"] in ("may", "march", "august")
    could_be_a_name = found["month"] in ("April", "May", "June", "August")
    leads = "in|by|until|till|before|since|through|early|late|mid|during" if could_be_a_name else _TOWARDS
    if not found["year"] and (is_word or clause.is_habit or not (which or clause.follows(leads))):
        return None
    if which == "last" or (clause.is_past and which != "next"):
        year = said.year - (month > said.month or (month == said.month and which == "last"))
    else:
        year = said.year + (month < said.month or (month == said.month and which == "next"))
    year = _year_number(found["year"], said) if found["year"] else year
    period = period_of(said.replace(year, month, 1), "month")
    return period_of(period.ends - DAY, "day") if "end" in which else period


@_rule(r"(?:19|20)\d\d")
def _year(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    leads = "in|since|until|by|during|before|early|late|year|fiscal|through"
    if int(found[0]) <= said.year:  # a larger number after these words is more often a count
        leads += "|from|to|and|between|of|for|after|the|its|his|her|their|my|our"
    if not clause.follows(leads) or clause.precedes(r"(?!was)[a-z]{2,}s|[kmg]b?|px|feet|people"):
        return None
    return period_of(said.replace(int(found[0]), 1, 1), "year")


@_rule("|".join([*_HOLIDAYS, "easter(?: sunday)?"]))
def _holiday(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    if not clause.follows("on|by|until|till|before|at|for"):
        return None
    if fixed := _HOLIDAYS.get(found[0].lower()):
        return _yearly(said, clause, *fixed)
    day = easter(said.year + (easter(said.year) < said.date()) - clause.is_past)
    return period_of(said.replace(day.year, day.month, day.day), "day")


@_rule(CLOCK)
def _time_of_day(found: re.Match[str], said: datetime, clause: TimeClause) -> Period | None:
    if clause.is_habit or not clause.follows("at|by|until|till|before|for|to|(?:deadline|cut-?off) is"):
        return None
    bare_hour = clause.follows("at|until|till") and not clause.after.strip(" .!") and not clause.is_past
    if not (
        is_plainly_a_clock(found) or (bare_hour and EXPIRY.search(clause.before) and not found["minute"])
    ):
        return None
    if (offset := since_midnight(found, "")) is None:
        return None
    when = start_of_day(said) + offset
    if when <= said and not clause.is_past:
        says_which_half = found["half"] or found["named"] or found["hour"].startswith("0")
        when += 12 * HOUR if not says_which_half and offset < 12 * HOUR and when + 12 * HOUR > said else DAY
    return Period(when, when, "minute")


def _yearly(said: datetime, clause: TimeClause, month: int, day: int) -> Period | None:
    """Return the occurrence that a date without a year means: the next, unless the tense says otherwise."""
    days = [start_of_day(said) + relativedelta(years=n, month=month, day=day) for n in range(-4, 5)]
    days = [one for one in days if one.day == day]
    if not days or clause.follows("every|each"):
        return None
    last = max(one for one in days if one <= said)
    coming = min(one for one in days if one >= start_of_day(said))
    if clause.is_past:
        return period_of(
            coming if coming - said < _RECENT < said - last and not clause.is_plainly_past else last, "day"
        )
    looks_ahead = clause.follows("until|till|to")
    return period_of(last if said - last < _RECENT and not looks_ahead else coming, "day")


def _year_number(words: str, said: datetime) -> int:
    return int(words) if words.isdigit() else said.year + {"next": 1, "last": -1}.get(words[:4].lower(), 0)


def _month_number(name: str) -> int:
    return [month[:3] for month in MONTHS].index(name[:3].title()) + 1
