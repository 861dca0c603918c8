"""RoBERTa as one scorer of candidate answers, options and before/after questions.

It reads a tree: a stem of shared text, and a branch for each candidate, option or question.
The stem attends to itself. A branch attends to the stem and to itself, never to another branch, so
its score is the same whichever others are asked with it. A branch's score is the mean of its tokens'
logits: the log-odds of "yes", or an option's logit.
"""

import math
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from chronotune.baselines import Baseline, BaselineBackend, Row
from chronotune.config.baseline import BaselineConfig
from chronotune.config.model import ModelConfig
from chronotune.data.heuristics import retrieve_evidence
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import AnswerScore, EvalMethod, GenerationRequest, LikelihoodRequest, Reply
from chronotune.records import CandidateAnswer, MultipleChoice, OrderQuestion, Record

if TYPE_CHECKING:
    from torch import Tensor

Tokens = tuple[int, ...]
Fit = Literal["whole", "evidence", "cut"]

_MAX_BRANCHES = 16  # attention is quadratic, so a story with many questions makes several trees
_STEM, _PADDING = -1, -2
_NO_BRANCH = -1.0
_CPU_BATCH_TOKENS, _ACCELERATOR_BATCH_TOKENS = 1024, 16384


@dataclass(frozen=True)
class Tree:
    stem: Tokens
    branches: tuple[Tokens, ...]
    records: tuple[int, ...]
    """For each branch, the index of its record."""

    def __len__(self) -> int:
        return len(self.stem) + sum(map(len, self.branches))


class TreeReader:
    def __init__(self, tokenizer: Any, config: BaselineConfig) -> None:
        self._config = config
        self._start, self._end = tokenizer.cls_token_id, tokenizer.sep_token_id
        # split_special_tokens keeps a "</s>" in someone's text as text.
        self._tokens = lru_cache(maxsize=4096)(
            lambda text: tuple(
                tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True, verbose=False)
            )
        )

    def trees(self, records: Sequence[Record]) -> list[Tree]:
        """Return a tree for each multiple-choice record. Yes/no records with the same stem share one."""
        trees, by_stem = [], defaultdict(list)
        for index, record in enumerate(records):
            stem, branches, _ = self._read(record)
            if isinstance(record, MultipleChoice):
                trees.append(self._tree(stem, [(branch, index) for branch in branches]))
            else:
                by_stem[stem].append((branches[0], index))
        for stem, asked in by_stem.items():
            starts = range(0, len(asked), _MAX_BRANCHES)
            trees += [self._tree(stem, asked[start : start + _MAX_BRANCHES]) for start in starts]
        return trees

    def notes(self, records: Sequence[Record]) -> list[str]:
        """Return sentences on what was done to the records that do not fit."""
        fits = [self._read(record)[2] for record in records]
        remedies: dict[Fit, str] = {
            "evidence": "were read as the sentences that best match the question's words",
            "cut": "lost the start of their text",
        }
        limit = self._config.max_length
        return [
            f"{fits.count(fit):,} of {len(fits):,} items exceed {limit} tokens and {remedy}."
            for fit, remedy in remedies.items()
            if fit in fits
        ]

    def _tree(self, stem: Tokens, asked: Sequence[tuple[Tokens, int]]) -> Tree:
        branches, records = zip(*asked, strict=True)
        if self._config.shared_question:
            return Tree(stem, branches, records)
        return Tree((), tuple(stem + branch for branch in branches), records)

    def _read(self, record: Record) -> tuple[Tokens, list[Tokens], Fit]:
        match record:
            case CandidateAnswer():
                question, endings = record.question, [record.candidate]
            case MultipleChoice():
                question, endings = record.question, list(record.options)
            case OrderQuestion():
                question, endings = "", [record.question]
            case _:
                raise ChronotuneError(
                    f"RoBERTa answers only yes/no and multiple-choice questions, and {record.id} is neither"
                )
        branches = [(*self._tokens(f" {text}"), self._end) for text in endings]
        room = self._config.max_length - 2 - max(map(len, branches))
        if room < 1:
            raise ChronotuneError(
                f"{record.id} leaves no room for its context in baseline.max_length={self._config.max_length}"
            )
        fit: Fit = "whole"
        text = self._tokens(f"{record.context} {question}".strip())
        if len(text) > room:
            evidence = retrieve_evidence(record.context, record.question) if record.context else ""
            text = self._tokens(f"{evidence} {question}".strip())
            fit = "evidence" if len(text) <= room else "cut"
        return (self._start, *text[-room:], self._end), branches, fit


def collate_trees(trees: Sequence[Tree], pad_id: int) -> dict[str, "Tensor"]:
    import torch

    width = max(map(len, trees))
    rows = []
    for tree in trees:
        cells = [(token, place, _STEM) for place, token in enumerate(tree.stem)]
        for number, branch in enumerate(tree.branches):
            cells += [(token, place, number) for place, token in enumerate(branch, len(tree.stem))]
        rows.append(cells + [(pad_id, 0, _PADDING)] * (width - len(cells)))
    input_ids, places, branch_ids = torch.tensor(rows).unbind(-1)
    # RoBERTa's positions start just after its padding id.
    return {"input_ids": input_ids, "position_ids": places + pad_id + 1, "branch_ids": branch_ids}


def branch_scores(model: Any, batch: dict[str, "Tensor"], dtype: Any) -> "Tensor":
    """Return scores as `[trees, branches]`, with zeros where a tree has fewer branches than the widest."""
    branch_ids = batch["branch_ids"]
    keys, queries = branch_ids[:, None, None, :], branch_ids[:, None, :, None]
    hidden = (keys != queries) & (keys != _STEM)
    mask = hidden.to(dtype).masked_fill(hidden, -math.inf)
    logits = model(
        input_ids=batch["input_ids"], position_ids=batch["position_ids"], attention_mask=mask
    ).logits.float()
    members = branch_ids[:, :, None] == branch_ids.new_tensor(range(int(branch_ids.max()) + 1))
    return (logits * members).sum(1) / members.sum(1).clamp(min=1)


def tree_loss(scores: "Tensor", labels: "Tensor", one_of: "Tensor") -> "Tensor":
    """Return the mean over trees, so that each question counts once, as in the benchmarks' metrics."""
    from torch.nn.functional import binary_cross_entropy_with_logits

    present, targets = labels != _NO_BRANCH, labels.clamp(min=0)
    each = binary_cross_entropy_with_logits(scores, targets, reduction="none")
    yes_no = (each * present).sum(1) / present.sum(1)
    choice = scores.masked_fill(~present, -math.inf).logsumexp(1) - (scores * targets).sum(1)
    return choice.where(one_of, yes_no).mean()


class EncoderBackend(BaselineBackend):
    kind = "encoder"
    auto_class = "AutoModelForTokenClassification"
    methods: ClassVar[tuple[EvalMethod, ...]] = ("likelihood",)

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config)
        self._reader = TreeReader(self.tokenizer, self.settings)

    def likelihoods(self, requests: Sequence[LikelihoodRequest]) -> list[list[AnswerScore]]:
        records = [request.record for request in requests if request.record is not None]
        if len(records) < len(requests):
            raise ChronotuneError("RoBERTa answers only yes/no and multiple-choice questions, not free text")
        model = self.model
        logits: list[list[float]] = [[] for _ in records]
        budget = _CPU_BATCH_TOKENS if model.device.type == "cpu" else _ACCELERATOR_BATCH_TOKENS
        for trees in _batches(self._reader.trees(records), budget):
            batch = collate_trees(trees, model.config.pad_token_id)
            scores = branch_scores(model, {k: v.to(model.device) for k, v in batch.items()}, model.dtype)
            for tree, row in zip(trees, scores.tolist(), strict=True):
                for index, score in zip(tree.records, row, strict=False):
                    logits[index].append(score)
        return [_log_probs(record, scores) for record, scores in zip(records, logits, strict=True)]

    def generate(self, requests: Sequence[GenerationRequest]) -> list[Reply]:
        raise ChronotuneError("RoBERTa scores given answers, and cannot write its own")

    def notes(self, records: Sequence[Record]) -> list[str]:
        return self._reader.notes(records)


class Roberta(Baseline):
    """RoBERTa, for McTACO, TRAM and before/after questions."""

    name = "roberta"
    title = "RoBERTa"
    subject = "labelled yes/no and multiple-choice questions"
    model_types = ("roberta", "xlm-roberta")
    backend = EncoderBackend
    auto_class = "AutoModelForTokenClassification"
    load_options: ClassVar[dict[str, Any]] = {"num_labels": 1}

    def __init__(self, start: ModelConfig, config: BaselineConfig) -> None:
        super().__init__(start, config)
        self._reader = TreeReader(self.tokenizer, config)
        self.freeze([self.model.base_model.embeddings], self.model.base_model.encoder.layer)

    @property
    def positions(self) -> int:
        return self.model.config.max_position_embeddings - self.model.config.pad_token_id - 1

    @staticmethod
    def learns_from(record: Record) -> bool:
        if isinstance(record, OrderQuestion):
            return record.answer is not None
        return isinstance(record, CandidateAnswer | MultipleChoice)

    def rows(self, records: Sequence[Record], chance: random.Random) -> list[Row]:
        return [Row(_labelled(tree, records), len(tree)) for tree in self._reader.trees(records)]

    def notes(self, records: Sequence[Record]) -> list[str]:
        return self._reader.notes(records)

    def trainer(self, **parts: Any) -> Any:
        from transformers import Trainer

        dtype = self.model.dtype

        class TreeTrainer(Trainer):
            loss_is_scaled_for_ga = False

            def compute_loss(self, model: Any, inputs: Any, return_outputs: bool = False, **_: Any) -> Any:
                scores = branch_scores(model, inputs, dtype)
                loss = tree_loss(scores, inputs["labels"], inputs["one_of"])
                return (loss, {"scores": scores}) if return_outputs else loss

        return TreeTrainer(self.model, data_collator=self._collate, processing_class=self.tokenizer, **parts)

    def _collate(self, features: Sequence[dict[str, Any]]) -> dict[str, "Tensor"]:
        import torch

        labels = [torch.tensor(row["labels"], dtype=torch.float32) for row in features]
        return collate_trees([row["tree"] for row in features], self.model.config.pad_token_id) | {
            "labels": torch.nn.utils.rnn.pad_sequence(labels, batch_first=True, padding_value=_NO_BRANCH),
            "one_of": torch.tensor([row["one_of"] for row in features]),
        }


def _labelled(tree: Tree, records: Sequence[Record]) -> dict[str, Any]:
    first = records[tree.records[0]]
    if isinstance(first, MultipleChoice):
        labels = [index == first.answer for index in range(len(first.options))]
    else:
        asked = [records[index] for index in tree.records]
        labels = [_is_yes(record) for record in asked]
    return {"tree": tree, "labels": labels, "one_of": isinstance(first, MultipleChoice)}


def _is_yes(record: Record) -> bool:
    if isinstance(record, CandidateAnswer):
        return record.plausible
    return isinstance(record, OrderQuestion) and bool(record.answer)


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


def _log_probs(record: Record, logits: list[float]) -> list[AnswerScore]:
    """A yes/no record has one logit, the log-odds of yes."""
    import torch

    rivals = logits if isinstance(record, MultipleChoice) else [*logits, 0.0]
    return [AnswerScore(value) for value in torch.tensor(rivals).log_softmax(0).tolist()]
