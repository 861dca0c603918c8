"""Attention over a prefix tree: as one dense mask, block by block on a CPU, or block-sparse on a GPU."""

from collections.abc import Sequence
from typing import Any

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from chronotune.modeling import compat
from chronotune.modeling.hardware import to_device
from chronotune.modeling.prefix_tree import flex, sdpa
from chronotune.modeling.prefix_tree.flex import should_use_flex_attention

BLOCKWISE = "blockwise_sdpa"
"""An attention backend that is plain sdpa unless the forward pass is given the arguments of a tree."""
DENSE = "dense_sdpa"
"""The same, always with one dense mask, which alone can follow a model from one device to the next."""
_DECODING_BLOCK_SIZE = 16
_WITHOUT_CUDNN = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]
"""cuDNN builds a graph for each new shape, and nearly every tree has a new one."""
_EAGER_ONLY = ("softcap", "s_aux", "position_bias")
"""Soft caps, attention sinks and biases, which neither of our kernels applies."""


def set_attention(model: Any, name: str) -> None:
    """Set the attention implementation of a model's text layers, and leave any vision tower its own."""
    model.set_attn_implementation({"": name, "text_config": name})


def attention_inputs(
    subtree_ends: Sequence[int], config: Any, dtype: torch.dtype, device: torch.device, cached: int = 0
) -> dict[str, Any]:
    """Return the arguments of a forward pass that make each node attend to its ancestors alone.

    The first `cached` nodes are keys in the cache, and no queries.
    """
    attention = compat.attention_of(config)
    nodes = len(subtree_ends)
    if attention == "flex_attention":
        mask = flex.sparse_mask(subtree_ends, device, cached)
        return {"attention_mask": mask.block_mask(nodes - cached, nodes)}
    if attention == BLOCKWISE and device.type == "cpu":
        blocks = sdpa.blocks_of_tree(torch.tensor(subtree_ends), cached, dtype)
        return _instead_of_a_mask(tree_blocks=list(blocks))
    if attention == BLOCKWISE and should_use_flex_attention(config, nodes, cached, dtype, device):
        return _instead_of_a_mask(tree_mask=flex.sparse_mask(subtree_ends, device, cached))
    return {"attention_mask": sdpa.dense_mask(to_device(subtree_ends, device), cached, dtype)}


def decoding_inputs(visible: torch.Tensor, config: Any, dtype: torch.dtype) -> dict[str, Any]:
    """Return those arguments for a few new tokens, given which cached and new tokens each of them sees."""
    if compat.attention_of(config) != BLOCKWISE or visible.device.type != "cpu":
        return {"attention_mask": sdpa.additive(visible, dtype)}
    blocks = []
    for start in range(0, len(visible), _DECODING_BLOCK_SIZE):
        queries = slice(start, start + _DECODING_BLOCK_SIZE)
        keys = visible[queries].any(0).nonzero()[:, 0]
        blocks.append(sdpa.Block(queries, keys, sdpa.additive(visible[queries, keys], dtype)))
    return _instead_of_a_mask(tree_blocks=blocks)


def _instead_of_a_mask(**tree: Any) -> dict[str, Any]:
    """Add an empty 4D mask, which keeps the model from building its own and cannot be used by mistake."""
    return {"attention_mask": torch.empty(1, 1, 0, 0), **tree}


def _tree_attention(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: torch.Tensor | None,
    tree_blocks: list[sdpa.Block] | None = None,
    tree_mask: flex.SparseMask | None = None,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    dropout = options.get("dropout", 0.0)
    scale = options.get("scaling") or query.shape[3] ** -0.5
    if tree_mask is not None and dropout:  # FlexAttention has no dropout
        nodes = key.shape[2]
        attention_mask = sdpa.dense_mask(tree_mask.ends[:nodes], nodes - query.shape[2], value.dtype)
        tree_mask = None
    if tree_blocks is not None or tree_mask is not None:
        if any(options.get(name) is not None for name in _EAGER_ONLY):
            raise ValueError("soft caps, attention sinks and position biases need model.attention=eager")
        query, key = query.to(value.dtype), key.to(value.dtype)  # under autocast, rotation leaves them wider
    if tree_blocks is not None:
        return sdpa.block_attention(query, key, value, tree_blocks, scale, dropout), None
    if tree_mask is not None:
        return flex.sparse_attention(query, key, value, tree_mask, scale), None
    if attention_mask is not None and not attention_mask.numel():
        raise compat.UnsupportedVersion("a model hands its keyword arguments on to attention")
    with sdpa_kernel(_WITHOUT_CUDNN):
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)


for _name in (BLOCKWISE, DENSE):
    AttentionInterface.register(_name, _tree_attention)
    AttentionMaskInterface.register(_name, sdpa_mask)
