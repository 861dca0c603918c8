"""TRL's SFT and DPO trainers on prefix trees, for scripts that were written against TRL.

TRL still prepares the data and computes the loss and the metrics. Only the forward pass changes: a padded
batch runs as one tree, in which rows that begin alike share their first tokens.
"""

import random
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from typing import Any, ClassVar

import torch
import trl
from datasets import Dataset
from transformers import Trainer

from chronotune.modeling import compat
from chronotune.modeling.loading import use_tree_attention
from chronotune.modeling.prefix_tree.attention import attention_inputs
from chronotune.modeling.prefix_tree.support import unsupported_reason
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, build_tree, shared_length
from chronotune.runtime.logs import logger

_IGNORED_LABEL = -100
_LARGEST_TREE = 0.9
"""A tree is used if it has at most this share of the padded batch's tokens."""
_COMPARED_TOKENS = 256
_OTHER_INPUTS = ("pixel_values", "input_features", "token_type_ids", "mm_token_type_ids")
"""Images, sound and the marks of their places, which a tree has no room for."""


class OnPrefixTrees(Trainer):
    """A mixin that runs padded batches as prefix trees. List it before the TRL trainer."""

    token_column: ClassVar[str]
    """The column of TRL's prepared data set with the tokens that a row begins with."""
    trl_class: ClassVar[type]

    def __init__(self, *arguments: Any, **options: Any) -> None:
        compat.require_attributes(Trainer, "_get_train_sampler")
        policy = arguments[0] if arguments else options.get("model")
        # A model that is given by name uses no Hub kernels unless `model_init_kwargs` asks for them.
        with compat.trl_loading_with(self.trl_class, use_kernels=getattr(policy, "use_kernels", False)):
            super().__init__(*arguments, **options)
        self._language_models: list[Any] = []
        reason = unsupported_reason(self.model.config, longest=0)
        if getattr(self.args, "packing", False) or getattr(self.args, "padding_free", False):
            reason = "packing and padding_free leave no rows to share tokens between"
        if getattr(self, "aux_loss_enabled", False):
            reason = "the routers' balancing loss counts every row's tokens (router_aux_loss_coef=0 drops it)"
        if reason:
            logger.warning(f"Training as TRL does, without the prefix tree: {reason}.")
            return
        for wrapped in (self.model, getattr(self, "ref_model", None)):
            if wrapped is not None:
                model = self.accelerator.unwrap_model(wrapped)
                model = model.get_base_model() if hasattr(model, "get_base_model") else model
                use_tree_attention(model, self.args.device)
                self._language_models.append(model)

    def compute_loss(self, *arguments: Any, **options: Any) -> Any:
        with ExitStack() as stack:
            for model in self._language_models:
                stack.enter_context(_batches_as_trees(model))
            return super().compute_loss(*arguments, **options)

    def _get_train_sampler(self, train_dataset: Any = None) -> Any:
        rows = self.train_dataset if train_dataset is None else train_dataset
        shuffles = self.args.train_sampling_strategy == "random" and isinstance(rows, Dataset)
        is_prepared = not (getattr(self.args, "dataset_kwargs", None) or {}).get("skip_prepare_dataset")
        if shuffles and self._language_models and is_prepared:
            compat.require_columns(rows, self.token_column)
            groups = _group_by_prefix([tuple(row[:_COMPARED_TOKENS]) for row in rows[self.token_column]])
            if len(groups) < len(rows):
                seed = self.args.seed if self.args.data_seed is None else self.args.data_seed
                return SharedPrefixSampler(groups, self.args.per_device_train_batch_size, seed)
        return super()._get_train_sampler(train_dataset)


class SFTTrainer(OnPrefixTrees, trl.SFTTrainer):
    """TRL's `SFTTrainer`, reading each prefix that the rows of a batch share only once.

    A batch has the same loss and gradients as in TRL. Shuffling keeps rows with a long common prefix in one
    batch; with `train_sampling_strategy="sequential"` the batches are TRL's too.

    Args:
        model: A name, a model or a `PeftModel`.
        args: TRL's `SFTConfig`.
        train_dataset: Rows with `prompt` and `completion`, `messages` or `text`.
        **options: Everything else that TRL's trainer takes, such as `peft_config` and `eval_dataset`.

    Example:
        >>> from chronotune import SFTTrainer
        >>> SFTTrainer("HuggingFaceTB/SmolLM2-135M-Instruct", train_dataset=rows).train()
    """

    token_column = "input_ids"
    trl_class = trl.SFTTrainer


class DPOTrainer(OnPrefixTrees, trl.DPOTrainer):
    """TRL's `DPOTrainer`, reading a prompt once for both its answers, in the policy and the reference.

    A batch has the same loss and gradients as in TRL, for every `loss_type`. Shuffling is as in `SFTTrainer`.

    Args:
        model: A name, a model or a `PeftModel`.
        args: TRL's `DPOConfig`.
        train_dataset: Rows with `prompt`, `chosen` and `rejected`, as text or as messages.
        **options: Everything else that TRL's trainer takes, such as `ref_model` and `peft_config`.

    Example:
        >>> from chronotune import DPOTrainer
        >>> DPOTrainer("HuggingFaceTB/SmolLM2-135M-Instruct", train_dataset=pairs).train()
    """

    token_column = "prompt_ids"
    trl_class = trl.DPOTrainer


class SharedPrefixSampler(torch.utils.data.Sampler[int]):
    """Shuffles anew in each epoch, in runs of at most one batch of rows that share a prefix."""

    def __init__(self, groups: Sequence[Sequence[int]], batch_size: int, seed: int) -> None:
        self._groups = groups
        self._batch_size = batch_size
        self._seed = seed
        self._epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return sum(map(len, self._groups))

    def __iter__(self) -> Iterator[int]:
        chance = random.Random(f"{self._seed}/{self._epoch}")
        runs = []
        for group in self._groups:
            shuffled = chance.sample(group, len(group))
            for start in range(0, len(group), self._batch_size):
                runs.append(shuffled[start : start + self._batch_size])
        chance.shuffle(runs)
        return chain.from_iterable(runs)


def _group_by_prefix(rows: Sequence[tuple[int, ...]]) -> list[list[int]]:
    """Return groups of the rows that share at least half of their tokens.

    What every row begins with, such as a system prompt, is shared in any batch, so it does not count.
    """
    order = sorted(range(len(rows)), key=rows.__getitem__)
    common = shared_length(rows[order[0]], rows[order[-1]])
    groups: list[list[int]] = []
    for index in order:
        shared = shared_length(rows[groups[-1][0]], rows[index]) - common if groups else 0
        if shared and 2 * shared >= len(rows[index]) - common:
            groups[-1].append(index)
        else:
            groups.append([index])
    return groups


@contextmanager
def _batches_as_trees(model: Any) -> Iterator[None]:
    padded_forward = model.forward  # PEFT calls this directly, so a forward hook would not run
    model.forward = partial(_tree_forward, model, padded_forward)
    try:
        yield
    finally:
        model.forward = padded_forward


def _tree_forward(model: Any, padded_forward: Any, *arguments: Any, **inputs: Any) -> Any:
    """Return what `padded_forward` would, from a prefix tree wherever that is right and saves work."""
    if arguments or not compat.is_fused_call(inputs) or not _is_padded_text(inputs):
        return padded_forward(*arguments, **inputs)
    tokens = inputs["input_ids"]
    targets = inputs["labels"][:, 1:]
    scored = targets != _IGNORED_LABEL
    starts = inputs["attention_mask"].long().argmax(1).tolist()
    sequences, scored_places = [], []
    for row, mask, start in zip(tokens.tolist(), scored.tolist(), starts, strict=True):
        if places := [place for place, is_scored in enumerate(mask[start:]) if is_scored]:
            first, *rest = row[start : start + places[-1] + 2]  # up to the last token that is predicted
            sequences.append(TokenizedAnswer((first,), tuple(rest)))
            scored_places.append(places)
    tree = build_tree(sequences)
    saves_work = 0 < len(tree.tokens) <= _LARGEST_TREE * tokens.numel()
    if not saves_work or unsupported_reason(model.config, tokens.shape[1], len(tree.tokens)):
        return padded_forward(**inputs)

    nodes = []
    for path, places in zip(tree.predictors, scored_places, strict=True):
        nodes += [path[place] for place in places]
    inputs = compat.fused_call_on(inputs, targets=targets[scored]) | {
        "input_ids": tokens.new_tensor([tree.tokens]),
        "position_ids": tokens.new_tensor([tree.positions]),
        **attention_inputs(tree.subtree_ends, model.config, model.dtype, tokens.device),
    }

    def keep_scored_nodes(_: Any, __: Any, output: Any) -> None:
        output.last_hidden_state = output.last_hidden_state[:, nodes]

    with model.base_model.register_forward_hook(keep_scored_nodes):
        return compat.scatter_fused_output(padded_forward(**inputs), scored)


def _is_padded_text(inputs: dict[str, Any]) -> bool:
    """Return whether a batch is plain rows of token ids, padded at their ends. A collator may make others."""
    if any(value is not None for name, value in inputs.items() if name.startswith(_OTHER_INPUTS)):
        return False
    tokens, mask = inputs.get("input_ids"), inputs.get("attention_mask")
    if tokens is None or mask is None or mask.shape != tokens.shape or inputs.get("position_ids") is not None:
        return False
    is_text = mask.bool()
    scores_padding = (inputs["labels"][:, 1:] != _IGNORED_LABEL) & ~(is_text[:, 1:] & is_text[:, :-1])
    stretches = is_text[:, 0] + (is_text[:, 1:] & ~is_text[:, :-1]).sum(1)
    return bool((stretches <= 1).all()) and not scores_padding.any()
