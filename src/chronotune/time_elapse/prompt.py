"""Time-stamped messages as a prompt. Training, the benchmark and `chronotune chat` all call this."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from itertools import pairwise
from typing import Any, Literal, cast, get_args

from chronotune.errors import ChronotuneError, unknown_name
from chronotune.records import Message
from chronotune.time_elapse.dates import (
    DAY,
    HOUR,
    counted,
    elapsed,
    full_date,
    gap_in_days,
    gap_in_weeks,
    month_and_day,
    whole_days,
)
from chronotune.time_elapse.messages import SYSTEM_ROLES, TimedMessage, text_of, user_times
from chronotune.time_elapse.resolver import Deadline, ResolvedTime, deadlines, subject_words

LEVELS = (1, 2, 3, 4, 5)
HEADLINE_LEVEL = 2
RESOLVED_LEVEL = 5
# Always sent, or each chat template would put in a system prompt of its own.
SYSTEM_PROMPT = "You are a helpful assistant."
CHECK_DEADLINES = "Before you answer, check whether any date or deadline mentioned earlier has passed."

Position = Literal["system_start", "system_end", "before_message", "after_message"]

_PASSED_THROUGH = ("name", "tool_calls", "tool_call_id")
_MOST_DEADLINES = 6
_DEFINITE = re.compile(r"\b(?:the|my|our|this|that) (\w+(?: \w+)?)", re.IGNORECASE)
_WORDS_BEFORE = 12
_WORDS_AFTER = 6
_LONGEST_WORD = 30


@dataclass(frozen=True)
class Instruction:
    """Words of your own, in the system prompt or beside the user's last message."""

    text: str
    position: Position = "system_end"

    def __post_init__(self) -> None:
        if self.position not in get_args(Position):
            raise unknown_name("position", self.position, get_args(Position))


def timed_prompt(
    messages: Sequence[TimedMessage],
    *,
    level: int = HEADLINE_LEVEL,
    timezone: str | tzinfo | None = None,
    instruction: Instruction | None = None,
) -> list[Message]:
    """Return the chat messages to send, with a note of the time on each message that follows a pause.

    Args:
        messages: OpenAI chat messages that end with the user's, or with a tool's result. Each of the user's
            has a `time`, `timestamp` or `created_at`, and the last of these is "now".
        level: How much the note says, from 1 (today's date) to 5 (which deadlines have passed).
        timezone: The user's. It decides what day it is, and is assumed for times that carry no offset.
        instruction: Words of your own to add.

    Returns:
        The messages without their times, after a system prompt. Tool calls are passed through. Content
        parts become one text, unless there is an image or the like among them.

    Example:
        >>> timed_prompt([{"role": "user", "content": "Hello", "time": "2026-03-02"}])[-1]["content"]
        '[Today is Monday, March 2, 2026.]\\nHello'
    """
    if level not in LEVELS:
        raise ChronotuneError(f"level must be 1, 2, 3, 4 or 5, not {level!r}")
    times = user_times(messages, timezone)
    if not times or messages[-1]["role"] not in ("user", "tool"):
        raise ChronotuneError("the last message must be the user's, or the result of a tool that follows it")
    notes = _notes(times, level)
    if level == RESOLVED_LEVEL:
        _add_deadlines(notes, messages, times, timezone)
    prompt = [_untimed(message) for message in messages]
    for index, note in notes.items():
        _attach(prompt[index], f"[{note}]", "\n", leads=True)
    last = prompt[max(times)]
    if prompt[0]["role"] not in SYSTEM_ROLES:
        prompt.insert(0, {"role": "system", "content": SYSTEM_PROMPT})
    if instruction:
        host = prompt[0] if instruction.position.startswith("system") else last
        leads = instruction.position in ("system_start", "before_message")
        _attach(host, instruction.text, "\n\n", leads=leads)
    return cast(list[Message], prompt)


def day_and_distance(time: ResolvedTime, now: datetime) -> tuple[str, str]:
    """Return a deadline's day and distance as the note gives them, such as "March 11", "16 days ago"."""
    last = time.ends - DAY if time.grain in ("week", "month", "year") else time.when
    if time.grain == "minute" and now.tzinfo:
        last = last.astimezone(now.tzinfo)
    day = month_and_day(last) if abs(whole_days(last, now)) < 300 else f"{month_and_day(last)}, {last.year}"
    is_over = elapsed(time.ends, now).total_seconds() >= 0
    if time.grain == "minute":
        gap = gap_in_days(last, now) if is_over else gap_in_days(now, last)
        day += f" at {last:%H:%M}"
    elif days := abs((now.date() - last.date()).days):
        gap = counted(days, "day")
    else:
        return day, "earlier today" if is_over else "today"
    return day, f"{gap} ago" if is_over else f"{gap} from now"


def _untimed(message: Mapping[str, Any]) -> dict[str, Any]:
    text = text_of(message)
    content = message.get("content")
    has_media = not isinstance(content, str) and any("text" not in part for part in content or ())
    extras = {key: message[key] for key in _PASSED_THROUGH if message.get(key)}
    return {"role": message["role"], "content": list(content or ()) if has_media else text, **extras}


def _attach(message: dict[str, Any], text: str, separator: str, *, leads: bool) -> None:
    content = message["content"]
    if isinstance(content, str):
        message["content"] = separator.join((text, content) if leads else (content, text))
    else:
        content.insert(0 if leads else len(content), {"type": "text", "text": text})


def _notes(times: dict[int, datetime], level: int) -> dict[int, str]:
    """Return the notes by message index. Each stays in place, so a follow-up does not hide the pause."""
    first, last = min(times), max(times)
    if first == last:
        return {last: _note(None, times[last], None, level)}
    notes: dict[int, str] = {}
    for before, index in pairwise(times):
        paused = elapsed(times[max(notes, default=first)], times[index]) >= HOUR
        if paused or (index == last and not notes):
            notes[index] = _note(times[before], times[index], times[first] if notes else None, level)
    return notes


def _note(previous: datetime | None, now: datetime, began: datetime | None, level: int) -> str:
    """Return one note. `began` is given after an earlier pause, when the turns no longer share one time."""
    sentences = [f"Today is {full_date(now)}."]
    if previous and level >= 2:
        ago = f"{gap_in_days(previous, now)} ago."
        if began:
            sentences += [
                f"The conversation began {gap_in_days(began, now)} ago.",
                f"The user's previous message was {ago}",
            ]
        else:
            sentences.append(f"All earlier turns took place around the user's previous message, {ago}")
        if level in (3, 4):
            sentences.append(f"That is {gap_in_weeks(previous, now)}.")
    if level == 4:
        sentences.append(CHECK_DEADLINES)
    return " ".join(sentences)


def _add_deadlines(
    notes: dict[int, str],
    messages: Sequence[TimedMessage],
    times: dict[int, datetime],
    timezone: str | tzinfo | None,
) -> None:
    """Add the deadlines to the latest note alone, so that no earlier note contradicts it.

    A follow-up gets a note of its own only if a deadline has changed since. Otherwise every reply would
    break the news again.
    """
    noted, last = max(notes), max(times)
    standing = deadlines(messages[: last + 1], timezone=timezone)
    if noted != last and standing != deadlines(messages[: noted + 1], timezone=timezone):
        noted = last
        notes[last] = _note(None, times[last], None, RESOLVED_LEVEL)
    listed = in_note_order(standing, text_of(messages[noted]))[-_MOST_DEADLINES:]
    # Small models raise the alarm at the word "Passed", even if the message is about a deadline still ahead.
    passed_label = "Also mentioned" if listed and listed[-1].status == "ahead" else "Passed"
    notes[noted] = " ".join([notes[noted], *(_sentence(one, times[noted], passed_label) for one in listed)])


def in_note_order(standing: Sequence[Deadline], message: str) -> list[Deadline]:
    """Return the deadlines with the one that the message is about last, where it is nearest to the reply.

    If the message names no deadline, an upcoming one comes last, since a false alarm is worse than silence.
    One that has passed but may have been changed is left out, unless the message names it.
    """
    asked = subject_words(message)
    named = subject_words(" ".join(_DEFINITE.findall(message)))
    listed = []
    for deadline in standing:
        is_doubtful = deadline.status == "passed" and deadline.is_in_doubt
        if not is_doubtful or named & deadline.subject:
            listed.append(deadline)
    return sorted(
        listed, key=lambda one: (one.status != "withdrawn", len(asked & one.subject), one.status == "ahead")
    )


def _sentence(deadline: Deadline, now: datetime, passed_label: str) -> str:
    quote = _quote(deadline.time)
    if deadline.status == "withdrawn":
        return f"No longer applies: {quote}."
    day, distance = day_and_distance(deadline.time, now)
    if deadline.status == "passed":
        return f"{passed_label}: {quote} meant {day}, {distance}."
    return f"Still ahead: {quote} means {day}, {distance}."


def _quote(time: ResolvedTime) -> str:
    """Return the words around a time in quotation marks, with nothing that could end the quote or note."""
    before, text, after = map(_plain_words, time.clause.partition(time.text))
    words = " ".join([*before[-_WORDS_BEFORE:], *text, *after[:_WORDS_AFTER]])
    return '"{}"'.format(re.sub(r" (?=[.,:]|'s )", "", words).strip(".,: "))


def _plain_words(text: str) -> list[str]:
    return [word[:_LONGEST_WORD] for word in re.sub(r"[^\w'.,:/%$£€&+-]+", " ", text).split()]
