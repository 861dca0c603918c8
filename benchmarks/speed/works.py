"""What is compared, and the processes in which each side runs it."""

import gc
import os
import warnings
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from importlib import import_module
from multiprocessing import get_context
from typing import Any, Literal, Self

from benchmarks.speed import rows
from benchmarks.speed.meter import Measurement
from benchmarks.speed.mixture import slice_of
from benchmarks.speed.training import Training
from chronotune.config import Recipe, load_recipe
from chronotune.data.build import ensure_data
from chronotune.eval.backends.base import LikelihoodRequest
from chronotune.modeling.chat_format import ChatFormat

Settings = dict[str, Any]

STEPS, ROWS_PER_STEP = 5, 40


@dataclass(frozen=True)
class Work:
    """Optimizer steps to take, or requests to score."""

    task: Training | Sequence[LikelihoodRequest]
    whole_token_ratio: float = 1.0
    """Tokens as sequences over tokens as trees in all the data that the rows are drawn from."""

    @property
    def rows(self) -> Sequence[Any]:
        return self.task.rows if isinstance(self.task, Training) else self.task

    def first(self, count: int) -> Self:
        return replace(
            self, task=self.task.first(count) if isinstance(self.task, Training) else self.task[:count]
        )


def built_recipe() -> Recipe:
    """Return the recipe whose mixture is timed, with its data built afresh."""
    arguments = ["recipe=smollm2-135m", "output_dir=outputs/speed"]
    ensure_data(load_recipe([*arguments, "overwrite=true"]))
    return load_recipe(arguments)


def works(chat: ChatFormat) -> dict[str, Work]:
    recipe = built_recipe()
    return {
        **{method: Work(*slice_of(recipe, method, STEPS, ROWS_PER_STEP)) for method in ("sft", "dpo")},
        **{task: Work(*rows.scoring_sample(task, chat)) for task in rows.SCORED_TOKENS},
        "unshared_sft": Work(Training.of(recipe, "sft", [rows.unshared_examples(chat)])),
        "unshared_scoring": Work(rows.unshared_requests()),
    }


class Side(ProcessPoolExecutor):
    """A fresh process, whose peak memory and allocator owe nothing to the other side."""

    def __init__(self, module: Literal["ours", "peers"]) -> None:
        super().__init__(1, get_context("spawn"), _quieten)
        self._module = module

    def run(self, work: Work, *settings: Settings) -> Measurement:
        return self.submit(_run, self._module, work, *settings).result()


def _run(module: str, work: Work, *settings: Settings) -> Measurement:
    gc.collect()  # the last run's model
    side = import_module(f"benchmarks.speed.{module}")
    return (side.train if isinstance(work.task, Training) else side.score)(work.task, *settings)


def _quieten() -> None:
    os.environ.update(TQDM_DISABLE="1", HF_HUB_DISABLE_TELEMETRY="1")
    warnings.simplefilter("ignore")
    logging = import_module("transformers.utils.logging")
    logging.set_verbosity_error()
    logging.disable_progress_bar()
