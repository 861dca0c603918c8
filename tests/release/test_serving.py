"""Exports served by the real llama.cpp and Ollama, which `make test` installs if it has micromamba."""

import shutil
import subprocess
from functools import partial

import pytest
from reasoners import save_reasoner
from serving import export, llama_server, ollama_server, real_template, save_chat_model
from tiny import CHATML, save_tiny_adapter, save_tiny_model
from transformers import AutoModelForCausalLM, AutoTokenizer

from chronotune.config.model import ModelConfig
from chronotune.modeling.chat_format import PLAIN_TEMPLATE
from chronotune.modeling.loading import load_chat_format

needs_llama_cpp = pytest.mark.skipif(
    not shutil.which("llama-server"), reason="needs llama.cpp's llama-server on PATH, or micromamba"
)
needs_ollama = pytest.mark.skipif(not shutil.which("ollama"), reason="needs ollama on PATH, or micromamba")


def chat_of(*turns):
    return [{"role": role, "content": content} for role, content in turns]


CHAT = chat_of(("user", "Was the wedding after the election in 1990?"))
NOTED = chat_of(("user", "[Today is Monday, March 2, 2026.]\nIs it late?"))
SYSTEM = chat_of(("system", "You are a helpful assistant."))
EARLIER = chat_of(("user", 'Is {{ .System }} """late"""?'), ("assistant", "Sí, 遅い."))
CHATS = [
    CHAT,
    NOTED,
    SYSTEM + CHAT,
    EARLIER + CHAT,
    SYSTEM + EARLIER + EARLIER + NOTED,
    SYSTEM + chat_of(("assistant", "Hello.")) + CHAT,
    EARLIER + SYSTEM + CHAT,
    chat_of(("system", "Be brief. [Today is Monday.]")) + CHAT,
    chat_of(
        ("system", " Be brief.\n"), ("user", "\n\tHi "), ("assistant", "\n Hi\n"), ("user", " Bye é\r\n")
    ),
]
AWKWARD = CHATML.replace("\n{{ m.content }}", '"""\n{{ "{{ .Role }}" }}\u00a0{{ "{" }}{{ m.content }}"""\n')
TEMPLATES = {
    "smollm2": {"template": real_template("smollm2")},
    "qwen3": {"template": real_template("qwen3")},
    "llama3_2": {"template": real_template("llama3_2"), "style": "llama3"},
    "no BOS in the template": {"template": real_template("qwen2_5"), "style": "llama3"},
    "no BOS in the tokenizer": {"template": PLAIN_TEMPLATE},
    "quotes and braces": {"template": AWKWARD},
}
STOPS = ["<halt>", "<a\\b>", '<"done">', "<two\nlines>"]
LLAMA3_ROPE = {"rope_type": "llama3", "rope_theta": 500.0, "factor": 8.0, "low_freq_factor": 1.0}
LLAMA3_ROPE |= {"high_freq_factor": 4.0, "original_max_position_embeddings": 16}


def exported(folder, **settings):
    """Return the chat format of a tiny model, and the folder of its GGUF export."""
    base = save_chat_model(folder / "base", **settings)
    return load_chat_format(ModelConfig(name=str(base))), export(base, folder / "gguf", "format=gguf")


@pytest.fixture(scope="module", params=TEMPLATES)
def templated(request, tmp_path_factory):
    return exported(tmp_path_factory.mktemp("templated"), **TEMPLATES[request.param])


@pytest.fixture(scope="module")
def stopping(tmp_path_factory):
    """An export that answers each of the digits 0 to 4 with another stop token."""
    return exported(tmp_path_factory.mktemp("stopping"), stops=STOPS)[1]


@pytest.fixture(scope="module")
def ollama(tmp_path_factory):
    """A function that creates a model from an export's Modelfile, and returns one that posts to it."""
    with ollama_server(tmp_path_factory.mktemp("ollama")) as (client, environment):

        def create(folder):
            name = folder.parent.name
            subprocess.run(
                ["ollama", "create", name, "-f", folder / "Modelfile"], env=environment, check=True
            )
            options = {"temperature": 0, "num_predict": 2, "num_thread": 1}
            common = {"model": name, "stream": False, "options": options}
            return lambda path, **request: client.post(path, json=common | request).json()

        yield create


def llama_cpp_ids(client, messages, **options):
    request = {"messages": messages, "chat_template_kwargs": options}
    prompt = client.post("/apply-template", json=request).json()["prompt"]
    return client.post("/tokenize", json={"content": prompt, "add_special": True}).json()["tokens"]


@needs_llama_cpp
def test_llama_cpp_gives_a_chat_the_token_ids_of_training(templated):
    chat, folder = templated
    with llama_server(folder / "model.gguf") as client:
        for messages in CHATS:
            served, trained = llama_cpp_ids(client, messages), list(chat.prompt_ids(messages))
            assert served == trained, f"llama.cpp reads {chat.tokenizer.decode(served)!r}"


@needs_ollama
def test_ollama_gives_a_chat_the_prompt_of_training(templated, ollama):
    """Ollama shows no token ids, but it shows the text and counts the tokens."""
    chat, folder = templated
    post = ollama(folder)
    for messages in CHATS:
        ids = chat.prompt_ids(messages)
        prompt = post("/api/chat", messages=messages, _debug_render_only=True)["_debug_info"]
        trained = chat.tokenizer.decode(ids, clean_up_tokenization_spaces=False)
        assert prompt["rendered_template"] == trained.removeprefix("<|begin_of_text|>")
        assert post("/api/chat", messages=messages)["prompt_eval_count"] == len(ids)


@needs_ollama
def test_ollama_refuses_a_later_system_prompt_that_training_would_move(ollama, tmp_path):
    system_first = CHATML.replace(
        "in messages",
        "in messages | selectattr('role', 'eq', 'system') | list + "
        "messages | rejectattr('role', 'eq', 'system') | list",
    )
    post = ollama(exported(tmp_path, template=system_first)[1])
    assert "message" in post("/api/chat", messages=SYSTEM + EARLIER + CHAT)
    assert "only at the start" in post("/api/chat", messages=EARLIER + SYSTEM + CHAT)["error"]


@needs_llama_cpp
def test_llama_cpp_stops_at_each_stop_token(stopping):
    tokenizer = AutoTokenizer.from_pretrained(stopping.parent / "base")
    with llama_server(stopping / "model.gguf") as client:
        for digit, stop in enumerate(tokenizer.convert_tokens_to_ids([*STOPS, tokenizer.eos_token])):
            request = {"prompt": str(digit), "n_predict": 3, "temperature": 0, "return_tokens": True}
            reply = client.post("/completion", json=request).json()
            assert (reply["tokens"], reply["stop_type"]) == ([stop], "eos")


@needs_ollama
def test_ollama_stops_at_each_stop_token(stopping, ollama):
    post = ollama(stopping)
    for digit in "01234":
        reply = post("/api/generate", prompt=digit, raw=True)
        assert (reply["response"], reply["done_reason"]) == ("", "stop")


@needs_ollama
def test_ollama_stops_at_stop_tokens_that_only_the_modelfile_holds(ollama, tmp_path):
    post = ollama(exported(tmp_path, stops=["<0>", "<1>", "<2>", "<3>", *STOPS])[1])
    for digit in "4567":
        reply = post("/api/generate", prompt=digit, raw=True)
        assert (reply["response"], reply["done_reason"]) == ("", "stop")


@needs_llama_cpp
@pytest.mark.parametrize(
    "save",
    [
        save_tiny_model,
        partial(save_tiny_model, style="llama3", rope_parameters=LLAMA3_ROPE),
        partial(save_reasoner, name="qwen3", head_dim=32),
        partial(
            save_reasoner,
            name="smollm3",
            architecture="smollm3",
            num_hidden_layers=4,
            no_rope_layer_interval=4,
        ),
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

    folder = export(adapter, tmp_path / "gguf", "format=gguf", "precision=f32")
    with llama_server(folder / "model.gguf") as client:
        for messages, options in [(NOTED, {}), (CHAT, {"enable_thinking": True}), (CHAT, {})]:
            tokens = llama_cpp_ids(client, messages, **options)
            theirs = tokenizer.apply_chat_template(messages, add_generation_prompt=True, **options)
            assert tokens == theirs.input_ids
        # Most tokens of this vocabulary are parts of a character, for which the server lists no scores.
        request = {"prompt": tokens, "n_predict": 1, "n_probs": 10, "grammar": "root ::= [a-z]"}
        (step,) = client.post("/completion", json=request).json()["completion_probabilities"]
    scores = {entry["id"]: entry["logprob"] for entry in step["top_logprobs"]}
    assert list(scores.values()) == pytest.approx(expected[list(scores)].tolist(), abs=0.03)
