"""One synthetic chat: what its time note will say, and the record that is trained on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from chronotune.records import Conversation, KLPrompt, Message
from chronotune.time_elapse.messages import TimedMessage, text_of
from chronotune.time_elapse.prompt import RESOLVED_LEVEL, SYSTEM_PROMPT, in_note_order, timed_prompt
from chronotune.time_elapse.resolver import ResolvedTime, deadlines

Sitting = tuple[datetime, Sequence[str]]
"""Turns that share one time. The first is the user's."""


@dataclass(frozen=True)
class DeadlineChat:
    """A conversation that ends with the user's message."""

    messages: tuple[TimedMessage, ...]
    passed: datetime | None = None
    """The deadline that has passed, if one has."""
    reply: str = ""
    """The reply that says so. It is empty if the user does not ask about that deadline."""

    @property
    def now(self) -> datetime:
        return datetime.fromisoformat(str(self.messages[-1]["time"]))

    @property
    def resolved(self) -> list[ResolvedTime]:
        """The deadlines that have passed according to the resolver."""
        return [deadline.time for deadline in deadlines(self.messages) if deadline.status == "passed"]

    @property
    def is_read_correctly(self) -> bool:
        """Whether the note agrees with how the chat was made. If not, a reply would contradict its prompt."""
        expected = [self.passed.date()] if self.passed else []
        return [time.when.date() for time in self.resolved] == expected

    @property
    def note_ends_on_passed(self) -> bool:
        """Whether the note takes the last message to be about a deadline that has passed."""
        listed = in_note_order(deadlines(self.messages), text_of(self.messages[-1]))
        return bool(listed) and listed[-1].status == "passed"

    def record(self, name: str) -> Conversation:
        """Return the chat with its reply or, if it has none, as a prompt for the KL penalty."""
        prompt = tuple(timed_prompt(self.messages, level=RESOLVED_LEVEL))
        if self.reply:
            return Conversation(name, prompt, self.reply)
        plain = [Message(role=turn["role"], content=text_of(turn)) for turn in self.messages]
        return KLPrompt(name, prompt, "", reference=(Message(role="system", content=SYSTEM_PROMPT), *plain))


class Situation(NamedTuple):
    """One or two chats that share their earlier turns. Only the first can have a reply."""

    kind: str
    chats: list[DeadlineChat]
    writer: str = ""
    """Who wrote the reply, if a teacher was asked for it."""


def chat_of(*sittings: Sitting) -> DeadlineChat:
    """Return the chat that these sittings make, one after the other."""
    messages = []
    for time, turns in sittings:
        for index, turn in enumerate(turns):
            messages.append(TimedMessage(role="assistant" if index % 2 else "user", content=turn, time=time))
    return DeadlineChat(tuple(messages))
