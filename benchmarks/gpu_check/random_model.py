"""A random model, a tokenizer and a recipe on synthetic stories, all made on the spot."""

from pathlib import Path
from typing import Any, NamedTuple

import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import AutoModelForCausalLM, LlamaConfig, PreTrainedTokenizerFast

from chronotune.config import Recipe, load_recipe
from chronotune.data.build import ensure_data
from chronotune.modeling.hardware import choose_device, choose_dtype
from chronotune.runtime.storage import read_jsonl


class Shape(NamedTuple):
    sizes: dict[str, Any]
    pack_tokens: int


SHAPES = {
    "llama-3.1-8b": Shape(
        {
            "vocab_size": 128_256,
            "hidden_size": 4096,
            "intermediate_size": 14_336,
            "num_hidden_layers": 32,
            "num_attention_heads": 32,
            "num_key_value_heads": 8,
        },
        pack_tokens=2048,  # enough for FlexAttention
    ),
    "toy": Shape(
        {
            "vocab_size": 2000,
            "hidden_size": 32,
            "intermediate_size": 64,
            "num_hidden_layers": 2,
            "num_attention_heads": 2,
            "num_key_value_heads": 1,
            "initializer_range": 0.2,
        },
        pack_tokens=256,
    ),
}
_TEMPLATE = (
    "{% for m in messages %}<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"
)


def prepare(shape: Shape, folder: Path) -> Recipe:
    """Save the model and build the data under a folder, and return their recipe."""
    settings = [f"model.name={folder / 'model'}", f"output_dir={folder}", "wandb.mode=disabled"]
    settings += [
        "data.stages={main: {sources: {timelines: {cap: 1000, pairs: 4}}}}",
        "data.validation_rows=0",
    ]
    # So large a model's loss would swing at the usual rate, and rounding would then part the two sides.
    for method in ("sft", "dpo"):
        settings += [f"{method}.pack_tokens={shape.pack_tokens}", f"{method}.learning_rate=1e-6"]
    recipe = load_recipe(settings)
    ensure_data(recipe)

    rows = read_jsonl(folder / "data/sft/train.jsonl")
    texts = (message["content"] for row in rows for message in row["prompt"] + row["completion"])
    pieces = ByteLevelBPETokenizer()
    pieces.train_from_iterator(
        texts, vocab_size=2000, special_tokens=["<|start|>", "<|end|>"], show_progress=False
    )
    pieces.save(str(folder / "pieces.json"))
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_file=str(folder / "pieces.json"), eos_token="<|end|>", chat_template=_TEMPLATE
    )
    tokenizer.save_pretrained(folder / "model")

    torch.manual_seed(0)
    config = LlamaConfig(**shape.sizes, bos_token_id=None, eos_token_id=tokenizer.eos_token_id)
    with choose_device(recipe.model):
        model = AutoModelForCausalLM.from_config(config, dtype=choose_dtype(recipe.model))
    model.save_pretrained(folder / "model")
    return recipe
