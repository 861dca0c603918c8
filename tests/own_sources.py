"""Plug-in sources with rows for the ranking loss and the KL penalty, which need no download."""

from chronotune.data.source import source
from chronotune.records import Conversation, Event, EventChain, Family, KLPrompt

WITH_NOTE, WITHOUT_NOTE = (({"role": "user", "content": text},) for text in ("Today is the day. Hi", "Hi"))
EVENTS = ("the storm", "the harvest", "the wedding", "the election")


@source("notes", credit="the tests", bundled=True)
def notes(split):
    records = (
        KLPrompt("fresh", WITH_NOTE, "they went home", reference=WITHOUT_NOTE),
        Conversation("stale", WITH_NOTE, "No"),
    )
    return [Family("notes/1", "notes", records)] if split == "train" else []


@source("chains", credit="the tests", bundled=True)
def chains(split):
    orders = {"short": (1, 0), "long": (2, 0, 3, 1)} if split == "train" else {"held-out": (1, 2, 0)}
    return [
        Family(name, "chains", (EventChain(name, tuple(map(Event, EVENTS[: len(shown)])), shown),))
        for name, shown in orders.items()
    ]
