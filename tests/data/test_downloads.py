import hashlib
import io
import random
import socket
import tarfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from chronotune.data import downloads
from chronotune.data.downloads import NotInMirror, Pin, fetch_all, fetch_pinned, pins
from chronotune.errors import ChronotuneError

CONTENT = b"when\twhat\n" * 5000
PIN = Pin("owner/repo/abc123/data/events.tsv", hashlib.sha256(CONTENT).hexdigest())


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CHRONOTUNE_CACHE", str(tmp_path / "cache"))
    downloads._cache_from_archive.cache_clear()
    return tmp_path / "cache"


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds of each pause, which takes no time here."""
    seconds = []
    monkeypatch.setattr(time, "sleep", lambda pause: pause and seconds.append(pause))
    return seconds


@pytest.fixture
def server(monkeypatch):
    """A mirror that answers each request with the next of `replies`, repeating the last."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            mirror.paths.append(self.path)
            reply = mirror.replies[min(len(mirror.paths), len(mirror.replies)) - 1]
            self.send_response({"absent": 404, "busy": 429, "down": 503, "broken": 500}.get(reply, 200))
            if reply in ("busy", "down"):
                self.send_header("Retry-After", "77")
            self.send_header("Content-Length", str(len(CONTENT)))
            self.end_headers()
            self.wfile.write({"cut": CONTENT[:999], "corrupt": CONTENT.upper()}.get(reply, CONTENT))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mirror:
        mirror.paths, mirror.replies = [], ["whole"]
        monkeypatch.setenv("CHRONOTUNE_DATA_MIRROR", f"http://127.0.0.1:{mirror.server_port}/base/")
        threading.Thread(target=mirror.serve_forever, args=(0.01,), daemon=True).start()
        yield mirror
        mirror.shutdown()


def test_a_file_is_downloaded_once(server):
    assert fetch_pinned(PIN).read_bytes() == fetch_pinned(PIN).read_bytes() == CONTENT
    assert server.paths == [f"/base/{PIN.path}"]


def test_a_cut_off_download_is_tried_again(server):
    server.replies = ["cut", "whole"]
    assert fetch_pinned(PIN).read_bytes() == CONTENT


@pytest.mark.parametrize(("reply", "cause"), [("cut", "IncompleteRead"), ("corrupt", "pinned checksum")])
def test_a_bad_download_is_refused_and_leaves_nothing(server, cache, reply, cause):
    server.replies = [reply]
    with pytest.raises(ChronotuneError, match=cause):
        fetch_pinned(PIN)
    assert not [path for path in cache.rglob("*") if path.is_file()]


@pytest.mark.parametrize("reply", ["busy", "down"])
def test_a_download_waits_as_long_as_it_is_told_and_says_so(server, waits, reply, capsys):
    server.replies = [reply, reply, "whole"]
    assert fetch_pinned(PIN).read_bytes() == CONTENT
    assert waits == [77, 77]
    assert capsys.readouterr().err.count("waiting 77 seconds") == 2


def test_a_host_that_stays_busy_is_never_asked_early_and_is_given_up(server, waits):
    server.replies = ["busy"]
    with pytest.raises(ChronotuneError, match="429 Too Many Requests"):
        fetch_pinned(PIN)
    assert waits == [77] * (len(server.paths) - 1)


def test_a_servers_passing_error_is_tried_again(server):
    server.replies = ["broken", "whole"]
    assert fetch_pinned(PIN).read_bytes() == CONTENT


def test_a_damaged_cache_is_repaired(server):
    fetch_pinned(PIN).write_bytes(b"damaged")
    assert fetch_pinned(PIN).read_bytes() == CONTENT


def test_a_file_that_a_mirror_lacks_is_told_from_a_failure(server):
    server.replies = ["absent"]
    with pytest.raises(NotInMirror, match=r"events\.tsv"):
        fetch_pinned(PIN)


def test_without_a_network_the_error_names_the_file_the_url_and_the_setting(monkeypatch):
    monkeypatch.delenv("CHRONOTUNE_DATA_MIRROR", raising=False)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        host = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        monkeypatch.setattr(downloads, "DEFAULT_HOST", host)
        with pytest.raises(ChronotuneError) as caught:
            fetch_pinned(PIN)
    assert not isinstance(caught.value, NotInMirror)
    assert f"cannot download events.tsv from {host}/{PIN.path}" in str(caught.value)
    assert "CHRONOTUNE_DATA_MIRROR is not set" in str(caught.value)


def test_a_folder_mirror_is_checked_too(tmp_path, monkeypatch):
    monkeypatch.setenv("CHRONOTUNE_DATA_MIRROR", str(tmp_path / "mirror"))
    with pytest.raises(ChronotuneError, match="neither a folder nor"):
        fetch_pinned(PIN)
    file = tmp_path / "mirror" / PIN.path
    file.parent.mkdir(parents=True)
    with pytest.raises(NotInMirror):
        fetch_pinned(PIN)
    file.write_bytes(CONTENT[:-1])
    with pytest.raises(ChronotuneError, match="pinned checksum"):
        fetch_pinned(PIN)
    file.write_bytes(CONTENT)
    assert fetch_pinned(PIN) == file


def test_a_file_can_be_pinned_by_its_git_blob_id(tmp_path):
    (tmp_path / "hello").write_bytes(b"hello\n")
    assert Pin("", "ce013625030ba8dba906f756967f9e9ca394464a").matches(tmp_path / "hello")
    assert not Pin("", "0" * 40).matches(tmp_path / "hello")


def test_every_file_is_pinned_to_a_commit():
    assert {len(pin.path.split("/")[2]) for pin in pins().values()} == {40}


ARTICLES = {f"data/{number:02d}.txt": f"article {number}".encode() for number in range(30)}
ARCHIVE = "/site/owner/repo/archive/abc123.tar.gz"


def archive_of(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"repo-abc123/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


@pytest.fixture
def github(monkeypatch):
    """A stand-in for both of GitHub's hosts, with a repository whose ARTICLES are all pinned."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            host.paths.append(self.path)
            content = host.archive if self.path == ARCHIVE else ARTICLES[self.path.partition("abc123/")[2]]
            self.send_response(200 if content else 404)
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    pinned = {
        f"owner/repo/{name}": Pin(f"owner/repo/abc123/{name}", hashlib.sha256(content).hexdigest())
        for name, content in ARTICLES.items()
    }
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as host:
        host.url, host.paths = f"http://127.0.0.1:{host.server_port}", []
        host.archive = archive_of({"README.md": b"not pinned", "../outside": b"nor this", **ARTICLES})
        monkeypatch.setattr(downloads, "pins", lambda: pinned)
        monkeypatch.setattr(downloads, "DEFAULT_HOST", f"{host.url}/raw")
        monkeypatch.setattr(downloads, "ARCHIVE_HOST", f"{host.url}/site")
        monkeypatch.delenv("CHRONOTUNE_DATA_MIRROR")
        threading.Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
        yield host
        host.shutdown()


def assert_fetches_every_article():
    assert [file.read_bytes() for file in fetch_all("owner/repo/data/*")] == list(ARTICLES.values())


@pytest.mark.parametrize("named_as_mirror", [False, True])
def test_many_files_come_in_one_archive_of_which_only_they_are_kept(
    github, named_as_mirror, tmp_path, monkeypatch
):
    if named_as_mirror:  # as in the workflows
        monkeypatch.setenv("CHRONOTUNE_DATA_MIRROR", downloads.DEFAULT_HOST)
    assert len(fetch_all("owner/repo/data/0*")) == 10
    assert_fetches_every_article()
    assert github.paths == [ARCHIVE]
    assert len([path for path in tmp_path.rglob("*") if path.is_file()]) == len(ARTICLES)


def test_a_member_that_is_changed_or_absent_is_fetched_alone(github):
    members = ARTICLES | {"data/03.txt": b"changed"}
    del members["data/07.txt"]
    github.archive = archive_of(members)
    assert_fetches_every_article()
    assert github.paths == [ARCHIVE, *(f"/raw/owner/repo/abc123/data/0{number}.txt" for number in (3, 7))]


@pytest.mark.parametrize("archive", [b"", b"<html>", archive_of(ARTICLES)[:300]], ids=["404", "html", "cut"])
def test_when_the_archive_fails_the_files_come_one_by_one(github, archive):
    github.archive = archive
    assert_fetches_every_article()
    assert github.paths[0] == ARCHIVE
    assert len(github.paths) > 1


@pytest.mark.parametrize("bulk_comes_first", [False, True])
def test_the_bulk_of_a_large_archive_is_not_read(github, bulk_comes_first, monkeypatch, capsys):
    monkeypatch.setattr(downloads, "_ARCHIVE_BYTES_PER_FILE", 2000)
    bulk = {"models.bin": random.Random(0).randbytes(100_000)}
    github.archive = archive_of(bulk | ARTICLES if bulk_comes_first else ARTICLES | bulk)
    assert_fetches_every_article()
    assert ("too large" in capsys.readouterr().err) == bulk_comes_first
    assert len(github.paths) == 1 + len(ARTICLES) * bulk_comes_first


def test_a_mirror_is_asked_for_single_files_only(github, monkeypatch):
    monkeypatch.setenv("CHRONOTUNE_DATA_MIRROR", f"{github.url}/mirror")
    assert_fetches_every_article()
    assert github.paths == [f"/mirror/owner/repo/abc123/{name}" for name in ARTICLES]
