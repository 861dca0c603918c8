"""The log-probability of answers given prompts: the one quantity that every loss and score needs."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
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


@dataclass(frozen=True)
class _Batch:
    model_inputs: dict[str, Any]
    places: list[int]
    """Where each answer token is predicted, for all answers in turn, counting the batch row after row."""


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
        self._dtype, self._config = dtype or model.dtype, model.config
        self._use_tree = use_tree
        self._support = tree_support(model.config)
        self._told: set[str] = set()
        self.tokens_computed = 0

    def token_log_probs(
        self, model: Any, sequences: Sequence[TokenizedAnswer], cache: PrefixCache | None = None
    ) -> list[torch.Tensor]:
        """Each answer's log-probability, token by token, from exactly one forward pass.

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
        as_tree = self._can_use_tree(sequences)
        batch = self._tree(sequences, device, cache) if as_tree else _flat(sequences, device)
        self.tokens_computed += batch.model_inputs["input_ids"].numel()

        places, slots = torch.tensor(batch.places).unique(return_inverse=True)
        targets = torch.tensor([token for sequence in sequences for token in sequence.answer])
        with ExitStack() as hooks:
            inner = getattr(model, "module", model)
            if self._support.narrows_last_layer and narrowing.can_narrow_last_layer(inner):
                hooks.enter_context(narrowing.last_layer_only_at(inner, places))
            is_rounded = torch.is_inference_mode_enabled() and self._dtype != torch.float32
            if is_rounded and narrowing.has_plain_head(inner):
                hooks.enter_context(narrowing.unrounded_logits(inner, slots, targets))
            use_cache = "cache" in batch.model_inputs
            logits = narrowing.output_at(model, places, **batch.model_inputs, use_cache=use_cache).logits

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
        cache, groups = PrefixCache(), self._groups(sequences, budget, cached=True)
        totals, done = [0.0] * len(sequences), 0
        for group in progress(groups, label) if label else groups:
            log_probs = self.token_log_probs(model, [sequences[index] for index in group], cache)
            sums = torch.stack([tokens.sum() for tokens in log_probs]).tolist()
            for index, total in zip(group, sums, strict=True):
                totals[index] = total
            done += len(group)
            if on_progress:
                on_progress(done / len(sequences))
        return totals

    def groups(self, sequences: Sequence[TokenizedAnswer], budget: int) -> list[list[int]]:
        """Indices of the sequences for each forward pass of about `budget` tokens."""
        return self._groups(sequences, budget, cached=False)

    def _groups(self, sequences: Sequence[TokenizedAnswer], budget: int, cached: bool) -> list[list[int]]:
        """Sequences that are too long for a tree are kept apart, so that the others still share one."""
        for_trees: list[int] = []
        for_rows: list[int] = []
        for index, sequence in enumerate(sequences):
            (for_trees if self._can_use_tree([sequence]) else for_rows).append(index)

        groups = []
        for indices, is_cached in ((for_trees, cached), (for_rows, False)):
            for part in partition([sequences[index] for index in indices], budget, is_cached):
                group = [indices[number] for number in part]
                members = [sequences[index] for index in group]
                longest = max(len(member.inputs) for member in members)
                size = len(group) if self._can_use_tree(members) else max(1, budget // longest)
                groups += [group[start : start + size] for start in range(0, len(group), size)]
        return groups

    def _can_use_tree(self, sequences: Sequence[TokenizedAnswer]) -> bool:
        if not self._use_tree:
            return False
        longest = max(len(sequence.prompt) + len(sequence.answer) - 1 for sequence in sequences)
        nodes = tree_size(sequences) if self._support.most_nodes else 0
        reason = unsupported_reason(self._config, longest, nodes)
        if reason and reason not in self._told:
            self._told.add(reason)
            logger.info(f"Using flat batches, which are slower than the prefix tree: {reason}.")
        return reason is None

    def _tree(
        self, sequences: Sequence[TokenizedAnswer], device: torch.device, cache: PrefixCache | None
    ) -> _Batch:
        tree = build_tree(sequences)
        past, cached = cache.resume(tree) if cache else (None, 0)
        model_inputs = {
            "input_ids": to_device([tree.tokens[cached:]], device),
            "position_ids": to_device([tree.positions[cached:]], device),
            **attention_inputs(tree.subtree_ends, self._config, self._dtype, device, cached),
            **({"cache": past} if cache else {}),
        }
        return _Batch(model_inputs, [node - cached for predictors in tree.predictors for node in predictors])


def _flat(sequences: Sequence[TokenizedAnswer], device: torch.device) -> _Batch:
    row_of = {inputs: row for row, inputs in enumerate(dict.fromkeys(item.inputs for item in sequences))}
    rows = [torch.tensor(inputs) for inputs in row_of]
    tokens = pad_sequence(rows, batch_first=True)
    mask = pad_sequence([torch.ones_like(row) for row in rows], batch_first=True)
    places: list[int] = []
    for item in sequences:
        start = row_of[item.inputs] * tokens.shape[1]
        places += range(start + len(item.prompt) - 1, start + len(item.inputs))
    return _Batch({"input_ids": to_device(tokens, device), "attention_mask": to_device(mask, device)}, places)
