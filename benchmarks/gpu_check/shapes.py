"""The sizes at which the checks run."""

from typing import Any, NamedTuple


class Shape(NamedTuple):
    sizes: dict[str, Any]
    """The model's, as `LlamaConfig` takes them."""
    settings: list[str]
    """Overrides of the recipe."""
    rows: int
    """The recipe's data is scaled down to about this many."""
    learning_rate: float
    """When TRL takes the same steps. It moves the model, and does not make its loss swing."""
    loss_rows: int
    """The rows of a step when losses are compared with TRL's."""
    timed_rows: int
    """The rows of a step when times are, and the prompts that are decoded. Four times as many are scored."""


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
        settings=[],
        rows=20_000,
        learning_rate=2e-5,
        loss_rows=32,
        timed_rows=256,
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
        settings=[
            *("sft.step_tokens=1280", "sft.pack_tokens=640", "sft.kl_rows=1", "sft.kl_tokens=4"),
            *("dpo.step_tokens=1280", "dpo.pack_tokens=640", "dpo.kl_rows=1", "dpo.kl_tokens=4"),
        ],
        rows=200,
        learning_rate=3e-3,
        loss_rows=8,
        timed_rows=8,
    ),
}
