"""Model-written everyday text: short stories to put in order, and ordinary requests."""

import re
from pathlib import Path

from chronotune.data.events.stories import StoryOptions, sub_chains
from chronotune.data.source import source
from chronotune.data.splits import family_id, seeded, split_by_share
from chronotune.records import Event, Family, Split

_STORIES = "everyday_stories"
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


def rows_of(pattern: str) -> list[list[str]]:
    """Return the parts of each line of the files in this folder that match a pattern."""
    rows = []
    for path in sorted(Path(__file__).parent.glob(pattern)):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line and not line.startswith("#"):
                rows.append(line.split(" | "))
    return rows
