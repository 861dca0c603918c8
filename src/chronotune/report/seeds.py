"""Runs that differ only in their seed, and the mean and standard deviation of their scores."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import NamedTuple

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
            if len(values := [each[metric]["value"] for each in scores if metric in each]) > 1:
                yield metric, Spread(fmean(values), stdev(values), len(values))


def seed_groups(report: Report) -> list[SeedGroup]:
    """Return the tuned runs whose paths are the same but for one folder called `seed-N`."""
    alike: dict[tuple[str, ...], list[Run]] = defaultdict(list)
    for run in report.runs:
        if not run.is_base:
            alike[tuple(SEED_PREFIX if _SEED.fullmatch(part) else part for part in run.folder.parts)].append(
                run
            )
    return [
        SeedGroup("/".join(part for part in runs[0].label.split("/") if not _SEED.fullmatch(part)), runs)
        for parts, runs in alike.items()
        if SEED_PREFIX in parts and len(runs) > 1
    ]
