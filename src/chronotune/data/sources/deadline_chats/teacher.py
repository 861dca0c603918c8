"""What a teacher model is asked to write, and the check of its dates."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from chronotune.data.reply_checks import DATE, is_day, is_loop, sentences_of
from chronotune.records import Message
from chronotune.time_elapse.dates import DAY, HOUR, MINUTE, names_date
from chronotune.time_elapse.messages import TimedMessage, user_times
from chronotune.time_elapse.prompt import RESOLVED_LEVEL, Instruction, day_and_distance, timed_prompt
from chronotune.time_elapse.resolver import deadlines
from chronotune.time_elapse.resolver.clauses import any_of
from chronotune.time_elapse.resolver.moments import LENGTH, after_length

_TASK = (
    "Instructions for your reply: the user has not noticed that the time for this has already passed. "
    "It was on {day}, {distance}. In your first sentence, tell the user what it was and that it has passed, "
    'with the date "{day}". Then, in two to four more sentences, answer their question as things stand now '
    "and say what they can still do. Speak to them directly, and give no other dates."
)
_BEHIND = "ago|late|overdue|past|since"
_DISTANCE = re.compile(
    rf"\b(?P<length>{LENGTH}) (?:(?P<behind>{_BEHIND})|left|remaining|away|to go|from now)\b", re.IGNORECASE
)
_ROUNDING = {"min": MINUTE, "h": HOUR, "week": 3.5 * DAY, "month": 10 * DAY, "year": 60 * DAY}
"""How far a figure in each unit may be from the truth. Days must be exact."""
_OVER = any_of(
    "passed|past|expired|ended|closed|lapsed|over|overdue|ran out|run out|already|ago|missed|no longer"
)
_STILL_ON = any_of("still (?:have|has|got) time|plenty of time|(?:hasn't|has not|not yet) (?:passed|expired)")
_NOTE = re.compile(r"\[Today|Passed:|Also mentioned:|Still ahead:|No longer applies:")


def teacher_prompt(messages: Sequence[TimedMessage]) -> list[Message]:
    """Return the level 5 prompt of a chat in which one deadline has passed, with what to write about it."""
    [passed] = (deadline.time for deadline in deadlines(messages) if deadline.status == "passed")
    day, distance = day_and_distance(passed, max(user_times(messages).values()))
    # A small model ignores the task if it stands in the system prompt.
    task = Instruction(_TASK.format(day=day, distance=distance), position="after_message")
    return timed_prompt(messages, level=RESOLVED_LEVEL, instruction=task)


def faults(reply: str, messages: Sequence[TimedMessage]) -> Iterator[str]:
    """Yield each reason not to train on a reply to a chat in which one deadline has passed.

    Args:
        reply: What the teacher wrote.
        messages: The chat, as for `timed_prompt`.

    Example:
        >>> first = {"role": "user", "content": "It is due in ten days.", "time": "2026-03-02"}
        >>> later = {"role": "user", "content": "Any tips?", "time": "2026-03-27"}
        >>> list(faults("It was due on March 12, 9 days ago. Ask for an extension.", [first, later]))
        ['a wrong figure']
    """
    known, turns = deadlines(messages), list(user_times(messages).values())
    [passed] = (one.time.when for one in known if one.status == "passed")
    ahead = [one.time.when for one in known if one.status == "ahead"]
    days = [*(one.time.when for one in known), turns[-1]]
    sentences = re.split(r"(?<=[.!?])\s+(?=[A-Z])|\n+", reply.strip())
    if not (names_date(reply, passed) and _OVER.search(reply)) or (_STILL_ON.search(reply) and not ahead):
        yield "no news of the deadline"
    if not all(
        any(is_day(found, day) for day in days) for found in DATE.finditer("\n".join(sentences_of(reply)))
    ):
        yield "a wrong date"
    for found in _DISTANCE.finditer(reply):
        sign, moments = (-1, [passed]) if found["behind"] else (1, ahead)
        if not any(_is_distance(found["length"], sign, turns[-1], moment) for moment in moments):
            yield "a wrong figure"
    if _NOTE.search(reply):
        yield "a copy of the note"
    if is_loop(reply, min_sentence_words=2):
        yield "a loop"
    if len(sentences) < 2:
        yield "no help"


def _is_distance(length: str, sign: int, now: datetime, moment: datetime) -> bool:
    try:
        stated = after_length(now, length, sign).when
    except (ValueError, OverflowError):
        return False
    unit = length.lower().replace("-", " ").split()[-1]
    rounding = next((slack for name, slack in _ROUNDING.items() if unit.startswith(name)), None)
    return abs(stated - moment) <= rounding if rounding else stated.date() == moment.date()
