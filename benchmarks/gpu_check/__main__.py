"""Check this machine on a randomly initialised model of Llama-3.1-8B's shape. Nothing is downloaded."""

import gc
import sys
import time
import traceback
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch

from benchmarks.gpu_check import checks
from benchmarks.gpu_check.random_model import SHAPES, prepare
from chronotune.modeling.hardware import describe_hardware
from chronotune.runtime.logs import logger
from chronotune.runtime.provenance import software
from chronotune.runtime.storage import write_json

GPU_CHECK_VERSION = 1


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m benchmarks.gpu_check", description=__doc__)
    parser.add_argument("--shape", choices=SHAPES, default="llama-3.1-8b", help="toy also runs on a CPU")
    parser.add_argument("--output", type=Path, default=Path("outputs/gpu-check.json"))
    options = parser.parse_args(arguments)
    if options.shape != "toy" and not torch.cuda.is_available():
        parser.error(f"torch {torch.__version__} finds no GPU. --shape toy runs the same checks on a CPU.")

    with TemporaryDirectory() as folder:
        recipe = prepare(SHAPES[options.shape], Path(folder))
        outcomes: dict[str, Any] = {}
        results = {"format_version": GPU_CHECK_VERSION, "shape": options.shape, "passed": False}
        results |= {"hardware": describe_hardware(recipe.model), "checks": outcomes} | software()
        for name, check in checks.CHECKS.items():
            outcomes[name] = _outcome(partial(check, recipe))
            logger.info(f"{name}: {outcomes[name]}")
            write_json(options.output, results)  # a check that hangs or is killed loses no earlier one
    failed = [name for name, outcome in outcomes.items() if not outcome["passed"]]
    write_json(options.output, results | {"passed": not failed})
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.", f"See {options.output}.")
    return 1 if failed else 0


def _outcome(check: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    started = time.monotonic()
    try:
        outcome = check()
    except Exception as error:  # the other checks still say something
        traceback.print_exc()
        outcome = {"passed": False, "error": f"{type(error).__name__}: {str(error)[-2000:]}"}
    gc.collect()
    torch.cuda.empty_cache()
    return outcome | {"seconds": round(time.monotonic() - started, 1)}


if __name__ == "__main__":
    sys.exit(main())
