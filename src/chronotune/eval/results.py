"""What an evaluation stores under `eval/<name>/`, and how to read it back.

- `results.json`: a `Results`.
- `predictions/<task>.jsonl`: a header line, then a line an item, such as `{"id": ..., "answer": true}`.
- `tallies/<task>.json`: each headline metric's totals by family, from which paired intervals are made.
"""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from statistics import stdev
from typing import Any, NotRequired, TypedDict, cast

from chronotune.errors import ChronotuneError
from chronotune.eval.bootstrap import Estimate, Measure, paired_difference
from chronotune.eval.private_text import without_prompts
from chronotune.eval.task import Prediction, Scores
from chronotune.runtime.inventory import MISSING, Checksums
from chronotune.runtime.outputs import OutputFolder
from chronotune.runtime.provenance import differences
from chronotune.runtime.storage import DamagedFile, read_jsonl, read_versioned

RESULTS_VERSION = 1

Metrics = dict[str, Estimate]


class TaskResult(TypedDict):
    version: int
    protocol: dict[str, Any]
    """How the model was asked, such as `method`, `styles` and `shots`."""
    data: dict[str, Any]
    """What it was asked: `split`, `limit`, the number of `families` and of `items`, and their `sha256`."""
    metrics: Metrics
    breakdowns: dict[str, dict[str, Metrics]]
    """Dimension, such as "category", "domain", "subtask", "length" or "style", then group."""
    shortcuts: dict[str, Metrics]
    """What each heuristic baseline scores on the same items."""
    unparsed: int
    replies: int
    details: dict[str, Any]
    notes: list[str]
    prompts_sha256: NotRequired[str]
    seconds: float
    provenance: dict[str, Any]


class Results(TypedDict):
    format_version: int
    name: str
    model: dict[str, Any]
    """`name`, `backend` (local, endpoint, encoder or seq2seq), `revision`, and `parameters` if known."""
    tasks: dict[str, TaskResult]
    folder: NotRequired[str]
    """Where the results were read from. It is not stored, so that a folder can be moved."""


class ResultsFolder(OutputFolder):
    """The folder of one evaluated model."""

    record_file = "results.json"
    record_keys = ("model", "tasks")
    version = RESULTS_VERSION
    usual_files = ("recipe.yaml", "predictions/*.jsonl", "tallies/*.json", "unfinished/*.jsonl")
    advice = "Choose another eval.name or output_dir, or set overwrite=true to replace it."

    def changed_files(self, tasks: Iterable[str]) -> Iterator[str]:
        """Yield a line for each file of these tasks that is there, but not as it was written."""
        damage = self.inventory.damage()
        for task in tasks:
            for name in self.files_of(task):
                if damage.get(name, MISSING) != MISSING:
                    yield f"{name} {damage[name]}"

    def _files_of_an_earlier_release(self) -> Checksums:
        """Leave out any predictions or tallies of a task that the record does not have."""
        files = super()._files_of_an_earlier_release()
        if not files:
            return {}
        written = {self.record_file, "recipe.yaml"}
        for task in self.record["tasks"]:
            written.update(self.files_of(task))
        return {name: files[name] for name in files if name in written or name.startswith("unfinished/")}

    @staticmethod
    def files_of(task: str) -> list[str]:
        return [predictions_path(Path(), task).as_posix(), tallies_path(Path(), task).as_posix()]


def load_results(folder: Path) -> Results:
    """Return the `results.json` in a folder."""
    stored = read_versioned(folder / "results.json", RESULTS_VERSION)
    if not isinstance(stored.get("tasks"), dict):
        raise ChronotuneError(f"{folder / 'results.json'} does not hold the results of an evaluation")
    for result in stored["tasks"].values():
        if isinstance(result, dict) and isinstance(result.get("protocol"), dict):
            result["protocol"] = without_prompts(result["protocol"])  # earlier releases stored the prompts
    return cast(Results, stored | {"folder": str(folder)})


def predictions_path(folder: Path, task: str) -> Path:
    return folder / "predictions" / f"{task}.jsonl"


def tallies_path(folder: Path, task: str) -> Path:
    return folder / "tallies" / f"{task}.json"


def load_predictions(path: Path) -> tuple[dict[str, Any], list[Prediction]]:
    """Return the header and the predictions."""
    try:
        lines = list(read_jsonl(path))
    except (OSError, UnicodeDecodeError) as error:
        raise ChronotuneError(f"cannot read {path}: {error}") from None
    header = lines[0] if lines else None
    if not isinstance(header, dict) or not isinstance(header.get("format_version"), int):
        raise ChronotuneError(f"{path} was not written by chronotune: its first line has no format_version")
    if header["format_version"] > RESULTS_VERSION:
        raise ChronotuneError(f"{path} was written by a later release. Upgrade chronotune.")
    return header, lines[1:]


def same_items(first: TaskResult, second: TaskResult) -> bool:
    return first["data"]["sha256"] == second["data"]["sha256"]


def protocol_differences(first: Mapping[str, Any], second: Mapping[str, Any]) -> list[str]:
    """Return the settings in which two results differ. Results with any are not comparable."""
    return list(differences(_task_settings(first), _task_settings(second)))


def paired_intervals(before: Results, after: Results, task: str) -> Metrics:
    """Return `after` minus `before` for each metric, or nothing if the items differ or tallies are gone."""
    if not same_items(before["tasks"][task], after["tasks"][task]):
        return {}
    old, new = _tallies(before, task), _tallies(after, task)
    shared = [name for name in old if name in new and old[name].families == new[name].families]
    return {name: paired_difference(old[name], new[name]) for name in shared}


def _task_settings(result: Mapping[str, Any]) -> dict[str, Any]:
    """Return what decides a task's result, apart from the model. A limit counts by the items it leaves."""
    data = {key: value for key, value in result["data"].items() if key != "limit"}
    return {"version": result["version"], **without_prompts(result["protocol"]), **data}


def _tallies(results: Results, task: str) -> dict[str, Measure]:
    path = tallies_path(Path(results.get("folder", "")), task)
    if "folder" not in results or not path.is_file():
        return {}
    try:
        stored = read_versioned(path, RESULTS_VERSION)["metrics"]
        return {name: Measure.from_json(measure) for name, measure in stored.items()}
    except (DamagedFile, AttributeError, KeyError, TypeError, ValueError):
        raise ChronotuneError(f"{path} is damaged. Evaluate {task} again with overwrite=true.") from None


def summarise(scores: Scores) -> dict[str, Any]:
    """Return scores as they are stored: each measure as a value with its interval, and no empty group."""
    breakdowns: dict[str, dict[str, Metrics]] = {}
    for dimension, groups in scores.breakdowns.items():
        for group, measures in groups.items():
            if group_metrics := estimates(measures):
                breakdowns.setdefault(dimension, {})[group] = group_metrics
    metrics = estimates(scores.metrics)
    styles = breakdowns.get("style", {}).values()
    for name, estimate in metrics.items():
        values = [style[name]["value"] for style in styles if name in style]
        if len(values) > 1:
            estimate["std"] = round(stdev(values), 4)
    return {
        "metrics": metrics,
        "breakdowns": breakdowns,
        "unparsed": scores.unparsed,
        "details": scores.details,
        "notes": scores.notes,
    }


def estimates(measures: Mapping[str, Measure]) -> Metrics:
    return {name: measure.estimate() for name, measure in measures.items() if measure.defined}
