"""Metrics with 95% intervals, bootstrapped by family, since the items of one family are not independent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

from chronotune.errors import ChronotuneError

RESAMPLES = 2000
_BLOCK = 250  # resamples held in memory at once

Floats = NDArray[np.float64]


class Observation(NamedTuple):
    """What one item adds to a metric, such as True for a right answer."""

    family: str
    value: float
    weight: float = 1.0
    group: str = ""


class Estimate(TypedDict):
    value: float
    low: float
    high: float
    std: NotRequired[float]
    """Over prompt styles, where there are several."""


@dataclass(frozen=True)
class Measure:
    """Total value over total weight in each group, and then the mean of the groups.

    One group gives a plain share, a group a subtask the macro mean, and a group a class the macro F1.
    `kind` says how that mean is shown: times 100, as it is, as its exponential (perplexity, odds), or as
    the percentage by which that exceeds 1 (`rise`). For `matthews` the groups are instead the cells of a
    confusion table, named "00", "01", "10" and "11".
    """

    observations: Sequence[Observation]
    kind: Literal["percent", "mean", "exponential", "rise", "matthews"] = "percent"

    @property
    def families(self) -> list[str]:
        return sorted({observation.family for observation in self.observations})

    @property
    def defined(self) -> bool:
        return any(observation.weight for observation in self.observations)

    @property
    def value(self) -> float:
        return float(_Table(self).values(np.ones((1, len(self.families))))[0])

    def estimate(self) -> Estimate:
        return _interval(self.value, _resampled(self))

    @classmethod
    def mean(cls, measures: Sequence["Measure"]) -> "Measure":
        """Return the mean of measures with the same groups. A family is still resampled as a whole."""
        observations = []
        for index, measure in enumerate(measures):
            observations += [one._replace(group=f"{index}/{one.group}") for one in measure.observations]
        return cls(observations, measures[0].kind)

    def to_json(self) -> dict[str, Any]:
        """Return totals by group and family, which is all that an interval needs."""
        groups: dict[str, dict[str, list[float]]] = {}
        for family, value, weight, group in self.observations:
            totals = groups.setdefault(group, {}).setdefault(family, [0, 0])
            totals[0] += value
            totals[1] += weight
        return {"kind": self.kind, "groups": groups}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Measure":
        observations = []
        for group, totals in stored["groups"].items():
            for family, (value, weight) in totals.items():
                observations.append(Observation(family, value, weight, group))
        return cls(observations, stored["kind"])


def paired_difference(before: Measure, after: Measure) -> Estimate:
    """Return `after` minus `before`, with both resampled on the same families."""
    if before.families != after.families:
        raise ChronotuneError("a paired interval needs two runs on the same items")
    return _interval(after.value - before.value, _resampled(after) - _resampled(before))


class _Table:
    """A measure as family-by-group matrices, so that a resample is one matrix product."""

    def __init__(self, measure: Measure) -> None:
        families, values, weights, groups = zip(*measure.observations, strict=True)
        self._kind = measure.kind
        names, rows = np.unique(families, return_inverse=True)
        self._groups, columns = np.unique(groups, return_inverse=True)
        self._values, self._weights = np.zeros((2, len(names), len(self._groups)))
        np.add.at(self._values, (rows, columns), values)
        np.add.at(self._weights, (rows, columns), weights)

    def values(self, draws: Floats) -> Floats:
        """Return the metric for each row of `draws`, which counts how often each family was drawn."""
        values, weights = draws @ self._values, draws @ self._weights
        if self._kind == "matthews":
            return _matthews(dict(zip(self._groups, values.T, strict=True)), np.zeros(len(draws)))
        present = weights > 0
        with np.errstate(invalid="ignore", divide="ignore"):
            mean = np.where(present, values / weights, 0).sum(axis=1) / present.sum(axis=1)
        if self._kind == "exponential":
            return np.exp(mean)
        if self._kind == "rise":
            return 100 * np.expm1(mean)
        return mean if self._kind == "mean" else 100 * mean


def _matthews(cells: dict[str, Floats], zero: Floats) -> Floats:
    tn, fp, fn, tp = (cells.get(name, zero) for name in ("00", "01", "10", "11"))
    spread = np.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))
    return np.divide(tp * tn - fp * fn, spread, out=zero.copy(), where=spread > 0)


def _resampled(measure: Measure) -> Floats:
    """Return the metric on each resample. Measures on the same families get the same draws, so they pair."""
    table = _Table(measure)
    count = len(measure.families)
    random = np.random.default_rng(0)
    blocks = []
    for _ in range(RESAMPLES // _BLOCK):
        # Each resample's draws are offset, so that one `bincount` counts them all.
        drawn = random.integers(count, size=(_BLOCK, count)) + count * np.arange(_BLOCK)[:, None]
        draws = np.bincount(drawn.ravel(), minlength=drawn.size).reshape(drawn.shape)
        blocks.append(table.values(draws.astype(np.float64)))
    return np.concatenate(blocks)


def _interval(value: float, resampled: Floats) -> Estimate:
    low, high = np.nanpercentile(resampled, [2.5, 97.5])
    return {"value": round(value, 4), "low": round(float(low), 4), "high": round(float(high), 4)}
