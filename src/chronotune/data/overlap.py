"""Finding which of a user's evaluation items are in training data.

Decontamination drops a training row on the least suspicion. An evaluation item is given up only if the whole
of it was trained on, since the rows of one file often share their wording.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from chronotune.config.data import KL_STAGE, DataConfig
from chronotune.config.sources import UserFileOptions
from chronotune.data.catalog import stages_to_build
from chronotune.data.decontamination import WINDOW, ContaminationIndex
from chronotune.data.splits import split_by_share
from chronotune.data.user_files import user_families
from chronotune.data.words import sentences, words
from chronotune.prompts import prompt_for
from chronotune.records import Conversation, EventChain, Family, Message, MultipleChoice, Record

_SHORTEST_STORY = 4
"""A context of fewer words, such as "March 2026", identifies nothing without its question."""


class ItemIndex:
    """The items of some families, indexed to find those that a training row holds.

    Args:
        families: The families to look for.

    Example:
        >>> ItemIndex(test_families).found_in([["Bo ran. Al sat.", "Did Bo run before Al sat?"]])
        {'mine/5f0c6c1e0a2b4d77'}
    """

    def __init__(self, families: Sequence[Family]) -> None:
        families_with: Counter[str] = Counter()
        for family in families:
            families_with.update({getattr(record, "context", "") for record in family.records})
        stories = set()
        for context, count in families_with.items():
            if count == 1 and len(words(context)) >= _SHORTEST_STORY:
                stories.add(context)
        self._index = ContaminationIndex({family.id: [_as_wholes(family, stories)] for family in families})

    def found_in(self, rows: Iterable[Iterable[str]]) -> set[str]:
        """Return the ids of the families with an item in one of these rows, each given as its texts."""
        found: set[str] = set()
        for texts in rows:
            found.update(self._index.leaks_in(texts))
        return found


def texts_of(families: Iterable[Family]) -> Iterator[list[str]]:
    """Yield the texts of each family, as one row."""
    for family in families:
        texts = list(family.passages)
        for record in family.records:
            texts += [message["content"] for message in prompt_for(record)]
        yield list(dict.fromkeys(texts))


def file_sources(data: DataConfig) -> Iterator[tuple[UserFileOptions, bool]]:
    """Yield each of the user's files that a recipe trains on, and whether its rows need no reply."""
    for name, stage in stages_to_build(data).items():
        for options in stage.sources.values():
            if isinstance(options, UserFileOptions):
                yield options, name == KL_STAGE


def training_part(families: list[Family], options: UserFileOptions) -> list[Family]:
    """Return the families of a user's file that are not held out for validation."""
    return split_by_share(families, "train", options.validation_share)


def shared_files(
    data: DataConfig, evaluated: Mapping[str, Sequence[Family]]
) -> Iterator[tuple[UserFileOptions, list[Family]]]:
    """Yield each training file that is wholly among the evaluated families, under any name, with its own."""
    index = ItemIndex([family for families in evaluated.values() for family in families])
    for options, allow_prompts in file_sources(data):
        families = user_families(options, "own", allow_prompts=allow_prompts)
        if all(index.found_in([texts]) for texts in texts_of(families)):
            yield options, families


def _as_wholes(family: Family, stories: set[str]) -> Family:
    """Return a family in the form whose items a `ContaminationIndex` matches only whole."""
    items = [passage.splitlines() for passage in family.passages if not family.records]
    for record in family.records:
        is_story = not family.templated and getattr(record, "context", "") in stories
        items += [[getattr(record, "context", "")]] if is_story else _identifying_parts(record)
    records = []
    for parts in items:
        messages = tuple(Message(role="user", content=part) for part in parts)
        records.append(Conversation("", messages, reply=""))
    return Family(family.id, family.source, tuple(records), templated=True)


def _identifying_parts(record: Record) -> list[list[str]]:
    """Return the sets of texts by any of which a record is known, however it is shuffled or worded."""
    match record:
        case Conversation(messages=()):  # plain text, which a training row may cut elsewhere
            long = [[sentence] for sentence in sentences(record.reply) if len(words(sentence)) >= WINDOW]
            return long or [[record.reply]]
        case Conversation():
            return [[message["content"] for message in record.messages if message["role"] != "assistant"]]
        case EventChain():
            return [[record.context, *(event.description for event in record.events)]]
        case MultipleChoice():
            return [[record.context, record.question, *record.options]]
    return [[record.context, record.question]]
