"""Training metrics, to the terminal, a JSON Lines file and wandb."""

import json
import math
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from tqdm import tqdm
from transformers import PrinterCallback, ProgressCallback, Trainer, TrainerCallback, TrainerState

from chronotune.runtime.logs import logger
from chronotune.runtime.ranks import is_first_rank
from chronotune.runtime.storage import write_jsonl

METRICS_VERSION = 1
_SHOWN = (
    "loss", "consistency_loss", "ranking_loss", "kl", "reward", "tokens_per_second",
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
        self._held_back: list[dict[str, Any]] = []

    def on_train_begin(self, args: Any, state: TrainerState, control: Any, **_: Any) -> None:
        if state.global_step and self._path.exists():
            # A resumed run does the steps after its checkpoint again, and a kill may have torn the last line.
            earlier = []
            for line in self._path.read_bytes().splitlines():
                with suppress(ValueError):
                    earlier.append(json.loads(line))
            write_jsonl(self._path, (entry for entry in earlier if 0 < entry["step"] <= state.global_step))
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
        entry = {"step": state.global_step}
        for name, value in logs.items():
            if value is not None and math.isfinite(value):  # GRPO logs None for a reward that no row had
                entry[name] = value
        self._held_back.append({"format_version": METRICS_VERSION, **entry})
        if state.global_step:  # until then, the file may belong to the run that this one replaces
            with self._path.open("a", encoding="utf-8") as file:
                file.writelines(json.dumps(line) + "\n" for line in self._held_back)
            self._held_back.clear()
        if self._run:
            self._run.log(entry)
        if shown := "  ".join(f"{name} {logs[name]:.4g}" for name in _SHOWN if name in logs):
            self._say_step(state, shown)

    def on_train_end(self, *_: Any, **__: Any) -> None:
        if self._bar:
            self._bar.close()

    def _say_step(self, state: TrainerState, metrics: str = "") -> None:
        logger.info(f"step {state.global_step}/{state.max_steps}  {metrics}".rstrip())
        self._last_line = time.monotonic()
