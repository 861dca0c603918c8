"""Check this machine with the recipe llama-3.1-8b, on a random model of its shape. Nothing is downloaded."""

import sys
import time
import traceback
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

import torch

from benchmarks.gpu_check.checks import CHECKS
from benchmarks.gpu_check.device import free_memory
from benchmarks.gpu_check.inputs import Inputs, prepare
from benchmarks.gpu_check.outcome import Outcome
from benchmarks.gpu_check.results import Results
from benchmarks.gpu_check.shapes import SHAPES
from chronotune.errors import unknown_name
from chronotune.modeling.hardware import describe_hardware
from chronotune.runtime.logs import logger

_PREPARE = "prepare"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m benchmarks.gpu_check", description=__doc__)
    parser.add_argument(
        "checks",
        nargs="*",
        metavar="CHECK",
        help=f"any of {', '.join(CHECKS)}; all by default. `{_PREPARE}` only makes the model and the data",
    )
    parser.add_argument("--shape", choices=SHAPES, default="llama-3.1-8b", help="toy also runs on a CPU")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("outputs/gpu-check.json"),
        help="the results. The model and the data are kept beside them, in gpu-check-inputs/",
    )
    options = parser.parse_args(arguments)
    names = [name for name in options.checks or CHECKS if name != _PREPARE]
    if unknown := [name for name in names if name not in CHECKS]:
        parser.error(str(unknown_name("check", unknown[0], [*CHECKS, _PREPARE])))
    if options.shape != "toy" and not torch.cuda.is_available():
        parser.error(f"torch {torch.__version__} finds no GPU. --shape toy runs the same checks on a CPU.")

    inputs = prepare(SHAPES[options.shape], options.output.parent / "gpu-check-inputs" / options.shape)
    if not names:
        print(f"The model and the {inputs.facts['data']} data are in {inputs.recipe.output_dir}.")
        return 0
    hardware = describe_hardware(inputs.recipe.model) | {"gpus": torch.cuda.device_count()}
    conditions = {"shape": options.shape, "hardware": hardware, "inputs": inputs.facts}
    results = Results(options.output, conditions, CHECKS)
    for name in names:
        results.record(name, {"passed": False, "error": "it did not finish"})  # in case it is killed
        results.record(name, _outcome(name, inputs))
        logger.info(f"{name}: {results.outcomes[name]}")

    print(*(_summary(name, results.outcomes[name]) for name in names), f"See {options.output}.", sep="\n")
    return 0 if all(results.outcomes[name]["passed"] for name in names) else 1


def _outcome(name: str, inputs: Inputs) -> Outcome:
    logger.info(f"Running {name}.")
    started = time.monotonic()
    try:
        free_memory()
        outcome = CHECKS[name](inputs)
    except Exception as error:  # the other checks still say something
        traceback.print_exc()
        outcome = {"passed": False, "error": f"{type(error).__name__}: {str(error)[-2000:]}"}
    return outcome | {"seconds": round(time.monotonic() - started, 1)}


def _summary(name: str, outcome: Outcome) -> str:
    line = f"{name}: {'passed' if outcome['passed'] else 'FAILED'}"
    if goal := outcome.get("goal"):
        verdict = "meets" if goal["met"] else "misses"
        line += f"; {goal['figure']} of {goal['measured']} {verdict} the H100's goal of {goal['at_least']}"
    return line


if __name__ == "__main__":
    sys.exit(main())
