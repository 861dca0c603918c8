"""Perplexity on plain text, which shows what tuning cost the modelling of ordinary language."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chronotune.config.release import ReleaseConfig
from chronotune.config.section import Section
from chronotune.data.sources.timeml.articles import timeml_articles
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import Backend, LikelihoodRequest
from chronotune.eval.bootstrap import Measure, Observation
from chronotune.eval.task import Prediction, Scores, Task, records_of
from chronotune.records import Conversation, Family, Split
from chronotune.runtime.text import read_file

PASSAGE_CHARACTERS = 1500


class PerplexityOptions(Section):
    perplexity_text: str | None = None
    """A text file to read in place of the news articles."""


class Perplexity(Task):
    """Perplexity on news articles or your own text, outside the chat template."""

    name = "perplexity"
    title = "Forgetting: perplexity"
    options = PerplexityOptions
    plain_metrics = lower_is_better = ("perplexity",)

    @staticmethod
    def load(split: Split) -> list[Family]:
        """Return TimeML's validation articles, whatever the split."""
        return [_family(article.name, _passages(article.text)) for article in timeml_articles("validation")]

    @classmethod
    def held_out(cls, split: Split) -> list[Family]:
        """Return the articles as a validation set, so that trainers may validate on them."""
        articles = timeml_articles(split) if split == "validation" else ()
        return [Family(article.name, cls.name, (), (article.text,)) for article in articles]

    @classmethod
    def regression_limits(cls, config: ReleaseConfig) -> dict[str, float | None]:
        return {"perplexity": config.max_perplexity_rise}

    def all_families(self) -> list[Family]:
        if self.config.perplexity_text is None:
            return super().all_families()
        passages = _passages(read_file(Path(self.config.perplexity_text)))
        if not passages:
            raise ChronotuneError(f"{self.config.perplexity_text} holds no text (see eval.perplexity_text)")
        return [_family(f"text/{number}", [passage]) for number, passage in enumerate(passages)]

    def own_families(self) -> list[Family]:
        return self.all_families() if self.config.perplexity_text else []

    def protocol(self) -> dict[str, Any]:
        return {"method": self.require("likelihood")}

    def requests(self, families: Sequence[Family]) -> list[LikelihoodRequest]:
        passages = records_of(families, Conversation)
        return [LikelihoodRequest(messages=(), answers=(one.reply,), family=key) for key, one in passages]

    def predict(self, families: Sequence[Family], backend: Backend) -> list[Prediction]:
        scores = backend.likelihoods(self.requests(families))
        return [
            {"id": passage.id, "log_prob": round(score.log_prob, 3), "tokens": score.tokens}
            for (_, passage), (score,) in zip(records_of(families, Conversation), scores, strict=True)
        ]

    def score(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Scores:
        rows = {row["id"]: row for row in predictions}
        losses = [
            Observation(family, -rows[passage.id]["log_prob"], weight=rows[passage.id]["tokens"])
            for family, passage in records_of(families, Conversation)
        ]
        note = "Perplexity is per token, so compare only models that share a tokenizer."
        return Scores({"perplexity": Measure(losses, "exponential")}, notes=[note])


def _passages(text: str) -> list[str]:
    """Return pieces that fit any model's window, cut at white space where there is some."""
    pieces = re.findall(rf"\S.{{0,{PASSAGE_CHARACTERS}}}(?=\s|$)|\S{{{PASSAGE_CHARACTERS}}}", text, re.DOTALL)
    return [piece.rstrip() for piece in pieces]


def _family(name: str, passages: Sequence[str]) -> Family:
    records = (Conversation(f"{name}/{number}", (), reply=passage) for number, passage in enumerate(passages))
    return Family(name, "perplexity", tuple(records))
