"""The SFT trainer: the likelihood of the answers, and the ranking and consistency losses."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import Any, cast

import torch
from datasets import Dataset
from trl import SFTConfig, SFTTrainer

from chronotune.config.methods import SftConfig
from chronotune.data.flipped_pairs import event_pair
from chronotune.train.examples import Example, count_rows
from chronotune.train.packing import PackedBatchSampler
from chronotune.train.ranking import ranking_loss
from chronotune.train.tree_trainer import TreeTrainer, one_pack_a_pass

EventPair = tuple[tuple[str, str], tuple[str, str]]  # an event is (family, id)


class TreeSFTTrainer(TreeTrainer, SFTTrainer):
    """TRL's `SFTTrainer` on packed prefix trees."""

    def __init__(
        self,
        sampler: PackedBatchSampler,
        config: SftConfig,
        validation: Sequence[Example],
        args: SFTConfig,
        **trainer_arguments: Any,
    ) -> None:
        # TRL wants data to inspect while it sets up; the sampler then takes its place.
        stand_in = Dataset.from_dict({"input_ids": [[0, 0]]})
        one_pack_a_pass(args, sampler)
        super().__init__(
            config, validation, args=args, train_dataset=stand_in, eval_dataset=stand_in, **trainer_arguments
        )
        self.first_token_weight = config.first_token_weight
        self.consistency_weight = config.consistency_weight
        self.ranking_weight = config.ranking_weight
        self.set_sampler(sampler)

    def compute_loss(self, model: Any, inputs: dict[str, int], *_: Any, **__: Any) -> torch.Tensor:
        batch = self.batch_of(inputs)
        answers = [example.chosen for example in batch.examples if example.chosen]
        constraints = ConsistencyLoss(batch.examples)
        verdicts = [verdict for question in constraints.questions for verdict in question.verdicts]
        chains = [example.ranked for example in batch.examples if example.ranked]
        ranked = [sequence for chain in chains for sequence in chain]
        log_probs, loss = self.log_probs_and_penalty(model, answers + verdicts + ranked, batch)
        first_ranked, step_rows = len(answers) + len(verdicts), count_rows(batch.step)

        if answers:
            # The mean over the step's answer tokens, weighted by the answers' share of its rows.
            extra = self.first_token_weight - 1
            lengths = [len(example.chosen.answer) + extra for example in batch.step if example.chosen]
            firsts = torch.stack([tokens[0] for tokens in log_probs[: len(answers)]])
            total = torch.cat(log_probs[: len(answers)]).sum() + extra * firsts.sum()
            loss = loss - total / sum(lengths) * (len(lengths) / step_rows)
        if chains:
            beginning, end = torch.stack([tokens.sum() for tokens in log_probs[first_ranked:]]).view(-1, 2).T
            for scores in (end - beginning).split([len(chain) // 2 for chain in chains]):
                chain_loss = ranking_loss(scores)
                self.observe("ranking_loss", chain_loss)
                loss = loss + self.ranking_weight * chain_loss * len(scores) / step_rows
        if count := len(constraints):
            yes, no = (
                torch.stack([tokens.sum() for tokens in log_probs[len(answers) : first_ranked]]).view(-1, 2).T
            )
            violation = constraints.violation(torch.sigmoid(yes - no))
            self.observe("consistency_loss", (violation / count).expand(count))
            loss = loss + self.consistency_weight * violation / len(ConsistencyLoss(batch.step))
        return loss * self.accelerator.num_processes  # gradients are averaged over ranks


class ConsistencyLoss:
    """The consistency loss: the answers within a family must describe one order of events.

    It needs no labels. Every before/after question on two events is an estimate of one number, the
    probability that the first came before the second, so the estimates must agree. That covers both
    P(yes | before) + P(yes | after) = 1 and swapped events. And no three events may form a cycle.
    """

    def __init__(self, examples: Sequence[Example]) -> None:
        self.questions = [example for example in examples if example.verdicts]
        views: dict[EventPair, list[tuple[int, bool]]] = defaultdict(list)
        gold: dict[EventPair, set[bool]] = defaultdict(set)
        for index, question in enumerate(self.questions):
            claim = cast(tuple[str, str], question.claim)
            one, other = event_pair(claim)
            pair, forward = ((question.family, one), (question.family, other)), claim[0] < claim[1]
            views[pair].append((index, forward))
            if question.chosen:
                yes = question.verdicts[0].answer
                gold[pair].add(forward == (question.chosen.answer[: len(yes)] == yes))
        # Labels such as "no" to both before and after mean that the events overlap: no constraint.
        self._views = {pair: found for pair, found in views.items() if len(gold[pair]) < 2}

        following = defaultdict(list)
        for first, second in sorted(self._views):
            following[first].append(second)
        self._triples = [
            (first, second, third)
            for first, others in following.items()
            for second, third in combinations(others, 2)
            if (second, third) in self._views
        ]

    def __len__(self) -> int:
        return sum(len(views) > 1 for views in self._views.values()) + len(self._triples)

    def violation(self, p_yes: torch.Tensor) -> torch.Tensor:
        """Return the summed penalty, given P(yes) for each of `questions`."""
        total = p_yes.sum() * 0
        before = {}
        for pair, views in self._views.items():
            estimates = torch.stack(
                [p_yes[index] if forward else 1 - p_yes[index] for index, forward in views]
            )
            before[pair] = estimates.mean()
            if len(views) > 1:
                total = total + 2 * estimates.var()  # the mean squared difference of two estimates
        for first, second, third in self._triples:
            # Any mixture of true orders keeps this between 0 and 1; each of the two cycles is outside.
            excess = before[first, second] + before[second, third] - before[first, third]
            total = total + torch.relu(excess - 1) + torch.relu(-excess)
        return total
