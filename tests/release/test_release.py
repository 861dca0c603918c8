import json
import shutil

import pytest
import torch
from huggingface_hub import ModelCard
from runs import record, tiny_arguments, tune, weights
from tiny import save_tiny_model

from chronotune.cli import main
from chronotune.config import load_recipe
from chronotune.release import packaging

SMALL = ["sft.max_steps=3", "dpo.max_steps=2", "dpo.enabled=true", "eval.tasks=timelines", "eval.limit=4"]


@pytest.fixture(scope="module")
def finished(tiny_model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished") / "my-run"
    main(["run", *tiny_arguments(tiny_model, folder, *SMALL)])
    return folder


@pytest.fixture
def run_folder(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "my-run")


@pytest.fixture
def unchecked(monkeypatch):
    """The check starts a new process, which most of these tests need not wait for."""
    monkeypatch.setattr(packaging, "verify", lambda *_: {})


def release(folder, *arguments):
    main(["release", f"output_dir={folder}", *arguments])
    return folder / "release"


def refusal(capsys, folder, *arguments):
    with pytest.raises(SystemExit):
        release(folder, *arguments)
    return capsys.readouterr().err


def stored(path):
    return json.loads(path.read_text())


def test_a_release_reloads_and_its_card_has_the_runs_figures(run_folder):
    folder = release(run_folder)
    distances = stored(folder / "release.json")["reload_distance"]
    assert distances.keys() == {"merged", "adapter"} and max(distances.values()) < 1e-4
    torch.testing.assert_close(weights(folder / "adapter"), weights(run_folder / "dpo"), atol=0, rtol=0)

    card = ModelCard.load(folder / "README.md")
    metrics = stored(run_folder / "eval/dpo/results.json")["tasks"]["timelines"]["metrics"]
    assert {result.metric_type: result.metric_value for result in card.data.eval_results} == {
        name: round(estimate["value"], 2) for name, estimate in metrics.items()
    }
    for part in ("Answer Yes or No.", "25 days ago", "Apache-2.0", "Checked against", "does no reasoning"):
        assert part in card.text
    assert str(run_folder.parent) not in card.text + (folder / "recipe.yaml").read_text()


def test_whoever_can_read_the_card_can_read_the_weights(run_folder, unchecked):
    folder = release(run_folder, "half=true")
    modes = [file.stat().st_mode for file in folder.rglob("*.safetensors")]
    assert modes == [(folder / "README.md").stat().st_mode] * 2


def test_the_cards_recipe_trains_the_same_weights(run_folder, tmp_path, unchecked):
    folder = release(run_folder, "weights=sft", "sft.learning_rate=9")
    again = tmp_path / "again"
    main(["run", f"recipe={folder / 'recipe.yaml'}", f"output_dir={again}"])
    torch.testing.assert_close(weights(again / "sft"), weights(folder / "adapter"))
    assert not (again / "dpo").exists()


def test_a_rounded_adapter_is_scored_itself(run_folder):
    folder = release(run_folder, "half=true")
    assert {weight.dtype for weight in weights(folder / "adapter").values()} == {torch.float16}
    scored = stored(run_folder / "eval/release/results.json")["model"]["revision"]
    assert scored == packaging.model_revision(load_recipe([f"model.name={folder / 'adapter'}"]).model)
    assert "`release` is this one" in (folder / "adapter/README.md").read_text()


def test_weights_that_are_not_the_trained_ones_are_never_released(
    run_folder, tiny_model, monkeypatch, capsys
):
    write_merged = packaging.write_merged
    monkeypatch.setattr(
        packaging, "write_merged", lambda source, folder: write_merged(source.in_folder(tiny_model), folder)
    )
    assert "the merged weights do not give the trained model's outputs" in refusal(capsys, run_folder)
    assert not list(run_folder.glob("*release*"))


def test_a_fully_tuned_model_without_a_template_is_released_whole(tmp_path, capsys):
    model = save_tiny_model(tmp_path / "model", style="base")
    tune("sft", model, tmp_path, *SMALL, "lora.enabled=false")
    assert "holds a whole model" in refusal(capsys, tmp_path, "half=true")
    folder = release(tmp_path)
    assert list(stored(folder / "release.json")["reload_distance"]) == ["merged"]
    assert "Answer:" in (folder / "chat_template.jinja").read_text()


def test_an_adapter_takes_a_template_that_its_base_lacks_along(tmp_path, unchecked):
    tune("sft", save_tiny_model(tmp_path / "model", style="base"), tmp_path, *SMALL)
    assert "Answer:" in (release(tmp_path) / "adapter/chat_template.jinja").read_text()


def test_each_stage_is_described_by_its_own_recipe(tiny_model, tmp_path, unchecked, capsys):
    tune("sft", tiny_model, tmp_path, *SMALL, "sft.learning_rate=0.003")
    tune("dpo", tiny_model, tmp_path, *SMALL)
    assert load_recipe([f"recipe={release(tmp_path) / 'recipe.yaml'}"]).sft.learning_rate == 0.003
    tune("sft", tiny_model, tmp_path, *SMALL, "overwrite=true")
    assert "did not start from the weights now in" in refusal(capsys, tmp_path)


def test_an_edited_card_is_kept_until_overwrite(run_folder, unchecked, capsys):
    card = release(run_folder) / "README.md"
    card.write_text("mine")
    release(run_folder)
    assert "holds another release" in refusal(capsys, run_folder, "weights=sft")
    assert card.read_text() == "mine"
    scores = run_folder / "eval/dpo/results.json"
    before = scores.stat().st_mtime_ns
    release(run_folder, "overwrite=true")
    assert "model-index" in card.read_text() and scores.stat().st_mtime_ns == before


def test_a_source_without_a_licence_is_flagged(run_folder, unchecked):
    manifest = stored(run_folder / "data/manifest.json")
    manifest["sources"]["timelines"]["licence"] = "none stated"
    (run_folder / "data/manifest.json").write_text(json.dumps(manifest))
    assert "**No licence is stated for timelines.**" in (release(run_folder) / "README.md").read_text()


def test_what_cannot_be_released_is_named(run_folder, tmp_path, capsys):
    assert "holds no dpo or sft run" in refusal(capsys, tmp_path / "nothing")
    assert "needs push=USER/NAME" in refusal(capsys, run_folder, "public=true")
    (run_folder / "dpo/run.json").write_text(json.dumps(record(run_folder / "dpo") | {"finished": False}))
    assert "weights=sft" in refusal(capsys, run_folder)
    main(
        [
            "build",
            f"recipe={run_folder}/sft/recipe.yaml",
            f"output_dir={run_folder}",
            "seed=1",
            "overwrite=true",
        ]
    )
    assert "was built again after training" in refusal(capsys, run_folder, "weights=sft")
