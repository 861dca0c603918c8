"""Synthetic conversations in which time passes."""

from chronotune.config.sources import SourceOptions
from chronotune.data.source import source
from chronotune.records import Family, Split
from chronotune.time_elapse.generator.twins import TimeElapseOptions, time_elapse_families


class TimeElapseSourceOptions(SourceOptions, TimeElapseOptions):
    pass


@source(
    "time_elapse",
    options=TimeElapseSourceOptions,
    credit="chronotune, from model-written templates",
    licence="Apache-2.0",
    commercial_use=True,
    bundled=True,
)
def time_elapse(split: Split, count: int, seed: int, options: TimeElapseSourceOptions) -> list[Family]:
    """Synthetic conversations that resume before or after a deadline."""
    return time_elapse_families(split, count, seed, options)
