"""Bounding the packs that a model has to run as padded batches, which are far larger than their trees."""

from collections.abc import Callable, Sequence

from transformers import AutoConfig

from chronotune.config.model import ModelConfig
from chronotune.modeling.likelihood import unsupported_reason
from chronotune.modeling.lineage import base_of
from chronotune.modeling.load_errors import explained_load_errors
from chronotune.modeling.prefix_tree.tree import tree_size
from chronotune.train.examples import Example, linked_rows, sequences_of

TakesTree = Callable[[int], bool]
"""Whether the model can run a tree whose longest sequence has this many tokens."""


def takes_tree(model: ModelConfig, use_tree: bool) -> TakesTree:
    """Return the answer for a model whose weights need not be loaded."""
    base = base_of(model)
    with explained_load_errors(base.name):
        config = AutoConfig.from_pretrained(
            base.name, revision=base.revision, attn_implementation=model.attention
        )
    return lambda longest: use_tree and unsupported_reason(config, longest) is None


def tokens_read(pack: Sequence[Example], as_tree: TakesTree) -> int:
    """Return the tokens of a pack's forward pass, with any padding."""
    sequences = sequences_of(pack)
    if not sequences or as_tree(_longest(pack)):
        return tree_size(sequences)
    return len({sequence.inputs for sequence in sequences}) * _longest(pack)


def bounded(pack: list[Example], as_tree: TakesTree, limit: int) -> list[list[Example]]:
    """Return a pack whole if it runs as a tree, and else as padded batches of at most `limit` tokens."""
    if not pack or as_tree(_longest(pack)) or tokens_read(pack, as_tree) <= limit:
        return [pack]
    groups = linked_rows([row for row in pack if row.verdicts], through_events=True)
    groups += [[row] for row in pack if not row.verdicts]
    groups.sort(key=_longest)
    in_tree = [row for group in groups if as_tree(_longest(group)) for row in group]
    batches: list[list[Example]] = []
    for group in groups:
        if as_tree(_longest(group)):
            continue
        if batches and tokens_read(batches[-1] + group, as_tree) <= limit:
            batches[-1] += group
        else:
            batches.append(group)
    return [in_tree, *batches] if in_tree else batches


def _longest(rows: Sequence[Example]) -> int:
    return max(row.length for row in rows) - 1  # the last token is only predicted
