"""One training run, of a method or a baseline: claiming its folder, training or resuming, and saving."""

import math
import os
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self, cast

import torch
from huggingface_hub import constants as hub_constants
from peft.helpers import disable_input_dtype_casting
from transformers import Trainer, TrainerCallback, TrainerState
from transformers.integrations.deepspeed import unset_hf_deepspeed_config

from chronotune.config.baseline import require_baseline
from chronotune.config.model import ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.config.training import PackedConfig, TrainerSection
from chronotune.data.build import ensure_data
from chronotune.modeling import compat
from chronotune.modeling.hardware import describe_hardware
from chronotune.modeling.load_errors import explained_out_of_memory
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import FolderRecord, exclusive
from chronotune.runtime.provenance import differences, model_fingerprint, model_revision
from chronotune.runtime.ranks import launcher_pid, on_first_rank
from chronotune.runtime.storage import remove_abandoned, sha256_of
from chronotune.train.arguments import training_arguments, unused_keys
from chronotune.train.checkpoints import discard_partial_checkpoints, publish, train_resumably
from chronotune.train.legs import LegTrainer, has_optimizer_state
from chronotune.train.metrics_log import log_metrics
from chronotune.train.mining import check_mined_pairs
from chronotune.train.rows import MINED_FILE
from chronotune.train.run_folder import RunFolder, starting_model, step_of
from chronotune.train.tracking import log_weights, wandb_run


def build_data(recipe: Recipe, input_files: Callable[[Recipe], list[Path]]) -> dict[str, str]:
    """Build the recipe's data unless it is there, and return the checksums of the files that a run reads."""

    def build() -> dict[str, str]:
        with compat.zero3_suspended():  # a teacher is loaded by this rank alone
            ensure_data(recipe)
        files = input_files(recipe)
        return {file.relative_to(recipe.output_dir).as_posix(): sha256_of(file) for file in files}

    return on_first_rank(build)


class TrainingRun:
    """A run that trains into `output_dir/<name>`. As a context manager, it keeps other runs out of there.

    Args:
        recipe: The checked recipe.
        name: `sft`, `dpo`, `grpo` or `baseline`: the recipe's section, and the run's folder.

    Example:
        >>> with TrainingRun(recipe, "sft") as run:
        ...     if run.claim(build_data(recipe, sft.input_files)):
        ...         trainer = make_trainer(args=run.args)
        ...         run.save(trainer, run.train(trainer))
    """

    def __init__(self, recipe: Recipe, name: str) -> None:
        # TRL reports each trainer that it builds. A script's imports have read this variable already.
        if os.environ.get("HF_HUB_DISABLE_TELEMETRY") != "0":
            hub_constants.HF_HUB_DISABLE_TELEMETRY = True
        self.recipe = recipe
        self.name = name
        self.config: TrainerSection = (
            require_baseline(recipe.baseline) if name == "baseline" else recipe.method_config(name)
        )
        self.folder = RunFolder(recipe, name)
        self.args = training_arguments(recipe, name, self.config, self.folder.checkpoints)
        self.start = recipe.model
        """The model to start from. Once the run is entered, that is the result of any method before it."""
        self.earlier_weights: ModelConfig | None = None
        """How far an earlier leg or release got from `start`, if this run takes only those weights."""
        self._checkpoint: Path | None = None
        self._begins_leg = False
        leg_minutes = self.config.leg_minutes if isinstance(self.config, PackedConfig) else None
        self._stop_at = time.monotonic() + 60 * (leg_minutes or math.inf)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.callback(unset_hf_deepspeed_config)  # or ZeRO-3 would shard every later model
            if not self.recipe.dry_run:
                stack.enter_context(exclusive(self.recipe.output_dir))
                stack.enter_context(explained_out_of_memory(self._memory_advice()))
                if self.name != "baseline":
                    self.start = on_first_rank(lambda: starting_model(self.recipe, self.name))
            self._exit_stack = stack.pop_all()
        return self

    def __exit__(self, *error: Any) -> None:
        self._exit_stack.__exit__(*error)

    def claim(self, data: Mapping[str, str]) -> bool:
        """Take the folder for this recipe and data, whose checksums are given.

        Returns:
            Whether there is training left to do. There is none if the folder holds this very run, finished.

        Raises:
            StaleOutput: If it holds another run, and `overwrite` is off.
        """
        self._record, self._replaces_a_run = on_first_rank(lambda: self._claim(data))
        if self._record["finished"]:
            logger.info(f"{self.folder.path} is finished; set overwrite=true to train it again.")
            return False
        if "continues_run" in self._record:
            reached = on_first_rank(lambda: discard_partial_checkpoints(self.folder.earlier_checkpoints))
            if reached:
                self.earlier_weights = self.start.in_folder(reached)
                logger.warning(
                    "An earlier release began this run, and this one would take other steps. So it goes on "
                    f"as a new one, with all its steps, from the weights in {reached}."
                )
        if not self._replaces_a_run:
            self._find_checkpoint()
        self._say_hardware()
        self._warn_of_unused_keys()
        return True

    def train(self, trainer: Trainer) -> TrainerState:
        """Train to the end, from the last whole checkpoint if there is one, and log the metrics."""
        if self._replaces_a_run:
            trainer.add_callback(_AfterFirstStep(lambda: self.folder.begin(self._record)))
        if self._begins_leg:
            cast(LegTrainer, trainer).start_leg()
        tracking = wandb_run(self.recipe, self.name, self._record["run_id"], self.args.run_name)
        self._wandb = self._exit_stack.enter_context(tracking)
        log_metrics(trainer, self.folder.path / "metrics.jsonl", self._wandb)
        # Autocast picks an adapter's dtype, so PEFT need not copy each input. GRPO generates without it.
        always_autocasts = trainer.accelerator.native_amp and self.name != "grpo"
        with disable_input_dtype_casting(trainer.model, always_autocasts):
            return train_resumably(trainer, self._checkpoint, self._stop_at)

    def save(self, trainer: Trainer, state: TrainerState, **more_summary: Any) -> None:
        """Put the weights of the checkpoint to keep in the run's folder, and record the run as finished."""
        on_first_rank(lambda: self._save(trainer, state, more_summary))
        trainer.accelerator.free_memory()  # or DeepSpeed's engine would hold the model through the next stage

    def _claim(self, data: Mapping[str, str]) -> tuple[FolderRecord, bool]:
        """Return the run's record, and whether it is to replace a run that is still in the folder."""
        folder = self.folder
        identity = self._identity(data)
        if MINED_FILE in data:
            check_mined_pairs(self.recipe, self.start)
        remove_abandoned(folder.path)
        if folder.claim(identity, self.recipe.overwrite):
            if not folder.finished and not folder.can_resume_exactly():
                folder.continue_as(folder.new_record(identity))
            return folder.record, False
        record = folder.new_record(identity)
        replaces_a_run = (folder.path / folder.record_file).exists()
        if not replaces_a_run:
            folder.begin(record)
        return record, replaces_a_run

    def _find_checkpoint(self) -> None:
        """Take the last whole checkpoint. If its optimizer state is gone or does not fit, begin a new leg."""
        folder, conditions = self.folder, self._conditions()
        checkpoint = on_first_rank(lambda: discard_partial_checkpoints(folder.checkpoints, folder.has_legs))
        self._checkpoint = checkpoint
        if not (checkpoint and folder.has_legs):
            return
        step = step_of(checkpoint)
        reasons = on_first_rank(lambda: list(differences(folder.conditions_at(step), conditions)))
        if not has_optimizer_state(checkpoint):
            reasons.append("its optimizer state is not there")
        if reasons:
            logger.warning(f"A new leg takes only the weights of {checkpoint} ({'; '.join(reasons)}).")
            self.earlier_weights = self.start.in_folder(checkpoint)
            self._begins_leg = True
        if reasons or self._record["conditions"] != conditions:
            on_first_rank(lambda: folder.begin_leg(step, conditions))

    def _identity(self, data: Mapping[str, str]) -> dict[str, Any]:
        """Return the settings that decide the weights, and the conditions that a resumed run must keep."""
        sections = {"seed", "model", self.name}
        if self.name != "baseline":
            sections.add("lora")
        idle_keys = {*self.config.cosmetic, *unused_keys(self.recipe, self.name, self.config)}
        left_out = {self.name: idle_keys, "model": ModelConfig.placement}
        settings = self.recipe.model_dump(mode="json", include=sections, exclude=left_out)
        settings.update(data=data, model_revision=model_revision(self.start), **model_fingerprint(self.start))
        return {"settings": settings, "conditions": self._conditions()}

    def _conditions(self) -> dict[str, Any]:
        return {
            "ranks": self.args.world_size,
            "dtype": describe_hardware(self.recipe.model)["dtype"],
            "zero_stage": compat.zero_stage(self.args),
        }

    def _save(self, trainer: Trainer, state: TrainerState, more_summary: dict[str, Any]) -> None:
        kept = Path(state.best_model_checkpoint)
        kept_step = step_of(kept)
        publish(kept, self.folder)
        validation = None
        for entry in state.log_history:
            if entry["step"] == kept_step and "eval_loss" in entry:
                validation = entry
        summary = {
            "steps": state.global_step,
            "kept_step": kept_step,
            "validation": validation,
            "engine": type(trainer.model_wrapped).__name__,
            "zero_stage": trainer.model_wrapped.zero_optimization_stage() if trainer.deepspeed else None,
            "ranks": trainer.accelerator.num_processes,
            "hardware": describe_hardware(self.recipe.model),
        }
        self.folder.finish(summary | more_summary)
        logger.info(f"Saved the weights of step {kept_step} to {self.folder.path}.")
        log_weights(self._wandb, self.folder.path)

    def _say_hardware(self) -> None:
        hardware = describe_hardware(self.recipe.model)
        ranks = self.args.world_size
        layout = "1 rank" if ranks == 1 else f"{ranks} ranks"
        if (stage := compat.zero_stage(self.args)) is not None:
            layout += f" with ZeRO-{stage}"
        elif ranks > 1:
            layout += " with DDP"
        device = f"{hardware['device']} ({hardware['name']})"
        logger.info(f"Training {self.name} on {device} in {hardware['dtype']}, {layout}.")
        if launcher_pid() and hardware["device"] == "cpu" and self.recipe.model.device == "auto":
            logger.warning(
                f"torch {torch.__version__} finds no GPU, so this launch trains on the CPU. Set "
                "model.device=cuda to make that an error, or model.device=cpu if you mean it."
            )

    def _warn_of_unused_keys(self) -> None:
        config = self.config
        for key in sorted(config.model_extra or {}):
            if key in config.ignored:
                logger.warning(f"{self.name}.{key} has no effect: {config.ignored[key]}.")
        for key, reason in sorted(unused_keys(self.recipe, self.name, config).items()):
            if getattr(config, key) != type(config).model_fields[key].get_default(call_default_factory=True):
                logger.warning(f"{self.name}.{key} has no effect: {reason}.")

    def _memory_advice(self) -> str:
        name = self.name
        if name == "baseline":
            return "Lower baseline.per_device_train_batch_size, or raise baseline.frozen_layers."
        pack_key = f"{name}.pack_tokens, " if isinstance(self.config, PackedConfig) else ""
        return (
            f"Lower {pack_key}{name}.per_device_train_batch_size or {name}.max_length; set "
            f"{name}.activation_checkpointing=true or model.quantization=nf4; or shard with "
            "accelerate_configs/zero3.yaml. dry_run=true prints an estimate."
        )


class _AfterFirstStep(TrainerCallback):
    """Calls a function once one optimizer step has shown that the settings work and the model fits."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def on_step_end(self, args: Any, state: TrainerState, *_: Any, **__: Any) -> None:
        if state.global_step == 1:
            on_first_rank(self._action)
