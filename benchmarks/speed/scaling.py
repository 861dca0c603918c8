"""What ten times the work costs."""

from dataclasses import replace
from typing import Any

from benchmarks.speed.rows import requests_of
from benchmarks.speed.training import Training
from benchmarks.speed.works import Side, Work
from chronotune.config import Recipe
from chronotune.eval.backends.base import LikelihoodRequest
from chronotune.eval.catalog import TASKS
from chronotune.modeling.chat_format import ChatFormat
from chronotune.records import Family
from chronotune.runtime.logs import progress
from chronotune.train.examples import AnswerExample


def scaling(chat: ChatFormat) -> dict[str, Any]:
    article = requests_of(_one_article(questions=100))
    candidates = [row for family in TASKS["mctaco"].load("validation") for row in requests_of(family)]
    parts = {
        "scoring, questions on one article": Work(article),
        "scoring, McTACO rows": Work(candidates[:300]),
        "SFT, questions on one article": _as_one_step(article, chat),
        "SFT, McTACO rows": _as_one_step(candidates[:300], chat),
    }
    return {name: _tenfold(part) for name, part in progress(parts.items(), "scaling")}


def _tenfold(part: Work) -> dict[str, Any]:
    counts = len(part.rows) // 10, len(part.rows)
    with Side("ours") as ours:
        ours.run(part.first(1))
        small, large = (ours.run(part.first(count)) for count in counts)
    return {
        "rows": counts,
        "tokens": [small.tokens, large.tokens],
        "seconds": [round(small.seconds, 2), round(large.seconds, 2)],
        "peak_megabytes": [round(small.megabytes), round(large.megabytes)],
    }


def _one_article(questions: int) -> Family:
    """No article has so many questions, so it borrows those of the others."""
    first, *others = TASKS["tempevalqa_bi"].load("validation")
    asked: list[Any] = [record for family in (first, *others) for record in family.records][:questions]
    return replace(first, records=tuple(replace(record, context=asked[0].context) for record in asked))


def _as_one_step(requests: list[LikelihoodRequest], chat: ChatFormat) -> Work:
    rows = [
        AnswerExample("", row.family, "main", chat.encode(row.messages, row.answers[0])) for row in requests
    ]
    return Work(Training.of(Recipe(), "sft", [rows]))
