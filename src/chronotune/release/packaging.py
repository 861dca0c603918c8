"""Putting `output_dir/release/` together. It appears only once it is whole and has been reloaded."""

import glob
import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from chronotune.config.evaluation import EvalConfig
from chronotune.config.files import recipe_as_yaml
from chronotune.config.methods import METHODS
from chronotune.config.migration import migrated
from chronotune.config.recipe import Recipe
from chronotune.config.release import ReleaseConfig, ReleaseOptions
from chronotune.errors import ChronotuneError
from chronotune.eval.catalog import read_eval_section
from chronotune.modeling.lineage import base_of, is_adapter
from chronotune.release.card import model_card
from chronotune.release.checks import Checks, evaluate_against_base
from chronotune.release.finished_run import FinishedRun
from chronotune.release.hub import base_licence, push, unmet_terms
from chronotune.release.merging import write_adapter, write_merged
from chronotune.release.sample_prompts import examples
from chronotune.release.verification import verify
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import (
    MODEL_FILES,
    FolderRecord,
    OutputFolder,
    StaleOutput,
    checksums,
    exclusive,
)
from chronotune.runtime.provenance import differences, model_revision, software
from chronotune.runtime.ranks import world_size
from chronotune.runtime.storage import write_json, write_text

RELEASE_VERSION = 1


class ReleaseFolder(OutputFolder):
    """Its record lists the files that were written. Without that list, it owns the usual ones."""

    record_file = "release.json"
    version = RELEASE_VERSION
    own_files = tuple(f"{part}{name}" for part in ("", "adapter/") for name in (*MODEL_FILES, "recipe.yaml"))

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        with suppress(StaleOutput, KeyError):
            self.own_files = tuple(map(glob.escape, self.record["written"]))

    def is_users(self, name: str) -> bool:
        """Return whether there is a file of this name that no release wrote."""
        return (self.path / name).exists() and name not in self.own_files

    def describe(self, record: FolderRecord) -> str:
        return "another release"

    def changes(self, record: FolderRecord, settings: FolderRecord) -> Iterable[str]:
        saved = migrated(record.get("settings", {}))  # it may leave out the keys that have their defaults
        evaluation = read_eval_section(saved.get("eval", {}))
        return differences(saved | _sections(evaluation, ReleaseConfig(**saved.get("release", {}))), settings)


def release(run: FinishedRun, options: ReleaseOptions) -> Path:
    """Check a finished run, package it with its model card, and upload it if asked.

    The same release is reused as it stands, so a card can be edited before it is pushed.

    Args:
        run: From `finished_run`.
        options: The switches of `chronotune release`.

    Returns:
        The release's folder.

    Example:
        >>> release(finished_run(Path("outputs/quickstart"), None, []), ReleaseOptions(half=True))
    """
    recipe, path = run.recipe, run.recipe.output_dir / "release"
    if world_size() > 1:
        raise ChronotuneError("a release is made by one process: run `chronotune release` without a launcher")
    if options.half and not is_adapter(run.weights):
        raise ChronotuneError(f"half=true rounds an adapter, and {run.weights} holds a whole model")
    if recipe.dry_run:
        logger.info(
            f"Would release {run.weights}" + (f" and push it to {options.push}." if options.push else ".")
        )
        return path
    settings = {"weights": model_revision(recipe.model.in_folder(run.weights)), "half": options.half}
    settings |= _sections(recipe.eval, recipe.release)
    with exclusive(recipe.output_dir):
        folder = ReleaseFolder(path)
        if folder.claim(settings, recipe.overwrite):
            logger.info(f"Reusing {path}; set overwrite=true to make it again.")
        else:
            with folder.replacing() as scratch:
                record = {"format_version": RELEASE_VERSION, "settings": settings}
                record |= _assemble(run, options, scratch, folder)
                write_json(scratch / folder.record_file, record | software())
        stored = folder.record.get("checks")
        checks = Checks(**stored) if stored else Checks.of([], recipe.release)
        checks.enforce(recipe.release)
        checks.log()
        for unmet in unmet_terms(path, options.push):
            if options.public:
                raise ChronotuneError(f"nothing was uploaded. {unmet}")
            logger.warning(unmet)
        if options.push:
            logger.info(f"Uploaded to {push(path, options.push, options.public)}")
    return path


def _sections(evaluation: EvalConfig, config: ReleaseConfig) -> FolderRecord:
    """Return the settings that decide what the card says."""
    return {
        "eval": evaluation.model_dump(mode="json", exclude={"endpoint"}),
        "release": config.model_dump(mode="json", exclude={"on_regression"}),
    }


def _assemble(
    run: FinishedRun, options: ReleaseOptions, scratch: Path, folder: ReleaseFolder
) -> FolderRecord:
    """Write the files, and return their record. Merging comes late, so that no failure wastes it."""
    recipe = run.recipe
    licence = base_licence(base_of(recipe.model), recipe.release.license)
    # On the CPU, which has the most memory.
    plain = {"device": "cpu", "quantization": None, "attention": "sdpa"}
    plain["dtype"] = run.record["conditions"]["dtype"]
    trained = source = recipe.model.in_folder(run.weights).model_copy(update=plain)
    folders = [scratch]
    if is_adapter(run.weights):
        write_adapter(trained, scratch / "adapter", options.half)
        source = trained.in_folder(scratch / "adapter")
        folders.append(scratch / "adapter")  # with a card and a licence, it can travel alone

    label, scored = ("release", scratch / "adapter") if options.half else (run.method, run.weights)
    report = evaluate_against_base(recipe, label, recipe.model.in_folder(scored))
    checks = Checks.of(report.comparisons, recipe.release)
    checks.enforce(recipe.release)
    card, portable = model_card(run, report, checks, licence, options), recipe_as_yaml(_portable(run))

    logger.info(f"Writing the weights of {run.weights}.")
    write_merged(source, scratch)
    logger.info("Loading them again in a new process.")
    distances = verify(trained, scratch, [prompt for prompt, _ in examples(run)])
    for each in folders:
        write_text(each / "README.md", card)
        write_text(each / "recipe.yaml", portable)
        for name, content in licence.files.items():
            if not folder.is_users((each / name).relative_to(scratch).as_posix()):
                (each / name).write_bytes(content)
    for weights in scratch.rglob("*.safetensors"):  # safetensors writes files that only their owner can read
        shutil.copymode(scratch / "README.md", weights)
    return {
        "checks": asdict(checks),
        "reload_distance": distances,
        "files": checksums(scratch, "**/*.safetensors"),
        "written": sorted(
            file.relative_to(scratch).as_posix() for file in scratch.rglob("*") if file.is_file()
        ),
    }


def _portable(run: FinishedRun) -> Recipe:
    """Return the recipe of exactly these weights, without this user's folder and account."""
    methods = {
        name: getattr(run.recipe, name).model_copy(update={"enabled": name in run.records})
        for name in METHODS
    }
    own = {"output_dir": Path("outputs", run.recipe.output_dir.resolve().name), "wandb": Recipe().wandb}
    return run.recipe.model_copy(update=methods | own)
