"""One work, run by both sides in turn."""

from collections.abc import Sequence
from statistics import median
from typing import Any

import torch

from benchmarks.speed.meter import Measurement
from benchmarks.speed.works import Settings, Side, Work
from chronotune.runtime.logs import progress

_WARM_UP_ROWS = 2


def compare(name: str, work: Work, settings: Settings, dtype: str, runs: int) -> dict[str, Any]:
    """Return both sides' figures, each the median of the runs."""
    with Side("ours") as ours, Side("peers") as peer:

        def both(part: Work) -> tuple[Measurement, Measurement]:
            pair = ours.run(part), peer.run(part, settings)
            check_agreement(name, *pair, dtype)
            return pair

        both(work.first(_WARM_UP_ROWS))
        pairs = [both(work) for _ in progress(range(runs), name)]
    our_figures, peer_figures = map(_figures, zip(*pairs, strict=True))
    return {
        "ratio": round(peer_figures["seconds"] / our_figures["seconds"], 2),
        "rows": len(work.rows),
        "whole_token_ratio": round(work.whole_token_ratio, 2),
        "peer_settings": settings,
        "ours": our_figures,
        "peer": peer_figures,
    }


def check_agreement(
    label: str, ours: Measurement, peer: Measurement, dtype: str, relative: bool = False
) -> None:
    tolerance = 1e-3 if dtype == "float32" else 1e-1
    torch.testing.assert_close(
        torch.tensor(ours.outputs),
        torch.tensor(peer.outputs),
        rtol=tolerance,
        atol=0 if relative else tolerance,
        msg=lambda detail: f"{label}: the two sides disagree, so their times say nothing. {detail}",
    )


def _figures(runs: Sequence[Measurement]) -> dict[str, Any]:
    seconds = [round(run.seconds, 2) for run in runs]
    return {
        "seconds": median(seconds),
        "runs": seconds,
        "tokens": runs[0].tokens,
        "gigaflops_per_second": round(runs[0].flops / median(seconds) / 1e9, 1),
        "peak_megabytes": round(runs[-1].megabytes),
    }
