"""Training metrics, to the terminal, a JSON Lines file and wandb."""

import json
import math
import sys
import time
from pathlib import Path
from typing import Any

from tqdm import tqdm
from transformers import PrinterCallback, ProgressCallback, Trainer, TrainerCallback, TrainerState

from chronotune.runtime.logs import logger
from chronotune.runtime.ranks import is_first_rank
from chronotune.runtime.storage import write_jsonl

METRICS_VERSION = 1
_VERSION = {"format_version": METRICS_VERSION}
_SHOWN = (
    "loss", "consistency_loss", "ranking_loss", "opening_loss", "kl", "reward", "tokens_per_second",
    "eval_loss", "eval_accuracy", "eval_inconsistency", "eval_kl",
)  # fmt: skip
_LONGEST_SILENCE = 60  # seconds; without a bar, a slow run would look hung between logging steps


def log_metrics(trainer: Trainer, path: Path, run: Any) -> None:
    """Replace the trainer's own printing. `run` is a wandb run, or None."""
    trainer.remove_callback(ProgressCallback)
    trainer.remove_callback(PrinterCallback)
    if is_first_rank():
        trainer.add_callback(_MetricsLog(path, run))


class _MetricsLog(TrainerCallback):
    def __init__(self, path: Path, run: Any) -> None:
        self._path = path
        self._run = run
        self._bar: tqdm[Any] | None = None
        self._last_line = time.monotonic()
        self._first_step = 0
        self._is_begun = False

    def on_train_begin(self, args: Any, state: TrainerState, control: Any, **_: Any) -> None:
        self._first_step = state.global_step
        if self._run:
            self._run.define_metric("*", step_metric="step")
        if sys.stderr.isatty() and not args.disable_tqdm:
            self._bar = tqdm(desc="Training", total=state.max_steps, initial=state.global_step)

    def on_step_end(self, args: Any, state: TrainerState, control: Any, **_: Any) -> None:
        if self._bar:
            self._bar.update()
        elif not control.should_log and time.monotonic() - self._last_line >= _LONGEST_SILENCE:
            self._say_step(state)

    def on_log(self, args: Any, state: TrainerState, control: Any, logs: dict[str, float], **_: Any) -> None:
        entry = _entry(logs | {"step": state.global_step})
        if self._is_begun:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(_VERSION | entry) + "\n")
        elif state.global_step > self._first_step:  # until then, the file may be of a run that this replaces
            self._begin_file(state)
        if self._run:
            self._run.log(entry)
        if shown := "  ".join(f"{name} {logs[name]:.4g}" for name in _SHOWN if name in logs):
            self._say_step(state, shown)

    def on_train_end(self, *_: Any, **__: Any) -> None:
        if self._bar:
            self._bar.close()

    def _begin_file(self, state: TrainerState) -> None:
        """Write the trainer's history, which a checkpoint restores, over whatever a killed run has left."""
        # Each resume under `eval_on_start` validates its step again, and one line is enough.
        distinct = {(logs["step"], frozenset(logs)): logs for logs in state.log_history}
        write_jsonl(self._path, (_VERSION | _entry(logs) for logs in distinct.values()))
        self._is_begun = True

    def _say_step(self, state: TrainerState, metrics: str = "") -> None:
        logger.info(f"step {state.global_step}/{state.max_steps}  {metrics}".rstrip())
        self._last_line = time.monotonic()


def _entry(logs: dict[str, Any]) -> dict[str, Any]:
    """Return the step, and the values that are numbers. GRPO logs None for a reward that no row had."""
    entry = {"step": logs["step"]}
    for name, value in logs.items():
        if value is not None and math.isfinite(value):
            entry[name] = value
    return entry
