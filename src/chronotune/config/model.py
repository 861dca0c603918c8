"""`model.*` and `lora.*`: which weights to start from, and which of them to train."""

import json
import re
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SerializerFunctionWrapHandler,
    field_validator,
    model_serializer,
    model_validator,
)

from chronotune.config.pass_through import PassThroughSection
from chronotune.config.section import Section, read_as
from chronotune.errors import ChronotuneError

ALIASES = {
    "model": {"attn_implementation": "attention", "use_kernels": "kernels"},
    "lora": {"r": "rank", "lora_alpha": "alpha", "lora_dropout": "dropout"},
}
"""By section, the names that transformers and PEFT have for our keys."""

_OWN_REQUEST_FIELDS = {
    "model": "set model.name",
    "messages": "the task writes them",
    "stream": "replies are read whole",
    "max_tokens": "set eval.max_new_tokens",
    "max_completion_tokens": "set eval.max_new_tokens",
    "temperature": "set eval.temperature",
}


def without_aliases(section: str, values: Any) -> Any:
    """Return a section's values with each alias replaced by the key that it stands for."""
    if not isinstance(values, dict):
        return values
    aliases = ALIASES.get(section, {})
    for alias, key in aliases.items():
        if alias in values and key in values:
            raise ChronotuneError(f"{section}.{alias} and {section}.{key} are one setting; keep one of them")
    return {aliases.get(key, key): value for key, value in values.items()}


class ModelConfig(Section):
    placement: ClassVar[set[str]] = {"device", "device_map"}
    """The keys that say where a model runs, and not what it computes."""

    name: str = Field("HuggingFaceTB/SmolLM2-135M-Instruct", min_length=1)
    """A Hub name, or a folder that holds a model or a LoRA adapter."""
    revision: str | None = None
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"
    device_map: Literal["auto", "balanced", "sequential"] | dict[str, int | str] | None = None
    """Spreads the model for inference, as in transformers. The default is `auto` for a model too large."""
    attention: str = "sdpa"
    quantization: Literal["nf4"] | None = None
    chat_template: bool = True
    """False writes plain text even if the tokenizer has a template."""
    kernels: bool = False
    """True lets transformers fetch GPU kernels from the Hub and run them."""

    @model_validator(mode="before")
    @classmethod
    def _read_aliases(cls, values: Any) -> Any:
        return without_aliases("model", values)

    @model_serializer(mode="wrap")
    def _state_kernels_only_if_used(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Stored results are found by these settings, and most were stored without this key."""
        return {key: value for key, value in dump(self).items() if key != "kernels" or value}

    def in_folder(self, folder: Path) -> Self:
        """Return the same settings for the weights saved in a folder."""
        return self.model_copy(update={"name": str(folder), "revision": None})


class LoraConfig(PassThroughSection):
    """`lora.*`, with the other fields of PEFT's `LoraConfig`."""

    arguments_class: ClassVar[str] = "peft:LoraConfig"
    reserved: ClassVar[dict[str, str]] = dict.fromkeys(
        ("task_type", "peft_type", "base_model_name_or_path", "revision", "inference_mode"),
        "it follows from model.*",
    )

    enabled: bool = True
    """False trains every weight."""
    rank: PositiveInt = 16
    alpha: PositiveInt = 32
    dropout: float = Field(0.0, ge=0, lt=1)
    target_modules: tuple[str, ...] = ("all-linear",)
    layers_to_transform: tuple[NonNegativeInt, ...] | None = Field(None, min_length=1)
    """The layers that get an adapter, such as `[28, 29]` or `8-29`. The backward pass stops at the lowest."""
    last_layers: PositiveInt | None = None
    """The same for a model of any depth: this many of the highest layers, or all if it has no more."""

    @model_validator(mode="before")
    @classmethod
    def _read_aliases(cls, values: Any) -> Any:
        return without_aliases("lora", values)

    @field_validator("layers_to_transform", mode="before")
    @classmethod
    def _expand_ranges(cls, value: Any) -> Any:
        value = [value] if isinstance(value, int) else read_as(value, list | None)
        if not isinstance(value, list):
            return value
        layers: list[Any] = []
        for item in value:
            ends = re.fullmatch(r"(\d{1,4})-(\d{1,4})", str(item))
            if ends:
                layers += range(int(ends[1]), int(ends[2]) + 1)
            else:
                layers.append(item)
        return layers

    @model_validator(mode="after")
    def _check_one_choice_of_layers(self) -> Self:
        if self.layers_to_transform and self.last_layers:
            raise ValueError("layers_to_transform and last_layers both choose the layers: set one to null")
        return self

    def chosen_layers(self, depth: int) -> list[int]:
        """Return the layers that get an adapter in a model of `depth` layers. Empty means all of them."""
        if self.last_layers and self.last_layers < depth:
            return list(range(depth - self.last_layers, depth))
        return list(self.layers_to_transform or ())


class EndpointConfig(Section):
    """An OpenAI-compatible server, which is asked for the model called `model.name`."""

    url: str = Field(pattern=r"^https?://[^@?\s]+$")
    """Up to and including `/v1`. It is saved with the results, so it may hold no password and no query."""
    key_variable: str = Field("OPENAI_API_KEY", pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    """The environment variable that holds the key. The key itself is never a setting."""
    concurrency: PositiveInt = 8
    retries: NonNegativeInt = 5
    timeout: PositiveFloat = 120
    extra_body: dict[str, Any] = Field(default_factory=dict)
    """Further fields of each request, such as `reasoning_effort: low`. They are saved with the results."""

    @field_validator("extra_body")
    @classmethod
    def _read_fields(cls, fields: dict[str, Any]) -> dict[str, Any]:
        for name, instead in _OWN_REQUEST_FIELDS.items():
            if name in fields:
                raise ValueError(f"`{name}` cannot be set here: {instead}")
        return _as_json_values(fields)

    @model_serializer(mode="wrap")
    def _state_extra_body_only_if_used(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Stored results are found by these settings, and most were stored without this key."""
        return {key: value for key, value in dump(self).items() if key != "extra_body" or value}


def _as_json_values(value: Any) -> Any:
    """Return a recipe's values with text such as `false` or `0.9` read as JSON."""
    if isinstance(value, dict):
        return {key: _as_json_values(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_as_json_values, value))
    try:
        return json.loads(value) if isinstance(value, str) else value
    except ValueError:
        return value
