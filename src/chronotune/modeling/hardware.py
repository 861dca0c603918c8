"""The device, dtype, threads and allocator settings that suit this machine."""

import ctypes
import os
import platform
from functools import cache
from typing import Any

import psutil
import torch

from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.runtime.ranks import launcher_pid


def choose_device(config: ModelConfig) -> torch.device:
    available = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    kind = next(name for name in available if available[name]) if config.device == "auto" else config.device
    if not available[kind]:
        raise ChronotuneError(f"model.device={kind}, but torch {torch.__version__} finds no such device here")
    if kind == "cpu":
        reclaim_cpu_threads()
    return torch.device(kind, int(os.environ.get("LOCAL_RANK", 0))) if kind == "cuda" else torch.device(kind)


def choose_dtype(config: ModelConfig) -> torch.dtype:
    """bfloat16 only where the hardware has it: emulated, it is up to 200 times slower than float32."""
    if config.dtype != "auto":
        return getattr(torch, config.dtype)
    match choose_device(config).type:
        case "cuda":
            native = torch.cuda.is_bf16_supported(including_emulation=False)
        case "cpu":
            native = bool(_cpu_capabilities()["avx512_bf16"])
        case _:
            native = False
    return torch.bfloat16 if native else torch.float32


def describe_hardware(config: ModelConfig) -> dict[str, str | int]:
    device = choose_device(config)
    on_gpu = device.type == "cuda"
    return {
        "device": device.type,
        "name": torch.cuda.get_device_name(device) if on_gpu else _cpu_capabilities()["cpu_name"],
        "dtype": str(choose_dtype(config)).removeprefix("torch."),
        "threads": torch.get_num_threads(),
        "ranks": int(os.environ.get("WORLD_SIZE", 1)),
    }


def _cpu_capabilities() -> dict[str, Any]:
    if hasattr(torch.cpu, "get_capabilities"):
        return {"avx512_bf16": False, **torch.cpu.get_capabilities()}
    # An older torch has only this.
    return {"avx512_bf16": torch.cpu._is_avx512_bf16_supported(), "cpu_name": platform.machine()}


@cache
def reclaim_cpu_threads() -> None:
    """The launcher gives a process one thread unless told otherwise, which suits only a GPU or many ranks."""
    pid = launcher_pid()
    if pid is None or "WORLD_SIZE" in os.environ:
        return
    try:
        launcher = psutil.Process(pid)
        told = "OMP_NUM_THREADS" in launcher.environ() or any(
            argument.replace("-", "_").startswith("__num_cpu_threads") for argument in launcher.cmdline()
        )
    except psutil.Error:
        return
    if not told:
        cores = psutil.cpu_count(logical=False) or 1
        allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else cores
        torch.set_num_threads(min(cores, allowed))


_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # the names of mallopt's parameters in glibc's malloc.h


@cache
def keep_freed_memory() -> None:
    """glibc hands each large tensor back to the system, and the next one then faults in page by page."""
    already_tuned = any(name.startswith(("MALLOC_", "GLIBC_TUNABLES")) for name in os.environ)
    if platform.libc_ver()[0] == "glibc" and not already_tuned:
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_MAX, 0)
        mallopt(_TRIM_THRESHOLD, 2**31 - 1)
