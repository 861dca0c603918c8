import pytest
import torch
from runs import KL_POOL, NOTES, logged, record, tiny_arguments, tune

from chronotune.config import load_recipe
from chronotune.data.build import ensure_data
from chronotune.errors import ChronotuneError
from chronotune.modeling.loading import load_chat_format
from chronotune.train.dpo import replayed_rows, training_examples
from chronotune.train.examples import KLExample, of_kind

STAGES = "data.stages={a: {sources: {self_instruct: {cap: 12}}}, b: {sources: {timelines: {cap: 24}}}}"


def row(stage, source, family):
    return {"stage": stage, "source": source, "family": family}


def test_whole_families_that_sft_trained_on_are_dealt_out_once_each():
    recipe = load_recipe([STAGES, "sft.stages=a", "dpo.rehearse={self_instruct: 5}"])
    rows = [row("a", "self_instruct", f"f{number}") for number in range(9) for _ in range(2)]
    rows += [row("a", "other", "h"), *[row("b", "self_instruct", "untaught")] * 2]
    found = list(replayed_rows(recipe, rows, ["x", "y"]))
    assert [item["stage"] for item in found] == list("xxyyxx")
    assert len({item["family"] for item in found} & {f"f{number}" for number in range(9)}) == 3


def test_a_mistyped_source_is_named_before_any_training():
    with pytest.raises(ChronotuneError, match=r"dpo\.rehearse.*did you mean 'timelines'"):
        load_recipe([STAGES, "dpo.rehearse={timeline: 5}"]).check_dpo()


def test_a_source_that_left_no_rows_is_named():
    with pytest.raises(ChronotuneError, match="no rows of timelines"):
        list(replayed_rows(load_recipe([STAGES, "dpo.rehearse={timelines: 5}"]), [], ["b"]))


def test_a_child_recipe_can_turn_replay_off(tmp_path):
    (tmp_path / "child.yaml").write_text("extends: smollm2-135m\ndpo: {rehearse: {}}\n")
    assert load_recipe(["recipe=smollm2-135m"]).dpo.rehearse
    assert not load_recipe([f"recipe={tmp_path / 'child.yaml'}"]).dpo.rehearse


@pytest.mark.usefixtures("real_data")
def test_replayed_rows_are_learnt_and_any_split_of_a_step_gives_the_same_loss(tiny_model, tmp_path):
    settings = [STAGES, "dpo.rehearse={self_instruct: 12}", "dpo.rehearsal_weight=1", "dpo.pack_tokens=200"]
    whole, split = (
        tune("dpo", tiny_model, tmp_path / key, *settings, "dpo.num_train_epochs=4", f"dpo.{key}=4")
        for key in ("per_device_train_batch_size", "gradient_accumulation_steps")
    )
    losses = logged(whole, "rehearsal_loss")
    assert losses[-1] < losses[0]
    torch.testing.assert_close(logged(whole, "loss"), logged(split, "loss"), atol=1e-3, rtol=1e-3)
    assert "data/sft/train.jsonl" in record(whole)["settings"]["data"]


@pytest.mark.parametrize(
    ("setting", "sources"),
    [
        ("dpo.rehearse={}", {"general_prompts"}),
        ("dpo.rehearse={notes: 1}", {"general_prompts", "notes"}),
        ("sft.stages=b", {"general_prompts", "notes"}),
    ],
)
def test_dpo_leaves_out_kl_rows_that_would_only_undo_sft(setting, sources, tiny_model, tmp_path):
    stages = f"data.stages={{a: {{sources: {{notes: {NOTES}}}}}, b: {{sources: {{timelines: {{cap: 8}}}}}}}}"
    recipe = load_recipe(tiny_arguments(tiny_model, tmp_path, stages, KL_POOL, setting))
    ensure_data(recipe)
    examples = training_examples(recipe, load_chat_format(recipe.model))
    assert {example.source for example in of_kind(KLExample, examples)} == sources


@pytest.mark.usefixtures("real_data")
def test_a_loss_outside_the_tree_cannot_replay(tiny_model, tmp_path):
    with pytest.raises(ChronotuneError, match=r"cannot take dpo\.rehearse"):
        tune("dpo", tiny_model, tmp_path, STAGES, "dpo.rehearse={self_instruct: 2}", "dpo.loss_type=hinge")
