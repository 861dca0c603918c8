"""What the `chronotune` command and the entry scripts share as programs: arguments, errors, exit status."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import TextIOWrapper

from chronotune.config.files import recipe_as_yaml
from chronotune.config.recipe import Recipe
from chronotune.errors import ChronotuneError
from chronotune.recipe_loader import load_recipe

PRINT_RECIPE = "--print-recipe"
HELP_FLAGS = {"-h", "--help"}


def launch(main: Callable[[Recipe], object], usage: str | None) -> None:
    """Load the recipe that this process's arguments describe, and run an entry script's `main` on it.

    Args:
        main: The script's pipeline.
        usage: What `--help` prints.

    Example:
        >>> launch(main, usage=__doc__)
    """
    arguments = sys.argv[1:]
    with as_program():
        if HELP_FLAGS.intersection(arguments):
            print(usage)
            return
        recipe = load_recipe([argument for argument in arguments if argument != PRINT_RECIPE])
        if PRINT_RECIPE in arguments:
            print(recipe_as_yaml(recipe), end="")
        else:
            main(recipe)


@contextmanager
def as_program() -> Iterator[None]:
    """Set the process up, and turn wrong input into a one-line message and exit status 2."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")  # TRL reports each trainer it builds
    if isinstance(sys.stdout, TextIOWrapper):  # a terminal that is not UTF-8 must not crash on users' text
        sys.stdout.reconfigure(errors="backslashreplace")
    # Importing torch and reading a data set make millions of objects that live on. By default Python
    # would search them for garbage again and again.
    gc.set_threshold(100_000)
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:  # as in `chronotune score ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except ChronotuneError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
