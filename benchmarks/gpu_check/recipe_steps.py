"""The recipe's own steps, with all its losses: their time, MFU, memory and waits for the device."""

import math
import time
from collections import Counter
from contextlib import ExitStack
from functools import partial
from itertools import chain
from typing import Any

from transformers import PrinterCallback, TrainerCallback, TrainerState

from benchmarks.gpu_check.device import (
    OUT_OF_MEMORY,
    counted_host_syncs,
    free_memory,
    peak_rate,
    unless_out_of_memory,
)
from benchmarks.gpu_check.inputs import Inputs
from benchmarks.gpu_check.outcome import Outcome, goal
from benchmarks.speed.meter import Measurement, Meter, wait_for_the_device
from benchmarks.speed.ours import trainer_on
from benchmarks.speed.training import training_examples, with_settings
from chronotune.config import Recipe
from chronotune.modeling.placement import empty_model
from chronotune.train.checkpoints import train_resumably
from chronotune.train.estimate import estimate_memory
from chronotune.train.examples import Example, KLExample, PairExample, RankingExample
from chronotune.train.packing import PackedBatchSampler, plan_packs

MFU_GOAL = 0.45
_WARM_UP_STEPS, _TIMED_STEPS = 1, 6
_STEPS = _WARM_UP_STEPS + _TIMED_STEPS + 1
"""Host syncs are counted in the last one, since the counting takes time."""
_LOGGED = ("loss", "grad_norm", "kl", "ranking_loss", "rewards/margins")


def recipe_steps(method: str, inputs: Inputs) -> Outcome:
    """Train on steps from all over the recipe's schedule, with and without activation checkpointing."""
    recipe = inputs.recipe
    config = getattr(recipe, method)
    sampler = _spread_steps(training_examples(recipe, method), recipe, config)
    peak, peak_source = peak_rate(recipe.model)
    _run(recipe, method, sampler, peak, config.activation_checkpointing)  # which compiles the kernels

    free_memory()
    own = _run(recipe, method, sampler, peak, config.activation_checkpointing)
    other = unless_out_of_memory(
        partial(_run, recipe, method, sampler, peak, not config.activation_checkpointing)
    )
    runs = {config.activation_checkpointing: own, not config.activation_checkpointing: other}
    return {
        "passed": all(_has_trained(run["logged"], sampler) for run in runs.values() if run),
        "goal": goal("mfu", own["mfu"], MFU_GOAL),
        "peak_teraflops": round(peak / 1e12, 3),
        "peak_is": peak_source,
        "recipe_uses_checkpointing": config.activation_checkpointing,
        "without_checkpointing": runs[False] or OUT_OF_MEMORY,
        "with_checkpointing": runs[True] or OUT_OF_MEMORY,
    }


def _spread_steps(examples: list[Example], recipe: Recipe, config: Any) -> PackedBatchSampler:
    """Return the recipe's sampler, cut down to steps that are evenly spaced, so that each stage counts."""
    sampler = plan_packs(examples, recipe, config, 1)
    timed = [int((number + 0.5) * sampler.steps / _TIMED_STEPS) for number in range(_TIMED_STEPS)]

    def kinds_in(step: int) -> set[type]:
        return set(map(type, sampler.step_examples(step)))

    # The last step is not timed, so it can try a loss that those steps miss.
    tried = set().union(*map(kinds_in, timed))
    last = max([timed[-1], *range(sampler.steps)], key=lambda step: len(kinds_in(step) - tried))
    packs = []
    for step in [timed[-1]] * _WARM_UP_STEPS + timed + [last]:
        packs += sampler.step_packs(step)
    sampler.packs, sampler.steps = packs, _STEPS
    return sampler


def _run(
    recipe: Recipe, method: str, sampler: PackedBatchSampler, peak: float, checkpointing: bool
) -> dict[str, Any]:
    only_at_the_end = {"max_steps": _STEPS, "logging_steps": _STEPS, "save_steps": _STEPS}
    unwatched = {"keep": "last", "eval_strategy": "no", "disable_tqdm": True}
    recipe = with_settings(
        recipe, method, activation_checkpointing=checkpointing, **only_at_the_end, **unwatched
    )
    with trainer_on(sampler, recipe, method) as trainer, ExitStack() as watching:
        trainer.remove_callback(PrinterCallback)
        clock = _StepClock(Meter(trainer.model.get_base_model()), watching)
        trainer.add_callback(clock)
        state = train_resumably(trainer)
        estimate = estimate_memory(empty_model(recipe.model), recipe, method, sampler, trainer.args)

    timed = clock.timed
    rows = sum(len(sampler.step_examples(step)) for step in range(_WARM_UP_STEPS, _STEPS - 1))
    logged = next(entry for entry in state.log_history if "loss" in entry)
    return {
        "mfu": timed.flops / timed.seconds / peak,
        "seconds_per_step": round(timed.seconds / _TIMED_STEPS, 3),
        "tokens_per_step": round(timed.tokens / _TIMED_STEPS),
        "tokens_per_second": round(timed.tokens / timed.seconds),
        "rows_per_second": round(rows / timed.seconds, 1),
        "reference_seconds": round(clock.reference_seconds, 2),
        "peak_gib": round(timed.megabytes / 2**10, 2),
        "estimated_gib": round(sum(estimate.values()), 2),
        "host_syncs_per_step": None if clock.syncs is None else clock.syncs.total(),
        "host_syncs_at": dict(clock.syncs or {}),
        "logged": {name: logged[name] for name in _LOGGED if name in logged},
    }


def _has_trained(logged: dict[str, float], sampler: PackedBatchSampler) -> bool:
    """Return whether every loss that the rows call for was computed, and is finite."""
    logged_as = {KLExample: "kl", RankingExample: "ranking_loss", PairExample: "rewards/margins"}
    for example in chain.from_iterable(sampler.packs):
        if type(example) in logged_as and logged_as[type(example)] not in logged:
            return False
    return all(map(math.isfinite, logged.values())) and logged["grad_norm"] > 0


class _StepClock(TrainerCallback):
    """Divides a run into the reference passes, the warm-up, the timed steps and the watched one."""

    timed: Measurement
    reference_seconds: float

    def __init__(self, meter: Meter, watching: ExitStack) -> None:
        self._meter, self._watching = meter, watching
        self._made = time.perf_counter()
        self.syncs: Counter[str] | None = None

    def on_step_begin(self, args: Any, state: TrainerState, *_: Any, **__: Any) -> None:
        if state.global_step == 0:
            wait_for_the_device()
            self.reference_seconds = time.perf_counter() - self._made

    def on_step_end(self, args: Any, state: TrainerState, *_: Any, **__: Any) -> None:
        if state.global_step == _WARM_UP_STEPS:
            self._meter.start()
        elif state.global_step == _WARM_UP_STEPS + _TIMED_STEPS:
            self.timed = self._meter.stop()
            if _can_count_syncs(args):
                self.syncs = self._watching.enter_context(counted_host_syncs())
        elif state.global_step == _STEPS:
            self._watching.close()


def _can_count_syncs(args: Any) -> bool:
    return args.device.type == "cuda"
