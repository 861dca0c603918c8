"""Join a table with one turn a row into chats, and read time-stamped chats as logs."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, cast

from chronotune.data.user_files import unused
from chronotune.data.user_files.api_messages import are_blocks
from chronotune.data.user_files.columns import Layout
from chronotune.data.user_files.rows import UserRow, digest
from chronotune.data.user_files.turns import (
    ROLES,
    TURN_KEYS,
    ChatTurn,
    time_keys,
    time_of,
    turns_in,
    with_system,
    with_times,
)
from chronotune.time_elapse import TimedMessage

_CHAT_IDS = ("conversation_id", "session_id", "thread_id", "chat_id", "session", "thread", "conversation")
# Many chats may share one of these: a missing value, or a long number that a spreadsheet rounded.
_NO_ID = re.compile(r"null|none|nan|#?n/a|undefined|unknown|anonymous|-|\\N|\d[.,]\d+e\+\d+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ChatLog:
    """A time-stamped conversation."""

    id: str
    """From its content, and so the same wherever it stands in the file."""
    where: str
    """Such as "logs.jsonl, line 7"."""
    messages: list[TimedMessage]
    """Each has text as its `content` and a datetime as its `time`. Tool use keeps OpenAI's keys."""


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
    keys = [key for key in (layout.key("role"), layout.key("content"), *TURN_KEYS) if layout.use(key)]
    clocks = [key for key in time_keys(layout) if layout.use(key)]
    position = layout.find("position") if layout.mapping.position else None
    layout.find("system")
    chat_id = layout.use(*_CHAT_IDS)
    group = layout.find("group")
    chats = _parted(layout.table.rows, chat_id or group)
    if chat_id and group:  # each user's chats may be numbered from 1
        chats = [part for rows in chats for part in _parted(rows, group if _differ(rows, group) else None)]

    def role_of(row: UserRow) -> str | None:
        return ROLES.get(row.text(layout.key("role")).lower())

    unused.check_whole_turns(layout, chats)
    if not clocks:
        unused.check_undated(layout, [layout.table.rows])
    unused.check_chat_ids(layout, chats, lambda row: role_of(row) == "user", has_id=chat_id is not None)
    if not (chat_id or group or layout.is_set("group")):
        _refuse_second_opening(layout.table.rows, list(map(role_of, layout.table.rows)))
    joined, ordered, unsettled = [], [], []
    for rows in chats:
        times = [_time_text(row, clocks) for row in rows]
        if position:
            rows = _by_position(rows, position, role_of)
        elif all(times):
            rows = _by_time(layout, rows, times)
        if not position and (not all(times) or len(set(times)) < len(times)):
            unsettled.append(rows)
        ordered.append(rows)
        turns = []
        for row in rows:
            turn = {key: _part(row, key) for key in keys}
            turns.append(turn | {clocks[0]: _time_text(row, clocks)} if clocks else turn)
        joined.append(replace(rows[0], cells={**rows[0].cells, "messages": turns}))
    if clocks:
        unused.check_other_dates(layout, ordered, clocks[0])
    unused.check_order_of_file(layout, unsettled)
    return "messages", joined


def _parted(rows: list[UserRow], column: str | None) -> list[list[UserRow]]:
    """Return the rows that have each id. Ids are compared exactly, since `aB` and `Ab` may be two people."""
    parts: dict[str, list[UserRow]] = {}
    for row in rows:
        name = (row.exact(column) or row.required(column)) if column else ""
        if _NO_ID.fullmatch(name):
            raise row.error(f"'{column}' is {name}, which does not say whose chat this is")
        parts.setdefault(name, []).append(row)
    return list(parts.values())


def _part(row: UserRow, column: str) -> Any:
    """Return a part of a turn. A flat table holds calls and content blocks as JSON."""
    value = row.nested(column)
    return value if column in ("tool_calls", "function_call") or are_blocks(value) else row.cells.get(column)


def _differ(rows: list[UserRow], column: str) -> bool:
    return len({row.exact(column) for row in rows} - {""}) > 1


def _refuse_second_opening(rows: list[UserRow], roles: list[str | None]) -> None:
    start = roles.index("user") if "user" in roles else len(roles)
    if "system" in roles[start:]:
        raise rows[roles.index("system", start)].error(
            "a system prompt may start another chat here. Set columns.group to a column that names each "
            "chat, or to false if the file is one chat."
        )


def _time_text(row: UserRow, clocks: list[str]) -> str:
    """Return a row's time, which a table may give as a `date` beside a `time` of day."""
    text = next(filter(None, map(row.exact, clocks)), "")
    if "date" in clocks and re.match(r"\d\d:\d\d", text):
        return f"{row.exact('date')} {text}"
    return text


def _by_time(layout: Layout, rows: list[UserRow], times: list[str]) -> list[UserRow]:
    timed = [(time_of(layout, row, time).timestamp(), row) for row, time in zip(rows, times, strict=True)]
    if timed[0][0] > timed[-1][0]:  # newest first, which then holds for equal times too
        timed.reverse()
    return [row for _, row in sorted(timed, key=lambda pair: pair[0])]


def _by_position(rows: list[UserRow], column: str, role_of: Callable[[UserRow], str | None]) -> list[UserRow]:
    """Return a chat's rows in order. A reply may have the number of the message that it answers."""
    placed, asked = [], set()
    for row in rows:
        try:
            place = float(row.exact(column))
        except ValueError:
            raise row.error(f"'{column}' is {row.exact(column)!r:.60}, which is not a number") from None
        is_user = role_of(row) == "user"
        if is_user and place in asked:
            raise row.error(f"'{column}' is {place:g} twice in what is read as one chat. Set columns.group.")
        if is_user:
            asked.add(place)
        placed.append((place, not is_user and role_of(row) != "system", row))
    return [row for *_, row in sorted(placed, key=lambda item: item[:2])]


def _timed_message(turn: ChatTurn) -> TimedMessage:
    message: dict[str, Any] = {"role": turn.role, "content": turn.content, "time": turn.time}
    if turn.tool_calls:
        message["tool_calls"] = list(turn.tool_calls)
    if turn.tool_call_id:
        message["tool_call_id"] = turn.tool_call_id
    return cast(TimedMessage, message)
