"""Turn Anthropic's messages, the Responses API's items and LangChain's messages into OpenAI chat messages."""

import json
from collections.abc import Iterator
from typing import Any

from chronotune.time_elapse.messages import TIME_KEYS

Json = dict[str, Any]

_ANTHROPIC_BLOCKS = ("tool_use", "tool_result", "thinking")
"""How the type of a block ends: `server_tool_use` and `redacted_thinking` are among them."""


def openai_messages(items: list[Json]) -> list[Json]:
    """Return a chat as OpenAI messages, with thoughts under `reasoning_content`.

    Args:
        items: Messages or items. Each is read by its own keys, and one in no known format is left as it is.

    Returns:
        The messages. A tool's result is a turn of its own.

    Example:
        >>> openai_messages([{"type": "function_call_output", "call_id": "c1", "output": "Open"}])
        [{'role': 'tool', 'tool_call_id': 'c1', 'content': 'Open'}]
    """
    if are_blocks(items):  # the content of a reply, logged without its message
        items = [{"role": "assistant", "content": items}]
    messages: list[Json] = []
    for item in items:
        item = _from_langchain(item)
        content = item.get("content")
        if isinstance(content, list) and any(_type(block).endswith(_ANTHROPIC_BLOCKS) for block in content):
            converted = list(_from_anthropic(item))
        else:
            converted = [_from_responses(item)]
        for message in converted:
            if messages and _is_rest_of(messages[-1], message):
                message = _merged(messages.pop(), message)
            messages.append(message)
    return messages


def are_blocks(value: Any) -> bool:
    """Return whether a value is a list of content blocks: text, thoughts, or the use of a tool."""
    if not value or not isinstance(value, list):
        return False
    for block in value:
        is_text = _type(block).endswith("text") and "text" in block
        if not (is_text or _type(block).endswith(_ANTHROPIC_BLOCKS)) or "role" in block:
            return False
    return True


def tool_call(name: Any, arguments: Any, call_id: Any = None) -> Json:
    """Return a call of a tool as OpenAI writes one."""
    text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False, default=str)
    return {"id": call_id or "", "type": "function", "function": {"name": name, "arguments": text}}


def objects_in(value: Any) -> list[Json]:
    """Return the JSON objects in what should be a list of them."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _from_anthropic(message: Json) -> Iterator[Json]:
    times = {key: message[key] for key in TIME_KEYS if key in message}
    turn: Json = {}
    for block in message["content"]:
        kind = _type(block)
        if kind.endswith("tool_result"):
            if turn:
                yield message | {"content": None} | turn
            turn = {}
            result = block.get("content")
            if not all("text" in part or _type(part) == "image" for part in objects_in(result)):
                result = json.dumps(result, ensure_ascii=False, default=str)  # such as a search's results
            yield {"role": "tool", "tool_call_id": block.get("tool_use_id"), "content": result, **times}
        elif kind.endswith("tool_use"):
            call = tool_call(block.get("name"), block.get("input"), block.get("id"))
            turn.setdefault("tool_calls", []).append(call)
        elif kind.endswith("thinking"):
            turn.setdefault("reasoning_content", []).append(block.get("thinking"))
        else:
            turn.setdefault("content", []).append(block)
    if turn:
        yield message | {"content": None} | turn


def _from_responses(item: Json) -> Json:
    kind = _type(item)
    if kind == "message":
        return {key: value for key, value in item.items() if key not in ("type", "status")}
    if item.get("role") or item.get("from"):
        return item
    if kind == "reasoning":
        return {"role": "assistant", "reasoning_content": item.get("content") or item.get("summary") or ""}
    if kind.endswith("_call_output"):
        return {"role": "tool", "tool_call_id": item.get("call_id"), "content": item.get("output")}
    if kind.endswith("_call"):
        arguments = item.get("arguments") or item.get("input") or item.get("action") or {}
        call = tool_call(item.get("name") or kind.removesuffix("_call"), arguments, item.get("call_id"))
        return {"role": "assistant", "tool_calls": [call]}
    return item


def _from_langchain(item: Json) -> Json:
    fields = item
    if item.get("lc") and isinstance(item.get("kwargs"), dict):
        fields = item["kwargs"]
    elif isinstance(item.get("data"), dict):
        fields = item["data"]
    if fields.get("role") or _type(fields) not in ("human", "ai", "system", "tool"):
        return item
    message = {key: fields[key] for key in ("content", "tool_call_id", *TIME_KEYS) if key in fields}
    calls = objects_in(fields.get("tool_calls"))
    message["tool_calls"] = [tool_call(call.get("name"), call.get("args"), call.get("id")) for call in calls]
    return {"role": fields["type"], **message}


def _is_rest_of(earlier: Json, later: Json) -> bool:
    """Return whether two items are one reply: a thought and what follows it, or words and then a call."""
    if earlier.get("role") != "assistant" or later.get("role") != "assistant":
        return False
    is_bare_thought = "reasoning_content" in earlier and not (
        earlier.get("content") or earlier.get("tool_calls")
    )
    return is_bare_thought or bool(later.get("tool_calls") and not later.get("content"))


def _merged(earlier: Json, later: Json) -> Json:
    merged = earlier | later | {"content": later.get("content") or earlier.get("content")}
    for key in ("reasoning_content", "tool_calls"):
        parts: list[Any] = []
        for value in filter(None, (earlier.get(key), later.get(key))):
            parts += value if isinstance(value, list) else [value]
        merged[key] = parts
    return merged


def _type(item: Any) -> str:
    return str(item.get("type") or "") if isinstance(item, dict) else ""
