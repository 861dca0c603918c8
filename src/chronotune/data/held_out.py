"""The validation and test sets that training data is decontaminated against: those of every task."""

import hashlib
import json
import os
import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from chronotune.config.evaluation import EvalConfig
from chronotune.data.decontamination import ContaminationIndex
from chronotune.data.downloads import MIRROR_VARIABLE, NotInMirror, cache_folder, files_at_hand
from chronotune.data.splits import stable_key
from chronotune.data.user_files import user_families
from chronotune.eval.catalog import TASKS, known_tasks
from chronotune.records import Family, Split
from chronotune.runtime.logs import progress
from chronotune.runtime.storage import atomic_path

if TYPE_CHECKING:
    from chronotune.eval.task import Task


_BUILDERS = ("prompts.py", "records.py", "data/**/*", "time_elapse/**/*", "eval/tasks/**/*")


def contamination_index(bundled_only: bool = False) -> ContaminationIndex:
    """Return the index of every built-in task's held-out sets, or only of those that need no download."""
    return _built_in_index(bundled_only, os.environ.get(MIRROR_VARIABLE, ""))


def recipe_held_out_sets(config: EvalConfig) -> dict[str, list[Family]]:
    """Return what a recipe evaluates on beside the built-in sets: its files and its plug-in tasks."""
    sets = {f"eval.files.{name}/test": user_families(file, name, 0) for name, file in config.files.items()}
    for task in known_tasks(config).values():
        sets |= task.configured_held_out(config)
    for task in _distinct(task for name, task in known_tasks(config).items() if name not in TASKS):
        sets |= _sets_of(task)
    return sets


def builder_fingerprint() -> str:
    """Return a hash of all that turns settings into rows: the code, its word lists and the public files."""
    package = Path(__file__).parents[1]
    digest = hashlib.sha256(json.dumps([sys.version, files_at_hand()]).encode())
    for file in sorted(file for pattern in _BUILDERS for file in package.glob(pattern)):
        if file.is_file() and file.suffix != ".pyc":
            digest.update(file.read_bytes())
    return digest.hexdigest()


@cache
def _built_in_index(bundled_only: bool, mirror: str) -> ContaminationIndex:
    """Reading every benchmark takes half a minute, so the index is kept in the cache folder."""
    file = cache_folder() / f"held-out-{stable_key(bundled_only, mirror):016x}.pickle"
    with suppress(OSError, EOFError, pickle.UnpicklingError), file.open("rb") as stored:
        if pickle.load(stored) == builder_fingerprint():
            return pickle.load(stored)
    sets: dict[str, list[Family]] = {}
    unavailable: dict[str, str] = {}
    tasks = _distinct(task for task in TASKS.values() if task.bundled or not bundled_only)
    for task in progress(tasks, "Indexing the held-out sets"):
        try:
            sets |= _sets_of(task)
        except NotInMirror as error:
            unavailable |= {name: str(error) for name, other in TASKS.items() if other.load == task.load}
    index = ContaminationIndex(sets, unavailable)
    with suppress(OSError), atomic_path(file) as scratch:  # a read-only cache only costs time
        scratch.write_bytes(pickle.dumps(builder_fingerprint()) + pickle.dumps(index))
    return index


def _distinct(tasks: Iterable[type["Task"]]) -> list[type["Task"]]:
    """Tasks that share their `load` ask about the same items, so the first stands for all."""
    found: dict[object, type[Task]] = {}
    for task in tasks:
        found.setdefault(task.load, task)
    return list(found.values())


def _sets_of(task: type["Task"]) -> dict[str, list[Family]]:
    splits: tuple[Split, ...] = ("validation", "test")
    return {f"{task.name}/{split}": families for split in splits if (families := task.held_out(split))}
