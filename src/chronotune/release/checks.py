"""Evaluating a model for release, and judging whether tuning harmed its general ability."""

import gc
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from chronotune.config.model import ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.config.release import ReleaseConfig
from chronotune.data.catalog import is_bundled
from chronotune.errors import ChronotuneError
from chronotune.eval.catalog import TASKS, task_names
from chronotune.eval.jobs import with_checks
from chronotune.eval.results import Results, load_results, predictions_path
from chronotune.eval.run import evaluate
from chronotune.eval.tasks.drift import BundledDrift
from chronotune.report.comparison import Comparison, Report, compare
from chronotune.report.runs import BASE, Run
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import StaleOutput


@dataclass(frozen=True)
class Checks:
    """The outcome of the general checks, with a phrase for each."""

    passed: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    not_run: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, comparisons: Sequence[Comparison], config: ReleaseConfig) -> Self:
        """Judge every task that declares regression limits. A check with no figures is `not_run`."""
        checks, judged = cls(), set()
        for comparison in comparisons:
            task = comparison.task
            for run in comparison.references:
                judged.add(task.name)
                for metric, limit in task.regression_limits.items():
                    if (is_worse := comparison.is_worse(run, metric, limit)) is None:
                        checks.not_run.append(f"{task.name} ({metric})")
                    else:
                        outcome = checks.failed if is_worse else checks.passed
                        outcome.append(_describe(comparison, run, metric, limit))
        public = [name for name, task in TASKS.items() if task.is_general_check and not task.bundled]
        checks.not_run.extend(
            name for name in public if name not in judged and TASKS[name].regression_limits(config)
        )
        return checks

    def warnings(self) -> Iterator[str]:
        """Yield a sentence for each failure, and one for the checks that were not run."""
        for failure in self.failed:
            yield f"Tuning harmed this model's general ability. {failure}."
        if self.not_run:
            yield f"Harm to general ability is not ruled out. Checks not run: {', '.join(self.not_run)}."

    def enforce(self, recipe: Recipe) -> None:
        """Raise an error if a check failed or was not run, unless the recipe asks for a warning alone.

        A recipe that downloads no data owes only the bundled check. Its card still names the others.
        """
        passed_bundled = any(phrase.startswith(f"{BundledDrift.name}:") for phrase in self.passed)
        is_checked = not self.not_run or (passed_bundled and is_bundled(recipe.data))
        if recipe.release.on_regression == "warn" or (is_checked and not self.failed):
            return
        if self.failed:
            advice = "Train it again with a stronger KL penalty (sft.kl_weight, dpo.kl_weight or grpo.beta)"
        else:
            advice = "Run it where the checks can get their data (with overwrite=true if release/ exists)"
        raise ChronotuneError(
            f"the release is refused. {' '.join(self.warnings())} {advice}, or set "
            "release.on_regression=warn to release it with this warning on its card."
        )

    def log(self) -> None:
        """Print the outcome, with any warnings in a frame."""
        for passed in self.passed:
            logger.info(f"Passed {passed}.")
        if warnings := list(self.warnings()):
            logger.warning("\n".join(["general checks", "=" * 80, *warnings, "=" * 80]))


def evaluate_against_base(recipe: Recipe, label: str, model: ModelConfig) -> Report:
    """Return the report on a tuned model and its base, after running the tasks and checks that they lack."""
    if recipe.release.on_regression == "refuse":  # `eval.checks=false` must not let a harmed model through
        recipe = recipe.model_copy(update={"eval": recipe.eval.model_copy(update={"checks": True})})
    checked = with_checks(recipe)
    checks = [task for task in task_names(checked.eval) if task not in task_names(recipe.eval)]
    runs = []
    for name, weights in {BASE: recipe.model, label: model}.items():
        of_model, folder = checked.model_copy(update={"model": weights}), recipe.output_dir / "eval" / name
        # Releasing leaves a stored evaluation as it is, so checks that it lacks get a folder of their own.
        is_stored = (folder / "results.json").exists()
        apart = [task for task in checks if is_stored and not predictions_path(folder, task).exists()]
        if together := [task for task in task_names(checked.eval) if task not in apart]:
            _evaluate(of_model, name, together)
            runs.append(Run(name, load_results(folder)))  # with any tasks that were added by hand
        if apart:
            runs.append(Run(name, _evaluate(of_model, f"checks-{name}", apart)))
    return compare(runs, BASE, limits=recipe.release)


def _evaluate(recipe: Recipe, name: str, tasks: Collection[str]) -> Results:
    """Evaluate. Even under `overwrite`, scores that are this model's on these settings are kept."""
    gc.collect()
    try:
        return evaluate(recipe.model_copy(update={"overwrite": False}), name, tasks)
    except StaleOutput:
        if not recipe.overwrite:
            raise
        return evaluate(recipe, name, tasks)


def _describe(comparison: Comparison, run: Run, metric: str, limit: float | None) -> str:
    task = comparison.task
    before = comparison.results[comparison.references[run]]["metrics"][metric]
    after = comparison.results[run]["metrics"][metric]
    if limit is None:
        change = task.interval(metric, comparison.differences[run][metric], signed=True)
        basis = f"the 95% interval of the change is {change}"
    else:
        change = f"{after['value'] / before['value'] - 1:+.1%}, and " if before["value"] else ""
        basis = f"{change}the limit is {limit:g}%"
    return (
        f"{task.name}: {metric.replace('_', ' ')} went from {task.number(metric, before)} to "
        f"{task.number(metric, after)} on {comparison.first['data']['items']:,} items ({basis})"
    )
