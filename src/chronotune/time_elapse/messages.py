"""Time-stamped messages in OpenAI's chat format: their text and the time of each turn."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta, tzinfo
from itertools import pairwise
from typing import Any, NotRequired, TypedDict

from chronotune.errors import ChronotuneError
from chronotune.time_elapse.dates import elapsed, in_zone, read_time

TIME_KEYS = (
    "time",
    "timestamp",
    "created_at",
    "createdat",
    "create_time",
    "created",
    "sent_at",
    "ts",
    "date",
)
SYSTEM_ROLES = ("system", "developer")
_MIXED_OFFSETS = "some times have an offset and some do not; pass timezone= for the latter"


class TimedMessage(TypedDict):
    """A chat message with the time at which it was sent. Only the user's messages need one.

    The time is a datetime, ISO 8601 text, or seconds or milliseconds since 1970, under any of `TIME_KEYS`.
    """

    role: str
    content: str | Sequence[Mapping[str, Any]] | None
    time: NotRequired[datetime | str | float]
    timestamp: NotRequired[datetime | str | float]
    created_at: NotRequired[datetime | str | float]
    name: NotRequired[str]
    tool_calls: NotRequired[Sequence[Mapping[str, Any]]]
    tool_call_id: NotRequired[str]


def text_of(message: Mapping[str, Any]) -> str:
    """Return a message's text: its content, or its text parts with a line break between them."""
    content = message.get("content") or ""
    if isinstance(content, str):
        return content
    if not isinstance(content, Sequence) or not all(isinstance(part, Mapping) for part in content):
        raise ChronotuneError(f"a message's content must be text or a list of parts, not {content!r:.80}")
    parts: Sequence[Any] = content
    return "\n".join(part["text"] for part in parts if isinstance(part.get("text"), str))


def user_times(messages: Sequence[TimedMessage], timezone: str | tzinfo | None = None) -> dict[int, datetime]:
    """Return the time of each of the user's messages, by index. They must be in time order."""
    times = {}
    for index, message in enumerate(messages):
        if message["role"] == "user":
            times[index] = _time_of(message, index + 1, timezone)
    if len({time.tzinfo is None for time in times.values()}) > 1:
        raise ChronotuneError(_MIXED_OFFSETS)
    for before, index in pairwise(times):
        if elapsed(times[before], times[index]) < timedelta(0):
            raise ChronotuneError(f"message {index + 1} is dated before message {before + 1}")
    return times


def turn_times(messages: Sequence[TimedMessage], timezone: str | tzinfo | None = None) -> dict[int, datetime]:
    """Return the time of every turn, by index. A turn without one has that of the turn before it.

    Turns that come before any time, such as a system prompt, are left out.
    """
    users = user_times(messages, timezone)
    first_user_time = users[min(users)] if users else None
    times = {}
    latest = None
    for index, message in enumerate(messages):
        if index in users:
            latest = users[index]
        elif _given_time(message) is not None:
            own = _time_of(message, index + 1, timezone)
            beside = latest or first_user_time
            if beside and (own.tzinfo is None) != (beside.tzinfo is None):
                raise ChronotuneError(_MIXED_OFFSETS)
            # A server stamps its replies in UTC, but their "tomorrow" is the user's.
            latest = own.astimezone(beside.tzinfo) if beside and beside.tzinfo else own
        if latest:
            times[index] = latest
    return times


def _given_time(message: Mapping[str, Any]) -> object:
    for key in TIME_KEYS:
        if message.get(key) is not None:
            return message[key]
    return None


def _time_of(message: TimedMessage, number: int, timezone: str | tzinfo | None) -> datetime:
    given = _given_time(message)
    time = given if isinstance(given, datetime) else read_time(str(given).strip())
    if time is None:
        raise ChronotuneError(
            f"message {number} needs a time such as 2026-03-02T09:30+01:00 or 1772440200, not {given!r}"
        )
    return in_zone(time, timezone)
