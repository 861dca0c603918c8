"""A pytest plug-in that hides the data mirror, its cache and the network from all but `real_data` tests.

Any other test has an empty mirror and a cache of its own, and so have its subprocesses. A fixture that
outlives a test sees the published files only if it takes `real_data` itself, whichever test needs it first.
"""

import inspect
import os
import runpy
import socket
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

SOCKET_GUARD = Path(__file__).with_name("offline") / "sitecustomize.py"
PROXIES = ("http_proxy", "https_proxy", "all_proxy")


class Isolation:
    def __init__(self, cache_root):
        self.mirror = os.environ.get("CHRONOTUNE_DATA_MIRROR")
        self.is_online = None
        empty_mirror = cache_root / "empty-mirror"
        empty_mirror.mkdir(parents=True, exist_ok=True)

        # For programs that the socket guard cannot reach: a proxy whose port is bound but never listens.
        self.deaf_proxy = socket.socket()
        self.deaf_proxy.bind(("127.0.0.1", 0))
        proxies = dict.fromkeys(PROXIES, f"http://127.0.0.1:{self.deaf_proxy.getsockname()[1]}")
        proxies["no_proxy"] = "127.0.0.1,localhost"
        proxies |= {name.upper(): value for name, value in proxies.items()}

        python_path = filter(None, [str(SOCKET_GUARD.parent), os.environ.get("PYTHONPATH")])
        self.offline = proxies | {
            "CHRONOTUNE_DATA_MIRROR": str(empty_mirror),
            "CHRONOTUNE_CACHE": str(cache_root / "chronotune-offline"),
            "CHRONOTUNE_TEST_IS_ONLINE": None,
            "PYTHONPATH": os.pathsep.join(python_path),
        }
        self.online = {name: os.environ.get(name) for name in self.offline}
        self.online |= {"CHRONOTUNE_CACHE": str(cache_root / "chronotune"), "CHRONOTUNE_TEST_IS_ONLINE": "1"}

    def switch(self, online):
        if online == self.is_online:
            return
        self.is_online = online
        for name, value in (self.online if online else self.offline).items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
        forget_published_files()

    @contextmanager
    def switched(self, online):
        before = self.is_online
        self.switch(online)
        try:
            yield
        finally:
            self.switch(before)

    def pytest_collectstart(self):
        """Begin here, which xdist's controller never does: its workers must inherit the real settings."""
        if self.is_online is None:
            runpy.run_path(str(SOCKET_GUARD))
            self.switch(online=False)

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef):
        if fixturedef.scope == "function":
            return (yield)
        with self.switched(online="real_data" in fixturedef.argnames):
            return (yield)

    def pytest_unconfigure(self):
        self.deaf_proxy.close()


def forget_published_files():
    """Empty the readers' caches that would answer without asking the mirror: those keyed by a split alone."""
    for name, module in list(sys.modules.items()):
        if not name.startswith("chronotune.") or not {"fetch", "fetch_all"} & vars(module).keys():
            continue
        for function in list(vars(module).values()):
            if hasattr(function, "cache_clear") and inspect.signature(function).parameters.keys() <= {
                "split"
            }:
                function.cache_clear()
