"""The model-written material that chats are assembled from."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from chronotune.config.section import parse_yaml
from chronotune.records import Split

_Entry = TypeVar("_Entry")
_KINDS = ("event", "deadline", "validity", "wait")
_VALIDATION_EVERY = 8


class Ask(NamedTuple):
    question: str
    too_late: str
    """The help to give once the topic's time is over."""


@dataclass(frozen=True)
class Topic:
    kind: str
    thing: str
    days: tuple[float, float]
    """The shortest and longest window that make sense."""
    says: str
    """The user's first message."""
    tip: str
    """The assistant's answer to it."""
    asks: tuple[Ask, ...]


@cache
def topics(split: Split) -> list[Topic]:
    """Return a split's topics. Any split but `train` has those that are never trained on."""
    everything = []
    for kind in _KINDS:
        for entry in material(kind):
            shortest, longest = map(float, entry["days"])
            asks = tuple(Ask(*ask.split(" | ")) for ask in entry["asks"])
            everything.append(
                Topic(kind, entry["thing"], (shortest, longest), entry["says"], entry["tip"], asks)
            )
    return _share_of(everything, split)


@cache
def requests(split: Split) -> list[Topic]:
    """Return a split's further topics, which have one question each, and longer help."""
    everything = []
    for kind, lines in material("requests").items():
        for line in lines:
            thing, days, says, tip, question, too_late = line.split(" | ")
            shortest, longest = map(float, days.split())
            everything.append(Topic(kind, thing, (shortest, longest), says, tip, (Ask(question, too_late),)))
    return _share_of(everything, split)


@cache
def corrections(split: Split) -> list[list[str]]:
    """Return a split's corrections. Each is a question, its answer, and what the user had meant to ask."""
    return [line.split(" | ") for line in _share_of(material("wordings")["corrections"], split)]


@cache
def material(name: str) -> Any:
    """Return the contents of a file in `material/`."""
    path = Path(__file__).parent / "material" / f"{name}.yaml"
    return parse_yaml(path.read_bytes(), origin=str(path))


def _share_of(entries: list[_Entry], split: Split) -> list[_Entry]:
    if split == "train":
        return [entry for number, entry in enumerate(entries, 1) if number % _VALIDATION_EVERY]
    return entries[_VALIDATION_EVERY - 1 :: _VALIDATION_EVERY]
