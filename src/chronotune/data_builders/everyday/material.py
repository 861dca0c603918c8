"""The model-written files beside this one."""

from pathlib import Path


def rows_of(pattern: str) -> list[list[str]]:
    """Each line's parts, from all the files that match."""
    return [
        line.split(" | ")
        for path in sorted(Path(__file__).parent.glob(pattern))
        for line in path.read_text(encoding="utf-8").splitlines()
        if line and not line.startswith("#")
    ]
