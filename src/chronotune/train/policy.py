"""Loading the model to tune with its adapter, and the frozen models that its loss compares with."""

import re
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, PeftModel
from transformers.pytorch_utils import Conv1D

from chronotune.config.model import ALIASES, ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.errors import ChronotuneError
from chronotune.modeling import compat
from chronotune.modeling.adapters import load_adapter
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.lineage import is_adapter
from chronotune.modeling.loading import is_untrained, load_base_model, set_eos_token_ids
from chronotune.modeling.miniature import other_modalities
from chronotune.train.kl import UntunedModel
from chronotune.train.run import TrainingRun
from chronotune.train.run_folder import checkpoints_in

_ROUTERS = ("router", "gate", "shared_expert_gate")
_EXPERT_LAYERS = ("gate_proj", "up_proj", "down_proj", "w1", "w2", "w3")
"""The names by which PEFT finds the stacked weights of experts, which are no linear layers."""


def load_policy(run: TrainingRun, chat: ChatFormat) -> dict[str, Any]:
    """Load the model that a run starts from.

    Returns:
        The `model`, `peft_config` and `processing_class` for one of TRL's trainers. There is no `peft_config`
        in full tuning, or if the model is an adapter already, which is then trained further.
    """
    weights = run.earlier_weights or run.start
    model = _load(weights, run)
    set_eos_token_ids(model, chat)
    needs_adapter = run.recipe.lora.enabled and not isinstance(model, PeftModel)
    peft_config = peft_config_of(run.recipe, model, weights.revision) if needs_adapter else None
    is_under_way = run.earlier_weights or (
        checkpoints_in(run.folder.checkpoints) and not run.recipe.overwrite
    )
    if run.recipe.lora.enabled and not is_under_way:  # a run that has begun may finish
        if peft_config:
            _check_replies_can_end(model, peft_config, chat)
        else:
            _check_lora_keys(run.recipe, model, weights.name)
    return {"model": model, "peft_config": peft_config, "processing_class": chat.tokenizer}


def _check_replies_can_end(model: Any, adapter: LoraConfig, chat: ChatFormat) -> None:
    """Refuse an end of turn that the model has never learnt, and that this adapter cannot teach it."""
    trained = [*(adapter.modules_to_save or ()), *(adapter.target_modules or ())]
    trains_head = "lm_head" in trained or adapter.trainable_token_indices
    if not trains_head and is_untrained(model, chat.end_of_turn):
        raise ChronotuneError(
            f"the token that ends a turn, {chat.tokenizer.decode([chat.end_of_turn])}, was never trained in "
            "this model, so its replies would not end. Use an instruct model, or set "
            "model.chat_template=false, lora.modules_to_save=[lm_head] or lora.enabled=false."
        )


def _check_lora_keys(recipe: Recipe, model: PeftModel, name: str) -> None:
    """Refuse `lora.*` keys that ask for another adapter than the one that is trained further."""
    lora, adapter = recipe.lora, model.active_peft_config
    depth = model.config.get_text_config().num_hidden_layers
    # A stored recipe lists every key, so there only those that are not the default were asked for.
    asked = lora.model_dump(exclude={"enabled"}, exclude_unset=True, exclude_defaults=recipe.is_stored)
    peft_names = {key: alias for alias, key in ALIASES["lora"].items()}
    conflicts = []
    for key, value in asked.items():
        if value is None or value == ("all-linear",):  # PEFT saves the names that this shorthand stood for
            continue
        wanted, found = value, getattr(adapter, peft_names.get(key, key), None)
        if key in ("last_layers", "layers_to_transform"):
            wanted = lora.chosen_layers(depth) or range(depth)
            found = getattr(adapter, "layers_to_transform", None) or list(range(depth))
        if _comparable(wanted) != _comparable(found):
            conflicts.append(f"lora.{key} is {value}, and it has {found}")
    if conflicts:
        raise ChronotuneError(
            f"{name} is an adapter, which is trained further as it is, but {'; '.join(conflicts)}. Use its "
            "values, or merge it with `chronotune export` and train a new adapter on that."
        )


def _comparable(value: Any) -> Any:
    """Return a setting in one form, since PEFT keeps names and layers in lists or sets."""
    return set(value) if isinstance(value, list | tuple | set | range) else value


def load_reference(run: TrainingRun) -> Any:
    """Return the starting model as DPO's `ref_model`, or None where TRL copies or disables the adapter."""
    if run.recipe.lora.enabled and not run.earlier_weights:
        return None
    model = _load(run.start, run)
    return model.get_base_model() if isinstance(model, PeftModel) else model  # its adapter stays on


def load_untuned(run: TrainingRun, policy: Any, chat: ChatFormat) -> UntunedModel:
    """Return what the KL penalty compares with: the policy without its adapter, or a copy of `model.name`."""
    model = policy if run.recipe.lora.enabled else _load(run.recipe.model, run)
    return UntunedModel(model, chat, run.folder.path)


def _load(config: ModelConfig, run: TrainingRun) -> Any:
    if Path(config.name).is_dir():  # an adapter names its base, and must find it from any folder
        config = config.in_folder(Path(config.name).absolute())
    if is_adapter(config.name, config.revision):
        if not run.recipe.lora.enabled:
            raise ChronotuneError(f"{config.name} is a LoRA adapter, so it needs lora.enabled=true")
        sharded = compat.zero_stage(run.args) == 3
        base = load_base_model(config)
        return load_adapter(base, config, is_trainable=True, autocast_adapter_dtype=not sharded)
    if run.recipe.lora.enabled:
        return load_base_model(config)

    if not run.args.deepspeed_plugin:  # small updates vanish in 16 bits, and DeepSpeed has its own copy
        config = config.model_copy(update={"dtype": "float32"})
    model = load_base_model(config)
    for tower in other_modalities(model).values():  # DDP would wait for its gradients
        tower.requires_grad_(False)
    return model


def peft_config_of(recipe: Recipe, model: Any, revision: str | None) -> LoraConfig:
    """Return the recipe's adapter for a model. It keeps off vision towers, and `all-linear` off routers."""
    lora = recipe.lora
    depth = model.config.get_text_config().num_hidden_layers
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
