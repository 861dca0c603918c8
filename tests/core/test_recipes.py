import dataclasses
import subprocess
import sys

import pytest
from rapidfuzz.distance import OSA

from chronotune.cli import COMMANDS
from chronotune.config import load_recipe
from chronotune.config.files import built_in_recipes, recipe_as_yaml
from chronotune.config.pass_through import argument_types
from chronotune.errors import ChronotuneError


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("sft.learning_rte=1", "unknown key 'sft.learning_rte'; did you mean 'sft.learning_rate'?"),
        ("sft.weight_decy=1", "did you mean 'sft.weight_decay'?"),
        ("modle.name=x", "did you mean 'model'?"),
        ("max_steps=3", "did you mean 'sft.max_steps'?"),
        ("data.stages.main.sources.timelines.max_evnts=3", "data.stages.main.sources.timelines.max_events"),
        ("recipe=quickstrat", "did you mean 'quickstart'?"),
        ("recipe=missing.yaml", "there is no recipe file missing.yaml"),
        ("sft.max_steps=many", "sft.max_steps=many: Input should be a valid integer"),
        ("sft.learning_rate=-1", "sft.learning_rate=-1: Input should be greater than 0"),
        ("sft.learning_rate=nan", "sft.learning_rate=nan"),
        ("sft.weight_decay=some", "sft.weight_decay=some"),
        ("sft.lr_scheduler_type=cosin", "did you mean 'cosine'?"),
        ("dpo.loss_type=sigmod", "did you mean 'sigmoid'?"),
        ("dpo.loss_type=exo_pair", "needs label_smoothing"),
        ("sft.save_steps=1.5", "a whole number of steps"),
        ("model.dtype=bf16", "did you mean 'bfloat16'?"),
        ("sft.packing=true", "set sft.pack_tokens"),
        ("format_version=2", "format_version=2"),
        ("quickstart", "not of the form key=value"),
    ],
)
def test_a_mistake_is_named(argument, message):
    with pytest.raises(ChronotuneError) as raised:
        load_recipe([argument])
    assert message in str(raised.value)


def test_full_tuning_of_quantised_weights_is_refused():
    with pytest.raises(ChronotuneError, match=r"lora\.enabled"):
        load_recipe(["model.quantization=nf4", "lora.enabled=false"])


@pytest.mark.parametrize("text", ["no", "0123", "12:30", "1e3", "[draft]", "${HOME}", "a=b, c"])
def test_string_fields_keep_their_text_also_when_saved(text, tmp_path):
    recipe = load_recipe([f"wandb.project={text}", f"sft.run_name={text}"])
    assert recipe.wandb.project == recipe.sft.run_name == text
    (tmp_path / "saved.yaml").write_text(recipe_as_yaml(recipe))
    assert load_recipe([f"recipe={tmp_path / 'saved.yaml'}"]) == recipe


def test_trl_fields_pass_through_typed():
    recipe = load_recipe(
        ["sft.weight_decay=1e-2", "sft.lr_scheduler_kwargs={min_lr: 1e-5}", "dpo.loss_type=ipo,sft"]
    )
    assert recipe.sft.trainer_arguments()["weight_decay"] == 0.01
    assert recipe.sft.trainer_arguments()["lr_scheduler_kwargs"] == {"min_lr": 1e-5}
    assert recipe.dpo.trainer_arguments()["loss_type"] == ["ipo", "sft"]


@pytest.mark.parametrize("name", ["SFTConfig", "DPOConfig"])
def test_the_fields_passed_through_are_trls(name):
    import trl

    assert set(argument_types(f"trl:{name}")) == {
        field.name for field in dataclasses.fields(getattr(trl, name)) if field.init
    }


@pytest.mark.parametrize("name", ["sft", "dpo", "lora"])
def test_no_field_of_a_library_is_taken_for_a_typo(name):
    section = type(getattr(load_recipe(), name))
    ours, theirs = {*section.model_fields, *section.common}, argument_types(section.arguments_class)
    assert section.common.keys() <= theirs.keys()
    assert not [field for field in theirs.keys() - ours for key in ours if OSA.distance(field, key) == 1]


def test_stock_names_are_aliases_whichever_spelling_a_parent_used(tmp_path):
    (tmp_path / "parent.yaml").write_text("lora: {r: 4, alpha: 4, lora_dropout: 0.5}")
    (tmp_path / "child.yaml").write_text("extends: parent.yaml\nlora: {rank: 8, lora_alpha: 64}")
    overrides = ["lora.dropout=0.1", "model.attn_implementation=eager"]
    recipe = load_recipe([f"recipe={tmp_path / 'child.yaml'}", *overrides])
    assert recipe.lora == load_recipe(["lora={r: 8, lora_alpha: 64, lora_dropout: 0.1}"]).lora
    assert (recipe.lora.rank, recipe.lora.alpha, recipe.model.attention) == (8, 64, "eager")
    with pytest.raises(ChronotuneError, match="are one setting"):
        load_recipe(["lora={r: 8, rank: 4}"])


def test_lora_fields_pass_through_typed():
    lora = load_recipe(["lora.use_rslora=true", "lora.layers_to_transform=2,8-10"]).lora
    assert (lora.use_rslora, lora.layers_to_transform) == (True, (2, 8, 9, 10))


@pytest.mark.parametrize(("depth", "layers"), [(5, [2, 3, 4]), (3, []), (2, [])])
def test_the_last_layers_are_counted_from_the_top_of_any_model(depth, layers):
    assert load_recipe(["lora.last_layers=3"]).lora.chosen_layers(depth) == layers


def test_two_choices_of_layers_are_refused():
    with pytest.raises(ChronotuneError, match="set one to null"):
        load_recipe(["recipe=time-aware", "lora.layers_to_transform=1"])


@pytest.mark.parametrize("name", built_in_recipes())
def test_a_resolved_recipe_loads_as_itself(name, tmp_path):
    recipe = load_recipe([f"recipe={name}"])
    (tmp_path / "saved.yaml").write_text(recipe_as_yaml(recipe))
    assert recipe.output_dir.as_posix() == f"outputs/{name}"
    assert load_recipe([f"recipe={tmp_path / 'saved.yaml'}"]) == recipe


def test_the_large_recipes_share_their_data_steps_and_losses():
    by_size = {"learning_rate", "activation_checkpointing"}
    own = {"output_dir": True, "model": {"name"}, "lora": {"enabled"}, "eval": {"context_words"}}
    own |= {"sft": by_size, "dpo": by_size}
    names = [name for name in built_in_recipes() if name.startswith(("llama", "qwen", "smollm3"))]
    assert len(names) == 8
    assert len({load_recipe([f"recipe={name}"]).model_dump_json(exclude=own) for name in names}) == 1


def test_the_cpu_recipe_has_the_stages_sources_and_loss_weights_of_the_large_one():
    def outline(recipe):
        sources = {stage: list(config.sources) for stage, config in recipe.data.stages.items()}
        weights = {key: value for key, value in recipe.sft.model_dump().items() if "weight" in key}
        objectives = set()
        for options in recipe.model_dump()["data"]["stages"]["main"]["sources"].values():
            objectives.update(options["objectives"])
        return sources, list(recipe.data.kl_prompts), objectives, weights

    assert outline(load_recipe(["recipe=smollm2-1.7b"])) == outline(load_recipe(["recipe=llama-3.1-8b"]))


def test_the_large_recipe_stands_alone_and_keeps_the_stock_losses():
    assert "extends" not in built_in_recipes()["llama-3.1-8b"].read_text()
    large, stock = load_recipe(["recipe=llama-3.1-8b"]), load_recipe()
    sized = {"enabled", "step_tokens", "pack_tokens", "kl_rows", "save_steps"}
    sized |= {"learning_rate", "lr_scheduler_type"}
    left_out = {"sft": sized, "dpo": sized | {"pairs", "mining", "contradictions"}}
    parts = {"lora", "sft", "dpo"}
    assert large.model_dump(include=parts, exclude=left_out) == stock.model_dump(
        include=parts, exclude=left_out
    )


def test_a_recipe_extends_another_but_not_its_folder(tmp_path):
    (tmp_path / "parent.yaml").write_text("output_dir: there\nsft: {max_steps: 5, learning_rate: 1e-3}")
    (tmp_path / "child.yaml").write_text("extends: parent.yaml\nsft: {max_steps: 7}")
    recipe = load_recipe([f"recipe={tmp_path / 'child.yaml'}"])
    assert (recipe.sft.max_steps, recipe.sft.learning_rate, recipe.output_dir.name) == (7, 1e-3, "child")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_recipe_saved_on_windows_reads_the_same(encoding, tmp_path):
    (tmp_path / "mine.yaml").write_text("wandb:\n  project: café\n", encoding=encoding, newline="\r\n")
    assert load_recipe([f"recipe={tmp_path / 'mine.yaml'}"]).wandb.project == "café"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1\nseed: 2", "line 2: 'seed' is set twice"),
        ("sft:\n\tmax_steps: 1", "line 2"),
        ("- seed", "a mapping"),
        ("", "holds none"),
        ("extends: bad.yaml", "extends itself"),
    ],
)
def test_a_broken_file_is_named(text, message, tmp_path):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(ChronotuneError, match=f"bad.yaml.*{message}"):
        load_recipe([f"recipe={tmp_path / 'bad.yaml'}"])


def test_help_and_recipe_errors_come_before_torch():
    program = f"""
import sys
from chronotune.cli import main
for command in {list(COMMANDS)}:
    main([command, "--help"])
for command in ("run", "build", "sft", "dpo", "baseline", "eval"):
    try:
        main([command, "sft.max_stesp=1"])
    except SystemExit as stop:
        assert stop.code == 2
assert "torch" not in sys.modules
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("Usage") == len(COMMANDS)
    assert result.stderr.count("did you mean 'sft.max_steps'?") == 6


@pytest.mark.parametrize("recipe", ["quickstart", "smollm2-135m"])
def test_null_empties_a_list_of_sources_in_an_override_and_in_a_file(recipe, tmp_path):
    (tmp_path / "mine.yaml").write_text(f"extends: {recipe}\ndpo: {{rehearse: null}}\ndata:\n  kl_prompts:\n")
    typed = load_recipe([f"recipe={recipe}", "dpo.rehearse=null", "data.kl_prompts=null"])
    for loaded in (typed, load_recipe([f"recipe={tmp_path / 'mine.yaml'}"])):
        assert loaded.dpo.rehearse == loaded.data.kl_prompts == {}


def test_null_never_adds_a_source_of_kl_prompts():
    assert list(load_recipe(["recipe=smollm2-135m", "data.kl_prompts.dolly=null"]).data.kl_prompts) == [
        "general_prompts"
    ]
    with pytest.raises(ChronotuneError, match="drops nothing"):
        load_recipe(["recipe=quickstart", "data.kl_prompts.dolly=null"])
