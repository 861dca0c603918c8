"""Releasing and exporting models other than a plain Llama."""

import json

import pytest
import torch
from peft import PeftModel
from reasoners import REASONERS, save_reasoner
from runs import tiny_arguments
from tiny import make_tokenizer, save_tiny_adapter, save_tiny_model
from transformers import AutoModelForCausalLM, AutoTokenizer, Gemma3Config

from chronotune.cli import main
from chronotune.release import plain_reload

PROBE = torch.tensor([[5, 6, 7, 8]])
QUESTION = [{"role": "user", "content": "Was the wedding after the election?"}]
EXPERTS = {"num_local_experts": 2, "num_experts_per_tok": 2}


def save_multimodal_gemma(folder):
    tokenizer = make_tokenizer()
    tokenizer.save_pretrained(folder)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    text = sizes | {"vocab_size": len(tokenizer), "num_key_value_heads": 1, "head_dim": 16}
    vision = sizes | {"image_size": 16, "patch_size": 8}
    config = Gemma3Config(text_config=text, vision_config=vision, mm_tokens_per_image=4)
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    (folder / "preprocessor_config.json").write_text('{"image_processor_type": "Gemma3ImageProcessor"}')
    return folder


def assert_exported_as_tuned(base, folder, **lora):
    adapter, merged = save_tiny_adapter(base, folder / "adapter", **lora), folder / "merged"
    main(["export", f"model.name={adapter}", f"output_dir={merged}", "model.dtype=float32"])
    plain = AutoModelForCausalLM.from_pretrained(base)
    untuned, expected = plain(PROBE).logits, PeftModel.from_pretrained(plain, adapter)(PROBE).logits
    assert not torch.allclose(untuned, expected, atol=1e-2)
    found = AutoModelForCausalLM.from_pretrained(merged)(PROBE).logits
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)
    return merged


@pytest.mark.parametrize("architecture", ["mixtral", "gpt_oss"])  # stored expert by expert, and fused
@pytest.mark.parametrize("experts", [None, ["mlp.experts.down_proj"]])
def test_a_mixture_of_experts_is_exported_with_all_of_its_adapter(architecture, experts, tmp_path):
    base = save_tiny_model(tmp_path / "base", architecture, attention="eager", **EXPERTS)
    assert_exported_as_tuned(base, tmp_path, target_modules=["q_proj"], target_parameters=experts)


def test_a_multimodal_model_is_exported_whole(tmp_path):
    base = save_multimodal_gemma(tmp_path / "base")
    merged = assert_exported_as_tuned(base, tmp_path, target_modules=r".*language_model.*\.[qv]_proj")
    assert (merged / "preprocessor_config.json").read_text() == (
        base / "preprocessor_config.json"
    ).read_text()


def test_a_reasoning_model_is_released_with_the_ids_of_training(tmp_path):
    base, folder = save_reasoner(tmp_path / "base", "qwen3"), tmp_path / "run"
    small = ["sft.max_steps=1", "dpo.max_steps=1", "dpo.enabled=true", "eval.tasks=timelines", "eval.limit=1"]
    main(["run", *tiny_arguments(base, folder, *small)])
    main(["release", f"output_dir={folder}"])
    assert max(json.loads((folder / "release/release.json").read_text())["reload_distance"].values()) < 1e-4
    saved = [
        AutoTokenizer.from_pretrained(folder / part) for part in ("sft", "dpo", "release", "release/adapter")
    ]
    assert len({tokenizer.chat_template for tokenizer in saved}) == 1
    prompt = saved[0].apply_chat_template(QUESTION, add_generation_prompt=True, tokenize=False)
    assert prompt.endswith(REASONERS["qwen3"][2])


def test_the_reload_check_fetches_no_kernels(tiny_model, tmp_path, monkeypatch):
    given, load = [], AutoModelForCausalLM.from_pretrained
    monkeypatch.setattr(
        AutoModelForCausalLM, "from_pretrained", lambda name, **options: given.append(options) or load(name)
    )
    request = {"tokenizer": str(tiny_model), "models": {"merged": str(tiny_model)}}
    (tmp_path / "request.json").write_text(json.dumps(request | {"options": {}, "prompts": [QUESTION]}))
    plain_reload.main(str(tmp_path / "request.json"), str(tmp_path / "output.safetensors"))
    assert given == [{"use_kernels": False}]
