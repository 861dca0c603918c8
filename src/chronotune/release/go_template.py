"""A model's chat template in Go's template language, since Ollama does not read Jinja."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from os.path import commonprefix

from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.chat_template import PROBE, TIME_NOTE, date_line, probe
from chronotune.records import Message

# Sample chats, each given by the order of its roles.
_USUAL_ORDERS = ("user", "system user", "user assistant user", "system user assistant user assistant user")
_GREETING_ORDERS = ("assistant user", "system assistant user")
_LATER_SYSTEM_ORDERS = ("user assistant system user", "user system user")
_SPACES = " \n\t\r"

_FIND_TIME_NOTE = (
    "{{ $noted := false }}{{ range .Messages }}{{ $text := .Content }}{{ range len $text }}"
    f'{{{{ if eq (printf "%.{len(TIME_NOTE)}s" (slice $text .)) "{TIME_NOTE}" }}}}{{{{ $noted = true }}}}'
    "{{ end }}{{ end }}{{ end }}"
)
_FOR_EACH_MESSAGE = (
    '{{ $previous := "start" }}{{ range .Messages }}'
    '{{ $step := print $previous " " .Role }}{{ $text := .Content }}'
)
# A template cannot raise an error of its own, but Ollama reports the name of one that is missing.
_REFUSE_LATER_SYSTEM = (
    '{{ if eq $step "user system" "assistant system" }}'
    '{{ template "this model takes a system prompt only at the start of a chat" . }}{{ end }}'
)
# It has no function that strips either, and no arithmetic: `len (slice $text 1)` is the last index.
_STRIP_START = (
    "{{ range len $text }}{{ if eq (slice $text 0 1) SPACES }}"
    "{{ $text = slice $text 1 }}{{ else }}{{ break }}{{ end }}{{ end }}"
)
_STRIP_END = (
    "{{ range len $text }}{{ $last := len (slice $text 1) }}{{ if eq (slice $text $last) SPACES }}"
    "{{ $text = slice $text 0 $last }}{{ else }}{{ break }}{{ end }}{{ end }}"
)


class GoTemplate:
    """What a chat template does at each step from one role to the next, learnt by rendering sample chats.

    A step is named by its two roles, such as `user assistant`, or `start user` for the first message.

    Args:
        chat: The chat format of training.
        adds_bos: Whether the server puts the BOS token before the prompt itself.
    """

    def __init__(self, chat: ChatFormat, adds_bos: bool) -> None:
        self._chat = chat
        self._bos: str = chat.tokenizer.bos_token if adds_bos else ""
        self._text_before: dict[str, str] = {}
        self._stripped_at_start: dict[str, str] = defaultdict(str)
        self._stripped_at_end: dict[str, str] = defaultdict(str)
        for order in (*_USUAL_ORDERS, *_GREETING_ORDERS, *_LATER_SYSTEM_ORDERS, "user user"):
            self._learn(order)
        # Messages that are left out, such as a tool's, may bring two of the user's together.
        self._text_before.setdefault("user user", "\n\n")
        self._ending = self._trained(_chat_of("user", PROBE)).rpartition(PROBE)[2]
        self._date = date_line("".join(self._text_before.values()))

    def source(self) -> str:
        """Return the Go template. `_served` does the same in Python."""
        source = (_FIND_TIME_NOTE if self._date else "") + _FOR_EACH_MESSAGE
        if self._difference(_LATER_SYSTEM_ORDERS):
            source += _REFUSE_LATER_SYSTEM
        source += _stripping(self._stripped_at_start, _STRIP_START)
        source += _stripping(self._stripped_at_end, _STRIP_END)
        keyword = "if"
        for step, text in self._text_before.items():
            literal = _escaped(text)
            if self._date:  # a time note gives the true date
                literal = literal.replace(self._date, f"{{{{ if not $noted }}}}{self._date}{{{{ end }}}}", 1)
            source += f'{{{{ {keyword} eq $step "{step}" }}}}{literal}'
            keyword = "else if"
        source += "{{ else }}{{ continue }}{{ end }}{{ $text }}{{ $previous = .Role }}{{ end }}"
        return source + _escaped(self._ending)

    def difference(self) -> str | None:
        """Say where Ollama's prompt for a sample chat would not be that of training, if it does anywhere."""
        greetings = [order for order in _GREETING_ORDERS if self._trained(_chat_of(order, PROBE))]
        return self._difference([*_USUAL_ORDERS, *greetings])

    def _difference(self, orders: Sequence[str]) -> str | None:
        for order in orders:
            for messages in _samples(order):
                trained, served = self._trained(messages), self._served(messages)
                if served != trained:
                    same = len(commonprefix([trained, served]))  # noqa: RUF071
                    return (
                        f"in a chat whose roles are {order!r}, Ollama would write {served[same:][:40]!r} "
                        f"where training has {trained[same:][:40]!r}"
                    )
        return None

    def _learn(self, order: str) -> None:
        steps = [f"{previous} {role}" for previous, role in pairwise(["start", *order.split()])]
        *texts, _ = self._trained(_chat_of(order, PROBE)).removeprefix(self._bos).split(PROBE)
        if len(texts) != len(steps):  # the template refuses this chat, or leaves a message out
            return
        for turn, step in enumerate(steps):
            if step in self._text_before:
                continue
            self._text_before[step] = texts[turn]
            for space in _SPACES:
                messages, run = _chat_of(order, "?"), space * 8  # longer than any of the template's own
                messages[turn]["content"] = run + PROBE + run
                before, _, after = self._trained(messages).partition(PROBE)
                if not before.endswith(run):
                    self._stripped_at_start[step] += space
                if not after.startswith(run):
                    self._stripped_at_end[step] += space

    def _trained(self, messages: Sequence[Message]) -> str:
        return probe(self._chat.tokenizer, self._chat.accepted(messages))

    def _served(self, messages: Sequence[Message]) -> str:
        noted = any(TIME_NOTE in message["content"] for message in messages)
        prompt, previous = self._bos, "start"
        for message in messages:
            step = f"{previous} {message['role']}"
            if step not in self._text_before:
                continue
            before = self._text_before[step]
            if noted:
                before = before.replace(self._date, "", 1)
            text = message["content"].lstrip(self._stripped_at_start[step])
            prompt += before + text.rstrip(self._stripped_at_end[step])
            previous = message["role"]
        return prompt + self._ending


def _chat_of(order: str, content: str) -> list[Message]:
    return [{"role": role, "content": content.format(turn=turn)} for turn, role in enumerate(order.split())]


def _samples(order: str) -> Iterator[list[Message]]:
    """Yield chats of these roles: plain, with spaces and markup, and with a time note."""
    yield _chat_of(order, "Message {turn}.")
    yield _chat_of(order, '\n Message {turn},\r\n\n<b>in "two" parts</b>. \n')
    noted = _chat_of(order, "Message {turn}.")
    noted[-1]["content"] = f"{TIME_NOTE}Monday, March 2, 2026.]\nIs it late?"
    yield noted


def _stripping(spaces_of_step: Mapping[str, str], loop: str) -> str:
    """Return the source that runs a stripping loop at each step, with that step's spaces."""
    source = ""
    for spaces in sorted(set(spaces_of_step.values()) - {""}):
        steps = " ".join(json.dumps(step) for step, own in spaces_of_step.items() if own == spaces)
        body = loop.replace("SPACES", " ".join(map(json.dumps, spaces)))
        source += f"{{{{ if eq $step {steps} }}}}{body}{{{{ end }}}}"
    return source


def _escaped(text: str) -> str:
    """Escape what would open an action, end the Modelfile's string, or be dropped as it does not print."""
    escaped = ""
    for character in text:
        if character in '{"' or not (character.isprintable() or character == "\n"):
            escaped += f'{{{{ "\\U{ord(character):08x}" }}}}'
        else:
            escaped += character
    return escaped
