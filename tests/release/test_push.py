"""Uploads, through the real client to a stand-in for the Hub on loopback."""

import base64
import json
import shutil
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from runs import run, tune

from chronotune.cli import main


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        if "/tree/" in self.path:
            listed = [{"type": "file", "path": name, "size": 1, "oid": "1"} for name in self.server.files]
            self.answer(listed)
            return
        exists = self.server.private is not None
        self.answer({"id": "someone/model", "private": self.server.private}, 200 if exists else 404)

    def do_POST(self):
        body, hub = self.rfile.read(int(self.headers["Content-Length"])), self.server
        address = f"http://127.0.0.1:{hub.server_port}/someone/model"
        if self.headers["Authorization"] != "Bearer made-up":
            self.answer({"error": "Invalid credentials"}, 401)
        elif self.path == "/api/repos/create":
            request, existed = json.loads(body), hub.private is not None
            if not existed:
                hub.private = request.get("private") or request.get("visibility") == "private"
            self.answer({"url": address}, 409 if existed else 200)
        elif "/preupload/" in self.path:
            mode = {"uploadMode": "regular", "shouldIgnore": False}
            self.answer({"files": [{"path": file["path"]} | mode for file in json.loads(body)["files"]]})
        elif "/commit/" in self.path:
            files = [line["value"] for line in map(json.loads, body.splitlines()) if line["key"] == "file"]
            hub.files |= {file["path"]: base64.b64decode(file["content"]) for file in files}
            for line in map(json.loads, body.splitlines()):
                if line["key"] == "deletedFile":
                    del hub.files[line["value"]["path"]]
            self.answer({"commitUrl": f"{address}/commit/{'1' * 40}", "commitOid": "1" * 40})
        else:
            self.answer({})

    def answer(self, value, status=200):
        body = json.dumps(value).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.private, server.files = None, {}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def released(tiny_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    tune("sft", tiny_model, folder, "sft.max_steps=1", "eval.tasks=timelines", "eval.limit=2")
    main(["release", f"output_dir={folder}"])
    return folder / "release"


def push(hub, released, *arguments, token="made-up", status=0):
    command = [sys.executable, "-m", "chronotune", "release", f"output_dir={released.parent}"]
    variables = {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(released.parent / "home"),
        "HF_TOKEN": token,
        "HF_HUB_OFFLINE": "0",
        "HF_HUB_DISABLE_XET": "1",
        "NO_PROXY": "127.0.0.1",
    }
    return run([*command, "push=someone/model", *arguments], status=status, **variables).stderr


def test_a_push_is_private_and_whole(hub, released):
    push(hub, released)
    assert hub.private is True
    files = {path.relative_to(released).as_posix(): path for path in released.rglob("*") if path.is_file()}
    assert hub.files == {name: path.read_bytes() for name, path in files.items()}


def test_a_public_repository_gets_nothing_unless_asked(hub, released):
    hub.private = False
    assert "exists and is public" in push(hub, released, status=2)
    assert not hub.files
    push(hub, released, "public=true")
    assert "README.md" in hub.files


def test_a_refused_upload_keeps_the_release(hub, released):
    assert "The release is whole in" in push(hub, released, token="wrong", status=2)
    assert (released / "model.safetensors").is_file()


def test_a_push_takes_the_card_and_licence_but_no_other_file_and_removes_old_shards(hub, released, tmp_path):
    folder = shutil.copytree(released.parent, tmp_path / "run") / "release"
    written = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    for name in (".env", "adapter/chats.jsonl", "vocab.json", "LICENSE", "README.md"):
        (folder / name).write_text("mine")
    hub.files = dict.fromkeys(["model-00001-of-00002.safetensors", "model.safetensors.index.json", "q4.gguf"])
    push(hub, folder)
    assert hub.files.keys() == written | {"LICENSE", "q4.gguf"}
    assert hub.files["README.md"] == b"mine"
