"""CaTeRS, with the order taken from the likelihood of each pair of events told one way round or the other."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations

from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import Backend, LikelihoodRequest, Method
from chronotune.eval.tasks.base import Prediction, Scores, records_of
from chronotune.eval.tasks.caters import Caters
from chronotune.records import EventChain, Family

Margins = Mapping[tuple[str, str], float]
"""For two events, the log odds of telling them in this order and not the other."""


class CatersByPairs(Caters):
    name = "caters_by_pairs"

    @cached_property
    def method(self) -> Method:
        if self.config.needs_generation:
            raise ChronotuneError(f"{self.name} compares likelihoods; for free replies, use the task caters")
        self.require("likelihood")
        return self.require("constrained")

    def predict(self, families: Sequence[Family], backend: Backend) -> list[Prediction]:
        """Constrained decoding gives each event its verb, and then the events are sorted."""
        margins = _margins(families, backend)
        chains = {chain.id: chain for _, chain in records_of(families, EventChain)}
        return [_sorted(row, chains[row["id"]], margins) for row in super().predict(families, backend)]

    def score(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Scores:
        scores = super().score(families, predictions)
        scores.notes.append("The order does not depend on the shuffle, so shuffles agree by construction.")
        return scores


def as_sentences(clauses: Sequence[str]) -> str:
    return " ".join(f"{clause[:1].upper()}{clause[1:].rstrip(' .')}." for clause in clauses)


def _margins(families: Sequence[Family], backend: Backend) -> Margins:
    # Alphabetical, so that neither the true order nor the shuffle reaches the model.
    pairs = {
        pair: family
        for family, chain in records_of(families, EventChain)
        for pair in combinations(sorted({event.description for event in chain.events}), 2)
    }
    requests = [
        LikelihoodRequest(messages=(), answers=(as_sentences(pair), as_sentences(pair[::-1])), family=family)
        for pair, family in pairs.items()
    ]
    margins = {}
    for (one, other), (forwards, backwards) in zip(pairs, backend.likelihoods(requests), strict=True):
        margins[one, other] = forwards.log_prob - backwards.log_prob
        margins[other, one] = -margins[one, other]
    return margins


def _sorted(row: Prediction, chain: EventChain, margins: Margins) -> Prediction:
    """First comes the event with the largest sum of margins over the others."""
    shown = [chain.events[index].description for index in chain.shown]
    lead = [sum(margins[text, other] for other in shown if other != text) for text in shown]
    return row | {"answer": sorted(row["answer"], key=lambda event: (-lead[event[0]], shown[event[0]]))}
