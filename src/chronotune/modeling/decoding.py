"""Token-by-token decoding of many prompts with a KV cache, in which a row may take several tokens at a step.

`generate` of transformers feeds one token a step and reads every prompt whole. Here a shared article is read
once, a stretch that a constraint forces costs one step, and a finished row costs nothing.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Protocol

import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache

from chronotune.errors import ChronotuneError
from chronotune.modeling import compat
from chronotune.modeling.narrowing import output_at
from chronotune.modeling.placement import input_device
from chronotune.modeling.prefix_tree.attention import attention_inputs, decoding_inputs
from chronotune.modeling.prefix_tree.sdpa import ancestry
from chronotune.modeling.prefix_tree.support import tree_support, unsupported_reason
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, build_tree

Tokens = Sequence[int]


class Writer(Protocol):
    """One reply in the making."""

    prompt: tuple[int, ...]

    def advance(self, logits: torch.Tensor, likeliest: int) -> Tokens:
        """Choose the next token. Return the tokens to read next, or none when finished.

        The logits stay on the model's device, since copying them out takes longer than a step.
        """


@dataclass
class Sampler:
    """A reply that is decoded greedily, or sampled at a temperature."""

    prompt: tuple[int, ...]
    most_tokens: int
    stop_ids: Collection[int]
    temperature: float = 0.0
    seed: int = 0
    tokens: list[int] = field(default_factory=list, init=False)
    """The reply so far, and last the token that ended it."""
    _random: torch.Generator | None = field(default=None, init=False)

    def advance(self, logits: torch.Tensor, likeliest: int) -> Tokens:
        token = self._sample(logits) if self.temperature else likeliest
        self.tokens.append(token)
        return [] if token in self.stop_ids or len(self.tokens) >= self.most_tokens else [token]

    def _sample(self, logits: torch.Tensor) -> int:
        # A generator of its own makes a sample independent of what else is in the batch.
        self._random = self._random or torch.Generator(logits.device).manual_seed(self.seed)
        chances = (logits.float() / self.temperature).softmax(-1)
        return int(torch.multinomial(chances, 1, generator=self._random))


def can_decode_as_tree(config: Any, longest: int) -> bool:
    """Return whether a model can grow a tree whose longest prompt and reply have this many tokens."""
    if compat.attention_of(config) == "flex_attention":  # a growing tree has no fixed blocks
        return False
    return not unsupported_reason(config, longest) and not tree_support(config).most_nodes


def decode(model: Any, writers: Sequence[Writer], as_tree: bool) -> int:
    """Run all the writers to their end, and return the number of tokens that the model read."""
    as_tree = as_tree and can_decode_as_tree(model.config, longest=0)
    rows = _TreeRows(model) if as_tree else _PaddedRows(model)
    pending: dict[int, Tokens] = {row: writer.prompt for row, writer in enumerate(writers)}
    while pending:
        fed = pending
        if not as_tree and rows.tokens_computed:
            # One token a step: padding inside a row would be counted by a window or a recurrent layer.
            fed = {row: tokens[:1] for row, tokens in pending.items()}
        logits = without_nan(rows.feed(fed))
        unfinished = {}
        for row, scores, likeliest in zip(fed, logits, logits.argmax(-1).tolist(), strict=True):
            to_read = pending[row][len(fed[row]) :] or writers[row].advance(scores, likeliest)
            if to_read:
                unfinished[row] = to_read
        pending = unfinished
    return rows.tokens_computed


def without_nan(scores: torch.Tensor) -> torch.Tensor:
    """Return the scores, or raise if any is NaN, which would win every argmax and pass for an answer."""
    if scores.isnan().any():
        raise ChronotuneError(
            "the model gives NaN for an answer; check its weights, or set model.dtype=float32"
        )
    return scores


class _TreeRows:
    """All rows as one growing prefix tree, so that nothing is padded."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._cache: Any = None
        self._seen: dict[int, torch.Tensor] = {}
        """For each row, which of the cached tokens are its own."""
        self.tokens_computed = 0

    def feed(self, pending: Mapping[int, Tokens]) -> torch.Tensor:
        """Read each row's next tokens, and return the logits that follow them."""
        model = self._model
        device = input_device(model)
        if self._cache is None:  # the prompts, each with a dummy answer that marks its last node
            tree = build_tree([TokenizedAnswer(tuple(tokens), (0,)) for tokens in pending.values()])
            tokens = tree.tokens
            positions = torch.tensor(tree.positions)
            last = torch.tensor([nodes[0] for nodes in tree.predictors])
            seen = ancestry(torch.tensor(tree.subtree_ends), last[:, None], torch.arange(len(tokens)))
            attention = attention_inputs(tree.subtree_ends, model.config, model.dtype, device)
        else:
            tokens = list(chain.from_iterable(pending.values()))
            lengths = torch.tensor([len(run) for run in pending.values()])
            row_of_token = torch.arange(len(pending)).repeat_interleave(lengths)
            sees_cached = torch.stack([self._seen[row] for row in pending])[row_of_token]
            sees_new = (row_of_token == row_of_token[:, None]).tril()
            visible = torch.cat([sees_cached, sees_new], dim=1)
            positions = visible.sum(dim=1) - 1
            last = lengths.cumsum(0) - 1
            seen = visible[last]
            attention = decoding_inputs(visible.to(device), model.config, model.dtype)
        self._seen = dict(zip(pending, seen, strict=True))
        self.tokens_computed += len(tokens)

        output = output_at(
            model,
            last,
            input_ids=torch.tensor([tokens], device=device),
            position_ids=positions[None].to(device),
            cache=DynamicCache() if self._cache is None else self._cache,
            use_cache=True,
            **attention,
        )
        self._cache = output.cache
        return output.logits[0]


class _PaddedRows:
    """A row each, padded on the left, for models that cannot take a tree mask."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._cache: Any = None
        self._rows: list[int] = []
        self._mask = torch.empty(0)
        layer_types = getattr(model.config.get_text_config(), "layer_types", None) or ()
        self._masks_past = set(layer_types) != {"linear_attention"}  # Mamba's mask covers only its input
        self.tokens_computed = 0

    def feed(self, pending: Mapping[int, Tokens]) -> torch.Tensor:
        device = input_device(self._model)
        runs = [torch.tensor(run) for run in pending.values()]
        tokens = pad_sequence(runs, batch_first=True, padding_side="left")
        mask = pad_sequence([torch.ones_like(run) for run in runs], batch_first=True, padding_side="left")
        if self._cache is not None:
            kept = torch.tensor([self._rows.index(row) for row in pending])
            if len(kept) < len(self._rows):
                self._cache.reorder_cache(kept)
            mask = torch.cat([self._mask[kept], mask], dim=1)
        rows, columns = tokens.shape
        output = output_at(
            self._model,
            torch.arange(1, rows + 1) * columns - 1,
            input_ids=tokens.to(device),
            position_ids=(mask.cumsum(1) - 1).clamp(min=0)[:, -columns:].to(device),
            attention_mask=(mask if self._masks_past else mask[:, -columns:]).to(device),
            cache=self._cache,
            use_cache=True,
        )
        if getattr(output, "cache", None) is None:
            raise ChronotuneError(
                f"the {self._model.config.model_type} architecture keeps no cache that chronotune can "
                "generate with; serve the model and set eval.endpoint.url"
            )
        self._cache, self._rows, self._mask = output.cache, list(pending), mask
        self.tokens_computed += tokens.numel()
        return output.logits[0]
