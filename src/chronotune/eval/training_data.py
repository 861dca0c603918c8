"""Keeps what a model was trained on out of its evaluation.

A build keeps the built-in benchmarks out of the training data. A user's own items may be named only after
training, or be the training file itself, so each evaluation looks for them in that data.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from chronotune.config.data import KL_STAGE
from chronotune.config.recipe import Recipe
from chronotune.config.section import Settings, parse_yaml
from chronotune.config.sources import UserFileOptions
from chronotune.config.user_files import UserFile
from chronotune.data.build import DataFolder
from chronotune.data.decontamination import ContaminationIndex
from chronotune.data.overlap import ItemIndex, shared_files, texts_of, training_part
from chronotune.data.user_files import user_families
from chronotune.data.user_files.short_answers import scorable_families
from chronotune.errors import ChronotuneError
from chronotune.eval.catalog import TASKS
from chronotune.eval.task import Task
from chronotune.records import Family
from chronotune.runtime.logs import logger, progress
from chronotune.runtime.storage import read_jsonl, read_versioned

_DEEPEST_MODEL = 3
"""How far below its `output_dir` a model may lie, as `sft/checkpoints/checkpoint-8` does."""


def hold_out_training_data(tasks: Sequence[Task], recipe: Recipe) -> None:
    """Set each task's `trained_on`, so that only its held-out part is scored.

    The training data is that of the run which made the model, of the run in `output_dir`, and of the recipe.
    An untuned model is thus asked the same items as the models that it is compared with.

    Raises:
        ChronotuneError: If a task has no held-out part.
    """
    own = {task.name: task.own_families() if task.name in TASKS else task.all_families() for task in tasks}
    indexes = {task: ItemIndex(own[task.name]) for task in tasks if own[task.name]}
    if not indexes:
        return
    found: dict[Task, set[str]] = defaultdict(set)
    for texts in _training_texts(recipe, own):
        for task, index in indexes.items():
            found[task] |= index.found_in([texts])
    for task in indexes:
        task.trained_on = frozenset(found[task])
        if len(task.trained_on) == len(own[task.name]):
            raise ChronotuneError(
                f"all of {task.name} is in the training data, so it has no held-out part to score. Evaluate "
                "on other items, or train with a higher validation_share on that source."
            )
        if task.trained_on:
            logger.warning(f"{task.name}: {held_out_note(len(task.trained_on))}")


def held_out_note(trained_on: int) -> str:
    """Return what a result says if this many of its task's families are in the training data."""
    return (
        f"Scored on its held-out part, without the {trained_on:,} families that are in the training data. "
        "Held-out rows of a training file also help to choose the checkpoint."
    )


def _training_texts(recipe: Recipe, evaluated: dict[str, list[Family]]) -> Iterator[list[str]]:
    """Yield the texts of each training row that can be found."""
    output_dirs = {recipe.output_dir.resolve()} if any(recipe.output_dir.glob("*/run.json")) else set()
    for folder, trained_with in _lineage(Path(recipe.model.name)):
        beside = [above for above in folder.parents[:_DEEPEST_MODEL] if _row_files(above)]
        if beside:
            output_dirs.add(beside[0])
        else:
            yield from texts_of(_families_of_stored_recipe(trained_with))
    for output_dir in sorted(output_dirs):
        for file in _row_files(output_dir):
            yield from map(_texts_of_row, progress(read_jsonl(file), f"Looking for your items in {file}"))
    with suppress(ChronotuneError):  # the training files need not be where a model is evaluated
        for options, families in shared_files(recipe.data, evaluated):
            yield from texts_of(training_part(families, options))


def _lineage(model: Path) -> list[tuple[Path, Settings]]:
    """Return the folder and stored recipe of the run that made a model, and of those that it built on."""
    runs: dict[Path, Settings] = {}
    while model.is_dir():
        model = _before_export(model.resolve())
        folder = model.parents[1] if model.parent.name == "checkpoints" else model
        file = folder / "recipe.yaml"
        if folder in runs or not file.is_file():
            break
        match parse_yaml(file.read_bytes(), str(file)):
            case {"model": {"name": str(start)}} as stored:
                runs[folder], model = stored, Path(start)
            case _:
                break
    return list(runs.items())


def _before_export(model: Path) -> Path:
    """Return the folder that a model was exported from, or its own if it is no export."""
    seen = set()
    while model not in seen and (model / "export.json").is_file():
        seen.add(model)
        record = read_versioned(model / "export.json", newest=1)
        source = model / record["exported_from"] if "exported_from" in record else record["settings"]["model"]
        model = Path(source).resolve()
    return model


def _row_files(output_dir: Path) -> list[Path]:
    """Return the training files that a build wrote there. A user's own folder called `data` has none."""
    data = DataFolder(output_dir / "data")
    written = [data.path / name for name in data.inventory.files if name.endswith("/train.jsonl")]
    return [file for file in written if file.is_file()]


def _texts_of_row(row: dict[str, Any]) -> list[str]:
    turns = [*row.get("prompt", ()), *row.get("completion", ()), *row.get("chosen", ())]
    for prompt in row.get("prompts", ()):
        turns += prompt
    return [turn["content"] for turn in turns if isinstance(turn.get("content"), str)]


def _families_of_stored_recipe(stored: Settings) -> Iterator[Family]:
    """Yield what a recipe trained on from the user's files that are still there. No plug-in is imported."""
    data = stored.get("data") or {}
    stages = {name: stage["sources"] for name, stage in (data.get("stages") or {}).items()}
    stages[KL_STAGE] = data.get("kl_prompts") or {}
    evaluated = {}
    for name, file in ((stored.get("eval") or {}).get("files") or {}).items():
        with suppress(ChronotuneError, ValueError):
            if Path(UserFile.model_validate(file).path).expanduser().is_file():
                evaluated[name] = scorable_families(UserFile.model_validate(file), name)
    held_out = ContaminationIndex(evaluated)
    for stage, sources in stages.items():
        for entry in sources.values():
            if not (entry and Path(entry.get("path", "")).expanduser().is_file()):
                continue
            with suppress(ChronotuneError, ValueError):
                options = UserFileOptions.model_validate(entry)
                families = training_part(
                    user_families(options, "own", allow_prompts=stage == KL_STAGE), options
                )
                # Its build dropped what leaked into its own test files, unless that was everything.
                yield from [family for family in families if not held_out.leaks_of(family)] or families
