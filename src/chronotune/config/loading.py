"""Loads a recipe and applies `dotted.key=value` overrides to it."""

import logging
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from chronotune.config.data import DataConfig
from chronotune.config.explain import explain
from chronotune.config.model import ALIASES, without_aliases
from chronotune.config.recipe import Recipe
from chronotune.config.section import Section, parse_yaml, read_as
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.registry import METHODS

_STAGE_OR_SOURCE = re.compile(r"data\.stages\.[^.]+(\.sources\.[^.]+)?")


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
    settings: dict[str, Any] = {}
    if "recipe" in overrides:
        path = _find(overrides.pop("recipe"), Path())
        own = _read_with_parents(path, ())
        settings = {"output_dir": f"outputs/{path.stem}"} | own
    for key, value in overrides.items():
        section, *inner = key.split(".")
        names = [section, *(ALIASES.get(section, {}).get(name, name) for name in inner[:1]), *inner[1:]]
        settings = _overridden(settings, names, value, key)
    if "dpo.loss_type" in overrides and "dpo.loss_weights" not in overrides:
        settings["dpo"] = _without_outdated_weights(settings["dpo"])
    if "data.stages" in overrides and not any(key.startswith("dpo.rehearse") for key in overrides):
        settings = _without_outdated_rehearsal(settings)
    try:
        return Recipe.model_validate(settings)
    except ValidationError as error:
        raise ChronotuneError(explain(error, Recipe)) from None


def split_arguments(arguments: Sequence[str]) -> dict[str, Any]:
    for argument in arguments:
        if "=" not in argument[1:] or argument.startswith("-"):
            raise ChronotuneError(f"'{argument}' is not of the form key=value, such as recipe=quickstart")
    return {key: value for key, _, value in (argument.partition("=") for argument in arguments)}


def recipe_as_yaml(recipe: Recipe) -> str:
    """Return the resolved recipe, which loads again as it is. `overwrite` and `dry_run` are left out."""
    settings = recipe.model_dump(mode="json", exclude={"overwrite", "dry_run"})
    return yaml.safe_dump(settings, sort_keys=False, allow_unicode=True)


def built_in_recipes() -> dict[str, Path]:
    package = Path(__file__).parents[1]
    shipped, checkout = package / "recipes", package.parents[1] / "recipes"
    return {path.stem: path for path in sorted((shipped if shipped.is_dir() else checkout).glob("*.yaml"))}


def _find(name: str, folder: Path) -> Path:
    path = folder / Path(name).expanduser()
    if path.is_file():
        return path
    if path.suffix in (".yaml", ".yml") or "/" in name:
        raise ChronotuneError(f"there is no recipe file {path}")
    if name not in built_in_recipes():
        raise unknown_name("recipe", name, built_in_recipes())
    return built_in_recipes()[name]


def _read_with_parents(path: Path, children: tuple[Path, ...]) -> dict[str, Any]:
    if path.resolve() in children:
        raise ChronotuneError(f"{path} extends itself")
    settings = parse_yaml(path.read_bytes(), origin=str(path))
    if not isinstance(settings, dict):
        raise ChronotuneError(f"{path}: a recipe is a mapping of keys to values, and this file holds none")
    settings = {section: without_aliases(section, values) for section, values in settings.items()}
    if "extends" not in settings:
        return settings
    parent = _read_with_parents(_find(str(settings.pop("extends")), path.parent), (*children, path.resolve()))
    parent.pop("output_dir", None)  # two recipes must not share a folder by inheritance
    merged = _merged(parent, settings)
    is_outdated = "stages" in _mapping(settings, "data") and "rehearse" not in _mapping(settings, "dpo")
    return _without_outdated_rehearsal(merged) if is_outdated else merged


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Merge mappings key by key, except those that list sources, which replace the parent's whole."""
    merged = dict(base)
    for key, value in changes.items():
        both_mappings = isinstance(value, dict) and isinstance(base.get(key), dict)
        whole = key in _source_lists()
        merged[key] = _merged(base[key], value) if both_mappings and not whole else value
    is_outdated = "loss_type" in changes and "loss_weights" not in changes
    return _without_outdated_weights(merged) if is_outdated else merged


def _without_outdated_weights(section: dict[str, Any]) -> dict[str, Any]:
    """Drop inherited loss weights if a new list of losses has another length."""
    losses, weights = (read_as(section.get(key), list | None) for key in ("loss_type", "loss_weights"))
    if isinstance(losses, list) and isinstance(weights, list) and len(losses) != len(weights):
        return section | {"loss_weights": None}
    return section


def _without_outdated_rehearsal(settings: dict[str, Any]) -> dict[str, Any]:
    """Drop inherited rehearsal of the sources that a new set of stages lacks."""
    if not (rehearse := _mapping(settings, "dpo", "rehearse")):
        return settings
    stages = _mapping(settings, "data", "stages")
    sources = {name for stage in stages for name in _mapping(stages, stage, "sources")}
    kept = {name: rows for name, rows in rehearse.items() if name in sources}
    return settings | {"dpo": _mapping(settings, "dpo") | {"rehearse": kept}}


def _mapping(settings: dict[str, Any], *path: str) -> dict[str, Any]:
    """Return the mapping at a path, or an empty one. Validation reports a value of another type."""
    for key in path:
        value = read_as(settings.get(key), dict | None)
        settings = value if isinstance(value, dict) else {}
    return settings


def _source_lists() -> set[str]:
    sections: list[type[Section]] = [DataConfig, *(method.section for method in METHODS.values())]
    return {key for section in sections for key in section.source_lists}


def _overridden(settings: Any, path: list[str], value: Any, key: str) -> dict[str, Any]:
    if isinstance(settings, str) and settings.startswith("{"):
        settings = parse_yaml(settings, origin=key)
    if settings is None:
        settings = {}
    if not isinstance(settings, dict):
        raise ChronotuneError(f"{key}: '{path[0]}' cannot be set inside the single value {settings!r}")
    head, *rest = path
    if value == "null" and _STAGE_OR_SOURCE.fullmatch(key) and head not in settings:
        logging.getLogger("chronotune").warning(f"{key}=null has no effect: the recipe sets no {head}.")
        return settings
    is_source = key.split(".")[-2:-1] == ["sources"]
    if not rest and value == "null" and (is_source or isinstance(settings.get(head), dict)):
        return {name: item for name, item in settings.items() if name != head}  # drops a stage or a source
    return settings | {head: _overridden(settings.get(head), rest, value, key) if rest else value}
