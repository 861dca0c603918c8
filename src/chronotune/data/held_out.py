"""The validation and test sets that training data is decontaminated against: those of every task."""

import hashlib
import json
import os
import pickle
import sys
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from chronotune.config.evaluation import EvalConfig
from chronotune.config.recipe import Recipe
from chronotune.config.user_files import UserFile
from chronotune.data.catalog import is_bundled
from chronotune.data.decontamination import ContaminationIndex
from chronotune.data.downloads import MIRROR_VARIABLE, NotInMirror, cache_folder, files_at_hand
from chronotune.data.overlap import ItemIndex, shared_files, texts_of, training_part
from chronotune.data.splits import stable_key
from chronotune.data.user_files.short_answers import scorable_families
from chronotune.errors import ChronotuneError
from chronotune.eval.catalog import TASKS, known_tasks, task_names
from chronotune.records import Family, Split
from chronotune.runtime.logs import progress
from chronotune.runtime.storage import atomic_path

if TYPE_CHECKING:
    from chronotune.eval.task import Task

_SPLITS: tuple[Split, ...] = ("validation", "test")
_BUILDERS = ("prompts.py", "records.py", "data/**/*", "time_elapse/**/*", "eval/tasks/**/*")


class HeldOutSets(NamedTuple):
    """The indexed sets that one recipe's data must not overlap."""

    built_in: ContaminationIndex
    own: ContaminationIndex
    """The recipe's files and plug-in tasks."""
    bundled_only: bool

    def leaks_of(self, family: Family, split: Split) -> list[str]:
        """Return the sets that a family leaks into. For a validation family, only test sets count."""
        names = list(self.built_in.leaks_of(family))
        if self.own.names:
            names += self.own.leaks_of(family)
        return [name for name in names if split == "train" or name.endswith("/test")]


def index_held_out_sets(recipe: Recipe) -> HeldOutSets:
    """Return the held-out sets of the built-in tasks and of the recipe's own, ready to be searched.

    A recipe whose sources need no download gets only the built-in sets that need none.
    """
    bundled_only = is_bundled(recipe.data)
    built_in = contamination_index(bundled_only)
    for task in task_names(recipe.eval):
        if task in built_in.unavailable:
            raise ChronotuneError(f"cannot decontaminate against {task}: {built_in.unavailable[task]}")
    return HeldOutSets(built_in, ContaminationIndex(_without_shared_files(recipe)), bundled_only)


def contamination_index(bundled_only: bool = False) -> ContaminationIndex:
    """Return the index of every built-in task's held-out sets, or only of those that need no download."""
    return _built_in_index(bundled_only, os.environ.get(MIRROR_VARIABLE, ""))


def recipe_held_out_sets(config: EvalConfig) -> dict[str, list[Family]]:
    """Return what a recipe evaluates on beside the built-in sets: its files and its plug-in tasks."""
    sets = {f"eval.files.{name}/test": scorable_families(file, name) for name, file in config.files.items()}
    tasks = known_tasks(config).values()
    for task in tasks:
        sets.update(task.configured_held_out(config))
    plugins = [task for task in tasks if task.name not in TASKS]
    for task in _distinct(plugins):
        sets.update(_sets_of(task))
    return sets


def held_out_files(config: EvalConfig) -> list[UserFile]:
    """Return the user's files that a recipe evaluates on."""
    files = list(config.files.values())
    for task in known_tasks(config).values():
        files += task.input_files(config)
    return files


def unchecked_sets(recipe: Recipe, checked: Collection[str]) -> list[str]:
    """Return the sets that a recipe evaluates on, and that a new build would check beside `checked`."""
    needed = list(recipe_held_out_sets(recipe.eval))
    checked_tasks = {name.partition("/")[0] for name in checked}
    for name in task_names(recipe.eval):
        task = TASKS.get(name)
        if task is None or (is_bundled(recipe.data) and not task.bundled):
            continue
        if checked_tasks.isdisjoint(_names_sharing_items(task)):
            needed += _sets_of(task)
    return [name for name in needed if name not in checked]


def builder_fingerprint() -> str:
    """Return a hash of all that turns settings into rows: the code, its word lists and the public files."""
    package = Path(__file__).parents[1]
    digest = hashlib.sha256(json.dumps([sys.version, files_at_hand()]).encode())
    for pattern in _BUILDERS:
        for file in sorted(package.glob(pattern)):
            if file.is_file() and file.suffix != ".pyc":
                digest.update(file.read_bytes())
    return digest.hexdigest()


def _without_shared_files(recipe: Recipe) -> dict[str, list[Family]]:
    """Return a recipe's own held-out sets, less any file that it also trains on.

    Such a file is split as any source is, and evaluation scores only its held-out part.
    """
    sets = recipe_held_out_sets(recipe.eval)
    shared = list(shared_files(recipe.data, sets)) if sets else []
    for options, families in shared:
        for name, evaluated in sets.items():
            index = ItemIndex(evaluated)
            trained_on = index.found_in(texts_of(training_part(families, options)))
            if evaluated and len(trained_on) == len(evaluated):
                raise ChronotuneError(
                    f"{options.path} is used both to train and for {name.removesuffix('/test')}, and none of "
                    "it is held out. Raise the source's validation_share, or evaluate on another file."
                )
            in_file = index.found_in(texts_of(families))
            sets[name] = [family for family in evaluated if family.id not in in_file]
    return sets


@cache
def _built_in_index(bundled_only: bool, mirror: str) -> ContaminationIndex:
    """Return the index from the cache folder, or make it there. Reading every task takes half a minute."""
    file = cache_folder() / f"held-out-{stable_key(bundled_only, mirror):016x}.pickle"
    with suppress(OSError, EOFError, pickle.UnpicklingError), file.open("rb") as stored:
        if pickle.load(stored) == builder_fingerprint():
            return pickle.load(stored)
    sets: dict[str, list[Family]] = {}
    unavailable: dict[str, str] = {}
    tasks = [task for task in TASKS.values() if task.bundled or not bundled_only]
    for task in progress(_distinct(tasks), "Indexing the held-out sets"):
        try:
            sets.update(_sets_of(task))
        except NotInMirror as error:
            unavailable.update(dict.fromkeys(_names_sharing_items(task), str(error)))
    index = ContaminationIndex(sets, unavailable)
    with suppress(OSError), atomic_path(file) as scratch:  # a read-only cache only costs time
        scratch.write_bytes(pickle.dumps(builder_fingerprint()) + pickle.dumps(index))
    return index


def _distinct(tasks: Iterable[type["Task"]]) -> list[type["Task"]]:
    """Return the first of any tasks that share their `load`, and so ask about the same items."""
    found: dict[object, type[Task]] = {}
    for task in tasks:
        found.setdefault(task.load, task)
    return list(found.values())


def _names_sharing_items(task: type["Task"]) -> list[str]:
    return [name for name, other in TASKS.items() if other.load == task.load]


def _sets_of(task: type["Task"]) -> dict[str, list[Family]]:
    sets = {f"{task.name}/{split}": task.held_out(split) for split in _SPLITS}
    return {name: families for name, families in sets.items() if families}
