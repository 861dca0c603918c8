"""Sources and tasks outside the package, which a recipe names as `module:attribute`."""

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from chronotune.errors import ChronotuneError


def is_plugin(name: str) -> bool:
    return ":" in name


def import_plugin(name: str, kind: str, built_in: Mapping[str, Any], is_kind: Callable[[Any], bool]) -> Any:
    """Return the source or task at `module:attribute`, or raise an error that says why it cannot be used."""
    working_directory = str(Path.cwd())
    if working_directory not in sys.path:  # an installed command does not look there
        sys.path.append(working_directory)  # last, so that a file there hides no package
    try:
        plugin = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise ChronotuneError(f"cannot import the {kind} {name}: {error}") from None
    if not is_kind(plugin):
        raise ChronotuneError(f"{name} is not declared as a {kind} with a name; see docs/extending.md")
    if plugin.name in built_in and built_in[plugin.name] is not plugin:
        raise ChronotuneError(f"{name} has the name of the built-in {kind} '{plugin.name}'; rename it")
    return plugin
