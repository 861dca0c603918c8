"""The device, dtype, threads and allocator settings that suit this machine."""

import ctypes
import os
import platform
import subprocess
from collections.abc import Sequence
from functools import cache
from typing import Any

import psutil
import torch

from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.runtime.ranks import launcher_pid, world_size

_OLDEST_DRIVERS = {11: 450, 12: 525, 13: 580}
"""The first NVIDIA driver that runs each major version of CUDA."""
_DRIVER_MISMATCH = 18
"""The status of `nvidia-smi` when the driver's library is not that of the loaded kernel module."""


def choose_device(config: ModelConfig) -> torch.device:
    """Return the device that `model.device` means here.

    Raises:
        ChronotuneError: If that device is absent, or `auto` would leave an NVIDIA GPU unused.
    """
    if config.device in ("auto", "cuda") and torch.cuda.is_available():
        return torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
    if config.device in ("auto", "mps") and torch.backends.mps.is_available():
        return torch.device("mps")
    problem = _why_the_gpu_is_unusable() if config.device in ("auto", "cuda") else None
    if problem:
        raise ChronotuneError(f"{problem} To run on the CPU, set model.device=cpu.")
    if config.device not in ("auto", "cpu"):
        raise ChronotuneError(
            f"model.device={config.device}, but torch {torch.__version__} finds no such device here"
        )
    _reclaim_cpu_threads()
    return torch.device("cpu")


def choose_dtype(config: ModelConfig) -> torch.dtype:
    """Return bfloat16 where the hardware has it, else float16 on a GPU and float32 on a CPU.

    Emulated on a CPU, 16-bit arithmetic is up to 200 times slower than float32.
    """
    if config.dtype != "auto":
        return getattr(torch, config.dtype)
    match choose_device(config).type:
        case "cuda":
            has_bfloat16 = torch.cuda.is_bf16_supported(including_emulation=False)
            return torch.bfloat16 if has_bfloat16 else torch.float16
        case "mps" if torch.backends.mps.is_macos_or_newer(14, 0):
            return torch.bfloat16
        case "mps":  # training in float16 needs loss scaling, which came to MPS with torch 2.8
            return torch.float16 if torch.__version__ >= "2.8" else torch.float32
    return torch.bfloat16 if _cpu_capabilities()["avx512_bf16"] else torch.float32


def describe_hardware(config: ModelConfig) -> dict[str, str | int]:
    """Return what runs and results record of the machine."""
    device = choose_device(config)
    on_gpu = device.type == "cuda"
    return {
        "device": device.type,
        "name": torch.cuda.get_device_name(device) if on_gpu else _cpu_capabilities()["cpu_name"],
        "dtype": str(choose_dtype(config)).removeprefix("torch."),
        "threads": torch.get_num_threads(),
        "ranks": world_size(),
    }


def to_device(
    values: Sequence[Any] | torch.Tensor, device: torch.device, dtype: torch.dtype | None = None
) -> torch.Tensor:
    """Return a list, or a tensor, as a tensor on `device`.

    A plain copy to a GPU waits for all the work that is queued there, and the GPU then idles until the host
    has queued more. A copy from pinned memory just joins the queue.
    """
    tensor = torch.as_tensor(values, dtype=dtype)
    if device.type == "cuda" and tensor.device.type == "cpu":
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)


def _why_the_gpu_is_unusable() -> str | None:
    """Say what to install if the machine has an NVIDIA GPU, given that torch finds none."""
    first_visible = os.environ.get("CUDA_VISIBLE_DEVICES", "0").partition(",")[0].strip()
    is_hidden = not (first_visible.isdigit() or first_visible.startswith(("GPU-", "MIG-")))
    reply = None if is_hidden else _ask_nvidia_smi()
    if reply and reply.returncode == _DRIVER_MISMATCH:
        return "this machine's NVIDIA driver has changed since it was loaded, so no GPU can be used. Reboot."
    if not reply or reply.returncode or "," not in reply.stdout:
        return None

    name, _, driver = reply.stdout.splitlines()[0].rpartition(", ")
    found = f"this machine has a GPU ({name}, driver {driver}), but torch {torch.__version__}"
    branch = int(driver.partition(".")[0]) if driver[:1].isdigit() else max(_OLDEST_DRIVERS.values())
    supported = [cuda for cuda, oldest in _OLDEST_DRIVERS.items() if oldest <= branch]
    install = (
        f"Install a build of torch for CUDA {max(supported, default=min(_OLDEST_DRIVERS))} "
        "(https://pytorch.org/get-started/locally/)"
    )
    if torch.version.cuda is None:
        return f"{found} is built without CUDA. {install}."
    needed = _OLDEST_DRIVERS.get(int(torch.version.cuda.partition(".")[0]), 0)
    if branch < needed:
        return (
            f"{found} is built for CUDA {torch.version.cuda}, which needs driver {needed} or later. "
            f"{install}, or update the driver."
        )
    return f"{found} cannot use it. `python -c 'import torch; torch.cuda.init()'` says why."


@cache
def _ask_nvidia_smi() -> subprocess.CompletedProcess[str] | None:
    """Run the driver's own tool, which lists only the GPUs that a container or a Slurm job was given."""
    command = ["nvidia-smi", "--query-gpu=name,driver_version", "--format=csv,noheader"]
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return None


def _cpu_capabilities() -> dict[str, Any]:
    if hasattr(torch.cpu, "get_capabilities"):
        return {"avx512_bf16": False, **torch.cpu.get_capabilities()}
    # An older torch has only this.
    return {"avx512_bf16": torch.cpu._is_avx512_bf16_supported(), "cpu_name": platform.machine()}


@cache
def _reclaim_cpu_threads() -> None:
    """Give a lone launched process every core. Unless told otherwise, the launcher gives it one thread."""
    pid = launcher_pid()
    if pid is None or "WORLD_SIZE" in os.environ:
        return
    try:
        launcher = psutil.Process(pid)
        environment, arguments = launcher.environ(), launcher.cmdline()
    except psutil.Error:
        return
    has_flag = any(argument.replace("-", "_").startswith("__num_cpu_threads") for argument in arguments)
    if not has_flag and "OMP_NUM_THREADS" not in environment:
        cores = psutil.cpu_count(logical=False) or 1
        allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else cores
        torch.set_num_threads(min(cores, allowed))


_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # the names of mallopt's parameters in glibc's malloc.h


@cache
def keep_freed_memory() -> None:
    """Keep glibc from returning large tensors to the system, after which the next faults in page by page."""
    already_tuned = any(name.startswith(("MALLOC_", "GLIBC_TUNABLES")) for name in os.environ)
    if platform.libc_ver()[0] == "glibc" and not already_tuned:
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_MAX, 0)
        mallopt(_TRIM_THRESHOLD, 2**31 - 1)
