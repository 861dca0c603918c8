"""Typed recipes. Nothing here imports torch, so a mistake is reported at once.

`load_recipe` and `Recipe` are public under this package's name. Loading needs the built-in sources and tasks,
which are themselves written with these sections, so both names are looked up on first use.
"""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # for editors and type checkers
    from chronotune.config.recipe import Recipe as Recipe
    from chronotune.recipe_loader import load_recipe as load_recipe

_MODULE_OF = {"Recipe": "chronotune.config.recipe", "load_recipe": "chronotune.recipe_loader"}

__all__ = list(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_name(f"{_MODULE_OF[name]}:{name}")
