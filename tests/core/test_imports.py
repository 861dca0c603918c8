"""The shape of the package: no import that is circular or undeclared, and catalogs that list everything."""

import ast
import sys
import tomllib
from graphlib import TopologicalSorter
from importlib import import_module
from importlib.metadata import packages_distributions
from pathlib import Path
from pkgutil import walk_packages

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import chronotune
from chronotune.data import sources
from chronotune.data.catalog import SOURCES
from chronotune.data.source import Source
from chronotune.eval import tasks
from chronotune.eval.catalog import TASKS

SOURCE = Path(chronotune.__file__).parents[1]


def import_graph():
    """What each module imports anywhere in its text: in a function and for type checkers too."""
    files = {}
    for file in SOURCE.glob("chronotune/**/*.py"):
        files[".".join(file.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")] = file
    graph = {}
    for module, file in files.items():
        imported = set()
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{module} has a relative import"
                for alias in node.names:
                    submodule = f"{node.module}.{alias.name}"
                    imported.add(submodule if submodule in files else node.module)
        graph[module] = imported & files.keys()
    return graph


def test_no_imports_run_in_a_circle():
    graph = import_graph()
    order = list(TopologicalSorter(graph).static_order())  # raises CycleError, which names the circle
    assert order.index("chronotune.records") < order.index("chronotune.cli")


def test_every_imported_package_is_declared():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    requirements = list(project["dependencies"])
    for extra, more in project["optional-dependencies"].items():
        if extra not in ("dev", "bench"):
            requirements += more
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}

    imported = set()
    for file in SOURCE.glob("chronotune/**/*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    providers = packages_distributions()
    undeclared = []
    for name in sorted(imported - sys.stdlib_module_names - {"chronotune"}):
        if declared.isdisjoint(map(canonicalize_name, providers.get(name, [name]))):
            undeclared.append(name)
    assert undeclared == []


def is_task(value):
    return isinstance(value, type) and issubclass(value, chronotune.Task) and "name" in vars(value)


@pytest.mark.parametrize(
    ("package", "is_declared", "catalog"),
    [(sources, lambda value: isinstance(value, Source), SOURCES), (tasks, is_task, TASKS)],
    ids=["sources", "tasks"],
)
def test_a_catalog_lists_all_that_its_package_declares(package, is_declared, catalog):
    declared = set()
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        declared.update(filter(is_declared, vars(import_module(module.name)).values()))
    assert declared == set(catalog.values())
