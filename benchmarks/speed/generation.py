"""Greedy replies of mixed length: chronotune, `transformers.generate` and Ollama, in as many bits."""

import os
import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import requests
import torch
from requests.adapters import HTTPAdapter, Retry

from benchmarks.speed.peers import plain_model
from chronotune.config import Recipe
from chronotune.config.release import ExportOptions
from chronotune.eval.backends.base import GenerationRequest
from chronotune.eval.backends.local import LocalBackend
from chronotune.eval.catalog import TASKS
from chronotune.eval.task import records_of
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.hardware import choose_device, choose_dtype, describe_hardware
from chronotune.modeling.loading import load_chat_format
from chronotune.records import Conversation, Message
from chronotune.release.export import export
from chronotune.runtime.logs import logger
from chronotune.runtime.provenance import software

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
_PROMPTS, _LONGEST_PROMPT, _NEW_TOKENS = 48, 64, 128
_BATCH_SIZES = (16, 48)
_COMPARED_WORDS, _LEAST_AGREEMENT = 4, 0.8

Prompts = Sequence[Sequence[Message]]


class Timing(NamedTuple):
    replies: list[str]
    tokens_per_second: float


def generation(recipe: Recipe) -> dict[str, Any]:
    """Return each side's rate, with each peer at its better batch size, and our ratio to the faster peer."""
    chat = load_chat_format(recipe.model)
    prompts = _prompts(chat)
    ours = _timed(partial(_by_chronotune, LocalBackend(recipe.model)), prompts, chat)
    model = plain_model(recipe).to(choose_device(recipe.model))

    peers: dict[str, dict[int, Timing]] = {"transformers": {}, "Ollama": {}}
    with TemporaryDirectory() as folder:
        precision: Any = "f32" if choose_dtype(recipe.model) == torch.float32 else "f16"
        exported = export(recipe, ExportOptions(format="gguf", precision=precision), Path(folder, "gguf"))
        for size in _BATCH_SIZES:
            peers["transformers"][size] = _timed(partial(_by_transformers, model, chat, size), prompts, chat)
            with _ollama_server(exported, size) as url:
                peers["Ollama"][size] = _timed(partial(_by_ollama, url, size), prompts, chat)
            rates = [f"{name} {timings[size].tokens_per_second}" for name, timings in peers.items()]
            logger.info(f"Tokens a second in batches of {size}: {', '.join(rates)}.")

    sides: dict[str, dict[str, Any]] = {"chronotune": {"tokens_per_second": ours.tokens_per_second}}
    for name, timings in peers.items():
        size = max(timings, key=lambda size: timings[size].tokens_per_second)
        check_same_replies(name, ours.replies, timings[size].replies)
        sides[name] = {"tokens_per_second": timings[size].tokens_per_second, "batch_size": size}
    fastest_peer = max(sides[name]["tokens_per_second"] for name in peers)
    ratio = round(ours.tokens_per_second / fastest_peer, 2)
    setting = {"model": recipe.model.name, "hardware": describe_hardware(recipe.model), "rows": len(prompts)}
    return {"ratio": ratio, **setting, "sides": sides} | software()


def check_same_replies(peer: str, ours: Sequence[str], theirs: Sequence[str]) -> None:
    """Raise unless most replies begin alike. In 16 bits they part at the first near tie."""
    alike = 0
    for our_reply, their_reply in zip(ours, theirs, strict=True):
        alike += our_reply.split()[:_COMPARED_WORDS] == their_reply.split()[:_COMPARED_WORDS]
    if alike < _LEAST_AGREEMENT * len(ours):
        raise AssertionError(f"only {alike} of {len(ours)} replies of {peer} begin as ours do")


def _prompts(chat: ChatFormat) -> Prompts:
    chats = records_of(TASKS["drift"].load("validation") + TASKS["drift"].load("test"), Conversation)
    short = [one.messages for _, one in chats if len(chat.prompt_ids(one.messages)) <= _LONGEST_PROMPT]
    return short[:_PROMPTS]


def _timed(reply_to: Callable[[Prompts], list[str]], prompts: Prompts, chat: ChatFormat) -> Timing:
    reply_to([[Message(role="user", content="Say hello.")]])
    started = time.perf_counter()
    replies = reply_to(prompts)
    seconds = time.perf_counter() - started
    tokens = sum(len(chat.text_ids(reply)) for reply in replies)
    return Timing(replies, round(tokens / seconds, 1))


def _by_chronotune(backend: LocalBackend, prompts: Prompts) -> list[str]:
    asked = [GenerationRequest(messages=tuple(prompt), max_new_tokens=_NEW_TOKENS) for prompt in prompts]
    return [reply.text for reply in backend.generate(asked)]


def _by_transformers(model: Any, chat: ChatFormat, size: int, prompts: Prompts) -> list[str]:
    replies = []
    for start in range(0, len(prompts), size):
        rows = [list(chat.prompt_ids(prompt)) for prompt in prompts[start : start + size]]
        batch = chat.tokenizer.pad({"input_ids": rows}, padding_side="left", return_tensors="pt")
        tokens = model.generate(**batch.to(model.device), max_new_tokens=_NEW_TOKENS, do_sample=False)
        replies += chat.tokenizer.batch_decode(
            tokens[:, batch.input_ids.shape[1] :], skip_special_tokens=True
        )
    return replies


def _by_ollama(url: str, size: int, prompts: Prompts) -> list[str]:
    options = {"temperature": 0, "repeat_penalty": 1, "num_predict": _NEW_TOKENS, "num_ctx": 2 * _NEW_TOKENS}
    options["num_thread"] = torch.get_num_threads()

    def reply_to(prompt: Sequence[Message]) -> str:
        body: dict[str, Any] = {"model": "timed", "messages": prompt, "stream": False, "options": options}
        response = requests.post(f"{url}/api/chat", json=body, timeout=1800)
        response.raise_for_status()
        return response.json()["message"]["content"]

    with ThreadPoolExecutor(size) as pool:
        return list(pool.map(reply_to, prompts))


@contextmanager
def _ollama_server(exported: Path, size: int) -> Iterator[str]:
    """Serve an export on loopback. Ollama picks llama.cpp's kernels for this CPU, unlike a portable build."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        url = f"http://127.0.0.1:{probe.getsockname()[1]}"
    home = exported.parent
    environment = os.environ | {"HOME": str(home), "OLLAMA_MODELS": str(home / "models"), "OLLAMA_HOST": url}
    environment |= {"OLLAMA_NO_CLOUD": "1", "OLLAMA_NUM_PARALLEL": str(size)}
    server = subprocess.Popen(["ollama", "serve"], env=environment, stdout=DEVNULL, stderr=DEVNULL)
    with server, requests.Session() as session:
        try:
            session.mount(url, HTTPAdapter(max_retries=Retry(total=30, backoff_factor=0.1, backoff_max=1)))
            session.get(f"{url}/api/version")
            subprocess.run(["ollama", "create", "timed"], cwd=exported, env=environment, check=True)
            yield url
        finally:
            server.terminate()
