"""Optimizer steps that are sized in tokens, so that any number of ranks takes the same ones.

Families are cut into units, units fill steps, and only then is each step dealt out into packs for the ranks.
"""

from bisect import bisect, insort
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from chronotune.modeling.prefix_tree.tree import shared_length, tree_size
from chronotune.train.examples import Example, linked_rows, sequences_of

_LONGEST_TREE = 1.25
"""A family's tree may be this many times its longest row, or a long article would be read for each row."""


@dataclass(frozen=True, slots=True)
class Unit:
    """Rows that stay together in one pack."""

    rows: list[Example]
    tokens: int
    path: tuple[int, ...]
    """The tokens of one of its rows, which tell how much it shares with another unit."""

    @classmethod
    def of(cls, rows: list[Example]) -> Self:
        sequences = sequences_of(rows)
        return cls(rows, tree_size(sequences), sequences[0].inputs)


class _GrowingTree:
    """Units, and about how many tokens they make as one prefix tree."""

    def __init__(self) -> None:
        self.units: list[Unit] = []
        self.tokens = 0
        self._paths: list[tuple[int, ...]] = []

    @property
    def rows(self) -> list[Example]:
        return [row for unit in self.units for row in unit.rows]

    def tokens_with(self, unit: Unit) -> int:
        place = bisect(self._paths, unit.path)
        neighbours = self._paths[max(0, place - 1) : place + 1]  # in sorted order, these share the most
        shared = max((shared_length(unit.path, path) for path in neighbours), default=0)
        return self.tokens + unit.tokens - shared

    def add(self, unit: Unit) -> None:
        self.tokens = self.tokens_with(unit)
        self.units.append(unit)
        insort(self._paths, unit.path)


def units_of(family: list[Example], pack_tokens: int) -> list[Unit]:
    """Return a family whole if it fits a pack, and else in parts that each repeat its shared prefix."""
    whole = Unit.of(family)
    limit = max(pack_tokens, int(_LONGEST_TREE * max(row.length for row in family)))
    if whole.tokens <= limit:
        return [whole]
    has_consistency_loss = any(row.verdicts for row in family)
    groups = [Unit.of(rows) for rows in linked_rows(family, through_events=has_consistency_loss)]
    groups.sort(key=lambda group: group.path)
    return [Unit.of(part.rows) for part in _filled(groups, limit)]


def steps_of(units: Iterable[Unit], step_tokens: int) -> list[list[Unit]]:
    """Cut the units, in their order, into steps of at most `step_tokens` tokens or of one larger unit."""
    return [step.units for step in _filled(units, step_tokens)]


def dealt(units: Sequence[Unit], count: int) -> list[list[Example]]:
    """Deal a step's units into `count` packs of like size, so that no rank waits long for another."""
    packs = [_GrowingTree() for _ in range(count)]
    for unit in sorted(units, key=lambda unit: unit.tokens, reverse=True):
        min(packs, key=lambda pack: pack.tokens).add(unit)
    packs.sort(key=lambda pack: pack.tokens)
    return [pack.rows for pack in packs]


def _filled(units: Iterable[Unit], limit: int) -> Iterator[_GrowingTree]:
    tree = _GrowingTree()
    for unit in units:
        if tree.units and tree.tokens_with(unit) > limit:
            yield tree
            tree = _GrowingTree()
        tree.add(unit)
    yield tree
