"""Probes of what plain text can teach about time order, and of what a model has taken from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from chronotune.data.sources.timeml.articles import Article, timeml_articles
from chronotune.eval.backends.base import Backend, LikelihoodRequest
from chronotune.eval.bootstrap import Measure, Observation
from chronotune.eval.task import Prediction, Scores, Task, records_of
from chronotune.eval.tasks.caters import Caters, as_sentences
from chronotune.records import Conversation, EventChain, Family, OrderQuestion, Split

_SOURCE_FIRST = "source told first"


class TellingOrder(Task):
    """How often news tells two linked events in the order in which they happened. No model takes part."""

    name = "telling_order"
    title = "Probe: order of telling"
    plain_metrics = ("matthews_correlation",)

    @staticmethod
    def load(split: Split) -> list[Family]:
        """Return TimeBank and AQUAINT, whatever the split."""
        families = [Family(one.name, "timeml", tuple(_links(one))) for one in timeml_articles("train")]
        return [family for family in families if family.records]

    @classmethod
    def held_out(cls, split: Split) -> list[Family]:
        """Return nothing: no model is scored on these articles, so they may be trained on."""
        return []

    def predict(self, families: Sequence[Family], backend: Backend) -> list[Prediction]:
        return []

    def score(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Scores:
        in_order, cells = [], []
        for family, link in records_of(families, OrderQuestion):
            told_first = link.category == _SOURCE_FIRST
            happened_first = bool(link.answer)
            in_order.append(Observation(family, told_first == happened_first))
            cells.append(Observation(family, 1, group=f"{happened_first:d}{told_first:d}"))
        metrics = {"told_in_order": Measure(in_order), "matthews_correlation": Measure(cells, "matthews")}
        note = "A fact about TimeML, not about the model. Qiu et al. 2023 published 55.98 and 0.09."
        return Scores(metrics, notes=[note])


class TellingOdds(Task):
    """A model's odds, per token, for a telling in time order against the same events told backwards."""

    name = "telling_odds"
    title = "Probe: odds of an ordered telling"
    plain_metrics = ("marked_odds", "unmarked_odds")
    load = staticmethod(Caters.load)

    def all_families(self) -> list[Family]:
        return [replace(family, records=tuple(_tellings(family))) for family in super().all_families()]

    def protocol(self) -> dict[str, Any]:
        return {"method": self.require("likelihood")}

    def requests(self, families: Sequence[Family]) -> list[LikelihoodRequest]:
        return [
            LikelihoodRequest(messages=(), answers=(telling.reply, telling.rejected), family=family)
            for family, telling in records_of(families, Conversation)
        ]

    def predict(self, families: Sequence[Family], backend: Backend) -> list[Prediction]:
        tellings = records_of(families, Conversation)
        scores = backend.likelihoods(self.requests(families))
        return [
            {"id": telling.id, "log_odds": round(ordered.per_token - inverted.per_token, 5)}
            for (_, telling), (ordered, inverted) in zip(tellings, scores, strict=True)
        ]

    def score(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Scores:
        log_odds = {row["id"]: row["log_odds"] for row in predictions}
        by_kind = defaultdict(list)
        for family, telling in records_of(families, Conversation):
            by_kind[telling.id.rpartition("/")[2]].append(Observation(family, log_odds[telling.id]))
        metrics = {}
        for kind, observations in by_kind.items():
            metrics[f"{kind}_odds"] = Measure(observations, "exponential")
            prefers_order = [Observation(one.family, one.value > 0) for one in observations]
            metrics[f"{kind}_prefers_order"] = Measure(prefers_order)
        return Scores(metrics)


def _links(article: Article) -> Iterator[OrderQuestion]:
    """Yield each BEFORE or AFTER link between events as "source before target?", with which is told first."""
    for number, (source, relation, target) in enumerate(article.links):
        if relation in ("BEFORE", "AFTER") and {source, target} <= article.events.keys():
            told = _SOURCE_FIRST if article.events[source].start < article.events[target].start else ""
            yield OrderQuestion(
                f"{article.name}/{number}", "", "", relation == "BEFORE", "before", source, target, told
            )


def _tellings(family: Family) -> Iterator[Conversation]:
    """Yield two records for each chain, whose `reply` tells it in order and `rejected` backwards.

    Unmarked, the events are bare sentences. Marked, they are joined by "before" one way and by "after" the
    other, so both tellings are true and differ only in direction.
    """
    chains = {chain.events: chain.id for _, chain in reversed(records_of([family], EventChain))}
    for events, chain_id in chains.items():
        told = [event.description.rstrip(" .") for event in events]
        yield Conversation(f"{chain_id}/unmarked", (), as_sentences(told), as_sentences(told[::-1]))
        forwards, backwards = " before ".join(told), " after ".join(told[::-1])
        yield Conversation(f"{chain_id}/marked", (), as_sentences([forwards]), as_sentences([backwards]))
