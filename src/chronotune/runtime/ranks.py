"""Sharing work between the processes of `accelerate launch`. With one process these are plain calls.

Python objects travel over a Gloo group of their own, which never waits for a GPU. The default group, which
carries the gradients, is left for accelerate to make, with the backend that suits the device.
"""

import atexit
import os
import pickle
import time
from collections.abc import Callable
from datetime import timedelta
from functools import cache
from typing import Any, TypeVar

from chronotune.errors import ChronotuneError

Value = TypeVar("Value")
_LONGEST_WAIT = timedelta(days=7)
"""One rank may work for hours, such as on a teacher's replies. If it dies, the others notice at once."""
_EXIT_PAUSE_SECONDS = 0.5


def rank() -> int:
    return int(os.environ.get("RANK", 0))


def world_size() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def is_first_rank() -> bool:
    return rank() == 0


def launcher_pid() -> int | None:
    """Return the process id of `accelerate launch`, if it started us. It alone sets this variable."""
    return os.getppid() if "ACCELERATE_DYNAMO_USE_FULLGRAPH" in os.environ else None


def on_every_rank(work: Callable[[], Value]) -> list[Value]:
    """Return every rank's result. If one fails they all do, so that none is left waiting."""
    if world_size() == 1:
        return [work()]
    group = _object_group()
    outcome: tuple[Value | None, ChronotuneError | None]
    try:
        outcome = work(), None
    except ChronotuneError as error:
        outcome = None, error
    outcomes = [_broadcast(group, outcome, sender) for sender in range(world_size())]
    for _, failure in outcomes:
        if failure is not None:
            raise failure
    return [value for value, _ in outcomes]


def on_first_rank(work: Callable[[], Value]) -> Value:
    """The first rank does the work, such as touching files, and all get its result."""
    results: list[Any] = on_every_rank(lambda: work() if is_first_rank() else None)
    return results[0]


def on_any_rank(flag: bool) -> bool:
    """Return whether any rank set the flag, so that all act on it together."""
    if world_size() == 1:
        return flag
    import torch

    votes = torch.tensor([int(flag)], device="cpu")
    _object_group().allreduce(votes).wait()
    return bool(votes)


@cache
def _object_group() -> Any:
    import torch.distributed as distributed

    store, _, _ = next(distributed.rendezvous("env://", timeout=_LONGEST_WAIT))
    attempt = os.environ.get("TORCHELASTIC_RESTART_COUNT", "0")  # the launcher's store outlives a restart
    own_keys = distributed.PrefixStore(f"chronotune/{attempt}", store)
    # Gloo's threads need the interpreter to free the tensors of the last collective. If it is already
    # shutting down, a rank that has finished its work aborts.
    atexit.register(time.sleep, _EXIT_PAUSE_SECONDS)
    return distributed.ProcessGroupGloo(own_keys, rank(), world_size(), _LONGEST_WAIT)


def _broadcast(group: Any, value: Any, sender: int) -> Any:
    """Return the sender's value. torch's own function for this needs the default group."""
    import torch

    message = bytearray(pickle.dumps(value) if rank() == sender else b"")
    size = torch.tensor([len(message)], device="cpu")
    group.broadcast(size, sender).wait()
    if rank() != sender:
        message = bytearray(int(size))
    group.broadcast(torch.frombuffer(message, dtype=torch.uint8), sender).wait()
    return value if rank() == sender else pickle.loads(message)
