"""`data.*`: what to train on."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    SerializeAsAny,
    TypeAdapter,
    model_validator,
)

from chronotune.config.section import Section, read_as
from chronotune.config.sources import SourceOptions, TeacherOptions, UserFileOptions
from chronotune.errors import unknown_name
from chronotune.registry import SOURCES, is_plugin

KL_STAGE = "kl_prompts"
"""The `stage` of the rows that `data.kl_prompts` gives. They serve every stage of training."""


def _read_options(name: str, options: Any) -> SourceOptions:
    if isinstance(options, SourceOptions):
        return options
    options = {} if options in (None, "", "null") else read_as(options, dict)
    given = options if isinstance(options, dict) else {}
    source = given.get("source") or name
    if "path" in given and source in SOURCES:
        raise ValueError(f"'{source}' is a built-in source and takes no path; give your file another name")
    if "path" not in given and source not in SOURCES and not is_plugin(source):
        raise ValueError(f"{unknown_name('source', source, SOURCES)}. A file of your own needs {name}.path")
    kind = UserFileOptions if "path" in given and not is_plugin(source) else SOURCES.resolve(source).options
    # Validated inside a mapping, so that an error's location includes the source's name.
    return TypeAdapter(dict[str, kind]).validate_python({name: options})[name]  # type: ignore[valid-type]


def _read_sources(sources: Any) -> Any:
    sources = read_as(sources, dict)
    if not isinstance(sources, dict):
        return sources
    return {name: _read_options(name, options) for name, options in sources.items()}


Sources = Annotated[dict[str, SerializeAsAny[SourceOptions]], BeforeValidator(_read_sources)]


def _without_teachers(sources: dict[str, SourceOptions]) -> dict[str, SourceOptions]:
    changed = dict(sources)
    for name, options in sources.items():
        if isinstance(options, TeacherOptions):
            changed[name] = options.model_copy(update={"teacher": None})
    return changed


class Stage(Section):
    rows: PositiveInt | None = None
    """The rows in this stage. Sources with only a `cap` take theirs, and the others share the rest."""
    sources: Sources = Field(min_length=1)

    @model_validator(mode="after")
    def _weights_have_rows_to_share(self) -> Self:
        if self.rows is None and any(options.weight for options in self.sources.values()):
            raise ValueError("a weight is a share of the stage's rows, so set rows, or use cap")
        if self.rows and self.shares and self.reserved_rows >= self.rows:
            raise ValueError(
                f"the caps take all {self.rows} rows, which leaves none for {', '.join(self.shares)}"
            )
        return self

    @property
    def shares(self) -> dict[str, float]:
        """The weights of the sources that share `rows`."""
        return {name: item.weight or 1 for name, item in self.sources.items() if item.weight or not item.cap}

    @property
    def reserved_rows(self) -> int:
        return sum(item.cap or 0 for item in self.sources.values() if not item.weight)


class FormatConfig(Section):
    chains: Literal["tagged", "plain"] = "tagged"
    choices: Literal["letter", "text"] = "letter"
    styles: tuple[Literal["structured", "natural", "continuation"], ...] = Field(
        ("structured",), min_length=1
    )
    """How requests are worded. Each family draws one of these."""


class DataConfig(Section):
    source_lists = ("stages", "kl_prompts")

    stages: dict[str, Stage] = Field(
        default_factory=lambda: {"main": Stage.model_validate({"sources": dict.fromkeys(SOURCES.defaults)})},
        min_length=1,
    )
    kl_prompts: Sources = Field(default_factory=dict)
    """Sources of general prompts for the KL penalty, written like a stage's `sources`."""
    licences: Literal["any", "commercial"] = "any"
    """`commercial` leaves out each source that lacks a clear licence or forbids commercial use."""
    format: FormatConfig = FormatConfig()
    validation_rows: NonNegativeInt = 128
    """The size of the held-out sample that is scored during training."""
    max_rows: PositiveInt | None = None
    """Scale every stage and source down to about this many rows in all."""

    @property
    def all_stages(self) -> dict[str, Stage]:
        """The stages to build: the curriculum's and one for `kl_prompts`, less what `licences` leaves out."""
        stages = self.stages | ({KL_STAGE: Stage(sources=self.kl_prompts)} if self.kl_prompts else {})
        return {
            name: stage.model_copy(update={"sources": kept})
            for name, stage in stages.items()
            if (kept := {entry: item for entry, item in stage.sources.items() if self._allows(entry, item)})
        }

    @property
    def left_out(self) -> list[str]:
        """The entries that `licences` leaves out."""
        groups = [*(stage.sources for stage in self.stages.values()), self.kl_prompts]
        return sorted({entry for group in groups for entry in group if not self._allows(entry, group[entry])})

    def without_teachers(self) -> Self:
        """Return the same data with templates in the place of every teacher."""
        stages = {
            name: stage.model_copy(update={"sources": _without_teachers(stage.sources)})
            for name, stage in self.stages.items()
        }
        return self.model_copy(update={"stages": stages, "kl_prompts": _without_teachers(self.kl_prompts)})

    def _allows(self, entry: str, options: SourceOptions) -> bool:
        if self.licences == "any" or isinstance(options, UserFileOptions):
            return True
        return SOURCES.resolve(options.source or entry).commercial_use

    @model_validator(mode="after")
    def _check_stage_names(self) -> Self:
        if not self.all_stages.keys() - {KL_STAGE} and self.left_out:
            raise ValueError(f"licences=commercial leaves out every source: {', '.join(self.left_out)}")
        if self.kl_prompts and KL_STAGE in self.stages:
            raise ValueError(f"with data.kl_prompts set, no stage can be called {KL_STAGE}")
        return self
