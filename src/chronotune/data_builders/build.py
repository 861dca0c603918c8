"""Builds `output_dir/data/`, once. The same recipe and seed give the same bytes."""

import json
from collections import defaultdict
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TextIO

from filelock import FileLock
from pydantic import ValidationError

from chronotune.config import Recipe
from chronotune.config.data import DataConfig
from chronotune.console import is_first_rank, progress, say
from chronotune.data_builders.card import caveats, data_card, summary_lines
from chronotune.data_builders.manifest import MANIFEST_VERSION, describe, settings_of
from chronotune.data_builders.mixing import Mixer
from chronotune.data_builders.rows import Renderer
from chronotune.data_builders.statistics import SourceStatistics
from chronotune.errors import ChronotuneError
from chronotune.provenance import differences
from chronotune.records import Family
from chronotune.storage import atomic_path, read_versioned, sha256_of, write_json, write_text


def ensure_data(recipe: Recipe) -> dict[str, Any]:
    """The manifest of the recipe's data, which is built unless it is already there."""
    folder, settings = recipe.output_dir / "data", settings_of(recipe)
    try:
        recipe.output_dir.mkdir(parents=True, exist_ok=True)
        with FileLock(recipe.output_dir / ".data.lock"):  # every rank of a launch arrives here
            if folder.exists() and not (recipe.overwrite and is_first_rank()):
                obstacles = _obstacles_to_reuse(folder, settings)
                if not obstacles:
                    manifest = read_versioned(folder / "manifest.json", MANIFEST_VERSION)
                    say(" ".join([f"Reusing the data in {folder}.", *caveats(manifest)]))
                    return manifest
                if not recipe.overwrite:
                    raise ChronotuneError(
                        f"{folder} holds other data than this recipe makes:\n  "
                        + "\n  ".join(obstacles)
                        + "\nChoose another output_dir, or set overwrite=true."
                    )
            return _build(recipe, folder, settings)
    except OSError as error:
        raise ChronotuneError(f"cannot build the data in {folder}: {error}") from None


def _obstacles_to_reuse(folder: Path, settings: Mapping[str, Any]) -> list[str]:
    if not (folder / "manifest.json").is_file():
        return ["it has no manifest.json"]
    manifest = read_versioned(folder / "manifest.json", MANIFEST_VERSION)
    altered = [
        f"{name} has changed since it was built"
        for name, checksum in manifest.get("files", {}).items()
        if not (folder / name).is_file() or sha256_of(folder / name) != checksum
    ]
    return [*differences(_with_new_defaults(manifest.get("settings", {})), settings), *altered]


def _with_new_defaults(saved: Mapping[str, Any]) -> Mapping[str, Any]:
    """An option that was added after a build is no change to it, so long as it is left at its default."""
    try:
        return {**saved, "data": DataConfig.model_validate(saved.get("data")).model_dump(mode="json")}
    except ValidationError:
        return saved


def _build(recipe: Recipe, folder: Path, settings: Mapping[str, Any]) -> dict[str, Any]:
    say(f"Building the data in {folder}")
    mixer = Mixer(recipe)
    draws = mixer.training()
    with atomic_path(folder) as scratch:
        statistics = {
            "train": _write_split(recipe, scratch, "train", mixer.in_training_order(draws)),
            "validation": _write_split(recipe, scratch, "validation", {"validation": mixer.validation()}),
        }
        manifest = describe(recipe, settings, scratch, mixer, draws, statistics)
        write_json(scratch / "manifest.json", manifest)
        write_text(scratch / "README.md", data_card(manifest))
    say("\n".join(summary_lines(manifest)))
    return manifest


def _write_split(recipe: Recipe, folder: Path, split: str, stages: dict[str, list[Family]]) -> dict[str, Any]:
    """Write a split's files in one pass, and return each source's statistics."""
    renderer = Renderer(recipe.data, recipe.seed)
    statistics: dict[str, SourceStatistics] = defaultdict(SourceStatistics)
    with ExitStack() as stack:

        def opened(name: str) -> TextIO:
            (folder / name).mkdir(parents=True, exist_ok=True)
            return stack.enter_context(
                (folder / name / f"{split}.jsonl").open("w", encoding="utf-8", newline="\n")
            )

        files = {name: opened(name) for name in ("sft", "preference")}
        for stage, families in stages.items():
            for family in progress(families, f"Writing {stage}"):
                for rendered in renderer.render(family, stage):
                    if "unlabelled" in rendered.rows and split != "train":
                        continue
                    statistics[family.source].add(rendered)
                    for name, row in rendered.rows.items():
                        if name not in files:
                            files[name] = opened(name)
                        files[name].write(json.dumps(row, ensure_ascii=False) + "\n")
    return {
        source: found.summary() | {"pairs_dropped_for_length": renderer.rejectors[source].dropped_for_length}
        for source, found in sorted(statistics.items())
    }
