"""The real wandb client, offline or against loopback."""

import json
import socket
import struct
import sys

import pytest
import runs
from runs import LONG, logged, record, terminated, tiny_arguments, tune
from wandb.proto.wandb_internal_pb2 import Record
from wandb_server import KEY, wandb_server

from chronotune.cli import main

BLOCK, HEADER = 32768, 7


@pytest.fixture(autouse=True)
def no_wandb_account(tmp_path_factory, monkeypatch):
    import wandb

    home = tmp_path_factory.mktemp("home")
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        monkeypatch.setenv("WANDB_BASE_URL", f"http://127.0.0.1:{unanswered.getsockname()[1]}")
        for name in ("WANDB_MODE", "WANDB_API_KEY"):
            monkeypatch.delenv(name, raising=False)
        for name in ("WANDB_CONFIG_DIR", "WANDB_CACHE_DIR", "WANDB_DATA_DIR", "NETRC"):
            monkeypatch.setenv(name, str(home / name))
        yield
        wandb.teardown()


def records_in(file):
    """A .wandb file is a LevelDB log: blocks of fragments, each with a checksum, a length and a kind."""
    data, offset, pending = file.read_bytes(), HEADER, b""
    while offset + HEADER <= len(data):
        if -offset % BLOCK < HEADER:
            offset += -offset % BLOCK
        _, length, kind = struct.unpack_from("<IHB", data, offset)
        pending += data[offset + HEADER : offset + HEADER + length]
        offset += HEADER + length
        if kind in (1, 4):  # a whole record, or the last fragment of one
            yield Record.FromString(pending)
            pending = b""


def offline_runs(folder):
    for file in sorted(folder.glob("wandb/offline-run-*/*.wandb")):
        records = list(records_in(file))
        history = [
            {item.key or item.nested_key[0]: json.loads(item.value_json) for item in entry.history.item}
            for entry in records
            if entry.HasField("history")
        ]
        artifacts = [entry.artifact for entry in records if entry.HasField("artifact")]
        yield next(entry.run for entry in records if entry.HasField("run")), history, artifacts


def test_an_experiment_without_a_key_is_recorded_offline_as_one_group(tiny_model, tmp_path, capsys):
    main(["run", *tiny_arguments(tiny_model, tmp_path, "dpo.enabled=true", "eval.limit=2")])
    assert "wandb sync" in capsys.readouterr().err
    jobs = {run.job_type: (run, history, artifacts) for run, history, artifacts in offline_runs(tmp_path)}
    assert {name: run.run_group for name, (run, *_) in jobs.items()} == dict.fromkeys(
        ("sft", "dpo", "eval"), tmp_path.name
    )

    for method in ("sft", "dpo"):
        run, history, (artifact,) = jobs[method]
        config = {item.key: json.loads(item.value_json) for item in run.config.update}
        assert config[method]["learning_rate"] == 0.02
        assert [entry["loss"] for entry in history if "loss" in entry] == logged(tmp_path / method, "loss")
        assert history[0]["tokens_per_second"] > 0
        assert {"eval_accuracy", "eval_inconsistency"} <= {name for entry in history for name in entry}
        assert "adapter_model.safetensors" in {file.path for file in artifact.manifest.contents}

    (table,) = tmp_path.glob("wandb/offline-run-*/files/media/table/evaluation*.json")
    results = json.loads((tmp_path / "eval/dpo/results.json").read_text())["tasks"]["timelines"]["metrics"]
    expected = [
        "dpo",
        "timelines",
        "accuracy",
        *(results["accuracy"][end] for end in ("value", "low", "high")),
    ]
    assert expected in json.loads(table.read_text())["data"]


def test_a_resume_continues_the_same_run(tiny_model, tmp_path):
    terminated("sft", 3, tiny_model, tmp_path)
    folder = tune("sft", tiny_model, tmp_path, *LONG)
    found = list(offline_runs(tmp_path))
    assert {run.run_id for run, *_ in found} == {record(folder)["run_id"]}
    assert [entry["step"] for _, history, _ in found for entry in history if "loss" in entry] == list(
        range(1, 21)
    )


def test_a_key_without_a_network_falls_back_to_offline(tiny_model, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("WANDB_API_KEY", "0" * 40)
    tune("sft", tiny_model, tmp_path, "sft.max_steps=1", "wandb.timeout=2")
    assert "cannot go online" in capsys.readouterr().err
    assert len(list(offline_runs(tmp_path))) == 1


def test_after_wandb_login_a_run_is_tracked_online_and_resumes_there(
    tiny_model, tmp_path, monkeypatch, capsys
):
    import wandb

    with wandb_server() as server:
        monkeypatch.setenv("WANDB_BASE_URL", server.url)
        runs.run(["wandb", "login", "--verify", KEY], cwd=tmp_path)
        terminated("sft", 3, tiny_model, tmp_path, "wandb.timeout=5")
        folder = tune("sft", tiny_model, tmp_path, *LONG, "wandb.timeout=5")
        wandb.teardown()

    assert capsys.readouterr().err.count("Tracking with wandb online.") == 2
    assert not list(offline_runs(tmp_path))
    name = record(folder)["run_id"]
    assert list(server.runs) == [name]
    assert (server.runs[name]["groupName"], server.runs[name]["jobType"]) == (tmp_path.name, "sft")
    assert json.loads(server.runs[name]["config"])["sft"]["value"]["learning_rate"] == 0.02
    assert [row["loss"] for row in server.history[name] if "loss" in row] == logged(folder, "loss")
    assert server.exit_codes[name] == [1, 0]
    assert server.uploads["adapter_model.safetensors"] == (folder / "adapter_model.safetensors").read_bytes()
    assert server.committed_artifacts == ["adapter"]


@pytest.mark.parametrize("most_bytes", [0, 200])
def test_a_disk_with_no_room_for_wandb_is_named(most_bytes, tmp_path):
    """A limit on the size of files stands in for a full disk. It would also stop pytest's own files."""
    program = (
        "import resource, wandb\n"
        "from chronotune.launch import launch\n"
        "from chronotune.train.tracking import log_evaluations\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({most_bytes}, resource.RLIM_INFINITY))\n"
        "launch(lambda recipe: log_evaluations(recipe, {}), usage=None)"
    )
    command = [sys.executable, "-c", program, f"output_dir={tmp_path}", "wandb.mode=offline"]
    said = runs.run(command, status=2).stderr
    assert "error: wandb cannot record" in said and "Traceback" not in said
