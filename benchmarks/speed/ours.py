"""chronotune's side, with its default settings."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from peft.helpers import disable_input_dtype_casting

from benchmarks.speed.meter import Measurement, Meter
from benchmarks.speed.training import (
    SHARED_ARGUMENTS,
    Training,
    measured_training,
    seed_adapter,
    with_settings,
)
from chronotune.config import Recipe
from chronotune.eval.backends.base import LikelihoodRequest
from chronotune.eval.backends.local import LocalBackend
from chronotune.modeling.loading import load_chat_format
from chronotune.train.dpo import TreeDPOTrainer
from chronotune.train.packing import PackedBatchSampler
from chronotune.train.policy import load_policy, load_reference, load_untuned
from chronotune.train.run import TrainingRun
from chronotune.train.sft import TreeSFTTrainer


def train(training: Training) -> Measurement:
    sampler = training.sampler()
    steps = {"gradient_accumulation_steps": sampler.packs_per_step, "max_steps": sampler.steps}
    recipe = with_settings(training.recipe, training.method, **steps, **SHARED_ARGUMENTS)
    with trainer_on(sampler, recipe, training.method) as trainer:
        seed_adapter(trainer.model)
        return measured_training(trainer, Meter(trainer.model.get_base_model()))


@contextmanager
def trainer_on(sampler: PackedBatchSampler, recipe: Recipe, method: str) -> Iterator[Any]:
    """Yield a method's trainer as its script makes it, writing to a temporary folder."""
    with TemporaryDirectory() as folder:
        run = TrainingRun(recipe.model_copy(update={"output_dir": Path(folder)}), method)
        chat = load_chat_format(recipe.model)
        policy = load_policy(run, chat)
        if method == "sft":
            trainer: Any = TreeSFTTrainer(sampler, recipe.sft, [], run.args, **policy)
        else:
            trainer = TreeDPOTrainer(
                sampler, recipe.dpo, [], run.args, ref_model=load_reference(run), **policy
            )
        if sampler.has_kl_rows:
            trainer.penalise_drift_from(load_untuned(run, trainer.model, chat))
        with disable_input_dtype_casting(trainer.model, trainer.accelerator.native_amp):
            yield trainer


def score(requests: Sequence[LikelihoodRequest]) -> Measurement:
    backend = LocalBackend(Recipe().model)
    meter = Meter(backend._model)
    meter.start()
    scores = backend.likelihoods(requests)
    return meter.stop([answer.log_prob for answers in scores for answer in answers])
