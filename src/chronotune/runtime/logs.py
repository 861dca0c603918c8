"""Log messages and progress bars. Both go to standard error, which leaves standard output to results.

Silence both with `logging.getLogger("chronotune").setLevel(logging.WARNING)`.
"""

import logging
import re
import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

from chronotune.runtime.ranks import is_first_rank

Item = TypeVar("Item")

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
"""What could act on a terminal if a model's or a user's text were printed as it is."""


class _ConsoleHandler(logging.Handler):
    """Writes the first rank's messages above any progress bar."""

    def emit(self, record: logging.LogRecord) -> None:
        if is_first_rank():
            prefix = "warning: " if record.levelno == logging.WARNING else ""
            tqdm.write(prefix + self.format(record), file=sys.stderr)


logger = logging.getLogger("chronotune")
if not logger.handlers:  # a program that has set up this logger keeps its own handlers
    logger.addHandler(_ConsoleHandler())
    logger.setLevel(logger.level or logging.INFO)
    logger.propagate = False


def progress(items: Iterable[Item] | None, label: str, total: int | None = None) -> "tqdm[Item]":
    """Return a bar that appears only once the work proves long, and updates seldom in a log file."""
    interval = 0.2 if sys.stderr.isatty() else 30
    shown = is_first_rank() and logger.isEnabledFor(logging.INFO)
    return tqdm(items, desc=label, total=total, delay=1, mininterval=interval, disable=not shown)
