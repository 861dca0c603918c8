"""One made-up request of each kind, which the card shows and the reload check asks."""

from chronotune.prompts import PromptFormat, answer_for, prompt_for
from chronotune.records import (
    CandidateAnswer,
    Conversation,
    Event,
    EventChain,
    Message,
    MultipleChoice,
    OrderQuestion,
    Record,
)
from chronotune.time_elapse import timed_prompt

_STORY = "Mara sold the boat. A year earlier, she had repainted it."
_CHAT = timed_prompt(
    [
        {"role": "user", "content": "My essay is due in 9 days.", "time": "2026-03-02T08:00"},
        {"role": "assistant", "content": "Start with an outline."},
        {"role": "user", "content": "How should I pace myself?", "time": "2026-03-27T08:00"},
    ]
)
_RECORDS: dict[str, Record] = {
    "Before or after": OrderQuestion(
        "", _STORY, "Did Mara sell the boat before she repainted it?", False, "before", "sell", "repaint"
    ),
    "Plausibility": CandidateAnswer("", _STORY, "How long did the repainting take?", "three days", True),
    "Ordering": EventChain(
        "", (Event("Mara repainted the boat", "repainted"), Event("Mara sold the boat", "sold")), (1, 0)
    ),
    "Multiple choice": MultipleChoice("", "What is 40 minutes after 09:35?", ("10:05", "10:15"), 1),
    "Elapsed time": Conversation("", tuple(_CHAT), "The deadline has passed. Ask for an extension today."),
}


def examples(form: PromptFormat) -> dict[str, tuple[list[Message], str]]:
    """Prompts and their right answers, by kind."""
    return {kind: (prompt_for(record, form), answer_for(record, form)) for kind, record in _RECORDS.items()}
