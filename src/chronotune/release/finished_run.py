"""The run to release, as it is on record."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chronotune.config.methods import METHODS
from chronotune.config.recipe import Recipe
from chronotune.data.manifest import MANIFEST_VERSION, holds_same_rows
from chronotune.data.sources.deadline_chats import DeadlineChatOptions
from chronotune.errors import ChronotuneError
from chronotune.recipe_loader import load_recipe
from chronotune.runtime.logs import logger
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
    """Return the run of a method, or else the last run in `output_dir`, with the recipe that trained it."""
    folders = _folder_to_release(output_dir, method).lineage()
    manifest = read_versioned(output_dir / "data/manifest.json", MANIFEST_VERSION)
    for folder in folders:
        _check_data_is_unchanged(folder)
    records = {folder.name: folder.record for folder in folders}
    return FinishedRun(_recipe_as_trained(folders, overrides), records, manifest)


def _folder_to_release(output_dir: Path, method: str | None) -> RunFolder:
    wanted = [method] if method else list(reversed(METHODS))
    folders = [RunFolder(Recipe(output_dir=output_dir), name) for name in wanted]
    for folder in folders:
        if folder.finished:
            return folder
        if folder.record:
            earlier = earlier_runs(folder.recipe, folder.name)
            advice = f", or release the earlier stage with weights={earlier[-1].name}" if earlier else ""
            raise ChronotuneError(f"{folder.path} is unfinished. Run its command again to finish it{advice}.")
    names = method or f"{', '.join(wanted[:-1])} or {wanted[-1]}"
    raise ChronotuneError(f"{output_dir} holds no {names} run. Train one first, or set output_dir.")


def _stored_arguments(folder: RunFolder) -> list[str]:
    return [f"recipe={folder.path / 'recipe.yaml'}", f"output_dir={folder.recipe.output_dir}"]


def _recipe_as_trained(folders: Sequence[RunFolder], overrides: Sequence[str]) -> Recipe:
    """Apply the overrides, but none that changes what was trained: the card's command must repeat the run."""
    trained = {folder.name: load_recipe(_stored_arguments(folder)) for folder in folders}
    first, last = trained[folders[0].name], trained[folders[-1].name]
    recipe = load_recipe([*_stored_arguments(folders[-1]), *overrides])

    kept: dict[str, Any] = {"seed": first.seed, "lora": first.lora, "data": first.data}
    for method in METHODS:
        kept[method] = trained.get(method, last).method_config(method)
    overridden = {key: value for key, value in recipe.model if value != getattr(last.model, key)}
    ignored = [f"model.{key}" for key in overridden if key in _TRAINED_MODEL_KEYS]
    ignored += [part for part in kept if getattr(recipe, part) != getattr(last, part)]
    if ignored:
        logger.warning(f"A release describes the run as it was trained, so it ignores {', '.join(ignored)}.")

    how_to_run = {key: value for key, value in overridden.items() if key not in _TRAINED_MODEL_KEYS}
    kept["model"] = first.model.model_copy(update=how_to_run)
    return recipe.model_copy(update=kept)


def _check_data_is_unchanged(folder: RunFolder) -> None:
    for name, checksum in folder.record["settings"]["data"].items():
        file = folder.recipe.output_dir / name
        if name.startswith("data/") and file.is_file() and not holds_same_rows(file, checksum):
            arguments = " ".join(_stored_arguments(folder))
            raise ChronotuneError(
                f"{file} was built again after training, so the card could not "
                f"say what the model saw. Restore it with: chronotune build {arguments} overwrite=true"
            )
