"""Tuning a language model with one of the training methods."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import datasets

from chronotune.config.recipe import Recipe
from chronotune.data.build import dry_run_recipe, ensure_data
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.modeling import compat
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.loading import load_chat_format, set_eos_token_ids
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import FolderRecord
from chronotune.runtime.ranks import on_first_rank
from chronotune.runtime.storage import sha256_of
from chronotune.train.driver import TrainingJob, train
from chronotune.train.examples import Example
from chronotune.train.flat_batches import takes_tree
from chronotune.train.kl_penalty import UntunedModel
from chronotune.train.memory import describe_memory
from chronotune.train.methods import DatasetMethod, PackedMethod
from chronotune.train.methods.catalog import METHODS
from chronotune.train.packing import PackedBatchSampler
from chronotune.train.policy import ShortBackwardPass, load_policy, settle_adapter_dtypes
from chronotune.train.run_folder import starting_model
from chronotune.train.validation import GREATER_IS_BETTER, metric_names

_FEWEST_STAGE_STEPS = 15


def tune(recipe: Recipe, method: str) -> Path:
    """Train into `output_dir/<method>`, building the data, resuming or skipping as the folder requires.

    Args:
        recipe: The checked recipe.
        method: The name of a training method.

    Returns:
        The folder with the finished weights.

    Example:
        >>> tune(load_recipe(["recipe=quickstart"]), "sft")
        PosixPath('outputs/quickstart/sft')
    """
    if method == "dpo":
        recipe.check_dpo()
    chosen = METHODS[method](recipe)
    return train(PackedTuning(chosen) if isinstance(chosen, PackedMethod) else DatasetTuning(chosen))


class Tuning(TrainingJob):
    """What all methods share: the starting model, the built data, and making a trainer of TRL's kind."""

    shared_sections = ("seed", "model", "lora")
    batch_keys: tuple[str, ...] = ("per_device_train_batch_size",)
    """The keys that size a forward pass."""

    def __init__(self, method: Any) -> None:
        self.method, recipe, name = method, method.recipe, method.name
        super().__init__(recipe, name, method.config)
        if recipe.model.quantization and compat.zero_stage(self.args) == 3:
            raise ChronotuneError(
                "ZeRO-3 cannot shard quantised weights. Launch with accelerate_configs/ddp.yaml or "
                "zero2.yaml, or set model.quantization=null."
            )
        if method.config.muon and compat.offloads(self.args):
            raise ChronotuneError(f"Muon cannot run with ZeRO's offloading; set {name}.muon=false")

    @property
    def memory_advice(self) -> str:
        name = self.name
        return (
            f"Lower {', '.join(f'{name}.{key}' for key in self.batch_keys)} or {name}.max_length; set "
            f"{name}.activation_checkpointing=true or model.quantization=nf4; or shard with "
            "accelerate_configs/zero3.yaml. dry_run=true prints an estimate."
        )

    def arguments(self) -> dict[str, Any]:
        chosen = self.config.trainer_arguments()
        if "gradient_checkpointing" in chosen:  # the older name, which TRL still takes
            chosen["activation_checkpointing"] = chosen.pop("gradient_checkpointing")
        asked = chosen.get("report_to") or []
        trackers = [asked] if isinstance(asked, str) else asked
        chosen["report_to"] = [name for name in trackers if name not in ("wandb", "none")]
        defaults = {
            "dataloader_pin_memory": False,  # batches are token lists until the forward pass
            "logging_nan_inf_filter": False,  # which would read each loss from the device
        }
        return defaults | chosen

    def load_data(self) -> dict[str, str]:
        self.start = on_first_rank(lambda: starting_model(self.recipe, self.name))
        self._chat = load_chat_format(self.start)
        return on_first_rank(self._build_data)

    def unused_keys(self) -> dict[str, str]:
        return self.method.unused_keys()

    def _new_trainer(self, make: Callable[..., Any], chat: ChatFormat) -> Any:
        """Load the starting model, and hand it to `make` with the other parts that TRL's trainers take."""
        recipe, args = self.recipe, self.args
        datasets.disable_progress_bars()  # they would only show TRL preparing a one-row stand-in
        weights = self.earlier_weights or self.start
        parts = load_policy(recipe, weights, args) | {"args": args, "processing_class": chat.tokenizer}
        set_eos_token_ids(parts["model"], chat)
        if self.method.needs_reference and (self.earlier_weights or not recipe.lora.enabled):
            reference = load_policy(recipe, self.start, args)["model"]
            is_wrapped = hasattr(reference, "get_base_model")  # TRL takes no PeftModel
            parts["ref_model"] = reference.get_base_model() if is_wrapped else reference
        try:
            trainer = make(**parts)
        except ValueError as error:  # TRL and PEFT check settings such as lora.target_modules only now
            raise ChronotuneError(f"cannot start {self.name}: {' '.join(str(error).split())}") from None
        settle_adapter_dtypes(trainer.model, args)
        if recipe.lora.enabled and (recipe.lora.layers_to_transform or recipe.lora.last_layers):
            trainer.add_callback(ShortBackwardPass())
        return trainer

    def _build_data(self) -> dict[str, str]:
        with compat.zero3_suspended():  # a teacher is loaded by this rank alone
            ensure_data(self.recipe)
        files = self.method.input_files()
        return {file.relative_to(self.recipe.output_dir).as_posix(): sha256_of(file) for file in files}


class DatasetTuning(Tuning):
    method: DatasetMethod
    always_autocasts = False  # TRL generates outside autocast

    def arguments(self) -> dict[str, Any]:
        return super().arguments() | {"eval_strategy": "no"}

    def estimate(self) -> str:
        built = dry_run_recipe(self.recipe)
        rows = type(self.method)(built).dataset(load_chat_format(self.recipe.model))
        return f"{len(rows):,} rows"

    def trainer(self, record: FolderRecord) -> Any:
        rows = datasets.Dataset.from_list(self.method.dataset(self._chat))
        return self._new_trainer(partial(self.method.trainer, self._chat, train_dataset=rows), self._chat)


class PackedTuning(Tuning):
    method: PackedMethod
    batch_keys = ("pack_tokens", *Tuning.batch_keys)

    def arguments(self) -> dict[str, Any]:
        chosen = super().arguments()
        if self.method.config.keep == "best":
            chosen.setdefault("metric_for_best_model", "rank_by")
        if metric := chosen.get("metric_for_best_model"):
            kind = metric.removeprefix("eval_").partition("/")[0]  # accuracy/<source> is an accuracy
            if kind not in GREATER_IS_BETTER:
                problem = unknown_name("metric", metric, GREATER_IS_BETTER)
                raise ChronotuneError(f"{self.name}.metric_for_best_model: {problem}")
            chosen.setdefault("greater_is_better", GREATER_IS_BETTER[kind])
        return chosen

    def estimate(self) -> str:
        built = dry_run_recipe(self.recipe)
        examples = type(self.method)(built).training_examples(load_chat_format(self.recipe.model))
        sampler = self.sampler_of(examples)
        steps = sampler.steps_by_stage()
        for stage, count in steps.items():
            if round(count) < _FEWEST_STAGE_STEPS:
                self._warn_of_short_stage(stage, count)
        by_stage = ", ".join(f"{stage} {count:,.0f}" for stage, count in steps.items())
        memory = describe_memory(self.method, sampler, self.args)
        return f"{sampler.describe()}\n{memory}\nSteps by stage: {by_stage}"

    def _warn_of_short_stage(self, stage: str, steps: float) -> None:
        step_size = "step_tokens" if self.method.config.step_tokens else "pack_tokens"
        advice = f"Give it more rows, or lower {self.name}.{step_size}"
        if self.method.config.max_steps > 0:
            advice += f", or raise {self.name}.max_steps"
        logger.warning(
            f"The stage {stage} gets {steps:.1f} steps, and learns little in fewer than "
            f"{_FEWEST_STAGE_STEPS}. {advice}."
        )

    def trainer(self, record: FolderRecord) -> Any:
        sampler, validation = on_first_rank(self._tokenized)
        if not sampler.has_kl_rows:
            validation = [example for example in validation if not example.kl]
        if not self._can_validate(validation):
            validation = []
            self.skip_validation()
        return self.trainer_on(sampler, validation, self._chat)

    def sampler_of(self, examples: Sequence[Example]) -> PackedBatchSampler:
        """Return the steps and packs in which this launch trains on these rows."""
        config, recipe = self.method.config, self.recipe
        as_tree = takes_tree(recipe.model, config.prefix_tree)
        return PackedBatchSampler(examples, config, self.args.world_size, recipe.seed, as_tree)

    def _tokenized(self) -> tuple[PackedBatchSampler, list[Example]]:
        examples = self.method.training_examples(self._chat)
        sampler = self.sampler_of(examples)
        logger.info(sampler.describe())
        return sampler, self.method.validation_examples(self._chat)

    def _can_validate(self, validation: Sequence[Example]) -> bool:
        """Return whether there are rows to rank checkpoints by, or refuse a metric that they do not give."""
        metric = (self.args.metric_for_best_model or "rank_by").removeprefix("eval_")
        available = metric_names(validation, self.name)
        if metric not in available and any(example.rejected for example in validation):
            problem = unknown_name("metric", metric, available)
            raise ChronotuneError(f"{self.name}.metric_for_best_model: {problem}")
        return metric in available

    def trainer_on(self, sampler: PackedBatchSampler, validation: Sequence[Example], chat: ChatFormat) -> Any:
        """Load the starting model, and return the method's trainer on these rows."""
        recipe = self.recipe
        trainer = self._new_trainer(partial(self.method.trainer, sampler, validation), chat)
        if sampler.has_kl_rows:
            untuned = (
                trainer.model
                if recipe.lora.enabled
                else load_policy(recipe, recipe.model, self.args)["model"]
            )
            trainer.penalise_drift_from(UntunedModel(untuned, chat, self.folder.path))
        return trainer
