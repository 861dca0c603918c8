"""Time, tokens, arithmetic and memory, read off a model in the same way whoever drives it."""

import resource
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch


@dataclass(frozen=True)
class Measurement:
    seconds: float
    tokens: int
    flops: float
    megabytes: float
    outputs: Sequence[float]
    """What the two sides must agree on."""


class Meter:
    """The clock starts at `start`, or else at the first forward pass, which leaves a trainer's set-up out.

    Only useful arithmetic is counted: the model's own matrix products, and attention to true ancestors.
    An adapter's products and masked scores are overhead.
    """

    def __init__(self, model: Any) -> None:
        self._started: float | None = None
        self._tokens, self._flops, self._scores = 0, 0.0, 0
        if torch.cuda.is_available():
            torch.cuda.reset_peak_memory_stats()
        model.model.rotary_emb.register_forward_pre_hook(self._count_tokens, with_kwargs=True)
        for name, layer in model.named_modules():
            if isinstance(layer, torch.nn.Linear) and "lora_" not in name:
                layer.register_forward_pre_hook(self._count_product)
                if "o_proj" in name:
                    layer.register_forward_pre_hook(self._count_attention)

    def start(self) -> None:
        self._started = time.perf_counter()

    def stop(self, outputs: Sequence[float]) -> Measurement:
        _wait_for_the_device()
        if self._started is None:
            raise RuntimeError("the model was never run")
        seconds = time.perf_counter() - self._started
        return Measurement(seconds, self._tokens, self._flops, _peak_megabytes(), outputs)

    def count_products(self, layer: torch.nn.Linear, rows: int) -> None:
        self._flops += 2 * rows * layer.in_features * layer.out_features

    def _count_tokens(self, _: Any, inputs: tuple[torch.Tensor], options: dict[str, torch.Tensor]) -> None:
        if self._started is None:
            self.start()
        self._tokens += inputs[0].shape[:2].numel()
        self._scores = int((options["position_ids"] + 1).expand(inputs[0].shape[:2]).sum())

    def _count_attention(self, layer: Any, inputs: tuple[torch.Tensor]) -> None:
        self._flops += 4 * self._scores * layer.in_features * (3 if inputs[0].requires_grad else 1)

    def _count_product(self, layer: Any, inputs: tuple[torch.Tensor]) -> None:
        # A frozen weight has no gradient, so going backward costs one more product and not two.
        self.count_products(layer, inputs[0].shape[:-1].numel() * (2 if inputs[0].requires_grad else 1))


def matrix_rate(dtype: torch.dtype, device: torch.device) -> float:
    """The best rate, in floating-point operations a second, over square matrices of several sizes."""
    rates = []
    for size in (512, 1024, 2048, *((4096, 8192) if device.type == "cuda" else ())):
        matrix = torch.randn(size, size, dtype=dtype, device=device)
        products = max(4, 2**33 // size**3)
        for _ in range(3):
            _wait_for_the_device()
            started = time.perf_counter()
            for _ in range(products):
                matrix @ matrix
            _wait_for_the_device()
            rates.append(2 * size**3 * products / (time.perf_counter() - started))
    return max(rates)


def _wait_for_the_device() -> None:
    if torch.accelerator.is_available():
        torch.accelerator.synchronize()


def _peak_megabytes() -> float:
    if torch.cuda.is_available():
        return torch.cuda.max_memory_allocated() / 2**20
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    # Linux's ru_maxrss starts from the peak of the parent process.
    with open("/proc/self/status", encoding="ascii") as status:  # noqa: PTH123
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 2**10
