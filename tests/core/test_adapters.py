import pytest
import torch
from peft import PeftModel
from tiny import save_tiny_adapter
from transformers import AutoModelForCausalLM

from chronotune.config.model import ModelConfig
from chronotune.eval.backends.base import DivergenceRequest, GenerationRequest, LikelihoodRequest
from chronotune.eval.backends.local import LocalBackend
from chronotune.modeling.adapters import has_adapter
from chronotune.modeling.loading import load_for_inference

CHAT = ({"role": "user", "content": "Was the storm before the harvest?"},)


@pytest.fixture(scope="module")
def small_update(tiny_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapter")
    return save_tiny_adapter(tiny_model, folder, target_modules="all-linear", lora_alpha=0.1)


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_in_16_bits_an_adapter_computes_what_it_does_in_peft(dtype, small_update, tiny_model):
    ids = torch.arange(5, 25)[None]
    base = AutoModelForCausalLM.from_pretrained(tiny_model, dtype=dtype, attn_implementation="eager")
    config = ModelConfig(name=str(small_update), dtype=dtype, device="cpu", attention="eager")
    expected = PeftModel.from_pretrained(base, small_update)(ids).logits
    assert torch.equal(load_for_inference(config)(ids).logits, expected)


def test_in_float32_an_adapter_is_merged(small_update):
    assert not has_adapter(load_for_inference(ModelConfig(name=str(small_update), dtype="float32")))


def test_an_unmerged_adapter_answers_alike_before_and_after_it_is_switched_off(small_update):
    backend = LocalBackend(ModelConfig(name=str(small_update), dtype="bfloat16", device="cpu"))

    def answers():
        scores = backend.likelihoods([LikelihoodRequest(messages=CHAT, answers=("Yes", "No"))])
        return scores, backend.generate([GenerationRequest(messages=CHAT, max_new_tokens=3)])

    before = answers()
    (drift,) = backend.divergences([DivergenceRequest(messages=CHAT, reply="Yes", max_tokens=4)])
    assert drift.kl > 0 and answers() == before
