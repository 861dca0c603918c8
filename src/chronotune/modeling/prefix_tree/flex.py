"""FlexAttention over a prefix tree: the kernel for large trees on a GPU.

Dynamo compiles a variant for each layout, mode and size that it meets, and after eight of them runs the
function unfused. So every call is brought to one of two forms, with and without gradients, of any length.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import torch
from torch.nn.attention.flex_attention import BlockMask, flex_attention
from torch.nn.functional import scaled_dot_product_attention

from chronotune.modeling.hardware import to_device
from chronotune.modeling.prefix_tree.sdpa import ancestry, dense_mask
from chronotune.runtime.logs import logger
from chronotune.runtime.ranks import world_size

FLEX_BLOCK = 128
FLEX_FROM = 1024
"""In a smaller tree there are few blocks to skip, and a dense mask needs no compiler."""
_MOST_VARIANTS = 128
"""A process needs two for each shape of heads and each dtype."""
_TRIAL_TREE = [700] * 200 + [450] * 250 + [700] * 250
"""The subtree ends of a prefix with two branches."""
_TRIAL_TOLERANCE = 0.05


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


class Heads(NamedTuple):
    """How many heads an attention layer has, and how wide they are."""

    queries: int
    keys: int
    key_width: int
    value_width: int


def heads_of(config: Any) -> list[Heads]:
    """Return each shape of heads among a model's layers."""
    shapes = set()
    for layer in config.get_text_config().per_layer_config:
        queries = layer.num_attention_heads
        keys = getattr(layer, "num_key_value_heads", None) or queries
        width = getattr(layer, "head_dim", None) or layer.hidden_size // queries
        key_width = getattr(layer, "qk_head_dim", None) or width
        shapes.add(Heads(queries, keys, key_width, getattr(layer, "v_head_dim", None) or width))
    return sorted(shapes)


def should_use_flex_attention(
    config: Any, nodes: int, cached: int, dtype: torch.dtype, device: torch.device
) -> bool:
    """Return whether a tree is worth the kernel, and the kernel runs. The first such tree compiles it.

    With several ranks the first tree of any size does, or they would all wait for each rank in turn.
    """
    is_large = nodes >= FLEX_FROM and nodes - cached > FLEX_BLOCK
    if device.type != "cuda" or not (is_large or world_size() > 1):
        return False
    if torch.is_autocast_enabled(device.type):
        dtype = torch.get_autocast_dtype(device.type)
    runs = all(flex_runs(heads, dtype, device) for heads in heads_of(config))
    return runs and is_large


def sparse_attention(
    query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, mask: SparseMask, scale: float
) -> torch.Tensor:
    """Take tensors of (1, heads, tokens, width), and return one of (1, tokens, heads, width)."""
    usual_scale = query.shape[3] ** -0.5
    if not math.isclose(scale, usual_scale):
        query = query * (scale / usual_scale)
    heads = query.shape[1]
    if heads.bit_count() != 1:  # as in transformers, heads share keys only if their number is a power of two
        copies = heads // key.shape[1]
        key, value = key.repeat_interleave(copies, dim=1), value.repeat_interleave(copies, dim=1)

    has_gradients = torch.is_grad_enabled() and any(states.requires_grad for states in (query, key, value))
    with (
        torch.inference_mode(False),
        torch.set_grad_enabled(has_gradients),
        torch.autocast(query.device.type, enabled=False),
        torch._dynamo.config.patch(cache_size_limit=_MOST_VARIANTS),
    ):
        padded = [_in_whole_blocks(states).requires_grad_(has_gradients) for states in (query, key, value)]
        for states in padded:
            torch._dynamo.maybe_mark_dynamic(states, 2)
        for table in mask.tables.values():
            torch._dynamo.maybe_mark_dynamic(table, list(range(2, table.ndim)))
        torch._dynamo.maybe_mark_dynamic(mask.ends, 0)
        output = _kernel()(*padded, mask)
    return output[:, :, : query.shape[2]].transpose(1, 2).contiguous()


@cache
def flex_runs(heads: Heads, dtype: torch.dtype, device: torch.device) -> bool:
    """Compile both forms of the kernel, and return whether they agree with a dense mask.

    Compiling fails without Triton or a C compiler, and on some older GPUs.
    """
    try:
        with (
            torch.random.fork_rng([device] if device.type == "cuda" else []),
            torch.inference_mode(False),
            torch.enable_grad(),
            torch.autocast(device.type, enabled=False),
        ):
            _compare_with_a_dense_mask(heads, dtype, device)
    except Exception as error:  # the compiler's errors have no common class
        logger.info(f"Using a dense attention mask, since FlexAttention does not run here: {error!s:.200}")
        return False
    return True


def _compare_with_a_dense_mask(heads: Heads, dtype: torch.dtype, device: torch.device) -> None:
    generator = torch.Generator().manual_seed(0)

    def random(count: int, width: int) -> torch.Tensor:
        states = torch.randn(1, count, len(_TRIAL_TREE), width, generator=generator)
        return states.to(device, dtype).requires_grad_()

    query, key = random(heads.queries, heads.key_width), random(heads.keys, heads.key_width)
    value = random(heads.keys, heads.value_width)
    mask = sparse_mask(_TRIAL_TREE, device)
    scale = heads.key_width**-0.5
    trained = sparse_attention(query, key, value, mask, scale)
    with torch.no_grad():
        scored = sparse_attention(query, key, value, mask, scale)

    dense = dense_mask(torch.tensor(_TRIAL_TREE, device=device), 0, torch.float32)
    exact = scaled_dot_product_attention(query.float(), key.float(), value.float(), dense, enable_gqa=True)
    exact = exact.transpose(1, 2)
    found = [trained, scored, *torch.autograd.grad(trained.float().square().sum(), (query, key, value))]
    expected = [exact, exact, *torch.autograd.grad(exact.square().sum(), (query, key, value))]
    for ours, theirs in zip(found, expected, strict=True):
        if not (ours - theirs).float().norm() <= _TRIAL_TOLERANCE * theirs.float().norm():
            raise ArithmeticError("its results differ from those of a dense mask")


def _in_whole_blocks(states: torch.Tensor) -> torch.Tensor:
    """Return a new contiguous tensor, padded with tokens that see nothing and that nothing sees."""
    _, heads, tokens, width = states.shape
    padded = states.new_zeros(1, heads, tokens + -tokens % FLEX_BLOCK, width)
    padded[:, :, :tokens] = states
    return padded


def _attend(query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, mask: SparseMask) -> Any:
    block_mask = mask.block_mask(query.shape[2], key.shape[2])
    return flex_attention(query, key, value, block_mask=block_mask, enable_gqa=True)


@cache
def _kernel() -> Callable[..., torch.Tensor]:
    """Compile `_attend`. With `fullgraph`, a call that cannot be compiled fails and never runs unfused."""
    return torch.compile(_attend, fullgraph=True)
