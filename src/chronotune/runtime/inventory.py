"""The files that chronotune wrote in a folder, with their checksums. Any other file there is the user's."""

import json
import os
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from chronotune.errors import ChronotuneError
from chronotune.runtime.storage import sha256_of, write_json

Checksums = dict[str, str | None]
"""The SHA-256 of each file, by its path in the folder. It is None until the file is whole."""

UNKNOWN = ""
"""The checksum of a file for which an earlier release stored none."""
MISSING = "is missing"


class Inventory:
    """A hidden list beside a folder's record, so that it outlasts damage to that record.

    Args:
        record_file: The path of the record, such as `sft/run.json`.
        unlisted: Returns the files of a folder that has no list.
    """

    def __init__(self, record_file: Path, unlisted: Callable[[], Checksums]) -> None:
        self.folder = record_file.parent
        self.path = self.folder / f".{record_file.stem}.inventory.json"
        self._unlisted = unlisted

    @property
    def files(self) -> Checksums:
        stored = self._stored()
        return self._unlisted() if stored is None else stored

    def reserve(self, names: Collection[str]) -> None:
        """List files that are about to be written. A user's file of the same name is an error."""
        files = self.files
        self.refuse_to_write_over(name for name in names if name not in files)
        self._write(dict.fromkeys(names) | files)

    def seal(self, names: Iterable[str]) -> None:
        """Store the checksums that these files have now, and strike off those that are not there."""
        files = self.files
        for name in names:
            if (self.folder / name).is_file():
                files[name] = sha256_of(self.folder / name)
            else:
                files.pop(name, None)
        self._write(files)

    def delete(self, keep: Collection[str]) -> None:
        """Delete the listed files but for some, and the folders which that leaves empty."""
        names = self.files.keys() - set(keep)
        for name in names:
            if not (self.folder / name).is_file():
                continue
            (self.folder / name).unlink()
            for parent in Path(name).parents[:-1]:
                if not any((self.folder / parent).iterdir()) and not (self.folder / parent).is_symlink():
                    (self.folder / parent).rmdir()
        self.seal(names)

    def damage(self, only: Collection[str] | None = None) -> dict[str, str]:
        """Return what is wrong with each file that is not as it was written. `only` keeps to some files."""
        if self.path.exists() and self._stored() is None:
            return {self.path.name: "is damaged"}
        found = {}
        for name, checksum in self.files.items():
            file = self.folder / name
            if checksum is None or (only is not None and name not in only):
                continue
            if not file.is_file():
                found[name] = MISSING
            elif checksum == UNKNOWN:
                if file.suffix == ".json" and _parsed(file) is None:
                    found[name] = "is damaged"
            elif sha256_of(file) != checksum:
                found[name] = "has changed since it was written"
        return found

    def refuse_to_write_over(self, names: Iterable[str]) -> None:
        for name in names:
            if os.path.lexists(self.folder / name):
                raise ChronotuneError(
                    f"{self.folder} holds other files, and chronotune would write over {self.folder / name}. "
                    "Move that, or set another output_dir."
                )

    def _stored(self) -> Checksums | None:
        match _parsed(self.path):
            case {"format_version": 1, "files": dict(files)}:
                if not any(Path(name).is_absolute() or ".." in Path(name).parts for name in files):
                    return files
        return None

    def _write(self, files: Checksums) -> None:
        write_json(self.path, {"format_version": 1, "files": dict(sorted(files.items()))})


def _parsed(file: Path) -> object:
    try:
        return json.loads(file.read_bytes())
    except (OSError, ValueError):
        return None
