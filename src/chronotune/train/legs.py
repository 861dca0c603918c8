"""Training in legs: going on from a checkpoint's weights alone, where its optimizer state is of no use."""

import warnings
from pathlib import Path
from typing import Any

from transformers import Trainer

from chronotune.modeling import compat


def has_optimizer_state(checkpoint: Path) -> bool:
    return any(checkpoint.rglob("*.pt"))


class LegTrainer(Trainer):
    """A mixin that can resume with a new optimizer. List it before the TRL trainer."""

    begins_leg = False
    """If so, the model has the checkpoint's weights already, and only its step and history are read."""

    def start_leg(self) -> None:
        compat.require_attributes(Trainer, "_load_from_checkpoint", "_prepare_for_training")
        self.begins_leg = True

    def _load_from_checkpoint(self, *arguments: Any, **options: Any) -> None:
        if not self.begins_leg:
            super()._load_from_checkpoint(*arguments, **options)

    def _prepare_for_training(self, max_steps: int, batches: Any, checkpoint: str | None) -> Any:
        if not self.begins_leg:
            return super()._prepare_for_training(max_steps, batches, checkpoint)
        prepared = super()._prepare_for_training(max_steps, batches, None)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r"Detected call of `lr_scheduler\.step\(\)` before")
            for _ in range(self.state.global_step):
                self.lr_scheduler.step()
        return prepared
