"""Validation during training, on held-out rows of every objective that the run trains on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

import torch

from chronotune.data.flipped_pairs import flipped_key
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.train.examples import Example, KLTarget, grouped, sequences_of
from chronotune.train.kl_penalty import Reference
from chronotune.train.lockstep import map_over_ranks
from chronotune.train.ranking import ranking_loss

Totals = Mapping[TokenizedAnswer, float]
"""The log-probability of each answer."""

GREATER_IS_BETTER = {"rank_by": True, "accuracy": True} | dict.fromkeys(
    ("inconsistency", "loss", "sft_loss", "ranking_loss", "dpo_loss", "kl"), False
)
"""The metrics of validation."""


@torch.no_grad()
def total_log_probs(model: Any, examples: Sequence[Example], budget: int, likelihood: Likelihood) -> Totals:
    """Score the answers of all but the KL penalty's rows, sharing the work between the ranks."""
    sequences = list(dict.fromkeys(sequences_of(example for example in examples if not example.kl)))

    def score(group: list[int]) -> dict[TokenizedAnswer, float]:
        members = [sequences[index] for index in group]
        totals = [tokens.sum() for tokens in likelihood.token_log_probs(model, members)]
        return dict(zip(members, torch.stack(totals).tolist(), strict=True))

    totals: dict[TokenizedAnswer, float] = {}
    for scored in map_over_ranks(score, likelihood.groups(sequences, budget), "Validating"):
        totals |= scored
    return totals


def held_out_metrics(examples: Sequence[Example], totals: Totals) -> dict[str, float]:
    """Return the metrics of the preference pairs, the SFT rows and the ranked chains that there are.

    `accuracy` is the mean over sources, so that a large source does not decide alone.
    """
    pairs = [example for example in examples if example.rejected]
    answers = [example.chosen for example in examples if example.chosen and not example.rejected]
    chains = [example for example in examples if example.ranked]

    metrics = _pair_metrics(pairs, totals) if pairs else {}
    if chains:
        metrics |= _ranking_metrics(chains, totals)
    if answers:
        tokens = sum(len(sequence.answer) for sequence in answers)
        metrics["sft_loss"] = -sum(totals[sequence] for sequence in answers) / tokens
    if not pairs:
        metrics["loss"] = metrics.get("sft_loss", 0) + metrics.get("ranking_loss", 0)
    if accuracies := [value for name, value in metrics.items() if name.startswith("accuracy/")]:
        metrics["accuracy"] = fmean(accuracies)
    # Checkpoints are ranked by accuracy. A small validation set often ties, and then the loss decides.
    return metrics | {"rank_by": metrics.get("accuracy", 0) - 1e-3 * metrics["loss"]}


def metric_names(examples: Sequence[Example], method: str) -> list[str]:
    """Return the metrics that these rows give. Rows of the KL penalty alone cannot rank checkpoints."""
    if all(example.kl for example in examples):
        return []
    names = list(held_out_metrics(examples, defaultdict(float)))
    if any(example.kl for example in examples):
        names.append("kl")
    if method == "dpo":
        names.append("dpo_loss")
    return names


@torch.no_grad()
def held_out_kl(
    model: Any,
    targets: Sequence[KLTarget],
    references: Mapping[KLTarget, Reference],
    budget: int,
    likelihood: Likelihood,
) -> float:
    """Return the mean divergence from the untuned model, in nats a token."""
    sequences = [TokenizedAnswer(target.prompt, references[target].reply) for target in targets]

    def summed_divergence(group: list[int]) -> float:
        members = [sequences[index] for index in group]
        _, tuned = likelihood.token_log_probs_and_distributions(model, members, len(members))
        total = 0.0
        for index, distributions in zip(group, tuned, strict=True):
            total += references[targets[index]].divergences(distributions).sum().item()
        return total

    sums = map_over_ranks(summed_divergence, likelihood.groups(sequences, budget), "Validating")
    return sum(sums) / sum(len(sequence.answer) for sequence in sequences)


def _pair_metrics(pairs: Sequence[Example], totals: Totals) -> dict[str, float]:
    """A row is right if its chosen answer is the likelier.

    As in evaluation, options are ranked by their total log-probability and free text by its mean per token.
    As in TempEvalQA-Bi, a flipped pair counts as one item, right only if both rows are, and inconsistent if
    exactly one is.
    """

    def mean(sequence: TokenizedAnswer) -> float:
        return totals[sequence] / len(sequence.answer)

    def is_right(pair: Example) -> bool:
        chosen, rejected = pair.sequences
        if pair.are_options:
            return totals[chosen] > totals[rejected]
        return mean(chosen) > mean(rejected)

    metrics = {"loss": -fmean(mean(pair.chosen) for pair in pairs if pair.chosen)}
    contradictions = []
    for source in grouped(pairs, lambda pair: pair.source):
        items = [list(map(is_right, rows)) for rows in grouped(source, _flipped_pair_key)]
        metrics[f"accuracy/{source[0].source}"] = 100 * fmean(map(all, items))
        contradictions += [len(set(item)) > 1 for item in items if len(item) > 1]
    if contradictions:
        metrics["inconsistency"] = 100 * fmean(contradictions)
    return metrics


def _ranking_metrics(chains: Sequence[Example], totals: Totals) -> dict[str, float]:
    """A chain's accuracy is the share of its pairs of events that the scores put in order."""
    metrics, losses = {}, []
    for source in grouped(chains, lambda chain: chain.source):
        shares = []
        for chain in source:
            answers = zip(chain.ranked[::2], chain.ranked[1::2], strict=True)
            scores = [totals[end] - totals[beginning] for beginning, end in answers]
            losses.append(ranking_loss(torch.tensor(scores)).item())
            in_order = [earlier < later for earlier, later in combinations(scores, 2)]
            shares.append(sum(in_order) / max(1, len(in_order)))
        metrics[f"accuracy/{source[0].source}/ranking"] = 100 * fmean(shares)
    return metrics | {"ranking_loss": fmean(losses)}


def _flipped_pair_key(example: Example) -> object:
    if example.claim is None:
        return id(example)
    return example.family, flipped_key(example.claim, example.relation)
