"""SFT's losses: on answers, on how a reply opens, on the order of a chain, and on contradictions."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import torch

from chronotune.data.flipped_pairs import event_pair
from chronotune.train.examples import ConsistencyExample, Example, of_kind

EventPair = tuple[tuple[str, str], tuple[str, str]]  # an event is (family, id)
_LEAST_PROBABILITY = 1e-6  # keeps the opening loss finite where a model is sure


def answer_loss(log_probs: list[torch.Tensor], lengths: list[int], first_token_weight: float) -> torch.Tensor:
    """Return these answers' part of the mean NLL per token of a step, whose answers have `lengths`."""
    extra = first_token_weight - 1
    first_tokens = torch.stack([tokens[0] for tokens in log_probs])
    total = torch.cat(log_probs).sum() + extra * first_tokens.sum()
    return -total / sum(length + extra for length in lengths)


def opening_loss(words: torch.Tensor, wanted: bool) -> torch.Tensor:
    """Return the cross-entropy of whether a reply begins with one of some words, given their log-probs."""
    begins = words.logsumexp(0)
    if wanted:
        return -begins
    return -torch.log(_LEAST_PROBABILITY - torch.expm1(begins).clamp(max=0))


def ranking_loss(scores: torch.Tensor) -> torch.Tensor:
    """Return the mean of softplus(earlier - later) over all pairs, given a chain's scores in time order."""
    losses = torch.nn.functional.softplus(scores[:, None] - scores).triu(diagonal=1)
    pairs = len(scores) * (len(scores) - 1) // 2
    return losses.sum() / max(1, pairs)


class ConsistencyLoss:
    """The consistency loss: the answers within a family must describe one order of events.

    It needs no labels. Every before/after question on two events is an estimate of one number, the
    probability that the first came before the second, so the estimates must agree. That covers both
    P(yes | before) + P(yes | after) = 1 and swapped events. And no three events may form a cycle.
    Its length is the number of these constraints.
    """

    def __init__(self, examples: Sequence[Example]) -> None:
        self.verdicts = []
        """Each question's "yes" and "no" in turn."""
        views: dict[EventPair, list[tuple[int, bool]]] = defaultdict(list)
        labelled_orders: dict[EventPair, set[bool]] = defaultdict(set)
        for index, question in enumerate(of_kind(ConsistencyExample, examples)):
            assert question.claim
            self.verdicts += [question.yes, question.no]
            one, other = event_pair(question.claim)
            pair = (question.family, one), (question.family, other)
            yes_means_forward = question.claim[0] < question.claim[1]
            views[pair].append((index, yes_means_forward))
            if question.answer:
                says_yes = question.answer.answer[: len(question.yes.answer)] == question.yes.answer
                labelled_orders[pair].add(says_yes == yes_means_forward)
        # Labels such as "no" to both before and after mean that the events overlap: no constraint.
        self._views = {pair: found for pair, found in views.items() if len(labelled_orders[pair]) < 2}

        following = defaultdict(list)
        for first, second in sorted(self._views):
            following[first].append(second)
        self._triples = []
        for first, others in following.items():
            for second, third in combinations(others, 2):
                if (second, third) in self._views:
                    self._triples.append((first, second, third))

    def __len__(self) -> int:
        asked_twice = [views for views in self._views.values() if len(views) > 1]
        return len(asked_twice) + len(self._triples)

    def violation(self, p_yes: torch.Tensor) -> torch.Tensor:
        """Return the summed penalty, given P(yes) for each question."""
        total = p_yes.sum() * 0
        before = {}
        for pair, views in self._views.items():
            p_forward = [p_yes[index] if is_forward else 1 - p_yes[index] for index, is_forward in views]
            estimates = torch.stack(p_forward)
            before[pair] = estimates.mean()
            if len(views) > 1:
                total = total + 2 * estimates.var()  # the mean squared difference of two estimates
        for first, second, third in self._triples:
            # Any mixture of true orders keeps this between 0 and 1; each of the two cycles is outside.
            excess = before[first, second] + before[second, third] - before[first, third]
            total = total + torch.relu(excess - 1) + torch.relu(-excess)
        return total
