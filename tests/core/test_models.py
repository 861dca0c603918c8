import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import torch
from datasets import Dataset
from peft import LoraConfig, get_peft_model
from runs import record, run, tune
from safetensors.torch import load_file, save_file
from tiny import make_tokenizer, save_tiny_model
from transformers import AutoModel, AutoModelForCausalLM
from transformers.integrations import HfDeepSpeedConfig, deepspeed, hub_kernels
from trl import DPOConfig

from chronotune import DPOTrainer
from chronotune.baselines import base
from chronotune.config.model import ModelConfig
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.local import borrowed_backend
from chronotune.modeling import compat
from chronotune.modeling.loading import load_chat_format, load_for_inference, set_eos_token_ids
from chronotune.modeling.placement import empty_model


class GatedHub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(401)
        self.send_header("X-Error-Code", "GatedRepo")
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_HEAD

    def log_message(self, *_):
        pass


def test_a_gated_model_says_how_to_get_access(tmp_path):
    with HTTPServer(("127.0.0.1", 0), GatedHub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        command = [
            sys.executable,
            "-m",
            "chronotune",
            "eval",
            "model.name=maker/gated",
            f"output_dir={tmp_path}",
        ]
        online = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HUB_OFFLINE": "0",
            "HF_HOME": str(tmp_path),
        }
        said = run(command, status=2, **online).stderr
        hub.shutdown()
    assert "maker/gated is gated" in said
    assert "hf auth login" in said


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(ChronotuneError, match=r"cannot load the model .*\(see model\.name\)"):
        load_chat_format(ModelConfig(name=str(tmp_path)))


@pytest.fixture
def kernel_requests(monkeypatch):
    """Pretend that every model is on a GPU, and list the modes for which kernels would be fetched."""
    pytest.importorskip("kernels")
    requests = []

    def kernelize(model, device, mode, **_):
        requests.append(mode)

    monkeypatch.setattr(hub_kernels, "get_device_type", lambda _: "cuda")
    monkeypatch.setattr(hub_kernels, "_kernels_kernelize", kernelize)
    return requests


def test_hub_kernels_are_an_opt_in_that_a_run_records(tiny_model, tmp_path, kernel_requests):
    tune("sft", tiny_model, tmp_path / "plain", "sft.max_steps=1")
    assert not kernel_requests
    assert "kernels" not in record(tmp_path / "plain/sft")["settings"]["model"]  # as in older runs

    tune("sft", tiny_model, tmp_path / "fast", "sft.max_steps=1", "model.kernels=true")
    assert kernel_requests
    assert record(tmp_path / "fast/sft")["settings"]["model"]["kernels"] is True


def test_trl_style_trainers_load_a_name_without_hub_kernels(tiny_model, tmp_path, kernel_requests):
    pairs = Dataset.from_list([{"prompt": "Was it before?", "chosen": " Yes", "rejected": " No"}])

    def train(**settings):
        args = DPOConfig(tmp_path, use_cpu=True, bf16=False, max_steps=1, save_strategy="no", **settings)
        DPOTrainer(str(tiny_model), args=args, train_dataset=pairs).train()

    train()
    assert not kernel_requests
    train(model_init_kwargs={"use_kernels": True})
    assert kernel_requests


def test_a_baseline_loads_without_hub_kernels(tiny_model, kernel_requests):
    model, _ = base._load(AutoModel, ModelConfig(name=str(tiny_model)))
    model.train()
    assert not kernel_requests


def test_borrowing_a_model_fetches_no_kernels(tiny_model, kernel_requests):
    model = AutoModelForCausalLM.from_pretrained(tiny_model, use_kernels=True).train()
    kernel_requests.clear()
    with borrowed_backend(model, make_tokenizer()):
        assert not model.training
    assert not kernel_requests


def saved_adapter(base, folder, **settings):
    """Saves a random adapter, and returns it as plain PEFT runs it."""
    model = AutoModelForCausalLM.from_pretrained(base)
    model = get_peft_model(model, LoraConfig(task_type="CAUSAL_LM", r=2, init_lora_weights=False, **settings))
    model.save_pretrained(folder)
    return model.eval()


@pytest.mark.filterwarnings("ignore::UserWarning")  # PEFT's, on tied weights
@pytest.mark.parametrize(
    ("architecture", "targets"), [("llama", ["lm_head"]), ("llama", ["embed_tokens"]), ("gemma2", ["q_proj"])]
)
def test_an_adapter_gives_the_logits_of_plain_peft(architecture, targets, tmp_path):
    base = save_tiny_model(tmp_path / "base", architecture, attention="eager", tie_word_embeddings=True)
    plain = saved_adapter(base, tmp_path / "adapter", target_modules=targets)
    ours = load_for_inference(ModelConfig(name=str(tmp_path / "adapter"), dtype="float32", device="cpu"))
    ids = torch.arange(5, 25)[None]
    torch.testing.assert_close(ours(ids).logits, plain(ids).logits, atol=1e-4, rtol=1e-4)


def test_an_adapter_that_does_not_fit_or_has_lost_its_base_is_refused(tmp_path):
    base, config = save_tiny_model(tmp_path / "base"), ModelConfig(name=str(tmp_path / "adapter"))
    saved_adapter(base, config.name, target_modules=["q_proj"])
    file = tmp_path / "adapter/adapter_model.safetensors"
    save_file(
        {key.replace("layers", "blocks"): value.clone() for key, value in load_file(file).items()}, file
    )
    with pytest.raises(ChronotuneError, match=r"^cannot load the adapter [^\n]*$"):
        load_for_inference(config)
    base.rename(tmp_path / "moved")
    with pytest.raises(ChronotuneError, match=r"base_model_name_or_path.*no such folder"):
        load_for_inference(config)


def test_idle_sampling_flags_are_warned_of(tiny_model, tmp_path, capsys):
    config = ModelConfig(name=str(tiny_model))
    model, chat = load_for_inference(config), load_chat_format(config)
    set_eos_token_ids(model, chat)
    assert "warning" not in capsys.readouterr().err

    model.generation_config.temperature = 0.6
    set_eos_token_ids(model, chat)
    model.save_pretrained(tmp_path)
    assert "Leaving temperature out" in capsys.readouterr().err


def test_a_model_for_inference_is_whole_while_zero3_is_asked_for(tiny_model):
    config = ModelConfig(name=str(tiny_model), device="cpu")
    shapes = [weight.shape for weight in load_for_inference(config).parameters()]
    sharding = HfDeepSpeedConfig({"zero_optimization": {"stage": 3}})
    try:
        for model in (load_for_inference(config), empty_model(config)):
            assert [weight.shape for weight in model.parameters()] == shapes
        assert deepspeed.is_deepspeed_zero3_enabled()
    finally:
        del sharding


def test_a_transformers_that_keeps_zero3_elsewhere_is_refused(monkeypatch):
    monkeypatch.delattr(deepspeed, "_hf_deepspeed_config_weak_ref")
    with pytest.raises(compat.UnsupportedVersion, match="deepspeed has `_hf_deepspeed_config_weak_ref`"):
        compat.zero3_suspended()
