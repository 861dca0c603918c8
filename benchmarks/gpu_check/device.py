"""What the checks ask of the device: its peak rate, its memory and the waits for it."""

import gc
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TypeVar

import torch

from benchmarks.speed.meter import matrix_rate
from chronotune.config.model import ModelConfig
from chronotune.modeling.hardware import choose_device, choose_dtype, describe_hardware
from chronotune.modeling.load_errors import is_out_of_memory

Result = TypeVar("Result")

OUT_OF_MEMORY = "out of memory"
_PEAK_TERAFLOPS = {
    "NVIDIA H100 80GB HBM3": 989,
    "NVIDIA H100 NVL": 835,
    "NVIDIA H100 PCIe": 756,
    "NVIDIA H200": 989,
    "NVIDIA H200 NVL": 835,
    "NVIDIA A100-SXM4-80GB": 312,
    "NVIDIA A100 80GB PCIe": 312,
}
"""NVIDIA's figures for bfloat16 without sparsity, by the name that the driver gives a whole card."""
_measured_rate = cache(matrix_rate)


def peak_rate(model: ModelConfig) -> tuple[float, str]:
    """Return the floating-point operations a second that MFU is a share of, and where that is from."""
    hardware = describe_hardware(model)
    if hardware["dtype"] == "bfloat16" and hardware["name"] in _PEAK_TERAFLOPS:
        return _PEAK_TERAFLOPS[str(hardware["name"])] * 1e12, "published"
    return _measured_rate(choose_dtype(model), choose_device(model)), "measured"


def free_memory() -> None:
    """Release the last run's model, which its trainer holds in reference cycles."""
    gc.collect()
    torch.cuda.empty_cache()


def unless_out_of_memory(run: Callable[[], Result]) -> Result | None:
    """Return what a run returns, or None if it does not fit."""
    free_memory()
    try:
        return run()
    except Exception as error:
        if is_out_of_memory(error):
            return None
        raise


@contextmanager
def counted_host_syncs() -> Iterator[Counter[str]]:
    """Yield a counter that afterwards holds, by line of code, how often the block waited for the GPU."""
    lines = Counter[str]()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        torch.cuda.set_sync_debug_mode("warn")
        try:
            yield lines
        finally:
            torch.cuda.set_sync_debug_mode("default")
    for warning in caught:
        if "called a synchronizing" in str(warning.message):
            file = Path(warning.filename)
            lines[f"{file.parent.name}/{file.name}:{warning.lineno}"] += 1
