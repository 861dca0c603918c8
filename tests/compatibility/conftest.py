"""What users wrote against a release, and what they stored with it, keeps working.

These tests use only the public surface, and share no helper that imports an internal module. A failure
here is a broken promise: change the package, and leave the tests and their pinned figures as they are.
`releases/README.md` says where the stored files come from.
"""

import shutil
from functools import cache
from pathlib import Path

import pytest
from compatibility.releases.archive import RELEASES, unpack
from torch.nn.modules.module import register_module_forward_pre_hook

HERE = Path(__file__).parent


@pytest.fixture(params=RELEASES)
def release(request):
    """The commit of each release. A test that is about one release parametrizes this name itself."""
    return request.param


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    @cache
    def folder_of(release):
        folder = tmp_path_factory.mktemp(release)
        unpack(release, folder)
        return folder

    return folder_of


@pytest.fixture
def in_stored_folder(release, unpacked, monkeypatch):
    """Work among the files that the release stored. Tests share them, so this is only for reading."""
    monkeypatch.chdir(unpacked(release))


@pytest.fixture
def in_a_copy(release, unpacked, tmp_path, monkeypatch):
    """Work in a copy of the models, recipes and finished runs that the release stored."""
    left_out = shutil.ignore_patterns("tree", "published", "reports", "*-stopped-in-*")
    shutil.copytree(
        unpacked(release), tmp_path, ignore=left_out, copy_function=shutil.copyfile, dirs_exist_ok=True
    )
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def user_folder(tmp_path, monkeypatch):
    """A working directory that holds a user's recipes and data files."""
    shutil.copytree(HERE / "files", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def forward_passes():
    seen = []
    with register_module_forward_pre_hook(lambda module, _: seen.append(type(module).__name__)):
        yield seen
