"""Keeps freed memory in the process, which makes a model on a CPU about a fifth faster."""

import ctypes
import os
import platform
from functools import cache

_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # the names of mallopt's parameters in glibc's malloc.h


@cache
def keep_freed_memory() -> None:
    """glibc hands each large tensor back to the system, and the next one then faults in page by page."""
    already_tuned = any(name.startswith(("MALLOC_", "GLIBC_TUNABLES")) for name in os.environ)
    if platform.libc_ver()[0] == "glibc" and not already_tuned:
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_MAX, 0)
        mallopt(_TRIM_THRESHOLD, 2**31 - 1)
