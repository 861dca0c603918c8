"""The keys and values of the sequence read last, so that the next tree need not read its start again."""

from dataclasses import dataclass

import torch
from transformers import DynamicCache

from chronotune.modeling.prefix_tree.tree import PrefixTree, shared_length
from chronotune.modeling.transfer import to_device


@dataclass
class PrefixCache:
    """For trees in sorted order, where nothing earlier shares more with a tree than the last path does."""

    _tree: PrefixTree | None = None
    _cache: DynamicCache | None = None

    def resume(self, tree: PrefixTree) -> tuple[DynamicCache, int]:
        """A cache of this tree's first nodes, for a forward pass to extend, and how many those are."""
        cache, kept = DynamicCache(), self._reusable(tree)
        if kept and self._cache is not None:
            nodes = torch.tensor(kept)
            for number, layer in enumerate(self._cache.layers):
                nodes = to_device(nodes, layer.keys.device)
                cache.update(layer.keys.index_select(2, nodes), layer.values.index_select(2, nodes), number)
        self._tree, self._cache = tree, cache
        return cache, len(kept)

    def _reusable(self, tree: PrefixTree) -> list[int]:
        """Nodes of the previous tree. A node whose logits are wanted must be read again."""
        if (previous := self._tree) is None:
            return []
        path = [node for node, end in enumerate(previous.subtree_ends) if end == len(previous.tokens)]
        first_scored = min(nodes[0] for nodes in tree.predictors)  # which lies on the tree's first path
        return path[: shared_length([previous.tokens[node] for node in path], tree.tokens[:first_scored])]
