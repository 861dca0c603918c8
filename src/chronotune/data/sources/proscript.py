"""proScript (Sakaguchi et al. 2021): the steps of everyday activities, in a partial order."""

import json
import re
from collections.abc import Mapping
from typing import Any

from pydantic import PositiveInt

from chronotune.config.sources import OrderOptions
from chronotune.data.downloads import fetch
from chronotune.data.events.clauses import verb_base
from chronotune.data.events.stories import StoryOptions, maximal_paths, sub_chains
from chronotune.data.flipped_pairs import four_questions, transitive_closure
from chronotune.data.source import UNSTATED, source
from chronotune.data.splits import family_id, seeded, split_by_share
from chronotune.records import Event, Family, Record, Relation, Split

_TIME_WORD = re.compile(r"\b(?:before|after|again|then|first|next|finally)\b")


class ScriptOptions(OrderOptions, StoryOptions):
    pairs: PositiveInt = 3
    """The most pairs of steps asked about in a script. Each gives four questions."""


@source(
    "proscript",
    options=ScriptOptions,
    credit="Sakaguchi et al. 2021, as copied by Madaan et al. 2022",
    licence=UNSTATED,
)
def proscript_families(split: Split, seed: int, options: ScriptOptions) -> list[Family]:
    """Before/after questions and event chains on the steps of 1,085 everyday activities."""
    lines = fetch("madaan/CoCoGen/data/proscript_script_generation/dev.jsonl").read_bytes().splitlines()
    # Some activities have several scripts. The first stands for them, so that none is in both splits.
    scripts = {_plain(script["scenario"]): script for script in map(json.loads, reversed(lines))}
    families = [script_family(script, seed, options) for script in scripts.values()]
    return split_by_share([family for family in families if family.records], split, 0.05)


def script_family(script: Mapping[str, Any], seed: int, options: ScriptOptions) -> Family:
    """Return a script's questions and chains. Steps that it leaves unordered are never compared."""
    goal = _plain(script["scenario"])
    family = family_id("proscript", goal)
    random = seeded(family, seed)
    # The last two are no steps: they are what led to the activity, and the activity itself.
    steps = _distinct_commands({name: _plain(text) for name, text in list(script["events"].items())[:-2]})
    edges = []
    for edge in script["gold_edges_for_prediction"]:
        earlier, _, later = edge.partition("->")
        edges.append((earlier, later))
    context = f"The goal is to {goal}."

    def ask(first: str, relation: Relation, second: str) -> str:
        return f"Do you {steps[first]} {relation} you {steps[second]}?"

    pairs = [pair for pair in transitive_closure(edges) if set(pair) <= steps.keys()]
    questions: list[Record] = []
    for pair in random.sample(pairs, min(options.pairs, len(pairs))):
        questions += four_questions(family, context, *pair, ask, "steps")
    events = {name: Event(text, text.partition(" ")[0]) for name, text in steps.items()}
    paths = []
    for path in maximal_paths(script["events"], edges):
        paths.append([events[name] for name in path if name in events])
    chains = sub_chains(family, paths, options.chains, random, context)
    records = (*questions, *chains) if _is_command(goal) else ()
    return Family(family, "proscript", records, (". ".join([goal, *steps.values()]),))


def _plain(text: str) -> str:
    """Return a step without its capital and its full stop, which some writers gave only to some steps."""
    text = " ".join(text.split()).rstrip(".!")
    return text[:1].lower() + text[1:]


def _is_command(text: str) -> bool:
    return verb_base(text.partition(" ")[0], "VB") is not None


def _distinct_commands(steps: Mapping[str, str]) -> dict[str, str]:
    texts = list(steps.values())
    kept = {}
    for name, text in steps.items():
        if _is_command(text) and texts.count(text) == 1 and not _TIME_WORD.search(text):
            kept[name] = text
    return kept
