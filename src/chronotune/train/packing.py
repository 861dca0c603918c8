"""The order of training: families packed into trees, stage after stage.

The whole schedule is fixed before the first step and is the same on every rank. So each rank knows what
a step holds in all, and can weight its own part rightly however uneven the parts are.
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from scipy.cluster.hierarchy import DisjointSet

from chronotune.config.data import KL_STAGE
from chronotune.config.training import PackedConfig
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, partition, shared_length, tree_size
from chronotune.train.examples import Example
from chronotune.train.run_folder import SCHEDULE_VERSION

Pack = list[Example]
_WINDOW_STEPS = 8


@dataclass(frozen=True)
class Batch:
    examples: list[Example]
    """What one rank runs in one forward pass. It may be empty in the last step."""
    step: list[Example]
    """Everything in the optimizer step, over all ranks and accumulated passes."""
    places: list[int]
    """Which of the step's packs these are."""


class PackedBatchSampler:
    """The packs of a run in training order, each a list of examples that is run as one prefix tree."""

    def __init__(
        self,
        examples: Sequence[Example],
        config: PackedConfig,
        ranks: int,
        seed: int,
        version: int = SCHEDULE_VERSION,
    ) -> None:
        self.packs_per_step = ranks * config.per_device_train_batch_size * config.gradient_accumulation_steps
        general = [(item, item.kl) for item in examples if item.kl and item.stage == KL_STAGE]
        self.pool = [example for example, target in general if not target.is_plain_text]
        """The general prompts of the KL penalty, which the steps of all stages draw on in turn."""
        texts = [example for example, target in general if target.is_plain_text]
        rng = random.Random(f"{seed}/{type(config).__name__}")
        rng.shuffle(self.pool)
        rng.shuffle(texts)
        self._draws = [(self.pool, config.kl_rows), (texts, config.kl_text_rows)]
        staged = [example for example in examples if not (example.kl and example.stage == KL_STAGE)]
        self.packs = [
            pack
            for stage in grouped(staged, lambda example: example.stage)
            for pack in _stage_packs(stage, config, random.Random(f"{seed}/{stage[0].stage}"), version)
        ]
        if self.packs_per_step > 1 and version > 1:
            self.packs = _group_by_length(self.packs, config.pack_tokens, _WINDOW_STEPS * self.packs_per_step)
        # Otherwise accelerate would even out the last step by repeating packs, which skews the loss.
        self.packs += [[] for _ in range(-len(self.packs) % self.packs_per_step)]
        self.steps = config.max_steps if config.max_steps > 0 else len(self.packs) // self.packs_per_step

    def collate(self, items: Sequence[Mapping[str, int]]) -> dict[str, Batch]:
        first = items[0]["pack"] // self.packs_per_step * self.packs_per_step
        examples = [example for item in items for example in self.packs[item["pack"]]]
        step = [example for pack in self.packs[first : first + self.packs_per_step] for example in pack]
        return {"batch": Batch(examples, step, [item["pack"] - first for item in items])}

    def pool_rows(self, step: int) -> list[Example]:
        """Return the general chats and plain texts that an optimizer step takes, counting steps from 0."""
        return [
            rows[index % len(rows)]
            for rows, per_step in self._draws
            if rows
            for index in range(math.ceil(step * per_step), math.ceil((step + 1) * per_step))
        ]

    def trained_packs(self) -> list[Pack]:
        """The packs in the order run, which `max_steps` may cut short or repeat."""
        packs = [self.packs[index % len(self.packs)] for index in range(self.steps * self.packs_per_step)]
        for step in range(self.steps):
            for number, example in enumerate(self.pool_rows(step)):
                place = step * self.packs_per_step + number % self.packs_per_step
                packs[place] = [*packs[place], example]
        return packs

    @property
    def has_kl_rows(self) -> bool:
        return bool(self.pool) or any(example.kl for pack in self.packs for example in pack)

    def describe(self) -> str:
        """Return the rows, tokens and steps of the run, in one line."""
        packs = self.trained_packs()
        tokens = sum(tree_size(sequences_of(pack)) for pack in packs)
        flat = sum(len(inputs) for pack in packs for inputs in {item.inputs for item in sequences_of(pack)})
        return (
            f"{sum(map(len, packs)):,} rows, {tokens:,} tokens as trees ({flat:,} as separate sequences), "
            f"{self.steps:,} steps"
        )


def sequences_of(examples: Iterable[Example]) -> list[TokenizedAnswer]:
    return [sequence for example in examples for sequence in example.sequences]


def grouped(examples: Iterable[Example], key: Callable[[Example], Hashable]) -> list[list[Example]]:
    groups = defaultdict(list)
    for example in examples:
        groups[key(example)].append(example)
    return list(groups.values())


def _stage_packs(
    stage: list[Example], config: PackedConfig, rng: random.Random, version: int
) -> Iterator[Pack]:
    """A stage runs all its epochs before the next begins, so a warm-up does not come round again."""
    families = grouped(stage, lambda example: example.family)
    units = [unit for family in families for unit in _units(family, config, version)]
    sized = [(unit, tree_size(sequences_of(unit))) for unit in units]
    epochs = range(math.ceil(config.num_train_epochs))
    shuffled = [unit for _ in epochs for unit in rng.sample(sized, len(sized))]

    pack: Pack = []
    size = 0
    for unit, tokens in shuffled[: math.ceil(config.num_train_epochs * len(sized))]:
        shared = shared_length(pack[-1].sequences[0].inputs, unit[0].sequences[0].inputs) if pack else 0
        if pack and size + tokens - shared > config.pack_tokens:
            yield pack
            pack, size, shared = [], 0, 0
        pack += unit
        size += tokens - shared
    yield pack


def _group_by_length(packs: list[Pack], budget: int, window: int) -> list[Pack]:
    """Within a few steps, put oversized packs side by side, or every rank would wait for each in turn."""
    stages = list(dict.fromkeys(pack[0].stage for pack in packs))

    def place(pack: Pack) -> tuple[int, int]:
        return stages.index(pack[0].stage), max(1, round(tree_size(sequences_of(pack)) / budget))

    windows = (packs[start : start + window] for start in range(0, len(packs), window))
    return [pack for packs_in_window in windows for pack in sorted(packs_in_window, key=place)]


def _units(family: list[Example], config: PackedConfig, version: int) -> list[list[Example]]:
    """A family stays whole, unless it is huge, or large and made of rows that share next to nothing."""
    size = tree_size(sequences_of(family))
    if size > config.pack_tokens and version > 1:
        parts = list(_split(family, min(config.pack_tokens, config.max_length)))
        if sum(tree_size(sequences_of(part)) for part in parts) <= 1.1 * size:
            return parts
    return list(_split(family, config.max_length)) if size > config.max_length else [family]


def _split(family: list[Example], limit: int) -> Iterator[list[Example]]:
    """Bound the size of a tree, but never part questions that are linked by an event."""
    events = DisjointSet(event for example in family for event in example.claim or ())
    for example in family:
        if example.claim:
            events.merge(*example.claim)
    linked = grouped(family, lambda example: events[example.claim[0]] if example.claim else id(example))
    members = [(sequence, number) for number, group in enumerate(linked) for sequence in sequences_of(group)]
    placed: set[int] = set()
    for tree in partition([sequence for sequence, _ in members], limit):
        if numbers := {members[index][1] for index in tree} - placed:
            placed |= numbers
            yield [example for number in sorted(numbers) for example in linked[number]]
