"""The rows that are scored, and the worst case. No measured time has any part in the choice."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from chronotune.data.splits import seeded
from chronotune.eval.backends.base import LikelihoodRequest
from chronotune.eval.catalog import TASKS
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, tree_size
from chronotune.prompts import NO, YES, prompt_for
from chronotune.records import Family
from chronotune.train.examples import AnswerExample, Example

SCORED_TOKENS = {"mctaco": 9_000, "tempevalqa_bi": 20_000}
"""About how many tokens the peer reads for each task."""
_DRAWS = 200
_UNSHARED_ROWS, _UNSHARED_WORDS = 12, 70


class Sample(NamedTuple):
    rows: Sequence[LikelihoodRequest]
    whole_token_ratio: float
    """Tokens as sequences over tokens as trees in the whole test set."""


def scoring_sample(task: str, chat: ChatFormat) -> Sample:
    """Of many seeded samples of whole test families, the one that shares tokens most like the whole set."""
    families = [requests_of(family) for family in TASKS[task].load("test")]
    sequences = [[TokenizedAnswer(chat.prompt_ids(row.messages), (0,)) for row in rows] for rows in families]
    flat = [sum(len(sequence.inputs) for sequence in family) for family in sequences]

    def sharing(sample: Sequence[int]) -> float:
        members = [sequence for index in sample for sequence in sequences[index]]
        return sum(flat[index] for index in sample) / tree_size(members)

    random, samples, budget = seeded("speed", task), list[list[int]](), SCORED_TOKENS[task]
    while len(samples) < _DRAWS:
        order = random.sample(range(len(families)), len(families))
        totals = [total for total in accumulate(flat[index] for index in order) if total <= 1.2 * budget]
        if totals and totals[-1] >= 0.8 * budget:
            samples.append(order[: len(totals)])
    whole = sharing(range(len(families)))
    typical = min(samples, key=lambda sample: abs(sharing(sample) - whole))
    return Sample([request for index in typical for request in families[index]], whole)


def requests_of(family: Family) -> list[LikelihoodRequest]:
    return [
        LikelihoodRequest(messages=tuple(prompt_for(record)), answers=(YES, NO), family=family.id)
        for record in family.records
    ]


def unshared_requests() -> list[LikelihoodRequest]:
    """Plain text of which every token is scored, so that the output head is not spared either."""
    return [LikelihoodRequest(messages=(), answers=(text,)) for text in _unshared_texts()]


def unshared_examples(chat: ChatFormat) -> list[Example]:
    rows = [tuple(chat.tokenizer.encode(text, add_special_tokens=False)) for text in _unshared_texts()]
    return [
        AnswerExample("unshared", str(number), "main", TokenizedAnswer(ids[:1], ids[1:]))
        for number, ids in enumerate(rows)
    ]


def _unshared_texts() -> list[str]:
    """Stretches of news that all begin with different words."""
    articles = TASKS["tempevalqa_bi"].load("validation")
    words = " ".join(family.passages[0] for family in articles).split()
    starts = range(0, len(words) - _UNSHARED_WORDS, _UNSHARED_WORDS)
    texts = {words[start]: " ".join(words[start : start + _UNSHARED_WORDS]) for start in starts}
    return list(texts.values())[:_UNSHARED_ROWS]
