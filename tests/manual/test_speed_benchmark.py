"""What the speed benchmark counts and refuses. Nothing here is timed."""

from dataclasses import replace

import pytest
import torch
from tiny import make_model
from torch.utils.flop_counter import FlopCounterMode

from benchmarks.speed.comparison import check_agreement
from benchmarks.speed.meter import Measurement, Meter


def test_sides_that_disagree_are_not_compared():
    ours = Measurement(seconds=1, tokens=1, flops=1, megabytes=1, outputs=[1.7, 10.0])
    check_agreement("sft", ours, replace(ours, outputs=[1.70001, 10.0001]), "float32")
    with pytest.raises(AssertionError, match="sft: the two sides disagree"):
        check_agreement("sft", ours, replace(ours, outputs=[1.7, 10.1]), "float32")


def test_the_meter_counts_what_torch_does_without_the_masked_scores():
    model, length = make_model(attention="eager"), 20
    meter = Meter(model)
    with torch.no_grad(), FlopCounterMode(display=False) as counter:
        model(torch.arange(length)[None])
    masked = length * (length - 1) // 2 * 4 * model.config.hidden_size * model.config.num_hidden_layers
    measurement = meter.stop([])
    assert (measurement.tokens, measurement.flops) == (length, counter.get_total_flops() - masked)
