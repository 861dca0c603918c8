"""What `isolation.py` hides. A server of our own at a second loopback address stands for another host."""

import os
import socket
import sys

import pytest
from runs import ROOT, run

from chronotune.data.downloads import files_at_hand, pins

SUITE = """
import os, socket, subprocess, sys
import pytest
from chronotune.data.downloads import NotInMirror, cache_folder, files_at_hand
from chronotune.eval.tasks import tictoc

def view():
    child = [sys.executable, "-c", "import os; print(os.environ['CHRONOTUNE_DATA_MIRROR'], end='')"]
    assert subprocess.check_output(child, text=True) == os.environ["CHRONOTUNE_DATA_MIRROR"]
    with socket.socket() as client:
        try:
            client.connect(ELSEWHERE)
        except PermissionError:
            return len(files_at_hand()), cache_folder().name, "offline"
    return len(files_at_hand()), cache_folder().name, "online"

HIDDEN, SHOWN = (0, "chronotune-offline", "offline"), (1, "chronotune", "online")
AT_IMPORT = view()

@pytest.fixture(scope="session")
def shared(): return view()

@pytest.fixture(scope="module")
def marked(real_data): return view()

def test_marked(marked, shared, monkeypatch):
    assert (view(), marked, shared, AT_IMPORT) == (SHOWN, SHOWN, HIDDEN, HIDDEN)
    monkeypatch.setattr(tictoc, "fetch_all", lambda pattern: [])
    tictoc._scenarios()

def test_unmarked_after_it():
    assert view() == HIDDEN
    with pytest.raises(NotInMirror):
        tictoc._scenarios()
"""


@pytest.fixture
def elsewhere():
    try:
        server = socket.create_server(("127.0.0.2", 0))
    except OSError:
        pytest.skip("needs a second loopback address")
    with server:
        server.setblocking(False)
        yield server


def assert_never_reached(server):
    with pytest.raises(BlockingIOError):
        server.accept()


def test_an_unmarked_test_has_no_published_file():
    assert files_at_hand() == []


def test_neither_a_test_nor_its_subprocess_reaches_another_host(elsewhere):
    address = elsewhere.getsockname()
    with pytest.raises(PermissionError, match="real_data"):
        socket.create_connection(address)
    child = run([sys.executable, "-c", f"import socket; socket.socket().connect({address})"], status=1)
    assert "real_data" in child.stderr
    assert_never_reached(elsewhere)


def test_a_program_without_the_socket_guard_is_stopped_by_the_proxy(elsewhere):
    url = "http://{}:{}".format(*elsewhere.getsockname())
    program = f"from urllib.request import urlopen; urlopen('{url}', timeout=5)"
    assert "refused" in run([sys.executable, "-c", program], status=1, PYTHONPATH="").stderr
    assert_never_reached(elsewhere)


@pytest.mark.parametrize(("has_mirror", "outcome"), [(True, "2 passed"), (False, "1 passed, 1 skipped")])
def test_only_what_is_marked_sees_the_mirror(has_mirror, outcome, elsewhere, tmp_path):
    published = tmp_path / "mirror" / next(iter(pins().values())).path
    published.parent.mkdir(parents=True)
    published.touch()
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/conftest.py").write_text((ROOT / "tests/conftest.py").read_text())
    (tmp_path / "tests/test_suite.py").write_text(f"ELSEWHERE = {elsewhere.getsockname()}\n{SUITE}")

    result = run(
        [sys.executable, "-m", "pytest", "-p", "xdist", *["--numprocesses=1"] * has_mirror],
        cwd=tmp_path,
        CHRONOTUNE_DATA_MIRROR=str(tmp_path / "mirror") if has_mirror else "",
        PYTHONPATH=os.pathsep.join([str(ROOT / "tests"), str(ROOT / "src")]),
        PYTEST_DISABLE_PLUGIN_AUTOLOAD="1",
    )
    assert outcome in result.stdout
