"""Putting `output_dir/release/` together. It appears only once it is whole and has been reloaded."""

import hashlib
import json
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

from chronotune.config.evaluation import EvalConfig
from chronotune.config.files import recipe_as_yaml
from chronotune.config.methods import METHODS
from chronotune.config.migration import migrated
from chronotune.config.recipe import Recipe
from chronotune.config.release import ReleaseConfig, ReleaseOptions
from chronotune.errors import ChronotuneError
from chronotune.eval.catalog import read_eval_section, task_names
from chronotune.eval.jobs import plan_jobs, with_checks
from chronotune.eval.private_text import with_prompts_unset, without_prompts
from chronotune.modeling.lineage import base_of, is_adapter
from chronotune.release.card import model_card
from chronotune.release.checks import Checks, evaluate_against_base
from chronotune.release.finished_run import FinishedRun
from chronotune.release.hub import LICENCE_FILES, base_licence, push, unmet_terms
from chronotune.release.merging import write_adapter, write_merged
from chronotune.release.sample_prompts import sample_prompts
from chronotune.release.verification import verify
from chronotune.runtime.inventory import MISSING
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import (
    MODEL_FILES,
    FolderRecord,
    OutputFolder,
    exclusive,
)
from chronotune.runtime.provenance import differences, model_fingerprint, model_revision, software
from chronotune.runtime.ranks import world_size
from chronotune.runtime.storage import sha256_of, write_json, write_text

RELEASE_VERSION = 1


def _with_adapters(*names: str) -> tuple[str, ...]:
    """Return these paths beside the merged model, and beside the adapter."""
    return (*names, *(f"adapter/{name}" for name in names))


class ReleaseFolder(OutputFolder):
    record_file = "release.json"
    version = RELEASE_VERSION
    usual_files = _with_adapters(*MODEL_FILES, "recipe.yaml")
    editable = _with_adapters("README.md")

    def files_to_upload(self) -> list[str]:
        """Return the files that were written, and any licence that the user has put beside them."""
        names = {*self.inventory.files, self.inventory.path.name, *_with_adapters(*LICENCE_FILES)}
        return sorted(name for name in names if (self.path / name).is_file())

    def keep_edited_cards(self) -> None:
        """Copy each card that the user has edited to a name of its own, before it is replaced."""
        for name, problem in self.inventory.damage(only=self.editable).items():
            if name in self.editable and problem != MISSING:
                card = self.path / name
                copy = card.with_name(f"README.edited-{sha256_of(card)[:8]}.md")
                shutil.copyfile(card, copy)
                logger.warning(f"You had edited {card}, so your version is kept as {copy.name}.")

    def check_holds_no_prompt(self) -> None:
        """Refuse to upload the files of an earlier release, which wrote the user's prompts into them."""
        evaluation = self.record["settings"].get("eval", {})
        if without_prompts(evaluation) != evaluation:
            raise ChronotuneError(
                f"nothing was uploaded, since {self.path} quotes your system prompt or instruction. "
                "Make it again without them, with overwrite=true."
            )

    def describe(self, record: FolderRecord) -> str:
        return "a damaged release" if any(self.damaged_files(record)) else "another release"

    def damaged_files(self, record: FolderRecord) -> Iterator[str]:
        yield from super().damaged_files(record)
        if not (self.path / "README.md").is_file():
            yield "README.md is missing"

    def changes(self, record: FolderRecord, settings: FolderRecord) -> Iterable[str]:
        stored = migrated(record["settings"])  # it may leave out the keys that have their defaults
        sections = _sections(
            read_eval_section(stored.get("eval", {})), ReleaseConfig(**stored.get("release", {}))
        )
        saved = settings | sections | stored  # what an earlier release did not record counts as unchanged
        saved.update(eval=sections["eval"], release=sections["release"])
        if settings["base_revision"] is None:  # a Hub model that this machine has not downloaded
            saved["base_revision"] = None
        # A check may be skipped on one machine and not on another. `eval` shows any other change of tasks.
        saved["items"] = {task: saved["items"].get(task, now) for task, now in settings["items"].items()}
        return differences(saved, settings)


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
    settings = _made_from(run, options)
    with exclusive(recipe.output_dir):
        folder = ReleaseFolder(path)
        if folder.claim(settings, recipe.overwrite):
            logger.info(f"Reusing {path}; set overwrite=true to make it again.")
        else:
            with folder.replacing() as scratch:
                record = {"format_version": RELEASE_VERSION, "settings": settings}
                record |= _assemble(run, options, scratch, folder)
                write_json(scratch / folder.record_file, record | software())
                folder.keep_edited_cards()
        stored = folder.record.get("checks")
        checks = Checks(**stored) if stored else Checks.of([], recipe.release)
        if checks.failed or options.push:  # a release from before the checks may stay where it is
            checks.enforce(recipe)
        checks.log()
        for unmet in unmet_terms(path, options.push):
            if options.public:
                raise ChronotuneError(f"nothing was uploaded. {unmet}")
            logger.warning(unmet)
        if options.push:
            folder.check_holds_no_prompt()
            address = push(path, folder.files_to_upload(), folder.usual_files, options.push, options.public)
            logger.info(f"Uploaded to {address}")
    return path


def _made_from(run: FinishedRun, options: ReleaseOptions) -> FolderRecord:
    """Return all that decides the files of a release."""
    recipe, tuned = run.recipe, run.recipe.model.in_folder(run.weights)
    checked = with_checks(recipe).model_copy(update={"model": tuned})
    items = {}
    if task_names(checked.eval):
        for job in plan_jobs(checked):
            items[job.name] = _short_hash([job.settings, job.prompts_sha256])
    return {
        "weights": model_revision(tuned),
        **model_fingerprint(tuned),
        "model": tuned.model_dump(include={"dtype", "quantization"}),
        "base_weights": model_revision(recipe.model) if Path(recipe.model.name).is_dir() else None,
        "base_config_sha256": model_fingerprint(recipe.model)["config_sha256"],
        "half": options.half,
        "items": items,
        **_sections(recipe.eval, recipe.release),
    }


def _short_hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def _sections(evaluation: EvalConfig, config: ReleaseConfig) -> FolderRecord:
    """Return the settings that decide what the card says. A system prompt is private."""
    return {
        "eval": without_prompts(evaluation.model_dump(mode="json", exclude={"endpoint", "system"})),
        "system_sha256": evaluation.system and _short_hash(evaluation.system),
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
    checks.enforce(recipe)
    card, portable = model_card(run, report, checks, licence, options), recipe_as_yaml(_portable(run))

    logger.info(f"Writing the weights of {run.weights}.")
    write_merged(source, scratch)
    logger.info("Loading them again in a new process.")
    distances = verify(trained, scratch, sample_prompts(run))
    for each in folders:
        write_text(each / "README.md", card)
        write_text(each / "recipe.yaml", portable)
        for name, content in licence.files.items():
            if not folder.is_users((each / name).relative_to(scratch).as_posix()):
                (each / name).write_bytes(content)
    for weights in scratch.rglob("*.safetensors"):  # safetensors writes files that only their owner can read
        shutil.copymode(scratch / "README.md", weights)
    return {"checks": asdict(checks), "reload_distance": distances}


def _portable(run: FinishedRun) -> Recipe:
    """Return the recipe of exactly these weights, without this user's folder, account and prompts."""
    methods = {
        name: getattr(run.recipe, name).model_copy(update={"enabled": name in run.records})
        for name in METHODS
    }
    own = {"output_dir": Path("outputs", run.recipe.output_dir.resolve().name), "wandb": Recipe().wandb}
    own["eval"] = with_prompts_unset(run.recipe.eval)
    return run.recipe.model_copy(update=methods | own)
