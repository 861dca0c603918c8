"""A recipe: everything that decides a result."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, create_model, model_serializer, model_validator

from chronotune.config.baseline import BaselineConfig
from chronotune.config.data import DataConfig
from chronotune.config.evaluation import EvalConfig
from chronotune.config.model import LoraConfig, ModelConfig
from chronotune.config.release import ReleaseConfig
from chronotune.config.section import ExtensibleSection, Section
from chronotune.config.training import WandbConfig
from chronotune.errors import ChronotuneError
from chronotune.registry import METHODS

RECIPE_VERSION = 1

Seed = Annotated[int, Field(ge=0, lt=2**32)]


class Recipe(ExtensibleSection):
    """A checked recipe. Besides these fields, it has a section for each training method."""

    format_version: int = Field(RECIPE_VERSION, ge=1, le=RECIPE_VERSION)
    output_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Path("outputs/default")
    seed: Seed = 0
    overwrite: bool = False
    """Replace work that is already in `output_dir` instead of reusing it or refusing."""
    dry_run: bool = False
    model: ModelConfig = ModelConfig()
    lora: LoraConfig = LoraConfig()
    data: DataConfig = Field(default_factory=DataConfig)
    baseline: BaselineConfig | None = None
    eval: EvalConfig = Field(default_factory=EvalConfig)
    release: ReleaseConfig = ReleaseConfig()
    wandb: WandbConfig = WandbConfig()

    @classmethod
    def extensions(cls, values: Mapping[str, Any]) -> Iterable[type[Section]]:
        return [_method_sections()]

    @model_validator(mode="after")
    def _check_across_sections(self) -> Self:
        if self.model.quantization and not self.lora.enabled:
            raise ValueError(
                "quantised weights cannot be trained: model.quantization needs lora.enabled=true"
            )
        for method in METHODS.values():
            method(self).check()
        return self

    @model_serializer(mode="wrap")
    def _put_methods_after_data(self, serialize: Any) -> dict[str, Any]:
        settings, keys = serialize(self), list(type(self).model_fields)
        keys[keys.index("baseline") : keys.index("baseline")] = METHODS
        return {key: settings[key] for key in keys if key in settings}

    def check_stages_are_used(self) -> None:
        """Refuse a stage that no method trains on. Loading does not, so that a stored recipe always opens."""
        used = dict.fromkeys(stage for method in METHODS.values() for stage in method(self).claimed_stages)
        unused = [stage for stage in self.data.stages if stage not in used]
        if unused and not self.baseline:
            keys = " or ".join(f"{name}.stages" for name in METHODS)
            raise ChronotuneError(
                f"nothing trains on data.stages.{unused[0]}. The stages in use are {', '.join(used)}. "
                f"Put its sources in one of those, or add it to {keys}."
            )


@cache
def _method_sections() -> type[Section]:
    fields: dict[str, Any] = {name: (method.section, method.section()) for name, method in METHODS.items()}
    return create_model("Methods", __base__=Section, **fields)
