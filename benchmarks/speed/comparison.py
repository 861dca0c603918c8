"""One work, run by both sides in turn."""

from collections.abc import Sequence
from statistics import median
from typing import Any

from benchmarks.speed.agreement import check_agreement, check_rounding
from benchmarks.speed.meter import Measurement
from benchmarks.speed.training import Training
from benchmarks.speed.works import Settings, Side, Work
from chronotune.runtime.logs import progress

_WARM_UP_ROWS = 2


def compare(name: str, work: Work, settings: Settings, dtype: str, runs: int) -> dict[str, Any]:
    """Return both sides' figures, each the median of the runs."""
    with Side("ours") as ours, Side("peers") as peer:

        def both(part: Work) -> tuple[Measurement, Measurement]:
            return ours.run(part), peer.run(part, settings)

        both(work.first(_WARM_UP_ROWS))
        pairs = [both(work) for _ in progress(range(runs), name)]
        rounding = {}
        if isinstance(work.task, Training) and dtype != "float32":
            exact, peer_exact = both(Work(work.task.in_float32()))
            check_agreement(name, exact, peer_exact, "float32")
            for pair in pairs:
                rounding = {"errors_against_float32": check_rounding(name, *pair, exact)}
        else:
            for pair in pairs:
                check_agreement(name, *pair, dtype)
    our_figures, peer_figures = map(_figures, zip(*pairs, strict=True))
    return {
        "ratio": round(peer_figures["seconds"] / our_figures["seconds"], 2),
        "rows": len(work.rows),
        "whole_token_ratio": round(work.whole_token_ratio, 2),
        "peer_settings": settings,
        "ours": our_figures,
        "peer": peer_figures,
    } | rounding


def _figures(runs: Sequence[Measurement]) -> dict[str, Any]:
    seconds = [round(run.seconds, 2) for run in runs]
    return {
        "seconds": median(seconds),
        "runs": seconds,
        "tokens": runs[0].tokens,
        "gigaflops_per_second": round(runs[0].flops / median(seconds) / 1e9, 1),
        "peak_megabytes": round(runs[-1].megabytes),
    }
