"""`chronotune export`, read back by transformers and, where it is installed, served by llama.cpp."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import pytest
import torch
from peft import AutoPeftModelForCausalLM
from tiny import save_tiny_adapter, save_tiny_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from chronotune.cli import main

CHAT = [{"role": "user", "content": "Was the wedding after the election in 1990?"}]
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
        '{{ if eq .Role "user" }}{{ .Content }}<|im_end|>\n<|im_start|>assistant\n'
        '{{ else if eq .Role "assistant" }}{{ .Content }}<|im_end|>\n<|im_start|>user\n'
        '{{ end }}{{ end }}"""\n'
        'PARAMETER stop "<|im_end|>"\nPARAMETER repeat_penalty 1\n'
    )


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
    ("style", "settings"), [("chatml", {}), ("llama3", {"rope_parameters": LLAMA3_ROPE})]
)
def test_llama_cpp_reads_a_chat_and_scores_the_next_token_as_transformers_does(style, settings, tmp_path):
    base = save_tiny_model(tmp_path / "base", style=style, **settings)
    adapter = save_tiny_adapter(base, tmp_path / "adapter", target_modules="all-linear")
    merged = export(adapter, tmp_path / "merged", "model.dtype=float32")
    tokenizer = AutoTokenizer.from_pretrained(merged)
    ids = tokenizer.apply_chat_template(CHAT, add_generation_prompt=True, return_tensors="pt").input_ids
    expected = AutoModelForCausalLM.from_pretrained(merged)(ids).logits[0, -1].log_softmax(-1)

    with served(export(adapter, tmp_path / "gguf", "format=gguf", "precision=f32") / "model.gguf") as client:
        prompt = client.post("/apply-template", json={"messages": CHAT}).json()["prompt"]
        tokens = client.post("/tokenize", json={"content": prompt, "add_special": True}).json()["tokens"]
        assert tokens == ids[0].tolist()
        # Most tokens of this vocabulary are parts of a character, for which the server lists no scores.
        request = {"prompt": tokens, "n_predict": 1, "n_probs": 10, "grammar": "root ::= [a-z]"}
        (step,) = client.post("/completion", json=request).json()["completion_probabilities"]
    scores = {entry["id"]: entry["logprob"] for entry in step["top_logprobs"]}
    assert list(scores.values()) == pytest.approx(expected[list(scores)].tolist(), abs=0.03)
