"""What a dry run prints: the rows, tokens, steps and memory that training would take."""

from collections.abc import Callable
from typing import Any

import torch

from chronotune.config.recipe import Recipe
from chronotune.data.build import dry_run_recipe
from chronotune.modeling import compat
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.hardware import choose_dtype
from chronotune.modeling.lineage import base_of
from chronotune.modeling.load_errors import explained_load_errors
from chronotune.modeling.placement import bytes_per_weight, empty_model
from chronotune.runtime.logs import logger
from chronotune.train.examples import Example, sequences_of
from chronotune.train.packing import PackedBatchSampler, plan_packs, tokens_read
from chronotune.train.run import TrainingRun

_GIB = 2**30
_FEWEST_STAGE_STEPS = 15


def print_estimate(
    run: TrainingRun, training_examples: Callable[[Recipe, ChatFormat], list[Example]], chat: ChatFormat
) -> None:
    """Print what an SFT or DPO run would cost, and leave `output_dir` as it is."""
    recipe, args = run.recipe, run.args
    config = getattr(recipe, run.name)
    sampler = plan_packs(training_examples(dry_run_recipe(recipe), chat), recipe, config, args.world_size)
    steps = sampler.steps_by_stage()
    remedy = f"set {run.name}.min_stage_steps" if config.step_tokens else f"lower {run.name}.pack_tokens"
    advice = f"Give it more rows, or {remedy}"
    if config.max_steps > 0:
        advice += f", or raise {run.name}.max_steps"
    for stage, count in steps.items():
        if round(count) < _FEWEST_STAGE_STEPS:
            logger.warning(
                f"The stage {stage} gets {count:.1f} steps, and learns little in fewer than "
                f"{_FEWEST_STAGE_STEPS}. {advice}."
            )

    with explained_load_errors(base_of(recipe.model).name):
        model = empty_model(recipe.model)
    parts = estimate_memory(model, recipe, run.name, sampler, args)
    listed = ", ".join(f"{name} {size:.1f}" for name, size in parts.items())
    layout = f"{args.world_size} device(s)"
    if compat.zero_stage(args) is not None:
        layout += f", ZeRO-{compat.zero_stage(args)}, before any offload"
    print(sampler.describe())
    print(
        f"Estimated memory: {sum(parts.values()):.1f} GiB on each of {layout} ({listed}), "
        f"for {model.num_parameters():,} weights"
    )
    print("Steps by stage:", ", ".join(f"{stage} {count:,.0f}" for stage, count in steps.items()))


def estimate_memory(
    model: Any, recipe: Recipe, method: str, sampler: PackedBatchSampler, args: Any
) -> dict[str, float]:
    """Return a rough count of the large tensors on one device, in GiB. Allocators and kernels add to it."""
    width = choose_dtype(recipe.model).itemsize
    zero_stage = compat.zero_stage(args)

    def shards(from_stage: int) -> int:
        return args.world_size if (zero_stage or 0) >= from_stage else 1

    frozen_copies = 0
    if recipe.lora.enabled:
        trained = _adapter_size(model, recipe)
        weight_bytes = bytes_per_weight(recipe.model)
    else:
        trained = model.num_parameters()
        weight_bytes = 4 if zero_stage is None else width
        if method == "dpo":  # its reference
            frozen_copies += 1
        if sampler.has_kl_rows:
            frozen_copies += 1
    tokens = scored = 0
    for examples in sampler.packs:
        tokens = max(tokens, tokens_read(examples, sampler.as_tree))
        scored = max(scored, sum(len(sequence.answer) for sequence in sequences_of(examples)))
    config = model.config.get_text_config()
    per_layer = (12 * config.hidden_size + 4 * getattr(config, "intermediate_size", 0)) * width
    kept = config.hidden_size * width if args.activation_checkpointing else per_layer
    weights = model.num_parameters() * weight_bytes / shards(3)
    parts = {
        "weights": weights,
        "frozen copies": frozen_copies * weights,
        "gradients": trained * 4 / shards(2),
        "optimizer": trained * (8 if zero_stage is None else 12) / shards(1),
        "activations": tokens * (config.num_hidden_layers * kept + per_layer) + tokens**2 * (width + 1),
        "logits": scored * config.vocab_size * 12,
    }
    return {name: size / _GIB for name, size in parts.items() if size}


def _adapter_size(model: Any, recipe: Recipe) -> int:
    targets = recipe.lora.target_modules
    size = 0
    for name, layer in model.base_model.named_modules():
        if isinstance(layer, torch.nn.Linear) and (targets == ("all-linear",) or name.endswith(targets)):
            size += recipe.lora.rank * (layer.in_features + layer.out_features)
    return size
