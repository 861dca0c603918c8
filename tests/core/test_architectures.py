"""Each kind of architecture, on a tiny real model, against plain forward passes of separate rows."""

from dataclasses import dataclass, field

import pytest
import torch
from peft import get_peft_model
from runs import logged, tune, weights
from tiny import make_model, make_tokenizer, save_tiny_model
from transformers import AutoConfig
from transformers.integrations import HfDeepSpeedConfig, is_deepspeed_zero3_enabled
from transformers.integrations.deepspeed import unset_hf_deepspeed_config
from transformers.models.llama.modeling_llama import LlamaModel

from chronotune.config import load_recipe
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.local import borrowed_backend
from chronotune.modeling import compat
from chronotune.modeling.decoding import can_decode_as_tree, decode
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.loading import use_tree_attention
from chronotune.modeling.prefix_tree import support
from chronotune.modeling.prefix_tree.attention import BLOCKWISE
from chronotune.modeling.prefix_tree.support import unsupported_reason
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer, tree_size
from chronotune.train.policy import peft_config_of

ROWS = [TokenizedAnswer((5, 6, 7, 8, 9, n), (n, 1, 2)) for n in range(4)] + [TokenizedAnswer((3,), (4,))]
IN_BLOCKS = ["mistral", "qwen2", "qwen3", "smollm3", "olmo2", "olmo3", "phi3", "granite", "gemma3"]
IN_BLOCKS += ["gemma4_text", "qwen3_moe", "mixtral", "llama4_text", "gpt2", "gpt_neox"]
LONGROPE = {"rope_type": "longrope", "short_factor": [1.0] * 8, "long_factor": [4.0] * 8}


@dataclass
class Writer:
    """Writes runs of uneven length, as constrained decoding does, and keeps the logits that it is shown."""

    prompt: tuple
    runs: list
    seen: list = field(default_factory=list)

    def advance(self, logits, likeliest):
        self.seen.append(logits)
        return self.runs[len(self.seen) - 1] if len(self.seen) <= len(self.runs) else []


def plain_logits(model, tokens):
    return model(torch.tensor([tokens]), use_cache=False).logits[0]


def plain_log_probs(model, row):
    log_probs = plain_logits(model, row.inputs).log_softmax(-1)[len(row.prompt) - 1 :]
    return log_probs[range(len(row.answer)), row.answer]


def gradients(model, log_probs):
    return torch.autograd.grad(torch.cat(log_probs).mean(), model.parameters(), materialize_grads=True)


def assert_trains_as_separate_rows(model, rows):
    """Return the number of tokens that the model read."""
    likelihood = Likelihood(model)
    found, expected = likelihood.token_log_probs(model, rows), [plain_log_probs(model, row) for row in rows]
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(gradients(model, found), gradients(model, expected), atol=1e-4, rtol=1e-3)
    return likelihood.tokens_computed


def assert_scores_as_separate_rows(model, budget):
    expected = [plain_log_probs(model, row).sum().item() for row in ROWS]
    assert Likelihood(model).score(model, ROWS, budget) == pytest.approx(expected, abs=1e-4)


@torch.no_grad()
def assert_decodes_as_separate_rows(model):
    writers = [
        Writer((5, 6, 7, 8), [[9]]),
        Writer((5, 6), [[1, 2, 3], [4], [5]]),
        Writer((3,), [[4], [1, 2], [6, 7, 8]]),
    ]
    decode(model, writers, as_tree=can_decode_as_tree(model.config, longest=7))
    for writer in writers:
        texts = [sum(writer.runs[:count], list(writer.prompt)) for count in range(len(writer.runs) + 1)]
        expected = [plain_logits(model, text)[-1] for text in texts]
        torch.testing.assert_close(writer.seen, expected, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("architecture", [*IN_BLOCKS, "gemma2", "gpt_oss"])
def test_a_model_whose_layers_are_all_attention_runs_trees(architecture):
    model = make_model(architecture)
    use_tree_attention(model, torch.device("cpu"))
    # Soft caps and sinks are computed by eager attention alone.
    assert compat.attention_of(model.config) == (BLOCKWISE if architecture in IN_BLOCKS else "eager")
    assert assert_trains_as_separate_rows(model, ROWS) == tree_size(ROWS)
    assert_scores_as_separate_rows(model, budget=4)
    assert_decodes_as_separate_rows(model)


@pytest.mark.parametrize(
    ("architecture", "settings", "reason"),
    [
        ("qwen3_5_text", {}, "has linear_attention layers"),
        ("lfm2", {}, "has conv layers"),
        ("mamba", {}, "has linear_attention layers"),
        ("mpt", {}, "other logits than its separate rows"),  # ALiBi, which counts nodes
        ("bloom", {}, "fails on a trial tree"),
        ("mistral", {"sliding_window": 3}, "sliding window of 3"),
        ("gemma3", {"sliding_window": 3}, "sliding window of 3"),
        ("llama4_text", {"attention_chunk_size": 3}, "attention chunks of 3"),
        ("llama4_text", {"floor_scale": 12}, "a tree of over 11 tokens"),
    ],
)
def test_any_other_model_runs_flat_and_says_why(architecture, settings, reason, capsys):
    model = make_model(architecture, **settings)
    use_tree_attention(model, torch.device("cpu"))
    assert assert_trains_as_separate_rows(model, ROWS) > tree_size(ROWS)
    assert reason in capsys.readouterr().err
    assert_scores_as_separate_rows(model, budget=20)
    assert_decodes_as_separate_rows(model)


def test_a_model_without_a_cache_is_refused_for_generation():
    with pytest.raises(ChronotuneError, match="rwkv architecture keeps no cache"):
        assert_decodes_as_separate_rows(make_model("rwkv"))


def test_a_row_past_the_short_rope_leaves_the_scores_of_the_others_alone():
    model = make_model("phi3", original_max_position_embeddings=16, rope_parameters=dict(LONGROPE))
    rows = [TokenizedAnswer((5, 6, 7), (8, 9)), TokenizedAnswer((5, 6, 7) * 6, (4,))]
    expected = [plain_log_probs(model, row).sum().item() for row in rows]
    assert Likelihood(model).score(model, rows) == pytest.approx(expected, abs=1e-4)


def test_dynamic_rope_limits_a_tree_to_its_fixed_range():
    rope = {"rope_type": "dynamic", "factor": 2.0, "rope_theta": 1e4}
    config = make_model(max_position_embeddings=40, rope_parameters=rope).config
    assert unsupported_reason(config, 40) is None
    assert "RoPE of 40 tokens" in unsupported_reason(config, 41)


@pytest.fixture
def nothing_tried_yet(monkeypatch):
    monkeypatch.setattr(support, "_by_miniature", {})


def test_the_trial_finds_a_model_that_ignores_positions(nothing_tried_yet, monkeypatch):
    forward = LlamaModel.forward
    monkeypatch.setattr(LlamaModel, "forward", lambda self, position_ids, **rest: forward(self, **rest))
    assert "other logits" in unsupported_reason(make_model().config, 1)


def test_the_trial_needs_only_a_config_and_leaves_no_trace(nothing_tried_yet):
    sizes = {"hidden_size": 8192, "num_attention_heads": 64, "intermediate_size": 28672, "vocab_size": 128256}
    config = AutoConfig.for_model("mixtral", num_hidden_layers=8, dtype="bfloat16", **sizes)
    settings, random_state = config.to_dict(), torch.get_rng_state()
    sharding = HfDeepSpeedConfig({"zero_optimization": {"stage": 3}})
    try:
        with torch.autocast("cpu", torch.bfloat16), torch.inference_mode():
            assert unsupported_reason(config, 4096) is None
        assert is_deepspeed_zero3_enabled()
    finally:
        del sharding
        unset_hf_deepspeed_config()
    assert torch.equal(torch.get_rng_state(), random_state)
    assert config.to_dict() == settings


def test_a_borrowed_multimodal_model_gets_its_attention_back():
    model = make_model("gemma3")
    model.set_attn_implementation({"vision_config": "eager"})
    configs = model.config.text_config, model.config.vision_config
    with borrowed_backend(model, make_tokenizer()):
        assert list(map(compat.attention_of, configs)) == [BLOCKWISE, "eager"]
    assert list(map(compat.attention_of, configs)) == ["sdpa", "eager"]


@pytest.mark.filterwarnings("ignore:fan_in_fan_out")
@pytest.mark.parametrize("architecture", ["gemma3", "llama4_text", "qwen3_moe", "gpt2"])
@pytest.mark.parametrize("overrides", [[], ["lora.last_layers=1", "lora.exclude_modules=[o_proj]"]])
def test_lora_keeps_off_towers_and_routers(architecture, overrides):
    model = make_model(architecture)
    model = get_peft_model(model, peft_config_of(load_recipe(overrides), model, None))
    trained = " ".join(name for name, weight in model.named_parameters() if weight.requires_grad)
    assert ".1." in trained
    assert not any(part in trained for part in ("vision", "projector", "router", ".gate.", "lm_head"))
    assert (".0." in trained) == (not overrides)
    assert "o_proj" not in trained or not overrides
    if architecture == "qwen3_moe" and not overrides:
        assert "experts" in trained


@pytest.mark.parametrize("architecture", ["gemma3", "qwen3_moe"])
def test_tuning_on_trees_gives_the_adapter_of_flat_batches(architecture, tmp_path):
    model = save_tiny_model(tmp_path / "base", architecture)
    for on_trees in (True, False):
        tune("sft", model, tmp_path / str(on_trees), "sft.max_steps=2", f"sft.prefix_tree={on_trees}")
    tree, flat = tmp_path / "True/sft", tmp_path / "False/sft"
    assert logged(tree, "loss") == pytest.approx(logged(flat, "loss"), abs=1e-4)
    assert any(weight.any() for name, weight in weights(tree).items() if "lora_B" in name)
    torch.testing.assert_close(weights(tree), weights(flat), atol=1e-4, rtol=0)
