"""Each peer's best settings. The search is slow on a CPU, so its outcome is kept for each kind of device."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from benchmarks.speed.training import Training
from benchmarks.speed.works import Settings, Side, Work
from chronotune.runtime.logs import progress
from chronotune.runtime.storage import write_json

_FILE = Path(__file__).with_name("peer_settings.json")
_TRIED_ROWS = {"training": 20, "scoring": 48}
_BATCH_SIZES = {"training": (1, 2, 4, 10, 20), "scoring": (1, 2, 3, 6, 12, 24, 48)}


def peer_settings(works: Mapping[str, Work], device: str, dtype: str, again: bool) -> dict[str, Settings]:
    """Return the settings by work, searching for those that are not stored."""
    stored = json.loads(_FILE.read_text(encoding="utf-8")) if _FILE.exists() else {}
    known = stored.setdefault(f"{device}/{dtype}", {})
    with Side("peers") as peer:
        for name in progress([name for name in works if again or name not in known], "Searching"):
            known[name] = _fastest(peer, works[name])
            write_json(_FILE, stored)
    return known


def _fastest(peer: Side, work: Work) -> Settings:
    """Try larger and larger batches, until a size is clearly slower than the best."""
    kind = "training" if isinstance(work.task, Training) else "scoring"
    work, tried = work.first(_TRIED_ROWS[kind]), list[tuple[float, Settings]]()
    peer.run(work.first(1), next(_candidates(work, 1)))
    for size in _BATCH_SIZES[kind]:
        # In training, a mean over batches is the mean over rows only if the size divides them.
        if size > len(work.rows) or (kind == "training" and len(work.rows) % size):
            continue
        timed = [(peer.run(work, settings).seconds, settings) for settings in _candidates(work, size)]
        tried += timed
        if min(seconds for seconds, _ in timed) > 1.1 * min(seconds for seconds, _ in tried):
            break
    return min(tried, key=lambda trial: trial[0])[1]


def _candidates(work: Work, size: int) -> Iterator[Settings]:
    if not isinstance(work.task, Training):
        yield {"batch_size": size}  # the harness groups by length, and reads a prompt once for all answers
        return
    batches = {"per_device_train_batch_size": size}
    yield batches
    if work.task.method == "dpo":
        yield batches | {"precompute_ref_log_probs": True}
    elif size > 1:  # which is also what packing comes to, since it turns this on
        yield batches | {"padding_free": True}
