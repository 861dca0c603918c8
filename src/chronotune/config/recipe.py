"""A recipe: everything that decides a result."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, SerializeAsAny, model_validator

from chronotune.config.baseline import BaselineConfig
from chronotune.config.data import DataConfig
from chronotune.config.evaluation import EvalConfig
from chronotune.config.methods import METHODS, DpoConfig, GrpoConfig, SftConfig
from chronotune.config.model import LoraConfig, ModelConfig
from chronotune.config.release import ReleaseConfig
from chronotune.config.section import Section
from chronotune.config.training import MethodConfig, WandbConfig
from chronotune.errors import ChronotuneError, unknown_name

RECIPE_VERSION = 1

Seed = Annotated[int, Field(ge=0, lt=2**32)]


class Recipe(Section):
    """A checked recipe. `load_recipe` makes one, with the options of its sources and tasks filled in."""

    format_version: int = Field(RECIPE_VERSION, ge=1, le=RECIPE_VERSION)
    defaults_version: int = Field(2, ge=2, le=2)
    """A stored recipe without this key is from when `release.on_regression` was `warn` by default."""
    output_dir: Annotated[Path, AfterValidator(Path.expanduser)] = Path("outputs/default")
    seed: Seed = 0
    overwrite: bool = False
    """Replace work that is already in `output_dir` instead of reusing it or refusing."""
    dry_run: bool = False
    model: ModelConfig = ModelConfig()
    lora: LoraConfig = LoraConfig()
    data: DataConfig = DataConfig()
    sft: SftConfig = SftConfig()
    dpo: DpoConfig = DpoConfig()
    grpo: GrpoConfig = GrpoConfig()
    baseline: BaselineConfig | None = None
    eval: SerializeAsAny[EvalConfig] = EvalConfig()
    release: ReleaseConfig = ReleaseConfig()
    wandb: WandbConfig = WandbConfig()

    @property
    def is_stored(self) -> bool:
        """Whether it was read from a file that chronotune wrote, which lists every default as if chosen."""
        return "format_version" in self.model_fields_set

    def method_config(self, method: str) -> MethodConfig:
        """Return the section of `sft`, `dpo` or `grpo`."""
        return {"sft": self.sft, "dpo": self.dpo, "grpo": self.grpo}[method]

    def stages_of(self, method: str) -> list[str]:
        """Return the stages that a method trains on."""
        return list(self.method_config(method).stages or self.data.stages)

    @model_validator(mode="after")
    def _check_across_sections(self) -> Self:
        if self.model.quantization and not self.lora.enabled:
            raise ValueError(
                "quantised weights cannot be trained: model.quantization needs lora.enabled=true"
            )
        for method in METHODS:
            if self.method_config(method).muon and not self.lora.enabled:
                raise ValueError(f"Muon is only for adapters: set {method}.muon=false, or lora.enabled=true")
            for stage in self.stages_of(method):
                if stage not in self.data.stages:
                    raise ValueError(f"{method}.stages: {unknown_name('stage', stage, self.data.stages)}")
        return self

    # The checks below are made before work begins and not on loading, so that a stored recipe always opens,
    # even if the recipe that it extends has changed.

    def check_stages_are_used(self) -> None:
        """Refuse a stage that no method trains on."""
        if self.baseline:
            return
        used = self.stages_of("sft") + self.stages_of("dpo")
        if self.grpo.enabled or self.grpo.stages:  # else its default of all stages would hide an unused one
            used += self.stages_of("grpo")
        for stage in self.data.stages:
            if stage not in used:
                keys = " or ".join(f"{method}.stages" for method in METHODS)
                raise ChronotuneError(
                    f"nothing trains on data.stages.{stage}. The stages in use are "
                    f"{', '.join(dict.fromkeys(used))}. Put its sources in one of those, or add it to {keys}."
                )

    def check_dpo(self) -> None:
        """Refuse loss weights that do not fit the losses, and replay of a source that SFT lacks."""
        if self.dpo.loss_weights and len(self.dpo.loss_weights) != len(self.dpo.loss_type):
            raise ChronotuneError(
                f"dpo.loss_weights needs one weight for each of loss_type={self.dpo.loss_type}. "
                "For equal weights, set dpo.loss_weights=null."
            )
        sft_sources: set[str] = set()
        for stage in self.stages_of("sft"):
            sft_sources.update(self.data.stages[stage].sources)
        for source in self.dpo.rehearse:
            if source not in sft_sources:
                raise ChronotuneError(
                    f"dpo.rehearse: {unknown_name('SFT source', source, sft_sources)}. "
                    "For no replay, set dpo.rehearse=null."
                )
