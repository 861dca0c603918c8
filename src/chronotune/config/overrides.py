"""`dotted.key=value` arguments, and how they change a recipe's settings."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from chronotune.config.model import ALIASES
from chronotune.config.section import DEEPEST_NESTING, Settings, parse_yaml
from chronotune.errors import ChronotuneError, unknown_name

_STAGE_OR_SOURCE = re.compile(r"data\.(stages\.[^.]+(\.sources\.[^.]+)?|kl_prompts\.[^.]+)")


def split_arguments(arguments: Sequence[str]) -> dict[str, Any]:
    """Return the value of each `key=value` argument, by its key."""
    values = {}
    for argument in arguments:
        key, equals, value = argument.partition("=")
        if not key or not equals or key.startswith("-"):
            raise ChronotuneError(f"'{argument}' is not of the form key=value, such as recipe=quickstart")
        values[key] = value
    return values


def apply_override(settings: Settings, key: str, value: Any) -> None:
    """Set one dotted key. `null` drops a stage, a source or the KL prompts, and resets any other mapping."""
    path = key.split(".")
    if len(path) > DEEPEST_NESTING:
        raise ChronotuneError(f"the key {key[:40]}... is nested more than {DEEPEST_NESTING} levels deep")
    if len(path) > 1:
        path[1] = ALIASES.get(path[0], {}).get(path[1], path[1])
    parent = settings
    for name, child in pairwise(path):
        parent[name] = _as_mapping(parent.get(name), key, child)
        parent = parent[name]

    name = path[-1]
    if value == "null" and _STAGE_OR_SOURCE.fullmatch(key):
        if name not in parent:  # after a typo, what was meant to go would be trained on
            kind = "stage" if path[-2] == "stages" else "source"
            raise ChronotuneError(f"{key}=null drops nothing: {unknown_name(kind, name, parent)}")
        del parent[name]
    elif value == "null" and key == "data.kl_prompts":
        parent[name] = {}
    elif value == "null" and isinstance(parent.get(name), dict):
        del parent[name]
    else:
        parent[name] = value


def _as_mapping(value: Any, key: str, child: str) -> Settings:
    """Return a copy of the mapping in which `child` is to be set."""
    if value is None:
        return {}
    if isinstance(value, str) and value.startswith("{"):
        value = parse_yaml(value, origin=key)
    if not isinstance(value, dict):
        raise ChronotuneError(f"{key}: '{child}' cannot be set inside the single value {value!r}")
    return dict(value)
