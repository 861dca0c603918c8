"""A narrow copy of an architecture with random float32 weights, on which its behaviour can be tried out.

It needs only the config, so it serves before any weights are loaded, and for weights that are sharded,
quantised, spread over devices or too coarse to compare.
"""

from copy import deepcopy
from typing import Any

import torch
from accelerate import init_empty_weights
from transformers import AutoModelForCausalLM

from chronotune.modeling import compat

_POSITIONS = 16
_HEADS = 2
_MOST_WEIGHTS = 200_000_000
_SIZES = {
    **dict.fromkeys(("vocab_size", "vocab_size_per_layer_input"), 64),
    **dict.fromkeys(("num_attention_heads", "num_key_value_heads", "num_kv_heads"), _HEADS),
    **dict.fromkeys(("q_lora_rank", "kv_lora_rank", "ffn_dim", "ffn_hidden_size", "n_inner"), 16),
    # Every token goes to both experts, so rounding cannot change its route.
    **dict.fromkeys(("num_experts", "num_local_experts", "n_routed_experts", "moe_num_experts"), 2),
    **dict.fromkeys(("num_experts_per_tok", "top_k_experts", "moe_topk", "moe_k"), 2),
    **dict.fromkeys(("n_group", "topk_group", "pad_token_id"), 1),
    "max_position_embeddings": _POSITIONS,
}
"""The most that each of these settings is in a miniature. So is 16 for any `*intermediate_size*`."""
_LENGTHS = {"sliding_window": _POSITIONS, "attention_chunk_size": _POSITIONS, "floor_scale": 8192}
"""Limits that a trial stays within, whatever they are in the real model."""


def miniature_config(config: Any) -> Any:
    """Return the config with few heads, experts and tokens. Its layers and the width of a head stay."""
    config = deepcopy(config)
    text = config.get_text_config()
    settings = text.to_dict()
    sizes = _SIZES | {key: 16 for key in settings if "intermediate_size" in key}
    text.per_layer_config = None

    text.hidden_size = min(text.hidden_size, text.hidden_size // text.num_attention_heads * _HEADS)
    for key, most in sizes.items():
        size = getattr(text, key, None)
        if isinstance(size, int) and size > most:
            setattr(text, key, most)
        elif isinstance(size, list):
            setattr(text, key, [min(of_layer, most) for of_layer in size])

    for key, length in _LENGTHS.items():
        if getattr(text, key, None):
            setattr(text, key, length)

    if overrides := settings.get("per_layer_config"):
        for of_layer in overrides.values():
            for key in of_layer.keys() & {*sizes, *_LENGTHS}:
                del of_layer[key]
        text.per_layer_config = overrides
    return config


def build_miniature(config: Any, attention: str | None) -> Any:
    """Return a model of a `miniature_config` on the CPU. It reads text only."""
    with compat.zero3_suspended(), init_empty_weights(include_buffers=False):
        model = AutoModelForCausalLM.from_config(
            config,
            dtype=torch.float32,
            attn_implementation=attention,
            experts_implementation="eager",
            trust_remote_code=False,
        )
    for tower in other_modalities(model).values():
        for part in tower.modules():
            for name, _ in list(part.named_parameters(recurse=False)):
                setattr(part, name, torch.nn.Parameter(torch.empty(0)))
    if model.num_parameters() > _MOST_WEIGHTS:
        raise ValueError("no small copy of it can be made")

    generator = torch.Generator().manual_seed(0)
    for path, part in model.named_modules():
        for name, weight in list(part.named_parameters(recurse=False)):
            setattr(part, name, torch.nn.Parameter(_random(f"{path}.{name}", weight.shape, generator)))
    return model.eval()


def other_modalities(model: Any) -> dict[str, torch.nn.Module]:
    """Return by name the towers and projectors of a multimodal model, which text never passes through."""
    if model.config.get_text_config() is model.config:
        return {}
    for_text = {model.get_decoder(), model.get_output_embeddings()}
    towers: dict[str, torch.nn.Module] = {}
    for name, part in model.named_modules():
        if for_text & set(part.children()):
            for child_name, child in part.named_children():
                if for_text.isdisjoint(child.modules()):
                    towers[f"{name}.{child_name}".removeprefix(".")] = child
    return towers


def _random(name: str, shape: torch.Size, generator: torch.Generator) -> torch.Tensor:
    """Return weights at a scale that keeps a token's context visible through any number of layers."""
    noise = torch.rand(shape, generator=generator).sub_(0.5)
    if len(shape) > 1:
        return noise.mul_(2 / max(shape[1:]) ** 0.5)
    if "bias" in name or "lambda" in name:
        return noise / 10
    # Gemma 4 does not scale its attention scores, and sharp attention would amplify rounding layer by layer.
    return (1 + noise / 10) / (8 if "q_norm" in name else 1)
