"""A user's labelled file as a task, with the metrics of the benchmark that it resembles."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chronotune.config.recipe import Recipe
from chronotune.data.user_files import user_families
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import EvalMethod
from chronotune.eval.bootstrap import Measure, Observation
from chronotune.eval.task import Scores, records_of
from chronotune.eval.task_types.before_after import BeforeAfterTask
from chronotune.eval.task_types.choices import ChoiceTask
from chronotune.eval.task_types.ordering import OrderingTask
from chronotune.eval.task_types.questions import Answers, QuestionTask
from chronotune.records import EventChain, Family, MultipleChoice, OrderQuestion, Record, Split


class _OwnFile(QuestionTask):
    loaded: list[Family]

    @staticmethod
    def load(split: Split) -> list[Family]:
        return []  # the items come from the recipe

    def all_families(self) -> list[Family]:
        return self.loaded

    def examples(self, subtask: str) -> Sequence[Record]:
        raise ChronotuneError(
            f"all of eval.files.{self.name} is scored, so it has no examples for eval.shots"
        )


class _OwnQuestions(_OwnFile, BeforeAfterTask):
    def measure(self, families: Sequence[Family], answers: Answers) -> Scores:
        """Add `question_accuracy`, the only metric that counts a question without a flipped twin."""
        scores = super().measure(families, answers)
        questions = records_of(families, OrderQuestion)
        right = [Observation(family, answers[item.id] == item.answer) for family, item in questions]
        scores.metrics["question_accuracy"] = Measure(right)
        return scores


class _OwnChains(_OwnFile, OrderingTask):
    pass


class _OwnChoices(_OwnFile, ChoiceTask):
    pass


def own_file_task(name: str, recipe: Recipe, methods: Sequence[EvalMethod]) -> QuestionTask:
    """Return the task for `eval.files.NAME`. Dated events are scored as chains, or by `kind` as pairs."""
    file = recipe.eval.files[name]
    families = user_families(file, source=name, seed=0)  # a fixed seed, so that any two runs can be paired
    chains = [
        replace(family, records=tuple(record for record in family.records if isinstance(record, EventChain)))
        for family in families
    ]
    families = [family for family in chains if family.records] or families
    records = [record for family in families for record in family.records]
    kinds: dict[type, Any] = {
        OrderQuestion: _OwnQuestions,
        EventChain: _OwnChains,
        MultipleChoice: _OwnChoices,
    }
    if not records or type(records[0]) not in kinds:
        raise ChronotuneError(
            f"{file.path} holds nothing to score: before/after questions, event chains or multiple choice. "
            "For conversations, see eval.time_elapse_v2.scenarios."
        )
    if unlabelled := sum(isinstance(record, OrderQuestion) and record.answer is None for record in records):
        raise ChronotuneError(
            f"{file.path}: {unlabelled} of {len(records)} questions have no answer to score by"
        )
    task = kinds[type(records[0])](recipe, methods)
    task.name, task.loaded = name, families
    if isinstance(records[0], EventChain) and not records[0].events[0].verb:
        task.form = replace(task.form, chains="plain")  # as such chains are trained
    return task
