"""The model to tune: loading it, and giving it an adapter."""

import re
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig
from transformers import TrainerCallback, TrainingArguments
from transformers.pytorch_utils import Conv1D

from chronotune.config.model import ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.errors import ChronotuneError
from chronotune.modeling import compat
from chronotune.modeling.adapters import load_adapter
from chronotune.modeling.lineage import is_adapter
from chronotune.modeling.loading import load_base_model
from chronotune.modeling.miniature import other_modalities

_ROUTERS = ("router", "gate", "shared_expert_gate")
_EXPERT_LAYERS = ("gate_proj", "up_proj", "down_proj", "w1", "w2", "w3")
"""The names by which PEFT finds the stacked weights of experts, which are no linear layers."""


def load_policy(recipe: Recipe, start: ModelConfig, args: TrainingArguments) -> dict[str, Any]:
    """Return the `model` and `peft_config` for one of TRL's trainers. An adapter is trained further."""
    if Path(start.name).is_dir():  # an adapter names its base, and must find it from any folder
        start = start.in_folder(Path(start.name).absolute())
    if not recipe.lora.enabled:
        if is_adapter(start.name, start.revision):
            raise ChronotuneError(f"{start.name} is a LoRA adapter, so it needs lora.enabled=true")
        # Small updates vanish in 16-bit weights. DeepSpeed keeps a float32 copy of its own.
        master = start if args.deepspeed_plugin else start.model_copy(update={"dtype": "float32"})
        model = load_base_model(master)
        for tower in other_modalities(model).values():  # DDP would wait for its gradients
            tower.requires_grad_(False)
        return {"model": model}

    model = load_base_model(start)
    if is_adapter(start.name, start.revision):
        sharded = compat.zero_stage(args) == 3
        return {"model": load_adapter(model, start, is_trainable=True, autocast_adapter_dtype=not sharded)}
    return {"model": model, "peft_config": peft_config_of(recipe, model, start.revision)}


def peft_config_of(recipe: Recipe, model: Any, revision: str | None) -> LoraConfig:
    """Return the recipe's adapter for a model. It keeps off vision towers, and `all-linear` off routers."""
    lora, depth = recipe.lora, model.config.get_text_config().num_hidden_layers
    layers = lora.chosen_layers(depth)
    if layers and max(layers) >= depth:
        raise ChronotuneError(
            f"lora.layers_to_transform has {max(layers)}, and the last layer is {depth - 1}"
        )

    targets: str | list[str] = list(lora.target_modules)
    left_out = list(other_modalities(model))
    if targets == ["all-linear"]:
        routers = _routers(model)
        left_out += routers
        if routers or layers:  # PEFT's shorthand would take the routers, and every layer
            experts = () if layers else _EXPERT_LAYERS  # PEFT cannot keep these to some layers
            targets = sorted({*_linear_names(model, routers), *experts})
        else:
            targets = "all-linear"
    options = dict(lora.model_extra or {})
    if left_out:
        options["exclude_modules"] = _exclusion_pattern(left_out, options.get("exclude_modules"))
    try:
        return LoraConfig(
            task_type="CAUSAL_LM",
            r=lora.rank,
            lora_alpha=lora.alpha,
            lora_dropout=lora.dropout,
            target_modules=targets,
            layers_to_transform=layers or None,
            revision=revision,
            **options,
        )
    except (TypeError, ValueError) as error:
        raise ChronotuneError(f"lora: {error}") from None


def _linear_names(model: Any, routers: list[str]) -> set[str]:
    """Return the last part of the name of each linear layer in the decoder, but for the routers."""
    decoder = set(model.get_decoder().modules()) - {model.get_output_embeddings()}
    names = set()
    for name, part in model.named_modules():
        if isinstance(part, torch.nn.Linear | Conv1D) and part in decoder and name not in routers:
            names.add(name.rpartition(".")[2])
    return names


def _routers(model: Any) -> list[str]:
    """Return the modules that choose a token's experts. Tuned with no balancing loss, they may collapse."""
    routers = []
    for name, part in model.named_modules():
        children = dict(part.named_children())
        if "experts" in children or "router" in children:
            routers += [f"{name}.{child}" for child in children if child in _ROUTERS]
    return routers


def _exclusion_pattern(modules: list[str], by_recipe: str | list[str] | None) -> str:
    """Return PEFT's `exclude_modules` for these modules in any layer, and for what the recipe excludes."""
    in_any_layer = {re.sub(r"(?<=\.)\d+", r"\\d+", re.escape(name)) for name in modules}
    patterns = [rf"{name}(\..+)?" for name in sorted(in_any_layer)]
    if isinstance(by_recipe, str):
        patterns.append(by_recipe)
    elif by_recipe:
        patterns += [rf"(.+\.)?{re.escape(name)}" for name in by_recipe]
    return "|".join(patterns)


class ShortBackwardPass(TrainerCallback):
    """Ends the backward pass at the lowest adapter.

    With activation checkpointing, transformers asks for the gradient of the embeddings, which only
    reentrant checkpointing needs.
    """

    def on_train_begin(self, args: Any, *_: Any, model: Any = None, **__: Any) -> None:
        if not (args.activation_checkpointing_kwargs or {}).get("use_reentrant"):
            model.disable_input_require_grads()


def settle_adapter_dtypes(model: Any, args: TrainingArguments) -> None:
    """Give the adapter and its frozen reference copy one dtype: float32, unless DeepSpeed casts them.

    TRL leaves a QLoRA adapter in bfloat16, where small updates vanish and a resume would load it otherwise.
    """
    adapters = [weight for name, weight in model.named_parameters() if "lora_" in name]
    for weight in adapters:
        weight.data = weight.data.to(adapters[0].dtype if args.deepspeed_plugin else torch.float32)
