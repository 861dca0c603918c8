"""The time-elapse benchmark (`eval.time_elapse.*`), and the training source of the same name."""

from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from chronotune.config.endpoint import EndpointConfig
from chronotune.config.model import ModelConfig
from chronotune.config.section import Section

Level = Annotated[int, Field(ge=1, le=4)]
Levels = Annotated[tuple[Level, ...], Field(min_length=1)]


class JudgeConfig(Section):
    model: ModelConfig
    endpoint: EndpointConfig | None = None


class TimeElapseConfig(Section):
    levels: Levels = (1, 2, 3, 4)
    free_replies: bool = True
    """False leaves out generation and the judge, and keeps `pair_accuracy`."""
    max_new_tokens: PositiveInt = 96
    instruction: str | None = None
    instruction_position: Literal["system_start", "system_end", "before_message", "after_message"] = (
        "system_end"
    )
    judge: JudgeConfig | None = None
    """Without one, free replies are graded by rules."""

    @model_validator(mode="after")
    def _check_judge_has_work(self) -> Self:
        if self.judge and not self.free_replies:
            raise ValueError("a judge grades free replies, but free_replies is false")
        return self


class TimeElapseOptions(Section):
    """What the generated training conversations are like."""

    levels: Levels = (2, 2, 2, 2, 2, 2, 2, 1, 3, 4)
    """Drawn from evenly, so a repeated level is drawn more often."""
    replies: tuple[Literal["worked", "direct", "brief", "verdict", "drill"], ...] = Field(
        ("worked", "direct"), min_length=1
    )
    """Each twin gets a row for each. `worked` compares the gap with the window, `direct` just concludes, and
    `brief` opens with a `verdict`. A `drill` is a Yes or No without a conversation."""
    twins: int = Field(1, ge=1, le=16)
    """The stale and fresh pairs of each conversation."""
    corrections: float = Field(0.1, ge=0, le=1)
    """The share of families that are corrections."""
    long_share: float = Field(0.15, ge=0, le=1)
    """The share of conversations in which small talk buries the date."""
    max_turns: int = Field(13, ge=5, le=43)
    """The most messages in such a conversation. The others have three."""
