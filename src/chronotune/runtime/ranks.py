"""Sharing work between the processes of `accelerate launch`. With one process these are plain calls."""

import atexit
import os
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from chronotune.errors import ChronotuneError

Value = TypeVar("Value")
_EXIT_PAUSE_SECONDS = 0.5


def rank() -> int:
    return int(os.environ.get("RANK", 0))


def world_size() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def on_every_rank(work: Callable[[], Value]) -> list[Value]:
    """Return every rank's result. If one fails they all do, so that none is left waiting."""
    if world_size() == 1:
        return [work()]
    import torch.distributed as distributed

    if not distributed.is_initialized():
        distributed.init_process_group("gloo")  # only small Python objects travel, so no GPU is needed
    _pause_at_exit()
    outcome: tuple[Value | None, ChronotuneError | None]
    try:
        outcome = work(), None
    except ChronotuneError as error:
        outcome = None, error
    outcomes: list[Any] = [None] * world_size()
    distributed.all_gather_object(outcomes, outcome)
    for _, failure in outcomes:
        if failure is not None:
            raise failure
    return [value for value, _ in outcomes]


@cache
def _pause_at_exit() -> None:
    """Let Gloo's threads free the tensors of the last collective, for which they need the interpreter.

    If it is already shutting down, a rank that has finished its work aborts.
    `destroy_process_group` does not wait for them while a model still refers to the group.
    """
    atexit.register(time.sleep, _EXIT_PAUSE_SECONDS)


def on_first_rank(work: Callable[[], Value]) -> Value:
    """The first rank does the work, such as touching files, and all get its result."""
    results: list[Any] = on_every_rank(lambda: work() if rank() == 0 else None)
    return results[0]


def is_first_rank() -> bool:
    return os.environ.get("RANK", "0") == "0"


def launcher_pid() -> int | None:
    """Return the process id of `accelerate launch`, if it started us. It alone sets this variable."""
    return os.getppid() if "ACCELERATE_DYNAMO_USE_FULLGRAPH" in os.environ else None
