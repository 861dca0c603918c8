"""The folder of one training run, such as `sft/`, and the model that a run starts from."""

import shutil
import uuid
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from chronotune.config.files import recipe_as_yaml
from chronotune.config.methods import METHODS
from chronotune.config.migration import migrated_run
from chronotune.config.model import ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.data.manifest import holds_same_rows
from chronotune.errors import ChronotuneError
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import MODEL_FILES, FolderRecord, OutputFolder
from chronotune.runtime.provenance import BASELINE_FILE, differences, model_revision, software
from chronotune.runtime.storage import remove_abandoned, write_json, write_text
from chronotune.train.rows import read_rows, train_file

_SCHEDULE_VERSION = 3
"""Raise this when a change keeps an unfinished run from taking the steps that it would have."""
_WEIGHTS = ("*.safetensors", "*model*.bin")
_WRITTEN_IN_TRAINING = ("recipe.yaml", "metrics.jsonl", "kl_replies.jsonl")


class RunFolder(OutputFolder):
    """A training run's folder. Its `run.json` says `finished` only once the weights are in place.

    `claim` takes `{"settings": ..., "conditions": ...}`. Settings decide the result and must always match.
    Conditions, such as the number of ranks, must match only to resume, and not even then if a new leg of the
    run would take the same steps.
    """

    record_file = "run.json"
    usual_files = (*MODEL_FILES, *_WRITTEN_IN_TRAINING, BASELINE_FILE)
    editable = ("README.md", "metrics.jsonl", "kl_replies.jsonl")

    def __init__(self, recipe: Recipe, name: str) -> None:
        super().__init__(recipe.output_dir / name)
        self.recipe = recipe
        self.name = name
        self.checkpoints = self.path / "checkpoints"
        self.earlier_checkpoints = self.path / "earlier-checkpoints"
        """Those of an earlier release's run, from whose weights this one goes on."""

    @property
    def finished(self) -> bool:
        return self.is_finished(self.record)

    def new_record(self, identity: Mapping[str, Any]) -> FolderRecord:
        """Return the record of a run that is about to begin here."""
        if Path(self.recipe.model.name).resolve().is_relative_to(self.path.resolve()):
            raise ChronotuneError(
                f"model.name is in {self.path}, which this run would replace. Set another output_dir."
            )
        if not (self.path / self.record_file).exists() and (found := checkpoints_in(self.checkpoints)):
            raise ChronotuneError(f"{found[0]} is of no run on record. Move it, or set another output_dir.")
        record = {"format_version": self.version, "finished": False, "run_id": uuid.uuid4().hex[:12]}
        return {**record, "schedule_version": _SCHEDULE_VERSION, **identity, **software()}

    @property
    def has_legs(self) -> bool:
        """Whether this kind of run can go on from a checkpoint's weights alone."""
        return self.name in ("sft", "dpo")

    def conditions_at(self, step: int) -> dict[str, Any]:
        """Return the conditions under which a step was taken."""
        for leg in self.record.get("earlier_legs", ()):
            if step <= leg["last_step"]:
                return leg["conditions"]
        return self.record["conditions"]

    def begin_leg(self, last_step: int, conditions: Mapping[str, Any]) -> None:
        """Record that the steps after `last_step` are taken with a new optimizer, under these conditions."""
        legs = [leg for leg in self.record.get("earlier_legs", ()) if leg["last_step"] < last_step]
        legs.append({"last_step": last_step, "conditions": self.conditions_at(last_step)})
        write_json(
            self.path / self.record_file, self.record | {"earlier_legs": legs, "conditions": conditions}
        )

    def can_resume_exactly(self) -> bool:
        """Return whether today's code trains and validates as the release that began the stored run did."""
        if not self.has_legs or self.record.get("schedule_version") == _SCHEDULE_VERSION:
            return True
        if "option_score" not in self.record:  # it ranked its checkpoints by another score
            return False
        if self.name == "sft":
            return True
        # DPO also took the KL rows of the stages that it shares with SFT.
        shared_stages = set(self.recipe.stages_of("sft")) & set(self.recipe.stages_of("dpo"))
        kl_rows = read_rows(train_file(self.recipe, "kl"))
        return not any(row["stage"] in shared_stages for row in kl_rows)

    def begin(self, record: FolderRecord) -> None:
        """Replace any earlier run with the record of a new one."""
        # First, so that the new record can never resume from an old checkpoint.
        _remove_checkpoints(self.checkpoints)
        _remove_checkpoints(self.earlier_checkpoints)
        self._write(record)

    def continue_as(self, record: FolderRecord) -> None:
        """Begin a new run from the weights of the stored one, whose checkpoints stay until it is finished."""
        if checkpoints_in(self.checkpoints):
            self.checkpoints.rename(self.earlier_checkpoints)
        self._write(record | {"continues_run": self.record["run_id"]})

    def _write(self, record: FolderRecord) -> None:
        names = [*_WRITTEN_IN_TRAINING, BASELINE_FILE] if self.name == "baseline" else _WRITTEN_IN_TRAINING
        self.inventory.reserve([self.record_file, *names])
        write_json(self.path / self.record_file, record)
        self.inventory.delete(keep=[self.record_file])
        self.inventory.reserve(names)
        remove_abandoned(self.path)
        write_text(self.path / "recipe.yaml", recipe_as_yaml(self.recipe))

    def finish(self, summary: Mapping[str, Any]) -> None:
        self.inventory.seal(self.inventory.files)
        write_json(self.path / self.record_file, self.record | {"finished": True, "summary": summary})
        self.inventory.seal([self.record_file])
        _remove_checkpoints(self.earlier_checkpoints)

    def lineage(self) -> list["RunFolder"]:
        """Return the runs that made these weights, in order and ending with this one.

        Raises:
            ChronotuneError: If one of them is damaged, or what it started from has changed since.
        """
        if damage := list(self.damaged_files(self.record)):
            raise ChronotuneError(
                f"{self.path} is damaged ({'; '.join(damage)}). Restore it from {self.checkpoints}, or "
                f"train again with `chronotune {self.name} overwrite=true`."
            )
        earlier = earlier_runs(self.recipe, self.name)
        if start := self._changed_start(earlier):
            raise ChronotuneError(
                f"{self.path} did not start from the weights now in {start}. Train it again with "
                f"`chronotune {self.name} overwrite=true`, or move it away."
            )
        return [*earlier[-1].lineage(), self] if earlier and earlier[-1].finished else [self]

    def _changed_start(self, earlier: list["RunFolder"]) -> Path | None:
        """Return the folder of the run before this one, or of an adapter's base, if its weights changed."""
        settings = self.record["settings"]
        if earlier:
            start, began_with = earlier[-1].path, [settings["model_revision"]]
        elif "base_revision" in settings and settings.get("lora", {}).get("enabled"):
            start = Path(settings["model"]["name"])
            began_with = [
                settings["model_revision"],
                settings["base_revision"],
            ]  # if an earlier run was deleted
        else:
            return None
        return (
            start
            if start.is_dir() and model_revision(ModelConfig(name=str(start))) not in began_with
            else None
        )

    def is_finished(self, record: FolderRecord) -> bool:
        return bool(record.get("finished"))

    def holds_work(self, record: FolderRecord) -> bool:
        saved = checkpoints_in(self.checkpoints) + checkpoints_in(self.earlier_checkpoints)
        return self.is_finished(record) or bool(saved)

    def describe(self, record: FolderRecord) -> str:
        if any(self.damaged_files(record)):
            return "a damaged run"
        state = "a finished run" if self.is_finished(record) else "an unfinished run, which cannot resume,"
        return f"{state} with other settings"

    def changes(self, record: FolderRecord, settings: FolderRecord) -> Iterable[str]:
        current = settings["settings"]
        saved = migrated_run(record, current)
        for key in ("config_sha256", "base_revision"):
            if current.get(key) is None:  # the base model is not downloaded yet
                saved[key] = None
        for name, checksum in current.get("data", {}).items():
            recorded = saved["data"].get(name, checksum)
            if recorded != checksum and holds_same_rows(self.recipe.output_dir / name, recorded):
                saved["data"][name] = checksum
        yield from differences(saved, current)
        if not self.is_finished(record):
            yield from differences(
                self._binding(record.get("conditions", {})), self._binding(settings["conditions"])
            )

    def _binding(self, conditions: Mapping[str, Any]) -> Mapping[str, Any]:
        """Return the conditions that an unfinished run must keep."""
        if not self.has_legs:
            return conditions
        steps_count_tokens = getattr(self.recipe, self.name).step_tokens
        return {} if steps_count_tokens else {"ranks": conditions.get("ranks")}

    def damaged_files(self, record: FolderRecord) -> Iterator[str]:
        if not self.is_finished(record):
            return
        yield from super().damaged_files(record)
        if not any(Path(name).match(pattern) for name in self.inventory.files for pattern in _WEIGHTS):
            yield "its weights, *.safetensors, are missing"


def checkpoints_in(folder: Path) -> list[Path]:
    """Return the trainer's checkpoints, oldest first. A user's copy, such as `checkpoint-4.bak`, is none."""
    found = [
        path for path in folder.glob("checkpoint-*") if path.name.removeprefix("checkpoint-").isdecimal()
    ]
    return sorted(found, key=step_of)


def step_of(checkpoint: Path) -> int:
    return int(checkpoint.name.removeprefix("checkpoint-"))


def _remove_checkpoints(folder: Path) -> None:
    for checkpoint in checkpoints_in(folder):
        shutil.rmtree(checkpoint)


def earlier_runs(recipe: Recipe, method: str) -> list[RunFolder]:
    """Return the folders of the methods before this one that hold a run or a model, in order."""
    names = list(METHODS)
    folders = [RunFolder(recipe, name) for name in names[: names.index(method)]]
    return [folder for folder in folders if folder.record or any(folder.path.glob("*config.json"))]


def starting_model(recipe: Recipe, method: str) -> ModelConfig:
    """Return the result of the last method before this one, or `recipe.model` if none has run."""
    earlier = earlier_runs(recipe, method)
    if not earlier:
        return recipe.model
    folder = earlier[-1]
    if folder.record and not folder.finished:
        raise ChronotuneError(
            f"{folder.path} is unfinished. Finish {folder.name.upper()} first, or set another output_dir."
        )
    if folder.record:
        folder.lineage()
    logger.info(f"Starting from {folder.path}.")
    return recipe.model.in_folder(folder.path)
