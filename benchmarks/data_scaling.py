"""How the time and memory of a build grow with its rows: python benchmarks/data_scaling.py

Each build is a fresh process, so its figures include start-up and the reading of the held-out sets.
The script fails if ten times the rows cost over twelve times the CPU time, or if the build of every
source, with all of TRAM, takes over two minutes of CPU time or 2 GB. It also fails if `llama-3.1-8b`, with
an empty cache and no teacher, takes over three minutes or 4 GB. `recipe` as an argument measures that alone.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from chronotune.data.catalog import SOURCES


class Cost(NamedTuple):
    cpu_seconds: float
    megabytes: float


def measure(label: str, *arguments: str, cold: bool = False) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | ({"CHRONOTUNE_CACHE": f"{folder}/cache"} if cold else {})
        command = [sys.executable, "-m", "chronotune", "build", f"output_dir={folder}", *arguments]
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit(f"the build of {label} failed")
        with Path(folder, "data", "sft", "train.jsonl").open("rb") as file:
            rows = sum(1 for _ in file)
    cost = Cost(
        usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    )
    print(
        f"| {label} | {rows:,} | {cost.cpu_seconds:.1f} | {seconds:.1f} | {cost.megabytes:.0f} |", flush=True
    )
    return cost


def one_stage(sources: str) -> str:
    return f"data.stages={{main: {{sources: {{{sources}}}}}}}"


def misses_of_sources() -> list[str]:
    misses = []
    for source, rows in (("timelines", 10_000), ("tram", 15_000)):
        small, large = (measure(source, one_stage(f"{source}: {{cap: {cap}}}")) for cap in (rows, 10 * rows))
        if large.cpu_seconds > 12 * small.cpu_seconds:
            misses.append(f"{source} grows faster than its rows")
    sources = ", ".join(f"{name}: {{}}" for name in SOURCES if name != "tram_hub")
    everything = measure("all", one_stage(sources))
    if everything.cpu_seconds > 120 or everything.megabytes > 2000:
        misses.append("the largest build is over its budget")
    return misses


def main() -> None:
    print("| Sources | Rows | CPU seconds | Wall seconds | Peak MB |\n|---|---|---|---|---|")
    misses = [] if "recipe" in sys.argv[1:] else misses_of_sources()
    no_teacher = "data.stages.main.sources.deadline_chats.teacher=null"
    recipe = measure("llama-3.1-8b", "recipe=llama-3.1-8b", no_teacher, cold=True)
    if recipe.cpu_seconds > 180 or recipe.megabytes > 4000:
        misses.append("llama-3.1-8b is over its budget")
    sys.exit("; ".join(misses) or None)


if __name__ == "__main__":
    main()
