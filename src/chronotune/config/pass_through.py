"""Recipe sections that also take the fields of a library's config class, such as TRL's `SFTConfig`."""

import dataclasses
from contextlib import suppress
from enum import Enum
from functools import reduce
from operator import or_
from pkgutil import resolve_name
from types import NoneType
from typing import Any, ClassVar, Literal, get_args, get_origin, get_type_hints

import yaml
from pydantic import ConfigDict, TypeAdapter, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError
from rapidfuzz.distance import OSA

from chronotune.config.section import Section, members_of, read_as

_PLAIN_TYPES = (int, float, bool, str, NoneType, Any)
_imported_fields: dict[str, dict[str, Any]] = {}


class PassThroughSection(Section):
    """A section whose undeclared keys are checked against a dataclass, and later passed to it.

    Importing that class loads torch, which takes seconds. So it happens only for a key that is not
    declared, reserved, `common`, or one keystroke away from such a key.
    """

    model_config = ConfigDict(extra="allow")

    arguments_class: ClassVar[str]
    """The dataclass, as `module:name`."""
    reserved: ClassVar[dict[str, str]] = {}
    """Its fields that chronotune sets itself or cannot honour, each with what to do instead."""
    common: ClassVar[dict[str, Any]] = {}
    """Its fields that shipped recipes set, each with a type that is enough for their values."""

    @classmethod
    def known_keys(cls) -> dict[str, Any]:
        imported = _imported_fields.get(cls.arguments_class, {})
        return {**cls.common, **imported, **super().known_keys()}

    @model_validator(mode="before")
    @classmethod
    def _check_passed_through(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        checked = dict(values)
        problems = []
        for key in sorted(values.keys() - cls.model_fields.keys()):
            try:
                checked[key] = cls._read_passed_through(key, values[key])
            except PydanticCustomError as error:
                problems.append(InitErrorDetails(type=error, loc=(key,), input=values[key]))
            except ValidationError as error:
                bad_value = PydanticCustomError("bad_value", "{why}", {"why": error.errors()[0]["msg"]})
                problems.append(InitErrorDetails(type=bad_value, loc=(key,), input=values[key]))
        if problems:
            raise ValidationError.from_exception_data(cls.__name__, problems)
        return checked

    @classmethod
    def _read_passed_through(cls, key: str, value: Any) -> Any:
        if key in cls.reserved:
            raise PydanticCustomError("reserved", "not available: {hint}", {"hint": cls.reserved[key]})
        if key in cls.common:
            with suppress(ValidationError):  # the library may know more values
                return _read_argument(value, cls.common[key])
        is_typo = any(OSA.distance(key, known) == 1 for known in (*cls.model_fields, *cls.common))
        if is_typo or key not in argument_types(cls.arguments_class):
            raise PydanticCustomError("extra_forbidden", "unknown key")
        return _read_argument(value, argument_types(cls.arguments_class)[key])


def argument_types(arguments_class: str) -> dict[str, Any]:
    """Return the fields of a dataclass named as `module:name`, each with a type to check its text by."""
    if arguments_class not in _imported_fields:
        dataclass = resolve_name(arguments_class)
        hints = get_type_hints(dataclass)
        names = [field.name for field in dataclasses.fields(dataclass) if field.init]
        _imported_fields[arguments_class] = {name: _readable(hints[name]) for name in names}
    return _imported_fields[arguments_class]


def _readable(annotation: Any) -> Any:
    """Return the part of a type that YAML can express."""
    members = members_of(annotation)
    if isinstance(members[0], type) and issubclass(members[0], Enum):
        return Literal[tuple(str(member.value) for member in members[0])]
    plain: list[Any] = []
    for member in filter(_is_plain, members):
        plain.append(dict[str, Any] if member is dict else member)
    if plain in ([], [NoneType]):
        return Any
    return reduce(or_, plain)


def _is_plain(kind: Any) -> bool:
    if (get_origin(kind) or kind) in (list, tuple, dict):
        return all(all(map(_is_plain, members_of(argument))) for argument in get_args(kind))
    return kind in _PLAIN_TYPES or get_origin(kind) is Literal


def _read_argument(value: Any, annotation: Any) -> Any:
    if bool in members_of(annotation) and value in ("true", "false"):
        return value == "true"
    value = read_as(value, annotation)
    if isinstance(value, dict):
        value = _typed_leaves(value)
    return TypeAdapter(annotation).validate_python(value)


def _typed_leaves(value: Any) -> Any:
    """Return a free-form mapping, such as `lr_scheduler_kwargs`, with the types that YAML would guess."""
    if isinstance(value, dict):
        return {key: _typed_leaves(item) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    try:
        guessed = yaml.safe_load(value)
        return float(guessed) if isinstance(guessed, str) else guessed  # YAML 1.1 takes 1e-5 for text
    except (ValueError, yaml.YAMLError):
        return value
