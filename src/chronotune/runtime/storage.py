"""Atomic writes and versioned JSON, so that a crash never leaves half a file."""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from chronotune.errors import ChronotuneError

_SCRATCH = re.compile(r"\..+\.(\d{1,7})\.(?:partial|replaced)")


class DamagedFile(ChronotuneError):
    """A file that chronotune stores is empty, cut short, garbled or someone else's."""


@contextmanager
def scratch_path(target: Path) -> Iterator[Path]:
    """Yield a hidden path beside `target`, and delete whatever is there afterwards."""
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(f".{target.name}.{os.getpid()}.partial")
    _remove(scratch)  # in a container, a killed process may have had this process's id
    try:
        yield scratch
    finally:
        _remove(scratch)


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a scratch path for a file, which replaces `target` only if the block succeeds."""
    with scratch_path(target) as scratch:
        yield scratch
        scratch.replace(target)


def remove_abandoned(folder: Path) -> None:
    """Delete the scratch paths that killed processes left in a folder."""
    for path in folder.glob(".*"):
        if (scratch := _SCRATCH.fullmatch(path.name)) and not psutil.pid_exists(int(scratch[1])):
            _remove(path)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic_path(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def write_json(path: Path, value: Mapping[str, Any]) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def write_jsonl(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    with atomic_path(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def read_jsonl(path: Path) -> Iterator[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        for number, line in enumerate(file, 1):
            try:
                yield json.loads(line)
            except json.JSONDecodeError as error:
                raise ChronotuneError(f"{path}, line {number}: not JSON ({error.msg})") from None


def read_versioned(path: Path, newest: int, keys: Iterable[str] = ()) -> dict[str, Any]:
    """Read a JSON object that chronotune stored with these `keys`, refusing one from a later release."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
    except OSError as error:
        raise ChronotuneError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise DamagedFile(f"cannot read {path}, which is damaged: {error}") from None
    if not isinstance(stored, dict) or not isinstance(stored.get("format_version"), int):
        raise DamagedFile(f"{path} was not written by chronotune: it has no format_version")
    if stored["format_version"] > newest:
        raise ChronotuneError(
            f"{path} has format version {stored['format_version']}, and this release reads up to "
            f"{newest}. Upgrade chronotune."
        )
    for key in keys:
        if key not in stored:
            raise DamagedFile(f"{path} was not written by chronotune: it has no {key}")
    return stored


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
