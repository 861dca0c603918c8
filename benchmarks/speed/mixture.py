"""A seeded slice of a recipe's own training rows. No measured time has any part in the choice."""

from collections.abc import Sequence
from random import Random
from statistics import mode

from benchmarks.speed.training import Training, packs_of, training_examples
from chronotune.config import Recipe
from chronotune.data.splits import seeded
from chronotune.modeling.prefix_tree.tree import tree_size
from chronotune.train.examples import Example, PairExample, answers_of, grouped, sequences_of
from chronotune.train.packing import PackedBatchSampler
from chronotune.train.steps import Pack

_DRAWS = 200


def slice_of(recipe: Recipe, method: str, steps: int, rows_per_step: int) -> tuple[Training, float]:
    """Return the draw of whole families that shares tokens most like the mixture, and the mixture's ratio.

    The recipe's data must be built. Rows of the ranking loss, the KL penalty and replay are left out,
    since TRL has none of these.
    """
    examples = training_examples(recipe, method)
    if method == "dpo":
        rows: list[Example] = [example for example in examples if isinstance(example, PairExample)]
    else:
        rows = [example for example in examples if answers_of([example])]
    config = getattr(recipe, method)
    random = seeded("speed", method)
    whole = _sharing([_tokens(PackedBatchSampler(rows, config, 1, 0).packs)])

    families = grouped(rows, lambda row: (row.stage, row.family))
    tries = [_step(families, rows_per_step, random) for _ in range(_DRAWS)]
    drawn = [step for step in tries if len(step) == rows_per_step]
    packed = [packs_of(step, config) for step in drawn]
    usual = mode(map(len, packed))  # a trainer's steps all have the same number of packs
    tokens = {index: _tokens(packs) for index, packs in enumerate(packed) if len(packs) == usual}
    slices = [random.sample(list(tokens), steps) for _ in range(_DRAWS)]
    typical = min(slices, key=lambda chosen: abs(_sharing([tokens[index] for index in chosen]) - whole))
    return Training.of(recipe, method, [drawn[index] for index in typical]), whole


def _step(families: Sequence[list[Example]], size: int, random: Random) -> list[Example]:
    rows: list[Example] = []
    for family in random.sample(families, min(len(families), 4 * size)):
        if len(rows) + len(family) <= size:
            rows += family
    return rows


def _tokens(packs: Sequence[Pack]) -> tuple[int, int]:
    """Return the tokens as separate sequences, and as trees."""
    trees = [sequences_of(pack) for pack in packs]
    return sum(len(sequence.inputs) for tree in trees for sequence in tree), sum(map(tree_size, trees))


def _sharing(counts: Sequence[tuple[int, int]]) -> float:
    return sum(flat for flat, _ in counts) / sum(trees for _, trees in counts)
