"""Rows of any format, each of which knows where it came from, and the ids that their content gives."""

import ast
import hashlib
import json
import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, time
from functools import lru_cache
from typing import Any, TypeVar

from chronotune.errors import ChronotuneError

Item = TypeVar("Item")

MAX_ROW_CHARACTERS = 16 << 20

_SPREADSHEET_ERRORS = {"#REF!", "#VALUE!", "#NAME?", "#DIV/0!"}
_INVISIBLE = re.compile(r"[\0\u200b]|\x1b\[[\d;]*m")  # the last are terminal colours
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


class FormattedCell(str):
    """A workbook's number or date as the sheet shows it."""

    exact: str
    """The value under the format: an unrounded number or an ISO date."""


@dataclass(frozen=True, slots=True)
class UserRow:
    where: str
    """Such as "pairs.csv, line 7"."""
    cells: Mapping[str, Any]
    from_grid: bool = False
    """Whether it is from CSV or a workbook, whose cells cannot hold lists and may hold formula errors."""

    def error(self, cause: str) -> ChronotuneError:
        return ChronotuneError(f"{self.where}: {cause}")

    def text(self, column: str | None) -> str:
        """Return a cell as text, or "" if it is blank or there is no such column."""
        return self.as_text(self.cells.get(column), column) if column else ""

    def exact(self, column: str) -> str:
        """Return a cell as text, without a workbook's number format."""
        value = self.cells.get(column)
        return value.exact if isinstance(value, FormattedCell) else self.text(column)

    def required(self, column: str) -> str:
        if text := self.text(column):
            return text
        raise self.error(f"'{column}' is empty")

    def as_text(self, value: Any, column: str) -> str:
        if isinstance(value, list | dict | bytes):
            raise self.error(f"'{column}' holds a {type(value).__name__} where text is expected")
        text = cell_text(value)
        if self.from_grid and text in _SPREADSHEET_ERRORS:
            raise self.error(f"'{column}' holds the spreadsheet error {text}. As text, it needs JSON.")
        if _HALF_CHARACTER.search(text):
            raise self.error(f"'{column}' holds half of a Unicode character (a lone surrogate)")
        return text

    def nested(self, column: str) -> Any:
        """Return a cell, with a list that was saved as JSON or by pandas made a list again."""
        value = self.cells.get(column)
        if isinstance(value, str) and re.match(r'\s*"?[\[{]', value):
            for parse in (_json, _python_literal):
                try:
                    parsed = parse(value.strip())
                except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                    continue
                if isinstance(parsed, list | dict):
                    return parsed
        return value

    def texts(self) -> Iterator[str]:
        """Yield every string in the row, those inside lists of messages included."""
        pending = [self.nested(column) for column in reversed(list(self.cells))]
        while pending:
            value = pending.pop()
            if isinstance(value, dict):
                pending.extend(reversed(value.values()))
            elif isinstance(value, list):
                pending.extend(reversed(value))
            elif isinstance(value, str) and value.strip():
                yield value.strip()


@dataclass(frozen=True, slots=True)
class UserTable:
    origin: str
    columns: tuple[str, ...]
    rows: list[UserRow]


@lru_cache(maxsize=1024)
def column_name(header: str) -> str:
    """Return a header in one spelling: `Option A`, `option-a` and ` OPTION_A ` are all `option_a`."""
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", header).casefold()).strip("_")


def named_row(where: str, values: Any) -> UserRow:
    """Return a row of a format in which each record carries its own names."""
    if isinstance(values, list) and any(isinstance(turn, dict) and "role" in turn for turn in values):
        values = {"messages": values}
    if not isinstance(values, dict):
        raise ChronotuneError(f"{where}: a row must be an object of names and values, not {values!r:.40}")
    cells = {column_name(str(key)): value for key, value in values.items()}
    if len(cells) < len(values):
        raise ChronotuneError(f"{where}: two of the names {', '.join(map(str, values))} are the same")
    return UserRow(where, cells)


def table_of(origin: str, rows: list[UserRow]) -> UserTable:
    """Return the rows that are not blank, under all the column names that they have."""
    filled = [row for row in rows if not all(map(is_blank, row.cells.values()))]
    if not filled:
        raise ChronotuneError(f"{origin} has no rows")
    columns: dict[str, Any] = {}
    for row in filled:
        if sum(len(str(value)) for value in row.cells.values()) > MAX_ROW_CHARACTERS:
            raise row.error(f"the row is longer than the limit of {MAX_ROW_CHARACTERS:,} characters")
        columns.update(row.cells)
    return UserTable(origin, tuple(columns), filled)


def is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float) and math.isnan(value))


def cell_text(value: Any) -> str:
    """Return a value as text, without invisible characters or space around it."""
    if is_blank(value):
        return ""
    if isinstance(value, bool):
        return str(value).upper()  # as a spreadsheet shows it
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, time) and not value.second:
        return value.isoformat("minutes")
    text = str(value).replace("\r\n", "\n").replace("\xa0", " ")
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip()


def plain(text: str) -> str:
    """Return text without its case and spacing, for comparison."""
    return " ".join(text.casefold().split())


def digest(*parts: str) -> str:
    """Return an id that depends on content alone, and so not on the order of a file."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def grouped(items: Iterable[Item], source: str, key: Callable[[Item], str]) -> dict[str, list[Item]]:
    """Return the items under the id of their family."""
    families: dict[str, list[Item]] = {}
    for item in items:
        families.setdefault(f"{source}/{digest(plain(key(item)))}", []).append(item)
    return families


def distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts)))


def _json(text: str) -> Any:
    """Parse JSON, which tracing tools often save as a JSON string in turn."""
    value = json.loads(text)
    return json.loads(value) if isinstance(value, str) else value


def _python_literal(text: str) -> Any:
    # NumPy prints ['a' 'b'], which Python would read as the one item 'ab'.
    if re.search(r"""['"]\s+['"]""", text):
        raise ValueError("items without commas")
    return ast.literal_eval(text)
