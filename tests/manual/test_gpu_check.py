"""`make gpu-check` at toy size."""

import json
from importlib.util import find_spec

import pytest
import torch

from benchmarks.gpu_check import checks
from benchmarks.gpu_check.__main__ import main
from benchmarks.gpu_check.random_model import SHAPES
from chronotune.modeling import decoding, likelihood
from chronotune.modeling.prefix_tree.attention import attention_inputs


@pytest.mark.skipif(not find_spec("deepspeed"), reason="needs the deepspeed extra")
def test_every_check_passes_at_toy_size(tmp_path, monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    status = main(["--shape=toy", f"--output={tmp_path / 'check.json'}"])
    results = json.loads((tmp_path / "check.json").read_text())
    assert (status, results["passed"]) == (0, True), results
    assert list(results["checks"]) == ["tree_against_flat", "sft", "dpo", "decoding", "deepspeed"]
    assert results["checks"]["dpo"].keys() >= {"times_faster", "peak_gib", "estimated_gib", "trl_peak_gib"}


def test_a_tree_whose_branches_see_each_other_fails(tmp_path, monkeypatch):
    def causal(ends, *rest):
        return attention_inputs([len(ends)] * len(ends), *rest)

    for module in (likelihood, decoding):
        monkeypatch.setattr(module, "attention_inputs", causal)
    monkeypatch.delitem(checks.CHECKS, "deepspeed")
    assert main(["--shape=toy", f"--output={tmp_path / 'check.json'}"]) == 1
    outcomes = json.loads((tmp_path / "check.json").read_text())["checks"]
    assert [outcome["passed"] for outcome in outcomes.values()] == [False] * 4
    assert outcomes["decoding"]["log_prob_error"] > 0.15
    assert "the two sides disagree" in outcomes["sft"]["error"]


def test_the_large_shape_has_the_weights_of_llama_3_1_8b():
    from transformers import LlamaConfig, LlamaForCausalLM

    with torch.device("meta"):
        assert LlamaForCausalLM(LlamaConfig(**SHAPES["llama-3.1-8b"].sizes)).num_parameters() == 8_030_261_248


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
def test_the_large_shape_is_refused_without_a_gpu(capsys):
    with pytest.raises(SystemExit):
        main([])
    assert "finds no GPU" in capsys.readouterr().err
