"""Model-written everyday text: short stories to put in order, and chats that have nothing to do with time."""

import re
from datetime import datetime
from pathlib import Path
from random import Random

from chronotune.data.events.stories import StoryOptions, sub_chains
from chronotune.data.source import source
from chronotune.data.splits import family_id, seeded, split_by_share
from chronotune.records import Conversation, Event, Family, Message, Split
from chronotune.time_elapse.dates import DAY
from chronotune.time_elapse.generator.windows import any_moment
from chronotune.time_elapse.prompt import TimedMessage, timed_prompt

_STORIES, _CHATS = "everyday_stories", "everyday_chats"
_CREDIT = "chronotune, model-written"


@source(_STORIES, options=StoryOptions, credit=_CREDIT, licence="Apache-2.0", commercial_use=True)
def story_families(split: Split, seed: int, options: StoryOptions) -> list[Family]:
    """Event chains from short stories whose order follows from common sense."""
    families = []
    for clauses in rows_of("stories-*.txt"):
        events = [Event(clause.replace("*", ""), re.findall(r"\*(\w+)", clause)[0]) for clause in clauses]
        story = ". ".join(event.description for event in events)
        family = family_id(_STORIES, story)
        chains = sub_chains(family, [events], options.chains, seeded(family, seed))
        families.append(Family(family, _STORIES, tuple(chains), (story,)))
    return split_by_share(families, split, 0.05)


@source(_CHATS, credit=_CREDIT, licence="Apache-2.0", commercial_use=True)
def chat_families(split: Split, seed: int) -> list[Family]:
    """Requests that have nothing to do with time, as replay against forgetting."""
    exchanges = {family_id(_CHATS, request): (request, reply) for request, reply in rows_of("chats.txt")}
    names = [
        family.id for family in split_by_share([Family(name, _CHATS, ()) for name in exchanges], split, 0.05)
    ]
    families = []
    for name in names:
        random, (request, reply) = seeded(name, seed), exchanges[name]
        prompt = _prompt(random, request, earlier=exchanges[random.choice(names)])
        families.append(
            Family(name, _CHATS, (Conversation(f"{name}/reply", tuple(prompt), reply),), (request,))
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


def rows_of(pattern: str) -> list[list[str]]:
    """Each line's parts, from all the files that match."""
    return [
        line.split(" | ")
        for path in sorted(Path(__file__).parent.glob(pattern))
        for line in path.read_text(encoding="utf-8").splitlines()
        if line and not line.startswith("#")
    ]
