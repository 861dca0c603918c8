"""Rows that teach only the decision: whether a reply opens with news of a past date.

The two chats of a pair differ in a few words, which bear on one token of a reply's fifty or so.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from random import Random

from chronotune.data.sources.deadline_chats.chats import ChatPair, WrittenChat
from chronotune.data.splits import seeded
from chronotune.records import Family, Opening
from chronotune.runtime.logs import progress
from chronotune.time_elapse.messages import TimedMessage

NEWS_WORDS = ("By", "Good", "Heads", "Just", "Note", "One", "Please")
"""Every written reply that gives news begins with one of these."""


def with_lead_in(reply: str) -> str:
    """Return a teacher's reply that gives news so that it begins as the written ones do."""
    return reply if reply.split()[0] in NEWS_WORDS else f"Heads up: {reply}"


def with_openings(families: Sequence[Family], pairs: Sequence[ChatPair], seed: int) -> list[Family]:
    """Add the openings of its pair to each family. Unrelated messages are borrowed from among `pairs`."""
    by_id = {pair.id: pair for pair in pairs}
    extended = []
    for family in progress(families, "Openings"):
        openings = []
        for name, chat in _chats(by_id[family.id], pairs, seeded(seed, family.id)):
            prompt = tuple(chat.prompt())
            wanted = name == "matters"
            openings.append(
                Opening(f"{family.id}/{name}/opening", prompt, "", words=NEWS_WORDS, wanted=wanted)
            )
        extended.append(replace(family, records=(*family.records, *openings)))
    return extended


def _chats(pair: ChatPair, pairs: Sequence[ChatPair], random: Random) -> Iterator[tuple[str, WrittenChat]]:
    """Yield the written chats, and two easier ones with no news. Those share their start with `matters`."""
    yield "matters", pair.matters
    yield "plain", pair.plain
    if early := _moment_in_time(pair, random):
        yield "early", _ending_with(pair.matters, pair.matters.turns[-1] | {"time": early})
    if others := [other for other in pairs if other is not pair]:
        message = random.choice(others).plain.turns[-1]["content"]
        yield "unrelated", _ending_with(pair.matters, pair.matters.turns[-1] | {"content": message})


def _moment_in_time(pair: ChatPair, random: Random) -> datetime | None:
    """Return a time for the last message that is a day or more before the date, if there is one."""
    earlier = [*pair.matters.memories, *pair.matters.turns[:-1]]
    first = max(datetime.fromisoformat(str(turn["time"])) for turn in earlier if "time" in turn)
    last = datetime.combine(pair.passed, time(), first.tzinfo) - timedelta(days=1)
    minutes = (last - first) // timedelta(minutes=1)
    return first + timedelta(minutes=random.randint(1, minutes)) if minutes > 0 else None


def _ending_with(chat: WrittenChat, turn: TimedMessage) -> WrittenChat:
    return replace(chat, turns=(*chat.turns[:-1], turn))
