"""The published files: their sizes, their known overlaps, and builds that are free of them."""

from collections import Counter

import pytest

from chronotune.config import load_recipe
from chronotune.config.user_files import UserFile
from chronotune.data.audit import AuditRow, audit, rows_to_audit
from chronotune.data.build import ensure_data
from chronotune.data.catalog import SOURCES
from chronotune.data.downloads import fetch, fetch_all
from chronotune.data.held_out import contamination_index
from chronotune.data.heuristics import ORDER_RULES
from chronotune.data.sources.mctaco import mctaco_families
from chronotune.data.sources.timeml.articles import timeml_articles
from chronotune.data.sources.tram.files import read_tram_zip
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import ALL_METHODS
from chronotune.eval.catalog import TASKS
from chronotune.eval.jobs import make_task
from chronotune.eval.rescoring import saved_job
from chronotune.records import Family

pytestmark = pytest.mark.usefixtures("real_data")

# The hashes of the items that release 0.1.0 stores with validation predictions.
FIRST_VALIDATION_SETS = {
    "caters": "c55e6992a1a02edbe5aaa652af4a203ce2e6a40614b9cc2a33a8ab8cc86a4c50",
    "caters_by_pairs": "c55e6992a1a02edbe5aaa652af4a203ce2e6a40614b9cc2a33a8ab8cc86a4c50",
    "telling_odds": "d6aa19877a2c5a1d582c9684c327bb0b34d724810d2b6432d3f45b041c184802",
    "tempevalqa_bi": "040f28a253280dd27be2f701f8e6cab13569e24f16efd6caed2e4cdd6445d879",
    "tempevalqa_bi_evidence": "2f44ac7086913f6b4fcfa4311f4eebe87ffc47bc02c770503906609a7e826a2c",
}


def records(name, split="test"):
    return [record for family in TASKS[name].load(split) for record in family.records]


def rows_of(path):
    return rows_to_audit(UserFile(path=str(path)))


def leaks_into(name, rows):
    return [leak for leak in audit(rows, contamination_index()) if leak.held_out == name]


def test_the_test_sets_have_their_published_sizes():
    assert [len(records(name)) for name in ("mctaco", "caters", "tempevalqa_bi")] == [9442, 1684, 448]
    assert len({(record.context, record.question) for record in records("mctaco")}) == 1332
    subtasks = Counter(record.subtask for record in records("tram"))
    assert len(subtasks) >= 36 and set(subtasks.values()) == {100}


def test_the_outside_benchmarks_have_their_published_sizes_and_are_held_out():
    assert [len(records(name)) for name in ("piqa", "arc_easy", "timedial")] == [1838, 2376, 4 * 1104]
    assert [len(TASKS["timeset"].load(split)) for split in ("validation", "test")] == [18, 100]
    for name in ("piqa", "arc_easy", "timeset", "timedial"):
        for split in ("validation", "test"):
            assert f"{name}/{split}" in contamination_index().leaks_of(TASKS[name].load(split)[0])


def test_yes_to_after_scores_what_it_is_known_to():
    questions, rule = records("tempevalqa_bi"), ORDER_RULES["yes to after"]
    pairs = zip(questions[::2], questions[1::2], strict=True)
    right = Counter(sum(rule(question) == question.answer for question in pair) for pair in pairs)
    assert (right[2], right[1]) == (119, 3)


def test_the_audit_finds_mctaco_in_tram():
    for task, known in {"ordering": 1465, "duration": 225, "frequency": 201, "typical_time": 155}.items():
        rows = read_tram_zip(fetch(f"EternityYW/TRAM-Benchmark/datasets/{task}.zip"), task)
        commonsense = [AuditRow("", [r.question], []) for r, *_ in rows if r.subtask.endswith("commonsense")]
        assert known <= len(leaks_into("mctaco/test", commonsense)) <= known * 1.05


def test_the_audit_finds_caters_in_tracie():
    for part, known in {"train": 11, "test": 56}.items():
        rows = rows_of(fetch(f"allenai/tracie/data/iid/tracie_{part}.txt"))
        stories = {row.texts[0].partition("story:")[2].partition("\t")[0] for row in rows}
        assert len(leaks_into("caters/test", [AuditRow("", [story], []) for story in stories])) == known


def test_the_audit_tells_the_safe_caters_stories_from_the_tested_ones():
    for file in fetch_all("phosseini/CREST/*.txt"):
        assert bool(leaks_into("caters/test", rows_of(file))) == ("caters_evaluation" in file.parts[-3])


def test_the_audit_finds_validation_articles_in_timeml_and_no_test_articles():
    rows = [AuditRow(article.name, [article.text], []) for article in timeml_articles("train")]
    assert len(leaks_into("tempevalqa_bi/validation", rows)) >= 12
    assert not leaks_into("tempevalqa_bi/test", rows)


def test_trams_held_out_rows_spare_the_training_part_of_mctaco():
    assert not [family for family in mctaco_families("train") if contamination_index().leaks_of(family)]


def test_a_build_of_every_source_has_no_leak_no_hint_and_no_heuristic_above_chance(tmp_path):
    sources = ", ".join(f"{name}: {{cap: 720}}" for name in SOURCES if name != "tram_hub")
    manifest = ensure_data(
        load_recipe([f"output_dir={tmp_path}", f"data.stages={{a: {{sources: {{{sources}}}}}}}"])
    )
    file = tmp_path / "data" / "preference" / "train.jsonl"
    assert audit(rows_of(file), contamination_index()) == []
    assert "(YES)" not in file.read_text()
    assert {draw["source"] for draw in manifest["draws"] if draw["families_leaked"]} >= {"tram", "tracie"}
    statistics = manifest["statistics"]["train"]
    assert max(statistics["tram"]["subtasks"].values()) <= 720 / 36 + 5
    # A released source keeps its rows, so this flaw is shown on the data card and not mended.
    assert statistics["everyday_stories"]["shortcuts"].pop("longer event first")["score"] > 60
    for source, figures in statistics.items():
        for rule, found in figures["shortcuts"].items():
            # Three standard errors of a coin tossed for each group of four questions.
            assert found["score"] - found["chance"] < 300 / found["rows"] ** 0.5, (source, rule)


@pytest.mark.parametrize(
    ("name", "subtask"),
    [
        ("mctaco", ""),
        ("caters", ""),
        ("tempevalqa_bi", ""),
        ("tram", "duration_commonsense"),
        ("tram_short", "duration_facts"),
    ],
)
def test_few_shot_examples_do_not_leak(name, subtask):
    shots = make_task(name, load_recipe(["eval.shots=5"])).examples(subtask)
    assert {type(shot) for shot in shots} == {type(records(name, "validation")[0])}
    assert len(shots) == 5 and not contamination_index().leaks_of(Family("shots", name, tuple(shots)))


def test_the_tempevalqa_validation_set_resembles_the_test_and_leaks_into_none():
    task = make_task("tempevalqa_bi", load_recipe(["eval.split=validation"]))
    families = task.families()
    assert len(families) >= 60 and sum(len(family.records) for family in families) >= 448
    assert all(record.context in family.passages for family in families for record in family.records)
    assert 60 < task.heuristics(families)["text order"].metrics["accuracy"].value < 75
    leaks = {name for family in families for name in contamination_index().leaks_of(family)}
    assert not [name for name in leaks if name.endswith("/test")]


@pytest.mark.parametrize("source", ["caters_brat", "tracie"])
def test_the_stories_that_trainers_validate_on_are_held_out(source):
    assert all(contamination_index().leaks_of(family) for family in SOURCES[source].read("validation"))


@pytest.mark.parametrize("name", FIRST_VALIDATION_SETS)
def test_validation_predictions_of_the_first_release_are_refused_with_the_reason(name):
    header = {"task": name, "recipe": {"eval": {"split": "validation"}}, "methods": ALL_METHODS}
    with pytest.raises(ChronotuneError, match=r"have changed.*cannot be scored again.*chronotune report"):
        saved_job(header | {"data": {"sha256": FIRST_VALIDATION_SETS[name]}})
