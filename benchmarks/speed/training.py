"""What the two sides' training runs have in common: the rows of each step, the settings and the outputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import torch
from transformers import PrinterCallback, TrainerCallback

from benchmarks.speed.meter import Measurement, Meter
from chronotune.config import Recipe
from chronotune.modeling.loading import load_chat_format
from chronotune.train import dpo, sft
from chronotune.train.examples import Example
from chronotune.train.packing import PackedBatchSampler
from chronotune.train.steps import Pack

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
        stock = with_settings(recipe, "sft", first_token_weight=1)
        stock = with_settings(stock, "dpo", loss_type=recipe.dpo.loss_type[:1], loss_weights=None)
        return cls(with_settings(stock, method, step_tokens=None), method, steps)

    @property
    def config(self) -> Any:
        return getattr(self.recipe, self.method)

    @property
    def rows(self) -> list[Example]:
        return [row for step in self.steps for row in step]

    def first(self, count: int) -> Self:
        """Return one step of the first rows."""
        return replace(self, steps=[self.rows[:count]])

    def in_float32(self) -> Self:
        return replace(self, recipe=with_settings(self.recipe, "model", dtype="float32"))

    def sampler(self) -> PackedBatchSampler:
        """Return the packs that chronotune makes of each step's rows, with idle passes to even them out."""
        packed = [packs_of(step, self.config) for step in self.steps]
        sampler = PackedBatchSampler(self.rows, self.config, 1, 0)
        sampler.steps, sampler.packs_per_step = len(packed), max(map(len, packed))
        sampler.packs = []
        for packs in packed:
            sampler.packs += packs + [[]] * (sampler.packs_per_step - len(packs))
        return sampler


def training_examples(recipe: Recipe, method: str) -> list[Example]:
    """Return the examples of `sft` or `dpo`. The recipe's data must be built."""
    tokenize = sft.training_examples if method == "sft" else dpo.training_examples
    return tokenize(recipe, load_chat_format(recipe.model))


def with_settings(recipe: Recipe, section: str, **settings: Any) -> Recipe:
    """Return the recipe with some keys of one section changed."""
    return recipe.model_copy(update={section: getattr(recipe, section).model_copy(update=settings)})


def packs_of(step: Sequence[Example], config: Any) -> list[Pack]:
    one_step = config.model_copy(update={"step_tokens": None})
    return PackedBatchSampler([replace(row, stage="") for row in step], one_step, 1, 0).packs


def seed_adapter(model: Any) -> None:
    """The same starting adapter on both sides, however many random numbers each drew while it set up."""
    torch.manual_seed(0)
    for name, weight in model.named_parameters():
        if "lora_A" in name:
            torch.nn.init.normal_(weight, std=0.02)


def measured_training(trainer: Any, meter: Meter) -> Measurement:
    """Train. The outputs are each step's loss and the norm of its gradient, in turn."""
    first = _FirstGradient()
    trainer.add_callback(first)
    trainer.remove_callback(PrinterCallback)
    trainer.train()
    steps = [entry for entry in trainer.state.log_history if "grad_norm" in entry]
    measurement = meter.stop([step[name] for step in steps for name in ("loss", "grad_norm")])
    unclipped = torch.nn.functional.normalize(first.gradient, dim=0) * steps[0]["grad_norm"]
    return replace(measurement, gradient=unclipped.cpu().numpy())


class _FirstGradient(TrainerCallback):
    gradient: torch.Tensor

    def on_pre_optimizer_step(self, args: Any, state: Any, *_: Any, model: Any = None, **__: Any) -> None:
        if state.global_step == 0:
            trained = [weight for weight in model.parameters() if weight.requires_grad]
            self.gradient = torch.cat([weight.grad.flatten() for weight in trained]).float()
