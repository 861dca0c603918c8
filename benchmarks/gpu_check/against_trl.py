"""The losses that TRL has too, on the same rows: whether they agree, and which side is faster."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from benchmarks.gpu_check.device import OUT_OF_MEMORY, free_memory, unless_out_of_memory
from benchmarks.gpu_check.inputs import Inputs
from benchmarks.gpu_check.outcome import Outcome, goal
from benchmarks.speed import ours, peers
from benchmarks.speed.agreement import check_agreement, check_rounding
from benchmarks.speed.meter import Measurement
from benchmarks.speed.mixture import slice_of
from benchmarks.speed.training import Training, with_settings
from benchmarks.speed.works import Settings
from chronotune.errors import ChronotuneError
from chronotune.modeling.hardware import describe_hardware
from chronotune.runtime.logs import logger

SPEED_GOAL = 2.0
_STEPS = 3
_BATCH_SIZES = (4, 8, 16, 32, 64)

Trial = tuple[Settings, Measurement | None]


def same_loss(method: str, inputs: Inputs) -> Outcome:
    """Take the same steps as TRL in float32, and measure both sides' 16-bit runs against that."""
    # With checkpointing, an 8B's float32 weights and activations fit in 80 GB.
    recipe = with_settings(
        inputs.recipe, method, learning_rate=inputs.shape.learning_rate, activation_checkpointing=True
    )
    training, _ = slice_of(recipe, method, _STEPS, inputs.shape.loss_rows)

    def both(part: Training) -> tuple[Measurement, Measurement]:
        batches = {"per_device_train_batch_size": _BATCH_SIZES[0]}
        return _alone(partial(ours.train, part)), _alone(partial(peers.train, part, batches))

    exact, trl_exact = both(training.in_float32())
    # DPO's gradient norms are so small that an absolute tolerance would pass any of them.
    check_agreement(method, exact, trl_exact, "float32", relative=True)
    outcome = {"passed": len(exact.outputs) == 2 * _STEPS, "float32_losses": exact.outputs[::2]}
    if describe_hardware(recipe.model)["dtype"] != "float32":
        outcome["errors_against_float32"] = check_rounding(method, *both(training), exact)
    return outcome


def speed(method: str, inputs: Inputs) -> Outcome:
    """Time the same steps as TRL with its best settings. Both sides' times include DPO's reference."""
    recipe = with_settings(inputs.recipe, method, learning_rate=inputs.shape.learning_rate)
    training, whole_token_ratio = slice_of(recipe, method, _STEPS, inputs.shape.timed_rows)
    # Both sides compile kernels in their first run.
    _alone(partial(ours.train, training))
    _alone(partial(peers.train, training.first(2), {"per_device_train_batch_size": 2}))

    own = _alone(partial(ours.train, training))
    trials = _search(training)
    settings, stock = _run_the_best(training, trials)

    our_losses, trl_losses = (replace(run, outputs=run.outputs[::2]) for run in (own, stock))
    dtype = str(describe_hardware(recipe.model)["dtype"])
    check_agreement(method, our_losses, trl_losses, dtype, relative=True)
    return {
        "passed": len(own.outputs) == 2 * _STEPS,
        "goal": goal("times_faster", stock.seconds / own.seconds, SPEED_GOAL),
        "rows": len(training.rows),
        "whole_token_ratio": round(whole_token_ratio, 2),
        "ours": _figures(own, training),
        "trl": _figures(stock, training) | {"settings": settings},
        "trl_trials": [
            tried | {"seconds": round(run.seconds, 2) if run else OUT_OF_MEMORY} for tried, run in trials
        ],
    }


def _search(training: Training) -> list[Trial]:
    """Try larger and larger batches on the step with the longest row, until they are clearly slower.

    Checkpointing is off until a batch does not fit. SFT's best batch is then tried without padding, which
    TRL's DPO cannot do.
    """
    hardest = max(training.steps, key=lambda step: max(row.length for row in step))
    trials: list[Trial] = []

    def attempt(settings: Settings) -> Measurement | None:
        logger.info(f"Trying TRL with {settings}")
        run = unless_out_of_memory(partial(peers.train, replace(training, steps=[hardest]), settings))
        trials.append((settings, run))
        return run

    checkpointing = False
    for size in _BATCH_SIZES:
        if len(hardest) % size:  # then a mean over batches is not the mean over rows
            continue
        batches = {"per_device_train_batch_size": size}
        run = attempt(batches | {"activation_checkpointing": checkpointing})
        if run is None and not checkpointing:
            checkpointing = True
            run = attempt(batches | {"activation_checkpointing": checkpointing})
        alike = [other for tried, other in trials if tried["activation_checkpointing"] == checkpointing]
        if run is None or run.seconds > 1.1 * min(other.seconds for other in alike if other):
            break
    if training.method == "sft" and (ranked := _fastest_first(trials)):
        attempt(ranked[0] | {"padding_free": True})
    return trials


def _run_the_best(training: Training, trials: list[Trial]) -> tuple[Settings, Measurement]:
    """Take all the steps with the fastest settings that fit them."""
    for settings in _fastest_first(trials):
        if run := unless_out_of_memory(partial(peers.train, training, settings)):
            return settings, run
    raise ChronotuneError("TRL runs out of memory with every setting that was tried")


def _fastest_first(trials: list[Trial]) -> list[Settings]:
    timed = [(run.seconds, settings) for settings, run in trials if run]
    return [settings for _, settings in sorted(timed, key=lambda trial: trial[0])]


def _alone(train: Callable[[], Measurement]) -> Measurement:
    free_memory()
    return train()


def _figures(run: Measurement, training: Training) -> dict[str, object]:
    return {
        "rows_per_second": round(len(training.rows) / run.seconds, 1),
        "tokens": run.tokens,
        "peak_gib": round(run.megabytes / 2**10, 2),
    }
