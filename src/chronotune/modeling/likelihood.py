"""The log-probability of answers given prompts: the one quantity that every loss and score needs."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import chain
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache

from chronotune.modeling import narrowing
from chronotune.modeling.hardware import to_device
from chronotune.modeling.placement import input_device
from chronotune.modeling.prefix_tree.attention import attention_inputs
from chronotune.modeling.prefix_tree.support import tree_support, unsupported_reason
from chronotune.modeling.prefix_tree.tree import (
    PrefixTree,
    TokenizedAnswer,
    build_tree,
    partition,
    shared_length,
    tree_size,
)
from chronotune.runtime.logs import logger, progress

_Batch = tuple[dict[str, Any], list[int]]
"""The model's inputs, and the place (see `narrowing`) that predicts each token of each answer in turn."""


class PrefixCache:
    """The keys and values of the last tree, so that the next need not read their common start again.

    Trees come in sorted order, so nothing shares more with a tree than the last sequence before it.
    """

    def __init__(self) -> None:
        self._tree = build_tree([])
        self._cache = DynamicCache()

    def resume(self, tree: PrefixTree) -> tuple[DynamicCache, int]:
        """Return a cache of this tree's first nodes, for a forward pass to extend, and their number."""
        previous = self._tree
        last_path = [node for node, end in enumerate(previous.subtree_ends) if end == len(previous.tokens)]
        # A node whose logits are wanted must be read again. The first of them lies on the first path.
        first_scored = min(nodes[0] for nodes in tree.predictors)
        shared = shared_length([previous.tokens[node] for node in last_path], tree.tokens[:first_scored])
        cache = DynamicCache()
        if shared:
            nodes = torch.tensor(last_path[:shared])
            for number, layer in enumerate(self._cache.layers):
                nodes = to_device(nodes, layer.keys.device)
                cache.update(layer.keys.index_select(2, nodes), layer.values.index_select(2, nodes), number)
        self._tree, self._cache = tree, cache
        return cache, shared


class Likelihood:
    """Runs sequences through a model as a prefix tree, or as a flat batch where a tree would be wrong.

    `dtype` is what the model computes in, where autocast makes that another than its weights'.
    """

    def __init__(self, model: Any, use_tree: bool = True, dtype: torch.dtype | None = None) -> None:
        self._dtype = dtype or model.dtype
        self._config = model.config
        self._use_tree = use_tree
        self._support = tree_support(model.config)
        self._logged_reasons: set[str] = set()
        self.tokens_computed = 0

    def token_log_probs(
        self, model: Any, sequences: Sequence[TokenizedAnswer], cache: PrefixCache | None = None
    ) -> list[torch.Tensor]:
        """Return each answer's log-probability, token by token, from exactly one forward pass.

        `model` is passed anew because under DDP and DeepSpeed the call must go through their wrapper.
        A tree is only queued on a GPU: nothing here waits for it.
        """
        return self.token_log_probs_and_distributions(model, sequences, 0, cache)[0]

    def token_log_probs_and_distributions(
        self, model: Any, sequences: Sequence[TokenizedAnswer], full: int, cache: PrefixCache | None = None
    ) -> tuple[list[torch.Tensor], list[torch.Tensor]]:
        """Return `token_log_probs`, and the whole distributions for the last `full` sequences.

        Each of those holds log-probabilities, as (answer tokens, vocabulary). It is still one forward pass.
        """
        device = input_device(model)
        if self._can_use_tree(sequences):
            inputs, predictors = self._tree_batch(sequences, device, cache)
        else:
            inputs, predictors = _flat_batch(sequences, device)
        self.tokens_computed += inputs["input_ids"].numel()

        # Answers to one prompt share the place of their first token. A slot is an index into `places`.
        places, slots = torch.tensor(predictors).unique(return_inverse=True)
        targets = torch.tensor(list(chain.from_iterable(sequence.answer for sequence in sequences)))
        with ExitStack() as hooks:
            unwrapped = getattr(model, "module", model)
            if self._support.narrows_last_layer and narrowing.can_narrow_last_layer(unwrapped):
                hooks.enter_context(narrowing.last_layer_only_at(unwrapped, places))
            scores_in_16_bits = torch.is_inference_mode_enabled() and self._dtype != torch.float32
            if scores_in_16_bits and narrowing.has_plain_head(unwrapped):
                hooks.enter_context(narrowing.unrounded_logits(unwrapped, slots, targets))
            logits = narrowing.output_at(model, places, **inputs, use_cache="cache" in inputs).logits

        log_probs = logits.squeeze(0).log_softmax(-1, dtype=torch.float32)
        slots, targets = to_device(slots, logits.device), to_device(targets, logits.device)
        lengths = [len(sequence.answer) for sequence in sequences]
        of_answers = list(log_probs[slots, targets].split(lengths))
        if not full:
            return of_answers, []
        start = sum(lengths[:-full])
        return of_answers, list(log_probs[slots[start:]].split(lengths[-full:]))

    @torch.inference_mode()
    def score(
        self,
        model: Any,
        sequences: Sequence[TokenizedAnswer],
        budget: int = 512,
        label: str | None = None,
        on_progress: Callable[[float], None] | None = None,
    ) -> list[float]:
        """Return each answer's total log-probability, for any number of sequences, in bounded memory.

        A prefix is read once, however many forward passes its sequences take. After each, `on_progress` is
        given the share of the sequences that are done.
        """
        cache = PrefixCache()
        groups = self.groups(sequences, budget, cached=True)
        totals: dict[int, float] = {}
        for group in progress(groups, label) if label else groups:
            log_probs = self.token_log_probs(model, [sequences[index] for index in group], cache)
            sums = torch.stack([tokens.sum() for tokens in log_probs]).tolist()
            totals.update(zip(group, sums, strict=True))
            if on_progress:
                on_progress(len(totals) / len(sequences))
        return [totals[index] for index in range(len(sequences))]

    def groups(
        self, sequences: Sequence[TokenizedAnswer], budget: int, cached: bool = False
    ) -> list[list[int]]:
        """Return the indices of the sequences for each forward pass of about `budget` tokens.

        Sequences that are too long for a tree are kept apart, so that the others still share one.
        """
        fitting, too_long = [], []
        for index, sequence in enumerate(sequences):
            if self._can_use_tree([sequence]):
                fitting.append(index)
            else:
                too_long.append(index)

        groups = []
        for indices, is_cached in ((fitting, cached), (too_long, False)):
            for part in partition([sequences[index] for index in indices], budget, is_cached):
                group = [indices[number] for number in part]
                members = [sequences[index] for index in group]
                if self._can_use_tree(members):
                    groups.append(group)
                else:  # a flat batch shares no prefix, so fewer fit
                    size = max(1, budget // max(len(member.inputs) for member in members))
                    groups += [group[start : start + size] for start in range(0, len(group), size)]
        return groups

    def _can_use_tree(self, sequences: Sequence[TokenizedAnswer]) -> bool:
        if not self._use_tree:
            return False
        longest = max(len(sequence.prompt) + len(sequence.answer) - 1 for sequence in sequences)
        nodes = tree_size(sequences) if self._support.most_nodes else 0
        reason = unsupported_reason(self._config, longest, nodes)
        if reason and reason not in self._logged_reasons:
            self._logged_reasons.add(reason)
            logger.info(f"Using flat batches, which are slower than the prefix tree: {reason}.")
        return reason is None

    def _tree_batch(
        self, sequences: Sequence[TokenizedAnswer], device: torch.device, cache: PrefixCache | None
    ) -> _Batch:
        tree = build_tree(sequences)
        past, cached = cache.resume(tree) if cache else (None, 0)
        inputs = attention_inputs(tree.subtree_ends, self._config, self._dtype, device, cached)
        inputs["input_ids"] = to_device([tree.tokens[cached:]], device)
        inputs["position_ids"] = to_device([tree.positions[cached:]], device)
        if cache:
            inputs["cache"] = past
        return inputs, [node - cached for node in chain.from_iterable(tree.predictors)]


def _flat_batch(sequences: Sequence[TokenizedAnswer], device: torch.device) -> _Batch:
    """Return a batch that is padded on the right. Sequences with the same inputs share a row."""
    distinct = dict.fromkeys(sequence.inputs for sequence in sequences)
    row_of = {inputs: row for row, inputs in enumerate(distinct)}
    rows = [torch.tensor(inputs) for inputs in distinct]
    tokens = pad_sequence(rows, batch_first=True)
    mask = pad_sequence([torch.ones_like(row) for row in rows], batch_first=True)
    places: list[int] = []
    for sequence in sequences:
        start = row_of[sequence.inputs] * tokens.shape[1]
        places += range(start + len(sequence.prompt) - 1, start + len(sequence.inputs))
    return {"input_ids": to_device(tokens, device), "attention_mask": to_device(mask, device)}, places
