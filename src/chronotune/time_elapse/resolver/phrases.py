"""Cut a text into phrases: whole runs of time-like words, each taken apart into named parts.

A phrase is read only if all its parts are used, so a fragment of it never passes for the whole. A time-like
word that no rule reads, or a part that is given twice, becomes the part `unread`, which nothing uses.
"""

import re
from dataclasses import dataclass

from chronotune.time_elapse.dates import MONTHS, WEEKDAYS
from chronotune.time_elapse.resolver.moments import LENGTH, NUMBER_WORD, ORDINAL_WORD, ZONES

HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "christmas": (12, 25),
    "boxing day": (12, 26),
    "new year's eve": (12, 31),
    "new year's day": (1, 1),
    "valentine's day": (2, 14),
    "halloween": (10, 31),
}

_SPELLINGS = {
    "tomorrow": r"\b(?:tmrw?|tmw|tomm?orr?ow|tomo[rz]?|tomoro|2m(?:orr?ow?|rw))",
    "today": r"\b(?:2day|tdy)",
    "yesterday": r"\b(?:y'?day|yest)",
    "tonight": r"\b(?:tonite|2ni(?:te|ght))",
    "next": r"\bnxt",
    "before": r"\bb4",
    "at ": r"@ ?(?=\d)",
    "christmas": r"\bxmas",
    "weekend": r"\bwke?nd",
    "week": r"\bwks?",
    "month": r"\b(?:mn?ths?|(?<=\d )mos?)",
    "year": r"\byrs?",
    " hours": r"(?<=\d)(?:h|hrs?|hours?)",
    " minutes": r"(?<=\d)min(?:ute)?s?",
    " days": r"(?<=\d)(?:days?|(?<!\b[23])d)",
    " weeks": r"(?<=\d)(?:w|wks?|weeks?)",
    " months": r"(?<=\d)(?:mos?|mths?|months?)",
    "business days": r"\b(?:(?:biz|work) ?days|(?<=\d )weekdays)",
    "1 business day from now": r"(?<!the )\bnext (?:business|working) day",
    "1 ": r"(?<=the next )(?=(?:hour|week|fortnight|month|year)\b)",
    " on": r"(?:(?<=week)|(?<=weeks))(?= today| tomorrow)",
    "end of day": r"\b(?:eod|cob|(?:close|end) of (?:business|play))",
    "end of week": r"\beow",
    "end of month": r"\b(?:eom|month[- ]end)",
    "end of year": r"\b(?:eoy|year[- ]end)",
}
_SPELLING = re.compile("|".join(rf"({short})\b" for short in _SPELLINGS.values()), re.IGNORECASE)

_MONTH = "|".join([*MONTHS, *(rf"{name[:3]}(?:\.(?= \d))?" for name in MONTHS), r"Sept(?:\.(?= \d))?"])
_SHORT_WEEKDAY = rf"(?:mon|tues?|(?-i:[Ww]eds?|[Ss]at|[Ss]un)|thu(?:rs?)?|fri)(?:\.(?=,| \d| (?:{_MONTH})))?"
_WEEKDAY = "|".join([*WEEKDAYS, _SHORT_WEEKDAY])
_WHICH = "this coming|this past|coming|this|next|last"
_NTH = rf"(?:[0-2]?\d|3[01])(?:st|nd|rd|th)|{ORDINAL_WORD}"
_DAY = rf"{_NTH}|\d\d?"
_TO = r"(?: ?[-\u2013] ?| to )"
_UNIT = "weekend|week|month|year"
_DAY_PART = "morning|afternoon|evening|night"
_HALF = r" ?(?P<half>[ap])(?:\.?m|(?<=\d[ap]))"
_ENDS_CLOCK = r"(?! (?!(?:on|in|at|and|or|so|but|to\w*|this|next|sharp|with|for|if|\w+day)\b)\w)"
_STEPS = r"after|before|from|prior to|ahead of|following|of|later|earlier|since|into|past|post"

# Where two match at one place, the first is taken. A digit after a part's name only keeps the names apart.
_PARTS = [
    r"(?P<stamp>\d{4}-\d\d-\d\d(?:T|[ ](?=[\d:.]+[Z+]))\d\d:\d\d(?::[\d.]+)?(?:Z|[+-]\d\d:\d\d)?)",
    r"(?P<year1>\d{4})[-/](?P<month1>\d\d?)[-/](?P<day1>\d\d?)",
    r"(?P<numeric>\d\d?/\d\d?|\d\d?[.-]\d\d?(?=[.-]\d{4}))(?:[/.-](?P<year2>(?:19|20)?\d\d))?",
    r"(?P<day_end>(?:the )?end of (?:the )?(?:business |working |work ?)?day)",
    rf"(?P<length>{LENGTH}|(?:the )?day(?= after| before))(?P<unread1> and an? (?:hour|day|{_UNIT}))?"
    r"(?:(?P<since_now> ago| from now| hence|(?:'s?)? time)"
    rf"| (?P<step>{_STEPS}|(?<=week )on|(?<=weeks )on))?",
    rf"(?:(?P<which1>{_WHICH}) )?(?P<month2>{_MONTH}) ?(?:the )?(?:(?:{_DAY}){_TO})?(?P<day2>{_DAY})"
    rf"(?! ?[ap]\.?m\b|(?<=[a-z]) (?:quarter|half))(?:(?<! \d)(?<! \d\d)|(?! (?:{_MONTH})\b))",
    rf"(?:the )?(?:(?:{_DAY}){_TO})?(?P<day3>{_DAY})(?: day of | of |[ -]?)(?P<month3>{_MONTH})",
    r"(?:(?:(?P<evening_start>[\d:.]+ ?pm|(?:1[89]|2[0-3]):\d\d)|\d\d?(?:[:.]\d\d)?(?: ?am)?)"
    rf"(?:{_TO}| and | until | till ))?"
    rf"(?:(?P<fraction>half past|quarter past|quarter to) )?(?P<hour>\d\d?|{NUMBER_WORD})"
    r"(?:[:.](?P<minute>[0-5]\d)(?::\d\d)?)?"
    rf"(?:{_HALF}|(?P<oclock> o'?clock)|(?<=:\d\d)|(?P<bare>{_ENDS_CLOCK}))",
    r"(?:12 )?(?P<hour1>noon|midday|midnight)",
    rf"(?:the )?(?P<day4>{_NTH})",
    r"(?P<year3>(?:19|20)\d\d)",
    rf"(?P<holiday>{'|'.join(HOLIDAYS)}|easter)",
    rf"(?:(?P<which2>{_WHICH}) )?(?P<weekday>{_WEEKDAY})(?P<after_next> after next)?",
    r"(?P<near>today|tomorrow|yesterday)",
    rf"(?P<near1>to|last |this )(?P<day_part1>{_DAY_PART})|(?<!good )(?P<day_part2>{_DAY_PART})",
    rf"(?:(?:the )?(?P<edge>end|rest|last day|first day|start|beginning|middle) of (?:the )?"
    rf"|(?P<edge1>early|mid|late)(?: in)?[ -]?)?"
    rf"(?:(?:(?P<which_unit>{_WHICH}|the) )?(?P<unit>{_UNIT})(?P<after_next1> after next)?"
    rf"|(?:(?P<which3>{_WHICH}) )?(?P<month4>(?!(?-i:may\b))(?:{_MONTH})|(?:(?<=in )|(?<=of ))may)"
    r"|(?P<year4>(?:19|20)\d\d))",
    rf"(?P<unread2>every|each|other|following|previous|preceding|same|(?<!the )next|last|past|few"
    rf"|that (?:day|{_UNIT}|{_DAY_PART})|hundred|thousand|dozen|half|quarters?|Q[1-4]|fiscal|semester|eve|ago"
    rf"|spring|summer|autumn|winter|thanksgiving|decades?|century|fortnight|(?:hour|minute|night|{_UNIT})s"
    r"|several|(?:this|that) one|[a-z]*days)",
    rf"(?P<number>'?\d(?:[\w/]|[.:,](?=\d))*|{NUMBER_WORD}|day)",
    rf"(?P<zone>(?:(?:UTC|GMT) ?[+-]|\+(?=\d\d:?\d\d))\d\d?(?::?\d\d)?"
    rf"|(?:{'|'.join(ZONES)})(?: standard| daylight)?(?: time)?"
    r"|(?-i:[A-Z]{2,4}T|MSK)|(?-i:[A-Z]\w+ )?\w+ time)",
]
_PART = re.compile(rf"(?<![\w$£€#])(?<!\d[.:,])(?:{'|'.join(_PARTS)})(?![\w%]|[.:,/]\d)", re.IGNORECASE)

_LINKING = r"(?:(?:on|at|in|of|the|around|about|roughly|approx\w*|exactly|early|late|sharp),? )*"
_JOINS = re.compile(rf"(?:(?<=\.m)\.)?[ ,()]*{_LINKING}", re.IGNORECASE)
_JOINS_A_CLOCK = re.compile(rf"[ ,:\u2013-]*(?:(?:by|before|until|till?|from|between|for) )?{_LINKING}", re.I)
_RELATES = re.compile(
    r" (?:before|after|from|following|preceding|prior to|ahead of) (?:the )?", re.IGNORECASE
)
LISTS = re.compile(r",? ?(?:and|or|to|through|thru|till|until|[&/\u2013-]) ?(?:on )?(?:the )?", re.IGNORECASE)
"""What stands between two times in a list or a range."""
_BEFORE_AN_HOUR = re.compile(r"\b(?:at|by|until|till?|around|about|from|between) $", re.IGNORECASE)


@dataclass
class Phrase:
    start: int
    end: int
    parts: dict[str, str]
    """Such as {"weekday": "thursday", "day": "19th"}, in lower case."""


def find_phrases(text: str) -> list[Phrase]:
    """Return the runs of time-like words in a text, in order, whether or not they can be read."""
    plain, origin = _respelt(text)
    phrases: list[Phrase] = []
    previous: dict[str, str] = {}
    for found in _PART.finditer(plain):
        parts = _parts_of(found)
        last = phrases[-1] if phrases else None
        gap = (plain, last.end if last else 0, found.start())
        if "zone" in parts and not (last and "hour" in last.parts and _JOINS.fullmatch(*gap)):
            continue  # "PT" may be physical therapy
        if last and _belong_together(previous, parts, gap):
            if last.parts.keys() & parts.keys() or "step" in parts:
                parts["unread"] = found[0]
            last.parts |= parts
            last.end = found.end()
        elif last and _RELATES.fullmatch(*gap):
            last.parts |= {**parts, "unread": found[0]}
            last.end = found.end()
        else:
            phrases.append(Phrase(*found.span(), parts))
        previous = parts
    return [Phrase(origin[one.start], origin[one.end], one.parts) for one in phrases]


def _parts_of(found: re.Match[str]) -> dict[str, str]:
    parts = {}
    for name, words in found.groupdict().items():
        if words is not None:
            parts[name.rstrip("1234")] = words.lower().strip()
    is_led = _BEFORE_AN_HOUR.search(found.string, max(0, found.start() - 9), found.start())
    if "bare" in parts and not (is_led or "fraction" in parts):
        return {"number": found[0]}
    return parts


def _belong_together(first: dict[str, str], second: dict[str, str], gap: tuple[str, int, int]) -> bool:
    """Return whether two parts are of one phrase. `gap` is the text, and the span between them."""
    text, start, end = gap
    if "number" in first:
        # The number changes nothing in "she turns 5 on Saturday", or in "I run 5k tomorrow".
        is_whole = not second.keys().isdisjoint({"near", "weekday", "which_unit"})
        is_whole = is_whole or (second.keys() >= {"month", "day"} and text[end].isalpha())
        if is_whole or text[start:end] in (" on ", " in "):
            return False
    if _JOINS.fullmatch(*gap) or ("hour" in second and _JOINS_A_CLOCK.fullmatch(*gap)):
        return True
    return ("number" in first or "number" in second) and bool(LISTS.fullmatch(*gap))


def _respelt(text: str) -> tuple[str, list[int]]:
    """Return the text with chat spellings written out, and where in `text` each of its characters began."""
    words = list(_SPELLINGS)
    pieces, origin, done = [], [], 0
    for found in _SPELLING.finditer(text):
        word = words[(found.lastindex or 0) - 1]
        pieces += [text[done : found.start()], word]
        origin += [*range(done, found.start()), *[found.start()] * len(word)]
        done = found.end()
    return "".join([*pieces, text[done:]]), [*origin, *range(done, len(text) + 1)]
