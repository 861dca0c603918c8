"""The order of training: families packed into prefix trees, stage after stage.

The whole schedule is fixed before the first step and is the same on every rank. So each rank knows what
a step holds in all, and can weight its own part rightly however uneven the parts are.
"""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence

from transformers import AutoConfig

from chronotune.config.data import KL_STAGE
from chronotune.config.model import ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.config.training import PackedConfig
from chronotune.modeling.lineage import base_of
from chronotune.modeling.load_errors import explained_load_errors
from chronotune.modeling.prefix_tree.support import unsupported_reason
from chronotune.modeling.prefix_tree.tree import tree_size
from chronotune.runtime.logs import logger
from chronotune.train.examples import (
    ConsistencyExample,
    Example,
    KLExample,
    grouped,
    linked_examples,
    of_kind,
    sequences_of,
)
from chronotune.train.steps import Pack, deal_evenly, deal_in_order, examples_in, plan_steps

TakesTree = Callable[[Sequence[Example]], bool]
"""Whether the model can run these examples as one tree. If not, it pads them, which makes far more tokens."""


def plan_packs(
    examples: Sequence[Example], recipe: Recipe, config: PackedConfig, ranks: int
) -> "PackedBatchSampler":
    """Return the steps and packs in which a method, whose section is `config`, trains on these examples."""
    stages = [*recipe.data.stages, KL_STAGE]
    in_order = sorted(examples, key=lambda example: stages.index(example.stage))
    as_tree = _takes_tree(recipe.model, config.prefix_tree)
    sampler = PackedBatchSampler(in_order, config, ranks, recipe.seed, as_tree)
    if not recipe.dry_run:  # which prints it
        logger.info(sampler.describe())
    return sampler


class PackedBatchSampler:
    """The packs of a run in training order. Each step has `packs_per_step`, which the ranks take in turn.

    Args:
        examples: In the order of their stages, with the KL penalty's pool.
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
        as_tree: TakesTree = lambda examples: True,
    ) -> None:
        self.ranks = ranks
        self.as_tree = as_tree
        staged = [example for example in examples if not example.in_kl_pool]
        plan = plan_steps(grouped(staged, lambda example: example.stage), config, ranks, seed)
        self.examples = [example for units in plan for example in examples_in(units)]
        """The stages' examples in training order. `max_steps` may stop before their end, or start again."""
        self.steps_per_round = len(plan)
        self.steps = config.max_steps if config.max_steps > 0 else len(plan)

        # With this accumulation and batch size, a trainer that batches rows takes about the same steps.
        batch_size = config.per_device_train_batch_size
        if config.step_tokens:
            self.planned_passes = math.ceil(config.step_tokens / (ranks * config.pack_tokens))
            self.rows_per_pack = max(1, round(len(self.examples) / (len(plan) * ranks * self.planned_passes)))
        else:
            self.planned_passes = config.gradient_accumulation_steps
            self.rows_per_pack = batch_size * max(1, round(len(self.examples) / sum(map(len, plan))))

        pool = _KLPool(examples, config, seed)
        count = ranks * self.planned_passes
        padded_limit = max(config.pack_tokens, config.max_length)
        steps = []
        for number in range(self.steps):
            units = plan[number % len(plan)]
            if config.step_tokens:
                dealt = deal_evenly(units, pool.draw(number), count)
            else:
                dealt = deal_in_order(units, pool.draw(number), count, batch_size)
            steps.append([part for whole in dealt for part in _bound_padding(whole, as_tree, padded_limit)])

        self.packs_per_step = ranks * math.ceil(max(map(len, steps)) / ranks)
        self.packs: list[Pack] = []
        for packs in steps:
            self.packs += [[] for _ in range(self.packs_per_step - len(packs))] + packs

    def step_packs(self, step: int) -> list[Pack]:
        """Return the packs of an optimizer step, counting steps from 0."""
        return self.packs[step * self.packs_per_step : (step + 1) * self.packs_per_step]

    def step_examples(self, step: int) -> list[Example]:
        """Return everything in an optimizer step, over all ranks and accumulated passes."""
        return [example for pack in self.step_packs(step) for example in pack]

    def can_skip(self, step: int, place: int) -> bool:
        """Return whether no rank has a pack in this pass. A step's last pass syncs the gradients anyway."""
        first = place - place % self.ranks
        is_last = first + self.ranks == self.packs_per_step
        return not is_last and not any(self.step_packs(step)[first : first + self.ranks])

    @property
    def has_kl_rows(self) -> bool:
        return any(of_kind(KLExample, pack) for pack in self.packs)

    def steps_by_stage(self) -> dict[str, float]:
        """Return how many steps each stage gets. A step that two stages share is divided by their rows."""
        steps = {example.stage: 0.0 for example in self.examples}
        for step in range(self.steps):
            stages = Counter(example.stage for example in self.step_examples(step))
            del stages[KL_STAGE]
            for stage, rows in stages.items():
                steps[stage] += rows / stages.total()
        return steps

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
        pool = [example for example in of_kind(KLExample, examples) if example.in_kl_pool]
        chats = [example for example in pool if not example.target.is_plain_text]
        texts = [example for example in pool if example.target.is_plain_text]
        chance = random.Random(f"{seed}/{type(config).__name__}")  # SFT and DPO draw in different orders
        chance.shuffle(chats)
        chance.shuffle(texts)
        self._rates = [(chats, config.kl_rows), (texts, config.kl_text_rows)]

    def draw(self, step: int) -> list[Example]:
        drawn: list[Example] = []
        for examples, per_step in self._rates:
            if examples:
                numbers = range(math.ceil(step * per_step), math.ceil((step + 1) * per_step))
                drawn += [examples[number % len(examples)] for number in numbers]
        return drawn


def tokens_read(pack: Pack, as_tree: TakesTree) -> int:
    """Return the tokens of a pack's forward pass, with any padding."""
    return tree_size(sequences_of(pack)) if as_tree(pack) else _padded_tokens(pack)


def _takes_tree(model: ModelConfig, use_tree: bool) -> TakesTree:
    base = base_of(model)
    with explained_load_errors(base.name):
        config = AutoConfig.from_pretrained(
            base.name, revision=base.revision, attn_implementation=model.attention
        )

    def as_tree(pack: Sequence[Example]) -> bool:
        return use_tree and not unsupported_reason(config, _longest(pack), tree_size(sequences_of(pack)))

    return as_tree


def _bound_padding(pack: Pack, as_tree: TakesTree, limit: int) -> list[Pack]:
    """Return a pack whole if it runs as a tree, and else as padded batches of at most `limit` tokens."""
    if as_tree(pack) or _padded_tokens(pack) <= limit:
        return [pack]
    groups = linked_examples(of_kind(ConsistencyExample, pack), through_events=True)
    groups += [[example] for example in pack if not isinstance(example, ConsistencyExample)]
    groups.sort(key=_longest)

    batches: list[Pack] = []
    tree: Pack = []  # under a sliding window, the examples that fit in it still make one
    for group in filter(as_tree, groups):
        tree += group
    if tree and as_tree(tree):
        batches.append(tree)
        groups = [group for group in groups if not as_tree(group)]
    batch: Pack = []
    for group in groups:
        if batch and _padded_tokens(batch + group) > limit:
            batches.append(batch)
            batch = []
        batch += group
    return [*batches, batch]


def _padded_tokens(pack: Sequence[Example]) -> int:
    return len({sequence.inputs for sequence in sequences_of(pack)}) * _longest(pack)


def _longest(pack: Sequence[Example]) -> int:
    return max((example.length - 1 for example in pack), default=0)  # the last token is only predicted
