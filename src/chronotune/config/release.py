"""`release.*`, and the command-line options of `chronotune release`."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, NonNegativeFloat, field_validator, model_validator

from chronotune.config.methods import METHODS
from chronotune.config.section import Section
from chronotune.errors import unknown_name


class ReleaseConfig(Section):
    """What tuning may cost a released model in general ability, and its licence."""

    on_regression: Literal["warn", "refuse"] = "refuse"
    """`warn` releases a model although a check failed or was not run, and says so on its card."""
    max_perplexity_rise: NonNegativeFloat = 5.0
    """In percent of the untuned model's perplexity."""
    max_reply_shortening: NonNegativeFloat = 33.0
    """In percent of the untuned model's mean reply. One-word answers can leave perplexity as it was."""
    license: str | None = Field(None, pattern=r"^[\w.+-]+$")
    """The card's licence as a Hub id, such as `apache-2.0`. The default is the base model's."""

    def as_overrides(self) -> list[str]:
        """Return the keys that were set, so that they also hold for a run that was trained without them."""
        stated = self.model_dump(exclude_unset=True, exclude_none=True)
        return [f"release.{key}={value}" for key, value in stated.items()]


class ReleaseOptions(Section):
    """The switches of one invocation, which are no part of a recipe."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    weights: str | None = None
    """The method whose weights to release, such as sft. The default is the last that was run."""
    half: bool = False
    """Store the adapter in float16, at half the size, and evaluate that file anew."""
    push: str | None = Field(None, pattern=r"^[\w.-]+/[\w.-]+$")
    """A Hub repository to upload to, as USER/NAME."""
    public: bool = False
    """Let that repository be public."""

    @field_validator("weights")
    @classmethod
    def _check_method(cls, name: str | None) -> str | None:
        if name is not None and name not in METHODS:
            raise ValueError(str(unknown_name("method", name, METHODS)))
        return name

    @model_validator(mode="after")
    def _check_public_has_a_repository(self) -> Self:
        if self.public and not self.push:
            raise ValueError("public=true is about a Hub repository, so it needs push=USER/NAME")
        return self


class ExportOptions(Section):
    """The switches of `chronotune export`."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    format: Literal["merged", "gguf"] = "merged"
    """A transformers folder, which vLLM serves too, or one file for llama.cpp and Ollama."""
    precision: Literal["f32", "f16", "bf16", "q8_0"] = "f16"
    """Of a GGUF file's matrices. Merged weights have model.dtype, which here defaults to bfloat16."""
    converter: Annotated[Path, AfterValidator(Path.expanduser)] | None = None
    """llama.cpp's convert_hf_to_gguf.py, for a model that is not like SmolLM2 or Llama 3."""
