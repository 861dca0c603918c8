"""Where chronotune's time goes on a CPU, by kind of operator: `python -m benchmarks.speed.operators`.

On a CPU, oneDNN's linear layers are no faster than MKL's. Fusing the adapter's sums, the norms and the
rotations gains about 4% in training and nothing in scoring, so transformers' own layers are kept.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from torch.profiler import profile

from benchmarks.speed import ours, rows
from benchmarks.speed.mixture import slice_of
from benchmarks.speed.works import ROWS_PER_STEP, built_recipe
from chronotune.modeling.loading import load_chat_format

_ATTENTION = ("attention", "Attention", "bmm", "softmax")


def main() -> None:
    recipe = built_recipe()
    step, _ = slice_of(recipe, "sft", 1, ROWS_PER_STEP)
    candidates = rows.scoring_sample("mctaco", load_chat_format(recipe.model)).rows
    works = {
        "SFT": lambda: ours.train(step),
        "McTACO scoring": lambda: ours.score(candidates),
    }
    for name, work in works.items():
        times = _times(work, recipe.lora.rank)
        print(name, *(f"{time / times.total():4.0%}  {kind}" for kind, time in times.most_common()), sep="\n")


def _times(work: Callable[[], object], rank: int) -> Counter[str]:
    with profile(record_shapes=True) as profiler:
        work()
    events = profiler.events()
    loaded = min(event.time_range.start for event in events if event.name == "aten::embedding")
    times = Counter[str]()
    for event in events:
        if event.time_range.start >= loaded:
            times[_kind(event, rank)] += event.self_cpu_time_total
    return times


def _kind(event: Any, rank: int) -> str:
    if event.name in ("aten::mm", "aten::addmm"):
        is_thin = any(rank in shape for shape in event.input_shapes)
        return "the adapter's matrix products" if is_thin else "the model's matrix products"
    return "attention" if any(word in event.name for word in _ATTENTION) else "all other operators"


if __name__ == "__main__":
    main()
