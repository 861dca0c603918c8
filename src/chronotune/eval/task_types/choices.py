"""Tasks of multiple-choice or short-answer questions, whose accuracy is the mean over their subtasks."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from chronotune.eval.bootstrap import Measure, Observation
from chronotune.eval.predictions import gold_answer
from chronotune.eval.task import Scores, records_of
from chronotune.eval.task_types.questions import Answers, QuestionTask
from chronotune.records import Family, MultipleChoice, Record, ShortAnswer

Item = tuple[str, MultipleChoice | ShortAnswer]


class ChoiceTask(QuestionTask):
    """A task of `MultipleChoice` or `ShortAnswer` records. Accuracy is the mean over their subtasks.

    Example:
        >>> class Durations(ChoiceTask):
        ...     name = "durations"
        ...     load = staticmethod(read_durations)  # takes a split, and returns its families
    """

    record_type: type[Record] = MultipleChoice

    def sampling_order(self, families: Sequence[Family]) -> list[Family]:
        """Let the subtasks take turns, so that any limit is spread evenly."""
        shuffled = super().sampling_order(families)
        taken: Counter[str] = Counter()
        turn = {}
        for family in shuffled:
            turn[family.id] = taken[subtask_of(family.records[0])]
            taken.update(subtask_of(record) for record in family.records)
        return sorted(shuffled, key=lambda family: turn[family.id])

    def measure(self, families: Sequence[Family], answers: Answers) -> Scores:
        items = choice_items(families)
        return Scores(_accuracy(items, answers), {"subtask": accuracy_by_group(items, answers, {})})


def choice_items(families: Sequence[Family]) -> list[Item]:
    return [*records_of(families, MultipleChoice), *records_of(families, ShortAnswer)]


def subtask_of(record: Record) -> str:
    return getattr(record, "subtask", "")


def accuracy_by_group(
    items: Sequence[Item], answers: Answers, group_of: Mapping[str, str]
) -> dict[str, dict[str, Measure]]:
    """Return the accuracy of each group of subtasks. A subtask that `group_of` lacks is its own group."""
    groups = defaultdict(list)
    for family, record in items:
        groups[group_of.get(record.subtask, record.subtask)].append((family, record))
    return {name: _accuracy(groups[name], answers) for name in sorted(groups) if name}


def _accuracy(items: Sequence[Item], answers: Answers) -> dict[str, Measure]:
    observations = [
        Observation(family, answers[record.id] == gold_answer(record), group=record.subtask)
        for family, record in items
    ]
    return {"accuracy": Measure(observations)}
