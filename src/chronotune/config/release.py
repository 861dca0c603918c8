"""The options of `chronotune release`. They decide no result, so they are no part of a recipe."""

from typing import Literal, Self

from pydantic import Field, model_validator

from chronotune.config.section import Section


class ReleaseOptions(Section):
    weights: Literal["sft", "dpo"] | None = None
    half: bool = False
    push: str | None = Field(None, pattern=r"^[\w.-]+/[\w.-]+$")
    public: bool = False

    @model_validator(mode="after")
    def _check_public_has_a_repository(self) -> Self:
        if self.public and not self.push:
            raise ValueError("public=true is about a Hub repository, so it needs push=USER/NAME")
        return self
