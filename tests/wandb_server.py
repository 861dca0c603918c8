"""A stand-in for wandb's server on loopback, with as much of its API as a run with an artifact uses."""

import base64
import gzip
import json
import re
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

KEY = "1" * 40


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.runs, self.history, self.exit_codes = defaultdict(dict), defaultdict(list), defaultdict(list)
        self.uploads, self.committed_artifacts = {}, []

    def answer(self, operation, variables):
        match operation:
            case "UpsertBucket":
                name = variables.get("name") or variables["id"]
                self.runs[name] |= {key: value for key, value in variables.items() if value is not None}
                project = {"id": "p", "name": "chronotune", "entity": {"id": "e", "name": "team"}}
                return {"upsertBucket": {"bucket": {"id": name, "name": name, "project": project}}}
            case "RunResumeStatus" if (name := variables["name"]) in self.runs:
                rows = [json.dumps(row) for row in self.history[name]]
                tails = {
                    "historyTail": json.dumps(rows[-1:]),
                    "eventsTail": "[]",
                    "historyLineCount": len(rows),
                }
                counts = {"eventsLineCount": 0, "logLineCount": 0, "summaryMetrics": "{}", "config": "{}"}
                return {
                    "model": {
                        "bucket": {"id": name, "name": name, "wandbConfig": '{"t": 1}'} | tails | counts
                    }
                }
            case "CreateRunFiles":
                files = [{"name": name, "uploadUrl": f"{self.url}/{name}"} for name in variables["files"]]
                return {"createRunFiles": {"runID": variables["run"], "uploadHeaders": [], "files": files}}
            case "CreateArtifact":
                artifact = {"id": "adapter", "state": "PENDING", "artifactSequence": {"latestArtifact": None}}
                return {"createArtifact": {"artifact": artifact}}
            case "CreateArtifactManifest":
                file = {"uploadUrl": f"{self.url}/manifest", "uploadHeaders": []}
                return {"createArtifactManifest": {"artifactManifest": {"id": "manifest", "file": file}}}
            case "CreateArtifactFiles":
                nodes = [
                    {
                        "uploadUrl": f"{self.url}/{file['name']}",
                        "uploadHeaders": [],
                        "artifact": {"id": "adapter"},
                    }
                    for file in variables["input"]["artifactFiles"]
                ]
                return {"createArtifactFiles": {"files": {"edges": [{"node": node} for node in nodes]}}}
            case "CommitArtifact":
                self.committed_artifacts.append(variables.get("artifactID"))
                return {"commitArtifact": {"artifact": {"id": "adapter", "digest": ""}}}
        viewer = {"id": "u", "entity": "team", "username": "team", "flags": "{}", "teams": {"edges": []}}
        return {"viewer": viewer, "serverInfo": {"features": []}, "project": None}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.body())
        if self.headers["Authorization"] != "Basic " + base64.b64encode(f"api:{KEY}".encode()).decode():
            return self.reply({"errors": [{"message": "unknown key"}]}, status=401)
        if self.path.endswith("/file_stream"):
            name, lines = self.path.split("/")[-2], request.get("files", {}).get("wandb-history.jsonl", {})
            self.server.history[name] += map(json.loads, lines.get("content", []))
            if request.get("complete"):
                self.server.exit_codes[name].append(request["exitcode"])
            return self.reply({})
        operation = re.search(r"(?:query|mutation) (\w+)", request["query"])[1]
        return self.reply({"data": self.server.answer(operation, request.get("variables"))})

    def do_PUT(self):
        self.server.uploads[self.path[1:]] = self.body()
        self.reply({})

    def body(self):
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        return gzip.decompress(data) if self.headers["Content-Encoding"] == "gzip" else data

    def reply(self, content, status=200):
        data = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def wandb_server():
    with Server() as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
