"""Tasks whose records each have one right answer. They share every protocol, and differ in their metrics."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any, ClassVar

from chronotune.config.evaluation import Style
from chronotune.config.recipe import Recipe
from chronotune.data.heuristics import heuristics_for
from chronotune.data.rendering import prompt_format
from chronotune.data.source import Source
from chronotune.data.splits import seeded
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import (
    ALL_METHODS,
    Backend,
    EvalMethod,
    GenerationRequest,
    LikelihoodRequest,
)
from chronotune.eval.few_shot import draw_examples, training_pool
from chronotune.eval.parsing import normalise
from chronotune.eval.predictions import (
    Answer,
    answer_of,
    from_reply,
    from_scores,
    possible_answers,
    reply_budget,
)
from chronotune.eval.task import Prediction, Scores, Task, mean_of, stable_number
from chronotune.prompts import NO, YES, PromptFormat, answer_for, chain_text, prompt_for
from chronotune.records import (
    CandidateAnswer,
    Conversation,
    EventChain,
    Family,
    Message,
    MultipleChoice,
    OrderQuestion,
    Record,
    ShortAnswer,
)

Answers = Mapping[str, Answer]


class QuestionTask(Task):
    """A task whose records each have one right answer. A subclass gives `record_type` and `measure`."""

    record_type: type[Record]
    example_sources: ClassVar[tuple[Source, ...]] = ()
    """The sources whose training records serve as few-shot examples."""

    def __init__(self, recipe: Recipe, methods: Sequence[EvalMethod] = ALL_METHODS) -> None:
        super().__init__(recipe, methods)
        self.form = replace(prompt_format(recipe.data), reasoning=self.config.reasoning)
        self._examples: dict[str, Sequence[Record]] = {}

    @abstractmethod
    def measure(self, families: Sequence[Family], answers: Answers) -> Scores:
        """Return the metrics of one answer to each record."""

    def example_pool(self, subtask: str) -> Iterator[Family]:
        """Yield the families that few-shot examples are drawn from, in order of preference."""
        for source in self.example_sources:
            yield from training_pool(source, self.config.shots, self.seed)

    def examples(self, subtask: str) -> Sequence[Record]:
        """Return the few-shot examples that stand before a question."""
        # Variants of a benchmark get the same examples as the task that loads it.
        benchmark = next((vars(kind).get("name") for kind in type(self).mro() if "load" in vars(kind)), None)
        count, random = self.config.shots, seeded(self.seed, "shots", benchmark, subtask)
        index = self.contamination_index(self.bundled)
        examples = draw_examples(self.example_pool(subtask), self.record_type, count, random, index)
        if len(examples) < count:
            raise ChronotuneError(
                f"{subtask or self.name} has {len(examples)} examples that do not leak, not {count}; "
                "see eval.shots"
            )
        return examples

    def asked(self, family: Family) -> Sequence[Record]:
        """Return the family's records, and any further questions that the task derives from them."""
        return family.records

    @cached_property
    def method(self) -> EvalMethod:
        closed: EvalMethod = "constrained" if self.record_type is EventChain else "likelihood"
        usable: list[EvalMethod] = []
        if not self.config.needs_generation and self.record_type is not ShortAnswer:
            usable.append(closed)
        if self.config.method != "likelihood" or self.record_type is ShortAnswer:
            usable.append("generation")
        for method in usable:
            if method in self.methods:
                return method
        raise ChronotuneError(
            f"with these settings {self.name} needs {' or '.join(usable)}, and this backend offers only "
            f"{' and '.join(self.methods)}; see eval.method and eval.tasks"
        )

    def protocol(self) -> dict[str, Any]:
        config = self.config
        protocol: dict[str, Any] = {"method": self.method, "styles": list(config.styles)}
        protocol |= config.model_dump(include={"shots", "reasoning"})
        protocol |= config.model_dump(include={"system", "context_words"}, exclude_none=True)
        if self.method == "generation":
            protocol |= config.model_dump(include={"samples", "temperature", "max_new_tokens"})
        if config.shots or (config.temperature and self.method == "generation"):
            protocol["seed"] = self.seed
        if self.record_type is EventChain:
            protocol["chains"] = self.form.chains
        if self.record_type is MultipleChoice:
            protocol["choices"] = self.form.choices
        return protocol

    def predict(self, families: Sequence[Family], backend: Backend) -> list[Prediction]:
        heads: list[Prediction] = []
        requests: list[Any] = []
        for (style, sample), family in product(self.passes(), families):
            for record in self.asked(family):
                heads.append({"id": record.id} | self._pass_label(style, sample))
                requests.append(self._request(family, record, replace(self.form, style=style), sample))
        if self.method == "likelihood":
            scored = zip(heads, requests, backend.likelihoods(requests), strict=True)
            return [head | from_scores(request.record, scores) for head, request, scores in scored]
        replied = zip(heads, requests, backend.generate(requests), strict=True)
        return [head | from_reply(request.record, reply, self.form) for head, request, reply in replied]

    def score(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Scores:
        """Return the scores. With several styles or samples, every metric is the mean of the passes."""
        by_style: dict[str, list[Scores]] = defaultdict(list)
        for style, _, answers in self._answers(families, predictions):
            scores = self.measure(families, answers)
            scores.unparsed = sum(answer is None for answer in answers.values())
            by_style[style].append(scores)
        styles = {style: mean_of(samples) for style, samples in by_style.items()}
        overall = mean_of(list(styles.values()))
        if len(styles) > 1:
            overall.breakdowns["style"] = {style: scores.metrics for style, scores in styles.items()}
        overall.notes += self._notes(
            [item for family in families for item in self.asked(family)], predictions
        )
        return overall

    def decide(
        self, families: Sequence[Family], records: Mapping[str, Record], rows: Mapping[str, Prediction]
    ) -> dict[str, Answer]:
        return {id_: answer_of(record, rows[id_], self.form) for id_, record in records.items()}

    def heuristics(self, families: Sequence[Family]) -> dict[str, Scores]:
        records = [record for family in families for record in self.asked(family)]
        return {
            name: self.measure(families, {record.id: _as_answer(record, rule(record)) for record in records})
            for name, rule in heuristics_for(records[0]).items()
        }

    def rows(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Iterator[dict[str, Any]]:
        """Yield a row for each question asked, with the right answer and the model's as text.

        An event chain is correct if its whole order is, whatever its verb tags. With several styles or
        samples, a question has a row for each, which names it.
        """
        for style, sample, answers in self._answers(families, predictions):
            form = replace(self.form, style=style)
            for family in families:
                for record in self.asked(family):
                    yield {
                        "id": record.id,
                        "family": family.id,
                        "question": self.prompt(self._cut(record), form),
                        "gold": _as_text(record, gold_answer(record), form),
                        "prediction": _as_text(record, answers[record.id], form),
                        "correct": self.is_correct(record, answers[record.id]),
                    } | self._pass_label(style, sample)

    def is_correct(self, record: Record, answer: Answer) -> bool:
        """Return whether an answer is wholly right."""
        return bool(answer == gold_answer(record))

    def prompt(self, record: Record, form: PromptFormat) -> str:
        """Return the question as the model reads it, without examples or a system prompt."""
        return prompt_for(record, form)[-1]["content"]

    def passes(self) -> list[tuple[Style, int]]:
        """Return the style and the sample number of each pass over the questions."""
        return list(product(self.config.styles, range(self.config.samples)))

    def system_turn(self) -> list[Message]:
        """Return the message of `eval.system`, if there is one."""
        return [{"role": "system", "content": self.config.system}] if self.config.system else []

    def _answers(
        self, families: Sequence[Family], predictions: Sequence[Prediction]
    ) -> Iterator[tuple[Style, int, Answers]]:
        records = {record.id: record for family in families for record in self.asked(family)}
        by_pass: dict[tuple[str, int], dict[str, Prediction]] = defaultdict(dict)
        for row in predictions:
            by_pass[row.get("style", self.config.styles[0]), row.get("sample", 0)][row["id"]] = row
        for style, sample in self.passes():
            rows = by_pass[style, sample]
            if absent := records.keys() - rows.keys():
                raise ChronotuneError(
                    f"{len(absent)} of {len(records)} items have no prediction: {min(absent)}"
                )
            yield style, sample, self.decide(families, records, rows)

    def _pass_label(self, style: str, sample: int) -> dict[str, Any]:
        label: dict[str, Any] = {"style": style} if len(self.config.styles) > 1 else {}
        return label | ({"sample": sample} if self.config.samples > 1 else {})

    def _request(
        self, family: Family, record: Record, form: PromptFormat, sample: int
    ) -> LikelihoodRequest | GenerationRequest:
        record = self._cut(record)
        messages = (*self._preamble(record, form), *prompt_for(record, form))
        common: dict[str, Any] = {"messages": messages, "record": record, "form": form, "family": family.id}
        if self.method == "likelihood":
            # One option's text may be the start of another's, which only the end of the turn tells apart.
            end_turn = isinstance(record, MultipleChoice) and form.choices == "text"
            return LikelihoodRequest(**common, answers=possible_answers(record, form), end_turn=end_turn)
        return GenerationRequest(
            **common,
            max_new_tokens=self.config.max_new_tokens or reply_budget(record, form),
            temperature=self.config.temperature,
            seed=stable_number(self.seed, record.id, form.style, sample) if self.config.temperature else 0,
            constrained=self.method == "constrained",
        )

    def _preamble(self, record: Record, form: PromptFormat) -> Iterator[Message]:
        yield from self.system_turn()
        subtask = getattr(record, "subtask", "")
        if self.config.shots and subtask not in self._examples:
            self._examples[subtask] = self.examples(subtask)
        for example in self._examples.get(subtask, ()):
            yield from prompt_for(example, form)
            yield {"role": "assistant", "content": answer_for(example, form)}

    def _cut(self, record: Record) -> Record:
        words = self.config.context_words
        if words is None or isinstance(record, Conversation) or len(record.context.split()) <= words:
            return record
        dropped = record.context.split(maxsplit=words)[-1]
        return replace(record, context=record.context.removesuffix(dropped).rstrip())

    def _notes(self, records: Sequence[Record], predictions: Sequence[Prediction]) -> Iterator[str]:
        if cut := sum(self._cut(record) is not record for record in records):
            yield f"{cut} of {len(records)} passages were cut to {self.config.context_words} words."
        if stopped := sum(row.get("ended") is False for row in predictions):
            yield f"{stopped} of {len(predictions)} replies ran into eval.max_new_tokens."


def gold_answer(record: Record) -> Answer:
    """Return a record's right answer, in the form that a model's reply is parsed to."""
    match record:
        case EventChain():
            return list(record.events)
        case CandidateAnswer():
            return record.plausible
        case ShortAnswer():
            return normalise(record.answer)
        case Conversation():
            return record.reply
    return record.answer


def _as_text(record: Record, answer: Answer, form: PromptFormat) -> str | None:
    if answer is None:
        return None
    match record:
        case EventChain():
            return chain_text(answer, form)
        case MultipleChoice():
            return record.options[int(answer)]
        case OrderQuestion() | CandidateAnswer():
            return YES if answer else NO
    return str(answer)


def _as_answer(record: Record, ruled: Any) -> Answer:
    """Return a heuristic's guess as an answer. It orders a chain but writes no verbs."""
    if isinstance(record, EventChain):
        return [replace(record.events[index], verb="") for index in ruled]
    return ruled
