"""Decontamination: finding training text that leaks a validation or test set.

A text leaks if it shares ten words in a row with a held-out passage, or if one of the two holds the
whole of the other. Templated rows share wording by design, so there it takes the whole of an item:
its context and its question. Text with accents is also compared without them, since a copy may have
lost or garbled those characters.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from zlib import crc32

from chronotune.data.words import normalised, words
from chronotune.records import (
    CandidateAnswer,
    Conversation,
    EventChain,
    Family,
    MultipleChoice,
    OrderQuestion,
    Record,
)

WINDOW = 10
_ANCHOR = 3
"""A short text is looked up by three of its words. One shorter still must be matched exactly."""

_ACCENT_IN_A_WORD = re.compile(r"(?<=[A-Za-z])[\x80-\x9f\xa1-\u024f\ufffd]+|[\xa1-\u024f\ufffd]+(?=[A-Za-z])")

Gram = int
"""The hash of a run of words. It is the same in every process, so that an index can be stored."""


class ContaminationIndex:
    """The text of named held-out sets, indexed to find what a training row shares with them."""

    def __init__(
        self, held_out: Mapping[str, Iterable[Family]], unavailable: Mapping[str, str] | None = None
    ) -> None:
        self.names = list(held_out)
        self.unavailable = dict(unavailable or {})
        """The tasks whose files could not be had, each with the reason."""
        self._windows: dict[Gram, tuple[str, ...]] = {}
        self._passages: dict[str, str] = {}
        self._passage_anchors: set[Gram] = set()
        wholes: list[tuple[str, tuple[str, ...]]] = []
        for name, families in held_out.items():
            wholes += [(name, parts) for parts in dict.fromkeys(self._add(name, families))]

        self._exact: dict[str, set[str]] = defaultdict(set)
        self._wholes: dict[Gram, list[tuple[str, tuple[str, ...]]]] = defaultdict(list)
        anchors = [list(_grams(max(parts, key=len).split(), _ANCHOR)) for _, parts in wholes]
        frequency = Counter(gram for grams in anchors for gram in grams)
        for (name, parts), grams in zip(wholes, anchors, strict=True):
            if grams:  # the rarest, or a template's words would call up all of its items
                self._wholes[min(grams, key=frequency.__getitem__)].append((name, parts))
            else:
                self._exact[max(parts, key=len)].add(name)

    def leaks_of(self, family: Family) -> dict[str, str]:
        """Return the held-out sets that a family leaks into, each with the words that they share."""
        own = list(dict.fromkeys(text for record in family.records for text in _texts(record)))
        unquoted = [passage for passage in family.passages if not any(passage in text for text in own)]
        return self.leaks_in([*own, *unquoted], () if family.templated else family.passages)

    def leaks_in(self, texts: Iterable[str], passages: Iterable[str] = ()) -> dict[str, str]:
        """Return the same for the texts of one row. `passages` also leak if a held-out one contains them."""
        found: dict[str, str] = {}
        for passage in passages:
            found.update(self._holders_of(passage))
        split = [words(spelling) for text in texts for spelling in _spellings(text)]
        joined = [f" {' '.join(text)} " for text in split]
        for text, whole in zip(split, joined, strict=True):
            for start, window in enumerate(_grams(text, WINDOW)):
                if window in self._windows:
                    for name in self._windows[window]:
                        found.setdefault(name, " ".join(text[start : start + WINDOW]))
            for anchor in sorted(self._wholes.keys() & _grams(text, _ANCHOR)):
                for name, parts in self._wholes[anchor]:
                    if all(any(part in other for other in joined) for part in parts):
                        found.setdefault(name, parts[-1].strip())
            for name in self._exact.get(whole, ()):
                found.setdefault(name, whole.strip())
        return found

    def _add(self, name: str, families: Iterable[Family]) -> Iterator[tuple[str, ...]]:
        """Index the long passages, and yield what must be matched whole."""
        passages: list[str] = []
        for family in families:
            items = (_item(record) for record in family.records)
            if family.templated:
                for item in items:
                    for spelt in dict.fromkeys([item, tuple(map(_without_accents, item))]):
                        if parts := tuple(normalised(part) for part in spelt if words(part)):
                            yield parts
            else:
                texts = family.passages or [" ".join(item) for item in items]
                passages += (normalised(spelling) for text in texts for spelling in _spellings(text))
        self._passages[name] = "\n".join(passages)
        only_here = (name,)
        for passage in dict.fromkeys(passages):
            text = passage.split()
            self._passage_anchors.update(_grams(text, _ANCHOR))
            if 0 < len(text) < WINDOW:
                yield (passage,)
            for window in _grams(text, WINDOW):
                if name not in self._windows.setdefault(window, only_here):
                    self._windows[window] += only_here

    def _holders_of(self, passage: str) -> dict[str, str]:
        """Return the held-out sets with a passage that holds the whole of a short training passage."""
        text = words(passage) if passage.count(" ") < 2 * WINDOW else []
        if not (_ANCHOR <= len(text) < WINDOW and self._passage_anchors.issuperset(_grams(text, _ANCHOR))):
            return {}
        whole = " ".join(text)
        return {name: whole for name, passages in self._passages.items() if f" {whole} " in passages}


def is_damaged(record: Record) -> bool:
    """Whether a record's text has U+FFFD, which stands for a character that was lost in decoding."""
    return any("\ufffd" in text for text in _texts(record))


def _grams(text: Sequence[str], length: int) -> Iterator[Gram]:
    numbers = list(map(_word_number, text))
    return map(hash, zip(*(numbers[start:] for start in range(length)), strict=False))


@lru_cache(maxsize=1 << 17)
def _word_number(word: str) -> int:
    return crc32(word.encode(errors="replace"))


def _spellings(text: str) -> Iterable[str]:
    return (text,) if text.isascii() else dict.fromkeys((text, _without_accents(text)))


def _without_accents(text: str) -> str:
    """The spellings "Hyères", "HyÃ¨res" and one with U+FFFD for the accent all become "Hyres" here."""
    return _ACCENT_IN_A_WORD.sub("", text)


def _item(record: Record) -> tuple[str, ...]:
    """Return the parts that identify a record: its context and its question."""
    if isinstance(record, Conversation):
        return tuple(message["content"] for message in record.messages)
    if isinstance(record, EventChain):
        return (record.context, " ".join(record.events[index].description for index in record.shown))
    return (record.context, record.question)


def _texts(record: Record) -> tuple[str, ...]:
    """Return all the text of a record that a model would be trained on."""
    match record:
        case Conversation():
            answers = [record.reply, record.rejected]
        case EventChain():
            answers = [" ".join(event.description for event in record.events)]
        case MultipleChoice():
            answers = [" ".join(record.options)]
        case CandidateAnswer():
            answers = [record.candidate]
        case OrderQuestion():
            answers = [record.rationale]
        case _:
            answers = [record.answer]
    return tuple(text for text in (*_item(record), *answers) if text)
