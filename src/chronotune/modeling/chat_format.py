"""Messages as token ids. Training, scoring and generation all get their ids here, so they agree."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from jinja2 import TemplateError
from tokenizers import Tokenizer, normalizers

from chronotune.errors import ChronotuneError
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, shared_length
from chronotune.records import Message

Tool = Mapping[str, Any]
"""A function that the model may call, as the OpenAI API describes one."""

PLAIN_TEMPLATE = (
    "{{ bos_token if bos_token and bos_token != eos_token else '' }}"
    "{% for message in messages %}"
    "{% if message.role == 'assistant' %}Answer: {{ message.content }}{{ eos_token }}"
    "{% else %}{{ message.content }}{% endif %}{{ '\\n' }}"
    "{% endfor %}"
    "{% if add_generation_prompt %}Answer:{% endif %}"
)
"""Plain text for base models. It is a template so that a saved tokenizer carries the format with it."""

# Llama 3's templates write a date into the system prompt, and some take it from the real clock.
_TEMPLATE_DATE = datetime(2024, 7, 26)
_CLOCK_CALL = re.compile(r"""strftime_now\(\s*(['"])(.*?)\1\s*\)""")
_DATE_LINE = re.compile(r"(?:Today|Current)[\w' ]*: [\w ,-]*2024[\w-]*\n?")
_TIME_NOTE = "[Today is "

_THINK, _END_THINK = "<think>", "</think>"
_ESCAPE = "\ufdd0"
"""A Unicode noncharacter. Put inside the text of a control token, it keeps the tokenizer from matching it."""

# A template is probed with these, to see where it puts each part of a chat.
_PROBE = "chronotune-probe"
_QUESTION: Message = {"role": "user", "content": "?"}


class ChatFormat:
    """A tokenizer with its chat template.

    Control tokens come from the template alone: in a message, their text stays text. A reasoning model's
    prompt ends with an empty thought, so that the answer comes next, unless the model is asked to `think`.

    Example:
        >>> chat = ChatFormat(AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct"))
        >>> encoded = chat.encode([{"role": "user", "content": "Is May after April?"}], "Yes")
        >>> chat.tokenizer.decode(encoded.answer)
        'Yes<|im_end|>'
    """

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self._ids = lru_cache(maxsize=64)(self._encode)  # the answers to one prompt come in a run
        self._pin_date()
        self._takes_system = _PROBE in self._probe([{"role": "system", "content": _PROBE}, _QUESTION])
        self._bare_prompt = self._render([_QUESTION], add_generation_prompt=True).rstrip(" ")
        turn = self._render([_QUESTION, {"role": "assistant", "content": _PROBE}])
        before_reply, _, after_reply = turn.rpartition(_PROBE)

        added = {
            index: token for index, token in tokenizer.added_tokens_decoder.items() if str(token).strip()
        }
        added = {index: token for index, token in added.items() if str(token) not in (_THINK, _END_THINK)}
        self._special = {index: str(token) for index, token in added.items() if token.special}
        # DeepSeek's tokenizer does not mark the tokens that open a turn as special.
        controls = [str(token) for token in added.values() if token.special or str(token) in turn]
        self._controls = re.compile("|".join(map(re.escape, controls)) or "(?!)")
        closing = [token for token in self._encode(after_reply) if token in self._special]
        self.end_of_turn: int = closing[0] if closing else tokenizer.eos_token_id
        """The special token that the template puts after a reply, which need not be the tokenizer's eos."""

        direct = self._render([_QUESTION], add_generation_prompt=True, enable_thinking=False).rstrip(" ")
        self._has_switch = direct != self._bare_prompt
        self._empty_thought = _empty_thought(direct, before_reply)
        self._reasons = bool(self._has_switch or self._empty_thought or direct.rstrip().endswith(_END_THINK))

    @property
    def stop_ids(self) -> list[int]:
        return sorted({self.end_of_turn, self.tokenizer.eos_token_id} - {None})

    @cached_property
    def supports_tools(self) -> bool:
        """Whether the template shows the model its tools, its earlier calls and their results."""
        call = {"id": "call00001", "type": "function", "function": {"name": "f", "arguments": {"x": "CALL"}}}
        turns = [
            _QUESTION,
            {"role": "assistant", "content": "", "tool_calls": [call]},
            {"role": "tool", "name": "f", "tool_call_id": call["id"], "content": "RESULT"},
        ]
        schema = {"type": "object", "properties": {"x": {"type": "string", "description": "x"}}}
        tool = {"type": "function", "function": {"name": "f", "description": _PROBE, "parameters": schema}}
        text = self._probe(turns, tools=[tool])
        return all(part in text for part in (_PROBE, "CALL", "RESULT"))

    def prompt_ids(
        self, messages: Sequence[Message], tools: Sequence[Tool] = (), think: bool = False
    ) -> tuple[int, ...]:
        """Return what the model reads before it answers or, with `think`, before it starts to reason."""
        return self._ids(self._prompt_text(messages, tools, think))

    def encode(self, messages: Sequence[Message], answer: str, end_turn: bool = True) -> TokenizedAnswer:
        """Return the ids of the prompt and of the answer, which ends the turn unless `end_turn` is off."""
        think = _END_THINK in answer
        text = self._prompt_text(messages, (), think)
        prompt = self._ids(text)
        rest = self._turn_text(self._escaped(answer), think)
        whole = self._continued(text, rest)
        merged = shared_length(prompt, whole) < len(prompt)  # across the boundary, as generation never does
        reply = list(self._encode(rest) if merged else whole[len(prompt) :])
        if self.end_of_turn in reply:
            del reply[reply.index(self.end_of_turn) :]
        if end_turn:
            reply.append(self.end_of_turn)
        elif len(reply) > 1 and not self.tokenizer.decode(reply[-1:]).strip() and not answer[-1:].isspace():
            reply.pop()  # Llama 2 closes a turn with a space as well
        return TokenizedAnswer(prompt, tuple(reply))

    def text_ids(self, text: str) -> tuple[int, ...]:
        """Return the ids of plain text, among which is no control token."""
        return self._encode(self._escaped(text))

    def encode_text(self, text: str) -> TokenizedAnswer:
        """Return plain text as the answer to a start token, with no template, so that all of it is scored."""
        bos, eos = self.tokenizer.bos_token_id, self.tokenizer.eos_token_id
        return TokenizedAnswer((eos if bos is None else bos,), self.text_ids(text))

    def reply_text(self, tokens: Sequence[int], think: bool = False) -> str:
        """Return generated tokens as text. A thought that the prompt opened gets its opening tag back."""
        text = self.tokenizer.decode([token for token in tokens if token not in self._special]).strip()
        return f"{_THINK}\n{text}" if think and self._opens_thought else text

    def accepted(self, messages: Sequence[Message]) -> list[Message]:
        """Return the messages as the template takes them, which may be without a system role or tools."""
        turns: list[Any] = [
            {**message, "role": "system"} if message["role"] == "developer" else message
            for message in messages
        ]
        if any(turn.get("tool_calls") for turn in turns):
            turns = list(map(_with_parsed_calls, turns)) if self.supports_tools else _tools_as_text(turns)
        return turns if self._takes_system else without_system_role(turns)

    @property
    def _opens_thought(self) -> bool:
        return self._bare_prompt.rstrip().endswith(_THINK)

    def _pin_date(self) -> None:
        """Edit the template itself, so that a saved checkpoint keeps the prompts that it was trained on."""
        template = self.tokenizer.chat_template = _CLOCK_CALL.sub(
            lambda call: repr(_TEMPLATE_DATE.strftime(call[2])), self.tokenizer.get_chat_template()
        )
        if line := _DATE_LINE.search(self._probe([{"role": "user", "content": _TIME_NOTE}])):
            self.tokenizer.chat_template = (
                "{% set chat_text %}" + template.removesuffix("\n") + "{% endset %}"
                f"{{{{ chat_text | replace({line[0]!r}, '', 1) if {_TIME_NOTE!r} in messages | string "
                "else chat_text }}"
            )

    def _prompt_text(self, messages: Sequence[Message], tools: Sequence[Tool], think: bool) -> str:
        if tools and not self.supports_tools:
            raise ChronotuneError("the model's chat template cannot show tools and their results")
        options: dict[str, Any] = {"tools": self._escaped(tools)} if tools else {}
        if self._has_switch and not think:
            options["enable_thinking"] = False
        turns = self._escaped(self.accepted(messages))
        # A trailing space belongs to the answer's first token, which is how tokenizers learnt it.
        text = self._render(turns, add_generation_prompt=True, **options).rstrip(" ")
        # Some templates open a plain answer with a header that rules out a call.
        may_call = bool(tools) and _END_THINK not in self._empty_thought
        return text if think or may_call else text + self._empty_thought

    def _turn_text(self, answer: str, think: bool) -> str:
        """Return what follows the generation prompt in a turn that gives this answer."""
        if self._reasons:  # such templates drop the thought from a finished turn, or add an empty one
            return answer.lstrip().removeprefix(_THINK).lstrip() if think and self._opens_thought else answer
        turn = self._render([_QUESTION, {"role": "assistant", "content": answer}])
        if not turn.startswith(self._bare_prompt):
            raise ChronotuneError(
                "the chat template words a finished turn and its generation prompt differently, so "
                "training would not match generation; set model.chat_template=false"
            )
        return turn.removeprefix(self._bare_prompt)

    def _continued(self, prompt: str, rest: str) -> tuple[int, ...]:
        """Return the ids of both. No token reaches across a special one, so a prompt is not read again."""
        ids = self._ids(prompt)
        last = next((index for index in reversed(range(len(ids))) if ids[index] in self._special), None)
        if last is not None:
            _, token, after = prompt.rpartition(self._special[ids[last]])
            if self._encode(token + after) == ids[last:]:
                return ids[:last] + self._encode(token + after + rest)
        return self._encode(prompt + rest)

    def _escaped(self, value: Any) -> Any:
        if isinstance(value, str):
            return self._controls.sub(lambda token: token[0][0] + _ESCAPE + token[0][1:], value)
        if isinstance(value, Mapping):
            return {self._escaped(key): self._escaped(part) for key, part in value.items()}
        return list(map(self._escaped, value)) if isinstance(value, list | tuple) else value

    def _encode(self, text: str) -> tuple[int, ...]:
        # The template writes the BOS, so the tokenizer must not add another.
        if _ESCAPE in text:
            return tuple(self._unescaping_tokenizer.encode(text, add_special_tokens=False).ids)
        return tuple(self.tokenizer.encode(text, add_special_tokens=False, verbose=False))

    @cached_property
    def _unescaping_tokenizer(self) -> Tokenizer:
        """A copy that looks for control tokens first, and only then removes the escapes."""
        if not self.tokenizer.is_fast:
            raise ChronotuneError("a message holds a control token, which this tokenizer cannot keep as text")
        settings = json.loads(self.tokenizer.backend_tokenizer.to_str())
        for token in settings["added_tokens"]:
            token["normalized"] = token["normalized"] and not self._controls.fullmatch(token["content"])
        copy = Tokenizer.from_str(json.dumps(settings | {"truncation": None, "padding": None}))
        steps = [normalizers.Replace(_ESCAPE, ""), copy.normalizer]
        copy.normalizer = normalizers.Sequence([step for step in steps if step is not None])
        return copy

    def _probe(self, messages: Sequence[Any], **options: Any) -> str:
        try:
            return self._render(messages, add_generation_prompt=True, **options)
        except ChronotuneError:
            return ""

    def _render(self, messages: Sequence[Any], **options: Any) -> str:
        try:
            return self.tokenizer.apply_chat_template(list(messages), tokenize=False, **options)
        except (TemplateError, TypeError) as error:
            raise ChronotuneError(f"the model's chat template refuses these messages: {error}") from None


def without_system_role(messages: Sequence[Message]) -> list[Message]:
    """Return the messages with each system prompt as a user's turn, or as the start of the one after it."""
    turns: list[Message] = []
    for previous, message in pairwise([_QUESTION, *messages]):
        if previous["role"] == "system" and message["role"] in ("system", "user"):
            turns[-1] = {"role": "user", "content": f"{turns[-1]['content']}\n\n{message['content']}"}
        else:
            turns.append(
                {"role": "user", "content": message["content"]} if message["role"] == "system" else message
            )
    return turns


def _empty_thought(prompt: str, before_reply: str) -> str:
    """Return what must follow a generation prompt for the answer to come next."""
    if prompt.rstrip().endswith(_THINK):
        return f"\n{_END_THINK}\n\n" if prompt.endswith("\n") else _END_THINK
    between = before_reply.removeprefix(prompt) if before_reply.startswith(prompt) else ""
    return between if between.strip() else ""


def _with_parsed_calls(message: Mapping[str, Any]) -> Mapping[str, Any]:
    """The OpenAI API writes a call's arguments as JSON text, and chat templates expect a mapping."""
    calls = []
    for call in message.get("tool_calls") or ():
        arguments: Any = call["function"].get("arguments") or {}
        with suppress(ValueError, TypeError):  # what a model wrote need not be JSON
            arguments = json.loads(arguments)
        calls.append(call | {"function": call["function"] | {"arguments": arguments}})
    return {**message, "content": message.get("content") or "", "tool_calls": calls} if calls else message


def _tools_as_text(messages: Sequence[Mapping[str, Any]]) -> list[dict[str, str]]:
    """Return a chat for a template that would drop its calls: they become text, and results user turns."""
    turns: list[dict[str, str]] = []
    for message in messages:
        role, lines = message["role"], [message["content"]] if message.get("content") else []
        for call in message.get("tool_calls") or ():
            lines.append(f"Tool call: {call['function']['name']}({call['function'].get('arguments', '')})")
        if role == "tool":
            role, lines = "user", ["Tool result: " + "".join(lines)]
        if turns and turns[-1]["role"] == role:  # some templates insist that roles alternate
            lines.insert(0, turns.pop()["content"])
        turns.append({"role": role, "content": "\n".join(lines)})
    return turns
