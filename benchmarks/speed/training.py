"""What the two sides' training runs have in common: the rows of each step, the settings and the outputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import torch

from chronotune.config import Recipe
from chronotune.train.examples import Example
from chronotune.train.packing import Pack, PackedBatchSampler

SHARED_ARGUMENTS: dict[str, Any] = {
    "lr_scheduler_type": "constant",
    "lr_scheduler_kwargs": None,
    "warmup_steps": 0,
    "report_to": [],
    "save_strategy": "no",
    "eval_strategy": "no",
    "logging_steps": 1,
    "disable_tqdm": True,
}


@dataclass(frozen=True)
class Training:
    """Optimizer steps of equally many rows, so that TRL can take the very same ones."""

    recipe: Recipe
    method: str
    steps: Sequence[Sequence[Example]]

    @classmethod
    def of(cls, recipe: Recipe, method: str, steps: Sequence[Sequence[Example]]) -> Self:
        """Keep to the recipe's losses that TRL has too. Its `sft` term in DPO is no mean over a step."""
        sft = recipe.sft.model_copy(update={"first_token_weight": 1})
        dpo = recipe.dpo.model_copy(update={"loss_type": recipe.dpo.loss_type[:1], "loss_weights": None})
        return cls(recipe.model_copy(update={"sft": sft, "dpo": dpo}), method, steps)

    @property
    def config(self) -> Any:
        return getattr(self.recipe, self.method)

    @property
    def rows(self) -> list[Example]:
        return [row for step in self.steps for row in step]

    def first(self, count: int) -> Self:
        """Return one step of the first rows."""
        return replace(self, steps=[self.rows[:count]])

    def sampler(self) -> PackedBatchSampler:
        """Return the packs that chronotune makes of each step's rows, with idle passes to even them out."""
        packed = [packs_of(step, self.config) for step in self.steps]
        sampler = PackedBatchSampler(self.rows, self.config, 1, 0)
        sampler.steps, sampler.packs_per_step = len(packed), max(map(len, packed))
        sampler.packs = [
            pack for packs in packed for pack in packs + [[]] * (sampler.packs_per_step - len(packs))
        ]
        return sampler


def packs_of(step: Sequence[Example], config: Any) -> list[Pack]:
    return PackedBatchSampler([replace(row, stage="") for row in step], config, 1, 0).packs


def seed_adapter(model: Any) -> None:
    """The same starting adapter on both sides, however many random numbers each drew while it set up."""
    torch.manual_seed(0)
    for name, weight in model.named_parameters():
        if "lora_A" in name:
            torch.nn.init.normal_(weight, std=0.02)


def outputs_of(trainer: Any) -> list[float]:
    """Each step's loss and the norm of its gradient."""
    steps = (entry for entry in trainer.state.log_history if "grad_norm" in entry)
    return [step[name] for step in steps for name in ("loss", "grad_norm")]
