"""Supervised fine-tuning: its examples, and the trainer that weighs their losses."""

import math
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any, ClassVar

import torch
from trl import SFTTrainer

from chronotune.config.methods import SftConfig
from chronotune.config.recipe import Recipe
from chronotune.modeling.chat_format import ChatFormat
from chronotune.shipped import run_script
from chronotune.train.examples import (
    Example,
    OpeningExample,
    RankingExample,
    answers_of,
    count_rows,
    drop_overlong,
    grouped,
    of_kind,
    sequences_of,
    tokenize_rows,
)
from chronotune.train.kl import kl_examples
from chronotune.train.losses import ConsistencyLoss, answer_loss, opening_loss, ranking_loss
from chronotune.train.rows import (
    existing,
    no_rows_error,
    read_rows,
    rows_for,
    rows_for_loss,
    train_file,
    validation_file,
)
from chronotune.train.trainer import TreeTrainer, paired_totals
from chronotune.train.validation import Totals, held_out_examples, held_out_metrics


def input_files(recipe: Recipe) -> list[Path]:
    """Return the files that decide SFT's weights. A run is reused only while they are unchanged."""
    optional = existing(train_file(recipe, "ranking"), train_file(recipe, "kl"))
    return [*_answer_files(recipe), *optional, validation_file(recipe, "preference")]


def training_examples(recipe: Recipe, chat: ChatFormat) -> list[Example]:
    """Return the answers, openings, ranked chains and KL examples of SFT's stages, as token ids."""
    rows = rows_for(recipe, "sft", _answer_files(recipe))
    answers = tokenize_rows(rows, chat, verdicts=recipe.sft.consistency_weight > 0)
    chains = tokenize_rows(rows_for_loss(recipe, "sft", "ranking"), chat)
    examples = drop_overlong(answers, recipe, "sft") + drop_overlong(chains, recipe, "sft")
    examples += kl_examples(recipe, "sft", chat)
    if all(example.in_kl_pool for example in examples):
        raise no_rows_error(train_file(recipe, "sft"), "sft")
    return examples


def validation_examples(recipe: Recipe, chat: ChatFormat) -> list[Example]:
    """Return the held-out pairs, KL examples, answers, openings and ranked chains."""
    examples = held_out_examples(recipe, "sft", chat)
    data_sets = ["sft", "opening", "ranking"] if recipe.sft.ranking_weight else ["sft", "opening"]
    for data_set in data_sets:
        rows = read_rows(validation_file(recipe, data_set))
        examples += drop_overlong(tokenize_rows(rows, chat), recipe, "sft")
    return examples


def _answer_files(recipe: Recipe) -> list[Path]:
    unlabelled = existing(train_file(recipe, "unlabelled")) if recipe.sft.consistency_weight else []
    return [train_file(recipe, "sft"), *existing(train_file(recipe, "opening")), *unlabelled]


class TreeSFTTrainer(TreeTrainer, SFTTrainer):
    """TRL's `SFTTrainer` on packed prefix trees. It takes the arguments of `TreeTrainer`."""

    method = "sft"
    stand_in: ClassVar[dict[str, Any]] = {"input_ids": [0, 0]}
    config: SftConfig

    def compute_loss(self, model: Any, inputs: dict[str, int], *_: Any, **__: Any) -> torch.Tensor:
        pack, step = self.pack_and_step(inputs)
        answers = answers_of(pack)
        consistency = ConsistencyLoss(pack)
        chains = of_kind(RankingExample, pack)
        openings = of_kind(OpeningExample, pack)
        sequences = answers + consistency.verdicts + sequences_of(chains) + sequences_of(openings)
        log_probs, loss = self.log_probs_and_penalty(model, sequences, pack, step)
        first_verdict = len(answers)
        first_ranked = first_verdict + len(consistency.verdicts)
        first_opening = first_ranked + len(sequences_of(chains))
        step_rows = count_rows(step)

        if answers:
            answer_lengths = [len(sequence.answer) for sequence in answers_of(step)]
            mean_nll = answer_loss(log_probs[:first_verdict], answer_lengths, self.config.first_token_weight)
            answer_share = len(answer_lengths) / step_rows
            loss = loss + mean_nll * answer_share
        if chains:
            beginning, end = paired_totals(log_probs[first_ranked:first_opening]).T
            for scores in (end - beginning).split([len(chain.events) for chain in chains]):
                chain_loss = ranking_loss(scores)
                self.observe("ranking_loss", chain_loss)
                loss = loss + self.config.ranking_weight * chain_loss * len(scores) / step_rows
        if openings:
            totals = torch.stack([tokens.sum() for tokens in log_probs[first_opening:]])
            for opening, words in zip(
                openings, totals.split([len(one.words) for one in openings]), strict=True
            ):
                chat_loss = opening_loss(words, opening.wanted)
                self.observe("opening_loss", chat_loss)
                weight = 1 if opening.wanted else self.config.false_alarm_weight
                loss = loss + weight * chat_loss / step_rows
        if constraints := len(consistency):
            yes, no = paired_totals(log_probs[first_verdict:first_ranked]).T
            violation = consistency.violation(torch.sigmoid(yes - no))
            self.observe("consistency_loss", (violation / constraints).expand(constraints))
            loss = loss + self.config.consistency_weight * violation / len(ConsistencyLoss(step))
        return loss * self.accelerator.num_processes  # gradients are averaged over ranks

    def validation_metrics(self, totals: Totals) -> dict[str, float]:
        chains = of_kind(RankingExample, self.validation)
        metrics = _ranking_metrics(chains, totals) if chains else {}
        if openings := of_kind(OpeningExample, self.validation):
            metrics |= _opening_metrics(openings, totals)
        if answers := answers_of(self.validation):
            tokens = sum(len(sequence.answer) for sequence in answers)
            metrics["sft_loss"] = -sum(totals[sequence] for sequence in answers) / tokens
        return held_out_metrics(self.validation, totals, **metrics)


def _ranking_metrics(chains: Sequence[RankingExample], totals: Totals) -> dict[str, float]:
    """Return the loss, and for each source the share of a chain's pairs of events that are put in order."""
    metrics, losses = {}, []
    for of_source in grouped(chains, lambda chain: chain.source):
        shares = []
        for chain in of_source:
            scores = [totals[end] - totals[beginning] for beginning, end in chain.events]
            losses.append(ranking_loss(torch.tensor(scores)).item())
            in_order = [earlier < later for earlier, later in combinations(scores, 2)]
            shares.append(fmean(in_order) if in_order else 0)
        metrics[f"accuracy/{of_source[0].source}/ranking"] = 100 * fmean(shares)
    metrics["ranking_loss"] = fmean(losses)
    return metrics


def _opening_metrics(openings: Sequence[OpeningExample], totals: Totals) -> dict[str, float]:
    """Return the loss, and for each source the share of chats whose wanted opening is the likelier one."""
    metrics, losses = {}, []
    for of_source in grouped(openings, lambda opening: opening.source):
        own = []
        for opening in of_source:
            words = torch.tensor([totals[word] for word in opening.words])
            own.append(opening_loss(words, opening.wanted).item())
        metrics[f"accuracy/{of_source[0].source}/opening"] = 100 * fmean(loss < math.log(2) for loss in own)
        losses += own
    metrics["opening_loss"] = fmean(losses)
    return metrics


if __name__ == "__main__":
    run_script("train/sft.py")
