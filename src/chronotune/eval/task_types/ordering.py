"""Tasks in which shuffled events are put back in time order."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from math import comb
from typing import cast

import numpy as np
from rapidfuzz.distance import LCSseq

from chronotune.eval.bootstrap import Measure, Observation
from chronotune.eval.predictions import Answer
from chronotune.eval.task import Scores, records_of
from chronotune.eval.task_types.questions import Answers, QuestionTask
from chronotune.records import Event, EventChain, Family, Record

LONG = 4
"""The fewest events in a chain of the published Long subset."""


class OrderingTask(QuestionTask):
    """A task of `EventChain` records, scored by the share of pairs of events that are put in order.

    Example:
        >>> class Recipes(OrderingTask):
        ...     name = "recipes"
        ...     load = staticmethod(read_recipes)  # takes a split, and returns its families
    """

    headline = ("pairwise_accuracy", "order_accuracy")
    record_type = EventChain

    def measure(self, families: Sequence[Family], answers: Answers) -> Scores:
        chains = records_of(families, EventChain)
        # The published metric demands each event's verb, so it exists only where verbs are asked and known.
        has_verbs = any(event.verb for _, chain in chains for event in chain.events)
        verbs = has_verbs and self.form.chains == "tagged"
        overall = _metrics(chains, answers, verbs)
        long = [(family, chain) for family, chain in chains if len(chain.events) >= LONG]
        return Scores(overall, {"length": {"all": overall, "long": _metrics(long, answers, verbs)}})

    def is_correct(self, record: Record, answer: Answer) -> bool:
        """Return whether the whole order is right, whatever the verb tags."""
        events = cast(EventChain, record).events
        return share_in_order(match_events(events, answer or [], same_verb=False), len(events)) == 1

    def heuristics(self, families: Sequence[Family]) -> dict[str, Scores]:
        rules = super().heuristics(families)
        for scores in rules.values():
            scores.metrics.pop("pairwise_accuracy", None)  # a rule writes no verbs
        return rules


def _metrics(chains: Sequence[tuple[str, EventChain]], answers: Answers, verbs: bool) -> dict[str, Measure]:
    pairwise, order, agreement = [], [], []
    shuffles: dict[tuple[str, tuple[Event, ...]], list[dict[int, int]]] = defaultdict(list)
    for family, chain in chains:
        predicted = answers[chain.id] or []
        places = match_events(chain.events, predicted, same_verb=False)
        order.append(Observation(family, share_in_order(places, len(chain.events))))
        shuffles[family, chain.events].append(places)
        if verbs:
            places = match_events(chain.events, predicted, same_verb=True)
            pairwise.append(Observation(family, share_in_order(places, len(chain.events))))
    for (family, events), predictions in shuffles.items():
        for first, second in combinations(predictions, 2):
            agreement.append(Observation(family, share_agreeing(first, second, len(events))))
    return {
        "pairwise_accuracy": Measure(pairwise),
        "order_accuracy": Measure(order),
        "shuffle_agreement": Measure(agreement),
    }


def match_events(gold: Sequence[Event], predicted: Sequence[Event], same_verb: bool) -> dict[int, int]:
    """Return the place in the prediction of each gold event that has a match. Matches are one to one."""
    from scipy.optimize import linear_sum_assignment  # slow to import, and every recipe loads the tasks

    overlap = np.zeros((len(gold), len(predicted)))
    for row, event in enumerate(gold):
        for column, guess in enumerate(predicted):
            if not same_verb or event.verb == guess.verb:
                overlap[row, column] = rouge_l(event.description, guess.description)
    rows, columns = linear_sum_assignment(overlap, maximize=True)
    return {int(row): int(column) for row, column in zip(rows, columns, strict=True) if overlap[row, column]}


def share_in_order(places: dict[int, int], count: int) -> float:
    """Return the share of the pairs of `count` gold events with both matched and in the right order."""
    in_order = sum(places[a] < places[b] for a, b in combinations(sorted(places), 2))
    return in_order / max(comb(count, 2), 1)


def share_agreeing(first: dict[int, int], second: dict[int, int], count: int) -> float:
    """Return the share of pairs that two predictions both place, and place the same way round."""
    placed = combinations(first.keys() & second.keys(), 2)
    agreeing = sum((first[a] < first[b]) == (second[a] < second[b]) for a, b in placed)
    return agreeing / max(comb(count, 2), 1)


def rouge_l(first: str, second: str) -> float:
    """Return the F-measure of the longest common subsequence of words."""
    one, other = (re.findall(r"[^\W_]+", text.lower()) for text in (first, second))
    return 2 * LCSseq.similarity(one, other) / (len(one) + len(other)) if one and other else 0.0
