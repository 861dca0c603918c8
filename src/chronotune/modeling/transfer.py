"""Copying values to a device without waiting for it."""

from collections.abc import Sequence
from typing import Any

import torch


def to_device(
    values: Sequence[Any] | torch.Tensor, device: torch.device, dtype: torch.dtype | None = None
) -> torch.Tensor:
    """Return a list, or a tensor, as a tensor on `device`.

    A plain copy to a GPU waits for all the work that is queued there, and the GPU then idles until the host
    has queued more. A copy from pinned memory just joins the queue.
    """
    tensor = torch.as_tensor(values, dtype=dtype)
    if device.type == "cuda" and tensor.device.type == "cpu":
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)
