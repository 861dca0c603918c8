"""Questions and event chains from TRACIE, and chains from the CaTeRS stories that are in no test set."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from chronotune.config.annotated import StoryOptions
from chronotune.data_builders.annotated.clauses import TOKEN, joined, lemmas
from chronotune.data_builders.annotated.story_events import event_at, narrated_events
from chronotune.data_builders.annotated.twins import four_questions
from chronotune.data_builders.downloads import fetch
from chronotune.data_builders.readers.brat import BratStory, read_brat
from chronotune.data_builders.readers.caters import caters_test_stories
from chronotune.data_builders.readers.tracie import Comparison, tracie_stories
from chronotune.data_builders.splits import family_id, seeded, split_by_share
from chronotune.data_builders.words import normalised, sentences, words
from chronotune.records import Event, EventChain, Family, OrderQuestion, Relation, Split

_DEFAULTS = StoryOptions()
_BRAT_FILE = "phosseini/CREST/data/caters/caters_test/test/test_15Oct"
_LONGEST_CHAIN = 5


def tracie_families(split: Split, seed: int = 0, options: StoryOptions = _DEFAULTS) -> list[Family]:
    stories = {family_id("tracie", story): (story, rows) for story, rows in tracie_stories().items()}
    chosen = split_by_share([Family(name, "tracie", ()) for name in stories], split, 0.15)
    kept = [stories[family.id] for family in chosen]
    if split == "validation":
        # The leak check guards only training rows, and choices must not be made on test stories either.
        held_out = {normalised(text) for story in caters_test_stories() for text in story.splitlines()}
        kept = [row for row in kept if sum(normalised(text) in held_out for text in sentences(row[0])) < 2]
    return [tracie_family(story, comparisons, seed, options) for story, comparisons in kept]


def caters_brat_families(split: Split, seed: int = 0, options: StoryOptions = _DEFAULTS) -> list[Family]:
    stories = read_brat(fetch(f"{_BRAT_FILE}.txt"), fetch(f"{_BRAT_FILE}.ann"))
    families = split_by_share([brat_family(story, seed, options) for story in stories], split, 0.5)
    return [family for family in families if family.records]


def tracie_family(story: str, comparisons: Sequence[Comparison], seed: int, options: StoryOptions) -> Family:
    """Its chains take the order of telling for the order in time: TRACIE does not annotate that."""
    family = family_id("tracie", story)
    chains = sub_chains(family, [narrated_events(story)], options.chains, seeded(family, seed))
    return Family(family, "tracie", (*_tracie_questions(family, story, comparisons), *chains), (story,))


def brat_family(story: BratStory, seed: int, options: StoryOptions) -> Family:
    family = family_id("caters_brat", story.text)
    events = {name: event_at(*place) for name, place in story.events.items()}
    paths = [[event for name in path if (event := events[name])] for path in story.paths()]
    chains = sub_chains(family, paths, options.chains, seeded(family, seed))
    return Family(family, "caters_brat", tuple(chains), (story.text,))


def sub_chains(family: str, paths: list[list[Event]], count: int, rng: Random) -> list[EventChain]:
    """Distinct sub-chains of the paths, taken in turns from each length so that none dominates."""
    by_length = []
    for length in rng.sample(range(2, _LONGEST_CHAIN + 1), _LONGEST_CHAIN - 1):
        found = dict.fromkeys(events for path in paths for events in combinations(path, length))
        distinct = [events for events in found if len({event.description for event in events}) == length]
        by_length.append(rng.sample(distinct, min(count, len(distinct))))
    chosen = [group[turn] for turn in range(count) for group in by_length if turn < len(group)][:count]
    return [
        EventChain(f"{family}/chain{number}", events, tuple(rng.sample(range(len(events)), len(events))))
        for number, events in enumerate(chosen)
    ]


def _tracie_questions(family: str, story: str, comparisons: Sequence[Comparison]) -> Iterator[OrderQuestion]:
    told = {row.told: _as_in_story(row.told, story) for row in comparisons}
    rows = list(dict.fromkeys(row._replace(told=told[row.told]) for row in comparisons))
    texts = list(dict.fromkeys(text for row in rows for text in (row.implied, row.told)))
    ids = {text: f"e{number}" for number, text in enumerate(texts)}

    def ask(first: str, relation: Relation, second: str) -> str:
        return f'Did "{texts[int(first[1:])]}" start {relation} "{texts[int(second[1:])]}"?'

    # What each row implies: the (earlier, later) points in time.
    points = [(ids[row.implied] + ("" if row.point == "starts" else "end"), ids[row.told]) for row in rows]
    orders = [
        pair if row.holds == (row.relation == "before") else pair[::-1]
        for row, pair in zip(rows, points, strict=True)
    ]
    asked = set()
    for row, (first, second), order in zip(rows, points, orders, strict=True):
        if order[::-1] in orders or order in asked:
            continue  # contradicted by another row, or already asked as that row's twin
        if row.point == "starts":
            asked.add(order)
            yield from four_questions(family, story, *order, ask, "starts")
        else:  # "A ends after B starts" does not say that B ends before A starts, so nothing is derived
            question = f'Did "{row.implied}" end {row.relation} "{row.told}" started?'
            name = f"{family}/{first}-{row.relation}-{second}"
            yield OrderQuestion(name, story, question, row.holds, row.relation, first, second, "ends")


def _as_in_story(event: str, story: str) -> str:
    """TRACIE gives many events with the verb in its base form: "Tom go home". Put the story's form back."""
    sentence = max(sentences(story), key=lambda text: len(set(words(text)) & set(words(event))))
    told = TOKEN.findall(sentence)
    forms = {base: word for word in reversed(told) for base in lemmas(word).get("VERB", ())}
    restored = [word if word in told else forms.get(word, word) for word in event.split()]
    return joined(restored).replace(" n't", "n't").replace(" 's", "'s")
