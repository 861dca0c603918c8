"""Nothing is lost and nothing stale is reused, whichever command writes."""

import errno
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st

from chronotune import prompts
from chronotune.config import load_recipe
from chronotune.data import build, held_out
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.local import LocalBackend
from chronotune.eval.run import evaluate
from chronotune.runtime.outputs import OutputFolder, StaleOutput
from chronotune.runtime.storage import write_json


class Notes(OutputFolder):
    record_file = "record.json"
    usual_files = ("notes/[ab].txt",)

    def write(self, settings, names):
        with self.replacing() as scratch:
            (scratch / "notes").mkdir()
            for name in names:
                (scratch / f"notes/{name}.txt").write_text(json.dumps(settings))
            record = {"format_version": 1, "settings": settings}
            write_json(scratch / self.record_file, record)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("[!.]*") if path.is_file()}


def built(folder, *overrides):
    return build.ensure_data(
        load_recipe([f"output_dir={folder}", "data.max_rows=16", "data.kl_prompts=null", *overrides])
    )


def evaluated(model, folder, *overrides):
    return evaluate(
        load_recipe([f"model.name={model}", f"output_dir={folder}", "eval.limit=1", *overrides]), "m"
    )


SETTINGS = st.dictionaries(
    st.sampled_from("xy"), st.integers(0, 1) | st.fixed_dictionaries({"z": st.integers(0, 1)})
)
NAMES = st.sets(st.sampled_from("ab"), min_size=1)


@given(st.lists(st.tuples(SETTINGS, NAMES, st.booleans()), min_size=2, max_size=6))
def test_work_is_reused_only_with_its_settings_and_users_files_outlive_every_overwrite(requests):
    with TemporaryDirectory() as scratch:
        folder, stored = Notes(Path(scratch, "out")), None
        for settings, names, overwrite in requests:
            if stored not in (None, settings) and not overwrite:
                before = contents(folder.path)
                with pytest.raises(StaleOutput, match="overwrite=true"):
                    folder.claim(settings, overwrite)
                assert contents(folder.path) == before
            elif folder.claim(settings, overwrite):
                assert stored == settings and not overwrite
            else:
                assert stored is None or overwrite
                folder.write(settings, names)
                if stored is None:
                    (folder.path / "notes/mine.txt").write_text("mine")
                assert {path.stem for path in folder.path.glob("notes/*")} == {*names, "mine"}
                stored = settings


def test_a_users_own_data_folder_is_never_deleted(tmp_path):
    (tmp_path / "data").mkdir()
    (mine := tmp_path / "data/pairs.csv").write_text("mine")
    with pytest.raises(ChronotuneError, match="holds other files"):
        built(tmp_path)
    for seed in "01":
        built(tmp_path, "overwrite=true", f"seed={seed}")
    assert mine.read_text() == "mine"


@pytest.mark.parametrize(("name", "text"), [("README.md", "mine"), ("manifest.json", '{"mine": 1}')])
def test_a_users_file_with_one_of_our_names_is_never_written_over(tmp_path, name, text):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / name).write_text(text)
    with pytest.raises(ChronotuneError, match=name):
        built(tmp_path, "overwrite=true")
    assert list(contents(tmp_path).values()) == [text.encode()]


def test_data_is_not_replaced_under_another_writer_but_can_be_reused(tmp_path):
    manifest = built(tmp_path)
    with FileLock(tmp_path / ".training.lock"):
        assert built(tmp_path)["files"] == manifest["files"]
        with pytest.raises(ChronotuneError, match="another run is writing"):
            built(tmp_path, "overwrite=true")


def test_a_full_disk_is_one_line_and_leaves_the_old_data(tmp_path, monkeypatch):
    built(tmp_path)
    before = contents(tmp_path)

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(build, "write_json", full)
    with pytest.raises(ChronotuneError, match=r"^cannot write to .*No space left[^\n]*$"):
        built(tmp_path, "overwrite=true", "seed=1")
    assert contents(tmp_path) == before and not list(tmp_path.glob(".*.partial"))


def test_what_a_killed_build_left_is_removed(tmp_path):
    (left := tmp_path / ".data.4999999.partial").mkdir()
    built(tmp_path)
    assert not left.exists()


def test_the_builders_fingerprint_follows_a_word_list(tmp_path, monkeypatch):
    package = shutil.copytree(Path(prompts.__file__).parent, tmp_path / "chronotune")
    before = held_out.builder_fingerprint()
    monkeypatch.setattr(held_out, "__file__", str(package / "data/held_out.py"))
    assert held_out.builder_fingerprint() == before
    (package / "data/sources/timelines/words/verbs.yaml").write_text("{}")
    assert held_out.builder_fingerprint() != before


def test_scores_are_stale_once_the_chat_template_or_the_prompts_change(tiny_model, tmp_path, monkeypatch):
    model = shutil.copytree(tiny_model, tmp_path / "model")
    evaluated(model, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(prompts, "_structured", prompts._natural)
        with pytest.raises(StaleOutput, match="the prompts of timelines have changed"):
            evaluated(model, tmp_path)
    template = model / "chat_template.jinja"
    template.write_text("Be brief. " + template.read_text())
    with pytest.raises(StaleOutput, match=r"another model.*config_sha256"):
        evaluated(model, tmp_path)


def test_an_empty_results_file_is_named_and_overwrite_is_the_way_on(tiny_model, tmp_path):
    evaluated(tiny_model, tmp_path)
    (tmp_path / "eval/m/results.json").write_text("")
    (mine := tmp_path / "eval/m/predictions/notes.txt").write_text("mine")
    with pytest.raises(ChronotuneError, match=r"results\.json, which is damaged.*overwrite=true"):
        evaluated(tiny_model, tmp_path)
    assert evaluated(tiny_model, tmp_path, "overwrite=true")["tasks"]["timelines"]["replies"]
    assert mine.read_text() == "mine"


def test_jobs_share_a_folder_only_for_one_model_and_different_tasks(tiny_model, tmp_path):
    other = shutil.copytree(tiny_model, tmp_path / "other")
    (other / "chat_template.jinja").write_text("{{ messages[0].content }} {{ messages[-1].content }}")
    evaluated(tiny_model, tmp_path)
    chat = ["eval.tasks=drift_bundled", "eval.drift.max_tokens=1"]
    with FileLock(tmp_path / "eval/m/.timelines.lock"):  # another job is evaluating this task
        for model, tasks in [(tiny_model, []), (other, chat)]:
            with pytest.raises(ChronotuneError, match="another run is writing"):
                evaluated(model, tmp_path, *tasks, "overwrite=true")
        evaluated(tiny_model, tmp_path, *chat)
    stored = json.loads((tmp_path / "eval/m/results.json").read_text())
    assert stored["tasks"].keys() == {"timelines", "drift_bundled"}


def test_a_result_whose_predictions_are_gone_is_made_again(tiny_model, tmp_path, monkeypatch):
    evaluated(tiny_model, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(LocalBackend, "likelihoods", None)
        evaluated(tiny_model, tmp_path)
    (predictions := tmp_path / "eval/m/predictions/timelines.jsonl").unlink()
    evaluated(tiny_model, tmp_path)
    assert predictions.is_file()
