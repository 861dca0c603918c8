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
            values = [each[metric]["value"] for each in scores if metric in each]
            if len(values) > 1:
                yield metric, Spread(fmean(values), stdev(values), len(values))


def seed_groups(report: Report) -> list[SeedGroup]:
    """Return the tuned runs whose paths are the same but for one folder called `seed-N`."""
    alike: dict[tuple[str, ...], list[Run]] = defaultdict(list)
    for run in report.runs:
        path = tuple(SEED_PREFIX if _SEED.fullmatch(part) else part for part in run.folder.parts)
        if SEED_PREFIX in path and not run.is_base:
            alike[path].append(run)
    groups = []
    for runs in alike.values():
        if len(runs) > 1:
            label = "/".join(part for part in runs[0].label.split("/") if not _SEED.fullmatch(part))
            groups.append(SeedGroup(label, runs))
    return groups
