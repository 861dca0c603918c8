"""The model-written material that conversations are assembled from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar

from chronotune.config.section import parse_yaml
from chronotune.data.sources.deadline_chats.windows import Window, draw_window
from chronotune.records import Split

Item = TypeVar("Item")
KINDS = ("event", "deadline", "validity", "wait")
_VALIDATION_EVERY = 8


class Ask(NamedTuple):
    question: str
    in_time: str
    too_late: str
    adjusted: str
    """A whole reply once it is over, which says so in words of its own."""


@dataclass(frozen=True)
class Topic:
    kind: str
    thing: str
    days: tuple[float, float]
    """The shortest and longest window that make sense."""
    says: str
    tip: str
    asks: tuple[Ask, ...]


class Fix(NamedTuple):
    question: str
    answer: str
    correction: str
    reply: str


@cache
def topics(split: Split) -> list[Topic]:
    """Return a split's topics. Any split but `train` has those that are never trained on."""
    everything = [
        Topic(
            kind,
            row["thing"],
            (float(row["days"][0]), float(row["days"][1])),
            row["says"],
            row["tip"],
            tuple(Ask(*ask.split(" | ")) for ask in row["asks"]),
        )
        for kind in KINDS
        for row in material(kind)
    ]
    return _share_of(everything, split)


@cache
def requests(split: Split) -> list[Topic]:
    """Return a split's further topics, which have only the reply for when it is over, and a longer one."""
    everything = []
    for kind, rows in material("requests").items():
        for thing, days, says, tip, question, too_late in (row.split(" | ") for row in rows):
            shortest, longest = map(float, days.split())
            everything.append(
                Topic(kind, thing, (shortest, longest), says, tip, (Ask(question, "", too_late, ""),))
            )
    return _share_of(everything, split)


@cache
def fixes(split: Split) -> list[Fix]:
    """Return a split's corrections."""
    return [Fix(*row.split(" | ")) for row in _share_of(wordings()["corrections"], split)]


def wordings() -> Any:
    """Return the sentence frames that all topics share."""
    return material("wordings")


def telling(random: Random, topic: Topic, window: Window) -> tuple[list[str], str]:
    """Return the user's opening and the answer to it, and as much of the two as gives the window."""
    frames = wordings()[topic.kind]
    others = frames["says"] + (frames["says_length"] if window.form == "duration" else [])
    opening = random.choice(others) if others and random.random() < 0.3 else topic.says
    phrases = window.phrases(random)
    turns = [turn.format(thing=topic.thing, **phrases) for turn in (opening, topic.tip)]
    return turns, " ".join(turns) if turns[0] == opening else turns[0]


def correcting(random: Random, fix: Fix) -> tuple[datetime, list[str]]:
    """Return when a correction's chat began, and its three turns."""
    start = draw_window(random, (1, 1)).start
    return start, [fix.question, fix.answer, random.choice(wordings()["correcting"]).format(fix.correction)]


def with_small_talk(random: Random, exchange: list[str], share: float, max_turns: int) -> list[str]:
    """Return an exchange that, in this share of the calls, is buried among others."""
    if random.random() >= share:
        return exchange
    asides = random.sample(wordings()["small_talk"], random.randint(1, (max_turns - 3) // 2))
    exchanges = [aside.split(" | ") for aside in asides]
    exchanges.insert(random.choice([0, 0, 1]), exchange)
    return [turn for pair in exchanges for turn in pair]


def in_rounds(random: Random, items: Sequence[Item]) -> Iterator[Item]:
    """Yield every item once before any comes again, so that even a small set has all the topics."""
    while True:
        yield from random.sample(items, len(items))


@cache
def material(name: str) -> Any:
    """Return the contents of a file in `material/`."""
    path = Path(__file__).parent / "material" / f"{name}.yaml"
    return parse_yaml(path.read_bytes(), origin=str(path))


def _share_of(items: list[Any], split: Split) -> list[Any]:
    held_out = split != "train"
    return [item for index, item in enumerate(items, 1) if (index % _VALIDATION_EVERY == 0) == held_out]
