"""Plan a story and tell it. Events take their places at random, so world knowledge cannot give the order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations, cycle, islice, pairwise
from random import Random
from string import Template
from typing import Any, Literal, Self, TypeVar

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, field_validator, model_validator

from chronotune.config.section import Section, read_as
from chronotune.data.sources.timelines.wording import Actor, Lexicon, StoryEvent, choose, cue_words, fill
from chronotune.time_elapse.dates import MONTHS

Cue = Literal["connective", "flashback", "relative", "year", "date", "bc"]
Mention = Literal["verbatim", "nominal", "paraphrase"]
Name = TypeVar("Name", bound=str)

_DATED: tuple[Cue, ...] = ("year", "date", "bc")


class TimelineOptions(Section):
    """The shape of the stories and of their questions."""

    min_events: int = Field(2, ge=2, le=30)
    max_events: int = Field(4, ge=2, le=30)
    pairs: PositiveInt = 3
    """The most event pairs asked about in a story. Three or more give transitive triples."""
    cues: dict[Cue, NonNegativeFloat] = Field(
        default={"connective": 7, "flashback": 6, "year": 3, "relative": 2, "date": 1, "bc": 1}
    )
    """What gives the order away: names with weights, or a list of names to weigh equally."""
    out_of_order: float = Field(0.5, ge=0, le=1)
    """The share of stories that tell later events first."""
    mixed_order: bool = False
    """Apply `out_of_order` to each episode of two or three events, so that one story runs both ways."""
    swapped: bool = True
    """Also ask each question with its two events exchanged."""
    mentions: dict[Mention, NonNegativeFloat] = Field(default={"verbatim": 7, "nominal": 2, "paraphrase": 1})
    """How a question names an event, weighted like `cues`."""
    date_questions: float = Field(0.15, ge=0, le=1)
    """The share of dated pairs in which a year takes the place of one event."""
    distractors: NonNegativeInt = 0
    """Sentences in each story that bear on no question."""
    chains: bool = False
    """Also ask for a story's events in time order."""
    rationales: bool = False

    @field_validator("cues", "mentions", mode="before")
    @classmethod
    def _weigh_listed_names_equally(cls, value: Any) -> Any:
        if isinstance(value, str) and not value.startswith("{"):
            value = read_as(value, list)
        return dict.fromkeys(map(str, value), 1) if isinstance(value, list | tuple) else value

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.min_events > self.max_events:
            raise ValueError(f"min_events ({self.min_events}) is above max_events ({self.max_events})")
        for name in ("cues", "mentions"):
            if not any(getattr(self, name).values()):
                raise ValueError(f"{name} needs at least one weight above 0")
        return self


@dataclass(frozen=True)
class Episode:
    """Two or three events, told in time order or in its reverse, with one kind of cue."""

    cue: Cue
    events: range
    """Events are numbered as the story first tells of them."""


@dataclass(frozen=True)
class Pair:
    x: int
    y: int
    cue: Cue
    against_year: bool
    """Ask about x and a year, in place of y."""


@dataclass(frozen=True)
class Plan:
    episodes: tuple[Episode, ...]
    pairs: tuple[Pair, ...]


def draw_plan(options: TimelineOptions, rng: Random) -> Plan:
    """Return a story's episodes, and the pairs of events to ask about."""
    count = rng.randint(options.min_events, options.max_events)
    episodes: list[Episode] = []
    cues = dict(options.cues)
    start = 0
    while left := count - start:
        size = rng.choice([size for size in (2, 3) if left == size or left - size >= 2])
        episodes.append(Episode(weighted(cues, rng), range(start, start + size)))
        start += size
        # A story is ancient or modern throughout.
        cues = {cue: weight for cue, weight in cues.items() if (cue == "bc") == (episodes[0].cue == "bc")}
    return Plan(tuple(episodes), _draw_pairs(episodes, options, rng))


def weighted(weights: Mapping[Name, float], rng: Random) -> Name:
    """Draw one of the names by its weight."""
    names = sorted(weights)
    return rng.choices(names, [weights[name] for name in names])[0]


def _draw_pairs(episodes: list[Episode], options: TimelineOptions, rng: Random) -> tuple[Pair, ...]:
    # An episode's pairs stay together, which makes triples. Across episodes only dates settle the order.
    groups = [[(x, y, episode.cue) for x, y in combinations(episode.events, 2)] for episode in episodes]
    dated = [episode for episode in episodes if episode.cue in _DATED]
    across = list(combinations(dated, 2))
    for one, other in rng.sample(across, min(len(across), len(dated))):
        cue = one.cue if one.cue == other.cue else "year"
        groups.append([(rng.choice(one.events), rng.choice(other.events), cue)])
    rng.shuffle(groups)
    candidates = [pair for group in groups for pair in rng.sample(group, len(group))]
    pairs: list[Pair] = []
    for x, y, cue in candidates[: options.pairs]:
        x, y = rng.sample((x, y), 2)
        asked = any(pair.against_year and pair.x == x for pair in pairs)
        pairs.append(Pair(x, y, cue, cue in _DATED and not asked and rng.random() < options.date_questions))
    return tuple(pairs)


@dataclass(frozen=True, order=True)
class StoryDate:
    year: int
    """Astronomical: 0 is 1 BC."""
    month: int = 0
    day: int = 0


def _draw_moments(cue: Cue, count: int, years: range, rng: Random) -> list[StoryDate]:
    """Return moments in time order, which differ in their year or else in their month."""
    if cue == "date" and rng.random() < 0.6:
        year = rng.choice(years)
        return [
            StoryDate(year, month, rng.randint(1, 28)) for month in sorted(rng.sample(range(1, 13), count))
        ]
    drawn = sorted(rng.sample(years, count))
    if cue == "date":
        return [StoryDate(year, rng.randint(1, 12), rng.randint(1, 28)) for year in drawn]
    return [StoryDate(year) for year in drawn]


def year_text(year: int) -> str:
    """Return an astronomical year as it is written: "212 BC", "AD 79" or "1971"."""
    if year <= 0:
        return f"{1 - year} BC"
    return f"AD {year}" if year < 1000 else str(year)


def spell(moment: StoryDate, spelling: str) -> str:
    """Return a moment in a spelling such as "$mon $day, $year"."""
    month = MONTHS[moment.month - 1]
    suffix = "th" if 4 <= moment.day <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(moment.day % 10, "th")
    parts = {
        "year": year_text(moment.year),
        "month": month,
        "mon": month[:3],
        "day": str(moment.day),
        "nth": f"{moment.day}{suffix}",
        "iso": f"{moment.year}-{moment.month:02}-{moment.day:02}",
    }
    return Template(spelling).substitute(parts)


@dataclass
class Story:
    domain: str
    events: list[StoryEvent]
    text: str = ""
    moments: dict[int, StoryDate] = field(default_factory=dict)
    links: dict[tuple[int, int], str] = field(default_factory=dict)
    """The (earlier, later) events that a sentence orders, and the words that do it."""

    def is_before(self, one: int, other: int) -> bool:
        if one in self.moments:
            return self.moments[one] < self.moments[other]
        step = 1 if one < other else -1
        return (one, one + step) in self.links  # an episode runs one way


def tell(plan: Plan, backwards: list[bool], lexicon: Lexicon, options: TimelineOptions, rng: Random) -> Story:
    """Return the story. `backwards` says of each episode whether it tells later events first."""
    story = _cast(plan, lexicon, rng)
    _set_dates(story, plan, backwards, options, rng)
    blocks: list[str] = []  # a distractor may stand between blocks, but not inside one
    for episode, backward in zip(plan.episodes, backwards, strict=True):
        if episode.cue in _DATED:
            blocks += _dated(story, episode, lexicon, rng)
        elif episode.cue == "connective":
            blocks += _connected(story, episode, backward, lexicon, options, rng)
        else:
            blocks.append(_anaphoric(story, episode, backward, lexicon, rng))
    asides = lexicon.wordings["distractors"]
    for aside in islice(cycle(rng.sample(asides, len(asides))), options.distractors):
        blocks.insert(rng.randint(0, len(blocks)), fill(aside, {"number": str(rng.randint(12, 99))}))
    story.text = " ".join(blocks)
    return story


def _cast(plan: Plan, lexicon: Lexicon, rng: Random) -> Story:
    count = plan.episodes[-1].events.stop
    ancient = plan.episodes[0].cue == "bc"
    shuffled = rng.sample(lexicon.domains, len(lexicon.domains))
    # A long story outgrows its first domain and moves on to others, those of its own era first.
    domains = sorted(shuffled, key=lambda domain: (domain.cast == "ancients") != ancient)
    events: list[StoryEvent] = []
    for domain in domains:
        names = lexicon.names["ancients" if ancient else domain.cast]
        actors = [Actor(rng.choice(choices), pronoun) for pronoun, choices in names.items()]
        for words in rng.sample(domain.events, min(len(domain.events), count - len(events))):
            events.append(StoryEvent(Actor(words.subject) if words.subject else rng.choice(actors), words))
        if len(events) == count:
            break
    return Story(domains[0].name, events)


def _set_dates(
    story: Story, plan: Plan, backwards: list[bool], options: TimelineOptions, rng: Random
) -> None:
    """Each dated episode has a span of years to itself, so that any two dates differ where it shows."""
    dated = [told for told in zip(plan.episodes, backwards, strict=True) if told[0].cue in _DATED]
    if not dated:
        return
    if options.mixed_order:
        rng.shuffle(dated)
    elif backwards[0]:
        dated.reverse()
    start = rng.randint(-480, -20) if plan.episodes[0].cue == "bc" else rng.randint(1940, 1995)
    span = max(3, 30 // len(dated))
    for place, (episode, backward) in enumerate(dated):
        years = range(start + place * span, start + (place + 1) * span)
        moments = _draw_moments(episode.cue, len(episode.events), years, rng)
        story.moments.update(zip(episode.events, moments[::-1] if backward else moments, strict=True))


def _dated(story: Story, episode: Episode, lexicon: Lexicon, rng: Random) -> list[str]:
    sentences = []
    for index in episode.events:
        when = spell(story.moments[index], rng.choice(lexicon.wordings[f"{episode.cue}_spellings"]))
        sentences.append(
            fill(rng.choice(lexicon.wordings["dated"]), {"x": story.events[index], "when": when})
        )
    return sentences


def _connected(
    story: Story, episode: Episode, backward: bool, lexicon: Lexicon, options: TimelineOptions, rng: Random
) -> list[str]:
    sentences = []
    for told, new in pairwise(episode.events):
        retold = told != episode.events[0]
        usable = []
        for template in lexicon.wordings["connective"]:
            # New events appear in the order of their numbers; a retold one is the landmark.
            x, y = (new, told) if retold or template.index("$y") < template.index("$x") else (told, new)
            landmark = story.events[y]
            if "$y_ing" in template and (story.events[x].actor != landmark.actor):
                continue
            # A noun does not say who acted, so it cannot introduce a character's action.
            allows_noun = options.mentions.get("nominal") and (retold or landmark.words.subject)
            if "$y_noun" in template and not allows_noun:
                continue
            usable.append((template, x, y))
        template, x, y = rng.choice(usable)
        x_is_earlier = (x == told) != backward
        story.links[(x, y) if x_is_earlier else (y, x)] = cue_words(template, x_is_earlier)
        sentences.append(fill(choose(template, x_is_earlier), {"x": story.events[x], "y": story.events[y]}))
    return sentences


def _anaphoric(story: Story, episode: Episode, backward: bool, lexicon: Lexicon, rng: Random) -> str:
    """Each sentence places its event against that of the sentence before."""
    sentences = [fill("$x.", {"x": story.events[episode.events[0]]})]
    # "Earlier" twice over could look back from either event, so a third one says which.
    kinds = (episode.cue, f"{episode.cue}_again")
    for (told, new), kind in zip(pairwise(episode.events), kinds, strict=False):
        template = rng.choice(lexicon.wordings[kind])
        story.links[(new, told) if backward else (told, new)] = cue_words(template, backward)
        gap = rng.choice(lexicon.wordings["gaps"])
        slots: dict[str, StoryEvent | str] = {"x": story.events[new], "gap": gap}
        sentences.append(fill(choose(template, backward), slots, topic=story.events[told].actor))
    return " ".join(sentences)
