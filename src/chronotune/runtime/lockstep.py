"""Forward passes outside the training steps, shared between the ranks."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from chronotune.runtime.logs import progress
from chronotune.runtime.ranks import on_every_rank, rank, world_size

Item = TypeVar("Item")
Result = TypeVar("Result")


def map_over_ranks(work: Callable[[Item], Result], items: Sequence[Item], label: str) -> list[Result]:
    """Share the items between the ranks, and give every rank all the results, in order.

    ZeRO-3 gathers weights in each forward pass, so all ranks must make equally many. A rank that is an item
    short therefore does the first one again.
    """
    ranks = world_size()
    padded = list(items)
    while len(padded) % ranks:
        padded.append(items[0])
    # An error must end this rank at once, since the others may be waiting for it inside a forward pass.
    own = [work(item) for item in progress(padded[rank() :: ranks], label)]
    by_rank = on_every_rank(lambda: own)
    return [by_rank[index % ranks][index // ranks] for index in range(len(items))]
