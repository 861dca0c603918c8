"""A recipe's section as a trainer's arguments, and which of its keys have no effect."""

import os
import warnings
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import torch

from chronotune.config.recipe import Recipe
from chronotune.config.training import MethodConfig, PackedConfig, TrainerSection
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.modeling import compat
from chronotune.modeling.hardware import choose_device, choose_dtype
from chronotune.modeling.load_errors import require_extra
from chronotune.runtime.logs import logger
from chronotune.runtime.ranks import world_size
from chronotune.train.rows import train_file, verified_files
from chronotune.train.validation import HIGHER_IS_BETTER, LOWER_IS_BETTER


def training_arguments(recipe: Recipe, name: str, config: TrainerSection, checkpoints: Path) -> Any:
    """Return the `SFTConfig` or the like for the section `name`, or refuse a launch that cannot work."""
    _check_launch(recipe)
    chosen = config.trainer_arguments()
    if chosen.get("fsdp") or os.environ.get("ACCELERATE_USE_FSDP") == "true":
        raise ChronotuneError("FSDP is not supported. To shard a model, use accelerate_configs/zero3.yaml.")
    device, dtype = choose_device(recipe.model), choose_dtype(recipe.model)
    arguments = {
        "output_dir": str(checkpoints),
        "seed": recipe.seed,
        "use_cpu": device.type == "cpu",
        "bf16": dtype == torch.bfloat16 and not chosen.get("fp16"),
        "fp16": dtype == torch.float16 and not chosen.get("bf16"),
        "ddp_find_unused_parameters": False,
        "eval_strategy": "no" if name == "grpo" else "steps",
        "eval_steps": config.save_steps,
    }
    if isinstance(config, MethodConfig):
        arguments["dataloader_pin_memory"] = False  # batches are token lists until the forward pass
        arguments["logging_nan_inf_filter"] = False  # which would read each loss from the device
        if "gradient_checkpointing" in chosen:  # the older name, which TRL still takes
            chosen["activation_checkpointing"] = chosen.pop("gradient_checkpointing")
    else:
        arguments["dataloader_pin_memory"] = device.type == "cuda"
        arguments["per_device_eval_batch_size"] = config.per_device_train_batch_size
        arguments["prediction_loss_only"] = True
    if isinstance(config, PackedConfig):
        _choose_best_metric(chosen, name, config)
    arguments.update(chosen)

    asked = chosen.get("report_to") or []
    trackers = [asked] if isinstance(asked, str) else asked
    arguments["report_to"] = [tracker for tracker in trackers if tracker not in ("wandb", "none")]
    # The epochs are laid out beforehand, stage by stage, and the trainer goes through its rows once.
    arguments.update(num_train_epochs=1, train_sampling_strategy="sequential", remove_unused_columns=False)
    try:
        args = resolve_name(config.arguments_class)(**arguments)
    except ValueError as error:
        raise ChronotuneError(f"{name}: {error}") from None

    if args.n_gpu > 1:
        logger.info(f"Using one of {args.n_gpu} GPUs. For all, launch with accelerate_configs/ddp.yaml.")
        compat.use_one_gpu(args)
    if isinstance(config, MethodConfig):
        if recipe.model.quantization and compat.zero_stage(args) == 3:
            raise ChronotuneError(
                "ZeRO-3 cannot shard quantised weights. Launch with accelerate_configs/ddp.yaml or "
                "zero2.yaml, or set model.quantization=null."
            )
        if config.muon and compat.offloads(args):
            raise ChronotuneError(f"Muon cannot run with ZeRO's offloading; set {name}.muon=false")
    return args


def _check_launch(recipe: Recipe) -> None:
    if os.environ.get("ACCELERATE_USE_DEEPSPEED") == "true":
        require_extra("deepspeed", extra="deepspeed", needed_for="This accelerate config")
        # DeepSpeed's own calls would warn of these on every rank in every step.
        warnings.filterwarnings("ignore", r"`torch\.distributed\.\w+` is deprecated", FutureWarning)
    # A job that was given no GPU would otherwise train a copy for each rank on the CPU.
    needs_no_gpu = recipe.dry_run or recipe.model.device == "cpu" or os.environ.get("DS_ACCELERATOR") == "cpu"
    if world_size() > 1 and not needs_no_gpu and choose_device(recipe.model).type == "cpu":
        raise ChronotuneError(
            f"this launch has {world_size()} ranks, and torch {torch.__version__} finds no GPU. Give the job "
            "its GPUs, and install a build of torch that their driver supports. To train on the CPU, set "
            "model.device=cpu."
        )


def _choose_best_metric(chosen: dict[str, Any], name: str, config: PackedConfig) -> None:
    """Fill in the metric that ranks checkpoints, and its direction."""
    if config.keep == "best":
        chosen.setdefault("metric_for_best_model", "rank_by")
    if metric := chosen.get("metric_for_best_model"):
        kind = metric.removeprefix("eval_").partition("/")[0]  # accuracy/<source> is an accuracy
        known = HIGHER_IS_BETTER + LOWER_IS_BETTER
        if kind not in known:
            raise ChronotuneError(f"{name}.metric_for_best_model: {unknown_name('metric', metric, known)}")
        chosen.setdefault("greater_is_better", kind in HIGHER_IS_BETTER)


def unused_keys(recipe: Recipe, name: str, config: TrainerSection) -> dict[str, str]:
    """Return the keys of a section that cannot change the weights on the built data, each with the reason."""
    if not isinstance(config, PackedConfig):
        return {}
    without_rows = []
    if not train_file(recipe, "kl").exists():
        without_rows += [key for key in PackedConfig.model_fields if key.startswith("kl_")]
    if name == "sft" and not train_file(recipe, "ranking").exists():
        without_rows += ["ranking_weight"]
    if name == "sft" and not train_file(recipe, "opening").exists():
        without_rows += ["false_alarm_weight"]
    if name == "dpo" and not (recipe.dpo.rehearse or verified_files(recipe)):
        without_rows += ["rehearse", "rehearsal_weight"]
    unused = dict.fromkeys(without_rows, "this run has no rows for it")
    if config.step_tokens:
        for key in ("per_device_train_batch_size", "gradient_accumulation_steps"):
            unused[key] = f"{name}.step_tokens sizes a step, and {name}.pack_tokens a forward pass"
    else:
        unused["min_stage_steps"] = f"it needs {name}.step_tokens"
    return unused


def skip_validation(args: Any) -> None:
    if args.eval_strategy != "no":
        logger.info("There are no validation rows, so the last weights will be kept.")
    args.eval_strategy = "no"
    args.eval_on_start = False
    args.metric_for_best_model = None
