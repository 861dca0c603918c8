"""The committed results against the committed predictions and adapter."""

import json

import pytest
from runs import ROOT

from chronotune.config import load_recipe
from chronotune.eval.rescoring import score_file
from chronotune.runtime.provenance import model_revision

# The untuned model's and the baselines' other files take the same paths, and reading TRAM is slow.
FILES = [
    path
    for path in sorted(ROOT.glob("results/**/predictions/*.jsonl"))
    if path.parents[1].name in ("sft", "dpo", "release") or path.stem == "tempevalqa_bi"
]


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT / "results")))
def test_predictions_score_to_the_recorded_figures(real_data, path):
    recorded = json.loads((path.parents[1] / "results.json").read_text())["tasks"][path.stem]
    again = score_file(path, None, load_recipe())
    assert (again["metrics"], again["breakdowns"]) == (recorded["metrics"], recorded["breakdowns"])


@pytest.mark.parametrize(("name", "most_bytes"), [("smollm2-135m", 12_000_000), ("smollm2-360m", 20_000_000)])
def test_the_reference_figures_are_those_of_the_committed_adapter(name, most_bytes):
    adapter = ROOT / "checkpoints" / name
    scored = json.loads((ROOT / "results" / name / "release/results.json").read_text())["model"]
    assert model_revision(load_recipe().model.in_folder(adapter)) == scored["revision"]
    assert sum(file.stat().st_size for file in adapter.iterdir()) <= most_bytes
