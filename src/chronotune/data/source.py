"""What a source of training data is, and how a module declares one."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import update_wrapper
from itertools import count
from typing import Any

from chronotune.config.sources import SourceOptions, UserFileOptions
from chronotune.data.splits import split_by_share, stable_key
from chronotune.data.teaching import Teaching
from chronotune.data.user_files import user_families
from chronotune.errors import ChronotuneError
from chronotune.records import Family, Split

UNSTATED = "none stated"
Reader = Callable[..., list[Family]]

_BATCH = 32  # even, since a generator may balance its families two by two


@dataclass(eq=False)
class Source:
    """A reader, with its options, credit and licence. Calling it calls the reader."""

    name: str
    reader: Reader
    options: type[SourceOptions]
    credit: str
    licence: str
    commercial_use: bool = False
    bundled: bool = False
    seeded_by_stage: bool = False

    def __post_init__(self) -> None:
        update_wrapper(self, self.reader)
        self._parameters = set(inspect.signature(self.reader).parameters)
        if "split" not in self._parameters:
            raise ChronotuneError(
                f"the source {self.name} must take `split`, or it would validate on training rows"
            )

    def __call__(self, *arguments: Any, **keywords: Any) -> list[Family]:
        return self.reader(*arguments, **keywords)

    @property
    def is_synthetic(self) -> bool:
        """Whether the reader makes as many families as it is asked for."""
        return "count" in self._parameters

    def read(
        self,
        split: Split,
        seed: int = 0,
        options: SourceOptions | None = None,
        teaching: Teaching | None = None,
    ) -> list[Family]:
        """Return all the families of a split, or one batch of a synthetic source's."""
        options = options or self.options()
        offered = {"split": split, "seed": seed, "options": options, "count": _BATCH, "teaching": teaching}
        families = list(self.reader(**{name: offered[name] for name in offered.keys() & self._parameters}))
        if not all(isinstance(family, Family) for family in families):
            raise ChronotuneError(f"the source {self.name} must return a list of chronotune.records.Family")
        return families

    def generate(
        self, split: Split, seed: int, options: SourceOptions | None = None, teaching: Teaching | None = None
    ) -> Iterator[Family]:
        """Yield a synthetic source's families without end."""
        for batch in count():
            yield from self.read(split, stable_key(seed, batch) % 2**32, options, teaching)


def source(
    name: str,
    *,
    credit: str,
    licence: str = UNSTATED,
    options: type[SourceOptions] = SourceOptions,
    commercial_use: bool = False,
    bundled: bool = False,
    seeded_by_stage: bool = False,
) -> Callable[[Reader], Source]:
    """Declare a function as a source of training data.

    The function returns a list of `Family`. It takes `split`, and any of `seed`, `options` and `count`. One
    that takes `count` is synthetic, and is called with new seeds until the recipe has enough rows. The first
    line of its docstring is shown by `chronotune list`.

    Args:
        name: What recipes call a built-in source. A plug-in is named as `module:attribute`.
        credit: Who made the data, for the data card and the model card.
        licence: The data's licence, for the same cards.
        options: The keys that a recipe may set on this source.
        commercial_use: Whether that licence is clear and allows commercial use. `data.licences=commercial`
            leaves out the other sources.
        bundled: Whether all its text comes with chronotune. A recipe of such sources downloads no
            benchmark, and is decontaminated against the bundled tasks only.
        seeded_by_stage: Whether each stage gives it another `seed`. This is for a function that makes up its
            rows in one call, and would otherwise make the same ones for every stage.

    Returns:
        A decorator that turns the function into a `Source`.

    Example:
        >>> @source("voyages", credit="the harbour archive", licence="CC0")
        ... def voyages(split):
        ...     return split_by_share(read_log_books(), split, validation_share=0.1)
    """

    def declare(reader: Reader) -> Source:
        return Source(name, reader, options, credit, licence, commercial_use, bundled, seeded_by_stage)

    return declare


@source("own", credit="your own data", licence="yours to state", options=UserFileOptions)
def user_file(split: Split, seed: int, options: UserFileOptions, allow_prompts: bool = False) -> list[Family]:
    """A file that a recipe names with `path`."""
    families = user_families(options, "own", seed, allow_prompts=allow_prompts)
    return split_by_share(families, split, options.validation_share)
