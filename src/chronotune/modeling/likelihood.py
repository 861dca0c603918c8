"""The log-probability of answers given prompts: the one quantity that every loss and score needs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.utils.rnn import pad_sequence

from chronotune.modeling import compat
from chronotune.modeling.placement import input_device
from chronotune.modeling.prefix_tree.attention import BLOCKWISE, DENSE, attention_inputs
from chronotune.modeling.prefix_tree.cache import PrefixCache
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, build_tree, partition
from chronotune.runtime.logs import logger, progress

# Architectures that take a 4D mask and position ids as given; each is tested against flat batches.
TREE_ARCHITECTURES = ("llama", "mistral", "qwen2", "qwen3")
_TREE_ATTENTION = ("sdpa", "eager", "flex_attention", BLOCKWISE, DENSE)


@dataclass(frozen=True)
class _Batch:
    model_inputs: dict[str, Any]
    rows: list[int]
    columns: list[int]
    """Where in the batch each answer token is predicted, for all answers in turn."""


class Likelihood:
    """Runs sequences through a model as a prefix tree, or as a flat batch where a tree would be wrong."""

    def __init__(self, model: Any, use_tree: bool = True) -> None:
        self._dtype, self._config = model.dtype, model.config
        self._use_tree = use_tree
        self._told: set[str] = set()
        self.tokens_computed = 0

    def token_log_probs(
        self, model: Any, sequences: Sequence[TokenizedAnswer], cache: PrefixCache | None = None
    ) -> list[torch.Tensor]:
        """Each answer's log-probability, token by token, from exactly one forward pass.

        `model` is passed anew because under DDP and DeepSpeed the call must go through their wrapper.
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

        # Indices on the CPU, and lists, serve on whichever device a spread model computes its logits.
        rows = torch.tensor(batch.rows)
        kept, slots = torch.tensor(batch.columns).unique(return_inverse=True)
        targets = torch.tensor([token for sequence in sequences for token in sequence.answer])
        with ExitStack() as hooks:
            inner, is_known = getattr(model, "module", model), self._config.model_type in TREE_ARCHITECTURES
            if is_known and _can_narrow_last_layer(inner):
                hooks.enter_context(last_layer_only_at(inner, kept))
            is_rounded = is_known and torch.is_inference_mode_enabled() and self._dtype != torch.float32
            if is_rounded and _is_plain(inner.get_output_embeddings()):
                hooks.enter_context(unrounded_logits(inner, rows, slots, targets))
            use_cache = "cache" in batch.model_inputs
            logits = model(**batch.model_inputs, logits_to_keep=kept.tolist(), use_cache=use_cache).logits
        if logits.shape[1] != len(kept):  # the architecture ignores logits_to_keep
            logits = logits[:, kept]
        log_probs = logits.float().log_softmax(-1)
        lengths = [len(sequence.answer) for sequence in sequences]
        of_answers = list(log_probs[rows, slots, targets].split(lengths))
        if not full:
            return of_answers, []
        start = sum(lengths[:-full])
        return of_answers, list(log_probs[rows[start:], slots[start:]].split(lengths[-full:]))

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
        cache = PrefixCache() if sequences and self._can_use_tree(sequences) else None
        groups = partition(sequences, budget, cached=True) if cache else self.groups(sequences, budget)
        totals, done = [0.0] * len(sequences), 0
        for group in progress(list(groups), label) if label else groups:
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
        groups = []
        for group in partition(sequences, budget):
            members = [sequences[index] for index in group]
            longest = max(len(member.inputs) for member in members)
            size = len(group) if self._can_use_tree(members) else max(1, budget // longest)
            groups += [group[start : start + size] for start in range(0, len(group), size)]
        return groups

    def _can_use_tree(self, sequences: Sequence[TokenizedAnswer]) -> bool:
        if not self._use_tree:
            return False
        reason = unsupported_reason(self._config, max(len(sequence.inputs) for sequence in sequences))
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
            "input_ids": torch.tensor([tree.tokens[cached:]], device=device),
            "position_ids": torch.tensor([tree.positions[cached:]], device=device),
            **attention_inputs(tree.subtree_ends, self._config, self._dtype, device, cached),
            **({"cache": past} if cache else {}),
        }
        columns = [node - cached for predictors in tree.predictors for node in predictors]
        return _Batch(model_inputs, [0] * len(columns), columns)


def unsupported_reason(config: Any, longest: int) -> str | None:
    """Why a model cannot run a tree whose longest sequence has this length, if it cannot."""
    if config.model_type not in TREE_ARCHITECTURES:
        return f"the {config.model_type} architecture is not known to honour a tree mask"
    if (attention := compat.attention_of(config)) not in _TREE_ATTENTION:
        return f"{attention} attention takes no tree mask (model.attention=sdpa does)"
    window = getattr(config, "sliding_window", None)
    if window and longest > window:
        return f"a tree mask would bypass the model's sliding window of {window} tokens"
    return None


def _flat(sequences: Sequence[TokenizedAnswer], device: torch.device) -> _Batch:
    row_of = {inputs: row for row, inputs in enumerate(dict.fromkeys(item.inputs for item in sequences))}
    tokens = [torch.tensor(inputs, device=device) for inputs in row_of]
    model_inputs = {
        "input_ids": pad_sequence(tokens, batch_first=True),
        "attention_mask": pad_sequence([torch.ones_like(row) for row in tokens], batch_first=True),
    }
    rows = [row_of[item.inputs] for item in sequences for _ in item.answer]
    columns = [column for item in sequences for column in range(len(item.prompt) - 1, len(item.inputs))]
    return _Batch(model_inputs, rows, columns)


def _can_narrow_last_layer(model: Any) -> bool:
    if torch.is_grad_enabled() and model.is_activation_checkpointing:
        return False  # the layer runs again going backward, when the hooks are gone
    # Dropout on fewer rows would draw other random numbers than a stored run did before it was stopped.
    parts = model.get_decoder().layers[-1].mlp.modules()
    return not any(isinstance(part, torch.nn.Dropout) and part.training for part in parts)


@contextmanager
def last_layer_only_at(model: Any, positions: torch.Tensor) -> Iterator[None]:
    """Nothing reads the last feed-forward block's output at other positions, so leave it at zero."""
    feed_forward, shapes = model.get_decoder().layers[-1].mlp, []

    def narrow(_: Any, inputs: tuple[torch.Tensor]) -> torch.Tensor:
        shapes.append(inputs[0].shape)
        return inputs[0][:, positions]

    def widen(_: Any, __: Any, output: torch.Tensor) -> torch.Tensor:
        return output.new_zeros(shapes.pop()).index_copy_(1, positions.to(output.device), output)

    with feed_forward.register_forward_pre_hook(narrow), feed_forward.register_forward_hook(widen):
        yield


def _is_plain(head: Any) -> bool:
    """An adapted or quantised head computes more than its `weight` says, and an offloaded one has none."""
    return type(head) is torch.nn.Linear and not head.weight.is_meta


def unrounded_logits(
    model: Any, rows: torch.Tensor, slots: torch.Tensor, targets: torch.Tensor
) -> AbstractContextManager[Any]:
    """Compute the logits of the scored tokens again in float32.

    bfloat16 rounds a logit to an eighth or a quarter, so "Yes" and "No" would often tie exactly.
    """

    def recompute(head: Any, inputs: tuple[torch.Tensor], logits: torch.Tensor) -> torch.Tensor:
        exact = torch.linalg.vecdot(inputs[0][rows, slots].to(logits).float(), head.weight[targets].float())
        return logits.float().index_put_((rows, slots, targets), exact)

    return model.get_output_embeddings().register_forward_hook(recompute)
