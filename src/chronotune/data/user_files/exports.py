"""Read the chats that ChatGPT, Claude and Open WebUI export as OpenAI messages.

Each keeps a chat as a tree, with a branch for every edit or regenerated reply. The branch on screen is read.
"""

import html
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from chronotune.data.user_files.api_messages import Json, objects_in, openai_messages, tool_call
from chronotune.data.user_files.columns import Layout
from chronotune.data.user_files.rows import UserRow
from chronotune.data.user_files.turns import time_of
from chronotune.errors import ChronotuneError

_CITATION = re.compile(r" ?(\ue200\w*cite\ue202[^\ue201]*\ue201|【[^】]*†[^】]*】)")
_DETAILS = re.compile(r'<details type="(reasoning|tool_calls)"((?:\s+\w+="[^"]*")*)\s*>(.*?)</details>', re.S)


def read_exports(layout: Layout) -> list[UserRow]:
    """Return a row with `messages` for each exported chat, or no rows if the table is not an export."""
    reader = next(filter(None, map(_reader_of, layout.table.rows[:20])), None)
    if reader is None or layout.mapping.prompt or layout.mapping.reply:
        return []
    group = layout.find("group")
    rows = []
    for row in layout.table.rows:
        messages = openai_messages(list(reader(row)))
        if not {"user", "assistant"} <= {str(message.get("role")) for message in messages}:
            layout.note(row, "chats left out, as they lack a message of the user's or a reply")
        elif not _has_sound_times(layout, row, messages):
            layout.note(row, "chats left out, as their times go backwards or only some turns have one")
        else:
            kept = {group: row.cells.get(group)} if group else {}
            rows.append(replace(row, cells={"messages": messages, **kept}))
    if not rows:
        layout.report()
        raise ChronotuneError(f"{layout.table.origin} has no usable chats")
    return rows


def _reader_of(row: UserRow) -> Callable[[UserRow], Iterator[Json]] | None:
    if any(isinstance(node, dict) and "message" in node for node in _object(row.nested("mapping")).values()):
        return _chatgpt
    if any("sender" in message for message in objects_in(row.nested("chat_messages"))):
        return _claude
    chat = _object(row.nested("chat"))
    if "messages" in chat or "messages" in _object(chat.get("history") or row.nested("history")):
        return _open_webui
    return None


def _chatgpt(row: UserRow) -> Iterator[Json]:
    time = row.cells.get("create_time")
    for node in _branch(row, _object(row.nested("mapping")), row.cells.get("current_node"), "parent"):
        message = _object(node.get("message"))
        content = _object(message.get("content"))
        role = _object(message.get("author")).get("role")
        kind = content.get("content_type")
        time = message.get("create_time") or time
        is_hidden = _object(message.get("metadata")).get("is_visually_hidden_from_conversation")
        if kind == "user_editable_context":  # custom instructions
            instructions = [content.get("user_profile"), content.get("user_instructions")]
            yield {"role": "system", "content": instructions}
        elif kind == "thoughts":
            thoughts = [thought.get("content") for thought in objects_in(content.get("thoughts"))]
            yield {"role": role, "reasoning_content": thoughts}
        elif not message or kind in ("reasoning_recap", "model_editable_context"):
            continue
        elif role == "assistant" and message.get("recipient") not in (None, "all"):
            arguments = "\n".join(part for part in _chatgpt_parts(content) if isinstance(part, str))
            yield {"role": role, "tool_calls": [tool_call(message["recipient"], arguments)]}
        elif role == "tool":
            texts = [part for part in _chatgpt_parts(content) if isinstance(part, str)]
            yield {"role": role, "content": "\n".join(texts)}
        elif not is_hidden and (parts := _chatgpt_parts(content)):
            is_cut_short = message.get("status") in ("in_progress", "finished_partial_completion")
            yield {"role": role, "content": parts, "time": time, "weight": int(not is_cut_short)}


def _chatgpt_parts(content: Json) -> list[Any]:
    parts: list[Any] = []
    for part in content.get("parts") or [content.get("text") or content.get("result")]:
        if isinstance(part, dict):  # an image, or speech and its transcript
            parts.append({"type": part.get("content_type"), "text": part.get("text")})
        elif part:
            parts.append(_CITATION.sub("", str(part)))
    return parts


def _claude(row: UserRow) -> Iterator[Json]:
    messages = objects_in(row.nested("chat_messages"))
    if any(message.get("parent_message_uuid") for message in messages):
        by_id = {str(message.get("uuid")): message for message in messages}
        messages = _branch(row, by_id, row.cells.get("current_leaf_message_uuid"), "parent_message_uuid")
    for message in messages:
        parts: list[Any] = [file.get("extracted_content") for file in objects_in(message.get("attachments"))]
        parts += [{"type": "file"} for _ in objects_in(message.get("files"))]
        blocks = [
            block for block in objects_in(message.get("content")) if block.get("type") != "token_budget"
        ]
        parts += blocks or [message.get("text")]
        role = "user" if message.get("sender") == "human" else message.get("sender")
        yield {"role": role, "content": parts, "time": message.get("created_at")}


def _open_webui(row: UserRow) -> Iterator[Json]:
    chat = _object(row.nested("chat")) or {name: row.nested(name) for name in row.cells}
    history = _object(chat.get("history"))
    messages = _branch(row, _object(history.get("messages")), history.get("currentId"), "parentId")
    if system := _object(chat.get("params")).get("system") or chat.get("system"):
        yield {"role": "system", "content": system}
    for message in messages or objects_in(chat.get("messages")):
        role, content = message.get("role"), message.get("content")
        if role == "assistant" and not content and (items := objects_in(message.get("output"))):
            yield from items
            continue
        if role == "assistant" and isinstance(content, str):
            end = 0
            for details in _DETAILS.finditer(content):
                yield from _open_webui_step(content[end : details.start()].strip(), details)
                end = details.end()
            content = content[end:]
        parts = [content, *({"type": "file"} for _ in objects_in(message.get("files")))]
        is_cut_short = message.get("done") is False or bool(message.get("error"))
        yield {
            "role": role,
            "content": content if isinstance(content, list) else parts,
            "time": message.get("timestamp"),
            "weight": int(not is_cut_short),
        }


def _open_webui_step(before: str, details: re.Match[str]) -> Iterator[Json]:
    """Yield the thought or the use of a tool that Open WebUI wrote into a reply as HTML."""
    kind, attributes, body = details.groups()
    body = html.unescape(re.sub(r"<summary>.*?</summary>", "", body, count=1, flags=re.S)).strip()
    if kind == "reasoning":
        yield {"role": "assistant", "content": before, "reasoning_content": re.sub(r"(?m)^> ?", "", body)}
        return
    given = {}
    for name, value in re.findall(r'(\w+)="([^"]*)"', attributes):
        given[name] = html.unescape(value)
        with suppress(ValueError, RecursionError):
            if given[name].startswith('"'):  # text is written as a JSON string
                given[name] = json.loads(given[name])
    call = tool_call(given.get("name"), given.get("arguments", ""), given.get("id"))
    yield {"role": "assistant", "content": before, "tool_calls": [call]}
    yield {"role": "tool", "tool_call_id": given.get("id"), "content": given.get("result") or body}


def _branch(row: UserRow, nodes: Json, leaf: Any, parent_key: str) -> list[Json]:
    """Return the nodes from the root of a tree to a leaf: the one named, or else the last in the file."""
    name = str(leaf)
    if name not in nodes:
        parents = {str(_object(node).get(parent_key)) for node in nodes.values()}
        name = next((key for key in reversed(nodes) if key not in parents), "")
    branch: Json = {}
    while name in nodes:
        if name in branch:
            raise row.error(f"the message {name} is among its own ancestors")
        branch[name] = _object(nodes[name])
        name = str(branch[name].get(parent_key))
    return list(reversed(branch.values()))


def _has_sound_times(layout: Layout, row: UserRow, messages: list[Json]) -> bool:
    given = [message.get("time") for message in messages if message.get("role") == "user"]
    seconds = [time_of(layout, row, time).timestamp() for time in given if time]
    return seconds == sorted(seconds) and len(seconds) in (0, len(given))


def _object(value: Any) -> Json:
    return value if isinstance(value, dict) else {}
