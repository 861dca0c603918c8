"""Evaluating, ordering events and loading data from Python. Nothing here writes to an `output_dir`."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from operator import itemgetter
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Literal

from chronotune.config.overrides import split_arguments
from chronotune.config.recipe import Recipe
from chronotune.data.build import ensure_data
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.eval.backends.base import ALL_METHODS, Backend
from chronotune.eval.backends.opening import open_backend
from chronotune.eval.catalog import GROUPS, find_task
from chronotune.eval.event_order import Timeline, order_events, pair_questions
from chronotune.eval.jobs import EvalJob, make_task, plan_jobs
from chronotune.eval.results import TaskResult
from chronotune.eval.task import Task
from chronotune.recipe_loader import load_recipe, resolve_recipe
from chronotune.runtime import ranks
from chronotune.runtime.storage import read_jsonl
from chronotune.train.verifiable import verifiable_rows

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
        values = {}
        for task, result in self.tasks.items():
            values[task] = {name: estimate["value"] for name, estimate in result["metrics"].items()}
        return values

    def to_pandas(self) -> "DataFrame":
        """Return a row for each task and metric, with its `value` and its interval, `low` to `high`."""
        from pandas import DataFrame

        rows = []
        for task, result in self.tasks.items():
            rows += [
                {"task": task, "metric": name, **estimate} for name, estimate in result["metrics"].items()
            ]
        return DataFrame(rows)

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
    settings = split_arguments(overrides) | {f"eval.{key}": value for key, value in options.items()}
    classes = []
    if tasks is not None:
        listed = [tasks] if isinstance(tasks, str) else tasks
        settings["eval.tasks"] = [task for task in listed if isinstance(task, str)]
        classes = [task for task in listed if isinstance(task, type)]
    if limit is not None:
        settings["eval.limit"] = limit
    recipe = _recipe_of(model, tokenizer, settings)
    jobs = plan_jobs(recipe, None if isinstance(model, str | PathLike) else ALL_METHODS, classes)

    evaluation = Evaluation({}, [])
    with _backend(model, tokenizer, recipe) as backend, TemporaryDirectory() as scratch:
        for job in jobs:
            # A training script may call this on one rank only, so the work is never shared among ranks.
            predicted = job.predict(backend, Path(scratch, job.name) if ranks.world_size() == 1 else None)
            evaluation.tasks[job.name] = job.result(job.score(predicted), len(predicted.predictions))
            for row in job.task.rows(job.families, predicted.predictions):
                evaluation.rows.append({"task": job.name, **row})
    return evaluation


def timeline(
    model: Any, text: str, events: Sequence[str], *, tokenizer: Any = None, overrides: Sequence[str] = ()
) -> Timeline:
    """Put the events of a text in time order. The answers cannot contradict each other or form a cycle.

    Args:
        model: A tuned model, as `evaluate` takes it. For many texts, load it once and pass it in memory.
        text: Above 300 words, each pair is decided on the sentence that best matches each of its events.
        events: From 2 to 30, best in the text's own words.
        tokenizer: The tokenizer of a model in memory. The default is the one saved with the model.
        overrides: Arguments as on the command line, such as `["model.dtype=float32"]`.

    Returns:
        A `Timeline`, with its `events` in order, and `pairs` that each have a `confidence`.

    Example:
        >>> text = "The ferry left at nine. An hour earlier, the fog had lifted."
        >>> chronotune.timeline("checkpoints/smollm2-360m", text, ["the ferry left", "the fog lifted"]).events
        ('the fog lifted', 'the ferry left')
    """
    questions = pair_questions(text, events)
    with _backend(model, tokenizer, _recipe_of(model, tokenizer, split_arguments(overrides))) as backend:
        return order_events(backend, events, questions)


def load_task(
    name: str,
    split: Literal["validation", "test"] = "test",
    limit: int | None = None,
    *,
    overrides: Sequence[str] = (),
) -> "Dataset":
    """Return the chat prompts that evaluation sends for a task, with their right answers.

    Args:
        name: One task that `chronotune list` shows, or a plug-in as `module:attribute`.
        split: Use `validation` for any choice that you make, and keep `test` for finished models.
        limit: The most families to take, which are the same ones that `evaluate` takes.
        overrides: Arguments as on the command line, such as `["data.format.choices=text"]`.

    Returns:
        A data set with the columns `id`, `family`, `prompt` (a list of messages) and `answer` (text),
        in the order in which `chronotune score` reads a file of answers.
        Where a judge grades the reply, the answer is "expired" or "nothing expired".

    Example:
        >>> chronotune.load_task("tram", split="validation")[0]["answer"]
        'B'
    """
    if name in GROUPS:
        members = ", ".join(task.name for task in GROUPS[name].tasks)
        raise ChronotuneError(f"{name} is a group of tasks, and load_task takes one of them: {members}")
    settings = {"eval.tasks": [name], "eval.split": split, "eval.limit": limit}
    recipe = resolve_recipe(split_arguments(overrides) | settings)
    job = EvalJob(make_task(find_task(name), recipe))
    return _dataset(sorted(job.task.prompts(job.families), key=itemgetter("id")))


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
            `rejected`. `prompts` has `prompt` and `answer`, for GRPO with `exact_match_reward`, and says if a
            reply needs room for `reasoning`. A recipe may also build `unlabelled`, `ranking`, `opening`
            and `kl`.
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
        file = f"{'sft' if name == 'prompts' else name}/{split}.jsonl"
        if file not in files:
            known = [file.removesuffix(".jsonl") for file in files]
            raise unknown_name("data set", f"{name}/{split}", [*known, "prompts/train"])
        rows = read_jsonl(Path(scratch, "data", file))
        return _dataset(verifiable_rows(rows, loaded.seed) if name == "prompts" else rows)


def _recipe_of(model: Any, tokenizer: Any, settings: dict[str, Any]) -> Recipe:
    if not isinstance(model, str | PathLike):
        loaded_from = getattr(model, "name_or_path", "")  # its training data may lie beside that
        return resolve_recipe({"model.name": loaded_from} | settings if loaded_from else settings)
    if tokenizer is not None:
        raise ChronotuneError("tokenizer= goes with a model in memory; a name or a folder brings its own")
    return resolve_recipe(settings | {"model.name": str(model)})


def _backend(model: Any, tokenizer: Any, recipe: Recipe) -> AbstractContextManager[Backend]:
    if isinstance(model, str | PathLike):
        return nullcontext(open_backend(recipe.model, recipe.eval.endpoint, recipe.eval.pack_tokens))
    from transformers import AutoTokenizer

    from chronotune.eval.backends.local import borrowed_backend

    if tokenizer is None:
        try:
            tokenizer = AutoTokenizer.from_pretrained(model.name_or_path)
        except (AttributeError, OSError, ValueError):
            raise ChronotuneError("no tokenizer is saved with this model, so pass tokenizer=") from None
    return borrowed_backend(model, tokenizer, recipe.eval.pack_tokens)


def _dataset(rows: Iterable[dict[str, Any]]) -> "Dataset":
    from datasets import Dataset

    return Dataset.from_list(list(rows))
