"""What a model too large for one device needs, on a tiny one in shards with a forced device map."""

import json

import pytest
import torch
from peft import PeftModel
from runs import launcher, run, tiny_arguments, tune
from tiny import make_model, make_tokenizer, save_tiny_adapter
from transformers import AutoModelForCausalLM

from chronotune.cli import main
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import DivergenceRequest, GenerationRequest, LikelihoodRequest
from chronotune.eval.backends.local import LocalBackend
from chronotune.eval.results import load_results
from chronotune.modeling import placement
from chronotune.modeling.loading import load_for_inference
from chronotune.release import merging
from chronotune.runtime.outputs import checksums
from chronotune.runtime.storage import read_jsonl

HALF_ON_DISK = (
    "{model.embed_tokens: cpu, model.layers.0: cpu, model.layers.1: disk, model.norm: disk, "
    "model.rotary_emb: cpu, lm_head: disk}"
)
PROBE = torch.tensor([[5, 6, 7, 8]])
SHARD_BYTES = 60_000


def save_sharded(folder, **settings):
    tokenizer = make_tokenizer()
    tokenizer.save_pretrained(folder)
    model = make_model(vocab_size=len(tokenizer), eos_token_id=tokenizer.eos_token_id, **settings)
    model.save_pretrained(folder, max_shard_size=40_000)
    assert len(list(folder.glob("*.safetensors"))) > 2
    return folder


@pytest.fixture(scope="module")
def sharded(tmp_path_factory):
    return save_sharded(tmp_path_factory.mktemp("sharded"))


@pytest.fixture(scope="module")
def adapter(sharded, tmp_path_factory):
    return save_tiny_adapter(sharded, tmp_path_factory.mktemp("adapter"), target_modules="all-linear")


def on_cpu(folder, dtype="float32", **settings):
    return ModelConfig(name=str(folder), device="cpu", dtype=dtype, **settings)


def answers(backend):
    chats = [
        ({"role": "user", "content": f"Was the storm before the {word}?"},) for word in ("harvest", "day")
    ]
    scores = backend.likelihoods([LikelihoodRequest(messages=chat, answers=("Yes", "No")) for chat in chats])
    replies = backend.generate([GenerationRequest(messages=chat, max_new_tokens=4) for chat in chats])
    drift = backend.divergences(
        [DivergenceRequest(messages=chat, reply="Yes", max_tokens=4) for chat in chats]
    )
    return [score.log_prob for row in scores for score in row] + [row.kl for row in drift], replies


def test_a_spread_model_answers_as_a_whole_one_and_its_files_are_left_alone(sharded, adapter):
    files, config = checksums(sharded, "*"), on_cpu(adapter, device_map=HALF_ON_DISK)
    assert placement.is_offloaded(load_for_inference(config))
    numbers, replies = answers(LocalBackend(config, pack_tokens=8))
    expected, expected_replies = answers(LocalBackend(on_cpu(adapter)))
    assert min(expected[-2:]) > 0.01
    assert numbers == pytest.approx(expected, rel=1e-4)
    assert replies == expected_replies
    assert checksums(sharded, "*") == files


def test_only_a_model_that_does_not_fit_is_spread_unasked(sharded, adapter, monkeypatch):
    assert not placement.is_spread(on_cpu(adapter))
    size = AutoModelForCausalLM.from_pretrained(sharded).num_parameters() * 4
    monkeypatch.setattr(placement, "_memory_of", lambda device: size)
    assert placement.is_spread(on_cpu(adapter))
    assert not placement.is_spread(on_cpu(adapter, dtype="bfloat16"))


def test_an_adapter_that_reads_offloaded_weights_is_refused(sharded, tmp_path):
    save_tiny_adapter(sharded, tmp_path, target_modules="all-linear", use_dora=True)
    with pytest.raises(ChronotuneError, match="only plain LoRA"):
        load_for_inference(on_cpu(tmp_path, device_map=HALF_ON_DISK))


@pytest.mark.parametrize(
    ("tied", "lora", "by_shard"),
    [
        (False, {"target_modules": "all-linear"}, True),
        (
            True,
            {"target_modules": ["q_proj"], "use_rslora": True, "rank_pattern": {"0.self_attn.q_proj": 2}},
            True,
        ),
        (False, {"target_modules": ["lm_head"]}, True),
        (True, {"target_modules": ["lm_head"]}, False),
        (False, {"target_modules": "all-linear", "use_dora": True}, False),
        (False, {"target_modules": ["q_proj"], "modules_to_save": ["norm"]}, False),
    ],
)
@pytest.mark.filterwarnings("ignore:.*tie")
def test_merging_gives_the_tuned_model_without_loading_it_whole(tied, lora, by_shard, tmp_path, monkeypatch):
    base, merged = save_sharded(tmp_path / "base", tie_word_embeddings=tied), tmp_path / "merged"
    source = save_tiny_adapter(base, tmp_path / "adapter", **lora)
    monkeypatch.setattr(merging, "SHARD_BYTES", SHARD_BYTES)
    if by_shard:
        monkeypatch.setattr(merging, "load_base_model", lambda *_: pytest.fail("loaded the whole model"))
    merging.write_merged(on_cpu(source), merged)

    sizes = [file.stat().st_size for file in merged.glob("*.safetensors")]
    assert len(sizes) > 2
    assert max(sizes) < 1.1 * SHARD_BYTES
    plain = AutoModelForCausalLM.from_pretrained(base)
    untuned, expected = plain(PROBE).logits, PeftModel.from_pretrained(plain, source)(PROBE).logits
    assert not torch.allclose(untuned, expected, atol=1e-2)
    torch.testing.assert_close(
        AutoModelForCausalLM.from_pretrained(merged)(PROBE).logits, expected, atol=1e-4, rtol=0
    )


def test_two_ranks_evaluate_and_mine_with_one_spread_model_which_is_then_released(sharded, tmp_path):
    settings = ["sft.max_steps=3", "eval.tasks=timelines", "eval.limit=2"]
    alone, spread = (tiny_arguments(sharded, tmp_path / name, *settings) for name in ("alone", "spread"))
    commands = [["run"], ["mine", "rows=8"]]
    for command in commands:
        main([*command, *alone])
    tune("sft", sharded, tmp_path / "spread", *settings)
    launched = [[*command, *spread, f"model.device_map={HALF_ON_DISK}"] for command in commands]
    said = run([*launcher("cpu_ddp"), "tests/commands.py", json.dumps(launched)]).stderr
    assert said.count("Spreading") == 3  # the base, the tuned model, and the tuned model for mining

    def outcome(folder):
        mined = list(read_jsonl(folder / "mined/preference.jsonl"))
        return load_results(folder / "eval/sft")["tasks"]["timelines"]["metrics"], mined

    assert outcome(tmp_path / "spread") == outcome(tmp_path / "alone")
    files = checksums(sharded, "*")
    main(["release", f"output_dir={tmp_path / 'spread'}", f"model.device_map={HALF_ON_DISK}"])
    assert (
        json.loads((tmp_path / "spread/release/release.json").read_text())["reload_distance"]["merged"] < 1e-4
    )
    assert checksums(sharded, "*") == files
