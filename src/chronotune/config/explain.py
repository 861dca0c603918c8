"""Validation errors in the recipe's own words: the dotted key, and the nearest valid key or value."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, TypeVar, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from chronotune.config.section import Section, members_of
from chronotune.errors import ChronotuneError, did_you_mean, nearest

Checked = TypeVar("Checked", bound=Section)

_VERY_CLOSE = 0.8  # difflib's similarity


def validated(section: type[Checked], values: Any, at: str = "") -> Checked:
    """Return the checked section, or raise an error with a line for each mistake. `at` is its dotted key."""
    try:
        return section.model_validate(values)
    except ValidationError as error:
        lines = [_describe(problem, section, at) for problem in error.errors()]
        raise ChronotuneError("\n".join(lines)) from None


def _describe(problem: ErrorDetails, section: type[Section], at: str) -> str:
    path = [str(part) for part in problem["loc"]]
    key = _dotted(at, path)
    if problem["type"] == "extra_forbidden":
        meant = _nearest_key(section, path)
        hint = f"; did you mean '{_dotted(at, meant)}'?" if meant else ""
        return f"unknown key '{key}'{hint}"

    message = problem["msg"].removeprefix("Value error, ")
    if isinstance(problem["input"], dict):
        return f"{key}: {message}" if key else message
    choices = re.findall(r"'([^']+)'", message) if message.startswith("Input should be '") else []
    return f"{key}={problem['input']}: {message}{did_you_mean(str(problem['input']), choices)}"


def _dotted(at: str, path: Sequence[str]) -> str:
    return ".".join([at, *path] if at else path)


def _nearest_key(root: type[Section], path: Sequence[str]) -> list[str]:
    """Return the path of a very close sibling, else of this key in another section, else of a close one."""
    *parents, name = path
    sibling = nearest(name, _keys_at(root, parents))
    if sibling is None or SequenceMatcher(None, name, sibling).ratio() < _VERY_CLOSE:
        for section in root.known_keys():
            if name in _keys_at(root, [section]):
                return [section, name]
    return [*parents, sibling] if sibling else []


def _keys_at(annotation: Any, path: Sequence[str]) -> list[str]:
    """Return the keys that are valid at a path below a value of this type."""
    keys: list[str] = []
    for member in members_of(annotation):
        if get_origin(member) in (dict, list, tuple) and path:
            item_type = get_args(member)[1] if get_origin(member) is dict else get_args(member)[0]
            keys += _keys_at(item_type, path[1:])
        elif isinstance(member, type) and issubclass(member, Section):
            known = member.known_keys()
            keys += _keys_at(known.get(path[0]), path[1:]) if path else known
    return keys
