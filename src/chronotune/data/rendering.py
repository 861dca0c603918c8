"""Renders records as the conversational SFT and preference rows that TRL trains on."""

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
)
from chronotune.records import (
    CandidateAnswer,
    Conversation,
    EventChain,
    Family,
    KLPrompt,
    Message,
    MultipleChoice,
    OrderQuestion,
    Record,
    ShortAnswer,
)

Row = dict[str, Any]

DATA_SETS = ("sft", "preference", "unlabelled", "ranking", "kl")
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
        self._seed, self._stages = seed, stages_to_build(data)
        self.pickers: dict[str, RejectedAnswerPicker] = defaultdict(RejectedAnswerPicker)
        """By source, since each source is balanced for length on its own."""

    def render(self, family: Family, stage: str) -> Iterator[Rendered]:
        random = seeded(self._seed, "render", stage, family.id)
        family_form = random.choice(self._forms)
        for record in family.records:
            form = family_form
            if isinstance(record, MultipleChoice):
                record = with_shuffled_options(record, random)
            elif isinstance(record, EventChain) and not all(event.verb for event in record.events):
                form = replace(form, chains="plain")  # the tagged form needs each event's verb
            labels = _labels(record, family, stage)
            if isinstance(record, KLPrompt) or stage == KL_STAGE:
                yield Rendered(record, form, {"kl": _kl_row(record, form) | labels})
                continue
            if isinstance(record, OrderQuestion) and record.answer is None:
                yield Rendered(record, form, {"unlabelled": {"prompt": prompt_for(record, form)} | labels})
                continue
            # Only SFT gets a rationale. There is none for the wrong answer, so it would give a pair away.
            taught = replace(form, reasoning=True) if getattr(record, "rationale", "") else form
            rows = {"sft": _exchange(record, taught, "completion") | labels}
            if rejected := self.pickers[family.source].rejected(record, random, form):
                rows["preference"] = (
                    _exchange(record, form, "chosen") | {"rejected": reply(rejected)} | labels
                )
            if isinstance(record, EventChain):
                objectives = self._objectives(stage, family.source)
                rows = rows if "generation" in objectives else {}
                if "ranking" in objectives:
                    rows["ranking"] = _ranking_row(record) | labels
            yield Rendered(record, form, rows)

    def _objectives(self, stage: str, entry: str) -> tuple[str, ...]:
        """Validation writes every chain out, and also ranks those of a source that any stage ranks."""
        if stage in self._stages:
            return self._stages[stage].sources.get(entry, SourceOptions()).objectives
        trained = [other.sources[entry] for other in self._stages.values() if entry in other.sources]
        is_ranked = any("ranking" in options.objectives for options in trained)
        return ("generation", "ranking") if is_ranked else ("generation",)


def _kl_row(record: Record, form: PromptFormat) -> Row:
    if not isinstance(record, Conversation):
        raise ChronotuneError(f"data.kl_prompts takes prompts or chats, and {record.id} is neither")
    reference = record.reference if isinstance(record, KLPrompt) else ()
    return _exchange(record, form, "completion") | {"reference_prompt": list(reference or record.messages)}


def _ranking_row(chain: EventChain) -> Row:
    """Return a chain's ranking prompts, in time order."""
    by_event = dict(zip(chain.shown, ranking_prompts(chain), strict=True))
    return {"prompts": [by_event[index] for index in sorted(by_event)]}


def _exchange(record: Record, form: PromptFormat, answer_column: str) -> Row:
    return {"prompt": prompt_for(record, form), answer_column: reply(answer_for(record, form))}


def _labels(record: Record, family: Family, stage: str) -> Row:
    earlier, later, relation = (
        (*record.claim, record.relation) if isinstance(record, OrderQuestion) else ("", "", "")
    )
    return {
        "source": family.source,
        "family": family.id,
        "stage": stage,
        "earlier": earlier,
        "later": later,
        "relation": relation,
    }


_REFERS_TO_PLACES = re.compile(r"\b(?i:of the above|options? [A-H])\b|\b[A-H] (?:and|or|&) [A-H]\b")
_SLACK = 8


def with_shuffled_options(record: MultipleChoice, random: Random) -> MultipleChoice:
    """Shuffle and deduplicate the options, unless one such as "all of the above" depends on their order."""
    if any(map(_REFERS_TO_PLACES.search, record.options)):
        return record
    options = list(dict.fromkeys(record.options))
    random.shuffle(options)
    return replace(record, options=tuple(options), answer=options.index(record.options[record.answer]))


def wrong_answers(record: Record, form: PromptFormat) -> list[str]:
    match record:
        case OrderQuestion() | CandidateAnswer():  # for a before/after question, what contradicts its twin
            wrong = [YES, NO]
        case EventChain(events=events):
            swaps = (
                (*events[:i], events[i + 1], events[i], *events[i + 2 :]) for i in range(len(events) - 1)
            )
            wrong = [chain_text(swapped, form) for swapped in swaps]
        case MultipleChoice(options=options):
            others = (index for index, text in enumerate(options) if text != options[record.answer])
            wrong = [option_text(record, index, form) for index in others]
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
        if not wrong or not isinstance(record, MultipleChoice | ShortAnswer):
            return random.choice(wrong) if wrong else None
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
    if {chosen, rejected} == {YES, NO}:
        return 0
    return (len(chosen) > len(rejected)) - (len(chosen) < len(rejected))
