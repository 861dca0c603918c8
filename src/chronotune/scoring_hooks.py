"""Two changes to one forward pass of a LLaMA-like model, for when only a few positions are scored."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import torch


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


def unrounded_logits(
    model: Any, rows: torch.Tensor, slots: torch.Tensor, targets: torch.Tensor
) -> AbstractContextManager[Any]:
    """Compute the logits of the scored tokens again in float32.

    bfloat16 rounds a logit to an eighth or a quarter, so "Yes" and "No" would often tie exactly.
    """

    def recompute(head: Any, inputs: tuple[torch.Tensor], logits: torch.Tensor) -> torch.Tensor:
        exact = torch.linalg.vecdot(inputs[0][rows, slots].float(), head.weight[targets].float())
        return logits.float().index_put_((rows, slots, targets), exact)

    return model.get_output_embeddings().register_forward_hook(recompute)
