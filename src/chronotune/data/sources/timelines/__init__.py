"""Synthetic stories whose event order is true by construction and follows from the text alone."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from math import floor
from random import Random

from chronotune.config.sources import OrderOptions
from chronotune.data.events.stories import shuffled_chain
from chronotune.data.flipped_pairs import flipped_pair
from chronotune.data.source import source
from chronotune.data.sources.timelines.story import (
    Mention,
    Pair,
    Plan,
    Story,
    TimelineOptions,
    draw_plan,
    spell,
    tell,
    weighted,
    year_text,
)
from chronotune.data.sources.timelines.wording import (
    Lexicon,
    StoryEvent,
    choose,
    conjugate,
    fill,
    lexicon_for,
)
from chronotune.records import Event, EventChain, Family, OrderQuestion, Record, Relation, Split

# How a question names something: an event that needs a clause, or a ready noun phrase.
Named = StoryEvent | str


class TimelineSourceOptions(OrderOptions, TimelineOptions):
    balanced: bool = False


@source(
    "timelines",
    options=TimelineSourceOptions,
    credit="chronotune, from model-written templates",
    licence="Apache-2.0",
    commercial_use=True,
    bundled=True,
)
def timeline_families(split: Split, count: int, seed: int, options: TimelineOptions) -> list[Family]:
    """Synthetic stories with before/after questions, told in order or with flashbacks.

    A larger `count` adds stories and leaves the first ones as they were.
    """
    # The option names are part of each family's id, and so of its seed: renaming one changes the stories.
    changed = options.model_dump(include=set(TimelineOptions.model_fields), exclude_defaults=True)
    digest = hashlib.sha256(json.dumps([seed, changed], sort_keys=True).encode()).hexdigest()[:8]
    return [_family(f"timelines/{split}/{digest}", index, split, options) for index in range(count)]


def _family(series: str, index: int, split: Split, options: TimelineOptions) -> Family:
    family = f"{series}/{index}"
    rng = Random(family)
    lexicon = lexicon_for(split)
    # Stories come in twos that share a plan and run opposite ways, which balances each cue exactly.
    plan = draw_plan(options, Random(f"{series}/plan/{index // 2}"))
    if options.mixed_order:
        backwards = [rng.random() < options.out_of_order for _ in plan.episodes]
    else:
        backward = floor((index + 1) * options.out_of_order) > floor(index * options.out_of_order)
        backwards = [backward] * len(plan.episodes)
    story = tell(plan, backwards, lexicon, options, rng)

    records: list[Record] = []
    for pair in plan.pairs:
        records += _questions_on(pair, story, family, lexicon, options, rng)
    if options.chains:
        records.append(_chain(f"{family}/chain", story, plan, rng))
    order = "mixed" if options.mixed_order else "out_of_order" if backwards[0] else "in_order"
    cues = "+".join(sorted({pair.cue for pair in plan.pairs}))
    tags = {"order": order, "cue": cues, "domain": story.domain}
    return Family(family, "timelines", tuple(records), (story.text,), templated=True, tags=tags)


def _chain(chain_id: str, story: Story, plan: Plan, rng: Random) -> EventChain:
    """Return the most events, up to five, whose whole order the story settles."""
    indices = max([list(story.moments)[:5], *(list(episode.events) for episode in plan.episodes)], key=len)
    ranked = sorted(indices, key=lambda one: sum(story.is_before(x, one) for x in indices if x != one))
    events = tuple(
        Event(event.text(), conjugate(event.words.phrase, "past").split()[0])
        for event in (story.events[index] for index in ranked)
    )
    return shuffled_chain(chain_id, events, rng, story.text)


def _questions_on(
    pair: Pair, story: Story, family: str, lexicon: Lexicon, options: TimelineOptions, rng: Random
) -> Iterator[OrderQuestion]:
    """Yield the flipped pair on two events and, with `swapped`, the one with the events exchanged."""
    x_is_earlier = story.is_before(pair.x, pair.y)
    x = (f"e{pair.x}", _name(story.events[pair.x], weighted(options.mentions, rng)))
    y = (f"e{pair.y}", _name(story.events[pair.y], weighted(options.mentions, rng)))
    if pair.against_year:
        year = story.moments[pair.x].year + rng.randint(1, 9) * (1 if x_is_earlier else -1)
        y = (f"t{year}", year_text(year))
        rationale = f"{fill('$x', {'x': story.events[pair.x]})} in {year_text(story.moments[pair.x].year)}."
    else:
        rationale = _rationale(story, *((pair.x, pair.y) if x_is_earlier else (pair.y, pair.x)))

    category = "event_date" if pair.against_year else pair.cue
    orders = [(x, y, x_is_earlier)]
    if options.swapped:
        orders.append((y, x, not x_is_earlier))
    for (first, subject), (second, landmark), is_earlier in orders:
        template = _template(subject, landmark, first.startswith("t"), lexicon, rng)
        ask = partial(_worded, template, {"x": subject, "y": landmark})
        flipped = flipped_pair(family, story.text, first, second, ask, category, first_is_earlier=is_earlier)
        for question in flipped:
            yield replace(question, rationale=rationale) if options.rationales else question


def _worded(template: str, slots: Mapping[str, Named], first: str, relation: Relation, second: str) -> str:
    return fill(choose(template, relation == "before"), slots)


def _name(event: StoryEvent, mention: Mention) -> Named:
    if mention == "nominal":
        return event.words.noun
    return event.paraphrased() if mention == "paraphrase" else event


def _template(subject: Named, landmark: Named, about_year: bool, lexicon: Lexicon, rng: Random) -> str:
    if isinstance(subject, str):
        return rng.choice(lexicon.wordings["year_questions" if about_year else "noun_questions"])
    template = rng.choice(lexicon.wordings["clause_questions"])
    same_actor = isinstance(landmark, StoryEvent) and landmark.actor == subject.actor
    return template.replace("$y", "$y_ing") if same_actor and rng.random() < 0.4 else template


def _rationale(story: Story, earlier: int, later: int) -> str:
    slots = {"x": story.events[earlier], "y": story.events[later]}
    if earlier in story.moments:
        one, other = story.moments[earlier], story.moments[later]
        unit = "$month" if one.year == other.year else "$year"
        return fill(f"{spell(one, unit)} is earlier than {spell(other, unit)}, so $x first.", slots)
    if (earlier, later) in story.links:
        return fill(f'Going by "{story.links[earlier, later]}", $x first.', slots)
    return fill("First $x, then $middle, then $y.", {**slots, "middle": story.events[(earlier + later) // 2]})
