"""`chronotune export`, read back by transformers and, where it is installed, served by llama.cpp."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from functools import partial

import gguf
import httpx
import pytest
import torch
from peft import AutoPeftModelForCausalLM
from reasoners import REASONERS, save_reasoner
from tiny import save_tiny_adapter, save_tiny_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from chronotune.cli import main
from chronotune.config.model import ModelConfig
from chronotune.modeling.loading import load_chat_format

CHAT = [{"role": "user", "content": "Was the wedding after the election in 1990?"}]
NOTED = [{"role": "user", "content": "[Today is Monday, March 2, 2026.]\nIs it late?"}]
LLAMA3_ROPE = {"rope_type": "llama3", "rope_theta": 500.0, "factor": 8.0, "low_freq_factor": 1.0}
LLAMA3_ROPE |= {"high_freq_factor": 4.0, "original_max_position_embeddings": 16}


@pytest.fixture(scope="module")
def adapter(tiny_model, tmp_path_factory):
    return save_tiny_adapter(tiny_model, tmp_path_factory.mktemp("adapter"), target_modules="all-linear")


def export(model, folder, *settings):
    main(["export", f"model.name={model}", f"output_dir={folder}", *settings])
    return folder


def refusal(capsys, *arguments):
    with pytest.raises(SystemExit):
        export(*arguments)
    return capsys.readouterr().err


@pytest.mark.parametrize(
    ("settings", "file", "tolerance"),
    [
        (["model.dtype=float32"], None, 1e-4),
        (["format=gguf", "precision=f32"], "model.gguf", 1e-4),
        (["format=gguf"], "model.gguf", 0.02),
        (["format=gguf", "precision=q8_0"], "model.gguf", 0.3),
    ],
)
def test_an_export_computes_what_the_adapter_does(settings, file, tolerance, adapter, tiny_model, tmp_path):
    folder = export(adapter, tmp_path / "out", *settings)
    ids = AutoTokenizer.from_pretrained(tiny_model).apply_chat_template(CHAT, return_tensors="pt").input_ids
    expected = AutoPeftModelForCausalLM.from_pretrained(adapter)(ids).logits
    assert (AutoModelForCausalLM.from_pretrained(tiny_model)(ids).logits - expected).abs().max() > 1
    found = AutoModelForCausalLM.from_pretrained(folder, gguf_file=file, dtype=torch.float32)(ids).logits
    torch.testing.assert_close(found, expected, atol=tolerance, rtol=0)


def test_the_modelfile_writes_a_chat_as_the_template_does(adapter, tmp_path):
    assert (export(adapter, tmp_path / "out", "format=gguf") / "Modelfile").read_text() == (
        'FROM ./model.gguf\nTEMPLATE """'
        "{{ if .System }}<|im_start|>system\n{{ .System }}<|im_end|>\n<|im_start|>user\n"
        "{{ else }}<|im_start|>user\n{{ end }}{{ range .Messages }}"
        '{{ if eq .Role "user" }}{{ .Content }}{{ else if eq .Role "assistant" }}'
        "<|im_end|>\n<|im_start|>assistant\n{{ .Content }}<|im_end|>\n<|im_start|>user\n"
        '{{ end }}{{ end }}<|im_end|>\n<|im_start|>assistant\n"""\n'
        'PARAMETER stop "<|im_end|>"\nPARAMETER repeat_penalty 1\n'
    )


@pytest.mark.parametrize("name", REASONERS)
def test_an_adapter_stored_with_a_thinking_template_is_exported_to_answer_directly(name, tmp_path):
    base = save_reasoner(tmp_path / "base", name)
    adapter = save_tiny_adapter(base, tmp_path / "adapter", target_modules=["q_proj"])
    AutoTokenizer.from_pretrained(base).save_pretrained(adapter)
    merged, files = export(adapter, tmp_path / "merged"), export(adapter, tmp_path / "gguf", "format=gguf")
    tokenizer, ending = AutoTokenizer.from_pretrained(merged), REASONERS[name][2]
    ids = tokenizer.apply_chat_template(CHAT, add_generation_prompt=True).input_ids
    assert tuple(ids) == load_chat_format(ModelConfig(name=str(adapter))).prompt_ids(CHAT)
    assert tokenizer.decode(ids).endswith(ending)
    metadata = gguf.GGUFReader(files / "model.gguf").fields
    assert metadata["tokenizer.chat_template"].contents() == tokenizer.chat_template
    assert f'{ending}"""' in (files / "Modelfile").read_text()


def test_an_export_that_thinks_unasked_is_not_reused(tmp_path, capsys):
    base = save_reasoner(tmp_path / "base", "qwen3")
    file = export(base, tmp_path / "out") / "export.json"
    record = json.loads(file.read_text())
    del record["settings"]["thinks"]
    file.write_text(json.dumps(record))
    assert "overwrite=true" in refusal(capsys, base, tmp_path / "out")


def test_the_modelfile_states_no_date_beside_a_time_note(tmp_path):
    files = export(save_tiny_model(tmp_path / "base", style="llama3"), tmp_path / "out", "format=gguf")
    assert "{{ if not $noted }}Today Date: 26 Jul 2024{{ end }}" in (files / "Modelfile").read_text()


@pytest.mark.parametrize(
    ("architecture", "settings"),
    [("smollm3", {"no_rope_layer_interval": 2}), ("qwen3", {"attention_bias": True}), ("qwen2", {})],
)
def test_a_model_that_llama_cpp_would_compute_otherwise_is_refused(architecture, settings, tmp_path, capsys):
    base = save_reasoner(tmp_path / "base", "qwen3", architecture, **settings)
    assert "set converter=PATH" in refusal(capsys, base, tmp_path / "out", "format=gguf")


def test_an_export_is_reused_and_nothing_else_is_replaced_unasked(adapter, tiny_model, tmp_path, capsys):
    folder = export(adapter, tmp_path / "out")
    (folder / "notes.txt").write_text("mine")
    export(adapter, folder)
    assert "Reusing" in capsys.readouterr().err
    assert "another export" in refusal(capsys, adapter, folder, "format=gguf")
    export(adapter, folder, "format=gguf", "overwrite=true")
    assert {file.name for file in folder.iterdir()} == {"model.gguf", "Modelfile", "export.json", "notes.txt"}
    assert "holds the model itself" in refusal(capsys, adapter, tiny_model, "overwrite=true")
    assert "cannot load" in refusal(capsys, tmp_path / "missing", tmp_path / "other")


def test_another_kind_of_model_goes_to_the_converter(tmp_path, capfd):
    model, script = save_tiny_model(tmp_path / "model", style="llama2"), tmp_path / "convert.py"
    assert "set converter=PATH" in refusal(capfd, model, tmp_path / "out", "format=gguf")
    script.write_text("raise SystemExit('unknown architecture')")
    assert "unknown architecture" in refusal(
        capfd, model, tmp_path / "out", "format=gguf", f"converter={script}"
    )
    assert not (tmp_path / "out").exists()
    script.write_text(
        "import os, sys; open(sys.argv[3], 'w').write(f'{os.listdir(sys.argv[1])} {sys.argv[4:]}')"
    )
    given = (export(model, tmp_path / "out", "format=gguf", f"converter={script}") / "model.gguf").read_text()
    assert "model.safetensors" in given and given.endswith("['--outtype', 'f16']")


@contextmanager
def served(file):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [
        "llama-server",
        "--offline",
        "--model",
        file,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "-c",
        "512",
        "--reasoning",
        "off",
    ]
    with subprocess.Popen(command) as server, httpx.Client(base_url=f"http://127.0.0.1:{port}") as client:
        try:
            while server.poll() is None:
                with suppress(httpx.TransportError):
                    if client.get("/health").is_success:
                        break
                time.sleep(0.1)
            yield client
        finally:
            server.terminate()


@pytest.mark.skipif(not shutil.which("llama-server"), reason="needs llama.cpp's llama-server on PATH")
@pytest.mark.parametrize(
    "save",
    [
        save_tiny_model,
        partial(save_tiny_model, style="llama3", rope_parameters=LLAMA3_ROPE),
        partial(save_reasoner, name="qwen3", head_dim=32),
        partial(save_reasoner, name="smollm3", architecture="smollm3", num_hidden_layers=4),
    ],
    ids=["llama", "llama3", "qwen3", "smollm3"],
)
def test_llama_cpp_reads_a_chat_and_scores_the_next_token_as_transformers_does(save, tmp_path):
    base = save(tmp_path / "base")
    adapter = save_tiny_adapter(base, tmp_path / "adapter", target_modules="all-linear")
    merged = export(adapter, tmp_path / "merged", "model.dtype=float32")
    tokenizer = AutoTokenizer.from_pretrained(merged)
    ids = tokenizer.apply_chat_template(CHAT, add_generation_prompt=True, return_tensors="pt").input_ids
    expected = AutoModelForCausalLM.from_pretrained(merged)(ids).logits[0, -1].log_softmax(-1)

    with served(export(adapter, tmp_path / "gguf", "format=gguf", "precision=f32") / "model.gguf") as client:
        for messages, options in [(NOTED, {}), (CHAT, {"enable_thinking": True}), (CHAT, {})]:
            request = {"messages": messages, "chat_template_kwargs": options}
            prompt = client.post("/apply-template", json=request).json()["prompt"]
            tokens = client.post("/tokenize", json={"content": prompt, "add_special": True}).json()["tokens"]
            theirs = tokenizer.apply_chat_template(messages, add_generation_prompt=True, **options)
            assert tokens == theirs.input_ids
        # Most tokens of this vocabulary are parts of a character, for which the server lists no scores.
        request = {"prompt": tokens, "n_predict": 1, "n_probs": 10, "grammar": "root ::= [a-z]"}
        (step,) = client.post("/completion", json=request).json()["completion_probabilities"]
    scores = {entry["id"]: entry["logprob"] for entry in step["top_logprobs"]}
    assert list(scores.values()) == pytest.approx(expected[list(scores)].tolist(), abs=0.03)
