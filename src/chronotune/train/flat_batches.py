"""Bounding the packs that a model has to run as padded batches, which are far larger than their trees."""

from collections.abc import Callable, Sequence

from transformers import AutoConfig

from chronotune.config.model import ModelConfig
from chronotune.modeling.lineage import base_of
from chronotune.modeling.load_errors import explained_load_errors
from chronotune.modeling.prefix_tree.support import unsupported_reason
from chronotune.modeling.prefix_tree.tree import tree_size
from chronotune.train.examples import Example, linked_rows, sequences_of

TakesTree = Callable[[Sequence[Example]], bool]
"""Whether the model can run these rows as one tree."""


def takes_tree(model: ModelConfig, use_tree: bool) -> TakesTree:
    """Return that test for a model, whose weights need not be loaded."""
    base = base_of(model)
    with explained_load_errors(base.name):
        config = AutoConfig.from_pretrained(
            base.name, revision=base.revision, attn_implementation=model.attention
        )

    def as_tree(rows: Sequence[Example]) -> bool:
        return use_tree and not unsupported_reason(config, _longest(rows), tree_size(sequences_of(rows)))

    return as_tree


def tokens_read(pack: Sequence[Example], as_tree: TakesTree) -> int:
    """Return the tokens of a pack's forward pass, with any padding."""
    return tree_size(sequences_of(pack)) if as_tree(pack) else _padded_tokens(pack)


def bounded(pack: list[Example], as_tree: TakesTree, limit: int) -> list[list[Example]]:
    """Return a pack whole if it runs as a tree, and else as padded batches of at most `limit` tokens.

    Under a sliding window, the rows that fit in it still make a tree.
    """
    if as_tree(pack) or _padded_tokens(pack) <= limit:
        return [pack]
    groups = linked_rows([row for row in pack if row.verdicts], through_events=True)
    groups += [[row] for row in pack if not row.verdicts]
    groups.sort(key=_longest)

    batches: list[list[Example]] = []
    fitting = [group for group in groups if as_tree(group)]
    tree = [row for group in fitting for row in group]
    if tree and as_tree(tree):
        batches.append(tree)
        groups = [group for group in groups if not as_tree(group)]
    batch: list[Example] = []
    for group in groups:
        if batch and _padded_tokens(batch + group) > limit:
            batches.append(batch)
            batch = []
        batch += group
    return [*batches, batch]


def _padded_tokens(rows: Sequence[Example]) -> int:
    return len({sequence.inputs for sequence in sequences_of(rows)}) * _longest(rows)


def _longest(rows: Sequence[Example]) -> int:
    return max((row.length - 1 for row in rows), default=0)  # the last token is only predicted
