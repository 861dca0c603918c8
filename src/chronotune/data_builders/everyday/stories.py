"""Event chains from short stories whose order follows from common sense."""

import re

from chronotune.config.annotated import StoryOptions
from chronotune.data_builders.annotated.stories import sub_chains
from chronotune.data_builders.everyday.material import rows_of
from chronotune.data_builders.splits import family_id, seeded, split_by_share
from chronotune.records import Event, Family, Split

SOURCE = "everyday_stories"


def story_families(split: Split, seed: int, options: StoryOptions) -> list[Family]:
    families = []
    for clauses in rows_of("stories-*.txt"):
        events = [Event(clause.replace("*", ""), re.findall(r"\*(\w+)", clause)[0]) for clause in clauses]
        story = ". ".join(event.description for event in events)
        family = family_id(SOURCE, story)
        chains = sub_chains(family, [events], options.chains, seeded(family, seed))
        families.append(Family(family, SOURCE, tuple(chains), (story,)))
    return split_by_share(families, split, 0.05)
