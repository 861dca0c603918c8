"""Checks the items of a plug-in task, whose faults would otherwise give a wrong score or a traceback."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase

from chronotune.errors import ChronotuneError
from chronotune.records import (
    CandidateAnswer,
    EventChain,
    Family,
    MultipleChoice,
    OrderQuestion,
    Record,
    ShortAnswer,
)


def check_items(task: str, families: Sequence[Family]) -> None:
    """Raise an error that names the first item which cannot be scored."""
    if not isinstance(families, Sequence) or not all(isinstance(family, Family) for family in families):
        raise ChronotuneError(f"the task {task} must load a list of chronotune.records.Family")
    records = [record for family in families for record in family.records]
    if not all(isinstance(record, Record) for record in records):
        raise ChronotuneError(f"the families of the task {task} must hold the records of chronotune.records")
    ids = {"families": [family.id for family in families], "records": [record.id for record in records]}
    for noun, names in ids.items():
        for name, count in Counter(names).most_common(1):
            if count > 1:
                raise ChronotuneError(f"{count} {noun} of the task {task} have the same id, '{name}'")
    for record in records:
        if fault := _fault_of(record):
            raise ChronotuneError(f"the task {task} cannot score {record.id}: {fault}")


def _fault_of(record: Record) -> str | None:
    match record:
        case MultipleChoice(options=options) if not 1 < len(options) <= len(ascii_uppercase):
            return f"it has {len(options)} options, and needs from 2 to {len(ascii_uppercase)}"
        case MultipleChoice(options=options, answer=answer) if answer not in range(len(options)):
            return f"its answer is {answer!r}, and must be an option's index, from 0 to {len(options) - 1}"
        case OrderQuestion(answer=answer) | CandidateAnswer(plausible=answer) if answer not in (True, False):
            return f"its answer is {answer!r}, and must be True or False"
        case ShortAnswer(answer=answer) if not (isinstance(answer, str) and answer.strip()):
            return f"its answer is {answer!r}, and must be some text"
        case EventChain(events=events, shown=shown) if sorted(shown) != list(range(len(events))):
            return f"`shown` is {shown}, and must list the index of each of its {len(events)} events once"
    return None
