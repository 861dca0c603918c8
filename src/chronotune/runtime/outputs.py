"""The folders under `output_dir`: who may write to them, and whether stored work is reused or replaced.

    data/  mined/  sft/  dpo/  baseline/  eval/<name>/  release/

Each folder has a JSON record of what it was made from, and an inventory of the files that were written.
chronotune replaces, deletes and uploads only those, and only while it holds the lock.
"""

import json
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar

from filelock import FileLock, Timeout

from chronotune.errors import ChronotuneError
from chronotune.runtime.inventory import UNKNOWN, Checksums, Inventory
from chronotune.runtime.provenance import differences
from chronotune.runtime.ranks import is_first_rank
from chronotune.runtime.storage import DamagedFile, read_versioned, remove_abandoned, scratch_path, sha256_of

FolderRecord = dict[str, Any]

PROCESSOR_FILES = ("preprocessor_config.json", "processor_config.json", "video_preprocessor_config.json")
MODEL_FILES = (
    "adapter_config.json", "adapter_model.safetensors", "config.json", "generation_config.json",
    "model.safetensors", "model-[0-9]*-of-[0-9]*.safetensors", "model.safetensors.index.json",
    "pytorch_model.bin", "tokenizer.json", "tokenizer.model", "tokenizer_config.json", "chat_template.jinja",
    "special_tokens_map.json", "added_tokens.json", "vocab.json", "merges.txt", "README.md", *PROCESSOR_FILES,
)  # fmt: skip
"""What transformers and PEFT write when they save a model and its tokenizer."""

# safetensors and torch.save report a failed write in exceptions of their own, so it is known by its words.
_FAILED_WRITE = re.compile(
    "No space left on device|Disk quota exceeded|File too large|Read-only file system|Permission denied"
    "|file write failed|unexpected pos"
)


class StaleOutput(ChronotuneError):
    """A folder holds work that other settings made, or that is damaged. `overwrite=true` replaces it."""


@contextmanager
def exclusive(output_dir: Path, name: str = ".training.lock") -> Iterator[None]:
    """Keep other writers out of a folder. The system frees the lock however this process ends.

    One process may nest it. A full disk or a read-only folder inside the block becomes a one-line error.
    """
    with explained_write_errors(output_dir):
        if not is_first_rank():
            yield
            return
        try:
            lock = FileLock(output_dir.resolve() / name, is_singleton=True).acquire(blocking=False)
        except Timeout:
            raise ChronotuneError(
                f"another run is writing to {output_dir}; wait, or set another output_dir"
            ) from None
        except OSError as error:
            raise ChronotuneError(f"cannot write to output_dir={output_dir}: {error.strerror}") from None
        with lock:
            remove_abandoned(output_dir)
            yield


@contextmanager
def explained_write_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except ChronotuneError:
        raise
    except Exception as error:
        if not _FAILED_WRITE.search(str(error)):
            raise
        reason = " ".join(str(error).split())
        raise ChronotuneError(
            f"cannot write to {folder}: {reason}. Check its space and permissions."
        ) from None


class OutputFolder:
    """One folder of results. A subclass says what is in it, and may refine how settings are compared."""

    record_file: ClassVar[str]
    record_keys: ClassVar[tuple[str, ...]] = ("settings",)
    """The keys that tell a record from a user's file of the same name."""
    version: ClassVar[int] = 1
    usual_files: ClassVar[tuple[str, ...]]
    """Wildcards for what is written here. They stand in for the inventory that earlier releases lack."""
    editable: ClassVar[tuple[str, ...]] = ()
    """The files that a user may change without outdating the folder."""
    advice: ClassVar[str] = "Set another output_dir, or overwrite=true to replace it."

    def __init__(self, path: Path) -> None:
        self.path = path
        self.inventory = Inventory(path / self.record_file, self._files_of_an_earlier_release)

    @property
    def record(self) -> FolderRecord:
        """The stored record, or an empty one if there is none."""
        file = self.path / self.record_file
        if not file.exists():
            return {}
        try:
            return read_versioned(file, self.version, self.record_keys)
        except DamagedFile as error:
            if self.inventory.path.exists():
                raise StaleOutput(f"{error}. {self.advice}") from None
            raise ChronotuneError(f"{error}. Move it, or set another output_dir.") from None

    def claim(self, settings: Mapping[str, Any], overwrite: bool) -> bool:
        """Decide between keeping what is stored and doing the work anew. Nothing is written or deleted.

        Args:
            settings: Everything that decides the result, as JSON.
            overwrite: Whether finished or different work may be replaced.

        Returns:
            True if the folder holds this very work: finished and to be reused, or unfinished and to be
            resumed, which it is even under `overwrite`. False if the caller should start afresh.

        Raises:
            StaleOutput: If it holds other or damaged work, and `overwrite` is off.
            ChronotuneError: If it holds the user's own files, and they are in the way.
        """
        try:
            record = self.record
        except StaleOutput:
            if overwrite:
                return False
            raise
        if not record:
            self._check_is_free(overwrite)
        if not record or not self.holds_work(record):
            return False
        if overwrite and self.is_finished(record):
            return False
        changes = [*self.changes(record, json.loads(json.dumps(settings))), *self.damaged_files(record)]
        if changes and not overwrite:
            raise self.stale(record, changes)
        return not changes

    def stale(self, record: FolderRecord, changes: Iterable[str]) -> StaleOutput:
        return StaleOutput(f"{self.path} holds {self.describe(record)} ({'; '.join(changes)}). {self.advice}")

    def describe(self, record: FolderRecord) -> str:
        """Return what the folder holds, for the message that refuses it."""
        return "work that was made with other settings"

    def holds_work(self, record: FolderRecord) -> bool:
        """Whether there is anything to lose. A run that stopped before its first checkpoint holds none."""
        return True

    def is_finished(self, record: FolderRecord) -> bool:
        return True

    def changes(self, record: FolderRecord, settings: FolderRecord) -> Iterable[str]:
        """Return a line for each setting that differs from the stored ones."""
        return differences(record.get("settings", {}), settings)

    def damaged_files(self, record: FolderRecord) -> Iterator[str]:
        """Yield a line for each file that is not as it was written."""
        for name, problem in self.inventory.damage().items():
            if name not in (self.record_file, *self.editable):
                yield f"{name} {problem}"

    @contextmanager
    def replacing(self) -> Iterator[Path]:
        """Yield a scratch folder, whose files take the place of the old ones only if the block succeeds."""
        remove_abandoned(self.path)
        with scratch_path(self.path / self.record_file if self.path.exists() else self.path) as scratch:
            scratch.mkdir()
            yield scratch
            names = [file.relative_to(scratch).as_posix() for file in scratch.rglob("*") if file.is_file()]
            if not self.path.exists():
                Inventory(scratch / self.record_file, dict).seal(names)
                scratch.rename(self.path)
                return
            self.inventory.reserve(names)
            for name in sorted(names, key=lambda name: name == self.record_file):  # the record goes last
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.move(scratch / name, self.path / name)
            self.inventory.delete(keep=names)
            self.inventory.seal(names)

    def is_users(self, name: str) -> bool:
        """Return whether there is a file of this name that chronotune did not write."""
        return (self.path / name).exists() and name not in self.inventory.files

    def _check_is_free(self, overwrite: bool) -> None:
        """Check a folder that has no record, before long work. `overwrite` allows writing beside files."""
        if self.path.is_file():
            raise ChronotuneError(f"{self.path} is a file. Move it, or set another output_dir.")
        self.inventory.refuse_to_write_over(filter(self.is_users, self._usual_files_here()))
        if not overwrite and any(self.path.glob("[!.]*")):
            raise ChronotuneError(
                f"{self.path} holds other files. "
                "Set another output_dir, or overwrite=true to write beside them."
            )

    def _usual_files_here(self) -> Iterator[str]:
        for pattern in self.usual_files:
            for file in self.path.glob(pattern):
                yield file.relative_to(self.path).as_posix()

    def _files_of_an_earlier_release(self) -> Checksums:
        """Return the files of a folder with a record and no inventory. Some records name some of them."""
        with suppress(ChronotuneError):
            if record := self.record:
                names = [self.record_file, *(record.get("written") or self._usual_files_here())]
                return {**dict.fromkeys(names, UNKNOWN), **record.get("files", {})}
        return {}


def checksums(folder: Path, *patterns: str) -> dict[str, str]:
    """Return the SHA-256 of each matching file."""
    files = sorted({file for pattern in patterns for file in folder.glob(pattern)})
    return {file.relative_to(folder).as_posix(): sha256_of(file) for file in files}
