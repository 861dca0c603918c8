"""Loads a recipe: the file, then the overrides, then the checks against the sources and tasks it names."""

from collections.abc import Mapping, Sequence
from typing import Any

from chronotune.config.explain import validated
from chronotune.config.files import read_recipe_file
from chronotune.config.migration import migrated, refuse_removed, removal_notice, removed_names
from chronotune.config.overrides import apply_override, split_arguments
from chronotune.config.recipe import Recipe
from chronotune.config.section import Settings
from chronotune.data.catalog import read_data_section
from chronotune.data.kl_default import with_default_kl_prompts
from chronotune.eval.catalog import read_eval_section
from chronotune.runtime.logs import logger


def load_recipe(arguments: Sequence[str] = ()) -> Recipe:
    """Return the recipe that command-line arguments describe.

    Args:
        arguments: An optional `recipe=NAME_OR_PATH`, and `dotted.key=value` overrides.

    Returns:
        The checked recipe, with every default filled in.

    Example:
        >>> load_recipe(["recipe=quickstart", "sft.max_steps=10"]).sft.max_steps
        10
    """
    return resolve_recipe(split_arguments(arguments))


def resolve_recipe(arguments: Mapping[str, Any]) -> Recipe:
    """Return the recipe for arguments by dotted key, whose values may be text or Python objects."""
    overrides = dict(arguments)
    settings = read_recipe_file(overrides.pop("recipe")) if "recipe" in overrides else {}
    for key, value in overrides.items():
        apply_override(settings, key, value)

    _refuse_removed_overrides(overrides, settings)
    lists_every_key = "format_version" in settings  # chronotune wrote it, so no one asked for these keys
    for kind, name in removed_names(settings):
        if kind == "task" or (kind == "key" and not lists_every_key):
            logger.warning(f"The recipe is read without a {kind}, since {removal_notice(kind, name)}")
    settings = migrated(settings)

    settings["data"] = read_data_section(settings.get("data", {}))
    settings["eval"] = read_eval_section(settings.get("eval", {}))
    return with_default_kl_prompts(validated(Recipe, settings))


def _refuse_removed_overrides(overrides: Mapping[str, Any], settings: Settings) -> None:
    """A stored file may hold a removed name, but an override may not, except to drop it."""
    typed: Settings = {}
    for key, value in overrides.items():
        if value != "null":
            apply_override(typed, key, value)
    in_use = set(removed_names(settings))
    for kind, name in removed_names(typed):
        if (kind, name) in in_use:
            refuse_removed(kind, name)
