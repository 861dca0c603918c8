"""Read a table of traces, whose cells hold the JSON of a model's requests and responses, as chats."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from chronotune.data.user_files.api_messages import Json, objects_in
from chronotune.data.user_files.columns import USUAL_NAMES, Layout
from chronotune.data.user_files.rows import UserRow, is_blank
from chronotune.errors import ChronotuneError

_SAMPLE_ROWS = 50


def read_traces(layout: Layout) -> list[UserRow]:
    """Return a row with `messages` for each call of a model, or no rows if no column holds such JSON."""
    if layout.has("rejected"):
        return []
    requests, responses = _columns_of(layout, _request), _columns_of(layout, _response)
    if not (requests or responses) or (
        layout.has("messages") and not responses and "messages" not in requests
    ):
        return []
    if len(requests) > 1:  # an agent answers with its whole chat, which reads like a request
        responses += [name for name in requests if name.removesuffix("s") in USUAL_NAMES["reply"]]
        requests = [name for name in requests if name not in responses]
    request = _chosen(layout, "prompt", requests) or layout.find("messages") or layout.require("prompt")
    response = _chosen(layout, "reply", responses) or layout.find("reply")
    rows = []
    for row in layout.table.rows:
        body = _json(row, request)
        prompt = _request(body) or _turns(body, "user")
        if isinstance(body, dict) and (body.get("previous_response_id") or body.get("conversation")):
            layout.note(row, "calls left out, as their earlier turns were kept on the server")
            continue
        answer = _json(row, response) if response else None
        reply = _response(answer) or _request(answer) or _turns(answer, "assistant")
        if not prompt or (response and not reply):
            layout.note(row, "calls left out, as they hold no chat or no reply")
            continue
        repeats_prompt = any(turn.get("role", turn.get("type")) in ("user", "human") for turn in reply)
        cells = {name: value for name, value in row.cells.items() if name not in (request, response)}
        rows.append(replace(row, cells=cells | {"messages": reply if repeats_prompt else [*prompt, *reply]}))
    if not rows:
        layout.report()
        raise ChronotuneError(f"{layout.table.origin} has no usable calls")
    return rows


def _columns_of(layout: Layout, read: Callable[[Any], list[Json]]) -> list[str]:
    """Return the columns in which some of the first cells are a request, or a response."""
    rows = layout.table.rows[:_SAMPLE_ROWS]
    found = []
    for name in layout.table.columns:
        values = [_json(row, name) for row in rows if not is_blank(row.cells.get(name))]
        is_mostly_json = sum(isinstance(value, dict | list) for value in values) > len(values) / 2
        if is_mostly_json and any(map(read, values)):
            found.append(name)
    return found


def _chosen(layout: Layout, part: str, columns: list[str]) -> str | None:
    if layout.is_set(part):
        return layout.find(part)
    if len(columns) > 1:
        choices = " or ".join(columns)
        raise ChronotuneError(
            f"{layout.table.origin} could have its {part} in {choices}. Set columns.{part}."
        )
    return columns[0] if columns else None


def _request(body: Any) -> list[Json]:
    """Return the messages in the body of a request to a chat API or the Responses API."""
    if not isinstance(body, dict):
        return []
    given = body.get("messages")
    if given is None and ("model" in body or isinstance(body.get("input"), list)):
        given = body.get("input")
    if isinstance(given, list) and len(given) == 1 and isinstance(given[0], list):  # LangChain's batch of one
        given = given[0]
    messages = _turns(given, "user")
    if not any(message.keys() & {"role", "type", "lc"} for message in messages):
        return []
    system = body.get("system") or body.get("instructions")
    return [{"role": "system", "content": system}, *messages] if system else messages


def _response(body: Any) -> list[Json]:
    """Return the messages in a response of OpenAI's two APIs, of Anthropic's, of Ollama's or of LangChain."""
    if not isinstance(body, dict):
        return []
    if body.get("type") == "message" and "stop_reason" in body:
        is_cut_short = body["stop_reason"] == "max_tokens"
        return [{"role": "assistant", "content": body.get("content"), "weight": int(not is_cut_short)}]
    items = objects_in(body.get("output"))
    if any(item.get("type") in ("message", "function_call", "reasoning") for item in items):
        return [item | {"weight": 0} if item.get("status") == "incomplete" else item for item in items]
    choices = body.get("choices") or body.get("generations")
    if isinstance(choices, list) and choices and isinstance(choices[0], list):
        choices = choices[0]
    choice = (objects_in(choices) or [body])[0]
    message = choice.get("message")
    if not isinstance(message, dict) or message.keys().isdisjoint({"role", "lc"}):
        return []
    return [message | {"weight": 0} if choice.get("finish_reason") == "length" else message]


def _turns(value: Any, role: str) -> list[Json]:
    """Return a cell that holds turns, one turn or plain text as turns. An error's JSON gives none."""
    if isinstance(value, str):
        return [{"role": role, "content": value}] if value.strip() else []
    return [value] if isinstance(value, dict) and "role" in value else objects_in(value)


def _json(row: UserRow, column: str) -> Any:
    value = row.cells.get(column)
    if isinstance(value, str) and value.startswith(('"{', '"[')):  # JSON that was saved as a JSON string
        with suppress(ValueError):
            return replace(row, cells={column: json.loads(value)}).nested(column)
    return row.nested(column)
