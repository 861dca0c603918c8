"""Which examples make each optimizer step, and how a step is dealt out into packs.

Families are cut into units, and shuffled units fill steps. With `step_tokens` a step is sized in tokens, so
that any number of ranks takes the same steps. Without it, the batch sizes say how many trees make a step.
"""

import math
import random
from bisect import bisect, insort
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Self, TypeVar

from chronotune.config.training import PackedConfig
from chronotune.modeling.prefix_tree.tree import partition, shared_length, tree_size
from chronotune.train.examples import (
    ConsistencyExample,
    Example,
    grouped,
    linked_examples,
    of_kind,
    sequences_of,
)

Item = TypeVar("Item")
Pack = list[Example]
"""What one rank reads in one forward pass. It is empty if the step has nothing left for it."""

_LONGEST_TREE = 1.25
"""A family's tree may be this many times its longest row, or a long article would be read for each row."""
_WINDOW_STEPS = 8


@dataclass(frozen=True, slots=True)
class Unit:
    """Examples that stay together in one pack."""

    examples: list[Example]
    tokens: int
    path: tuple[int, ...]
    """The tokens of one of its examples, which tell how much it shares with another unit."""

    @classmethod
    def of(cls, examples: list[Example]) -> Self:
        sequences = sequences_of(examples)
        return cls(examples, tree_size(sequences), sequences[0].inputs)


def examples_in(units: Iterable[Unit]) -> list[Example]:
    return [example for unit in units for example in unit.examples]


def plan_steps(stages: list[list[Example]], config: PackedConfig, ranks: int, seed: int) -> list[list[Unit]]:
    """Return the units of each step. A stage runs all its epochs before the next begins."""
    by_stage: list[list[Unit]] = []
    for stage in stages:
        units: list[Unit] = []
        for family in grouped(stage, lambda example: example.family):
            units += _cut_to_fit(family, config.pack_tokens) if config.step_tokens else _cut(family, config)
        epochs = shuffled_epochs(units, config.num_train_epochs, random.Random(f"{seed}/{stage[0].stage}"))
        by_stage.append(epochs)

    if config.step_tokens:
        return _token_steps(by_stage, config.step_tokens, config.min_stage_steps)
    in_order = [tree for units in by_stage for tree in _trees(units, config.pack_tokens)]
    trees_per_step = ranks * config.per_device_train_batch_size * config.gradient_accumulation_steps
    if trees_per_step > 1:
        in_order = _group_by_length(in_order, config.pack_tokens, _WINDOW_STEPS * trees_per_step)
    return chunks(in_order, trees_per_step)


def shuffled_epochs(items: list[Item], epochs: float, chance: random.Random) -> list[Item]:
    """Return the items in a new order for each epoch. The last epoch may be part of one."""
    shuffled = []
    for _ in range(math.ceil(epochs)):
        shuffled += chance.sample(items, len(items))
    return shuffled[: math.ceil(epochs * len(items))]


def chunks(items: list[Item], size: int) -> list[list[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


# Steps that are sized in tokens


def deal_evenly(step: list[Unit], kl_examples: list[Example], count: int) -> list[Pack]:
    """Deal a step into `count` packs of like size, so that no rank waits long for another."""
    units = step + [Unit.of([example]) for example in kl_examples]
    packs = [_GrowingTree() for _ in range(count)]
    for unit in sorted(units, key=lambda unit: unit.tokens, reverse=True):
        min(packs, key=lambda pack: pack.tokens).add(unit)
    packs.sort(key=lambda pack: pack.tokens)
    return [examples_in(pack.units) for pack in packs]


def _token_steps(stages: list[list[Unit]], step_tokens: int, min_stage_steps: int | None) -> list[list[Unit]]:
    """Fill steps of `step_tokens`, or smaller ones in a stage that would get too few."""
    if not min_stage_steps:
        return [step.units for step in _fill(chain.from_iterable(stages), step_tokens)]
    steps = []
    for units in stages:
        stage_tokens = sum(step.tokens for step in _fill(units, step_tokens))
        limit = min(step_tokens, stage_tokens // min_stage_steps)
        steps += [step.units for step in _fill(units, limit)]
    return steps


class _GrowingTree:
    """Units, and about how many tokens they make as one prefix tree."""

    def __init__(self) -> None:
        self.units: list[Unit] = []
        self.tokens = 0
        self._paths: list[tuple[int, ...]] = []

    def tokens_with(self, unit: Unit) -> int:
        place = bisect(self._paths, unit.path)
        neighbours = self._paths[max(0, place - 1) : place + 1]  # in sorted order, these share the most
        shared = max((shared_length(unit.path, path) for path in neighbours), default=0)
        return self.tokens + unit.tokens - shared

    def add(self, unit: Unit) -> None:
        self.tokens = self.tokens_with(unit)
        self.units.append(unit)
        insort(self._paths, unit.path)


def _fill(units: Iterable[Unit], limit: int) -> Iterator[_GrowingTree]:
    """Yield the units, in their order, as trees of at most `limit` tokens or of one larger unit."""
    tree = _GrowingTree()
    for unit in units:
        if tree.units and tree.tokens_with(unit) > limit:
            yield tree
            tree = _GrowingTree()
        tree.add(unit)
    yield tree


def _cut_to_fit(family: list[Example], pack_tokens: int) -> list[Unit]:
    """Return a family whole if it fits a pack, and else in parts that each repeat its shared prefix."""
    whole = Unit.of(family)
    limit = max(pack_tokens, int(_LONGEST_TREE * max(example.length for example in family)))
    if whole.tokens <= limit:
        return [whole]
    has_consistency_loss = bool(of_kind(ConsistencyExample, family))
    groups = [Unit.of(group) for group in linked_examples(family, through_events=has_consistency_loss)]
    groups.sort(key=lambda group: group.path)
    return [Unit.of(examples_in(part.units)) for part in _fill(groups, limit)]


# Steps that are sized in trees


def deal_in_order(step: list[Unit], kl_examples: list[Example], count: int, batch_size: int) -> list[Pack]:
    """Deal a step's trees into `count` packs of `batch_size` trees. They take the KL examples in turn."""
    packs: list[Pack] = [[] for _ in range(count)]
    trees = count * batch_size
    for number in range(trees):
        own = step[number].examples if number < len(step) else []
        packs[number // batch_size] += own + kl_examples[number::trees]
    return packs


def _cut(family: list[Example], config: PackedConfig) -> list[Unit]:
    """Return a family whole, unless it is huge, or large and made of rows that share next to nothing."""
    whole = Unit.of(family)
    if whole.tokens > config.pack_tokens:
        parts = _split(family, min(config.pack_tokens, config.max_length))
        if sum(part.tokens for part in parts) <= 1.1 * whole.tokens:
            return parts
    return _split(family, config.max_length) if whole.tokens > config.max_length else [whole]


def _split(family: list[Example], limit: int) -> list[Unit]:
    """Cut a family into trees of about `limit` tokens. Questions that an event links stay together."""
    groups = linked_examples(family, through_events=True)
    sequences, group_of = [], []
    for number, group in enumerate(groups):
        for sequence in sequences_of(group):
            sequences.append(sequence)
            group_of.append(number)
    parts = []
    placed: set[int] = set()
    for tree in partition(sequences, limit):
        numbers = sorted({group_of[index] for index in tree} - placed)
        placed.update(numbers)
        if numbers:
            parts.append(Unit.of([example for number in numbers for example in groups[number]]))
    return parts


def _trees(units: list[Unit], pack_tokens: int) -> Iterator[Unit]:
    """Join neighbouring units into trees of about `pack_tokens` tokens."""
    tree: list[Example] = []
    tokens = 0
    for unit in units:
        shared = shared_length(tree[-1].sequences[0].inputs, unit.path) if tree else 0
        tokens += unit.tokens - shared
        if tree and tokens > pack_tokens:
            yield Unit.of(tree)
            tree = []
            tokens = unit.tokens
        tree += unit.examples
    yield Unit.of(tree)


def _group_by_length(trees: list[Unit], pack_tokens: int, window: int) -> list[Unit]:
    """Within a few steps, put oversized trees side by side, or every rank would wait for each in turn."""
    stages = list(dict.fromkeys(tree.examples[0].stage for tree in trees))

    def stage_and_size(tree: Unit) -> tuple[int, int]:
        return stages.index(tree.examples[0].stage), max(1, round(tree.tokens / pack_tokens))

    in_order = []
    for nearby in chunks(trees, window):
        in_order += sorted(nearby, key=stage_and_size)
    return in_order
