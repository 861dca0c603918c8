"""Turns a command's arguments into its options, its operands and its recipe, and writes its help."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from inspect import getdoc
from pathlib import Path
from textwrap import fill
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ConfigDict

from chronotune.config.explain import validated
from chronotune.config.files import recipe_as_yaml
from chronotune.config.overrides import split_arguments
from chronotune.config.recipe import Recipe
from chronotune.config.section import Section
from chronotune.launch import PRINT_RECIPE
from chronotune.recipe_loader import resolve_recipe
from chronotune.shipped import script_main


def _check_count(value: Any) -> Any:
    if not (str(value).isdecimal() and int(value) > 0):
        raise ValueError("give a whole number above 0")
    return value


Count = Annotated[int, BeforeValidator(_check_count)]


@dataclass
class Arguments:
    """What a command was given besides its own options."""

    operands: list[str]
    settings: dict[str, str]
    """`recipe` and its overrides, by dotted key."""

    @cached_property
    def recipe(self) -> Recipe:
        return resolve_recipe(self.settings)


class Command(Section):
    """A subcommand. Its fields are its options, and its docstring and theirs are its help.

    `run` imports torch only after it has read the recipe, so that a mistake is reported at once.
    """

    model_config = ConfigDict(use_attribute_docstrings=True)

    name: ClassVar[str]
    operands: ClassVar[str] = ""
    """How the help writes the arguments that are not `key=value`. A command with some takes no recipe."""
    script: ClassVar[str]
    """The entry script whose `main` the command runs, unless it has a `run` of its own."""

    def run(self, given: Arguments) -> None:
        recipe = given.recipe
        script_main(self.script)(recipe)


def invoke(command: type[Command], arguments: Sequence[str]) -> None:
    """Check a command's arguments, and run it."""
    operands = []
    if command.operands:  # such a command takes no recipe, so every key is an option
        operands = [text for text in arguments if _is_operand(text)]
        options = split_arguments([text for text in arguments if text not in operands])
        settings = {}
    else:
        values = split_arguments([text for text in arguments if text != PRINT_RECIPE])
        options = {key: value for key, value in values.items() if key in command.model_fields}
        settings = {key: value for key, value in values.items() if key not in options}
    checked = validated(command, options)
    given = Arguments(operands, settings)
    if PRINT_RECIPE in arguments:
        print(recipe_as_yaml(given.recipe), end="")
    else:
        checked.run(given)


def summary_of(component: Any) -> str:
    """Return the first line of the docstring of a command, a task or a source."""
    return (component.__doc__ or "").strip().partition("\n")[0]


def help_of(command: type[Command]) -> str:
    """Return the text of `chronotune COMMAND --help`."""
    options = {}
    for key, field in command.model_fields.items():
        has_default = field.default not in (None, ())
        options[f"{key}={str(field.default).lower() if has_default else ''}"] = field.description or ""
    usage = [command.name, command.operands or "[recipe=NAME_OR_PATH] [dotted.key=value ...]"]
    usage += ["[option=value ...]"] if options else []
    if not command.operands:
        options[PRINT_RECIPE] = "Print the recipe with its parents, overrides and defaults, and stop."
    indent = max(map(len, options), default=0) + 4
    table = "\n".join(
        fill(text, 110, initial_indent=f"  {key}".ljust(indent), subsequent_indent=" " * indent)
        for key, text in options.items()
    )
    return f"Usage: chronotune {' '.join(usage)}\n\n{getdoc(command)}\n\n{table}".rstrip()


def _is_operand(text: str) -> bool:
    """Sweeps name their folders like `rank=16`, so a path that exists is an operand."""
    return not re.match(r"-|[\w.]+=", text) or Path(text).exists()
