"""A random model and a tokenizer, both made on the spot."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import AutoModelForCausalLM, LlamaConfig, PreTrainedTokenizerFast

from chronotune.runtime.logs import logger

_END_OF_TURN = "<|eot|>"
_SPECIAL_TOKENS = [_END_OF_TURN, "<|header|>", "<|/header|>"]
_MOST_PIECES = 12_000
"""With this many, learnt from the recipe's rows, a word takes about as many tokens as it does in Llama 3."""
# Like Llama 3.1's, it opens every chat with two dates, which a tree reads once and a batch in each row.
_TEMPLATE = (
    "<|header|>system<|/header|>\n\nKnowledge ends: December 2023\nToday: 26 July 2024\n\n<|eot|>"
    "{% for m in messages %}<|header|>{{ m.role }}<|/header|>\n\n{{ m.content }}<|eot|>{% endfor %}"
    "{% if add_generation_prompt %}<|header|>assistant<|/header|>\n\n{% endif %}"
)


def ensure_weights(sizes: dict[str, Any], folder: Path, device: torch.device) -> None:
    """Save a random Llama in bfloat16, as real ones are published, unless the folder has it already."""
    if folder.exists():
        return
    logger.info(f"Making a random model in {folder}")
    torch.manual_seed(0)
    config = LlamaConfig(**sizes, max_position_embeddings=131_072, bos_token_id=None, eos_token_id=0)
    with device:
        model = AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    unfinished = folder.with_suffix(".partial")
    shutil.rmtree(unfinished, ignore_errors=True)
    model.save_pretrained(unfinished)
    unfinished.rename(folder)


def save_tokenizer(texts: Sequence[str], vocab_size: int, folder: Path) -> float:
    """Learn a tokenizer from the texts, save it beside the weights, and return its tokens a word."""
    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator(
        texts, vocab_size=min(vocab_size, _MOST_PIECES), special_tokens=_SPECIAL_TOKENS, show_progress=False
    )
    pieces.save(str(folder / "pieces.json"))
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_file=str(folder / "pieces.json"), eos_token=_END_OF_TURN, chat_template=_TEMPLATE
    )
    tokenizer.save_pretrained(folder)
    tokens = sum(map(len, pieces.encode_batch(list(texts))))
    return tokens / sum(len(text.split()) for text in texts)
