"""The KL penalty of a recipe that does not set `data.kl_prompts`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from chronotune.config.data import DEFAULT_KL_PROMPTS, DataConfig
from chronotune.config.explain import validated
from chronotune.config.recipe import Recipe
from chronotune.config.section import parse_yaml
from chronotune.errors import ChronotuneError
from chronotune.runtime.logs import logger


def with_default_kl_prompts(recipe: Recipe) -> Recipe:
    """Return the recipe with the bundled prompts, unless it has chosen its own or has no use for any."""
    if "kl_prompts" in recipe.data.model_fields_set or recipe.is_stored:
        return recipe
    is_grpo_only = recipe.grpo.enabled and not (recipe.sft.enabled or recipe.dpo.enabled)
    if recipe.baseline or is_grpo_only:
        return recipe
    if not recipe.overwrite and _predates_the_default(recipe.output_dir):
        logger.warning(
            f"An earlier release made {recipe.output_dir} without the KL penalty, so it stays off there. "
            "To train with it, set another output_dir or overwrite=true."
        )
        return recipe
    data = validated(DataConfig, dict(recipe.data) | {"kl_prompts": DEFAULT_KL_PROMPTS}, at="data")
    return recipe.model_copy(update={"data": data})


def _predates_the_default(output_dir: Path) -> bool:
    """Return whether a folder holds data or a run from when the penalty was off unless it was asked for.

    Those releases stored `kl_prompts: {}`, or no such key. A penalty that was turned off is stored as null.
    """
    stored = [data.get("kl_prompts", {}) for data in _stored_data_sections(output_dir)]
    return {} in stored and not any(stored)


def _stored_data_sections(output_dir: Path) -> Iterator[dict[str, Any]]:
    """Yield the `data` section of each build and run. The command that needs a damaged file reports it."""
    for folder in (output_dir, *output_dir.glob("seed-*")):
        with suppress(OSError, ValueError, LookupError, TypeError):
            yield dict(json.loads((folder / "data/manifest.json").read_bytes())["settings"]["data"])
        for file in (folder / "sft/recipe.yaml", folder / "dpo/recipe.yaml"):
            with suppress(OSError, ValueError, LookupError, TypeError, ChronotuneError):
                yield dict(parse_yaml(file.read_bytes(), str(file))["data"])
