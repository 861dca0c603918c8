"""The ablations as Markdown."""

from collections.abc import Mapping
from typing import Any

_HEADER = ("Arm", "Seed", "Stories: accuracy", "Change", "Inconsistency ↓", "News: accuracy", "Change")


def table(results: Mapping[str, Any]) -> str:
    rows = [_HEADER, ["---"] * len(_HEADER), *map(_row, results["runs"])]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)


def _row(run: Mapping[str, Any]) -> list[str]:
    def score(task: str, metric: str) -> str:
        return _interval(run["tasks"][task]["metrics"][metric])

    def change(task: str) -> str:
        return _interval(run["changes"][task]["accuracy"], sign="+") if "changes" in run else ""

    stories, news = "timelines", "tempevalqa_bi_evidence"
    return [
        run["arm"],
        str(run["seed"]),
        score(stories, "accuracy"),
        change(stories),
        score(stories, "inconsistency"),
        score(news, "accuracy"),
        change(news),
    ]


def _interval(estimate: Mapping[str, float], sign: str = "") -> str:
    return f"{estimate['value']:{sign}.1f} [{estimate['low']:.1f}, {estimate['high']:.1f}]"
