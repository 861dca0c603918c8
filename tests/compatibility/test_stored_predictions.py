"""Predictions that the released code saved score to the same figures, on items with the same hash.

`manual/test_results.py` has the figures of the tuned models. `scored/` has what the released code wrote
for a tiny model on the tasks that `results/` lacks.
"""

import json
from pathlib import Path

import pytest

from chronotune.cli import main

OFFLINE = ["timelines", "time_elapse", "everyday_chat"]
PUBLISHED = ["mctaco", "caters", "caters_by_pairs", "tempevalqa_bi", "tempevalqa_bi_evidence", "tram"]
COMMITTED = [
    *(("smollm2-135m/base", task) for task in [*OFFLINE, *PUBLISHED, "perplexity"]),
    ("smollm2-135m/base-by-letter", "tram"),
    ("size-sample/1.7b-base", "mctaco"),
    ("size-sample/1.7b-base", "caters"),
    ("roberta", "tempevalqa_bi"),
]


def figures(part, prefix=""):
    """Flattened, so that a later release may add figures."""
    if not isinstance(part, dict):
        return {prefix: part}
    return {path: leaf for key in part for path, leaf in figures(part[key], f"{prefix}/{key}").items()}


def assert_scores_as_recorded(folder, task, capsys):
    main(["score", f"task={task}", f"predictions={folder}/predictions/{task}.jsonl"])
    found = figures(json.loads(capsys.readouterr().out))
    recorded = json.loads((folder / "results.json").read_text())["tasks"][task]
    assert recorded["metrics"]
    parts = ("data", "metrics", "breakdowns", "shortcuts", "unparsed")
    expected = figures({part: recorded[part] for part in parts})
    assert {path: found.get(path, "missing") for path in expected} == expected


@pytest.mark.parametrize(("run", "task"), COMMITTED)
def test_committed_predictions_score_the_same(run, task, released_tree, request, capsys):
    if task not in OFFLINE:
        request.getfixturevalue("real_data_from_now")
    assert_scores_as_recorded(released_tree / "results" / run, task, capsys)


def test_temporal_barts_predictions_score_as_the_released_code_scores_them(released_tree, real_data, capsys):
    """Its results.json records a pairwise accuracy of 50.2098, which the released code does not give."""
    main(["score", f"predictions={released_tree}/results/temporal-bart/predictions/caters.jsonl"])
    metrics = json.loads(capsys.readouterr().out)["metrics"]
    expected = {"pairwise_accuracy": 50.2293, "order_accuracy": 67.8991, "shuffle_agreement": 76.2331}
    assert {name: metrics[name]["value"] for name in expected} == expected


@pytest.mark.parametrize("task", ["tram_short", "telling_order", "telling_odds"])
def test_predictions_of_the_other_tasks_score_the_same(task, real_data, capsys):
    assert_scores_as_recorded(Path(__file__).with_name("scored"), task, capsys)
