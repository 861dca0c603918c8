"""The built package, away from the checkout."""

import json
import sys

import pytest
from runs import ROOT, record, run, tiny_arguments

PIP = [sys.executable, "-m", "pip"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_trains_and_evaluates_in_an_empty_folder(origin, tiny_model, tmp_path):
    if origin == "wheel":
        run([*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, ROOT])
        (package,) = tmp_path.glob("chronotune-*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("needs a git checkout")
    site, empty = tmp_path / "site", tmp_path / "empty"
    empty.mkdir()
    run([*PIP, "install", *OFFLINE, "--target", site, package])
    assert not list(site.rglob("*.safetensors")), "the reference adapter stays out of the package"
    installed = {"cwd": empty, "PYTHONPATH": str(site)}
    assert (
        str(site) in run([sys.executable, "-c", "import chronotune; print(chronotune)"], **installed).stdout
    )

    arguments = ["recipe=quickstart", *tiny_arguments(tiny_model, "out", "sft.max_steps=2", "eval.limit=2")]
    if origin == "wheel":
        config = site / "chronotune/accelerate_configs/single_gpu.yaml"
        run(
            ["accelerate", "launch", f"--config_file={config}", "-m", "chronotune.train.sft", *arguments],
            **installed,
        )
    run([site / "bin/chronotune", "run", *arguments], **installed)

    results = json.loads((empty / "out/eval/sft/results.json").read_text())
    assert results["tasks"]["timelines"]["replies"] > 0
    if origin == "git":
        assert record(empty / "out/sft")["git_commit"] == run(["git", "rev-parse", "HEAD"]).stdout.strip()
