"""The folders under `output_dir`: who may write to them, and whether stored work is reused or replaced.

    data/  mined/  sft/  dpo/  baseline/  eval/<name>/  release/

Each folder has a JSON record of the settings that made it. chronotune deletes only the files that it wrote,
and only while it holds the lock.
"""

import json
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, ClassVar

from filelock import FileLock, Timeout

from chronotune.errors import ChronotuneError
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
    version: ClassVar[int] = 1
    own_files: tuple[str, ...]
    """Wildcards for the paths that chronotune writes here. Anything else is the user's."""
    advice: ClassVar[str] = "Set another output_dir, or overwrite=true to replace it."

    def __init__(self, path: Path) -> None:
        self.path = path

    @property
    def record(self) -> FolderRecord:
        """The stored record, or an empty one if there is none."""
        file = self.path / self.record_file
        try:
            return read_versioned(file, self.version) if file.exists() else {}
        except DamagedFile as error:
            raise StaleOutput(f"{error}. {self.advice}") from None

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
            self._check_users_files(overwrite)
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
        """Yield a line for each file that no longer has the checksum in the record's `files`."""
        for name, checksum in record.get("files", {}).items():
            if not (self.path / name).is_file():
                yield f"{name} is missing"
            elif sha256_of(self.path / name) != checksum:
                yield f"{name} has changed since it was written"

    @contextmanager
    def replacing(self) -> Iterator[Path]:
        """Yield a scratch folder, whose files take the place of the old ones only if the block succeeds."""
        with scratch_path(self.path) as scratch:
            scratch.mkdir()
            yield scratch
            if not self.path.exists():
                scratch.rename(self.path)
                return
            new = [file.relative_to(scratch) for file in scratch.rglob("*") if file.is_file()]
            for name in sorted(new, key=lambda name: name == Path(self.record_file)):  # the record goes last
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.move(scratch / name, self.path / name)
            self.clear(keep=new)

    def clear(self, keep: Iterable[Path] = ()) -> None:
        """Delete the files that chronotune wrote here, and the folders which that leaves empty."""
        for file in set(self._written()) - {self.path / name for name in keep}:
            file.unlink()
            folder = file.parent
            while folder != self.path and not any(folder.iterdir()):
                folder.rmdir()
                folder = folder.parent
        remove_abandoned(self.path)

    def _written(self) -> Iterator[Path]:
        patterns = (self.record_file, *self.own_files)
        for file in self.path.rglob("*"):
            name = file.relative_to(self.path).as_posix()
            if file.is_file() and any(fnmatchcase(name, pattern) for pattern in patterns):
                yield file

    def _check_users_files(self, overwrite: bool) -> None:
        """With no record, all that is here is the user's. `overwrite` allows writing beside it."""
        if self.path.is_file():
            raise ChronotuneError(f"{self.path} is a file. Move it, or set another output_dir.")
        if in_the_way := next(self._written(), None):
            raise ChronotuneError(
                f"{self.path} holds other files, and chronotune would write over {in_the_way}. "
                "Move that, or set another output_dir."
            )
        if not overwrite and any(self.path.glob("[!.]*")):
            raise ChronotuneError(
                f"{self.path} holds other files. "
                "Set another output_dir, or overwrite=true to write beside them."
            )


def checksums(folder: Path, *patterns: str) -> dict[str, str]:
    """Return the SHA-256 of each matching file, for a record's `files`."""
    files = sorted({file for pattern in patterns for file in folder.glob(pattern)})
    return {file.relative_to(folder).as_posix(): sha256_of(file) for file in files}
