"""Time, tokens, arithmetic and memory, read off a model in the same way whoever drives it."""

import resource
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch


@dataclass(frozen=True)
class Measurement:
    seconds: float
    tokens: int
    flops: float
    megabytes: float
    outputs: Sequence[float]
    """What the two sides must agree on."""
    gradient: np.ndarray | None = None
    """In training, that of the first step, when both sides still have the same weights."""


@dataclass
class _Pass:
    positions: torch.Tensor
    """A token scores one key more than its position says."""
    flops_per_score: int = 0


class Meter:
    """The clock starts at `start`, or else at the first forward pass, which leaves a trainer's set-up out.

    Only useful arithmetic is counted: the model's own matrix products, and attention to true ancestors.
    An adapter's products, masked scores and what activation checkpointing repeats are overhead.
    Between `start` and `stop` the meter never waits for the device.
    """

    def __init__(self, model: Any) -> None:
        self._started: float | None = None
        self._tokens, self._flops = 0, 0.0
        self._passes: list[_Pass] = []
        self._is_going_forward = False
        if torch.cuda.is_available():
            torch.cuda.reset_peak_memory_stats()
        model.model.rotary_emb.register_forward_pre_hook(self._begin_pass, with_kwargs=True)
        model.model.norm.register_forward_pre_hook(self._end_pass)
        model.lm_head.register_forward_hook(self._count_product)  # after any hook has narrowed its input
        for name, layer in model.model.named_modules():
            if isinstance(layer, torch.nn.Linear) and "lora_" not in name:
                layer.register_forward_pre_hook(partial(self._count_layer, ends_attention="o_proj" in name))

    def start(self) -> None:
        """Start the clock, and count from nothing."""
        wait_for_the_device()
        self._tokens, self._flops, self._passes = 0, 0.0, []
        self._started = time.perf_counter()

    def stop(self, outputs: Sequence[float] = ()) -> Measurement:
        wait_for_the_device()
        if self._started is None:
            raise RuntimeError("the model was never run")
        seconds = time.perf_counter() - self._started
        attention = sum(int((one.positions + 1).sum()) * one.flops_per_score for one in self._passes)
        return Measurement(seconds, self._tokens, self._flops + attention, _peak_megabytes(), outputs)

    def _begin_pass(self, _: Any, inputs: tuple[torch.Tensor], options: dict[str, torch.Tensor]) -> None:
        if self._started is None:
            self.start()
        shape = inputs[0].shape[:2]
        self._tokens += shape.numel()
        self._passes.append(_Pass(options["position_ids"].expand(shape)))
        self._is_going_forward = True

    def _end_pass(self, *_: Any) -> None:
        self._is_going_forward = False

    def _count_layer(self, layer: Any, inputs: tuple[torch.Tensor], ends_attention: bool) -> None:
        if not self._is_going_forward:
            return
        self._count_product(layer, inputs)
        if ends_attention:
            self._passes[-1].flops_per_score += 4 * layer.in_features * (3 if inputs[0].requires_grad else 1)

    def _count_product(self, layer: Any, inputs: tuple[torch.Tensor], *_: Any) -> None:
        # A frozen weight has no gradient, so going backward costs one more product and not two.
        products = 2 if inputs[0].requires_grad else 1
        self._flops += 2 * products * inputs[0].numel() * layer.out_features


def matrix_rate(dtype: torch.dtype, device: torch.device) -> float:
    """The best rate, in floating-point operations a second, over square matrices of several sizes."""
    rates = []
    for size in (512, 1024, 2048, *((4096, 8192) if device.type == "cuda" else ())):
        matrix = torch.randn(size, size, dtype=dtype, device=device)
        products = max(4, 2**33 // size**3)
        for _ in range(3):
            wait_for_the_device()
            started = time.perf_counter()
            for _ in range(products):
                matrix @ matrix
            wait_for_the_device()
            rates.append(2 * size**3 * products / (time.perf_counter() - started))
    return max(rates)


def wait_for_the_device() -> None:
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
