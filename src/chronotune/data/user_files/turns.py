"""Read the turns of a conversation in the shapes of OpenAI, TRL and ShareGPT, with any times."""

import json
import re
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise
from typing import Any

from chronotune.data.user_files.api_messages import openai_messages
from chronotune.data.user_files.columns import Layout
from chronotune.data.user_files.rows import UserRow, column_name, is_blank
from chronotune.data.user_files.unused import may_be_time
from chronotune.errors import ChronotuneError
from chronotune.records import Message
from chronotune.time_elapse.dates import elapsed, in_zone, read_time
from chronotune.time_elapse.messages import TIME_KEYS

MAX_LOG_TURNS = 500
"""Each reply in a log gives a row with all the turns before it, so without a limit the work is quadratic."""

ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "model", "bot", "ai", "chatgpt", "function_call"), "assistant"),
    **dict.fromkeys(("tool", "function", "observation", "ipython"), "tool"),
}
TURN_KEYS = ("weight", "reasoning_content", "tool_calls", "function_call", "tool_call_id")
"""What a turn may have beside its role, its content and its time."""


@dataclass(frozen=True, slots=True)
class ChatTurn:
    role: str
    content: str
    time: datetime | None = None
    tool_calls: tuple[Any, ...] = ()
    tool_call_id: str = ""
    is_target: bool = True
    """False for a reply that is only context: a call of a tool, or one with a `weight` of 0."""
    thought: str = ""

    @property
    def reply(self) -> str:
        """The text to learn, with its thought in the tags that `ChatFormat` turns into each model's own."""
        if not self.thought or not self.content or "</think>" in self.content:
            return self.content
        return f"<think>\n{self.thought}\n</think>\n\n{self.content}"

    def message(self) -> Message:
        """Return the turn with any tool calls as JSON in its text, which every chat template can show."""
        calls = (call.get("function", call) if isinstance(call, dict) else call for call in self.tool_calls)
        lines = [self.content, *(json.dumps(call, ensure_ascii=False, default=str) for call in calls)]
        return {"role": self.role, "content": "\n".join(filter(None, lines))}


def turns_in(layout: Layout, row: UserRow, column: str) -> list[ChatTurn] | None:
    """Return the turns in a cell that holds one or a list of them, or None if it holds something else."""
    value = row.nested(column)
    value = [value] if isinstance(value, dict) else value
    if not isinstance(value, list) or not all(isinstance(turn, dict) for turn in value):
        return None
    turns = [_turn(layout, row, column, turn) for turn in openai_messages(value)]
    return [turn for turn in turns if turn.content or turn.role != "system"]


def is_saved_chat(row: UserRow, column: str) -> bool:
    """Return whether a cell's text is a turn or a list of them, saved as JSON or by pandas."""
    value = row.nested(column)
    value = [value] if isinstance(value, dict) else value
    if not isinstance(value, list) or not value or not all(isinstance(turn, dict) for turn in value):
        return False
    for turn in openai_messages(value):
        fields = {column_name(str(key)): item for key, item in turn.items()}
        speaker = str(fields.get("role", fields.get("from"))).lower()
        if speaker not in ROLES or fields.keys().isdisjoint({"content", "value", "tool_calls"}):
            return False
    return True


def prose(row: UserRow, value: Any, column: str) -> str:
    """Return a value as text. Code keeps the indentation of its first line."""
    text = row.as_text(value, column)
    indent = re.match(r"(?:[ \t\r]*\n)*([ \t]*)", value) if isinstance(value, str) else None
    if text and indent and len(indent[1].expandtabs(4)) >= (2 if "\n" in text else 4):
        return indent[1] + text
    return text


def with_system(layout: Layout, row: UserRow, turns: list[ChatTurn]) -> list[ChatTurn]:
    """Return the turns after the row's system prompt, unless they have their own."""
    column = layout.find("system")
    system = _content(layout, row, column, row.cells.get(column)).strip() if column else ""
    if system and turns and turns[0].role != "system":
        return [ChatTurn("system", system), *turns]
    if system and turns and turns[0].content != system:
        layout.note(row, "system prompts left out, as the conversation has its own")
    return turns


def with_times(layout: Layout, row: UserRow, turns: list[ChatTurn]) -> list[ChatTurn]:
    """Return the turns with a time on each or, if no user's turn has one, on none."""
    users = [(number, turn.time) for number, turn in enumerate(turns, 1) if turn.role == "user"]
    timed = [(number, time) for number, time in users if time]
    if not timed:
        if any(turn.time for turn in turns):
            layout.note(row, "conversations whose times are not used, as the user's turns have none")
        return [replace(turn, time=None) for turn in turns]
    if missing := [number for number, time in users if time is None]:
        raise row.error(f"turn {missing[0]} has no time, though other turns of the user's have one")
    if len({turn.time.tzinfo is None for turn in turns if turn.time}) > 1:
        raise row.error("some times have an offset and some do not. Set `timezone` for the latter.")
    for (before, then), (number, now) in pairwise(timed):
        if elapsed(then, now).total_seconds() < 0:
            raise row.error(f"turn {number} is dated before turn {before}")
    if len(turns) > MAX_LOG_TURNS:
        layout.note(row, f"logs cut to the limit of {MAX_LOG_TURNS} turns")
        turns = turns[:MAX_LOG_TURNS]
    filled, latest = [], timed[0][1]
    for turn in turns:
        latest = turn.time or latest
        filled.append(replace(turn, time=latest))
    return filled


def time_keys(layout: Layout) -> tuple[str, ...]:
    """Return the names under which a turn may have its time."""
    if layout.is_set("date"):
        return (layout.key("date"),) if layout.mapping.date else ()
    return TIME_KEYS


def time_of(layout: Layout, row: UserRow, value: Any) -> datetime:
    """Return the time of a turn in the users' zone."""
    time = value if isinstance(value, datetime) else read_time(str(value).strip())
    if time is None:
        raise row.error(f"the time {value!r:.60} is neither ISO 8601 nor seconds or milliseconds since 1970")
    try:
        return in_zone(time, layout.file.timezone)
    except ChronotuneError as error:
        raise row.error(str(error)) from None


def _turn(layout: Layout, row: UserRow, column: str, given: dict[Any, Any]) -> ChatTurn:
    named = {column_name(str(key)): value for key, value in given.items()}
    for part in ("role", "content"):
        if layout.key(part) in named:
            named[part] = named.pop(layout.key(part))
    fields = {key: value for key, value in named.items() if not is_blank(value)}
    speaker = row.as_text(fields.get("role", fields.get("from")), column).lower()
    if not speaker:
        kind = f"of the type {fields['type']}" if "type" in fields else f"with the keys {', '.join(named)}"
        raise row.error(
            f"'{column}' has a turn {kind} and no role. Set columns.role to the key that holds it."
        )
    if speaker not in ROLES:
        raise row.error(
            f"'{column}' has a turn whose role is '{speaker}'; expected system, user, assistant or tool"
        )
    role = ROLES[speaker]
    clock = next((key for key in time_keys(layout) if key in fields), None)
    calls = fields.get("tool_calls") or fields.get("function_call") or []
    content = fields.get("content", fields.get("value"))
    may_lack_time = role == "user" and clock is None and layout.mapping.date is not False
    for key in sorted(fields.keys() - {"role", "from", "content", "value", "id", clock, *TURN_KEYS}):
        if fields[key] in ([], {}):
            continue
        if not content and not calls and (key == "parts" or named.keys().isdisjoint({"content", "value"})):
            keys = ", ".join(named)
            raise row.error(f"a turn has no content. Set columns.content to the key that holds it: {keys}")
        if may_lack_time and may_be_time(key, fields[key]):
            raise layout.undecided("date", key, "hold the time of each turn")
        layout.note(row, f"turns whose '{key}' is not used")
    if role == "tool" and isinstance(content, list | dict) and not _are_parts(content):
        content = json.dumps(content, ensure_ascii=False, default=str)
    return ChatTurn(
        role=role,
        content=_content(layout, row, column, content),
        time=time_of(layout, row, fields[clock]) if clock else None,
        tool_calls=tuple(calls) if isinstance(calls, list) else (calls,),
        tool_call_id=str(fields.get("tool_call_id", "")),
        is_target=not calls and speaker != "function_call" and fields.get("weight") not in (0, "0", "0.0"),
        thought=_content(layout, row, column, fields.get("reasoning_content")),
    )


def _are_parts(content: Any) -> bool:
    return isinstance(content, list) and all(isinstance(part, dict) and "type" in part for part in content)


def _content(layout: Layout, row: UserRow, column: str, content: Any) -> str:
    if not isinstance(content, list | dict):
        return prose(row, content, column)
    texts = []
    for part in content if isinstance(content, list) else [content]:
        text = part.get("text", part.get("refusal")) if isinstance(part, dict) else part
        if text is None and isinstance(part, dict):
            layout.note(row, f"content parts of the type {part.get('type')} left out")
        texts.append(prose(row, text.get("value") if isinstance(text, dict) else text, column))
    return "\n".join(filter(None, texts))
