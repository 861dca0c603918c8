"""The run to release, as it is on record."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chronotune.config import Recipe, load_recipe
from chronotune.data_builders.manifest import MANIFEST_VERSION
from chronotune.errors import ChronotuneError
from chronotune.storage import read_versioned
from chronotune.train.run_folder import RunFolder


@dataclass(frozen=True)
class FinishedRun:
    recipe: Recipe
    method: str
    record: dict[str, Any]
    manifest: dict[str, Any]

    @property
    def weights(self) -> Path:
        return self.recipe.output_dir / self.method

    @property
    def methods(self) -> list[str]:
        """What made the weights, in order."""
        after_sft = self.method == "dpo" and RunFolder(self.recipe, "sft").finished
        return ["sft"] * after_sft + [self.method]


def finished_run(output_dir: Path, method: str | None, overrides: Sequence[str]) -> FinishedRun:
    wanted = [method] if method else ["dpo", "sft"]
    folders = (RunFolder(Recipe(output_dir=output_dir), name) for name in wanted)
    folder = next((folder for folder in folders if folder.record), None)
    if folder is None:
        raise ChronotuneError(
            f"{output_dir} holds no {' or '.join(wanted)} run. Train one first, or set output_dir."
        )
    if not folder.finished:
        advice = ", or release the earlier stage with weights=sft" * (folder.name == "dpo")
        raise ChronotuneError(f"{folder.path} is unfinished. Run its command again to finish it{advice}.")

    stored = [f"recipe={folder.path / 'recipe.yaml'}", f"output_dir={output_dir}"]
    trained, recipe = load_recipe(stored), load_recipe([*stored, *overrides])
    # The card's command must repeat the run, so no override may change what was trained.
    kept = {part: getattr(trained, part) for part in ("seed", "lora", "data", "sft", "dpo")}
    kept["model"] = trained.model.model_copy(update={"device": recipe.model.device})

    manifest = read_versioned(output_dir / "data/manifest.json", MANIFEST_VERSION)
    for name, checksum in folder.record["settings"]["data"].items():
        if manifest["files"].get(name.removeprefix("data/"), checksum) != checksum:
            raise ChronotuneError(
                f"{output_dir / name} was built again after training, so the card could not say what the "
                f"model saw. Restore it with: chronotune build {' '.join(stored)} overwrite=true"
            )
    return FinishedRun(recipe.model_copy(update=kept), folder.name, folder.record, manifest)
