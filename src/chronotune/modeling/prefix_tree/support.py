"""Which models can run a prefix tree, and how large a one.

A model qualifies if all its layers are attention and a miniature of it gives a tree the logits of separate
rows. What shows only in long inputs is read from its config.
"""

import weakref
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

import torch
import transformers
from transformers import DynamicCache

from chronotune.modeling import compat
from chronotune.modeling.load_errors import one_line
from chronotune.modeling.miniature import build_miniature, miniature_config
from chronotune.modeling.narrowing import last_layer_only_at, output_at
from chronotune.modeling.prefix_tree.attention import BLOCKWISE, DENSE, attention_inputs, set_attention
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, build_tree

_ATTENTION_LAYERS = {"full_attention", "sliding_attention", "chunked_attention"}
_TREE_ATTENTION = (None, "sdpa", "eager", "flex_attention", BLOCKWISE, DENSE)
"""None is the setting of a config that has no model yet, and becomes sdpa or eager."""
_WINDOWS = {
    "sliding_window": "sliding window",
    "attention_chunk_size": "attention chunks",
    "keep_window_size": "dynamic mask",
}
_TOLERANCE = 1e-3
"""A tree may differ from separate rows by this share of what it would with no tree mask."""

# Each sequence fits a miniature's positions and the tree does not, which exposes a model that counts nodes.
_TRIAL = [
    TokenizedAnswer((2, 3, 4, 5, 6, 7, 8, 9), (10, 11, 12, 13)),
    TokenizedAnswer((2, 3, 4, 5, 6, 14, 15, 16), (17, 18, 19)),
    TokenizedAnswer((2, 3, 4, 20, 21), (22, 23, 24, 25, 26)),
    TokenizedAnswer((27, 28, 29), (30, 31, 32)),
]
_CACHED = 4
"""How many of the trial tree's nodes are also tried as a cached prefix."""


@dataclass(frozen=True)
class TreeSupport:
    """What a model can do with prefix trees."""

    fault: str | None = None
    """Why it can run none."""
    takes_blocks: bool = False
    """Whether its attention can be replaced by ours, which skips the blocks that a tree masks."""
    narrows_last_layer: bool = False
    """Whether `last_layer_only_at` leaves its logits as they are."""
    longest: dict[str, int] = field(default_factory=dict)
    """The most tokens in a sequence, by the feature that sets the limit."""
    most_nodes: int | None = None
    """The most tokens in a whole tree."""


def unsupported_reason(config: Any, longest: int, nodes: int = 0) -> str | None:
    """Return why a model cannot run a tree, or None if it can.

    Args:
        config: The model's transformers config. No weights need be loaded.
        longest: The tokens of the tree's longest sequence.
        nodes: The tokens of the whole tree.
    """
    attention = compat.attention_of(config.get_text_config())
    if attention not in _TREE_ATTENTION:
        return f"{attention} attention takes no tree mask (model.attention=sdpa does)"
    support = tree_support(config)
    if support.fault:
        return support.fault
    for feature, limit in support.longest.items():
        if longest > limit:
            return f"a sequence is longer than the model's {feature} of {limit} tokens"
    if support.most_nodes and max(nodes, longest) > support.most_nodes:
        return f"the model scales attention by a token's place in a tree of over {support.most_nodes} tokens"
    return None


_by_config: dict[tuple[int, bool], TreeSupport] = {}
_by_miniature: dict[tuple[type, str, bool], TreeSupport] = {}


def tree_support(config: Any) -> TreeSupport:
    """Return what the model of a transformers config can do with trees. Only the first call takes time."""
    is_eager = compat.attention_of(config.get_text_config()) == "eager"
    key = id(config), is_eager  # a config cannot be hashed
    if key not in _by_config:
        _by_config[key] = _examine(config, is_eager)
        weakref.finalize(config, _by_config.pop, key)
    return _by_config[key]


def _examine(config: Any, is_eager: bool) -> TreeSupport:
    text = config.get_text_config()
    if others := set(getattr(text, "layer_types", None) or ()) - _ATTENTION_LAYERS:
        return TreeSupport(f"the {text.model_type} architecture has {' and '.join(sorted(others))} layers")
    try:
        with _leaving_no_trace():
            small = miniature_config(config)
            key = type(small), small.to_json_string(use_diff=False), is_eager
            if key not in _by_miniature:
                _by_miniature[key] = _try_out(build_miniature(small, "eager" if is_eager else None))
    except Exception as error:  # an architecture may refuse a tree's arguments with any error
        return TreeSupport(f"the {text.model_type} architecture fails on a trial tree ({one_line(error)})")
    # Llama 4 raises the temperature of attention with a token's index, and not with its position.
    most_nodes = text.floor_scale - 1 if getattr(text, "attn_temperature_tuning", False) else None
    return replace(_by_miniature[key], longest=_length_limits(text), most_nodes=most_nodes)


def _length_limits(config: Any) -> dict[str, int]:
    """Return the lengths past which a tree mask bypasses a window, or RoPE changes with the longest row."""
    limits = defaultdict(list)
    for layer in config.per_layer_config:
        for key, feature in _WINDOWS.items():
            if window := getattr(layer, key, None):
                limits[feature].append(window)
        rope = getattr(layer, "rope_parameters", None) or {}
        by_layer_type = [value for value in rope.values() if isinstance(value, dict)]
        for settings in by_layer_type or [rope]:
            kind = settings.get("rope_type", "")
            if "dynamic" in kind:
                limits["fixed RoPE"].append(layer.max_position_embeddings)
            elif kind == "longrope" or "long_mscale" in settings:
                limits["short RoPE"].append(settings["original_max_position_embeddings"])
    return {feature: min(lengths) for feature, lengths in limits.items()}


@contextmanager
def _leaving_no_trace() -> Iterator[None]:
    """Compute in float32 on the CPU, draw none of the run's random numbers, and log nothing."""
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity(transformers.logging.CRITICAL)
    try:
        with (
            torch.random.fork_rng(devices=[]),
            torch.inference_mode(False),
            torch.no_grad(),
            torch.autocast("cpu", enabled=False),
            torch.device("cpu"),
        ):
            yield
    finally:
        transformers.logging.set_verbosity(verbosity)


def _try_out(model: Any) -> TreeSupport:
    """Run the trial tree through a miniature in each way, and compare its logits with separate sequences'."""
    separate = []
    for sequence in _TRIAL:
        logits = model(input_ids=torch.tensor([sequence.inputs]), use_cache=False).logits[0]
        separate.append(logits[-len(sequence.answer) :])
    expected = torch.cat(separate)
    tree = build_tree(_TRIAL)
    scored = torch.tensor(list(chain.from_iterable(tree.predictors)))

    def run(ends: list[int], places: torch.Tensor, start: int = 0, **cache: DynamicCache) -> torch.Tensor:
        return output_at(
            model,
            places,
            input_ids=torch.tensor([tree.tokens[start : len(ends)]]),
            position_ids=torch.tensor([tree.positions[start : len(ends)]]),
            use_cache=bool(cache),
            **cache,
            **attention_inputs(ends, model.config, torch.float32, torch.device("cpu"), start),
        ).logits[0]

    as_one_sequence = run([len(tree.tokens)] * len(tree.tokens), scored)
    allowed = _TOLERANCE * (as_one_sequence - expected).abs().max()

    def agrees(cached: int = 0) -> bool:
        if cached:
            cache = DynamicCache()
            run([cached] * cached, torch.tensor([0]), cache=cache)
            logits = run(tree.subtree_ends, scored - cached, cached, cache=cache)
        else:
            logits = run(tree.subtree_ends, scored)
        return bool((logits - expected).abs().max() < allowed)

    text = model.config.get_text_config()
    if not (agrees() and agrees(_CACHED)):
        return TreeSupport(
            f"the {text.model_type} architecture gives a trial tree other logits than its separate rows"
        )
    # A model that fails on a shortcut, with whatever error, does without it.
    narrows_last_layer = takes_blocks = False
    with suppress(Exception), last_layer_only_at(model, scored):
        narrows_last_layer = agrees()
    if compat.attention_of(text) == "sdpa":
        with suppress(Exception):
            set_attention(model, BLOCKWISE)
            takes_blocks = agrees(_CACHED)
    return TreeSupport(narrows_last_layer=narrows_last_layer, takes_blocks=takes_blocks)
