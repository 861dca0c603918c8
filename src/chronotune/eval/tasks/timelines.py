"""Synthetic timeline stories, with held-out templates, names and domains."""

from chronotune.data.sources.timelines import timeline_families
from chronotune.data.sources.timelines.story import TimelineOptions
from chronotune.eval.task_types.before_after import BeforeAfterTask
from chronotune.records import Family, Split

BENCHMARK_STORIES: dict[Split, int] = {"validation": 80, "test": 120}


class Timelines(BeforeAfterTask):
    """Flipped before/after pairs on synthetic stories."""

    name = "timelines"
    title = "Synthetic timelines"
    bundled = True
    example_sources = (timeline_families,)

    @staticmethod
    def load(split: Split) -> list[Family]:
        return timeline_families(split, BENCHMARK_STORIES[split], 0, TimelineOptions())
