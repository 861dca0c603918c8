"""An Ollama Modelfile, written only if it gives the model the prompts of training."""

from pathlib import Path

from transformers import AutoConfig, GenerationConfig

from chronotune.modeling.chat_format import ChatFormat
from chronotune.release.go_template import GoTemplate
from chronotune.runtime.logs import logger
from chronotune.runtime.storage import write_text

LONGEST_CONTEXT = 32768
"""Ollama sets aside memory for the whole context at once: 16 GB for Llama 3.1 8B at its full length."""


def write_modelfile(chat: ChatFormat, merged: Path, weights: Path, adds_bos: bool) -> None:
    """Write a Modelfile beside a GGUF file, or say why Ollama cannot serve this model as it was trained.

    Args:
        chat: The chat format of training.
        merged: The folder that the GGUF file was made from.
        weights: The GGUF file.
        adds_bos: Whether that file tells a server to put the BOS token before a prompt.
    """
    template = GoTemplate(chat, adds_bos)
    stop_ids = GenerationConfig.from_pretrained(merged).eos_token_id
    stops = [chat.tokenizer.decode([token]) for token in stop_ids]
    if reason := template.difference() or _unwritable(stops):
        logger.warning(f"No Modelfile is written, since Ollama cannot serve this model as trained: {reason}.")
        return
    config = AutoConfig.from_pretrained(merged).get_text_config()
    context = min(getattr(config, "max_position_embeddings", LONGEST_CONTEXT), LONGEST_CONTEXT)
    lines = [
        f"FROM ./{weights.name}",
        f'TEMPLATE """{template.source()}"""',
        *(f"PARAMETER stop {_quoted(stop)}" for stop in stops),
        f"PARAMETER num_ctx {context}",
        "PARAMETER repeat_penalty 1",  # Ollama's default of 1.1 changes even greedy replies
    ]
    write_text(weights.with_name("Modelfile"), "\n".join(lines) + "\n")


def _unwritable(stops: list[str]) -> str | None:
    """Name a stop that a Modelfile cannot hold. It has no escapes, and Ollama drops what does not print."""
    for stop in stops:
        if not stop or '"""' in stop or not stop.replace("\n", "").isprintable():
            return f"a Modelfile cannot hold the stop token {stop!r}"
    return None


def _quoted(stop: str) -> str:
    return f'"""{stop}"""' if '"' in stop or "\n" in stop else f'"{stop}"'
