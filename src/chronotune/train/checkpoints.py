"""Checkpoints that are known to be whole, and stopping without losing work."""

import json
import math
import os
import shutil
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from transformers import Trainer, TrainerCallback, TrainerControl, TrainerState

from chronotune.errors import ChronotuneError
from chronotune.modeling import compat
from chronotune.runtime.logs import logger
from chronotune.runtime.ranks import launcher_pid, on_any_rank, on_first_rank
from chronotune.runtime.storage import atomic_path, sha256_of, write_json
from chronotune.train.legs import has_optimizer_state
from chronotune.train.run_folder import RunFolder, checkpoints_in

_INVENTORY = "inventory.json"
"""Each file's SHA-256, or in older checkpoints its size. It is written last, after every rank has saved."""
_OPTIMIZER_STATE = ("*.pt", "*.pth", "*.py", "latest", "training_args.bin")
_TRAINING_STATE = (*_OPTIMIZER_STATE, "trainer_state.json", _INVENTORY)


def train_resumably(trainer: Trainer, start: Path | None = None, stop_at: float = math.inf) -> TrainerState:
    """Train to the end, from the checkpoint `start` if there is one. On SIGTERM, save and exit.

    Args:
        trainer: Ready to train.
        start: A whole checkpoint.
        stop_at: A reading of `time.monotonic` that counts as SIGTERM, unless the last step is done.

    Returns:
        The final state, whose `best_model_checkpoint` is the one to keep: the best if the trainer ranks
        them, and else the last.
    """
    folder = Path(trainer.args.output_dir)
    if start is None or _state_of(start).global_step < _state_of(start).max_steps:
        if start:
            logger.info(f"Resuming from {start}.")
        stopper = _StopOnSignal(stop_at)
        for callback in (stopper, _SealedCheckpoints(trainer), _StopOnDivergence(trainer)):
            trainer.add_callback(callback)
        with stopper.watching():
            trainer.train(resume_from_checkpoint=str(start) if start else None)
        if stopper.was_told_to_stop():
            logger.info(f"Saved step {trainer.state.global_step}. Run the same command to go on.")
            sys.exit(128 + signal.SIGTERM)

    last = on_first_rank(lambda: checkpoints_in(folder)[-1])
    state = _state_of(last)
    best = folder / f"checkpoint-{state.best_global_step}"
    if state.best_global_step and not best.is_dir():
        logger.warning(f"{best} validated best but is gone, so the last weights are kept.")
    state.best_model_checkpoint = str(best if best.is_dir() else last)
    return state


def discard_partial_checkpoints(folder: Path, weights_suffice: bool = False) -> Path | None:
    """Remove the checkpoints that are half written or damaged, and return the last whole one.

    With `weights_suffice`, one that was copied without any of its optimizer state counts as whole.
    """
    for checkpoint in checkpoints_in(folder):
        is_stripped = weights_suffice and not has_optimizer_state(checkpoint)
        if problem := _problem_with(checkpoint, _OPTIMIZER_STATE if is_stripped else ()):
            logger.warning(f"Discarding {checkpoint}, which is {problem}.")
            shutil.rmtree(checkpoint)
    whole = checkpoints_in(folder)
    return whole[-1] if whole else None


def publish(checkpoint: Path, folder: RunFolder) -> None:
    """Copy a checkpoint's weights and tokenizer, without the optimizer's state, to where users load them."""
    names = []
    for file in checkpoint.iterdir():
        is_kept = file.name in folder.editable and folder.is_users(file.name)  # the user's own README
        if file.is_file() and not is_kept and not any(file.match(pattern) for pattern in _TRAINING_STATE):
            names.append(file.name)
    folder.inventory.reserve(names)
    for name in names:
        with atomic_path(folder.path / name) as scratch:
            shutil.copyfile(checkpoint / name, scratch)


class _StopOnSignal(TrainerCallback):
    """Saves and stops after a step in which a rank got SIGTERM, lost its launcher or ran out of time."""

    def __init__(self, stop_at: float) -> None:
        self._stop_at = stop_at
        self._signalled = False
        self._launcher = launcher_pid()  # if it is killed, an orphan must not train on and hold the folder

    def was_told_to_stop(self) -> bool:
        is_orphan = self._launcher is not None and self._launcher != os.getppid()
        return on_any_rank(self._signalled or is_orphan)

    @contextmanager
    def watching(self) -> Iterator[None]:
        if threading.current_thread() is not threading.main_thread():  # only it can take signals
            yield
            return
        previous = signal.signal(signal.SIGTERM, lambda *_: setattr(self, "_signalled", True))
        try:
            yield
        finally:
            signal.signal(signal.SIGTERM, previous)

    def on_step_end(self, args: Any, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        if time.monotonic() >= self._stop_at and state.global_step < state.max_steps:
            self._signalled = True
        if self.was_told_to_stop():
            control.should_save = control.should_training_stop = True


class _SealedCheckpoints(TrainerCallback):
    """Saves the last step and each ranked one, and deletes old checkpoints only once a new one is whole."""

    def __init__(self, trainer: Trainer) -> None:
        self._accelerator = trainer.accelerator
        self._most_kept = trainer.args.save_total_limit
        trainer.args.save_total_limit = None  # or the trainer would delete them before that

    def on_step_end(self, args: Any, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        is_ranked = control.should_evaluate and args.metric_for_best_model is not None
        if is_ranked or state.global_step >= state.max_steps:
            control.should_save = True

    def on_save(self, args: Any, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        checkpoint = Path(args.output_dir) / f"checkpoint-{state.global_step}"
        self._accelerator.wait_for_everyone()
        on_first_rank(lambda: self._seal_and_rotate(checkpoint, state.best_global_step))

    def _seal_and_rotate(self, checkpoint: Path, best_step: int | None) -> None:
        write_json(checkpoint / _INVENTORY, _checksums(checkpoint))
        newest_first = checkpoints_in(checkpoint.parent)[::-1]
        always_kept = (checkpoint.name, f"checkpoint-{best_step}")
        by_worth = sorted(newest_first, key=lambda path: path.name not in always_kept)
        if self._most_kept:
            for old in by_worth[max(2, self._most_kept) :]:
                shutil.rmtree(old)


class _StopOnDivergence(TrainerCallback):
    """Raises before weights that are not finite can be saved. It must run after what asks for a save."""

    def __init__(self, trainer: Trainer) -> None:
        self._trainer = trainer

    def on_step_end(self, args: Any, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        if not (control.should_log or control.should_save):  # only then does the host wait for the device
            return
        bad_loss = not getattr(self._trainer, "loss_was_finite", True)
        if on_any_rank(bad_loss or (control.should_save and not self._weights_are_finite())):
            kept = checkpoints_in(Path(args.output_dir))
            saved = f"The last good checkpoint is {kept[-1]}" if kept else "No checkpoint was saved yet"
            raise ChronotuneError(
                f"the loss or the weights are not finite at step {state.global_step}. {saved}. "
                "Lower the learning rate or set model.dtype=float32, in a new output_dir."
            )

    def _weights_are_finite(self) -> bool:
        trained = (weight for weight in self._trainer.model.parameters() if weight.requires_grad)
        return all(compat.local_part(weight).isfinite().all() for weight in trained)


def _state_of(checkpoint: Path) -> TrainerState:
    return TrainerState.load_from_json(str(checkpoint / "trainer_state.json"))


def _checksums(checkpoint: Path) -> dict[str, str]:
    files = [path for path in checkpoint.rglob("*") if path.is_file() and path.name != _INVENTORY]
    names = [file.relative_to(checkpoint).as_posix() for file in files]
    with ThreadPoolExecutor() as pool:  # a large model's state is many large files
        return dict(zip(names, pool.map(sha256_of, files), strict=True))


def _problem_with(checkpoint: Path, needless: tuple[str, ...]) -> str | None:
    try:
        inventory = dict(json.loads((checkpoint / _INVENTORY).read_bytes()))
    except (OSError, ValueError, TypeError):
        return "incomplete"
    found = _checksums(checkpoint)
    for name, expected in inventory.items():
        if any(map(Path(name).match, needless)):
            continue
        if name not in found:
            return f"incomplete: {name} is missing"
        if expected not in (found[name], (checkpoint / name).stat().st_size):
            return f"damaged: {name} has changed since it was written"
    return None if inventory else "incomplete"
