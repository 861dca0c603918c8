"""A study: arms that differ in one thing, trained at one budget and scored on validation data."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chronotune.cli import main as chronotune
from chronotune.eval.results import Results, load_results, paired_intervals


@dataclass(frozen=True)
class Column:
    title: str
    task: str
    metric: str


@dataclass(frozen=True)
class Arm:
    name: str
    """Its folder. Arms that differ only in `methods` share one, and so share the training."""
    label: str
    overrides: tuple[str, ...] = ()
    against: "Arm | None" = None
    """The arm from which its changes are measured."""
    seeds: tuple[int, ...] = (0,)
    methods: tuple[str, ...] = ("sft",)
    """Without any, the recipe's model is scored as it is."""
    start: "Arm | None" = None
    """The arm whose adapter it trains further, in place of a new one."""

    @property
    def result(self) -> str:
        return self.methods[-1] if self.methods else "base"


@dataclass(frozen=True)
class Study:
    name: str
    settings: tuple[str, ...]
    """What every arm shares."""
    columns: tuple[Column, ...]
    arms: tuple[Arm, ...]

    @property
    def file(self) -> Path:
        return Path("results/ablations", f"{self.name}.json")

    @property
    def tasks(self) -> list[str]:
        return list(dict.fromkeys(column.task for column in self.columns))

    def run(self, arm: Arm, seed: int) -> None:
        """Train and score an arm. Finished work is reused, and interrupted work resumes."""
        folder = self._folder(arm, seed)
        settings = [*self.settings, *arm.overrides, f"seed={seed}", f"output_dir={folder}"]
        start = [f"model.name={self._folder(arm.start, seed) / 'sft'}"] if arm.start else []
        for method in arm.methods:
            chronotune([method, *settings, *start])
        scoring = [f"eval.name={arm.result}", "eval.split=validation", f"eval.tasks={','.join(self.tasks)}"]
        tuned = [f"model.name={folder / arm.result}"] if arm.methods else []
        chronotune(["eval", *settings, *tuned, *scoring])

    def record(self, arm: Arm, seed: int) -> dict[str, Any]:
        """Return the scores of an arm that has been run, with their paired changes."""
        results = self._results(arm, seed)
        scores = {}
        for task in self.tasks:
            scores[task] = {key: results["tasks"][task][key] for key in ("data", "metrics")}
        record = {"arm": arm.label, "seed": seed, "overrides": arm.overrides, "tasks": scores}
        if arm.methods:
            run = json.loads((self._folder(arm, seed) / "sft/run.json").read_text(encoding="utf-8"))
            record["hardware"] = run["summary"]["hardware"]
        if arm.against and seed in arm.against.seeds:
            before = self._results(arm.against, seed)
            record["changes"] = {task: paired_intervals(before, results, task) for task in self.tasks}
        return record

    def _results(self, arm: Arm, seed: int) -> Results:
        return load_results(self._folder(arm, seed) / "eval" / arm.result)

    def _folder(self, arm: Arm, seed: int) -> Path:
        return Path("outputs/ablations", self.name, f"{arm.name}-{seed}")
