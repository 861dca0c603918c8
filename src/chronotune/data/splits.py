"""Seeded choices that depend only on what is chosen, never on the rest of a recipe or on the process."""

import hashlib
import random
from collections.abc import Iterable, Mapping
from typing import TypeVar

from chronotune.records import Family, Split

Item = TypeVar("Item")


def stable_key(*parts: object) -> int:
    """Return a 64-bit hash that, unlike `hash`, is the same in every process."""
    text = "\x1f".join(map(str, parts))
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())


def seeded(*parts: object) -> random.Random:
    return random.Random(stable_key(*parts))


def family_id(source: str, *content: object) -> str:
    """Return an id that follows a family's content without revealing it."""
    return f"{source}/{stable_key(*content):016x}"


def split_by_share(families: Iterable[Family], split: Split, validation_share: float) -> list[Family]:
    """Return one side of a train/validation split that does not depend on the families' order.

    Args:
        families: All of a source's families.
        split: `train` or `validation`. A source has no `test` rows.
        validation_share: The share of families to hold out.

    Returns:
        The families of that split.

    Example:
        >>> held_out = split_by_share(families, "validation", validation_share=0.1)
    """
    ranked = sorted(families, key=lambda family: stable_key("split", family.id))
    held_out = round(len(ranked) * validation_share)
    return {"validation": ranked[:held_out], "train": ranked[held_out:], "test": []}[split]


def split_by_id(items: Mapping[str, Item], split: Split, validation_share: float) -> list[Item]:
    """Return the same split of items by their family's id, before the families themselves are made."""
    chosen = split_by_share([Family(name, "", ()) for name in items], split, validation_share)
    return [items[family.id] for family in chosen]
