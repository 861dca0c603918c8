"""`vf-eval chronotune-tram` against a server on loopback, with no hosted sandbox and no upload."""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from runs import ROOT, run

from chronotune.data.sources.tram import tram_families
from chronotune.prompts import answer_for, prompt_for

VERIFIERS = ROOT / ".venv/verifiers"  # apart, since it needs an older openai than the one pinned
pytestmark = pytest.mark.skipif(not VERIFIERS.is_dir(), reason="needs `make .venv/verifiers`")


class AlwaysB(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        message = {"role": "assistant", "content": "I would say <answer>B</answer>"}
        reply = {"id": "1", "object": "chat.completion", "created": 0, "model": "always-b"}
        reply["choices"] = [{"index": 0, "message": message, "finish_reason": "stop"}]
        reply["usage"] = {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
        data = json.dumps(reply).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)


def test_vf_eval_asks_the_chosen_questions_and_rewards_the_right_letter(real_data, tmp_path):
    package = tmp_path / "site"
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    run([sys.executable, "-m", "pip", "install", *offline, "--target", package, ROOT / "environments/tram"])
    with ThreadingHTTPServer(("127.0.0.1", 0), AlwaysB) as server:
        server.requests = []
        Thread(target=server.serve_forever, daemon=True).start()
        command = [VERIFIERS / "bin/vf-eval", "chronotune-tram", "-m", "always-b", "-n", "12", "-o", tmp_path]
        command += ["--no-push", "--no-rich", "--run.name", "run", "--client.api-key-var", "KEY"]
        command += ["--client.base-url", f"http://127.0.0.1:{server.server_port}/v1"]
        command += ["--env.taskset.task-type", "frequency_f*", "--env.taskset.system", "Be brief."]
        run(command, tmp_path, PYTHONPATH=f"{VERIFIERS}:{package}", KEY="unused", HOME=str(tmp_path))
        server.shutdown()

    asked = [record for family in tram_families("validation", ["frequency_f*"]) for record in family.records][
        :12
    ]
    chats = [[{"role": "system", "content": "Be brief."}, *prompt_for(record)] for record in asked]
    assert sorted((request["messages"] for request in server.requests), key=str) == sorted(chats, key=str)
    episodes = map(json.loads, (tmp_path / "run/traces.jsonl").read_text().splitlines())
    rewards = {
        trace["task"]["data"]["id"]: trace["rewards"]["exact_match"]["score"]
        for episode in episodes
        for trace in episode["traces"]
    }
    assert rewards == {record.id: answer_for(record) == "B" for record in asked}
    assert set(rewards.values()) == {0, 1}
