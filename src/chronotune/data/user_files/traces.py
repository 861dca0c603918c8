"""Read a table of traces, whose cells hold the JSON of a model's requests and responses, as chats."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from chronotune.data.user_files.api_messages import Json, objects_in, openai_messages
from chronotune.data.user_files.columns import USUAL_NAMES, Layout
from chronotune.data.user_files.rows import UserRow, is_blank
from chronotune.data.user_files.turns import ROLES
from chronotune.errors import ChronotuneError

_SAMPLE_ROWS = 50


def read_traces(layout: Layout) -> list[UserRow]:
    """Return a row with `messages` for each call of a model, or no rows if no column holds such JSON."""
    if layout.has("rejected"):
        return []
    responses = _columns_of(layout, _response, "reply")
    requests = _columns_of(layout, _request if responses else _chat, "messages", "prompt")
    # An agent answers with its whole chat, which reads like a request.
    agent_replies = [name for name in requests if name.removesuffix("s") in USUAL_NAMES["reply"]]
    requests = [name for name in requests if name not in agent_replies]
    if not requests and not responses:
        return []
    responses = responses or agent_replies
    request = _chosen(layout, "prompt", requests) or layout.find("messages") or layout.require("prompt")
    response = _chosen(layout, "reply", responses) or layout.find("reply")
    rows = []
    for row in layout.table.rows:
        body = row.nested(request)
        if isinstance(body, dict) and (body.get("previous_response_id") or body.get("conversation")):
            layout.note(row, "calls left out, as their earlier turns were kept on the server")
            continue
        answer = row.nested(response) if response else None
        prompt = (_request(body) if _response(answer) else _chat(body)) or _turns(body, "user")
        reply = _response(answer) or _chat(answer) or _turns(answer, "assistant")
        if not prompt or (response and not reply):
            layout.note(row, "calls left out, as they hold no chat or no reply")
            continue
        reply = openai_messages(reply)
        repeats_prompt = any(turn.get("role") in ("user", "human") for turn in reply)
        cells = {name: value for name, value in row.cells.items() if name not in (request, response)}
        rows.append(replace(row, cells=cells | {"messages": reply if repeats_prompt else [*prompt, *reply]}))
    if not rows:
        layout.report()
        raise ChronotuneError(f"{layout.table.origin} has no usable calls")
    return rows


def _columns_of(layout: Layout, read: Callable[[Any], list[Json]], *parts: str) -> list[str]:
    """Return the columns that hold what `read` reads. If some are named as one of `parts`, only those may."""
    named = [name for part in parts for name in layout.candidates(part)]
    rows = layout.table.rows[:_SAMPLE_ROWS]
    found = []
    for name in named or layout.table.columns:
        values = [row.nested(name) for row in rows if not is_blank(row.cells.get(name))]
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


def _chat(body: Any) -> list[Json]:
    """Return the messages of a request that lists turns. Other JSON may be the user's own text."""
    listed = body.get("messages") or body.get("input") if isinstance(body, dict) else None
    messages = _request(body) if isinstance(listed, list) else []
    roles = {ROLES.get(str(turn.get("role")).lower()) for turn in openai_messages(messages)}
    return messages if roles - {None, "system"} else []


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
