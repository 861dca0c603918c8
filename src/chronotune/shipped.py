"""The recipes and entry scripts, which stand at the top of a checkout and inside an installed package."""

import runpy
from collections.abc import Callable
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any


def shipped_path(name: str) -> Path:
    """Return where a path of the repository, such as `recipes` or `train/sft.py`, is in this installation."""
    package = Path(__file__).parent
    installed = package / "shipped_files"
    root = installed if installed.is_dir() else package.parents[1]
    return root / name


@cache
def script_main(script: str) -> Callable[..., Any]:
    """Return the `main` of an entry script, so that a command runs the very pipeline that users read."""
    spec = spec_from_file_location(Path(script).stem, shipped_path(script))
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.main


def run_script(script: str) -> None:
    """Run an entry script with this process's arguments, for `accelerate launch -m` outside a checkout."""
    runpy.run_path(str(shipped_path(script)), run_name="__main__")
