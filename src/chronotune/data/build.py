"""Builds `output_dir/data/`, once. The same recipe and seed give the same bytes."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TextIO

from chronotune.config.data import KL_STAGE
from chronotune.config.migration import migrated
from chronotune.config.recipe import Recipe
from chronotune.data.card import caveats, data_card, summary_lines
from chronotune.data.catalog import read_data_section
from chronotune.data.manifest import MANIFEST_VERSION, SourceStatistics, describe, settings_of
from chronotune.data.mixing import Mixer
from chronotune.data.rendering import DATA_SETS, Renderer
from chronotune.data.teaching import REPLIES_FILE
from chronotune.errors import ChronotuneError
from chronotune.eval.catalog import task_names
from chronotune.records import Family
from chronotune.runtime.logs import logger, progress
from chronotune.runtime.outputs import FolderRecord, OutputFolder, StaleOutput, exclusive
from chronotune.runtime.provenance import differences
from chronotune.runtime.storage import write_json, write_text


class DataFolder(OutputFolder):
    record_file = "manifest.json"
    version = MANIFEST_VERSION
    own_files = (
        "README.md",
        REPLIES_FILE,
        *(f"{name}/{split}.jsonl" for name in DATA_SETS for split in ("train", "validation")),
    )

    def describe(self, record: FolderRecord) -> str:
        return "other data than this recipe makes"

    def changes(self, record: FolderRecord, settings: FolderRecord) -> Iterable[str]:
        saved = migrated(record.get("settings", {}))
        with suppress(ChronotuneError):  # an option added since the build has its default
            saved["data"] = read_data_section(saved.get("data")).model_dump(mode="json")
        return differences(saved, settings)


def ensure_data(recipe: Recipe) -> dict[str, Any]:
    """Return the manifest of the recipe's data, which is built unless it is already there."""
    folder, settings = DataFolder(recipe.output_dir / "data"), settings_of(recipe)
    if folder.claim(settings, recipe.overwrite):
        manifest = folder.record
        logger.info(" ".join([f"Reusing the data in {folder.path}.", *caveats(manifest)]))
        return manifest
    recipe.check_stages_are_used()
    with exclusive(recipe.output_dir):
        logger.info(f"Building the data in {folder.path}")
        with folder.replacing() as scratch:
            manifest = _build(recipe, scratch, settings)
    logger.info("\n".join(summary_lines(manifest)))
    return manifest


def dry_run_recipe(recipe: Recipe) -> Recipe:
    """Return a recipe whose `output_dir/data` holds the rows. No teacher is loaded, and nothing is written.

    That is the recipe itself if its data is already built. Otherwise the rows are built in a scratch folder,
    which later calls in this process share.
    """
    if _is_built(recipe):
        logger.info(f"Reusing the data in {recipe.output_dir / 'data'}.")
        return recipe
    recipe.check_stages_are_used()
    templated = recipe.model_copy(update={"data": recipe.data.without_teachers()})
    settings = settings_of(templated)
    output_dir = Path(_scratch_folder(json.dumps([settings, task_names(templated.eval)])).name)
    if not (output_dir / "data").exists():
        logger.info("Building the data in a scratch folder. After `chronotune build`, a dry run reuses that.")
        if templated.data != recipe.data:
            logger.info("A dry run loads no teacher, so templates stand in for its longer replies.")
        with DataFolder(output_dir / "data").replacing() as scratch:
            manifest = _build(templated, scratch, settings)
        logger.info("\n".join(summary_lines(manifest)))
    return templated.model_copy(update={"output_dir": output_dir})


def _is_built(recipe: Recipe) -> bool:
    folder = DataFolder(recipe.output_dir / "data")
    with suppress(StaleOutput):
        return bool(folder.record) and folder.claim(settings_of(recipe), overwrite=False)
    return False


@cache
def _scratch_folder(settings: str) -> TemporaryDirectory[str]:
    """Return a folder for each distinct `settings`, which lasts until the process ends."""
    return TemporaryDirectory(prefix="chronotune-dry-run-")


def _build(recipe: Recipe, folder: Path, settings: Mapping[str, Any]) -> dict[str, Any]:
    mixer = Mixer(recipe)
    with mixer.teaching.keeping_loaded():
        draws = mixer.training()
        held_out = {"validation": mixer.validation(), KL_STAGE: mixer.kl_validation()}
    mixer.teaching.save_replies(folder)
    statistics = {"train": _write_split(recipe, folder, "train", mixer.in_training_order(draws), DATA_SETS)}
    validated = [name for name in DATA_SETS if name != "unlabelled" and (folder / name).is_dir()]
    statistics["validation"] = _write_split(recipe, folder, "validation", held_out, validated)
    manifest = describe(recipe, settings, folder, mixer, draws, statistics)
    write_json(folder / "manifest.json", manifest)
    write_text(folder / "README.md", data_card(manifest))
    return manifest


def _write_split(
    recipe: Recipe, folder: Path, split: str, stages: dict[str, list[Family]], data_sets: Collection[str]
) -> dict[str, Any]:
    """Write a split's files of these data sets in one pass, and return each source's statistics."""
    renderer = Renderer(recipe.data, recipe.seed)
    statistics: dict[str, SourceStatistics] = defaultdict(SourceStatistics)
    with ExitStack() as stack:

        def opened(name: str) -> TextIO:
            (folder / name).mkdir(parents=True, exist_ok=True)
            return stack.enter_context(
                (folder / name / f"{split}.jsonl").open("w", encoding="utf-8", newline="\n")
            )

        files = {name: opened(name) for name in DATA_SETS[:2]}
        for stage, families in stages.items():
            for family in progress(families, f"Writing {stage}"):
                for rendered in renderer.render(family, stage):
                    rows = {name: row for name, row in rendered.rows.items() if name in data_sets}
                    if rows:
                        statistics[family.source].add(rendered._replace(rows=rows))
                    for name, row in rows.items():
                        if name not in files:
                            files[name] = opened(name)
                        files[name].write(json.dumps(row, ensure_ascii=False) + "\n")
    return {
        source: found.summary() | {"pairs_dropped_for_length": renderer.pickers[source].dropped_for_length}
        for source, found in sorted(statistics.items())
    }
