"""Plans an evaluation: one job for each task, which holds its items and scores its predictions."""

import hashlib
import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, NoReturn, cast

from chronotune.config.migration import refuse_removed
from chronotune.config.recipe import Recipe
from chronotune.data.catalog import is_bundled
from chronotune.data.held_out import contamination_index
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.eval.backends.base import ALL_METHODS, BACKEND_METHODS, Backend, EvalMethod, Request
from chronotune.eval.backends.opening import backend_facts, is_trained_baseline
from chronotune.eval.catalog import TASKS, chosen_tasks, find_task, known_tasks, task_names
from chronotune.eval.results import (
    TaskResult,
    describe_data,
    heuristic_metrics,
    summarise,
)
from chronotune.eval.task import Prediction, Scores, Task
from chronotune.eval.user_files import own_file_task
from chronotune.records import Family
from chronotune.runtime.logs import logger

_PROMPT_SETTINGS = {"styles", "shots", "reasoning", "system", "temperature", "max_new_tokens"}


class EvalJob:
    """A task with its items loaded, so that any fault in the data shows before a model is."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.families: list[Family] = task.families()
        if not self.families:
            raise ChronotuneError(f"{task.name} has no items in the {task.config.split} split")
        data = describe_data(task, self.families)
        self.settings: dict[str, Any] = {"version": task.version, "protocol": task.protocol(), "data": data}

    @cached_property
    def prompts_sha256(self) -> str:
        """A hash of the task's first batch of requests, which changes with its prompts and examples."""
        try:
            self.task.predict(self.families, _Recorder())
        except _Asked as asked:
            texts = [(request.messages, getattr(request, "answers", ())) for request in asked.args[0]]
            return hashlib.sha256(json.dumps(texts, default=str).encode()).hexdigest()[:16]
        return ""

    def result(self, predictions: Sequence[Prediction], backend: Backend) -> tuple[TaskResult, Scores]:
        """Score the predictions. The caller may add `seconds` and `provenance` to the result."""
        scores = self.task.score(self.families, predictions)
        if notes := getattr(backend, "notes", None):
            scores.notes += notes([record for family in self.families for record in family.records])
        result = summarise(scores) | {"shortcuts": heuristic_metrics(self.task, self.families)}
        return cast(TaskResult, self.settings | result | {"replies": len(predictions)}), scores


class _Asked(Exception):
    pass


class _Recorder:
    """A backend that hands back the requests instead of answering them."""

    methods: ClassVar[tuple[EvalMethod, ...]] = ALL_METHODS

    def likelihoods(self, requests: Sequence[Request]) -> NoReturn:
        raise _Asked(requests)

    generate = likelihoods


def make_task(name: str, recipe: Recipe, methods: Sequence[EvalMethod] = ALL_METHODS) -> Task:
    """Return one of a recipe's tasks: a built-in one, a plug-in, or a file of `eval.files`."""
    if name in recipe.eval.files:
        task = own_file_task(name, recipe, methods)
        task.contamination_index = contamination_index
        return task
    known = known_tasks(recipe.eval)
    if name not in known:
        refuse_removed("task", name)
        raise unknown_name("task", name, known)
    return new_task(known[name], recipe, methods)


def new_task(task_class: type[Task], recipe: Recipe, methods: Sequence[EvalMethod]) -> Task:
    task = task_class(recipe, methods)
    task.contamination_index = contamination_index
    return task


def with_checks(recipe: Recipe) -> Recipe:
    """Return the recipe with the checks against forgetting among its tasks, unless `eval.checks` is off.

    A recipe that downloads no data gets the bundled checks, and any other gets those on public data.
    """
    config = recipe.eval
    if not config.checks:
        return recipe
    named = chosen_tasks(config)
    bundled = is_bundled(recipe.data) and all(find_task(name).bundled for name in named)
    checks = [name for name, task in TASKS.items() if task.is_general_check and task.bundled == bundled]
    tasks = dict.fromkeys([*named, *filter(_is_available, checks)])
    return recipe.model_copy(update={"eval": config.model_copy(update={"tasks": tuple(tasks)})})


def _is_available(check: str) -> bool:
    try:
        TASKS[check].load("test")
    except ChronotuneError as error:
        logger.warning(f"Skipping the check {check}: {error}")
        return False
    return True


def plan(recipe: Recipe) -> dict[str, EvalJob]:
    """Return a job for each of the recipe's tasks."""
    if not task_names(recipe.eval):
        raise ChronotuneError("there is nothing to evaluate: set eval.tasks or eval.files")
    methods = backend_methods(recipe)
    return {name: EvalJob(make_task(name, recipe, methods)) for name in task_names(recipe.eval)}


def backend_methods(recipe: Recipe) -> Sequence[EvalMethod]:
    """Return the ways in which the recipe's model can be asked, without loading it."""
    facts = backend_facts(recipe.model, recipe.eval.endpoint)
    if is_trained_baseline(facts):
        for setting in recipe.eval.model_dump(include=_PROMPT_SETTINGS, exclude_defaults=True):
            raise ChronotuneError(
                f"eval.{setting} does not apply to a trained baseline, which reads no prompt"
            )
    return BACKEND_METHODS[facts["backend"]]
