"""The base of every part of a recipe, and the YAML loader that leaves its values as text."""

import re
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator

from chronotune.errors import ChronotuneError

Settings = dict[str, Any]
"""A recipe or a part of one, as it was written and before any check."""

DEEPEST_NESTING = 50
"""Far more levels than a recipe needs, and far fewer than would exhaust Python's stack."""


class _TextLoader(yaml.BaseLoader):
    """Reads every value but null as text, and refuses a key that is set twice or endless nesting."""

    _depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self._depth > DEEPEST_NESTING:
            problem = f"it is nested more than {DEEPEST_NESTING} levels deep"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=self.get_mark())
        self._depth += 1
        node = super().compose_node(parent, index)
        self._depth -= 1
        return node

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"'{key.value}' is set twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


_NULL = "tag:yaml.org,2002:null"
_TextLoader.add_implicit_resolver(_NULL, re.compile(r"^(null|~|)$"), ["n", "~", ""])
_TextLoader.add_constructor(_NULL, lambda loader, node: None)


def parse_yaml(text: str | bytes, origin: str) -> Any:
    """Return YAML as mappings, lists, strings and None. An error names `origin` and the line."""
    try:
        return yaml.load(text, Loader=_TextLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise ChronotuneError(f"{origin}{line}: {error.problem}") from None
    except yaml.YAMLError as error:
        raise ChronotuneError(f"{origin}: not YAML text in UTF-8 or UTF-16 ({error})") from None


class Section(BaseModel):
    """A part of a recipe. It is frozen, and strict about unknown keys.

    Values arrive as text and each field's type decides how its text is read. So `no`, `0123` and
    `12:30` stay as typed in a string field, where YAML would make them False, 83 and 750.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, protected_namespaces=())

    @classmethod
    def known_keys(cls) -> dict[str, Any]:
        """Return the type of each key that this section takes, for suggestions on a mistyped one."""
        return {key: field.annotation for key, field in cls.model_fields.items()}

    @field_validator("*", mode="before")
    @classmethod
    def _read_text(cls, value: Any, info: ValidationInfo) -> Any:
        annotation = cls.model_fields[str(info.field_name)].annotation
        if value in (None, "null") and get_origin(annotation) is dict:
            return {}
        return read_as(value, annotation)


def read_as(value: Any, annotation: Any) -> Any:
    """Return text as None, a list or a mapping where the type asks for one. pydantic converts the rest."""
    if not isinstance(value, str):
        return value
    kinds = {get_origin(member) or member for member in members_of(annotation)}
    if NoneType in kinds and value == "null":
        return None
    takes_list = bool(kinds & {list, tuple})
    takes_mapping = any(isinstance(kind, type) and issubclass(kind, dict | BaseModel) for kind in kinds)
    if (takes_list and value.startswith("[")) or (takes_mapping and value.startswith("{")):
        return parse_yaml(value, origin=f"the value {value}")
    if takes_list and str not in kinds:
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


def members_of(annotation: Any) -> list[Any]:
    """Return the alternatives of a union type, without their `Annotated` wrappers."""
    origin = get_origin(annotation)
    if origin is Annotated:
        return members_of(get_args(annotation)[0])
    if origin not in (Union, UnionType):
        return [annotation]
    members = []
    for part in get_args(annotation):
        members += members_of(part)
    return members
