"""When a general check fails, from stored figures."""

import json

import pytest

from chronotune.config.release import ReleaseConfig
from chronotune.eval.bootstrap import Measure, Observation
from chronotune.release.card import _losses
from chronotune.release.checks import Checks
from chronotune.report.comparison import compare
from chronotune.report.runs import Run


def stored_run(folder, task, metric, values, kind="percent", heuristic=None):
    measure = Measure([Observation(str(number), value) for number, value in enumerate(values)], kind)
    (folder / "tallies").mkdir(parents=True)
    tallies = {"format_version": 1, "metrics": {metric: measure.to_json()}}
    (folder / f"tallies/{task}.json").write_text(json.dumps(tallies))
    data = {"split": "test", "limit": None, "families": len(values), "items": len(values), "sha256": ""}
    result = {"version": 1, "protocol": {}, "data": data, "metrics": {metric: measure.estimate()}}
    result["shortcuts"] = {"guess": {metric: {"value": heuristic}}} if heuristic else {}
    return Run(folder.name, {"folder": str(folder), "model": {}, "tasks": {task: result}})


def comparisons(tmp_path, task, metric, before, after, **options):
    sides = {"base": before, "tuned": after}
    runs = [stored_run(tmp_path / name, task, metric, values, **options) for name, values in sides.items()]
    return compare(runs, "base").comparisons


def right(count):
    return [1] * count + [0] * (100 - count)


@pytest.mark.parametrize(("after", "fails"), [(50, True), (69, False), (70, False), (90, False)])
def test_a_benchmark_fails_only_beyond_its_paired_interval(tmp_path, after, fails):
    checks = Checks.of(comparisons(tmp_path, "piqa", "accuracy", right(70), right(after)), ReleaseConfig())
    assert (len(checks.failed), len(checks.passed)) == (fails, not fails)
    assert "arc_easy" in checks.not_run and "piqa" not in checks.not_run


@pytest.mark.parametrize(("loss", "fails"), [(2.05, True), (2.048, False), (1.5, False)])
def test_perplexity_fails_above_five_percent(tmp_path, loss, fails):
    compared = comparisons(tmp_path, "perplexity", "perplexity", [2, 2], [loss, loss], kind="exponential")
    assert bool(Checks.of(compared, ReleaseConfig()).failed) == fails


@pytest.mark.parametrize(("words", "fails"), [(7, True), (46, True), (48, False), (120, False)])
def test_replies_fail_if_a_third_shorter(tmp_path, words, fails):
    compared = comparisons(tmp_path, "drift", "reply_words", [70, 70], [words, words], kind="mean")
    assert bool(Checks.of(compared, ReleaseConfig()).failed) == fails


def test_a_drop_without_its_tallies_is_no_pass(tmp_path):
    compared = comparisons(tmp_path, "piqa", "accuracy", right(70), right(10))
    (tmp_path / "base/tallies/piqa.json").unlink()
    checks = Checks.of(compared, ReleaseConfig())
    assert not checks.passed and "piqa (accuracy)" in checks.not_run


@pytest.mark.parametrize(
    ("after", "expected"),
    [(30, ["worse: from 60.0 to 30.0", "loses to"]), (60, ["does not clearly beat"]), (90, [])],
)
def test_the_card_calls_a_loss_a_loss(tmp_path, after, expected):
    (compared,) = comparisons(tmp_path, "timelines", "accuracy", right(60), right(after), heuristic=55)
    sentences = list(_losses([(compared, *compared.references)]))
    assert all(part in sentence for part, sentence in zip(expected, sentences, strict=True))
