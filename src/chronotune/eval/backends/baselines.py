"""The backends of the trained baselines, which read each request's record and no prompt."""

from collections.abc import Iterator, Sequence

import torch
from transformers import AutoModelForSeq2SeqLM, AutoModelForTokenClassification

from chronotune.baselines.base import load_trained
from chronotune.baselines.roberta import Tree, TreeReader, branch_scores, collate_trees
from chronotune.baselines.temporal_bart import published_form, source_text
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import (
    BACKEND_METHODS,
    AnswerScore,
    Backend,
    GenerationRequest,
    LikelihoodRequest,
    Reply,
)
from chronotune.eval.parsing import parse_chain
from chronotune.prompts import chain_text
from chronotune.records import EventChain, MultipleChoice, Record

_CPU_BATCH_TOKENS = 1024
_ACCELERATOR_BATCH_TOKENS = 16384
_CHAINS_IN_A_BATCH = 48
_TOKENS_PER_EVENT = 5  # what the output adds to the input: a verb and <ARGS>
_ROOM_TO_INVENT = 24  # the model was taught that events may be missing


class EncoderBackend(Backend):
    """Scores yes/no and multiple-choice questions with a trained RoBERTa."""

    methods = BACKEND_METHODS["encoder"]

    def __init__(self, config: ModelConfig) -> None:
        self.model, tokenizer, settings = load_trained(AutoModelForTokenClassification, config)
        self.parameters = self.model.num_parameters()
        self._reader = TreeReader(tokenizer, settings)

    def likelihoods(self, requests: Sequence[LikelihoodRequest]) -> list[list[AnswerScore]]:
        records = [request.record for request in requests if request.record is not None]
        if len(records) < len(requests):
            raise ChronotuneError("RoBERTa answers only yes/no and multiple-choice questions, not free text")
        model = self.model
        logits: list[list[float]] = [[] for _ in records]
        budget = _CPU_BATCH_TOKENS if model.device.type == "cpu" else _ACCELERATOR_BATCH_TOKENS
        for trees in _batches(self._reader.trees(records), budget):
            batch = collate_trees(trees, model.config.pad_token_id)
            batch = {name: values.to(model.device) for name, values in batch.items()}
            for tree, scores in zip(trees, branch_scores(model, batch, model.dtype).tolist(), strict=True):
                for index, score in zip(tree.records, scores, strict=False):  # the rest is padding
                    logits[index].append(score)
        return list(map(_answer_scores, records, logits))

    def notes(self, records: Sequence[Record]) -> list[str]:
        return self._reader.notes(records)


class Seq2SeqBackend(Backend):
    """Orders event chains with a trained TemporalBART."""

    methods = BACKEND_METHODS["seq2seq"]

    def __init__(self, config: ModelConfig) -> None:
        self.model, self.tokenizer, self.settings = load_trained(AutoModelForSeq2SeqLM, config)
        self.parameters = self.model.num_parameters()

    def generate(self, requests: Sequence[GenerationRequest]) -> list[Reply]:
        encoded = [self._encode(request) for request in requests]
        by_length = sorted(range(len(encoded)), key=lambda index: encoded[index][1])
        replies: dict[int, Reply] = {}
        for start in range(0, len(by_length), _CHAINS_IN_A_BATCH):
            batch = by_length[start : start + _CHAINS_IN_A_BATCH]
            for index, reply in zip(batch, self._write([encoded[index] for index in batch]), strict=True):
                form = requests[index].form
                if form.chains != "tagged":  # the model always writes tags
                    events = parse_chain(reply.text, plain=False) or []
                    reply = Reply(chain_text(events, form), reply.ended)
                replies[index] = reply
        return [replies[index] for index in range(len(requests))]

    def _encode(self, request: GenerationRequest) -> tuple[list[int], int]:
        """Return the input's tokens, and the most tokens that its reply may have."""
        chain = request.record
        if not isinstance(chain, EventChain):
            raise ChronotuneError("TemporalBART only orders event chains; evaluate it with eval.tasks=caters")
        if request.temperature or request.constrained:
            raise ChronotuneError("TemporalBART is decoded greedily, with no temperature and no constraint")
        tokens = self.tokenizer.encode(source_text(chain, self.settings.indexed), verbose=False)
        if len(tokens) > self.settings.max_length:
            raise ChronotuneError(
                f"{chain.id} has {len(tokens)} tokens, "
                f"and this baseline reads at most {self.settings.max_length}"
            )
        enough = len(tokens) + _TOKENS_PER_EVENT * len(chain.shown) + _ROOM_TO_INVENT
        return tokens, min(enough, request.max_new_tokens, self.model.config.max_position_embeddings - 1)

    def _write(self, encoded: Sequence[tuple[list[int], int]]) -> list[Reply]:
        sources, limits = zip(*encoded, strict=True)
        inputs = self.tokenizer.pad({"input_ids": list(sources)}, return_tensors="pt").to(self.model.device)
        outputs = self.model.generate(**inputs, max_new_tokens=max(limits))[:, 1:].tolist()
        replies = []
        for output, limit in zip(outputs, limits, strict=True):
            tokens = output[:limit]  # its own limit, so that a reply does not depend on its batch
            text = self.tokenizer.decode(tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False)
            ended = self.tokenizer.eos_token_id in tokens
            replies.append(Reply(published_form(text, self.settings.indexed), ended))
        return replies


def _batches(trees: Sequence[Tree], budget: int) -> Iterator[list[Tree]]:
    """Yield batches of trees of similar length, so that almost nothing is padding."""
    batch: list[Tree] = []
    for tree in sorted(trees, key=len):
        if batch and (len(batch) + 1) * len(tree) > budget:
            yield batch
            batch = []
        batch.append(tree)
    if batch:
        yield batch


def _answer_scores(record: Record, logits: list[float]) -> list[AnswerScore]:
    """Return the log-probability of each answer. A yes/no record has one logit, the log-odds of yes."""
    if not isinstance(record, MultipleChoice):
        logits = [*logits, 0.0]
    return [AnswerScore(log_prob) for log_prob in torch.tensor(logits).log_softmax(0).tolist()]
