"""TemporalBART (Lin et al. 2021): BART trained to restore a chain that was shuffled and had events deleted.

    plain    <EVENT> she ate <EVENT> she cooked      -> <EVENT> cooked <ARGS> she cooked <EVENT> ate ...
    indexed  <EVENT> 1 she ate <EVENT> 2 she cooked  -> <EVENT> 2 cooked <ARGS> she cooked <EVENT> 1 ate ...

An event that the input withholds has the number 0.
"""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from chronotune.baselines import Baseline, BaselineBackend, Row
from chronotune.config.baseline import BaselineConfig
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import AnswerScore, EvalMethod, GenerationRequest, LikelihoodRequest, Reply
from chronotune.eval.parsing import parse_chain
from chronotune.prompts import PromptFormat, chain_text
from chronotune.records import EventChain, Record

if TYPE_CHECKING:
    from torch import Tensor

# Spelt out, the tags would be almost half of a chain's tokens. Each becomes one token that takes the
# place of a rare mark, so that it starts with a pretrained meaning and the embeddings can stay frozen.
_MARKS = {"<EVENT>": " •", "<ARGS>": " »"}
_NEVER = -100.0
_TAG = re.compile(r"\s*(<EVENT>|<ARGS>)\s*")
_NUMBERED = re.compile(r"<EVENT> \d+\b")
_BATCH_SIZE = 48
_TOKENS_PER_EVENT = 5  # what the output adds to the input: a verb and <ARGS>
_ROOM_TO_INVENT = 24  # the model was taught that events may be missing


class Seq2SeqBackend(BaselineBackend):
    kind = "seq2seq"
    auto_class = "AutoModelForSeq2SeqLM"
    methods: ClassVar[tuple[EvalMethod, ...]] = ("generation",)

    def likelihoods(self, requests: Sequence[LikelihoodRequest]) -> list[list[AnswerScore]]:
        raise ChronotuneError("TemporalBART only writes event chains; evaluate it with eval.tasks=caters")

    def generate(self, requests: Sequence[GenerationRequest]) -> list[Reply]:
        encoded = [self._encode(request) for request in requests]
        order = sorted(range(len(encoded)), key=lambda index: encoded[index][1])
        replies: dict[int, Reply] = {}
        for start in range(0, len(order), _BATCH_SIZE):
            batch = order[start : start + _BATCH_SIZE]
            replies.update(zip(batch, self._write([encoded[index] for index in batch]), strict=True))
        return [_in_form(replies[index], request.form) for index, request in enumerate(requests)]

    def _encode(self, request: GenerationRequest) -> tuple[list[int], int]:
        """Return the input's tokens, and the most tokens that its reply may have."""
        chain, settings = request.record, self.settings
        if not isinstance(chain, EventChain):
            raise ChronotuneError("TemporalBART only orders event chains; evaluate it with eval.tasks=caters")
        if request.temperature or request.constrained:
            raise ChronotuneError("TemporalBART is decoded greedily, with no temperature and no constraint")
        tokens = self.tokenizer.encode(source_text(chain, settings.indexed), verbose=False)
        if len(tokens) > settings.max_length:
            raise ChronotuneError(
                f"{chain.id} has {len(tokens)} tokens, and this baseline reads at most {settings.max_length}"
            )
        enough = len(tokens) + _TOKENS_PER_EVENT * len(chain.shown) + _ROOM_TO_INVENT
        return tokens, min(enough, request.max_new_tokens, self.model.config.max_position_embeddings - 1)

    def _write(self, encoded: Sequence[tuple[list[int], int]]) -> list[Reply]:
        sources, limits = zip(*encoded, strict=True)
        inputs = self.tokenizer.pad({"input_ids": list(sources)}, return_tensors="pt").to(self.model.device)
        written = self.model.generate(**inputs, max_new_tokens=max(limits))[:, 1:].tolist()
        replies = []
        for row, limit in zip(written, limits, strict=True):
            tokens = row[:limit]  # its own limit, so that a reply does not depend on its batch
            text = self.tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
            ended = self.tokenizer.eos_token_id in tokens
            replies.append(Reply(published_form(text, self.settings.indexed), ended))
        return replies


class TemporalBart(Baseline):
    """TemporalBART, which puts shuffled events back in order."""

    name = "temporal-bart"
    title = "TemporalBART"
    subject = "chains of events"
    model_types = ("bart",)
    backend = Seq2SeqBackend
    auto_class = "AutoModelForSeq2SeqLM"

    def __init__(self, start: ModelConfig, config: BaselineConfig) -> None:
        from transformers import GenerationConfig

        super().__init__(start, config)
        add_tags(self.model, self.tokenizer)
        encoder, decoder = self.model.get_encoder(), self.model.get_decoder()
        embeddings = [self.model.get_input_embeddings(), encoder.embed_positions, encoder.layernorm_embedding]
        self.freeze([*embeddings, decoder.embed_positions], encoder.layers)
        # BART ships with settings for summaries. Its ban on repeated trigrams would garble a chain.
        self.model.generation_config = GenerationConfig(
            decoder_start_token_id=self.model.config.decoder_start_token_id,
            bos_token_id=self.tokenizer.bos_token_id,
            eos_token_id=self.tokenizer.eos_token_id,
            pad_token_id=self.tokenizer.pad_token_id,
        )

    @property
    def positions(self) -> int:
        return self.model.config.max_position_embeddings

    @staticmethod
    def learns_from(record: Record) -> bool:
        return isinstance(record, EventChain) and len(record.events) > 1

    def rows(self, records: Sequence[Record], chance: random.Random) -> list[Row]:
        drawn = (self._encode(corrupted(chain, self.config, chance)) for chain in self._fitting(records))
        return [Row(features, sum(map(len, features.values()))) for features in drawn]

    def notes(self, records: Sequence[Record]) -> list[str]:
        chains, limit = _distinct_chains(records), self.config.max_length
        if dropped := len(chains) - len(self._fitting(chains)):
            return [f"{dropped:,} of {len(chains):,} chains exceed {limit} tokens and are left out."]
        return []

    def trainer(self, **parts: Any) -> Any:
        from transformers import DataCollatorForSeq2Seq, Trainer

        return Trainer(
            self.model,
            data_collator=DataCollatorForSeq2Seq(self.tokenizer, self.model),
            processing_class=self.tokenizer,
            compute_loss_func=_token_loss,
            **parts,
        )

    def _fitting(self, records: Sequence[Record]) -> list[EventChain]:
        limit = self.config.max_length
        return [
            chain
            for chain in _distinct_chains(records)
            if max(map(len, self._encode(chain).values())) <= limit
        ]

    def _encode(self, chain: EventChain) -> dict[str, list[int]]:
        texts = {"input_ids": source_text, "labels": target_text}
        return {
            name: self.tokenizer.encode(text(chain, self.config.indexed), verbose=False)
            for name, text in texts.items()
        }


def corrupted(chain: EventChain, config: BaselineConfig, chance: random.Random) -> EventChain:
    """Return a fresh shuffle that shows at least two of the events to be written."""
    events = chain.events
    if config.max_events and len(events) > config.max_events:
        start = chance.randint(0, len(events) - config.max_events)
        events = events[start : start + config.max_events]
    kept = sum(chance.random() >= config.deletion_rate for _ in events)
    return replace(chain, events=events, shown=tuple(chance.sample(range(len(events)), max(kept, 2))))


def _token_loss(outputs: Any, labels: "Tensor", num_items_in_batch: Any) -> "Tensor":
    """Return the mean over a step's tokens. BART's own is over one batch, and wrong when accumulated."""
    from torch.nn.functional import cross_entropy

    total = cross_entropy(outputs.logits.flatten(0, 1).float(), labels.flatten(), reduction="sum")
    return total / num_items_in_batch


def _distinct_chains(records: Sequence[Record]) -> list[EventChain]:
    """A source may hold several shuffles of a chain. They are one chain here, since each pass reshuffles."""
    chains = (record for record in records if isinstance(record, EventChain))
    return list({(chain.context, chain.events): chain for chain in chains}.values())


def add_tags(model: Any, tokenizer: Any) -> None:
    import torch
    from tokenizers import AddedToken

    if _MARKS.keys() <= tokenizer.get_added_vocab().keys():
        return  # a trained baseline that is being trained further
    marks = [tokenizer.encode(mark, add_special_tokens=False) for mark in _MARKS.values()]
    if any(len(mark) != 1 for mark in marks):
        raise ChronotuneError(f"the tokenizer of {model.name_or_path} is not BART's; see model.name")
    tokenizer.add_tokens([AddedToken(tag, lstrip=True, normalized=False) for tag in _MARKS])
    embeddings = model.resize_token_embeddings(len(tokenizer), mean_resizing=False).weight
    with torch.no_grad():
        for tag, (mark,) in zip(tokenizer.convert_tokens_to_ids(list(_MARKS)), marks, strict=True):
            embeddings[tag] = embeddings[mark]
            model.final_logits_bias[0, mark] = _NEVER


def source_text(chain: EventChain, indexed: bool) -> str:
    """Return the input, which holds only the events that are shown, in the order shown."""
    listed = [
        _words("<EVENT>", str(number) if indexed else "", _plain(chain.events[index].description))
        for number, index in enumerate(chain.shown, 1)
    ]
    return _words(_plain(chain.context), *listed)


def target_text(chain: EventChain, indexed: bool) -> str:
    numbers = {index: number for number, index in enumerate(chain.shown, 1)}
    return " ".join(
        _words(
            "<EVENT>",
            str(numbers.get(index, 0)) if indexed else "",
            _plain(event.verb),
            "<ARGS>",
            _plain(event.description),
        )
        for index, event in enumerate(chain.events)
    )


def published_form(decoded: str, indexed: bool) -> str:
    """Return the model's output as `<EVENT> verb <ARGS> description ...`."""
    spaced = _TAG.sub(r" \1 ", decoded)
    return _words(_NUMBERED.sub("<EVENT>", spaced) if indexed else spaced)


def _plain(text: str) -> str:
    """Return text without anything that would be read as a tag or as one of BART's own special tokens."""
    return re.sub(r"<(?:EVENT|ARGS|/?s|pad|mask|unk)>|[•»]", " ", text)


def _words(*parts: str) -> str:
    return " ".join(word for part in parts for word in part.split())


def _in_form(reply: Reply, form: PromptFormat) -> Reply:
    """The model always writes tags, but a task may expect one event a line."""
    if form.chains == "tagged":
        return reply
    return Reply(chain_text(parse_chain(reply.text, plain=False) or [], form), reply.ended)
