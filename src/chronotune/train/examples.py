"""Built rows as token ids."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from chronotune.config.data import KL_STAGE
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.prompts import NO, RANKING_ANSWERS, YES
from chronotune.runtime.logs import logger, progress

if TYPE_CHECKING:
    from chronotune.config.training import PackedConfig
    from chronotune.modeling.chat_format import ChatFormat


@dataclass(frozen=True, slots=True)
class KLTarget:
    """Where the KL penalty is measured: along one reply, after the prompt that each model reads."""

    prompt: tuple[int, ...]
    reference_prompt: tuple[int, ...]
    reply: tuple[int, ...]
    is_generated: bool
    """If so, `reply` only reserves room in a pack for the untuned model's own, which comes later."""
    is_plain_text: bool = False


@dataclass(frozen=True, slots=True)
class Example:
    source: str
    family: str
    stage: str
    chosen: TokenizedAnswer | None
    """The answer to train on. An unlabelled question has none."""
    rejected: TokenizedAnswer | None = None
    claim: tuple[str, str] | None = None
    """For a before/after question, the (earlier, later) events that a "yes" asserts."""
    relation: str = ""
    verdicts: tuple[TokenizedAnswer, ...] = ()
    """The question answered "yes" and answered "no", for the consistency loss."""
    ranked: tuple[TokenizedAnswer, ...] = ()
    """For each event of a chain, in time order, the two `RANKING_ANSWERS`."""
    kl: KLTarget | None = None
    are_options: bool = False
    """Whether `chosen` and `rejected` are two of a question's options, rather than free text."""

    @property
    def in_kl_pool(self) -> bool:
        """Whether it is one of `data.kl_prompts`, on which the steps of all stages draw."""
        return self.kl is not None and self.stage == KL_STAGE

    @property
    def sequences(self) -> list[TokenizedAnswer]:
        if self.kl:
            return [TokenizedAnswer(self.kl.prompt, self.kl.reply)]
        answers = (self.chosen, self.rejected, *self.verdicts, *self.ranked)
        return [sequence for sequence in answers if sequence]

    @property
    def length(self) -> int:
        return max(len(sequence.prompt) + len(sequence.answer) for sequence in self.sequences)


def tokenize_rows(
    rows: Iterable[Mapping[str, Any]], chat: "ChatFormat", verdicts: bool = False, end_turn: bool = True
) -> list[Example]:
    """Tokenize SFT, preference or unlabelled rows."""
    yes_and_no = [chat.encode([{"role": "user", "content": "?"}], word, False).answer for word in (YES, NO)]
    examples = []
    for row in progress(rows, "Tokenizing"):
        texts = [row[key][0]["content"] for key in ("completion", "chosen", "rejected") if key in row]
        answers = [chat.encode(row["prompt"], text, end_turn) for text in texts]
        claim = (row["earlier"], row["later"]) if row.get("relation") else None
        # After a rationale the verdict is not the first thing said, so it cannot be read off there.
        judged = verdicts and claim and set(texts) <= {YES, NO}
        prompt = answers[0].prompt if answers else chat.prompt_ids(row["prompt"])
        examples.append(
            Example(
                source=row["source"],
                family=row["family"],
                stage=row.get("stage", ""),
                chosen=answers[0] if answers else None,
                rejected=answers[1] if len(answers) > 1 else None,
                claim=claim,
                relation=row.get("relation", ""),
                verdicts=tuple(TokenizedAnswer(prompt, word) for word in yes_and_no) if judged else (),
                are_options=len(texts) == 2 and _are_options(texts, row["prompt"][-1]["content"]),
            )
        )
    return examples


def _are_options(answers: list[str], question: str) -> bool:
    """Return whether answers are yes and no, are listed in the question, or are two orders of one chain."""
    reordered = sorted(answers[0].split()) == sorted(answers[1].split())
    return set(answers) == {YES, NO} or reordered or all(answer in question for answer in answers)


def tokenize_ranking_rows(rows: Iterable[Mapping[str, Any]], chat: "ChatFormat") -> list[Example]:
    """Tokenize the rows of the ranking loss."""
    examples = []
    for row in progress(rows, "Tokenizing"):
        ranked = (chat.encode(prompt, text, False) for prompt in row["prompts"] for text in RANKING_ANSWERS)
        examples.append(Example(row["source"], row["family"], row["stage"], None, ranked=tuple(ranked)))
    return examples


def tokenize_kl_rows(
    rows: Iterable[Mapping[str, Any]], chat: "ChatFormat", reply_tokens: int
) -> list[Example]:
    """Tokenize the rows of the KL penalty, with the first `reply_tokens` tokens of each reply."""
    examples = []
    for row in progress(rows, "Tokenizing"):
        text = row["completion"][0]["content"]
        reply = chat.encode(row["prompt"], text).answer[:reply_tokens] if text else (0,) * reply_tokens
        target = KLTarget(
            chat.prompt_ids(row["prompt"]), chat.prompt_ids(row["reference_prompt"]), reply, not text
        )
        examples.append(Example(row["source"], row["family"], row["stage"], None, kl=target))
    return examples


def tokenize_kl_texts(
    rows: Iterable[Mapping[str, Any]], chat: "ChatFormat", config: "PackedConfig"
) -> list[Example]:
    """Tokenize the last request and the reply of each row of the KL penalty as plain text, in each layout."""
    examples = []
    for row in progress(rows, "Tokenizing"):
        request, reply = row["prompt"][-1]["content"], row["completion"][0]["content"]
        text = chat.encode_text(f"{request}\n{reply}")
        covered = {"text": (text.prompt, text.answer[: config.kl_text_tokens])}
        for number, layout in enumerate(config.kl_text_prompts if reply else ()):
            prompt = layout.replace("{request}", request)
            length = len(chat.encode_text(prompt).answer)
            if length <= config.kl_text_tokens:
                whole = chat.encode_text(f"{prompt} {reply}").answer
                covered[f"text-{number}"] = (text.prompt + whole[:length], whole[length:][: config.kl_tokens])
        for name, (before, tokens) in covered.items():
            target = KLTarget(before, before, tokens, False, is_plain_text=True)
            examples.append(Example(row["source"], f"{row['family']}/{name}", row["stage"], None, kl=target))
    return examples


def count_rows(examples: Iterable[Example]) -> int:
    """Return the rows among which a step shares its loss. A chain counts once for each event."""
    rows = 0
    for example in examples:
        if example.ranked:
            rows += len(example.ranked) // 2
        elif example.chosen or (example.kl and not example.in_kl_pool):
            rows += 1
    return rows


def sequences_of(examples: Iterable[Example]) -> list[TokenizedAnswer]:
    return [sequence for example in examples for sequence in example.sequences]


def grouped(examples: Iterable[Example], key: Callable[[Example], Hashable]) -> list[list[Example]]:
    groups = defaultdict(list)
    for example in examples:
        groups[key(example)].append(example)
    return list(groups.values())


def linked_rows(examples: Sequence[Example], through_events: bool) -> list[list[Example]]:
    """Group the questions on one pair of events or, `through_events`, on pairs that share an event."""
    from scipy.cluster.hierarchy import DisjointSet  # slow to import, and every recipe loads this module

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


def drop_overlong(examples: list[Example], max_length: int, key: str) -> list[Example]:
    """Drop each family that has an overlong row. Cutting would lose a question; one row, its twin."""
    overlong = {(example.stage, example.family) for example in examples if example.length > max_length}
    dropped = Counter(example.source for example in examples if (example.stage, example.family) in overlong)
    if dropped:
        by_source = ", ".join(f"{source}: {count}" for source, count in dropped.items())
        logger.info(
            f"Dropped {len(overlong)} families with a row over {key}={max_length}. Rows lost: {by_source}."
        )
    return [example for example in examples if (example.stage, example.family) not in overlong]
