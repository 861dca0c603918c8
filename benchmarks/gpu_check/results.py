"""The file of results, which separate runs of the same code on the same machine add to."""

import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from benchmarks.gpu_check.outcome import Outcome
from chronotune.runtime.logs import logger
from chronotune.runtime.provenance import software
from chronotune.runtime.storage import write_json

GPU_CHECK_VERSION = 2
_ROOT = Path(__file__).parents[2]
_CODE = ("src/chronotune/**/*.py", "benchmarks/gpu_check/*.py", "benchmarks/speed/*.py", "recipes/*.yaml")


class Results:
    """The outcomes in a file. Those that were measured under other conditions are dropped.

    Args:
        file: Where they are kept.
        conditions: What decides the figures, beside the code and the libraries.
        names: All the checks, which must all have passed for the whole to pass.
    """

    def __init__(self, file: Path, conditions: dict[str, Any], names: Collection[str]) -> None:
        self._file, self._names = file, names
        versions = software()
        self._commit = versions.pop("git_commit")  # a change to the docs moves it, and an edit may not
        self._conditions = {
            "format_version": GPU_CHECK_VERSION,
            **conditions,
            **versions,
            "code": _code_hash(),
        }
        self.outcomes: dict[str, Outcome] = {}
        with suppress(FileNotFoundError, ValueError):
            stored = json.loads(file.read_bytes())
            if changed := [key for key, value in self._conditions.items() if stored.get(key) != value]:
                logger.warning(f"Replacing the results in {file}, which differ in {', '.join(changed)}.")
            else:
                self.outcomes = stored["checks"]

    def record(self, name: str, outcome: Outcome) -> None:
        """Write one check's outcome, in place of its last."""
        self.outcomes[name] = outcome
        not_run = [check for check in self._names if check not in self.outcomes]
        summary = {
            "passed": not not_run and all(found["passed"] for found in self.outcomes.values()),
            "not_run": not_run,
            "goals_met": {
                check: found["goal"]["met"] for check, found in self.outcomes.items() if "goal" in found
            },
        }
        write_json(
            self._file, summary | self._conditions | {"git_commit": self._commit, "checks": self.outcomes}
        )


def _code_hash() -> str:
    digest = hashlib.sha256()
    for pattern in _CODE:
        for file in sorted(_ROOT.glob(pattern)):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
