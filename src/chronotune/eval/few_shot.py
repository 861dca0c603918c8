"""Few-shot examples: training records that pass the same decontamination as training data."""

from collections.abc import Iterable
from random import Random

from chronotune.data.decontamination import ContaminationIndex
from chronotune.data.rendering import with_shuffled_options
from chronotune.records import CandidateAnswer, Family, MultipleChoice, OrderQuestion, Record


def draw_examples(
    pool: Iterable[Family], record_type: type[Record], count: int, random: Random, index: ContaminationIndex
) -> list[Record]:
    """Return up to `count` examples, one a family. Yes and no alternate, so neither is suggested."""
    examples: list[Record] = []
    for family in pool:
        if index.leaks_of(family):
            continue
        wants_yes = len(examples) % 2 == 0
        fitting = [one for one in family.records if isinstance(one, record_type) and _fits(one, wants_yes)]
        if fitting:
            example = random.choice(fitting)
            if isinstance(example, MultipleChoice):
                example = with_shuffled_options(example, random)
            examples.append(example)
        if len(examples) == count:
            break
    return random.sample(examples, len(examples))


def _fits(record: Record, wants_yes: bool) -> bool:
    if isinstance(record, OrderQuestion):
        return record.answer in (None, wants_yes)
    return not isinstance(record, CandidateAnswer) or record.plausible == wants_yes
