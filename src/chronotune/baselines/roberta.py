"""RoBERTa as one scorer of candidate answers, options and before/after questions.

It reads a tree: a stem of shared text, and a branch for each candidate, option or question.
The stem attends to itself. A branch attends to the stem and to itself, never to another branch, so
its score is the same whichever others are asked with it. A branch's score is the mean of its tokens'
logits: the log-odds of "yes", or an option's logit.
"""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForTokenClassification, Trainer

from chronotune.baselines.base import Baseline, BaselineExample
from chronotune.config.baseline import BaselineConfig
from chronotune.config.model import ModelConfig
from chronotune.data.heuristics import retrieve_evidence
from chronotune.errors import ChronotuneError
from chronotune.records import CandidateAnswer, MultipleChoice, OrderQuestion, Record

Tokens = tuple[int, ...]
Fit = Literal["whole", "evidence", "cut"]

_MAX_BRANCHES = 16  # attention is quadratic, so a story with many questions makes several trees
_STEM, _PADDING = -1, -2  # the branch ids of tokens that are in no branch
_NO_BRANCH = -1.0  # the label that pads a tree with fewer branches than others in its batch
_REMEDIES: dict[Fit, str] = {
    "evidence": "were read as the sentences that best match the question's words",
    "cut": "lost the start of their text",
}


@dataclass(frozen=True)
class Tree:
    stem: Tokens
    branches: tuple[Tokens, ...]
    records: tuple[int, ...]
    """For each branch, the index of its record."""

    def __len__(self) -> int:
        return len(self.stem) + sum(map(len, self.branches))


class TreeReader:
    """Tokenizes records as trees that fit `baseline.max_length`."""

    def __init__(self, tokenizer: Any, config: BaselineConfig) -> None:
        self._tokenizer = tokenizer
        self._config = config
        self._start, self._end = tokenizer.cls_token_id, tokenizer.sep_token_id
        self._tokens = lru_cache(maxsize=4096)(self._tokenize)

    def trees(self, records: Sequence[Record]) -> list[Tree]:
        """Return a tree for each multiple-choice record. Yes/no records with the same stem share one."""
        trees = []
        by_stem = defaultdict(list)
        for index, record in enumerate(records):
            stem, branches, _ = self._read(record)
            if isinstance(record, MultipleChoice):
                trees.append(self._tree(stem, [(branch, index) for branch in branches]))
            else:
                by_stem[stem].append((branches[0], index))
        for stem, asked in by_stem.items():
            for start in range(0, len(asked), _MAX_BRANCHES):
                trees.append(self._tree(stem, asked[start : start + _MAX_BRANCHES]))
        return trees

    def notes(self, records: Sequence[Record]) -> list[str]:
        """Return sentences on what was done to the records that do not fit."""
        fits = [self._read(record)[2] for record in records]
        limit = self._config.max_length
        notes = []
        for fit, remedy in _REMEDIES.items():
            if count := fits.count(fit):
                notes.append(f"{count:,} of {len(fits):,} items exceed {limit} tokens and {remedy}.")
        return notes

    def _tokenize(self, text: str) -> Tokens:
        # split_special_tokens keeps a "</s>" in someone's text as text.
        ids = self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True, verbose=False)
        return tuple(ids)

    def _tree(self, stem: Tokens, asked: Sequence[tuple[Tokens, int]]) -> Tree:
        branches, records = zip(*asked, strict=True)
        if self._config.shared_question:
            return Tree(stem, branches, records)
        return Tree((), tuple(stem + branch for branch in branches), records)

    def _read(self, record: Record) -> tuple[Tokens, list[Tokens], Fit]:
        """Return a record's stem, its branches, and how its text was made to fit."""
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


def collate_trees(trees: Sequence[Tree], pad_id: int) -> dict[str, Tensor]:
    """Return the trees as a padded batch, in which each branch's positions go on from its stem's."""
    width = max(map(len, trees))
    padded = []
    for tree in trees:
        cells = [(token, position, _STEM) for position, token in enumerate(tree.stem)]
        for number, branch in enumerate(tree.branches):
            cells += [(token, position, number) for position, token in enumerate(branch, len(tree.stem))]
        padded.append(cells + [(pad_id, 0, _PADDING)] * (width - len(cells)))
    input_ids, positions, branch_ids = torch.tensor(padded).unbind(-1)
    # RoBERTa's positions start just after its padding id.
    return {"input_ids": input_ids, "position_ids": positions + pad_id + 1, "branch_ids": branch_ids}


def branch_scores(model: Any, batch: dict[str, Tensor], dtype: torch.dtype) -> Tensor:
    """Return scores as `[trees, branches]`, with zeros where a tree has fewer branches than the widest."""
    branch_ids = batch["branch_ids"]
    keys, queries = branch_ids[:, None, None, :], branch_ids[:, None, :, None]
    hidden = (keys != queries) & (keys != _STEM)
    mask = hidden.to(dtype).masked_fill(hidden, -math.inf)
    output = model(input_ids=batch["input_ids"], position_ids=batch["position_ids"], attention_mask=mask)
    in_branch = branch_ids[:, :, None] == torch.arange(int(branch_ids.max()) + 1, device=branch_ids.device)
    return (output.logits.float() * in_branch).sum(1) / in_branch.sum(1).clamp(min=1)


def tree_loss(scores: Tensor, labels: Tensor, one_of: Tensor) -> Tensor:
    """Return the mean over trees, so that each question counts once, as in the benchmarks' metrics.

    A tree whose answer is `one_of` its branches takes a softmax, and any other a sigmoid for each branch.
    """
    present = labels != _NO_BRANCH
    targets = labels.clamp(min=0)
    each = binary_cross_entropy_with_logits(scores, targets, reduction="none")
    yes_no = (each * present).sum(1) / present.sum(1)
    choice = scores.masked_fill(~present, -math.inf).logsumexp(1) - (scores * targets).sum(1)
    return choice.where(one_of, yes_no).mean()


class _Trainer(Trainer):
    loss_is_scaled_for_ga = False

    def compute_loss(self, model: Any, inputs: Any, return_outputs: bool = False, **_: Any) -> Any:
        scores = branch_scores(model, inputs, torch.float32)
        loss = tree_loss(scores, inputs["labels"], inputs["one_of"])
        return (loss, {"scores": scores}) if return_outputs else loss


class Roberta(Baseline):
    """RoBERTa, for McTACO, TRAM and before/after questions."""

    title = "RoBERTa"
    subject = "labelled yes/no and multiple-choice questions"
    model_types = ("roberta", "xlm-roberta")
    backend = "encoder"

    def __init__(self, start: ModelConfig, config: BaselineConfig) -> None:
        super().__init__(start, config, AutoModelForTokenClassification, num_labels=1)
        self._reader = TreeReader(self.tokenizer, config)
        self.freeze([self.model.base_model.embeddings], self.model.base_model.encoder.layer)

    @property
    def positions(self) -> int:
        return super().positions - self.model.config.pad_token_id - 1

    @staticmethod
    def learns_from(record: Record) -> bool:
        if isinstance(record, OrderQuestion):
            return record.answer is not None
        return isinstance(record, CandidateAnswer | MultipleChoice)

    def rows(self, records: Sequence[Record], chance: random.Random) -> list[BaselineExample]:
        return [BaselineExample(_labelled(tree, records), len(tree)) for tree in self._reader.trees(records)]

    def notes(self, records: Sequence[Record]) -> list[str]:
        return self._reader.notes(records)

    def trainer(self, **parts: Any) -> Any:
        return _Trainer(self.model, data_collator=self._collate, processing_class=self.tokenizer, **parts)

    def _collate(self, examples: Sequence[dict[str, Any]]) -> dict[str, Tensor]:
        batch = collate_trees([example["tree"] for example in examples], self.model.config.pad_token_id)
        labels = [torch.tensor(example["labels"], dtype=torch.float32) for example in examples]
        batch["labels"] = pad_sequence(labels, batch_first=True, padding_value=_NO_BRANCH)
        batch["one_of"] = torch.tensor([example["one_of"] for example in examples])
        return batch


def _labelled(tree: Tree, records: Sequence[Record]) -> dict[str, Any]:
    first = records[tree.records[0]]
    if isinstance(first, MultipleChoice):
        labels = [index == first.answer for index in range(len(first.options))]
    else:
        labels = [_is_yes(records[index]) for index in tree.records]
    return {"tree": tree, "labels": labels, "one_of": isinstance(first, MultipleChoice)}


def _is_yes(record: Record) -> bool:
    if isinstance(record, CandidateAnswer):
        return record.plausible
    return isinstance(record, OrderQuestion) and bool(record.answer)
