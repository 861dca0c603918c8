"""Several seeds from one command, and their mean and standard deviation in the report."""

import csv
import json
from statistics import fmean, stdev

import pytest
from runs import record, tiny_arguments, weights

from chronotune.cli import main
from chronotune.eval.results import load_results
from chronotune.report.comparison import build_report
from chronotune.report.seeds import seed_groups


def test_each_seed_trains_its_own_weights_and_the_base_is_evaluated_once(tiny_model, tmp_path, capsys):
    settings = tiny_arguments(tiny_model, tmp_path, "sft.max_steps=2", "eval.tasks=timelines", "eval.limit=1")
    main(["run", "seeds=3,5,3", "eval.shots=1", *settings])
    printed = capsys.readouterr()
    assert printed.err.count("Evaluating base") == 1
    assert "sft, over 2 seeds" in printed.out
    assert "against" not in printed.out and "no base to compare" not in printed.out
    folders = [tmp_path / f"seed-{seed}/sft" for seed in (3, 5)]
    assert [record(folder)["settings"]["seed"] for folder in folders] == [3, 5]
    one, other = map(weights, folders)
    assert not any(one[name].equal(other[name]) for name in one)

    main(["run", "seeds=3,5", "eval.shots=1", *settings])
    assert "Evaluating" not in capsys.readouterr().err


def test_every_format_has_the_mean_and_deviation_of_one_experiments_seeds(evaluate, tmp_path):
    folders = [evaluate(f"a/seed-{seed}/sft", skill) for seed, skill in enumerate((0.3, 0.6, 0.9))]
    evaluate("b/seed-0/sft", 1.0)
    main(["report", str(tmp_path / "a"), str(tmp_path / "b"), f"output_dir={tmp_path / 'report'}"])
    scores = [
        load_results(folder)["tasks"]["timelines"]["metrics"]["accuracy"]["value"] for folder in folders
    ]
    mean, sd = fmean(scores), stdev(scores)
    assert sd > 5

    for name in ("report.md", "report.html"):
        assert f"± {sd:.1f}" in (tmp_path / "report" / name).read_text()
    assert rf"{mean:.1f} $\pm$ {sd:.1f}" in (tmp_path / "report/report-tables.tex").read_text()
    (comparison,) = json.loads((tmp_path / "report/report.json").read_text())["tasks"]["timelines"][
        "comparisons"
    ]
    assert {label: found["accuracy"] for label, found in comparison["seeds"].items()} == {
        "a/sft": {"mean": mean, "sd": sd, "seeds": 3}
    }
    rows = csv.DictReader((tmp_path / "report/report-scores.csv").read_text().splitlines())
    figures = {
        row["kind"]: float(row["value"])
        for row in rows
        if (row["name"], row["metric"]) == ("a/sft", "accuracy")
    }
    assert figures == pytest.approx({"mean": mean, "sd": sd}, abs=1e-4)


@pytest.mark.parametrize("setting", ["sft.learning_rate=1e-6", "data.max_rows=9"])
def test_a_run_with_other_settings_is_no_seed_of_the_rest(evaluate, tmp_path, setting):
    for seed, settings in enumerate([(), (), (setting,)]):
        evaluate(f"a/seed-{seed}/sft", 0.3 * seed, *settings)
    (group,) = seed_groups(build_report([tmp_path / "a"]))
    assert (group.label, len(group.runs)) == ("sft (seed-0, seed-1)", 2)


def test_a_bad_seed_is_named_before_any_work(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["run", "seeds=0,-1", f"output_dir={tmp_path / 'out'}"])
    assert "seeds" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
