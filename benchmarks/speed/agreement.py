"""Whether two sides computed the same thing. If not, their times say nothing."""

import numpy as np
import torch

from benchmarks.speed.meter import Measurement

_FLOAT32_TOLERANCE, _16_BIT_TOLERANCE = 1e-3, 1e-1
_TIMES_THE_PEERS_ERROR = 2


def check_agreement(
    label: str, ours: Measurement, peer: Measurement, dtype: str, relative: bool = False
) -> None:
    """Raise an `AssertionError` unless the outputs are the same, to the tolerance of their dtype."""
    tolerance = _FLOAT32_TOLERANCE if dtype == "float32" else _16_BIT_TOLERANCE
    torch.testing.assert_close(
        torch.tensor(ours.outputs),
        torch.tensor(peer.outputs),
        rtol=tolerance,
        atol=0 if relative else tolerance,
        msg=lambda detail: f"{label}: the two sides disagree, so their times say nothing. {detail}",
    )


def check_rounding(
    label: str, ours: Measurement, peer: Measurement, exact: Measurement
) -> dict[str, dict[str, float]]:
    """Compare two training runs in 16 bits with one in float32, and return each side's relative errors.

    The gradients of a flipped pair nearly cancel, so rounding can be half of what is left, on either side,
    and their later steps start from different weights. So gradients are compared whole at the first step,
    where ours may be off by more than the tolerance only if the peer's is too.

    Raises:
        AssertionError: If ours is further from float32 than rounding explains.
    """
    our_errors, peer_errors = _errors(ours, exact), _errors(peer, exact)
    limits = {
        "loss": _16_BIT_TOLERANCE,
        "gradient": max(_16_BIT_TOLERANCE, _TIMES_THE_PEERS_ERROR * peer_errors["gradient"]),
    }
    for name, limit in limits.items():
        if not our_errors[name] <= limit:  # NaN fails too
            raise AssertionError(
                f"{label}: our {name} is {our_errors[name]:.1%} off float32's, and the peer's "
                f"{peer_errors[name]:.1%}. Rounding does not explain that."
            )
    return {"ours": our_errors, "peer": peer_errors}


def _errors(rounded: Measurement, exact: Measurement) -> dict[str, float]:
    if rounded.gradient is None or exact.gradient is None:
        raise ValueError("only training runs have a gradient to compare")
    losses, exact_losses = np.array(rounded.outputs[::2]), np.array(exact.outputs[::2])
    distance = np.linalg.norm(rounded.gradient - exact.gradient)
    return {
        "loss": float(np.abs(losses / exact_losses - 1).max()),
        "gradient": float(distance / np.linalg.norm(exact.gradient)),
    }
