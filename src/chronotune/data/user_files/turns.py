"""Read the turns of a conversation in the shapes of OpenAI, TRL and ShareGPT, with any times."""

import json
import re
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise
from typing import Any, cast

from chronotune.data.user_files.columns import Layout
from chronotune.data.user_files.rows import UserRow, column_name, digest, grouped, is_blank
from chronotune.records import Message
from chronotune.time_elapse import TimedMessage
from chronotune.time_elapse.dates import elapsed, in_zone, read_time
from chronotune.time_elapse.messages import TIME_KEYS

_ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "model", "bot", "ai", "chatgpt", "function_call"), "assistant"),
    **dict.fromkeys(("tool", "function", "observation", "ipython"), "tool"),
}
_TOOL_KEYS = ("tool_calls", "function_call", "tool_call_id")
_READ_KEYS = {"role", "from", "content", "value", "weight", "id", *_TOOL_KEYS}
_CHAT_IDS = ("conversation_id", "session_id", "thread_id", "chat_id", "session", "thread", "conversation")


@dataclass(frozen=True, slots=True)
class ChatLog:
    """A time-stamped conversation."""

    id: str
    """From its content, and so the same wherever it stands in the file."""
    where: str
    """Such as "logs.jsonl, line 7"."""
    messages: list[TimedMessage]
    """Each has text as its `content` and a datetime as its `time`. Tool use keeps OpenAI's keys."""


@dataclass(frozen=True, slots=True)
class ChatTurn:
    role: str
    content: str
    time: datetime | None = None
    tool_calls: tuple[Any, ...] = ()
    tool_call_id: str = ""
    is_target: bool = True
    """False for a reply that is only context: a call of a tool, or one with a `weight` of 0."""

    def message(self) -> Message:
        """Return the turn with any tool calls as JSON in its text, which every chat template can show."""
        calls = (call.get("function", call) if isinstance(call, dict) else call for call in self.tool_calls)
        lines = [self.content, *(json.dumps(call, ensure_ascii=False, default=str) for call in calls)]
        return {"role": self.role, "content": "\n".join(filter(None, lines))}


def chat_logs(layout: Layout) -> list[ChatLog]:
    """Return each distinct conversation whose turns have times."""
    logs: dict[str, ChatLog] = {}
    column, rows = conversation_rows(layout)
    column = column or layout.require("messages")
    for row in rows:
        turns = with_system(layout, row, turns_in(layout, row, column) or [])
        turns = with_times(layout, row, turns)
        if not turns or turns[0].time is None:
            layout.note(row, "conversations left out, as they have no times")
            continue
        key = digest(*(f"{turn.message()} {turn.time}" for turn in turns))
        if key in logs:
            layout.note(row, "repeated rows left out")
        else:
            logs[key] = ChatLog(key, row.where, [_timed_message(turn) for turn in turns])
    return list(logs.values())


def conversation_rows(layout: Layout) -> tuple[str | None, list[UserRow]]:
    """Return the column of whole conversations, if any, and the rows, joined if each is one turn."""
    if layout.mapping.prompt or layout.mapping.reply:
        return None, layout.table.rows
    if not layout.has_one_turn_a_row():
        return layout.find("messages"), layout.table.rows
    keys = [key for key in (*_READ_KEYS, *TIME_KEYS) if layout.use(key)]
    chat = layout.use(*_CHAT_IDS) or layout.find("group")
    clock = layout.use(*TIME_KEYS) or ""
    joined = []
    for rows in grouped(layout.table.rows, "", lambda row: row.required(chat) if chat else "").values():
        times = [read_time(row.exact(clock)) for row in rows]
        if all(times):
            seconds = {row.where: time.timestamp() for row, time in zip(rows, times, strict=True) if time}
            newest_first = seconds[rows[0].where] > seconds[rows[-1].where]
            rows = sorted(rows[::-1] if newest_first else rows, key=lambda row: seconds[row.where])
        turns = [{key: row.cells.get(key) for key in keys} | {clock: row.exact(clock)} for row in rows]
        joined.append(replace(rows[0], cells={**rows[0].cells, "messages": turns}))
    return "messages", joined


def turns_in(layout: Layout, row: UserRow, column: str) -> list[ChatTurn] | None:
    """Return the turns in a cell that holds one or a list of them, or None if it holds something else."""
    value = row.nested(column)
    value = [value] if isinstance(value, dict) else value
    if not isinstance(value, list) or not all(isinstance(turn, dict) for turn in value):
        return None
    turns = [_turn(layout, row, column, turn) for turn in value]
    return [turn for turn in turns if turn.content or turn.role != "system"]


def is_saved_chat(row: UserRow, column: str) -> bool:
    """Return whether a cell's text is a list of turns, saved as JSON or by pandas."""
    value = row.nested(column)
    if not isinstance(value, list) or not value or not all(isinstance(turn, dict) for turn in value):
        return False
    for turn in value:
        fields = {column_name(str(key)): item for key, item in turn.items()}
        speaker = str(fields.get("role", fields.get("from"))).lower()
        if speaker not in _ROLES or fields.keys().isdisjoint({"content", "value", "tool_calls"}):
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
    system = row.text(layout.find("system"))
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
    filled, latest = [], timed[0][1]
    for turn in turns:
        latest = turn.time or latest
        filled.append(replace(turn, time=latest))
    return filled


def _turn(layout: Layout, row: UserRow, column: str, given: dict[Any, Any]) -> ChatTurn:
    fields = {column_name(str(key)): value for key, value in given.items() if not is_blank(value)}
    speaker = row.as_text(fields.get("role", fields.get("from")), column).lower()
    if speaker not in _ROLES:
        raise row.error(
            f"'{column}' has a turn whose role is '{speaker}'; expected system, user, assistant or tool"
        )
    role = _ROLES[speaker]
    clocks = [key for key in TIME_KEYS if key in fields]
    clock = clocks[0] if clocks else None
    for key in sorted(fields.keys() - _READ_KEYS - {clock}):
        if fields[key] not in ([], {}):
            layout.note(row, f"turns whose '{key}' is not used")
    calls = fields.get("tool_calls") or fields.get("function_call") or []
    content = fields.get("content", fields.get("value"))
    if role == "tool" and isinstance(content, list | dict) and not _are_parts(content):
        content = json.dumps(content, ensure_ascii=False, default=str)
    return ChatTurn(
        role=role,
        content=_content(layout, row, column, content),
        time=_time(layout, row, fields[clock]) if clock else None,
        tool_calls=tuple(calls) if isinstance(calls, list) else (calls,),
        tool_call_id=str(fields.get("tool_call_id", "")),
        is_target=not calls and speaker != "function_call" and fields.get("weight") not in (0, "0", "0.0"),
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


def _time(layout: Layout, row: UserRow, value: Any) -> datetime:
    time = value if isinstance(value, datetime) else read_time(str(value).strip())
    if time is None:
        raise row.error(f"the time {value!r:.60} is neither ISO 8601 nor seconds or milliseconds since 1970")
    return in_zone(time, layout.file.timezone)


def _timed_message(turn: ChatTurn) -> TimedMessage:
    message: dict[str, Any] = {"role": turn.role, "content": turn.content, "time": turn.time}
    if turn.tool_calls:
        message["tool_calls"] = list(turn.tool_calls)
    if turn.tool_call_id:
        message["tool_call_id"] = turn.tool_call_id
    return cast(TimedMessage, message)
