"""Renders records as the conversational SFT and preference rows that TRL trains on.

Each row says what it is in its `kind`:

    completion    a `prompt` and its `completion`
    verdict       the same, for a before/after question that is answered with a bare yes or no
    unlabelled    the `prompt` of a before/after question that has no answer
    option_pair   a `prompt`, and a `chosen` and a `rejected` answer from among its options
    text_pair     the same, with answers in free text
    ranking       the `prompts` that score each event of a chain, in time order
    opening       a `prompt`, and whether it is `wanted` that the reply begins with one of `words`
    kl            a `prompt` and `completion`, and the `reference_prompt` that the untuned model reads
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from chronotune.config.data import KL_STAGE, DataConfig
from chronotune.config.sources import SourceOptions
from chronotune.data.catalog import stages_to_build
from chronotune.data.splits import seeded
from chronotune.errors import ChronotuneError
from chronotune.prompts import (
    NO,
    YES,
    PromptFormat,
    answer_for,
    chain_text,
    option_text,
    prompt_for,
    ranking_prompts,
    worked_reply,
)
from chronotune.records import (
    CandidateAnswer,
    Conversation,
    EventChain,
    Family,
    KLPrompt,
    Message,
    MultipleChoice,
    Opening,
    OrderQuestion,
    Record,
    ShortAnswer,
)

Row = dict[str, Any]

DATA_SETS = ("sft", "preference", "unlabelled", "ranking", "opening", "kl")
"""The folders under `data/`. The first two are always written."""


class Rendered(NamedTuple):
    record: Record
    """As it is shown, with its options shuffled."""
    form: PromptFormat
    rows: dict[str, Row]
    """By data set, as in `DATA_SETS`."""


def prompt_format(data: DataConfig) -> PromptFormat:
    return PromptFormat(data.format.chains, data.format.choices, data.format.styles[0])


def reply(text: str) -> list[Message]:
    return [{"role": "assistant", "content": text}]


class Renderer:
    def __init__(self, data: DataConfig, seed: int) -> None:
        self._forms = [replace(prompt_format(data), style=style) for style in data.format.styles]
        self._seed = seed
        self._stages = stages_to_build(data)
        self.pickers: dict[str, RejectedAnswerPicker] = defaultdict(RejectedAnswerPicker)
        """By source, since each source is balanced for length on its own."""

    def render(self, family: Family, stage: str) -> Iterator[Rendered]:
        """Yield the rows of each record of a family."""
        random = seeded(self._seed, "render", stage, family.id)
        family_form = random.choice(self._forms)
        for record in family.records:
            form = family_form
            if isinstance(record, MultipleChoice):
                record = with_shuffled_options(record, random)
            elif isinstance(record, ShortAnswer) and record.steps:
                form = replace(form, reasoning=True)
            elif isinstance(record, EventChain) and not all(event.verb for event in record.events):
                form = replace(form, chains="plain")  # the tagged form needs each event's verb
            rows = self._rows(record, form, stage, family.source, random)
            for row in rows.values():
                row.update(_labels(record, family, stage))
            yield Rendered(record, form, rows)

    def _rows(
        self, record: Record, form: PromptFormat, stage: str, source: str, random: Random
    ) -> dict[str, Row]:
        if isinstance(record, KLPrompt) or stage == KL_STAGE:
            return {"kl": _kl_row(record, form)}
        if isinstance(record, Opening):
            return {"opening": _opening_row(record, form)}
        if isinstance(record, OrderQuestion) and record.answer is None:
            return {"unlabelled": {"kind": "unlabelled", "prompt": prompt_for(record, form)}}
        rows = {"sft": _sft_row(record, form)}
        if rejected := self.pickers[source].rejected(record, random, form):
            rows["preference"] = _preference_row(record, form, rejected)
        if isinstance(record, EventChain):
            objectives = self._objectives(stage, source)
            if "generation" not in objectives:
                rows.clear()
            if "ranking" in objectives:
                rows["ranking"] = _ranking_row(record)
        return rows

    def _objectives(self, stage: str, entry: str) -> tuple[str, ...]:
        """Return how a source's chains are trained. Held-out ones take each form that a stage teaches."""
        if stage in self._stages:
            return self._stages[stage].sources.get(entry, SourceOptions()).objectives
        taught: tuple[str, ...] = ()
        for trained in self._stages.values():
            if entry in trained.sources:
                taught += trained.sources[entry].objectives
        return taught or SourceOptions().objectives


def _sft_row(record: Record, form: PromptFormat) -> Row:
    kind = "completion"
    answer = answer_for(record, form)
    if isinstance(record, OrderQuestion) and record.rationale:
        form = replace(form, reasoning=True)  # only here: in a pair, it would give the right answer away
        answer = worked_reply(record.rationale, answer)
    elif isinstance(record, OrderQuestion):
        kind = "verdict"
    return {"kind": kind, "prompt": prompt_for(record, form), "completion": reply(answer)}


def _preference_row(record: Record, form: PromptFormat, rejected: str) -> Row:
    return {
        "kind": "text_pair" if isinstance(record, ShortAnswer | Conversation) else "option_pair",
        "prompt": prompt_for(record, form),
        "chosen": reply(answer_for(record, form)),
        "rejected": reply(rejected),
    }


def _kl_row(record: Record, form: PromptFormat) -> Row:
    if not isinstance(record, Conversation):
        raise ChronotuneError(f"data.kl_prompts takes prompts or chats, and {record.id} is neither")
    reference = record.reference if isinstance(record, KLPrompt) else ()
    return {**_sft_row(record, form), "kind": "kl", "reference_prompt": list(reference or record.messages)}


def _opening_row(record: Opening, form: PromptFormat) -> Row:
    prompt = prompt_for(record, form)
    return {"kind": "opening", "prompt": prompt, "words": list(record.words), "wanted": record.wanted}


def _ranking_row(chain: EventChain) -> Row:
    by_event = dict(zip(chain.shown, ranking_prompts(chain), strict=True))
    return {"kind": "ranking", "prompts": [by_event[index] for index in sorted(by_event)]}


def _labels(record: Record, family: Family, stage: str) -> Row:
    labels = {"source": family.source, "family": family.id, "stage": stage}
    if not isinstance(record, OrderQuestion):
        return {**labels, "earlier": "", "later": "", "relation": ""}
    earlier, later = record.claim
    return {**labels, "earlier": earlier, "later": later, "relation": record.relation}


_REFERS_TO_PLACES = re.compile(r"\b(?i:of the above|options? [A-H])\b|\b[A-H] (?:and|or|&) [A-H]\b")
_SLACK = 8
"""By how many pairs the longer or the shorter answers may lead."""


def with_shuffled_options(record: MultipleChoice, random: Random) -> MultipleChoice:
    """Shuffle and deduplicate the options, unless one such as "all of the above" depends on their order."""
    if any(map(_REFERS_TO_PLACES.search, record.options)):
        return record
    options = list(dict.fromkeys(record.options))
    random.shuffle(options)
    return replace(record, options=tuple(options), answer=options.index(record.options[record.answer]))


def wrong_answers(record: Record, form: PromptFormat) -> list[str]:
    """Return the answers that a preference pair may reject."""
    match record:
        case OrderQuestion() | CandidateAnswer():
            wrong = [YES, NO]
        case EventChain(events=events):
            wrong = []
            for place in range(len(events) - 1):
                swapped = (*events[:place], events[place + 1], events[place], *events[place + 2 :])
                wrong.append(chain_text(swapped, form))
        case MultipleChoice(options=options):
            others = (index for index, text in enumerate(options) if text != options[record.answer])
            wrong = [option_text(record, index, form) for index in others]
        case ShortAnswer() if record.steps and form.reasoning:
            wrong = [worked_reply(record.slipped_steps, record.distractor)] if record.slipped_steps else []
        case ShortAnswer():
            wrong = [record.distractor]
        case Conversation():
            wrong = [record.rejected]
    right = answer_for(record, form)
    return [text for text in wrong if text and text != right]


class RejectedAnswerPicker:
    """Picks rejected answers, and keeps count so that the longer answer is chosen about half the time."""

    def __init__(self) -> None:
        self._longer_lead = 0
        self.dropped_for_length = 0

    def rejected(self, record: Record, random: Random, form: PromptFormat) -> str | None:
        wrong = wrong_answers(record, form)
        if not wrong:
            return None
        if not isinstance(record, MultipleChoice | ShortAnswer):
            return random.choice(wrong)
        right = answer_for(record, form)
        random.shuffle(wrong)
        pick = min(wrong, key=lambda text: abs(self._longer_lead + compare_lengths(right, text)))
        lead = self._longer_lead + compare_lengths(right, pick)
        if abs(lead) > _SLACK:
            self.dropped_for_length += 1
            return None
        self._longer_lead = lead
        return pick


def compare_lengths(chosen: str, rejected: str) -> int:
    """Return 1 if the chosen answer is the longer and -1 if the shorter. "Yes" and "No" count as equal."""
    if len(chosen) == len(rejected) or {chosen, rejected} == {YES, NO}:
        return 0
    return 1 if len(chosen) > len(rejected) else -1
