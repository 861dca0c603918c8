"""Runs that differ only in their seed, and the mean and standard deviation of their scores."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, NamedTuple

from chronotune.config.methods import METHODS
from chronotune.config.section import parse_yaml
from chronotune.report.comparison import Comparison, Report
from chronotune.report.runs import Run

SEED_PREFIX = "seed-"
_SEED = re.compile(rf"{SEED_PREFIX}\d+")


class Spread(NamedTuple):
    mean: float
    sd: float
    """The sample standard deviation."""
    seeds: int


@dataclass(frozen=True)
class SeedGroup:
    label: str
    runs: list[Run]

    def spreads(self, comparison: Comparison) -> Iterator[tuple[str, Spread]]:
        """Yield each metric that at least two of the seeds have in a comparison."""
        scores = [comparison.results[run]["metrics"] for run in self.runs if run in comparison.results]
        for metric in comparison.metrics:
            values = [each[metric]["value"] for each in scores if metric in each]
            if len(values) > 1:
                yield metric, Spread(fmean(values), stdev(values), len(values))


def seed_groups(report: Report) -> list[SeedGroup]:
    """Return the tuned runs whose paths are the same but for one folder called `seed-N`.

    Runs that were trained with other settings or data form groups of their own.
    """
    alike: dict[tuple[tuple[str, ...], str], list[Run]] = defaultdict(list)
    for run in report.runs:
        path = tuple(SEED_PREFIX if _SEED.fullmatch(part) else part for part in run.folder.parts)
        if SEED_PREFIX in path and not run.is_base:
            alike[path, json.dumps(_training_settings(run), sort_keys=True)].append(run)
    recipes_at = Counter(path for path, _ in alike)
    groups = []
    for (path, _), runs in alike.items():
        if len(runs) > 1:
            label = "/".join(part for part in runs[0].label.split("/") if not _SEED.fullmatch(part))
            if recipes_at[path] > 1:
                seeds = [run.folder.parts[path.index(SEED_PREFIX)] for run in runs]
                label += f" ({', '.join(seeds)})"
            groups.append(SeedGroup(label, runs))
    return groups


def _training_settings(run: Run) -> dict[str, Any]:
    """Return what decided a run's weights beside its seed, as far as the files around its results tell."""
    output_dir = run.folder.parents[1]
    methods = list(METHODS)
    method = run.folder.name.rpartition("-")[2]
    if method in methods:
        methods = methods[: methods.index(method) + 1]
    settings: dict[str, Any] = {}
    for name in (*methods, "baseline"):
        if trained := _stored_settings(output_dir / name / "run.json"):
            # Only the first method starts from weights that no seed has touched.
            own = ("model", "lora", name) if settings else ("model", "lora", name, "model_revision")
            settings[name] = {key: trained.get(key) for key in own}
    if built := _stored_settings(output_dir / "data/manifest.json"):
        settings["data"] = built | {"seed": None}
    recipe_file = run.folder / "recipe.yaml"
    if not settings and recipe_file.is_file():  # only the evaluations were kept
        recipe = parse_yaml(recipe_file.read_bytes(), str(recipe_file))
        if isinstance(recipe, dict):
            settings = {key: recipe.get(key) for key in ("data", "lora", "baseline", *methods)}
    return settings | {"base_revision": run.results["model"].get("base_revision")}


def _stored_settings(record: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(record.read_bytes())["settings"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}
