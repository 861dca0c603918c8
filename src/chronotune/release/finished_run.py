"""The run to release, as it is on record."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chronotune.config.methods import METHODS
from chronotune.config.recipe import Recipe
from chronotune.data.manifest import MANIFEST_VERSION
from chronotune.data.sources.deadline_chats import DeadlineChatOptions
from chronotune.errors import ChronotuneError
from chronotune.recipe_loader import load_recipe
from chronotune.runtime.logs import logger
from chronotune.runtime.provenance import model_revision
from chronotune.runtime.storage import read_versioned
from chronotune.train.run_folder import RunFolder, earlier_runs

_TRAINED_MODEL_KEYS = ("name", "revision", "chat_template")
"""The other keys of `model.*` say how to run the weights, so a release may override them."""


@dataclass(frozen=True)
class FinishedRun:
    recipe: Recipe
    records: dict[str, dict[str, Any]]
    """The record of each method that made the weights, in order."""
    manifest: dict[str, Any]

    @property
    def method(self) -> str:
        return list(self.records)[-1]

    @property
    def record(self) -> dict[str, Any]:
        return self.records[self.method]

    @property
    def weights(self) -> Path:
        return self.recipe.output_dir / self.method

    @property
    def deadline_chats(self) -> list[DeadlineChatOptions]:
        """The options of each draw on that source among the stages that made the weights."""
        stages = {stage for method in self.records for stage in self.recipe.stages_of(method)}
        drawn = (options for stage in stages for options in self.recipe.data.stages[stage].sources.values())
        return [options for options in drawn if isinstance(options, DeadlineChatOptions)]


def finished_run(output_dir: Path, method: str | None, overrides: Sequence[str]) -> FinishedRun:
    wanted = [method] if method else list(METHODS)[::-1]
    candidates = (RunFolder(Recipe(output_dir=output_dir), name) for name in wanted)
    folder = next((folder for folder in candidates if folder.record), None)
    if folder is None:
        names = " or ".join(filter(None, [", ".join(wanted[:-1]), wanted[-1]]))
        raise ChronotuneError(f"{output_dir} holds no {names} run. Train one first, or set output_dir.")
    if not folder.finished:
        earlier = earlier_runs(folder.recipe, folder.name)
        advice = f", or release the earlier stage with weights={earlier[-1].name}" if earlier else ""
        raise ChronotuneError(f"{folder.path} is unfinished. Run its command again to finish it{advice}.")
    folder.check_weights()

    folders = _lineage(folder)
    stored = [[f"recipe={folder.path / 'recipe.yaml'}", f"output_dir={output_dir}"] for folder in folders]
    trained = {folder.name: load_recipe(arguments) for folder, arguments in zip(folders, stored, strict=True)}
    first, last = trained[folders[0].name], trained[folder.name]
    recipe = load_recipe([*stored[-1], *overrides])
    # The card's command must repeat the run, so no override may change what was trained.
    kept = {part: getattr(first, part) for part in ("seed", "lora", "data")}
    kept |= {name: getattr(trained.get(name, last), name) for name in METHODS}
    overridden = {key: value for key, value in recipe.model if value != getattr(last.model, key)}
    how_to_run = {key: value for key, value in overridden.items() if key not in _TRAINED_MODEL_KEYS}
    kept["model"] = first.model.model_copy(update=how_to_run)
    ignored = [f"model.{key}" for key in overridden if key not in how_to_run]
    ignored += [part for part in kept if part != "model" and getattr(recipe, part) != getattr(last, part)]
    if ignored:
        logger.warning(f"A release describes the run as it was trained, so it ignores {', '.join(ignored)}.")

    manifest = read_versioned(output_dir / "data/manifest.json", MANIFEST_VERSION)
    records = {folder.name: folder.record for folder in folders}
    for record, arguments in zip(records.values(), stored, strict=True):
        for name, checksum in record["settings"]["data"].items():
            if manifest["files"].get(name.removeprefix("data/"), checksum) != checksum:
                raise ChronotuneError(
                    f"{output_dir / name} was built again after training, so the card could not say what "
                    f"the model saw. Restore it with: chronotune build {' '.join(arguments)} overwrite=true"
                )
    return FinishedRun(recipe.model_copy(update=kept), records, manifest)


def _lineage(folder: RunFolder) -> list[RunFolder]:
    """Return the runs that made a folder's weights, in order and ending with its own."""
    earlier = earlier_runs(folder.recipe, folder.name)
    if not earlier or not earlier[-1].finished:
        return [folder]
    start = earlier[-1]
    if folder.record["settings"]["model_revision"] != model_revision(
        folder.recipe.model.in_folder(start.path)
    ):
        raise ChronotuneError(
            f"{folder.path} did not start from the weights now in {start.path}. Train it again with "
            f"`chronotune {folder.name} overwrite=true`, or set weights={start.name}."
        )
    return [*_lineage(start), folder]
