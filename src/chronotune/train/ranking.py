"""The ranking loss, which teaches a model to score the later events of a chain higher."""

import torch


def ranking_loss(scores: torch.Tensor) -> torch.Tensor:
    """Return the mean of softplus(earlier - later) over all pairs, given a chain's scores in time order."""
    losses = torch.nn.functional.softplus(scores[:, None] - scores).triu(diagonal=1)
    pairs = len(scores) * (len(scores) - 1) // 2
    return losses.sum() / max(1, pairs)
