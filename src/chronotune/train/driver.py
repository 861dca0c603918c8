"""The training driver, which claims a folder, trains or resumes, and saves for methods and baselines."""

import os
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, ClassVar

import torch
from peft.helpers import disable_input_dtype_casting
from transformers import Trainer, TrainerCallback, TrainerState

from chronotune.config.model import ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.config.training import TrainerSection
from chronotune.errors import ChronotuneError
from chronotune.modeling import compat
from chronotune.modeling.hardware import choose_device, choose_dtype, describe_hardware
from chronotune.modeling.load_errors import explained_out_of_memory, require_extra
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import FolderRecord, exclusive
from chronotune.runtime.provenance import model_fingerprint, model_revision
from chronotune.runtime.ranks import is_first_rank, launcher_pid, on_first_rank, world_size
from chronotune.runtime.storage import remove_abandoned
from chronotune.train.checkpoints import discard_partial_checkpoints, publish, train_resumably
from chronotune.train.metrics_log import log_metrics
from chronotune.train.run_folder import RunFolder
from chronotune.train.tracking import log_weights, wandb_run


class TrainingJob(ABC):
    """What the driver needs to train into `output_dir/<name>`, where `name` is a section of the recipe."""

    shared_sections: ClassVar[tuple[str, ...]] = ("seed", "model")
    """The other parts of the recipe that decide the weights."""

    always_autocasts: ClassVar[bool] = True
    """Whether mixed precision covers every forward pass of its trainer."""

    def __init__(self, recipe: Recipe, name: str, config: TrainerSection) -> None:
        self.recipe, self.name, self.config = recipe, name, config
        self.folder = RunFolder(recipe, name)
        self.start: ModelConfig = recipe.model
        self.earlier_weights: ModelConfig | None = None
        self.args = self._training_arguments()

    @property
    @abstractmethod
    def memory_advice(self) -> str:
        """What to change when memory runs out."""

    @abstractmethod
    def arguments(self) -> dict[str, Any]:
        """Return the trainer's arguments that this job sets, over those that follow from the hardware."""

    @abstractmethod
    def estimate(self) -> str:
        """Return what training would cost, and leave `output_dir` as it is."""

    @abstractmethod
    def load_data(self) -> dict[str, str]:
        """Get the data ready, and return its checksums by name."""

    @abstractmethod
    def trainer(self, record: FolderRecord) -> Trainer:
        """Return the trainer of the run with this record."""

    def unused_keys(self) -> dict[str, str]:
        """Return the keys of the section that cannot change this run's weights, each with the reason."""
        return {}

    def finish(self) -> dict[str, Any]:
        """Write what belongs beside the weights, and return additions to the run's summary."""
        return {}

    def skip_validation(self) -> None:
        logger.info("There are no validation rows, so the last weights will be kept.")
        self.args.eval_strategy, self.args.eval_on_start, self.args.metric_for_best_model = "no", False, None

    def _training_arguments(self) -> Any:
        if os.environ.get("ACCELERATE_USE_DEEPSPEED") == "true":
            require_extra("deepspeed", extra="deepspeed", needed_for="This accelerate config")
            # DeepSpeed's own calls would warn of these on every rank in every step.
            warnings.filterwarnings("ignore", r"`torch\.distributed\.\w+` is deprecated", FutureWarning)
        if not self.recipe.dry_run:
            _refuse_ranks_without_gpus(self.recipe.model)
        chosen, dtype = self.arguments(), choose_dtype(self.recipe.model)
        if chosen.get("fsdp") or os.environ.get("ACCELERATE_USE_FSDP") == "true":
            raise ChronotuneError(
                "FSDP is not supported. To shard a model, use accelerate_configs/zero3.yaml."
            )
        defaults = {
            "output_dir": str(self.folder.checkpoints),
            "seed": self.recipe.seed,
            "use_cpu": choose_device(self.recipe.model).type == "cpu",
            "bf16": dtype == torch.bfloat16 and not chosen.get("fp16"),
            "fp16": dtype == torch.float16 and not chosen.get("bf16"),
            "ddp_find_unused_parameters": False,
            "eval_strategy": "steps",
            "eval_steps": self.config.save_steps,
        }
        # The job lays out the epochs, stage by stage, and the trainer goes through its rows once.
        fixed = {
            "num_train_epochs": 1,
            "train_sampling_strategy": "sequential",
            "remove_unused_columns": False,
        }
        try:
            args = resolve_name(self.config.arguments_class)(**defaults | chosen | fixed)
        except ValueError as error:
            raise ChronotuneError(f"{self.name}: {error}") from None
        if args.n_gpu > 1:
            logger.info(f"Using one of {args.n_gpu} GPUs. For all, launch with accelerate_configs/ddp.yaml.")
            compat.use_one_gpu(args)
        return args


def train(job: TrainingJob) -> Path:
    """Train, resume or skip, as the job's folder requires, and return that folder."""
    try:
        if job.recipe.dry_run:
            estimate = on_first_rank(job.estimate)
            if is_first_rank():
                print(estimate)
        else:
            with exclusive(job.recipe.output_dir), explained_out_of_memory(job.memory_advice):
                _train(job)
    finally:
        compat.forget_zero3()
    return job.folder.path


def _train(job: TrainingJob) -> None:
    recipe, folder = job.recipe, job.folder
    data = job.load_data()
    record, replaces = on_first_rank(lambda: _claim(job, data))
    if record["finished"]:
        logger.info(f"{folder.path} is finished; set overwrite=true to train it again.")
        return

    if not replaces and (
        earlier := on_first_rank(lambda: discard_partial_checkpoints(folder.earlier_checkpoints))
    ):
        logger.warning(f"An earlier release began this run, so it goes on as a new one, from {earlier}.")
        job.earlier_weights = job.start.in_folder(earlier)
    _announce(job)
    trainer = job.trainer(record)
    if replaces:
        trainer.add_callback(_AfterFirstStep(lambda: folder.begin(record)))
    with wandb_run(recipe, job.name, record["run_id"], job.args.run_name) as run:
        log_metrics(trainer, folder.path / "metrics.jsonl", run)
        # Autocast picks an adapter's dtype anyway; PEFT's own cast would copy every input twice.
        with disable_input_dtype_casting(
            trainer.model, trainer.accelerator.native_amp and job.always_autocasts
        ):
            state = train_resumably(trainer, resume=not replaces)
        on_first_rank(lambda: _finish(job, trainer, state, run))
    trainer.accelerator.free_memory()  # or DeepSpeed's engine would hold the model through the next stage


def _refuse_ranks_without_gpus(model: ModelConfig) -> None:
    """A job that was given no GPU would otherwise train a copy for each rank on the CPU."""
    means_the_cpu = model.device == "cpu" or os.environ.get("DS_ACCELERATOR") == "cpu"
    if world_size() > 1 and not means_the_cpu and choose_device(model).type == "cpu":
        raise ChronotuneError(
            f"this launch has {world_size()} ranks, and torch {torch.__version__} finds no GPU. Give the job "
            "its GPUs, and install a build of torch that their driver supports. To train on the CPU, set "
            "model.device=cpu."
        )


def _announce(job: TrainingJob) -> None:
    """Say where the run trains, and warn of settings that will have no effect."""
    hardware, stage, ranks = (
        describe_hardware(job.recipe.model),
        compat.zero_stage(job.args),
        job.args.world_size,
    )
    layout = "1 rank" if ranks == 1 else f"{ranks} ranks"
    if stage is not None or ranks > 1:
        layout += " with DDP" if stage is None else f" with ZeRO-{stage}"
    logger.info(
        f"Training {job.name} on {hardware['device']} ({hardware['name']}) in {hardware['dtype']}, {layout}."
    )
    if launcher_pid() and hardware["device"] == "cpu" and job.recipe.model.device == "auto":
        logger.warning(
            f"torch {torch.__version__} finds no GPU, so this launch trains on the CPU. Set "
            "model.device=cuda to make that an error, or model.device=cpu if you mean it."
        )
    config, fields = job.config, type(job.config).model_fields
    for key in sorted(config.ignored.keys() & (config.model_extra or {}).keys()):
        logger.warning(f"{job.name}.{key} has no effect: {config.ignored[key]}.")
    for key, reason in sorted(job.unused_keys().items()):
        if getattr(config, key) != fields[key].get_default(call_default_factory=True):
            logger.warning(f"{job.name}.{key} has no effect: {reason}.")


def _claim(job: TrainingJob, data: Mapping[str, str]) -> tuple[FolderRecord, bool]:
    """Return the run's record, and whether it is to replace a run that is still in the folder."""
    folder, identity = job.folder, _identity(job, data)
    remove_abandoned(folder.path)
    if folder.claim(identity, job.recipe.overwrite):
        if not folder.finished and not folder.can_resume_exactly():
            folder.continue_as(folder.new_record(identity))
        return folder.record, False
    record = folder.new_record(identity)
    replaces = (folder.path / folder.record_file).exists()
    if not replaces:
        folder.begin(record)
    return record, replaces


def _identity(job: TrainingJob, data: Mapping[str, str]) -> dict[str, Any]:
    left_out = {job.name: {*job.config.cosmetic, *job.unused_keys()}, "model": ModelConfig.placement}
    settings = job.recipe.model_dump(mode="json", include={*job.shared_sections, job.name}, exclude=left_out)
    settings |= {"data": data, "model_revision": model_revision(job.start), **model_fingerprint(job.start)}
    conditions = {
        "ranks": job.args.world_size,
        "dtype": describe_hardware(job.recipe.model)["dtype"],
        "zero_stage": compat.zero_stage(job.args),
    }
    return {"settings": settings, "conditions": conditions}


def _finish(job: TrainingJob, trainer: Trainer, state: TrainerState, run: Any) -> None:
    folder, kept = job.folder, Path(state.best_model_checkpoint)
    kept_step = int(kept.name.removeprefix("checkpoint-"))
    publish(kept, folder.path)
    scored = [entry for entry in state.log_history if entry["step"] == kept_step and "eval_loss" in entry]
    summary = {
        "steps": state.global_step,
        "kept_step": kept_step,
        "validation": scored[-1] if scored else None,
        "engine": type(trainer.model_wrapped).__name__,
        "zero_stage": trainer.model_wrapped.zero_optimization_stage() if trainer.deepspeed else None,
        "ranks": trainer.accelerator.num_processes,
        "hardware": describe_hardware(job.recipe.model),
    }
    folder.finish(summary | job.finish())
    logger.info(f"Saved the weights of step {kept_step} to {folder.path}.")
    log_weights(run, folder.path)


class _AfterFirstStep(TrainerCallback):
    """Calls a function once one optimizer step has shown that the settings work and the model fits."""

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def on_step_end(self, args: Any, state: TrainerState, *_: Any, **__: Any) -> None:
        if state.global_step == 1:
            on_first_rank(self._action)
