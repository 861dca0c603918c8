"""The folder of one evaluated model: what in it can be reused, and how results are added to it."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from chronotune.config.migration import migrated_model
from chronotune.eval.results import RESULTS_VERSION, TaskResult, predictions_path, task_settings
from chronotune.runtime.outputs import FolderRecord, OutputFolder, StaleOutput, exclusive
from chronotune.runtime.provenance import differences
from chronotune.runtime.storage import write_json


class EvaluationFolder(OutputFolder):
    """Its settings are `{"model": ..., "tasks": {name: ...}}`.

    Jobs that evaluate the same model on different tasks may share it, since each locks only its own tasks.
    """

    record_file = "results.json"
    version = RESULTS_VERSION
    own_files = ("recipe.yaml", "predictions/*.jsonl", "tallies/*.json", "unfinished/*.jsonl")
    advice = "Choose another eval.name or output_dir, or set overwrite=true to replace it."

    def finished(self, settings: Mapping[str, Any], overwrite: bool) -> set[str]:
        """Return the wanted tasks that are done. Other work is refused, unless it may be replaced."""
        return self._done(self.record, settings) if self.claim(settings, overwrite) else set()

    @contextmanager
    def writing(self, settings: Mapping[str, Any], tasks: list[str], overwrite: bool) -> Iterator[None]:
        """Lock these tasks. Enter it once the model has loaded, so that a mistyped name loses nothing."""
        with ExitStack() as locks:
            with self._record_lock():
                for task in tasks:
                    locks.enter_context(exclusive(self.path, f".{task}.lock"))
                self.claim(settings, overwrite)  # again: the revision is known now, or another job has begun
                stored: FolderRecord = {}
                with suppress(StaleOutput):
                    stored = self.record
                if not stored or _model_changes(stored["model"], settings["model"]):
                    self._start_afresh(settings["model"])
            yield

    def add(self, task: str, result: TaskResult) -> None:
        with self._record_lock():
            record = self.record
            write_json(self.path / self.record_file, record | {"tasks": record["tasks"] | {task: result}})
        self.journal(task).unlink(missing_ok=True)

    def journal(self, task: str) -> Path:
        return self.path / "unfinished" / f"{task}.jsonl"

    def holds_work(self, record: FolderRecord) -> bool:
        return bool(record.get("tasks")) or any(self.path.glob("unfinished/*"))

    def describe(self, record: FolderRecord) -> str:
        return "the results of another model or of other settings"

    def changes(self, record: FolderRecord, settings: FolderRecord) -> Iterator[str]:
        yield from _model_changes(record["model"], settings["model"])
        for task in sorted(self._done(record, settings)):
            stored, wanted = record["tasks"][task], settings["tasks"][task]
            if changes := list(differences(task_settings(stored), task_settings(wanted))):
                yield from (f"{task}, {change}" for change in changes)
            elif stored.get("prompts_sha256") not in (None, wanted["prompts_sha256"]):
                yield f"the prompts of {task} have changed"

    def _done(self, record: FolderRecord, settings: Mapping[str, Any]) -> set[str]:
        # A journal beside a stored result is an overwrite that was interrupted, which may now be resumed.
        return {
            task
            for task in settings["tasks"].keys() & record["tasks"].keys()
            if predictions_path(self.path, task).is_file() and not self.journal(task).is_file()
        }

    def _start_afresh(self, model: Mapping[str, Any]) -> None:
        with ExitStack() as others:  # no other job may still be writing the old model's results
            for lock in self.path.glob(".?*.lock"):
                others.enter_context(exclusive(self.path, lock.name))
            record = {"format_version": RESULTS_VERSION, "name": self.path.name, "model": model, "tasks": {}}
            write_json(self.path / self.record_file, record)
            self.clear(keep=[Path(self.record_file)])

    def _record_lock(self) -> FileLock:
        self.path.mkdir(parents=True, exist_ok=True)
        return FileLock(self.path / ".lock")


def _model_changes(saved: Mapping[str, Any], current: Mapping[str, Any]) -> list[str]:
    saved = migrated_model(saved, current)
    ignored = {"parameters", "label"}
    if str(current.get("revision")).startswith("sha256:"):
        ignored.add("name")  # the same weights are the same model, wherever their folder now is
    # A Hub model that is not in this machine's cache yet has no known revision.
    ignored |= {key for key in ("revision", "base_revision") if current.get(key) is None}
    old, new = (
        {key: value for key, value in side.items() if key not in ignored} for side in (saved, current)
    )
    return list(differences(old, new, "model."))
