"""Built SFT rows as prompts whose `answer` a reward can check, for reinforcement learning."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from chronotune.data.flipped_pairs import flipped_key
from chronotune.data.rendering import Row
from chronotune.data.splits import seeded
from chronotune.prompts import both_answers, both_questions

_MOST_WORDS = 8
"""A longer answer is free text, which no exact match can judge."""


def verifiable_rows(sft_rows: Iterable[Row], seed: int) -> Iterator[Row]:
    """Yield each question that has a short answer. The two of a flipped pair are asked in one prompt."""
    groups: dict[object, list[Row]] = defaultdict(list)
    for number, row in enumerate(sft_rows):
        answer = _answer(row)
        if row["kind"] == "verdict":
            events = flipped_key((row["earlier"], row["later"]), row["relation"])
            groups[row["stage"], row["family"], events].append(row)
        elif len(row["prompt"]) == 1 and len(answer.split()) <= _MOST_WORDS and "\n" not in answer:
            groups[number].append(row)
    for key, group in groups.items():
        labels = {name: group[0][name] for name in ("source", "family", "stage")}
        # In a fixed order, "Yes, No" would be right whenever a story is told in the order of time.
        rows = seeded(seed, "verifiable", repr(key)).sample(group, len(group))
        if len(rows) == 2 and (prompt := both_questions(rows[0]["prompt"], rows[1]["prompt"])):
            answer = both_answers(_answer(rows[0]), _answer(rows[1]))
            yield {"prompt": prompt, "answer": answer, "flipped_pair": True, **labels}
        else:
            for row in rows:
                yield {"prompt": row["prompt"], "answer": _answer(row), "flipped_pair": False, **labels}


def _answer(row: Row) -> str:
    return row["completion"][0]["content"]
