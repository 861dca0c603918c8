import pytest
import torch
from runs import LONG, assert_same_weights, terminated, tune

from chronotune.errors import ChronotuneError
from chronotune.train.muon import Muon


@pytest.mark.skipif(not hasattr(torch.optim, "Muon"), reason="this torch has no Muon to compare with")
def test_muon_takes_torchs_steps():
    torch.manual_seed(0)
    shapes = [(4, 24), (4, 24), (24, 4), (6, 6)]
    ours, theirs = ([torch.full(shape, 0.01) for shape in shapes] for _ in range(2))
    settings = {"lr": 0.1, "momentum": 0.9, "weight_decay": 0.5}
    optimizers = Muon(ours, **settings), torch.optim.Muon(theirs, adjust_lr_fn="match_rms_adamw", **settings)
    for _ in range(3):
        for first, second in zip(ours, theirs, strict=True):
            first.grad = second.grad = torch.randn_like(first)
        for optimizer in optimizers:
            optimizer.step()
    for first, second in zip(ours, theirs, strict=True):
        assert (first - second).norm() < 0.05 * second.norm()  # torch's iterates in bfloat16


def test_a_muon_run_resumes_exactly(tiny_model, tmp_path):
    settings = ["sft.muon=true", "sft.max_steps=5"]
    terminated("sft", 2, tiny_model, tmp_path / "broken", *settings)
    resumed, unbroken = (
        tune("sft", tiny_model, tmp_path / name, *LONG, *settings) for name in ("broken", "whole")
    )
    assert_same_weights(resumed, unbroken, tolerance=0)
    assert "momentum" in torch.load(resumed / "checkpoints/checkpoint-5/optimizer.pt")["state"][0]


def test_muon_is_refused_where_it_would_be_wrong(tiny_model, tmp_path, monkeypatch):
    with pytest.raises(ChronotuneError, match="only for adapters"):
        tune("sft", tiny_model, tmp_path, "sft.muon=true", "lora.enabled=false")
    pytest.importorskip("deepspeed")
    monkeypatch.setenv("ACCELERATE_USE_DEEPSPEED", "true")
    monkeypatch.setenv("ACCELERATE_DEEPSPEED_OFFLOAD_OPTIMIZER_DEVICE", "cpu")
    with pytest.raises(ChronotuneError, match=r"sft\.muon=false"):
        tune("sft", tiny_model, tmp_path, "sft.muon=true")
