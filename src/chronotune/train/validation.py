"""Validation during training, on held-out rows of every objective that the run trains on."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import torch

from chronotune.config.recipe import Recipe
from chronotune.data.flipped_pairs import flipped_key
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.runtime.lockstep import map_over_ranks
from chronotune.train.examples import (
    Example,
    KLExample,
    KLTarget,
    PairExample,
    drop_overlong,
    grouped,
    of_kind,
    sequences_of,
    tokenize_rows,
)
from chronotune.train.kl import UntunedModel, tokenize_kl_rows
from chronotune.train.rows import read_rows, validation_file

Totals = Mapping[TokenizedAnswer, float]
"""The log-probability of each answer."""

HIGHER_IS_BETTER = ("rank_by", "accuracy")
LOWER_IS_BETTER = ("inconsistency", "loss", "sft_loss", "ranking_loss", "opening_loss", "dpo_loss", "kl")


def held_out_examples(recipe: Recipe, method: str, chat: ChatFormat) -> list[Example]:
    """Return what SFT and DPO both validate on: preference pairs, and the KL penalty's rows if it is on."""
    config = getattr(recipe, method)
    pairs = tokenize_rows(read_rows(validation_file(recipe, "preference")), chat, end_turn=False)
    kl_rows = list(read_rows(validation_file(recipe, "kl"))) if config.kl_weight else []
    kl_examples = tokenize_kl_rows(kl_rows, chat, config.kl_tokens)
    return drop_overlong(pairs, recipe, method) + drop_overlong(kl_examples, recipe, method)


@torch.no_grad()
def total_log_probs(model: Any, examples: Sequence[Example], budget: int, likelihood: Likelihood) -> Totals:
    """Score the answers of all but the KL penalty's examples, sharing the work between the ranks."""
    scored = [example for example in examples if not isinstance(example, KLExample)]
    sequences = list(dict.fromkeys(sequences_of(scored)))

    def score(group: list[int]) -> dict[TokenizedAnswer, float]:
        members = [sequences[index] for index in group]
        totals = [tokens.sum() for tokens in likelihood.token_log_probs(model, members)]
        return dict(zip(members, torch.stack(totals).tolist(), strict=True))

    totals: dict[TokenizedAnswer, float] = {}
    for of_group in map_over_ranks(score, likelihood.groups(sequences, budget), "Validating"):
        totals.update(of_group)
    return totals


def held_out_metrics(
    examples: Sequence[Example], totals: Totals, **method_metrics: float
) -> dict[str, float]:
    """Return the metrics of the preference pairs and a method's own, and `rank_by`, which sums them up."""
    pairs = of_kind(PairExample, examples)
    if pairs:
        metrics = _pair_metrics(pairs, totals)
    else:
        metrics = {
            "loss": sum(method_metrics.get(f"{name}_loss", 0) for name in ("sft", "ranking", "opening"))
        }
    metrics.update(method_metrics)
    accuracies = [value for name, value in metrics.items() if name.startswith("accuracy/")]
    if accuracies:  # the mean over sources, so that a large source does not decide alone
        metrics["accuracy"] = fmean(accuracies)
    # Checkpoints are ranked by accuracy. A small validation set often ties, and then the loss decides.
    metrics["rank_by"] = metrics.get("accuracy", 0) - 1e-3 * metrics["loss"]
    return metrics


@torch.no_grad()
def held_out_kl(
    model: Any, targets: Sequence[KLTarget], untuned: UntunedModel, budget: int, likelihood: Likelihood
) -> float:
    """Return the mean divergence from the untuned model, in nats a token."""
    sequences = [untuned.sequence(target) for target in targets]

    def summed_divergence(group: list[int]) -> float:
        members = [sequences[index] for index in group]
        _, tuned = likelihood.token_log_probs_and_distributions(model, members, len(members))
        total = 0.0
        for index, distributions in zip(group, tuned, strict=True):
            total += untuned.references[targets[index]].divergences(distributions).sum().item()
        return total

    sums = map_over_ranks(summed_divergence, likelihood.groups(sequences, budget), "Validating")
    return sum(sums) / sum(len(sequence.answer) for sequence in sequences)


def _pair_metrics(pairs: Sequence[PairExample], totals: Totals) -> dict[str, float]:
    """Return the loss, each source's accuracy and the inconsistency.

    As in evaluation, options are ranked by their total log-probability and free text by its mean per token.
    As in TempEvalQA-Bi, a flipped pair counts as one item, right only if both rows are, and inconsistent if
    exactly one is.
    """

    def mean(sequence: TokenizedAnswer) -> float:
        return totals[sequence] / len(sequence.answer)

    def is_right(pair: PairExample) -> bool:
        if pair.are_options:
            return totals[pair.chosen] > totals[pair.rejected]
        return mean(pair.chosen) > mean(pair.rejected)

    def item_key(pair: PairExample) -> object:
        return (pair.family, flipped_key(pair.claim, pair.relation)) if pair.claim else id(pair)

    metrics = {"loss": -fmean(mean(pair.chosen) for pair in pairs)}
    contradictions = []
    for of_source in grouped(pairs, lambda pair: pair.source):
        all_right = []
        for item in grouped(of_source, item_key):
            outcomes = {is_right(pair) for pair in item}
            all_right.append(outcomes == {True})
            if len(item) > 1:
                contradictions.append(outcomes == {True, False})
        metrics[f"accuracy/{of_source[0].source}"] = 100 * fmean(all_right)
    if contradictions:
        metrics["inconsistency"] = 100 * fmean(contradictions)
    return metrics
