"""A prefix tree against the same rows as padded batches."""

from collections.abc import Sequence
from typing import Any

import torch
from peft import get_peft_model

from benchmarks.gpu_check.inputs import Inputs
from benchmarks.gpu_check.outcome import Outcome, tolerance_of
from benchmarks.speed.training import packs_of, training_examples
from chronotune.config import Recipe
from chronotune.modeling.hardware import choose_device
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.loading import load_base_model
from chronotune.modeling.prefix_tree.flex import should_use_flex_attention
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, tree_size
from chronotune.train.examples import KLExample, sequences_of
from chronotune.train.policy import peft_config_of

_PACK_TOKENS = 2048
"""Enough for FlexAttention, while a quarter of it takes a dense mask."""


def tree_against_flat(inputs: Inputs) -> Outcome:
    """Compare a full pack, and a few of its rows, which a GPU runs with another attention kernel."""
    recipe = inputs.recipe
    model = load_base_model(recipe.model)
    adapter = peft_config_of(recipe, model, None)
    model = get_peft_model(model, adapter).to(choose_device(recipe.model))
    pack, figures, errors = _pack_of_most_rows(recipe), {}, []
    for sequences in (pack[: len(pack) // 4], pack):
        log_probs, gradient = _log_probs_and_gradient(model, sequences, use_tree=True)
        expected, expected_gradient = _log_probs_and_gradient(model, sequences, use_tree=False)
        log_prob_error = (log_probs - expected).abs().mean().item()
        gradient_error = ((gradient - expected_gradient).norm() / expected_gradient.norm()).item()
        errors += [log_prob_error, gradient_error]
        size = tree_size(sequences)
        figures[f"{size} tokens"] = {
            "log_prob_error": log_prob_error,
            "gradient_error": gradient_error,
            "flex_attention": should_use_flex_attention(model.config, size, 0, model.dtype, model.device),
        }
    tolerance = tolerance_of(recipe)
    return {"passed": all(error <= tolerance for error in errors), "tolerance": tolerance} | figures


def _pack_of_most_rows(recipe: Recipe) -> list[TokenizedAnswer]:
    config = recipe.sft.model_copy(update={"pack_tokens": min(_PACK_TOKENS, recipe.sft.pack_tokens)})
    examples = [row for row in training_examples(recipe, "sft") if not isinstance(row, KLExample)]
    packs = packs_of(examples, config)
    within_budget = [pack for pack in map(sequences_of, packs) if tree_size(pack) <= config.pack_tokens]
    return max(within_budget, key=len)


def _log_probs_and_gradient(
    model: Any, sequences: Sequence[TokenizedAnswer], use_tree: bool
) -> tuple[torch.Tensor, torch.Tensor]:
    model.zero_grad()
    likelihood = Likelihood(model, use_tree)
    log_probs: dict[int, torch.Tensor] = {}
    for group in likelihood.groups(sequences, _PACK_TOKENS):
        found = likelihood.token_log_probs(model, [sequences[index] for index in group])
        torch.cat(found).sum().backward()
        log_probs |= dict(zip(group, found, strict=True))
    gradients = [weight.grad.flatten() for weight in model.parameters() if weight.requires_grad]
    in_order = [log_probs[index] for index in range(len(sequences))]
    return torch.cat(in_order).detach(), torch.cat(gradients).float()
