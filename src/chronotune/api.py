"""Evaluating a model and loading data from Python. Nothing here writes to an `output_dir`."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Literal

from chronotune.config.overrides import split_arguments
from chronotune.config.recipe import Recipe
from chronotune.data.build import ensure_data
from chronotune.data.rendering import prompt_format
from chronotune.data.verifiable import verifiable_rows
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.eval.backends.base import ALL_METHODS, Backend
from chronotune.eval.backends.opening import open_backend
from chronotune.eval.backends.resumable import Resumable
from chronotune.eval.catalog import task_names
from chronotune.eval.jobs import EvalJob, backend_methods, make_task, new_task
from chronotune.eval.results import TaskResult
from chronotune.eval.task import Task
from chronotune.prompts import answer_for, prompt_for
from chronotune.recipe_loader import load_recipe, resolve_recipe
from chronotune.runtime import ranks
from chronotune.runtime.storage import read_jsonl

if TYPE_CHECKING:
    from datasets import Dataset
    from pandas import DataFrame


@dataclass(frozen=True)
class Evaluation:
    """What `evaluate` returns.

    Attributes:
        tasks: Each task's result, as in `results.json`: its `metrics`, `breakdowns`, heuristic baselines
            (`shortcuts`), `protocol` and `notes`.
        rows: A row for each item, with its `task`, `id`, `question`, `gold`, `prediction` and `correct`.
    """

    tasks: dict[str, TaskResult] = field(repr=False)
    rows: list[dict[str, Any]] = field(repr=False)

    @property
    def metrics(self) -> dict[str, dict[str, float]]:
        """The value of each metric, by task."""
        return {
            task: {name: estimate["value"] for name, estimate in result["metrics"].items()}
            for task, result in self.tasks.items()
        }

    def to_pandas(self) -> "DataFrame":
        """Return a row for each task and metric, with its `value` and its interval, `low` to `high`."""
        from pandas import DataFrame

        return DataFrame(
            {"task": task, "metric": name, **estimate}
            for task, result in self.tasks.items()
            for name, estimate in result["metrics"].items()
        )

    def __repr__(self) -> str:
        return f"Evaluation({self.metrics})"


def evaluate(
    model: Any,
    tokenizer: Any = None,
    tasks: str | Sequence[str | type[Task]] | None = None,
    limit: int | None = None,
    *,
    overrides: Sequence[str] = (),
    **options: Any,
) -> Evaluation:
    """Evaluate a model, and return its metrics and its answer to each item.

    Args:
        model: A Hub name, the folder of a model or an adapter, or a transformers or PEFT model in memory.
            A model in memory is left as it was found.
        tokenizer: The tokenizer of a model in memory. The default is the one saved with the model.
        tasks: Names that `chronotune list` shows, plug-ins as `module:attribute`, or subclasses of `Task`.
        limit: The most families (articles, stories or conversations) to take from each task.
        overrides: Arguments as on the command line, such as `["recipe=quickstart", "model.dtype=float32"]`.
        **options: Any `eval.*` key, such as `split="validation"` or `shots=5`.

    Returns:
        An `Evaluation`.

    Example:
        >>> result = chronotune.evaluate("HuggingFaceTB/SmolLM2-135M-Instruct", tasks=["mctaco"], limit=20)
        >>> result.to_pandas()
        >>> [row["question"] for row in result.rows if not row["correct"]]
    """
    is_name = isinstance(model, str | PathLike)
    if is_name and tokenizer is not None:
        raise ChronotuneError("tokenizer= goes with a model in memory; a name or a folder brings its own")
    wanted = [tasks] if isinstance(tasks, str) else tasks
    if wanted is not None:
        options["tasks"] = [task for task in wanted if isinstance(task, str)]
    if limit is not None:
        options["limit"] = limit
    settings = {f"eval.{key}": value for key, value in options.items()}
    recipe = resolve_recipe(
        split_arguments(overrides) | settings | ({"model.name": str(model)} if is_name else {})
    )
    methods = backend_methods(recipe) if is_name else ALL_METHODS
    jobs = [EvalJob(make_task(name, recipe, methods)) for name in task_names(recipe.eval)]
    jobs += [
        EvalJob(new_task(task, _with_options_of(task, recipe), methods))
        for task in wanted or ()
        if isinstance(task, type)
    ]
    if not jobs:
        raise ChronotuneError("there is nothing to evaluate: name at least one task")

    evaluation = Evaluation({}, [])
    with _backend(model, tokenizer, recipe, is_name) as backend, TemporaryDirectory() as scratch:
        for job in jobs:
            name = job.task.name
            # A training script may call this on one rank only, so the work is never shared among ranks.
            asked: Any = Resumable(backend, Path(scratch, name), name) if ranks.world_size() == 1 else backend
            predictions = job.task.predict(job.families, asked)
            evaluation.tasks[name], _ = job.result(predictions, backend)
            evaluation.rows.extend({"task": name} | row for row in job.task.rows(job.families, predictions))
    return evaluation


def load_task(
    name: str,
    split: Literal["validation", "test"] = "test",
    limit: int | None = None,
    *,
    overrides: Sequence[str] = (),
) -> "Dataset":
    """Return a task's items as chat prompts with their right answers.

    Args:
        name: A name that `chronotune list` shows, or a plug-in as `module:attribute`.
        split: Use `validation` for any choice that you make, and keep `test` for finished models.
        limit: The most families to take, which are the same ones that `evaluate` takes.
        overrides: Arguments as on the command line, such as `["data.format.choices=text"]`.

    Returns:
        A data set with the columns `id`, `family`, `prompt` (a list of messages) and `answer` (text).

    Example:
        >>> chronotune.load_task("tram", split="validation")[0]["answer"]
        'B'
    """
    settings = {"eval.tasks": [name], "eval.split": split, "eval.limit": limit}
    recipe = resolve_recipe(split_arguments(overrides) | settings)
    task, form = make_task(task_names(recipe.eval)[0], recipe), prompt_format(recipe.data)
    return _dataset(
        {
            "id": record.id,
            "family": family.id,
            "prompt": prompt_for(record, form),
            "answer": answer_for(record, form),
        }
        for family in EvalJob(task).families
        for record in family.records
    )


def build_dataset(
    recipe: str | PathLike[str],
    name: str = "sft",
    split: Literal["train", "validation"] = "train",
    *,
    overrides: Sequence[str] = (),
) -> "Dataset":
    """Build a recipe's data, decontaminated and in training order, in the conversational form that TRL takes.

    Args:
        recipe: A name that `chronotune list` shows, or the path of a recipe.
        name: `sft` has the columns `prompt` and `completion`, and `preference` has `prompt`, `chosen` and
            `rejected`. `prompts` has `prompt` and `answer`, for GRPO with `exact_match_reward`. A recipe may
            also build `unlabelled`, `ranking` and `kl`.
        split: Only `sft`, `preference` and `prompts` have a `validation` split.
        overrides: Arguments as on the command line, such as `["data.max_rows=500"]`.

    Returns:
        The rows that `chronotune build` would write or, for `prompts`, that `chronotune grpo` makes of them.

    Example:
        >>> pairs = chronotune.build_dataset("quickstart", "preference")
    """
    with TemporaryDirectory() as scratch:
        loaded = load_recipe([f"recipe={recipe}", *overrides, f"output_dir={scratch}"])
        files = ensure_data(loaded)["files"]
        if (file := f"{'sft' if name == 'prompts' else name}/{split}.jsonl") not in files:
            known = [file.removesuffix(".jsonl") for file in files]
            raise unknown_name("data set", f"{name}/{split}", [*known, "prompts/train"])
        rows = read_jsonl(Path(scratch, "data", file))
        return _dataset(verifiable_rows(rows, loaded.seed) if name == "prompts" else rows)


def _backend(model: Any, tokenizer: Any, recipe: Recipe, is_name: bool) -> AbstractContextManager[Backend]:
    if is_name:
        return nullcontext(open_backend(recipe.model, recipe.eval.endpoint, recipe.eval.pack_tokens))
    from transformers import AutoTokenizer

    from chronotune.eval.backends.local import borrowed_backend

    if tokenizer is None:
        try:
            tokenizer = AutoTokenizer.from_pretrained(model.name_or_path)
        except (AttributeError, OSError, ValueError):
            raise ChronotuneError("no tokenizer is saved with this model, so pass tokenizer=") from None
    return borrowed_backend(model, tokenizer, recipe.eval.pack_tokens)


def _with_options_of(task: type[Task], recipe: Recipe) -> Recipe:
    """A task that is passed as a class gets the defaults of any options that the recipe does not know."""
    config = recipe.eval.model_copy(update=dict(task.options()) | dict(recipe.eval))
    return recipe.model_copy(update={"eval": config})


def _dataset(rows: Iterator[dict[str, Any]]) -> "Dataset":
    from datasets import Dataset

    return Dataset.from_list(list(rows))
