"""CaTeRS (Mostafazadeh et al. 2016), as brat annotations and as the event chains of Lin et al. 2021."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from chronotune.data.downloads import fetch, fetch_all
from chronotune.data.events.stories import StoryOptions, event_at, maximal_paths, sub_chains
from chronotune.data.source import UNSTATED, source
from chronotune.data.sources.published_csv import read_csv
from chronotune.data.splits import family_id, seeded, split_by_share
from chronotune.errors import ChronotuneError
from chronotune.records import Event, EventChain, Family, Split

_FOLDER = "yfqiu-nlp/temporal-llms/dataset/caters"


def caters_test_families() -> list[Family]:
    return read_chains(fetch(f"{_FOLDER}/caters.csv"), "caters")


def caters_test_stories() -> list[str]:
    """Return the full text of the stories that the test chains were cut from."""
    stories = []
    for file in fetch_all("phosseini/CREST/data/caters/caters_evaluation/*.txt"):
        stories += file.read_text(encoding="utf-8").split("***")
    return [story.strip() for story in stories if story.strip()]


@source("narrative_chains", credit="Lin et al. 2021", licence="MIT for the repository that copies it")
def narrative_chain_families(split: Split) -> list[Family]:
    """Noisy event chains from narrative text.

    `caters_train.csv`, which despite its name holds automatically extracted chains, not CaTeRS.
    """
    return split_by_share(read_chains(fetch(f"{_FOLDER}/caters_train.csv"), "narrative_chains"), split, 0.05)


def read_chains(path: Path, source: str) -> list[Family]:
    """Return a family for each chain, with a record for each of its shuffles.

    Where a row withholds events from its input, the chain is cut down to the events shown: the
    task is to order events, not to invent them.
    """
    by_target = defaultdict(list)
    for index, row in enumerate(read_csv(path.read_bytes(), str(path), ("source", "target"), "\t")):
        events = [_event(text) for text in row["target"].split("<EVENT>")[1:]]
        descriptions = [event.description for event in events]
        shown = [text.strip() for text in row["source"].split("<EVENT>")[1:]]
        if unknown := [text for text in shown if text not in descriptions]:
            raise ChronotuneError(f"{path}, line {index + 2}: the target lacks the event '{unknown[0]}'")
        if len(shown) < 2 or any(descriptions.count(text) > 1 for text in shown):
            continue  # nothing to order, or no one right order
        kept = sorted(shown, key=descriptions.index)
        chain = tuple(events[descriptions.index(text)] for text in kept)
        by_target[row["target"]].append(
            EventChain(f"{source}/{index:05d}", chain, tuple(map(kept.index, shown)))
        )
    return [
        Family(family_id(source, target), source, tuple(chains), _passages(chains))
        for target, chains in by_target.items()
    ]


def _event(text: str) -> Event:
    verb, _, description = text.partition("<ARGS>")
    return Event(description.strip(), verb.strip())


def _passages(chains: list[EventChain]) -> tuple[str, ...]:
    passages = []
    for chain in chains:
        for order in (sorted(chain.shown), chain.shown):
            passages.append(" ".join(chain.events[index].description for index in order))
    return tuple(dict.fromkeys(passages))


_STORY = re.compile(r"(?:^(?!\*\*\*).*\S.*\n?)+", re.MULTILINE)
_EVENT = re.compile(r"(T\d+)\t\w+ (\d+) (?:\d+;\d+ )*(\d+)\t(.*)")
_LINK = re.compile(r"R\d+\t(\w+) Arg1:(T\d+) Arg2:(T\d+)\s*")
# In each of these the first event starts first. A prevented event never starts.
_STARTS_FIRST = re.compile(r"(CAUSE_|ENABLE_)?(BEFORE|OVERLAPS)")


@dataclass(frozen=True)
class BratStory:
    text: str
    events: dict[str, tuple[str, int]]
    """Each event's sentence, and where in it the event's word starts."""
    links: tuple[tuple[str, str], ...]
    """The (earlier, later) events, by their starts."""


def read_brat(text_path: Path, annotation_path: Path) -> list[BratStory]:
    text = text_path.read_text(encoding="utf-8")
    starts, links = {}, []
    for number, line in enumerate(annotation_path.read_text(encoding="utf-8").splitlines(), 1):
        where = f"{annotation_path}, line {number}"
        if event := _EVENT.fullmatch(line):
            if not text.startswith(event[4].partition(" ")[0], int(event[2])):
                raise ChronotuneError(f"{where}: {text_path.name} does not have '{event[4]}' at {event[2]}")
            starts[event[1]] = int(event[2])
        elif link := _LINK.fullmatch(line):
            if _STARTS_FIRST.fullmatch(link[1]):
                links.append((link[2], link[3]))
        elif line.startswith(("T", "R")):
            raise ChronotuneError(f"{where}: neither an event nor a link in brat's format")

    stories = []
    for story in _STORY.finditer(text):
        events = {}
        for name, start in starts.items():
            if story.start() <= start < story.end():
                line_start = text.rfind("\n", 0, start) + 1
                events[name] = text[line_start:].partition("\n")[0], start - line_start
        inside = tuple(link for link in links if set(link) <= events.keys())
        stories.append(BratStory(" ".join(story[0].split()), events, inside))
    return stories


_BRAT_FILE = "phosseini/CREST/data/caters/caters_test/test/test_15Oct"


@source("caters_brat", options=StoryOptions, credit="Mostafazadeh et al. 2016", licence=UNSTATED)
def caters_brat_families(split: Split, seed: int, options: StoryOptions) -> list[Family]:
    """Event chains from the 20 CaTeRS stories that are in no test set."""
    families = [brat_family(story, seed, options) for story in caters_brat_stories()]
    return [family for family in split_by_share(families, split, 0.5) if family.records]


def caters_brat_stories() -> list[BratStory]:
    """Return the 20 annotated stories that are in no test set."""
    return read_brat(fetch(f"{_BRAT_FILE}.txt"), fetch(f"{_BRAT_FILE}.ann"))


def brat_family(story: BratStory, seed: int, options: StoryOptions) -> Family:
    family = family_id("caters_brat", story.text)
    events = {name: event_at(*place) for name, place in story.events.items()}
    paths = []
    for path in maximal_paths(story.events, story.links):
        paths.append([event for event in map(events.get, path) if event])
    chains = sub_chains(family, paths, options.chains, seeded(family, seed))
    return Family(family, "caters_brat", tuple(chains), (story.text,))
