"""The `chronotune` command. Each subcommand is a `Command` in one of the modules here."""

import gc
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from chronotune import __version__
from chronotune.cli.chat import Chat
from chronotune.cli.data import Audit, Build, Preview
from chronotune.cli.evaluation import Eval, Report, Score
from chronotune.cli.listing import List
from chronotune.cli.parser import Command, help_of, invoke
from chronotune.cli.training import Baseline, Export, Mine, Release, Run, method_commands
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.registry import summary_of

_BEFORE_METHODS: list[type[Command]] = [Run, List, Build, Preview, Audit]
_AFTER_METHODS: list[type[Command]] = [Mine, Baseline, Eval, Score, Report, Release, Export, Chat]
COMMANDS = {command.name: command for command in (*_BEFORE_METHODS, *method_commands(), *_AFTER_METHODS)}


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command, and exit with status 2 after a one-line message if its input is wrong.

    Args:
        arguments: The words after `chronotune`. The default is this process's arguments.

    Example:
        >>> main(["eval", "model.name=outputs/quickstart/sft", "eval.tasks=timelines"])
    """
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # TRL reports each trainer it builds
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal that is not UTF-8 must not crash on users' text
        sys.stdout.reconfigure(errors="backslashreplace")
    # Importing torch and reading a data set make millions of objects that live on. By default Python
    # would search them for garbage again and again.
    gc.set_threshold(100_000)
    try:
        _dispatch(name, rest)
        sys.stdout.flush()
    except BrokenPipeError:  # as in `chronotune score ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except ChronotuneError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def launch(command: str) -> None:
    """Run one command with this process's arguments. Each entry script is this call."""
    main([command, *sys.argv[1:]])


def _dispatch(name: str, arguments: list[str]) -> None:
    if name in ("-h", "--help"):
        print("Usage: chronotune COMMAND [recipe=NAME_OR_PATH] [dotted.key=value ...]\n")
        print("\n".join(f"  {name:<10}{summary_of(command)}" for name, command in COMMANDS.items()))
        print("\nEach command has --help.")
    elif name == "--version":
        print(f"chronotune {__version__}")
    elif name not in COMMANDS:
        raise unknown_name("command", name, COMMANDS)
    elif {"-h", "--help"} & set(arguments):
        print(help_of(COMMANDS[name]))
    else:
        invoke(COMMANDS[name], arguments)
