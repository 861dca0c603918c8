"""Which nodes of a prefix tree see which, in the forms that attention kernels take."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.attention.flex_attention import BlockMask

from chronotune.modeling.hardware import to_device

FLEX_BLOCK = 128


def ancestry(ends: torch.Tensor, queries: torch.Tensor, keys: torch.Tensor) -> torch.Tensor:
    """Return whether each key is its query or an ancestor of it, given where each node's subtree ends."""
    return (keys <= queries) & (queries < ends[keys])


def additive(visible: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    """Return a 4D mask to add to the scores. Eager attention would add even a boolean mask."""
    return torch.full_like(visible, torch.finfo(dtype).min, dtype=dtype).masked_fill_(visible, 0)[None, None]


def dense_mask(ends: torch.Tensor, cached: int, dtype: torch.dtype) -> torch.Tensor:
    """Return the additive mask of a whole tree, of which the first `cached` nodes are no queries."""
    nodes = torch.arange(len(ends), device=ends.device)
    return additive(ancestry(ends, nodes[cached:, None], nodes), dtype)


@dataclass(frozen=True)
class SparseMask:
    """A tree's mask in blocks. It holds only tensors, which can change without anything compiling again."""

    ends: torch.Tensor
    """Where each node's subtree ends, with zeros up to a whole number of blocks."""
    cached: torch.Tensor
    tables: dict[str, Any]
    """Which blocks see which, partly or in full, as the tensors that a `BlockMask` takes."""

    def block_mask(self, queries: int, keys: int) -> BlockMask:
        """Return FlexAttention's mask, in which a block of keys that no query can see is never read."""
        ends, cached = self.ends, self.cached

        def visible(_batch: torch.Tensor, _head: torch.Tensor, query: torch.Tensor, key: torch.Tensor) -> Any:
            return ancestry(ends, query + cached, key)

        size = (FLEX_BLOCK, FLEX_BLOCK)
        return BlockMask(seq_lengths=(queries, keys), BLOCK_SIZE=size, mask_mod=visible, **self.tables)


@torch.inference_mode(False)  # or scoring would compile a kernel of its own
def sparse_mask(subtree_ends: Sequence[int], device: torch.device, cached: int = 0) -> SparseMask:
    """Work out on the CPU which blocks see which, from the first and the last query of each block.

    `create_block_mask` would evaluate every pair of nodes.
    """
    padding = [0] * (-len(subtree_ends) % FLEX_BLOCK)
    ends = torch.tensor([*subtree_ends, *padding])
    keys = torch.arange(len(ends))
    first = torch.arange(cached, len(subtree_ends), FLEX_BLOCK)[:, None]
    last = first + FLEX_BLOCK - 1
    seen = ((keys <= last) & (first < ends)).unflatten(1, (-1, FLEX_BLOCK)).any(2)
    full = ((keys <= first) & (last < ends)).unflatten(1, (-1, FLEX_BLOCK)).all(2)
    partial = seen & ~full

    tables = {}
    for name, blocks in {"kv": partial, "full_kv": full, "q": partial.T, "full_q": full.T}.items():
        flags = blocks[None, None].to(torch.int32, memory_format=torch.contiguous_format)
        order = flags.argsort(dim=3, descending=True, stable=True)
        tables[f"{name}_num_blocks"] = to_device(flags.sum(3), device, torch.int32)
        tables[f"{name}_indices"] = to_device(order, device, torch.int32)
    return SparseMask(to_device(ends, device), to_device(torch.tensor(cached), device), tables)
