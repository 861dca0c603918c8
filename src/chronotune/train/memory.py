"""The estimate of a training run's memory that a dry run prints."""

from typing import Any

import torch

from chronotune.config.recipe import Recipe
from chronotune.modeling import compat
from chronotune.modeling.hardware import choose_dtype
from chronotune.modeling.lineage import base_of
from chronotune.modeling.load_errors import explained_load_errors
from chronotune.modeling.placement import bytes_per_weight, empty_model
from chronotune.train.examples import sequences_of
from chronotune.train.flat_batches import takes_tree, tokens_read
from chronotune.train.methods import Method
from chronotune.train.packing import PackedBatchSampler

_GIB = 2**30


def describe_memory(method: Method, sampler: PackedBatchSampler, args: Any) -> str:
    """Return the estimate as a sentence."""
    compat.forget_zero3()  # or ZeRO-3 would allocate and shard the weights after all
    with explained_load_errors(base_of(method.recipe.model).name):
        model = empty_model(method.recipe.model)
    parts, stage = estimate_memory(model, method, sampler, args), compat.zero_stage(args)
    listed = ", ".join(f"{name} {size:.1f}" for name, size in parts.items())
    layout = f"{args.world_size} device(s)" + ("" if stage is None else f", ZeRO-{stage}, before any offload")
    return (
        f"Estimated memory: {sum(parts.values()):.1f} GiB on each of {layout} ({listed}), "
        f"for {model.num_parameters():,} weights"
    )


def estimate_memory(model: Any, method: Method, sampler: PackedBatchSampler, args: Any) -> dict[str, float]:
    """Return a rough count of the large tensors on one device, in GiB. Allocators and kernels add to it."""
    recipe = method.recipe
    width = choose_dtype(recipe.model).itemsize
    plugin = args.deepspeed_plugin
    stage = plugin.zero_stage if plugin else 0

    def shards(from_stage: int) -> int:
        return args.world_size if stage >= from_stage else 1

    if recipe.lora.enabled:
        trained, weight_bytes, frozen_copies = _adapter_size(model, recipe), bytes_per_weight(recipe.model), 0
    else:
        trained, weight_bytes = model.num_parameters(), width if plugin else 4
        frozen_copies = method.needs_reference + sampler.has_kl_rows  # DPO's reference, and the KL penalty's
    as_tree = takes_tree(recipe.model, method.config.prefix_tree)
    tokens = max(tokens_read(pack, as_tree) for pack in sampler.packs)
    scored = max(sum(len(item.answer) for item in sequences_of(pack)) for pack in sampler.packs)
    config = model.config.get_text_config()
    per_layer = (12 * config.hidden_size + 4 * getattr(config, "intermediate_size", 0)) * width
    kept = config.hidden_size * width if args.activation_checkpointing else per_layer
    weights = model.num_parameters() * weight_bytes / shards(3)
    parts = {
        "weights": weights,
        "frozen copies": frozen_copies * weights,
        "gradients": trained * 4 / shards(2),
        "optimizer": trained * (12 if plugin else 8) / shards(1),
        "activations": tokens * (config.num_hidden_layers * kept + per_layer) + tokens**2 * (width + 1),
        "logits": scored * config.vocab_size * 12,
    }
    return {name: size / _GIB for name, size in parts.items() if size}


def _adapter_size(model: Any, recipe: Recipe) -> int:
    targets = recipe.lora.target_modules
    return sum(
        recipe.lora.rank * (layer.in_features + layer.out_features)
        for name, layer in model.base_model.named_modules()
        if isinstance(layer, torch.nn.Linear) and (targets == ("all-linear",) or name.endswith(targets))
    )
