"""The checks by name, in the order in which they run."""

from collections.abc import Callable
from functools import partial

from benchmarks.gpu_check import against_trl, inference
from benchmarks.gpu_check.inputs import Inputs
from benchmarks.gpu_check.launch import deepspeed_step
from benchmarks.gpu_check.outcome import Outcome
from benchmarks.gpu_check.recipe_steps import recipe_steps
from benchmarks.gpu_check.tree import tree_against_flat

CHECKS: dict[str, Callable[[Inputs], Outcome]] = {
    "tree_against_flat": tree_against_flat,
    "sft": partial(recipe_steps, "sft"),
    "dpo": partial(recipe_steps, "dpo"),
    "sft_against_trl": partial(against_trl.speed, "sft"),
    "dpo_against_trl": partial(against_trl.speed, "dpo"),
    "sft_loss": partial(against_trl.same_loss, "sft"),
    "dpo_loss": partial(against_trl.same_loss, "dpo"),
    "scoring": inference.scoring,
    "decoding": inference.decoding,
    "deepspeed": deepspeed_step,
}
