"""`data.stages.*.sources.*`: the options that sources share. A source subclasses one to add its own."""

from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from chronotune.config.model import EndpointConfig, ModelConfig
from chronotune.config.section import Section
from chronotune.config.user_files import UserFile
from chronotune.records import Relation

Objective = Literal["generation", "ranking", "opening"]

DEFAULT_SYNTHETIC_ROWS = 4000
"""What a source without end gives, if neither its `cap` nor the stage's `rows` is set."""


class SourceOptions(Section):
    source: str | None = None
    """The source that this entry draws on, where the entry has a name of its own."""
    cap: PositiveInt | None = None
    """The most rows to take, in whole families."""
    weight: PositiveFloat | None = None
    """This source's share of the stage's `rows`."""
    rows_per_family: PositiveInt | None = None
    """Thin larger families to this many rows. Flipped pairs stay together."""
    objectives: tuple[Objective, ...] = Field(("generation",), min_length=1)
    """Whether answers are written out, and whether chains get the ranking loss and chats the opening loss."""

    def input_files(self) -> list[UserFile]:
        """The files that these options name. Built data is stale once one of them changes."""
        return []


class CandidateOptions(SourceOptions):
    """For sources of candidate answers that are plausible or not."""

    balanced: bool = True
    """Drop the surplus of implausible candidates, so that "always no" scores at chance."""


class WorkedOptions(SourceOptions):
    """For sources whose answers can come with worked steps."""

    worked_share: float = Field(0.9, ge=0, le=1)
    """The share of those answers that do. The others teach the model to answer directly when so asked."""


class OrderOptions(SourceOptions):
    """For sources of before/after questions."""

    relations: tuple[Relation, ...] = Field(("before", "after"), min_length=1)
    paired: bool = True
    """False keeps one question on each pair of events, without its flipped and swapped forms."""
    kinds: tuple[Literal["order", "chain"], ...] = Field(("order", "chain"), min_length=1)
    """Before/after questions, event chains, or both, as far as the source has them."""
    balanced: bool = True
    """Drop the surplus of pairs that the text-order heuristic or "yes to after" gets right."""


class TeacherConfig(Section):
    """The model that writes the replies: a local one, or one on a server."""

    model: ModelConfig | None = None
    """The default is the recipe's own `model`."""
    endpoint: EndpointConfig | None = None
    max_new_tokens: PositiveInt = 256
    """A reply that reaches this fails the check."""


class TeacherOptions(SourceOptions):
    """For sources of chats whose replies a model can write."""

    teacher: TeacherConfig | None = None
    """Without one, the source's own replies are trained on."""


def is_self_taught(options: SourceOptions) -> bool:
    """Return whether the recipe's own model writes a source's replies."""
    if not isinstance(options, TeacherOptions) or options.teacher is None:
        return False
    return options.teacher.model is None


class UserFileOptions(OrderOptions, UserFile):
    balanced: bool = False
    validation_share: float = Field(0.05, ge=0, le=0.5)

    def input_files(self) -> list[UserFile]:
        return [self]
