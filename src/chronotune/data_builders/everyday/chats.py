"""Requests that have nothing to do with time, so that a tuned model still just answers them."""

from datetime import datetime
from random import Random

from chronotune.data_builders.everyday.material import rows_of
from chronotune.data_builders.splits import family_id, seeded, split_by_share
from chronotune.records import Conversation, Family, Message, Split
from chronotune.time_elapse.dates import DAY
from chronotune.time_elapse.generator.windows import any_moment
from chronotune.time_elapse.prompt import TimedMessage, timed_prompt

SOURCE = "everyday_chats"


def chat_families(split: Split, seed: int) -> list[Family]:
    exchanges = {family_id(SOURCE, request): (request, reply) for request, reply in rows_of("chats.txt")}
    names = [
        family.id for family in split_by_share([Family(name, SOURCE, ()) for name in exchanges], split, 0.05)
    ]
    families = []
    for name in names:
        random, (request, reply) = seeded(name, seed), exchanges[name]
        prompt = _prompt(random, request, earlier=exchanges[random.choice(names)])
        families.append(
            Family(name, SOURCE, (Conversation(f"{name}/reply", tuple(prompt), reply),), (request,))
        )
    return families


def _prompt(random: Random, request: str, earlier: tuple[str, str]) -> list[Message]:
    """A third carry a note of the time, which alone is no reason to talk about it."""
    kind = random.choices(["plain", "dated", "after a pause"], [4, 1, 1])[0]
    if kind == "plain":
        return [Message(role="user", content=request)]
    start = datetime(2024, 1, 1, 9) + random.randrange(6 * 365) * DAY
    history = [
        TimedMessage(role=role, content=content, time=start)
        for role, content in zip(("user", "assistant"), earlier, strict=True)
        if kind == "after a pause"
    ]
    return timed_prompt(
        [*history, TimedMessage(role="user", content=request, time=any_moment(random, start))]
    )
