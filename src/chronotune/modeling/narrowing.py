"""Hooks that make a model compute logits only where they are wanted.

A place is an index into the tokens of a batch, counted row after row. Places are given on the CPU and copied
to wherever they are used, since a spread model ends on another device than it begins on.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import torch

from chronotune.modeling import compat
from chronotune.modeling.hardware import to_device


def output_at(model: Any, places: torch.Tensor, **inputs: Any) -> Any:
    """Run a model, and return its output with logits of the shape (1, places, vocabulary).

    `logits_to_keep` takes the same columns from every row, and not every architecture honours it.
    """
    head = getattr(model, "module", model).get_output_embeddings()
    was_narrowed = False

    def narrow(_: Any, hidden: tuple[torch.Tensor]) -> torch.Tensor:
        nonlocal was_narrowed
        was_narrowed = True
        return _select(hidden[0], places)

    with head.register_forward_pre_hook(narrow):
        output = model(**inputs)
    if not was_narrowed:  # the model reads the head's weight without calling it
        output.logits = _select(output.logits, places)
    return output


def can_narrow_last_layer(model: Any) -> bool:
    """Return False if the last layer would run again going backward, when the hooks are gone."""
    layer = model.get_decoder().layers[-1]
    return not (torch.is_grad_enabled() and getattr(layer, "gradient_checkpointing", True))


@contextmanager
def last_layer_only_at(model: Any, places: torch.Tensor) -> Iterator[None]:
    """Run the last feed-forward block at these places alone. Nothing reads its output at the others."""
    feed_forward = model.get_decoder().layers[-1].mlp
    shapes = []

    def narrow(_: Any, inputs: tuple[torch.Tensor]) -> torch.Tensor:
        shapes.append(inputs[0].shape)
        return _select(inputs[0], places)

    def widen(_: Any, __: Any, output: torch.Tensor) -> torch.Tensor:
        rows, columns, width = shapes.pop()
        whole = output.new_zeros(rows * columns, width)
        return whole.index_copy_(0, to_device(places, output.device), output[0]).view(rows, columns, width)

    with feed_forward.register_forward_pre_hook(narrow), feed_forward.register_forward_hook(widen):
        yield


def has_plain_head(model: Any) -> bool:
    """Return whether the output head is a linear layer whose weight is at hand.

    An adapted or quantised head computes more than its weight says, and an offloaded or sharded one has none.
    """
    head = model.get_output_embeddings()
    if type(head) is not torch.nn.Linear:
        return False
    return not head.weight.is_meta and compat.local_part(head.weight) is head.weight


def unrounded_logits(model: Any, slots: torch.Tensor, targets: torch.Tensor) -> AbstractContextManager[Any]:
    """Compute the logit of each target again in float32, at its slot among the places of `output_at`.

    bfloat16 rounds a logit to an eighth or a quarter, so "Yes" and "No" would often tie exactly.
    """

    def recompute(head: Any, inputs: tuple[torch.Tensor], logits: torch.Tensor) -> torch.Tensor:
        rows, tokens = to_device(slots, logits.device), to_device(targets, logits.device)
        exact = torch.linalg.vecdot(inputs[0].to(logits)[0, rows].float(), head.weight[tokens].float())
        if head.bias is not None:
            exact += head.bias[tokens]
        logits = logits.float()
        logits[0, rows, tokens] = exact.float()
        return logits

    return model.get_output_embeddings().register_forward_hook(recompute)


def _select(states: torch.Tensor, places: torch.Tensor) -> torch.Tensor:
    return states.flatten(0, 1).index_select(0, to_device(places, states.device))[None]
