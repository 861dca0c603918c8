"""Read a file as text, in whichever encoding it was saved."""

import re
from pathlib import Path
from typing import Any

import chardet

from chronotune.errors import ChronotuneError
from chronotune.runtime.logs import logger

MAX_FILE_BYTES = 4 << 30
"""Of a file, and of what it unpacks to."""

_CHARDET: dict[str, Any] = {
    "prefer_superset": True,
    "compat_names": False,
    # The escapes of these, such as ~{, are more likely to be plain ASCII.
    "exclude_encodings": ("utf-7", "hz", "iso2022_jp_2", "iso2022_jp_2004", "iso2022_jp_ext", "iso2022_kr"),
}


def read_file(path: Path, encoding: str | None = None) -> str:
    """Return a file's text, with line feeds as its only line endings.

    Args:
        path: The file. One over `MAX_FILE_BYTES` is refused before it is read.
        encoding: Overrides the detected encoding.

    Returns:
        The text, without byte-order marks.

    Example:
        >>> lines = read_file(Path("~/prompts.txt")).splitlines()
    """
    try:
        check_size(path.expanduser().stat().st_size, str(path))
        return decode(path.expanduser().read_bytes(), str(path), encoding)
    except OSError as error:
        raise ChronotuneError(f"cannot read {path}: {error.strerror}") from None


def check_size(size: int, origin: str) -> None:
    """Refuse a file, named by `origin`, that holds more than `MAX_FILE_BYTES`."""
    if size > MAX_FILE_BYTES:
        raise ChronotuneError(f"{origin} holds more than the limit of {MAX_FILE_BYTES:,} bytes. Split it.")


def decode(data: bytes, origin: str, encoding: str | None = None) -> str:
    """Return bytes as text, as `read_file` does. `origin` names them in messages."""
    name = encoding or chardet.detect(data, max_bytes=MAX_FILE_BYTES, **_CHARDET)["encoding"] or "utf-8"
    try:
        text = data.decode(name)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(name, "replace").count("\n") + 1
        advice = "Save the file as UTF-8, or set its `encoding`."
        raise ChronotuneError(f"{origin}, line {line}: not {name.upper()} text. {advice}") from None
    if not encoding and text != data.decode("utf-8-sig", "replace"):
        logger.info(f"{origin} was read as {name}. If that is wrong, set its `encoding`.")
    # Joined files have a mark at the start of each; old Windows tools pad with NULs and end with Ctrl-Z.
    text = text.replace("\ufeff", "").replace("\0", "").rstrip("\x1a")
    return re.sub(r"\r+\n|\r", "\n", text)
