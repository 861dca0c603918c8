"""TemporalBART (Lin et al. 2021): BART trained to restore a chain that was shuffled and had events deleted.

    plain    <EVENT> she ate <EVENT> she cooked      -> <EVENT> cooked <ARGS> she cooked <EVENT> ate ...
    indexed  <EVENT> 1 she ate <EVENT> 2 she cooked  -> <EVENT> 2 cooked <ARGS> she cooked <EVENT> 1 ate ...

An event that the input withholds has the number 0.
"""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import torch
from tokenizers import AddedToken
from torch.nn.functional import cross_entropy
from transformers import AutoModelForSeq2SeqLM, DataCollatorForSeq2Seq, GenerationConfig, Trainer

from chronotune.baselines.base import Baseline, BaselineExample
from chronotune.config.baseline import BaselineConfig
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.records import EventChain, Record

# Spelt out, the tags would be almost half of a chain's tokens. Each becomes one token that takes the
# place of a rare mark, so that it starts with a pretrained meaning and the embeddings can stay frozen.
_MARKS = {"<EVENT>": " •", "<ARGS>": " »"}
_NEVER = -100.0  # the bias of a mark's logit, so that the model writes the tag and not the mark
_TAG = re.compile(r"\s*(<EVENT>|<ARGS>)\s*")
_NUMBERED = re.compile(r"<EVENT> \d+\b")


class TemporalBart(Baseline):
    """TemporalBART, which puts shuffled events back in order."""

    title = "TemporalBART"
    subject = "chains of events"
    model_types = ("bart",)
    backend = "seq2seq"

    def __init__(self, start: ModelConfig, config: BaselineConfig) -> None:
        super().__init__(start, config, AutoModelForSeq2SeqLM)
        _add_tags(self.model, self.tokenizer)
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

    @staticmethod
    def learns_from(record: Record) -> bool:
        return isinstance(record, EventChain) and len(record.events) > 1

    def rows(self, records: Sequence[Record], chance: random.Random) -> list[BaselineExample]:
        examples = []
        for chain in filter(self._fits, _distinct_chains(records)):
            features = self._encode(corrupted(chain, self.config, chance))
            examples.append(BaselineExample(features, len(features["input_ids"]) + len(features["labels"])))
        return examples

    def notes(self, records: Sequence[Record]) -> list[str]:
        fits = [self._fits(chain) for chain in _distinct_chains(records)]
        if all(fits):
            return []
        limit = self.config.max_length
        return [f"{fits.count(False):,} of {len(fits):,} chains exceed {limit} tokens and are left out."]

    def trainer(self, **parts: Any) -> Any:
        return Trainer(
            self.model,
            data_collator=DataCollatorForSeq2Seq(self.tokenizer, self.model),
            processing_class=self.tokenizer,
            compute_loss_func=_token_loss,
            **parts,
        )

    def _fits(self, chain: EventChain) -> bool:
        return all(len(tokens) <= self.config.max_length for tokens in self._encode(chain).values())

    def _encode(self, chain: EventChain) -> dict[str, list[int]]:
        return {
            "input_ids": self.tokenizer.encode(source_text(chain, self.config.indexed), verbose=False),
            "labels": self.tokenizer.encode(target_text(chain, self.config.indexed), verbose=False),
        }


def corrupted(chain: EventChain, config: BaselineConfig, chance: random.Random) -> EventChain:
    """Return a fresh shuffle that shows at least two of the events to be written."""
    events = chain.events
    if config.max_events and len(events) > config.max_events:
        start = chance.randint(0, len(events) - config.max_events)
        events = events[start : start + config.max_events]
    kept = [event for event in events if chance.random() >= config.deletion_rate]
    shown = chance.sample(range(len(events)), max(len(kept), 2))
    return replace(chain, events=events, shown=tuple(shown))


def _token_loss(outputs: Any, labels: torch.Tensor, num_items_in_batch: Any) -> torch.Tensor:
    """Return the mean over a step's tokens. BART's own is over one batch, and wrong when accumulated."""
    total = cross_entropy(outputs.logits.flatten(0, 1).float(), labels.flatten(), reduction="sum")
    return total / num_items_in_batch


def _distinct_chains(records: Sequence[Record]) -> list[EventChain]:
    """Return each chain once. A source may hold several shuffles of it, but every pass reshuffles."""
    chains = {(record.context, record.events): record for record in records if isinstance(record, EventChain)}
    return list(chains.values())


def _add_tags(model: Any, tokenizer: Any) -> None:
    """Add a token for each tag, with the embedding of its mark."""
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
    parts = [_plain(chain.context)]
    for number, index in enumerate(chain.shown, 1):
        tag = f"<EVENT> {number}" if indexed else "<EVENT>"
        parts += [tag, _plain(chain.events[index].description)]
    return _words(*parts)


def target_text(chain: EventChain, indexed: bool) -> str:
    """Return the output, which holds all the events in their true order."""
    numbers = {index: number for number, index in enumerate(chain.shown, 1)}
    parts = []
    for index, event in enumerate(chain.events):
        tag = f"<EVENT> {numbers.get(index, 0)}" if indexed else "<EVENT>"
        parts += [tag, _plain(event.verb), "<ARGS>", _plain(event.description)]
    return _words(*parts)


def published_form(decoded: str, indexed: bool) -> str:
    """Return the model's output as `<EVENT> verb <ARGS> description ...`."""
    spaced = _TAG.sub(r" \1 ", decoded)
    return _words(_NUMBERED.sub("<EVENT>", spaced) if indexed else spaced)


def _plain(text: str) -> str:
    """Return text without anything that would be read as a tag or as one of BART's own special tokens."""
    return re.sub(r"<(?:EVENT|ARGS|/?s|pad|mask|unk)>|[•»]", " ", text)


def _words(*parts: str) -> str:
    """Join the parts, with one space between any two words."""
    return " ".join(" ".join(parts).split())
