"""Examples, which are built rows as token ids. Each kind has its class."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from scipy.cluster.hierarchy import DisjointSet

from chronotune.config.data import KL_STAGE
from chronotune.config.recipe import Recipe
from chronotune.data.rendering import Row
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.prompts import NO, RANKING_ANSWERS, YES
from chronotune.runtime.logs import logger, progress


@dataclass(frozen=True, slots=True)
class Example:
    source: str
    family: str
    stage: str
    claim: tuple[str, str] | None = field(default=None, kw_only=True)
    """For a before/after question, the (earlier, later) events that a "yes" asserts."""

    @property
    def sequences(self) -> list[TokenizedAnswer]:
        """What a forward pass reads for it."""
        raise NotImplementedError

    @property
    def length(self) -> int:
        return max(len(sequence.prompt) + len(sequence.answer) for sequence in self.sequences)

    @property
    def in_kl_pool(self) -> bool:
        """Whether it is one of `data.kl_prompts`, on which the steps of all stages draw."""
        return self.stage == KL_STAGE


@dataclass(frozen=True, slots=True)
class AnswerExample(Example):
    answer: TokenizedAnswer

    @property
    def sequences(self) -> list[TokenizedAnswer]:
        return [self.answer]


@dataclass(frozen=True, slots=True)
class ConsistencyExample(Example):
    """A before/after question with both its verdicts, and with its answer unless it is unlabelled."""

    answer: TokenizedAnswer | None
    yes: TokenizedAnswer
    no: TokenizedAnswer

    @property
    def sequences(self) -> list[TokenizedAnswer]:
        return [self.answer, self.yes, self.no] if self.answer else [self.yes, self.no]


@dataclass(frozen=True, slots=True)
class PairExample(Example):
    chosen: TokenizedAnswer
    rejected: TokenizedAnswer
    are_options: bool = False
    """Whether the two are among a question's options, rather than free text."""
    relation: str = ""

    @property
    def sequences(self) -> list[TokenizedAnswer]:
        return [self.chosen, self.rejected]


@dataclass(frozen=True, slots=True)
class RankingExample(Example):
    events: tuple[tuple[TokenizedAnswer, ...], ...]
    """For each event of a chain, in time order, the two `RANKING_ANSWERS`."""

    @property
    def sequences(self) -> list[TokenizedAnswer]:
        return [answer for answers in self.events for answer in answers]


@dataclass(frozen=True, slots=True)
class OpeningExample(Example):
    words: tuple[TokenizedAnswer, ...]
    wanted: bool
    """Whether the reply should begin with any one of the words."""

    @property
    def sequences(self) -> list[TokenizedAnswer]:
        return list(self.words)


@dataclass(frozen=True, slots=True)
class KLTarget:
    """Where the KL penalty is measured: along one reply, after the prompt that each model reads."""

    prompt: tuple[int, ...]
    reference_prompt: tuple[int, ...]
    reply: tuple[int, ...]
    is_generated: bool = False
    """If so, `reply` only reserves room in a pack for the untuned model's own, which comes later."""
    is_plain_text: bool = False


@dataclass(frozen=True, slots=True)
class KLExample(Example):
    target: KLTarget

    @property
    def sequences(self) -> list[TokenizedAnswer]:
        return [TokenizedAnswer(self.target.prompt, self.target.reply)]


Kind = TypeVar("Kind", bound=Example)


def tokenize_rows(
    rows: Iterable[Row], chat: ChatFormat, verdicts: bool = False, end_turn: bool = True
) -> list[Example]:
    """Return an example for each row, of any kind but `kl`.

    Args:
        rows: Built rows.
        chat: The model's chat format.
        verdicts: Whether before/after questions also get their "yes" and "no", for the consistency loss.
        end_turn: Whether an answer ends with the token that ends a turn.
    """
    yes, no = (chat.encode([{"role": "user", "content": "?"}], word, False).answer for word in (YES, NO))

    def answer_in(row: Row, column: str) -> TokenizedAnswer:
        return chat.encode(row["prompt"], row[column][0]["content"], end_turn)

    examples: list[Example] = []
    for row in progress(rows, "Tokenizing"):
        kind = row["kind"]
        labels = row["source"], row["family"], row.get("stage", "")
        relation = row.get("relation", "")
        claim = (row["earlier"], row["later"]) if relation else None
        if kind == "ranking":
            events = []
            for question in row["prompts"]:
                events.append(tuple(chat.encode(question, text, False) for text in RANKING_ANSWERS))
            examples.append(RankingExample(*labels, tuple(events)))
        elif kind == "opening":
            # Only a word's first token counts, or "Head to" would pass for avoiding "Heads".
            prompt = chat.prompt_ids(row["prompt"])
            first_tokens = {chat.encode(row["prompt"], word, False).answer[:1] for word in row["words"]}
            words = tuple(TokenizedAnswer(prompt, token) for token in sorted(first_tokens))
            examples.append(OpeningExample(*labels, words, row["wanted"]))
        elif kind in ("option_pair", "text_pair"):
            pair = answer_in(row, "chosen"), answer_in(row, "rejected")
            examples.append(PairExample(*labels, *pair, kind == "option_pair", relation, claim=claim))
        elif kind == "unlabelled" or (kind == "verdict" and verdicts):
            answer = answer_in(row, "completion") if kind == "verdict" else None
            prompt = answer.prompt if answer else chat.prompt_ids(row["prompt"])
            both = TokenizedAnswer(prompt, yes), TokenizedAnswer(prompt, no)
            examples.append(ConsistencyExample(*labels, answer, *both, claim=claim))
        else:
            examples.append(AnswerExample(*labels, answer_in(row, "completion"), claim=claim))
    return examples


def drop_overlong(examples: Sequence[Example], recipe: Recipe, method: str) -> list[Example]:
    """Drop each family with an example over `max_length`, whole, so that flipped pairs stay complete."""
    limit = recipe.method_config(method).max_length
    overlong = {(example.stage, example.family) for example in examples if example.length > limit}
    kept = []
    dropped: Counter[str] = Counter()
    for example in examples:
        if (example.stage, example.family) in overlong:
            dropped[example.source] += 1
        else:
            kept.append(example)
    if dropped:
        key = f"{method}.max_length={limit}"
        by_source = ", ".join(f"{source}: {count}" for source, count in dropped.items())
        logger.info(f"Dropped {len(overlong)} families with a row over {key}. Rows lost: {by_source}.")
    return kept


def of_kind(kind: type[Kind], examples: Iterable[Example]) -> list[Kind]:
    return [example for example in examples if isinstance(example, kind)]


def answers_of(examples: Iterable[Example]) -> list[TokenizedAnswer]:
    """Return the answers whose likelihood is trained."""
    answers = []
    for example in examples:
        if isinstance(example, AnswerExample | ConsistencyExample) and example.answer:
            answers.append(example.answer)
    return answers


def sequences_of(examples: Iterable[Example]) -> list[TokenizedAnswer]:
    return [sequence for example in examples for sequence in example.sequences]


def count_rows(step: Iterable[Example]) -> int:
    """Return the rows among which a step shares its loss. A chain counts once for each event."""
    rows = 0
    for example in step:
        is_unlabelled = isinstance(example, ConsistencyExample) and not example.answer
        if isinstance(example, RankingExample):
            rows += len(example.events)
        elif not (is_unlabelled or example.in_kl_pool):
            rows += 1
    return rows


def grouped(examples: Iterable[Kind], key: Callable[[Kind], Hashable]) -> list[list[Kind]]:
    groups = defaultdict(list)
    for example in examples:
        groups[key(example)].append(example)
    return list(groups.values())


def linked_examples(examples: Sequence[Example], through_events: bool) -> list[list[Example]]:
    """Group the questions on one pair of events or, `through_events`, on pairs that share an event."""
    events = DisjointSet()
    for example in examples:
        if example.claim:
            earlier, later = ((example.family, event) for event in example.claim)
            events.add(earlier)
            events.add(later)
            events.merge(earlier, later)

    def link(example: Example) -> Hashable:
        if not example.claim:
            return id(example)
        if through_events:
            return events[example.family, example.claim[0]]
        return example.family, frozenset(example.claim)

    return grouped(examples, link)
