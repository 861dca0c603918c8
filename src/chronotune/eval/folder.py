"""The folder of one evaluated model: what in it can be reused, and how results are added to it."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from filelock import FileLock

from chronotune.errors import ChronotuneError
from chronotune.eval.results import RESULTS_VERSION, Results, TaskResult, load_results, task_settings
from chronotune.provenance import differences
from chronotune.storage import write_json

_ADVICE = "Choose another eval.name or output_dir, or set overwrite=true to replace it."


class OtherResults(ChronotuneError):
    """The folder holds the work of another model, or of other settings."""


class EvaluationFolder:
    def __init__(self, path: Path, overwrite: bool) -> None:
        self.path, self._overwrite = path, overwrite

    def finished(self, model: Mapping[str, Any], wanted: Mapping[str, Mapping[str, Any]]) -> set[str]:
        """The wanted tasks that are done. Work with other settings is refused, unless it may be replaced."""
        stored = self._stored()
        if stored is None or self._overwrite:
            return set()
        if changes := _model_changes(stored["model"], model):
            if stored["tasks"] or any(self.path.glob("unfinished/*")):
                raise OtherResults(
                    f"{self.path} holds another model's results ({'; '.join(changes)}). {_ADVICE}"
                )
            return set()
        # A journal beside a stored result is an overwrite that was interrupted, which may now be resumed.
        done = {name for name in wanted.keys() & stored["tasks"].keys() if not self.journal(name).is_file()}
        for name in sorted(done):
            if changes := list(
                differences(task_settings(stored["tasks"][name]), task_settings(wanted[name]))
            ):
                raise OtherResults(
                    f"{self.path} holds {name} with other settings ({'; '.join(changes)}). {_ADVICE}"
                )
        return done

    def begin(self, model: dict[str, Any], tasks: list[str]) -> None:
        """Called once the model has loaded, so that a mistyped name destroys nothing."""
        with self._lock():
            stored = self._stored()
            if stored is None or _model_changes(stored["model"], model):
                for part in ("predictions", "tallies", "unfinished"):
                    shutil.rmtree(self.path / part, ignore_errors=True)
                self._write(
                    {"format_version": RESULTS_VERSION, "name": self.path.name, "model": model, "tasks": {}}
                )
            for task in tasks if self._overwrite else ():
                self.journal(task).unlink(missing_ok=True)

    def add(self, task: str, result: TaskResult) -> None:
        with self._lock():
            results = load_results(self.path)
            results["tasks"][task] = result
            self._write(results)
        self.journal(task).unlink(missing_ok=True)

    def journal(self, task: str) -> Path:
        return self.path / "unfinished" / f"{task}.jsonl"

    def _stored(self) -> Results | None:
        return load_results(self.path) if (self.path / "results.json").is_file() else None

    def _write(self, results: Results) -> None:
        write_json(
            self.path / "results.json", {key: value for key, value in results.items() if key != "folder"}
        )

    def _lock(self) -> FileLock:
        """Separate jobs may add different tasks to one folder."""
        self.path.mkdir(parents=True, exist_ok=True)
        return FileLock(self.path / ".lock")


def _model_changes(saved: Mapping[str, Any], current: Mapping[str, Any]) -> list[str]:
    ignored = {"parameters", "label"}
    if str(current.get("revision")).startswith("sha256:"):
        ignored.add("name")  # the same weights are the same model, wherever their folder now is
    if current.get("revision") is None:
        ignored.add("revision")  # a Hub model that is not in this machine's cache yet
    old, new = (
        {key: value for key, value in side.items() if key not in ignored} for side in (saved, current)
    )
    return list(differences(old, new, "model."))
