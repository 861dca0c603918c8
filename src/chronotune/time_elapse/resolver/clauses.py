"""What the English around a time expression says of it: its tense, and whether it is a habit or a term.

These are word patterns, not a parser. Where they cannot tell, they lean towards "no deadline", since a false
alarm does more harm than silence.
"""

import re
from dataclasses import dataclass
from functools import cached_property


def any_of(words: str) -> re.Pattern[str]:
    """Return a pattern for any of these whole words, which are separated by `|`, in any case."""
    return re.compile(rf"\b(?:{words})\b", re.IGNORECASE)


TERM = any_of(
    r"(?:offer|trial|voucher|coupon|code|pass|visa|permit|licen[cs]e|warranty|guarantee|window|deadline|hold"
    r"|sale|discount|deal|promo(?:tion)?|quote|link|token|password|ticket|lease|rental|loan|subscription"
    r"|membership|notice|extension|ban|embargo|quarantine|suspension|limit|prescription|reservation"
    r"|grace period|cooling-off|probation|countdown|timer|lock|freeze|refund|return|auction|ultimatum)s?"
)
"""Things that hold for a term."""
EXPIRY = any_of(
    r"valid|good (?:for|until|through)|expir\w+|laps\w+|due|runs? out|ends?|clos(?:es?|ed|ing)|held|reserved"
    r"|booked|scheduled|confirmed|arriv\w+|deliver\w+|renews?|deleted?|locked|cut-?off|you(?:'ve| have)"
)
OWN = any_of("my|our")

_SENTENCE_END = re.compile(
    r"(?<!\b[ap]\.m)(?<!\b[DM]r)(?<!\bMrs)(?<!\bSt)[.!?]+[\"')]*\s+(?=[^a-z\d])|[.!?]+\s+(?=[a-z]{2})|\n+"
    r"|(?<=[ap]\.m)\.\s+(?=(?:I|We|The|My|It|What|How)\b)"
)
_CLAUSE_END = re.compile(
    r"[;\u2014]|\s[-\u2013]\s|,?\s+(?:but|so(?! far| much)|because|although|though|whereas|while)\s"
    r"|,\s+(?:and|then|which)\s|\sand\s+(?=(?:[Ii]|we|he|she|they|it|my|our|his|her|the|there|now|is|are)\b)"
    r"|\sand\s+(?=have (?:an?|to)\b)|,\s+(?=(?:[Ii]|we|my|our|the|what|how|can|any)\b)"
)
_ITEM_END = re.compile(r", | and ")
_IRREGULAR_PAST = (
    "was|were|wasn't|weren't|had|did|didn't|went|came|got|took|gave|made|said|told|saw|met|left|ran|began|won"
    "|lost|bought|brought|sent|spent|paid|wrote|flew|drove|fell|broke|found|ate|slept|sold|built|became|felt"
    "|held|kept|rose|spoke|swam|threw|woke|sat|stood|heard|caught|taught|forgot|knew|grew|drew|chose|hurt|born"
    "|sang|rode|wore|dug|lent|froze|shot|struck|quit|been|done|gone|seen|known|taken|eaten|spoken|put"
)
_PAST = any_of(rf"{_IRREGULAR_PAST}|(?!\w*eed\b|hundred|wed\b|shed|bed|red)[a-z]{{2,}}ed")
_NOT_PAST = re.compile(
    r"\b(?:is|are|am|isn't|aren't|will|won't|shall|must|mustn't|can|can't|cannot|should|would|may|might"
    r"|needs?|have to|has to|got to|going to|wants?|plans?|hopes?|says|starts|begins|ends|closes|opens"
    r"|expires|arrives|leaves|comes|goes|runs|lasts|takes|gets|stays|not to|expected|due|payable|effective"
    r"|starting|expects?|to be|set to)\b|'(?:m|re|ll|s)\b",
    re.IGNORECASE,
)
_PARTICIPLE_AFTER = re.compile(
    r"(?:\b(?:is|are|am|be|being|get|gets|getting|stays?|a|an|the|my|our|his|her|their|your)|'m|'re|\bit's)"
    r"\s+(?:(?:not|only|all|now|still|\w+ly)\s+)?$",
    re.IGNORECASE,
)
_PLANNING = any_of(
    "booked|scheduled|rescheduled|planned|arranged|reserved|postponed|extended|delayed|invited|promised"
    "|signed up|registered|(?:pushed|agreed|entered|told|asked)(?=.* (?:to|for|by))|(?:'ve|have|has|'s) got"
)
# After a past verb, these bring in something else that the time may belong to.
_NEW_MATTER = re.compile(
    r"\bto (?!(?:the|an?|my|our|your|his|her|its|their)\b)[a-z]+ |\babout (?!\d)|, \w+ on $"
)
_WAS = any_of("was|were|wasn't|weren't")
_PERFECT = re.compile(
    r"(?:\b(?:have|has|had|haven't|hasn't|hadn't)|'ve|'s)\s+(?:(?:not|never|only|now|already|both|all)\s+)?"
    r"(?:been|had|known|done|seen|spoken|kept|slept|eaten|run|taught|worn|driven|\w+ed)\b",
    re.IGNORECASE,
)
_HABIT = any_of(
    r"every|each|usually|normally|always|often|typically|generally|daily|weekly|monthly|yearly|annually|nightly"
    r"|on average|per (?:day|week|month|year|night)|(?:once|twice|times|hours?|minutes|days) an? "
    r"(?:day|week|month|year|night)|at a time|most (?:days|mornings|nights|weeks)"
    r"|(?:week|mon|tues|wednes|thurs|fri|satur|sun)days"
)
_SUPPOSED = any_of("if|suppose|imagine|whether|in case")
_DENIED = re.compile(
    r"(?:\b(?:not|no|never|cannot)|n't) (?:(?!(?:the|my|our|until|till?|before|for|by|than|forget|wait)\b)"
    r"[\w']+ ){0,4}$",
    re.IGNORECASE,
)
_GENERAL = any_of(r"any|anyone|all \w+s|policy|by default|as a rule|by law|you can|^\W*an? \w+ (?:\w+s|must)")
_PLURAL_SUBJECT = re.compile(
    r"\W*(?!(?:the|my|his|her|your|these|those|this|its|i|we|he|she|it|they)\b)(?:[\w-]+ ){0,2}[\w-]+[^\Ws]s "
    r"(?:are|have|get|must|can|expire|lapse|last|take|ship|arrive|clear|renew|reset|stay|run|time out)\b",
    re.IGNORECASE,
)
_ROUTINE = any_of("expire|lapse|ship|clear|renew|reset|time out|processed|deleted|issued|delivered|paid")
_LASTED = any_of(
    "lived|worked|studied|stayed|waited|played|taught|served|owned|dated|smoked|slept|ran|drove|walked|tried"
    "|trained|travell?ed|talked|rained|lasted|used|had|did|took"
)
_STARTED = any_of(r"today|just|this (?:morning|afternoon|evening)|tonight|now|starting")


@dataclass(frozen=True)
class TimeClause:
    """The words around a span of a message."""

    message: str
    sentence: str
    before: str
    """From the start of the clause to the span."""
    inside: str
    after: str

    @property
    def text(self) -> str:
        return f"{self.before}{self.inside}{self.after}"

    @property
    def phrase(self) -> str:
        """The item that holds the span, in a list such as "exam on Friday, essay in two weeks"."""
        return f"{_ITEM_END.split(self.before)[-1]}{self.inside}{_ITEM_END.split(self.after)[0]}"

    @property
    def is_question(self) -> bool:
        asks = re.match(r"\W*(?:how|what|which|why|is|are|can|could|should|do|does|would)\b", self.text, re.I)
        return bool(asks) and self.sentence.rstrip().endswith("?")

    @property
    def is_habit(self) -> bool:
        return bool(_HABIT.search(self.text))

    @property
    def is_own(self) -> bool:
        return bool(OWN.search(self.before))

    @property
    def is_supposed(self) -> bool:
        """Whether the time is only imagined. In "if I sign up by Friday" it is a real condition."""
        return bool(_SUPPOSED.search(self.before)) and not self.follows("within|by|before")

    @property
    def is_denied(self) -> bool:
        """Whether the time is ruled out, as in "not due tomorrow", but not in "not due until Friday"."""
        return bool(_DENIED.search(self.before))

    @property
    def is_rule(self) -> bool:
        """Whether a length holds for anyone at any time, as in "tokens expire in 24 hours"."""
        if self.follows("next|coming|another") or self.precedes("left|remaining|to go"):
            return False
        if _GENERAL.search(self.before):
            return True
        plural = _PLURAL_SUBJECT.match(self.before.rpartition(", ")[2])
        return bool(plural) and (not self.follows("in") or bool(_ROUTINE.search(self.before)))

    @property
    def is_perfect(self) -> bool:
        """Whether the clause looks back from now, as "I have lived here" does."""
        found = _PERFECT.search(self.before)
        rest = self.before[found.start() :] if found else ""
        return bool(found) and not _PLANNING.search(rest) and not _NOT_PAST.search(rest[2:])

    @property
    def has_just_started(self) -> bool:
        return bool(_STARTED.search(self.message))

    @cached_property
    def past_verb(self) -> str:
        """The verb that puts the span in the past, or "" if the nearest verb does not."""
        verbs = _verbs(self.before)[::-1] or _verbs(self.after)
        stands_alone = len(self.before.split()) <= 1 and len(self.text.split()) <= 4
        if not verbs and stands_alone:  # "On Friday, we left" is cut at the comma
            verbs = _verbs(self.sentence.replace(self.inside, ""))
        return verbs[0] if verbs else ""

    @property
    def is_past(self) -> bool:
        """Whether the span lies before the message. "I booked it for Friday" does not."""
        if self.follows(r"since|earlier|as of"):
            return True
        if self.follows(r"(?:was|were|had been) (?:due|supposed|meant|scheduled)(?: \w+){0,4}"):
            return True
        if self.follows("until|till|through|by|before|for|to"):
            return bool(_WAS.fullmatch(self.past_verb))
        is_for_later = self.past_verb not in ("was", "were", "went", "ended")
        if is_for_later and self.follows(r"for(?: [\w'-]+){1,4}(?: on| at)?"):
            return False  # "I bought tickets for the gig on Friday"
        if self.follows(r"(?:no|any|some)thing \w+ed"):
            return False  # "nothing planned this weekend"
        plan = _PLANNING.search(self.before)
        dates_the_planning = plan and re.fullmatch(
            r"(?: it| me| us)?(?: on| in)? ", self.before[plan.end() :]
        )
        return bool(self.past_verb) and (not plan or bool(dates_the_planning))

    @property
    def has_plain_tense(self) -> bool:
        """Whether it is clear which way the span lies. "I decided to leave on Friday" may be either."""
        if self.is_past:
            between = self.before.lower().rpartition(self.past_verb or " ")[2]
            means_has = self.past_verb == "got" and between.startswith((" a ", " an ", " my "))
            return not (means_has or self.past_verb in ("wanted", "needed") or _NEW_MATTER.search(between))
        if self.after.startswith("'s "):  # "I'm upset about Friday's meeting"
            return False
        if self.follows("until|till|through|by|for|to") or _PLANNING.search(self.before):
            return True
        if self.is_perfect:
            return False
        return bool(_verbs(self.text)) or not any(_verbs(self.sentence))

    @property
    def is_plainly_past(self) -> bool:
        return bool(_WAS.search(self.before)) or self.follows("since")

    def follows(self, words: str) -> bool:
        """Return whether one of these words comes right before the span."""
        return bool(re.search(rf"\b(?:{words})\s+$", self.before, re.IGNORECASE))

    def precedes(self, words: str) -> bool:
        """Return whether one of these words comes right after the span."""
        return bool(re.match(rf"['s]*[\s-]+(?:{words})\b", self.after, re.IGNORECASE))


def clause_around(message: str, start: int, end: int) -> TimeClause:
    """Return the clause that holds `message[start:end]`."""
    first, last = _bounds(_SENTENCE_END, message, start, end, max(0, start - 400), end + 400)
    left, right = _bounds(_CLAUSE_END, message, start, end, first, last)
    nearby = message[max(0, start - 400) : end + 400]
    return TimeClause(
        nearby, message[first:last], message[left:start], message[start:end], message[end:right]
    )


def counts_down(length: str, clause: TimeClause) -> bool:
    """Return whether a length counts down from now, unlike an age, a frequency or how long a film is."""
    about = (
        r"(?: (?:about|around|roughly|like|just|only|exactly|under|over|at least|up to|less than|another))*"
    )
    is_short = bool(re.search(r"\b(?:min|h(?:ou)?r)", length))
    if clause.precedes("old|of age|later|earlier|early|late|per|each|a (?:day|week|month|year)"):
        return False
    if clause.precedes("before|after") and not clause.follows("for|wait"):
        return False
    if clause.follows("every|per|once|twice|times|last|past|first|aged?|by|hours|days|minutes"):
        return False
    if clause.precedes("left|remaining|to go") or clause.follows(
        f"(?:for|in|within|over) the (?:next|coming){about}"
    ):
        return not clause.is_past or clause.follows("next|coming") or "got" in clause.before
    if "-" in length and not length.endswith("s"):
        is_term = TERM.search(" ".join(clause.after.split()[:3]))
        begun = not is_short and clause.follows(r"(?:start\w*|beg[aiu]n\w*|on|for) (?:an?|my|her|his)")
        return not clause.is_question and bool(is_term or (begun and clause.has_just_started))
    if (
        clause.is_perfect
        or clause.is_supposed
        or (clause.is_question and (is_short or not clause.follows("in")))
    ):
        return False
    if clause.follows(f"(?:in|within){about}"):
        if re.search(r"\b(?:how many|are there|there are)\b", clause.before, re.IGNORECASE):
            return False
        ability = re.search(r"\b(?:can|could|first|\w+est|most)\b", clause.before) and clause.follows("in")
        is_reported = clause.past_verb in ("said", "told") and clause.follows("within")
        is_past = clause.is_past and not (is_reported or EXPIRY.search(clause.before))
        return not (is_past or clause.is_habit or (ability and not EXPIRY.search(clause.before)))
    is_term = TERM.search(clause.before) or EXPIRY.search(clause.before)
    if re.search("another|more", length) or clause.follows("another"):
        return not clause.is_habit
    if clause.follows(f"(?:lasts?|takes?|runs?|needs?|keeps?|is|are)(?: for)?{about}"):
        away = clause.precedes("away|off") and not is_short
        begun = not is_short and clause.has_just_started and not clause.follows(f"(?:is|are){about}")
        return not clause.is_habit and bool(away or begun or TERM.search(clause.before))
    if clause.follows(f"for{about}"):
        if _LASTED.fullmatch(clause.past_verb):
            return False
        state = re.search(r"\b(?:no|not|must|says?|off|out|away|down|free|open|only)\b|n't", clause.before)
        if clause.is_past:
            return (
                clause.has_just_started and not is_short and not re.search(r"\bw(?:as|ere)\b", clause.before)
            )
        return bool(is_term) or (
            not clause.is_habit and bool(state or not is_short or clause.has_just_started)
        )
    if clause.follows(f"(?:have|has|got|gives?|gave|given|allows?)(?: me| us| you| him| her| them)?{about}"):
        return clause.precedes("to|until|till|in which|notice") and not clause.is_habit
    return clause.precedes("until|till") or (clause.follows("after") and bool(EXPIRY.search(clause.before)))


def _bounds(mark: re.Pattern[str], text: str, start: int, end: int, low: int, high: int) -> tuple[int, int]:
    for found in mark.finditer(text, low, high):
        if found.end() <= start:
            low = found.end()
        elif found.start() >= end:
            return low, found.start() + found[0].startswith("?")
    return low, high


def _verbs(text: str) -> list[str]:
    """Return the verbs in order: a past one as it is written, and any other as ""."""
    others = {found.start(): "" for found in _NOT_PAST.finditer(text) if not _is_noun(text, found)}
    past = {
        found.start(): found[0].lower()
        for found in _PAST.finditer(text)
        if not _PARTICIPLE_AFTER.search(text[: found.start()]) and not text[: found.start()].endswith("to ")
    }
    return [verb for _, verb in sorted((past | others).items())]


def _is_noun(text: str, found: re.Match[str]) -> bool:
    if found[0] == "'s":
        return not re.search(r"\b(?:it|that|he|she|there)$", text[: found.start()], re.IGNORECASE)
    return found[0] != "due" and text[: found.start()].endswith((" the ", " a "))
