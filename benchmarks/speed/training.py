"""What the two sides' training runs have in common."""

from typing import Any

import torch

QUIET = {
    "report_to": [],
    "save_strategy": "no",
    "eval_strategy": "no",
    "logging_steps": 1,
    "disable_tqdm": True,
}


def seed_adapter(model: Any) -> None:
    """The same starting adapter on both sides, however many random numbers each drew while it set up."""
    torch.manual_seed(0)
    for name, weight in model.named_parameters():
        if "lora_A" in name:
            torch.nn.init.normal_(weight, std=0.02)


def outputs_of(trainer: Any) -> list[float]:
    """The step's loss and the norm of its gradient."""
    (step,) = (entry for entry in trainer.state.log_history if "grad_norm" in entry)
    return [step["loss"], step["grad_norm"]]
