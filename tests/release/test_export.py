"""`chronotune export`, read back by transformers."""

import json

import gguf
import pytest
import torch
from peft import AutoPeftModelForCausalLM
from reasoners import REASONERS, save_reasoner
from serving import export, save_chat_model
from tiny import CHATML, save_tiny_adapter, save_tiny_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from chronotune.config.model import ModelConfig
from chronotune.modeling.loading import load_chat_format

CHAT = [{"role": "user", "content": "Was the wedding after the election in 1990?"}]


@pytest.fixture(scope="module")
def adapter(tiny_model, tmp_path_factory):
    return save_tiny_adapter(tiny_model, tmp_path_factory.mktemp("adapter"), target_modules="all-linear")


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


def test_the_modelfile_names_the_weights_the_stops_and_the_context(adapter, tmp_path):
    text = (export(adapter, tmp_path / "out", "format=gguf") / "Modelfile").read_text()
    assert text.startswith('FROM ./model.gguf\nTEMPLATE """')
    assert text.endswith(
        '<|im_end|>\n<|im_start|>assistant\n"""\n'
        'PARAMETER stop "<|im_end|>"\nPARAMETER num_ctx 32768\nPARAMETER repeat_penalty 1\n'
    )


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        (
            {"template": CHATML.replace("{{ m.content }}", "{{ loop.index }}. {{ m.content }}")},
            "training has '3. ",
        ),
        ({"template": CHATML.replace("m.content", "m.content | e")}, "training has '&lt;b"),
        ({"stops": ['<"""stop>']}, """cannot hold the stop token '<\"""stop>'"""),
    ],
    ids=["numbered turns", "escaped markup", "quotes in a stop"],
)
def test_a_model_that_ollama_would_serve_otherwise_gets_no_modelfile(settings, reason, tmp_path, capsys):
    folder = export(save_chat_model(tmp_path / "base", **settings), tmp_path / "out", "format=gguf")
    assert {file.name for file in folder.glob("[!.]*")} == {"model.gguf", "export.json"}
    said = " ".join(capsys.readouterr().err.split())
    assert "No Modelfile is written" in said and reason in said


def test_stop_tokens_that_gguf_has_no_room_for_are_named_and_kept_in_the_modelfile(tmp_path, capsys):
    stops = [f"<stop{number}>" for number in range(5)]
    base = save_chat_model(tmp_path / "base", stops=stops, max_position_embeddings=8192)
    text = (export(base, tmp_path / "out", "format=gguf") / "Modelfile").read_text()
    assert all(f'PARAMETER stop "{stop}"' in text for stop in stops) and "num_ctx 8192" in text
    assert "no room for the stop tokens ['<stop4>']" in " ".join(capsys.readouterr().err.split())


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
    assert {file.name for file in folder.glob("[!.]*")} == {
        "model.gguf",
        "Modelfile",
        "export.json",
        "notes.txt",
    }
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
