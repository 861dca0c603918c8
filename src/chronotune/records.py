"""Typed records: what readers produce, before any prompt is written.

Records come in families, such as all the questions on one article. The family is the unit of
splits, decontamination, batches and confidence intervals.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Literal, TypedDict

Split = Literal["train", "validation", "test"]
Relation = Literal["before", "after"]


class Message(TypedDict):
    role: str
    content: str


@dataclass(frozen=True, slots=True)
class OrderQuestion:
    """A yes/no question on whether one event came before or after another."""

    id: str
    context: str
    question: str
    answer: bool | None
    """None for an unlabelled question, whose events are only known not to overlap."""
    relation: Relation
    first: str
    second: str
    """The question asks "`first` `relation` `second`?". Both are ids, unique within the family."""
    category: str = ""
    rationale: str = ""

    @property
    def claim(self) -> tuple[str, str]:
        """The (earlier, later) events that a "yes" asserts."""
        return (self.first, self.second) if self.relation == "before" else (self.second, self.first)


@dataclass(frozen=True, slots=True)
class CandidateAnswer:
    """Whether one candidate is a plausible answer to a question, as in McTACO."""

    id: str
    context: str
    question: str
    candidate: str
    plausible: bool
    category: str = ""


@dataclass(frozen=True, slots=True)
class Event:
    description: str
    verb: str = ""


@dataclass(frozen=True, slots=True)
class EventChain:
    """Events to put in time order."""

    id: str
    events: tuple[Event, ...]
    """In time order."""
    shown: tuple[int, ...]
    """Indices into `events`, in the order that the prompt lists them."""
    context: str = ""


@dataclass(frozen=True, slots=True)
class MultipleChoice:
    id: str
    question: str
    options: tuple[str, ...]
    answer: int
    context: str = ""
    subtask: str = ""


@dataclass(frozen=True, slots=True)
class ShortAnswer:
    id: str
    question: str
    answer: str
    context: str = ""
    subtask: str = ""
    distractor: str = ""
    steps: str = ""
    """Worked steps that lead to `answer`. A record that has them is trained with them, as a thought."""
    slipped_steps: str = ""
    """The same with one slip, so that they lead to `distractor`."""
    other_answers: tuple[str, ...] = ()
    """Any further answers that a benchmark accepts."""


@dataclass(frozen=True, slots=True)
class Conversation:
    """Chat turns and the reply to give; `rejected`, if there is one, is a tempting wrong reply."""

    id: str
    messages: tuple[Message, ...]
    reply: str
    rejected: str = ""


@dataclass(frozen=True, slots=True)
class KLPrompt(Conversation):
    """A prompt on which the tuned model should behave as the untuned one does.

    The KL penalty is measured along `reply` or, if that is empty, along the untuned model's own reply.
    """

    reference: tuple[Message, ...] = ()
    """What the untuned model reads, if not `messages`: the same chat without its time note, for example."""


@dataclass(frozen=True, slots=True)
class Opening(Conversation):
    """A chat with no reply. All that it teaches is whether the reply begins with any of some words."""

    words: tuple[str, ...] = ()
    wanted: bool = False


Record = OrderQuestion | CandidateAnswer | EventChain | MultipleChoice | ShortAnswer | Conversation


_FINGERPRINTED = {
    "OrderQuestion": "id context question answer relation first second category rationale",
    "CandidateAnswer": "id context question candidate plausible category",
    "Event": "description verb",
    "EventChain": "id events shown context",
    "MultipleChoice": "id question options answer context subtask",
    "ShortAnswer": "id question answer context subtask distractor",
    "Conversation": "id messages reply rejected",
}
"""The fields of format version 1. A field added since counts only where it differs from its default."""


def fingerprint(value: object) -> str:
    """Return the text that stored results hash records by. It stays the same when a record gains a field."""
    if isinstance(value, tuple | list):
        items = ", ".join(map(fingerprint, value))
        if isinstance(value, list):
            return f"[{items}]"
        return f"({items},)" if len(value) == 1 else f"({items})"
    if not is_dataclass(value):
        return repr(value)
    kind = type(value).__name__
    always = _FINGERPRINTED.get(kind, "").split()
    shown = [
        f"{part.name}={fingerprint(getattr(value, part.name))}"
        for part in fields(value)
        if part.name in always or getattr(value, part.name) != part.default
    ]
    return f"{kind}({', '.join(shown)})"


@dataclass(frozen=True, slots=True)
class Family:
    id: str
    """Unique across sources, and the same in every build."""
    source: str
    records: tuple[Record, ...]
    passages: tuple[str, ...] = ()
    """The texts that decontamination compares: the article, story or conversation."""
    templated: bool = False
    """Templates share wording by design, so such a family leaks only by repeating a whole item."""
    tags: Mapping[str, str] = field(default_factory=dict)
