"""The order of training: families packed into trees, stage after stage.

The whole schedule is fixed before the first step and is the same on every rank. So each rank knows what
a step holds in all, and can weight its own part rightly however uneven the parts are.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from chronotune.config.training import PackedConfig
from chronotune.modeling.prefix_tree.tree import partition, shared_length, tree_size
from chronotune.train.examples import Example, grouped, linked_rows, sequences_of
from chronotune.train.flat_batches import TakesTree, bounded
from chronotune.train.token_steps import Unit, dealt, steps_of, units_of

Item = TypeVar("Item")
Pack = list[Example]
"""What one rank reads in one forward pass. It is empty if the step has nothing left for it."""
_WINDOW_STEPS = 8


@dataclass(frozen=True)
class Batch:
    examples: Pack
    step: list[Example]
    """Everything in the optimizer step, over all ranks and accumulated passes."""


class PackedBatchSampler:
    """The packs of a run in training order. Each step has `packs_per_step`, which the ranks take in turn.

    Args:
        examples: The rows in the order of their stages, and the KL penalty's pool.
        config: With `step_tokens` a step is sized in tokens, and otherwise the batch sizes count its packs.
        ranks: The number of ranks.
        seed: For the order of the families.
        as_tree: Tells which packs the model will pad. Those are divided, within their step.
    """

    def __init__(
        self,
        examples: Sequence[Example],
        config: PackedConfig,
        ranks: int,
        seed: int,
        as_tree: TakesTree = lambda rows: True,
    ) -> None:
        self.ranks = ranks
        stages = grouped((row for row in examples if not row.in_kl_pool), lambda row: row.stage)
        pool = _KLPool(examples, config, seed)
        if config.step_tokens:
            plan: _Plan = _TokenPlan(stages, config, config.step_tokens, ranks, seed)
        else:
            plan = _PackPlan(stages, config, ranks, seed)
        self.rows = [row for step in plan.steps for unit in step for row in unit.rows]
        """The stages' rows in training order. `max_steps` may stop before their end, or start them again."""
        self.rows_per_pack, self.planned_passes = plan.rows_per_pack(len(self.rows)), plan.passes
        """The batch size and accumulation with which a trainer that batches rows takes about these steps."""
        self.steps = config.max_steps if config.max_steps > 0 else len(plan.steps)
        self.steps_per_round = len(plan.steps)

        limit = max(config.pack_tokens, config.max_length)
        steps = []
        for number in range(self.steps):
            packs = plan.packs(plan.steps[number % len(plan.steps)], pool.rows(number))
            steps.append([part for pack in packs for part in bounded(pack, as_tree, limit)])
        self.packs_per_step = ranks * math.ceil(max(map(len, steps)) / ranks)
        self.packs: list[Pack] = []
        for packs in steps:
            self.packs += [[] for _ in range(self.packs_per_step - len(packs))] + packs

    def step_packs(self, step: int) -> list[Pack]:
        """Return the packs of an optimizer step, counting steps from 0."""
        return self.packs[step * self.packs_per_step : (step + 1) * self.packs_per_step]

    def batch(self, step: int, place: int) -> Batch:
        packs = self.step_packs(step)
        return Batch(packs[place], [row for pack in packs for row in pack])

    def can_skip(self, step: int, place: int) -> bool:
        """Whether no rank has rows for this forward pass. A step's last pass syncs the gradients anyway."""
        first = place - place % self.ranks
        is_last = first + self.ranks == self.packs_per_step
        return not is_last and not any(self.step_packs(step)[first : first + self.ranks])

    @property
    def has_kl_rows(self) -> bool:
        return any(row.kl for pack in self.packs for row in pack)

    def steps_by_stage(self) -> dict[str, float]:
        """Return how many steps each stage gets. A step that two stages share is divided by their rows."""
        steps = defaultdict(float, dict.fromkeys((row.stage for row in self.rows), 0.0))
        for step in range(self.steps):
            stages = Counter(row.stage for row in self.batch(step, 0).step if not row.in_kl_pool)
            for stage, rows in stages.items():
                steps[stage] += rows / stages.total()
        return dict(steps)

    def describe(self) -> str:
        """Return the rows, tokens and steps of the run, in one line."""
        rows = tree_tokens = flat_tokens = 0
        for pack in self.packs:
            sequences = sequences_of(pack)
            rows += len(pack)
            tree_tokens += tree_size(sequences)
            flat_tokens += sum(map(len, {sequence.inputs for sequence in sequences}))
        return (
            f"{rows:,} rows, {tree_tokens:,} tokens as trees ({flat_tokens:,} as separate sequences), "
            f"{self.steps:,} steps"
        )


class _KLPool:
    """The general prompts of the KL penalty, which the steps of all stages draw on in turn."""

    def __init__(self, examples: Sequence[Example], config: PackedConfig, seed: int) -> None:
        chats = [row for row in examples if row.kl and row.in_kl_pool and not row.kl.is_plain_text]
        texts = [row for row in examples if row.kl and row.in_kl_pool and row.kl.is_plain_text]
        rng = random.Random(f"{seed}/{type(config).__name__}")
        rng.shuffle(chats)
        rng.shuffle(texts)
        self._draws = [(chats, config.kl_rows), (texts, config.kl_text_rows)]

    def rows(self, step: int) -> list[Example]:
        drawn = []
        for rows, per_step in self._draws:
            if rows:
                numbers = range(math.ceil(step * per_step), math.ceil((step + 1) * per_step))
                drawn += [rows[number % len(rows)] for number in numbers]
        return drawn


class _TokenPlan:
    """Steps of `step_tokens` tokens, each dealt out into as few packs as `pack_tokens` allows."""

    def __init__(
        self, stages: list[list[Example]], config: PackedConfig, step_tokens: int, ranks: int, seed: int
    ) -> None:
        in_order = []
        for stage in stages:
            families = grouped(stage, lambda row: row.family)
            units = [unit for family in families for unit in units_of(family, config.pack_tokens)]
            in_order += _shuffled_epochs(units, config, seed)
        self.steps = steps_of(in_order, step_tokens)
        self.passes = math.ceil(step_tokens / (ranks * config.pack_tokens))
        self._packs_per_step = ranks * self.passes

    def packs(self, step: list[Unit], pool_rows: list[Example]) -> list[Pack]:
        return dealt(step + [Unit.of([row]) for row in pool_rows], self._packs_per_step)

    def rows_per_pack(self, rows: int) -> int:
        return max(1, round(rows / (len(self.steps) * self._packs_per_step)))


class _PackPlan:
    """Trees of `pack_tokens` tokens, of which the batch sizes say how many make a step."""

    def __init__(self, stages: list[list[Example]], config: PackedConfig, ranks: int, seed: int) -> None:
        self._batch_size, self.passes = config.per_device_train_batch_size, config.gradient_accumulation_steps
        self._trees_per_step = ranks * self._batch_size * self.passes
        trees: list[Unit] = []
        for stage in stages:
            families = grouped(stage, lambda row: row.family)
            units = [Unit.of(part) for family in families for part in _parts(family, config)]
            trees += _trees(_shuffled_epochs(units, config, seed), config.pack_tokens)
        if self._trees_per_step > 1:
            trees = _group_by_length(trees, config.pack_tokens, _WINDOW_STEPS * self._trees_per_step)
        self.steps = _chunks(trees, self._trees_per_step)

    def packs(self, step: list[Unit], pool_rows: list[Example]) -> list[Pack]:
        trees = [list(tree.rows) for tree in step] + [[] for _ in range(self._trees_per_step - len(step))]
        for number, row in enumerate(pool_rows):
            trees[number % len(trees)].append(row)
        return [[row for tree in batch for row in tree] for batch in _chunks(trees, self._batch_size)]

    def rows_per_pack(self, rows: int) -> int:
        return self._batch_size * max(1, round(rows / sum(map(len, self.steps))))


_Plan = _TokenPlan | _PackPlan


def _shuffled_epochs(units: list[Unit], config: PackedConfig, seed: int) -> list[Unit]:
    """A stage runs all its epochs before the next begins, so a warm-up does not come round again."""
    rng = random.Random(f"{seed}/{units[0].rows[0].stage}")
    shuffled = []
    for _ in range(math.ceil(config.num_train_epochs)):
        shuffled += rng.sample(units, len(units))
    return shuffled[: math.ceil(config.num_train_epochs * len(units))]


def _trees(units: list[Unit], budget: int) -> Iterator[Unit]:
    rows: Pack = []
    size = 0
    for unit in units:
        shared = shared_length(rows[-1].sequences[0].inputs, unit.path) if rows else 0
        if rows and size + unit.tokens - shared > budget:
            yield Unit.of(rows)
            rows, size, shared = [], 0, 0
        rows += unit.rows
        size += unit.tokens - shared
    yield Unit.of(rows)


def _group_by_length(trees: list[Unit], budget: int, window: int) -> list[Unit]:
    """Within a few steps, put oversized trees side by side, or every rank would wait for each in turn."""
    stages = list(dict.fromkeys(tree.rows[0].stage for tree in trees))

    def place(tree: Unit) -> tuple[int, int]:
        return stages.index(tree.rows[0].stage), max(1, round(tree.tokens / budget))

    return [tree for nearby in _chunks(trees, window) for tree in sorted(nearby, key=place)]


def _parts(family: list[Example], config: PackedConfig) -> list[list[Example]]:
    """A family stays whole, unless it is huge, or large and made of rows that share next to nothing."""
    size = tree_size(sequences_of(family))
    if size > config.pack_tokens:
        parts = list(_split(family, min(config.pack_tokens, config.max_length)))
        if sum(tree_size(sequences_of(part)) for part in parts) <= 1.1 * size:
            return parts
    return list(_split(family, config.max_length)) if size > config.max_length else [family]


def _split(family: list[Example], limit: int) -> Iterator[list[Example]]:
    """Bound the size of a tree, but never part questions that are linked by an event."""
    linked = linked_rows(family, through_events=True)
    members = [(sequence, number) for number, group in enumerate(linked) for sequence in sequences_of(group)]
    placed: set[int] = set()
    for tree in partition([sequence for sequence, _ in members], limit):
        if numbers := {members[index][1] for index in tree} - placed:
            placed |= numbers
            yield [example for number in sorted(numbers) for example in linked[number]]


def _chunks(items: list[Item], size: int) -> list[list[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
