"""chronotune's side, with its default settings."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from transformers import PrinterCallback

from benchmarks.speed.meter import Measurement, Meter
from benchmarks.speed.training import SHARED_ARGUMENTS, Training, outputs_of, seed_adapter
from chronotune.config import Recipe
from chronotune.eval.backends.base import LikelihoodRequest
from chronotune.eval.backends.local import LocalBackend
from chronotune.modeling.loading import load_chat_format
from chronotune.registry import METHODS
from chronotune.train.tuning import PackedTuning


def train(training: Training) -> Measurement:
    recipe, method, sampler = training.recipe, training.method, training.sampler()
    config = training.config.model_copy(
        update={"gradient_accumulation_steps": sampler.packs_per_step} | SHARED_ARGUMENTS
    )
    with TemporaryDirectory() as folder:
        job = PackedTuning(
            METHODS[method](recipe.model_copy(update={"output_dir": Path(folder), method: config}))
        )
        trainer = job.trainer_on(sampler, [], load_chat_format(recipe.model))
        trainer.remove_callback(PrinterCallback)
        seed_adapter(trainer.model)
        meter = Meter(trainer.model.get_base_model())
        trainer.train()
    return meter.stop(outputs_of(trainer))


def score(requests: Sequence[LikelihoodRequest]) -> Measurement:
    backend = LocalBackend(Recipe().model)
    meter = Meter(backend._model)
    meter.start()
    scores = backend.likelihoods(requests)
    return meter.stop([answer.log_prob for answers in scores for answer in answers])
