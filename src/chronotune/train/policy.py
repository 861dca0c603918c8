"""The model to tune: loading it, and giving it an adapter."""

from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig
from transformers import TrainerCallback, TrainingArguments

from chronotune.config import Recipe
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling import compat
from chronotune.modeling.adapters import load_adapter
from chronotune.modeling.lineage import is_adapter
from chronotune.modeling.loading import load_base_model


def load_policy(recipe: Recipe, start: ModelConfig, args: TrainingArguments) -> dict[str, Any]:
    """Return the `model` and `peft_config` for one of TRL's trainers. An adapter is trained further."""
    if Path(start.name).is_dir():  # an adapter names its base, and must find it from any folder
        start = start.in_folder(Path(start.name).absolute())
    if not recipe.lora.enabled:
        if is_adapter(start.name, start.revision):
            raise ChronotuneError(f"{start.name} is a LoRA adapter, so it needs lora.enabled=true")
        # Small updates vanish in 16-bit weights. DeepSpeed keeps a float32 copy of its own.
        master = start if args.deepspeed_plugin else start.model_copy(update={"dtype": "float32"})
        return {"model": load_base_model(master)}

    model = load_base_model(start)
    if is_adapter(start.name, start.revision):
        sharded = compat.zero_stage(args) == 3
        return {"model": load_adapter(model, start, is_trainable=True, autocast_adapter_dtype=not sharded)}
    return {"model": model, "peft_config": peft_config_of(recipe, model, start.revision)}


def peft_config_of(recipe: Recipe, model: Any, revision: str | None) -> LoraConfig:
    lora, layers = recipe.lora, recipe.lora.chosen_layers(model.config.num_hidden_layers)
    if layers and max(layers) >= model.config.num_hidden_layers:
        last = model.config.num_hidden_layers - 1
        raise ChronotuneError(f"lora.layers_to_transform has {max(layers)}, and the last layer is {last}")
    targets: str | list[str] = list(lora.target_modules)
    if targets == ["all-linear"] and layers:  # PEFT's shorthand would take every layer
        linear = (
            name for name, part in model.base_model.named_modules() if isinstance(part, torch.nn.Linear)
        )
        targets = sorted({name.rpartition(".")[2] for name in linear})
    elif targets == ["all-linear"]:
        targets = "all-linear"
    try:
        return LoraConfig(
            task_type="CAUSAL_LM",
            r=lora.rank,
            lora_alpha=lora.alpha,
            lora_dropout=lora.dropout,
            target_modules=targets,
            layers_to_transform=layers or None,
            revision=revision,
            **(lora.model_extra or {}),
        )
    except (TypeError, ValueError) as error:
        raise ChronotuneError(f"lora: {error}") from None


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
