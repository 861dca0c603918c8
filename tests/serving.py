"""Tiny models to export, and real servers for them on loopback."""

import os
import re
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import torch
import trl
from tiny import CHATML, make_model, make_tokenizer

from chronotune.cli import main


def export(model, folder, *settings):
    main(["export", f"model.name={model}", f"output_dir={folder}", *settings])
    return folder


def real_template(name):
    return (Path(trl.__file__).parent / "chat_templates" / f"{name}.jinja").read_text(encoding="utf-8")


def save_chat_model(folder, template=CHATML, style="chatml", stops=(), **settings):
    """Save a Llama whose generation config also ends at `stops`. After the nth digit, it writes the nth."""
    tokenizer = make_tokenizer(style)
    tokenizer.chat_template = template
    tokenizer.add_tokens([*re.findall(r"<\|\w+\|>", template), *stops], special_tokens=True)
    tokenizer.save_pretrained(folder)
    stop_ids = tokenizer.convert_tokens_to_ids([*stops, tokenizer.eos_token])
    model = make_model(vocab_size=len(tokenizer), eos_token_id=stop_ids, **settings)
    with torch.no_grad():
        for digit, stop in enumerate(stop_ids):
            direction = torch.eye(model.config.hidden_size)[digit]
            model.get_input_embeddings().weight[tokenizer.convert_tokens_to_ids(str(digit))] = 100 * direction
            model.get_output_embeddings().weight[stop] = 2 * direction
    model.save_pretrained(folder)
    return folder


@contextmanager
def llama_server(file):
    port = _free_port()
    command = ["llama-server", "--offline", "--model", file, "--host", "127.0.0.1", "--port", str(port)]
    with _running(
        [*command, "-c", "2048", "--threads", "1", "--reasoning", "off"], port, "/health"
    ) as client:
        yield client


@contextmanager
def ollama_server(home):
    """Yield a client, and the environment in which the `ollama` command talks to this server."""
    port = _free_port()
    environment = os.environ | {
        "HOME": str(home),
        "OLLAMA_MODELS": str(home / "models"),
        "OLLAMA_HOST": f"127.0.0.1:{port}",
        "OLLAMA_NO_CLOUD": "1",
        "OLLAMA_MAX_LOADED_MODELS": "1",
    }
    with _running(["ollama", "serve"], port, "/api/version", environment) as client:
        yield client, environment


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def _running(command, port, health, environment=None):
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120)
    with subprocess.Popen(command, env=environment) as server, client:
        try:
            while server.poll() is None:
                with suppress(httpx.TransportError):
                    if client.get(health).is_success:
                        break
                time.sleep(0.1)
            yield client
        finally:
            server.terminate()
