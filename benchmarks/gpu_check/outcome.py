"""What a check returns: its figures, whether it `passed`, and any goal for speed."""

from typing import Any

import torch

from chronotune.config import Recipe
from chronotune.modeling.hardware import choose_dtype

Outcome = dict[str, Any]


def goal(figure: str, measured: float, at_least: float) -> dict[str, Any]:
    """Return the record of a goal. A miss does not fail its check, which says whether results are right."""
    return {
        "figure": figure,
        "measured": round(measured, 3),
        "at_least": at_least,
        "met": measured >= at_least,
        "set_for": "the llama-3.1-8b shape on one H100, with the published data",
    }


def tolerance_of(recipe: Recipe) -> float:
    """In nats for a log-probability, and as a share of its norm for a gradient."""
    return 1e-3 if choose_dtype(recipe.model) == torch.float32 else 0.15
