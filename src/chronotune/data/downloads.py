"""Pinned, checksummed downloads, from GitHub or from `CHRONOTUNE_DATA_MIRROR`.

`checksums.txt` pins each file as `CHECKSUM  owner/repo/commit/path`. Callers leave the commit out.
GitHub limits the rate of requests, so a commit with many pinned files is fetched as one archive.
"""

import hashlib
import os
import shutil
import tarfile
import time
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import IO, NamedTuple

from platformdirs import user_cache_dir

from chronotune.data.urls import TRANSFER_ERRORS, Refused, open_url
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.runtime.logs import logger, progress
from chronotune.runtime.storage import scratch_path, sha256_of

DEFAULT_HOST = "https://raw.githubusercontent.com"
ARCHIVE_HOST = "https://github.com"
MIRROR_VARIABLE = "CHRONOTUNE_DATA_MIRROR"

_RETRIES = 2
_MANY_FILES = 20
_ARCHIVE_BYTES_PER_FILE = 2_000_000
"""How much of an archive, unpacked, is worth reading to save one request."""


class NotInMirror(ChronotuneError):
    """The mirror or the original host works, but does not hold this file."""


class Pin(NamedTuple):
    path: str
    checksum: str
    """A SHA-256. For TRAM's nli and storytelling archives only the git blob id is known."""

    @property
    def commit(self) -> str:
        """The `owner/repo/commit` that holds the file."""
        return "/".join(self.path.split("/")[:3])

    def matches(self, file: Path) -> bool:
        if len(self.checksum) == 64:
            return sha256_of(file) == self.checksum
        content = file.read_bytes()
        return hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest() == self.checksum


def fetch(name: str) -> Path:
    """Return a verified local copy of `owner/repo/path`."""
    if name not in pins():
        raise unknown_name("data file", name, pins())
    return fetch_pinned(pins()[name])


def fetch_all(pattern: str) -> list[Path]:
    """Return every pinned file that matches a wildcard pattern, sorted by path."""
    matching = [pins()[name] for name in sorted(pins()) if fnmatchcase(name, pattern)]
    if not matching:
        raise ChronotuneError(f"no pinned data file matches {pattern}")
    if os.environ.get(MIRROR_VARIABLE, "").rstrip("/") in ("", DEFAULT_HOST):  # mirrors have no archives
        for commit in sorted({pin.commit for pin in matching}):
            _cache_from_archive(commit)
    return [fetch_pinned(pin, announce=False) for pin in progress(matching, f"Fetching {pattern}")]


@cache
def pins() -> dict[str, Pin]:
    """Return the pinned files by `owner/repo/path`."""
    found = {}
    for line in Path(__file__).with_name("checksums.txt").read_text(encoding="utf-8").splitlines():
        checksum, path = line.split(maxsplit=1)
        owner, repository, _commit, inside = path.split("/", 3)
        found[f"{owner}/{repository}/{inside}"] = Pin(path, checksum)
    return found


def fetch_pinned(pin: Pin, announce: bool = True) -> Path:
    """Return a verified copy: from a mirror that is a folder, else from the cache, else downloaded."""
    mirror = os.environ.get(MIRROR_VARIABLE, "")
    is_folder = bool(mirror) and not mirror.startswith(("http://", "https://"))
    folder = Path(mirror).expanduser()
    if is_folder and (folder / pin.path).is_file():
        if not pin.matches(folder / pin.path):
            raise ChronotuneError(f"{folder / pin.path} does not have its pinned checksum {pin.checksum}")
        return folder / pin.path

    cached = cache_folder() / pin.path
    if cached.is_file() and pin.matches(cached):
        return cached
    if is_folder and not folder.is_dir():
        raise ChronotuneError(f"{MIRROR_VARIABLE}={mirror} is neither a folder nor an http(s) URL")
    if is_folder:
        raise NotInMirror(f"{MIRROR_VARIABLE}={mirror} lacks {pin.path}; it is at {DEFAULT_HOST}/{pin.path}")
    _download(pin, mirror, announce)
    return cached


def cache_folder() -> Path:
    return Path(os.environ.get("CHRONOTUNE_CACHE") or user_cache_dir("chronotune")).expanduser()


def files_at_hand() -> list[str]:
    """Return the pinned files that are in the cache, or in a mirror that is a folder."""
    folders = [cache_folder()]
    if mirror := os.environ.get(MIRROR_VARIABLE):
        folders.append(Path(mirror).expanduser())
    return [name for name, pin in pins().items() if any((folder / pin.path).is_file() for folder in folders)]


@cache  # an archive that failed is not tried again
def _cache_from_archive(commit: str) -> None:
    """If many of a commit's files are missing, take them from its archive. What fails is left missing."""
    pinned = [pin for pin in pins().values() if pin.commit == commit]
    missing = {pin.path: pin for pin in pinned if not (cache_folder() / pin.path).is_file()}
    if len(missing) < _MANY_FILES:
        return
    repository, _, revision = commit.rpartition("/")
    url = f"{ARCHIVE_HOST}/{repository}/archive/{revision}.tar.gz"
    logger.info(f"Downloading {len(missing)} files from {url}")
    try:
        with open_url(url) as body, tarfile.open(fileobj=body, mode="r|gz") as archive:
            _extract(archive, commit, missing)
    except (*TRANSFER_ERRORS, tarfile.TarError) as error:
        logger.info(f"The archive failed, so the remaining files are fetched one by one: {error}")


def _extract(archive: tarfile.TarFile, commit: str, wanted: Mapping[str, Pin]) -> None:
    """Cache the wanted members that have their checksums, and read no further than the last of them."""
    unseen = dict(wanted)
    most_bytes = _ARCHIVE_BYTES_PER_FILE * len(wanted)
    for member in archive:
        if member.offset_data + member.size > most_bytes:
            raise tarfile.TarError("it is too large for the files that are needed")
        _top_folder, _, inside = member.name.partition("/")
        pin = unseen.pop(f"{commit}/{inside}", None)
        if pin and member.isfile() and (content := archive.extractfile(member)):
            _cache_if_sound(pin, content)
        if not unseen:
            return


def _download(pin: Pin, mirror: str, announce: bool) -> None:
    host = (mirror or DEFAULT_HOST).rstrip("/")
    url = f"{host}/{pin.path}"
    if announce:
        logger.info(f"Downloading {url}")
    cause: object = None
    for attempt in range(1 + _RETRIES):
        time.sleep(attempt)
        try:
            with open_url(url) as body:
                if _cache_if_sound(pin, body):
                    return
            cause = f"it does not have its pinned checksum {pin.checksum}"
        except Refused as error:
            if error.status == 404:
                advice = f"Set {MIRROR_VARIABLE} to a copy that has it"
                raise NotInMirror(f"{host} lacks {pin.path}: {url} gives 404. {advice}") from None
            cause = error
            break
        except TRANSFER_ERRORS as error:
            cause = error
    setting = f"is {mirror}" if mirror else "is not set"
    raise ChronotuneError(
        f"cannot download {Path(pin.path).name} from {url}: {cause}\n"
        f"{MIRROR_VARIABLE} {setting}. Set it to a folder or base URL that holds {pin.path}"
    )


def _cache_if_sound(pin: Pin, body: IO[bytes]) -> bool:
    """Put a file into the cache if it has its checksum, and return whether it has."""
    target = cache_folder() / pin.path
    with scratch_path(target) as scratch:
        with scratch.open("wb") as file:
            shutil.copyfileobj(body, file)
        if not pin.matches(scratch):
            return False
        scratch.replace(target)
    return True
