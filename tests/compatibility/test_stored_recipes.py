"""The recipes of a release resolve to the keys and values that it gave them, but for what was removed."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

import pytest
from compatibility.checks import (
    REMOVED_CHAT_OPTIONS,
    REMOVED_EVAL_KEYS,
    REMOVED_RECIPES,
    REMOVED_SOURCES,
    REMOVED_TASKS,
    read_json,
)

from chronotune.config import Recipe, load_recipe

# What the shipped recipes train on and score is revised between releases, as CHANGELOG.md lists.
REVISED_SINCE_0878B89 = {
    "llama-": [
        *("data.stages", "eval.tasks", "dpo.loss_type", "dpo.pairs", "sft.save_steps", "dpo.save_steps"),
        *("sft.activation_checkpointing", "dpo.activation_checkpointing"),
    ],
    "smollm2-135m": [
        *("data.stages", "eval.tasks", "dpo.rehearse", "dpo.rehearsal_weight", "dpo.learning_rate"),
        *("sft.pack_tokens", "sft.lr_scheduler_kwargs", "sft.save_steps", "dpo.enabled"),
    ],
    "roberta": [
        *("data.stages", "eval.limits", "baseline.shared_question", "baseline.repeats"),
        *("baseline.max_length", "baseline.learning_rate", "baseline.per_device_train_batch_size"),
    ],
    "temporal-bart": ["data.stages"],
    "quickstart": ["eval.limits"],
}
REVISED_IN_BOTH_METHODS = (
    "save_steps",
    "activation_checkpointing",
    "pack_tokens",
    "kl_weight",
    "kl_rows",
    "kl_tokens",
)
REVISED_SINCE_143C36E = {
    "llama-": [
        *("data.stages", "data.kl_prompts", "eval.tasks", "eval.limits"),
        *(f"{method}.{key}" for method in ("sft", "dpo") for key in REVISED_IN_BOTH_METHODS),
        *("sft.first_token_weight", "sft.lr_scheduler_kwargs", "dpo.kl_text_rows", "dpo.kl_text_tokens"),
        *("dpo.beta", "dpo.loss_type", "dpo.loss_weights", "dpo.weight_decay", "dpo.pairs"),
    ],
    "smollm2-135m": ["dpo.enabled"],
    "roberta": [
        *("data.stages", "baseline.shared_question", "baseline.repeats"),
        *("baseline.learning_rate", "baseline.per_device_train_batch_size"),
    ],
    "time-aware": [
        *("model.name", "lora.last_layers", "data.stages", "data.kl_prompts", "sft.pack_tokens"),
        *("sft.kl_weight", "sft.kl_rows", "sft.lr_scheduler_type", "sft.lr_scheduler_kwargs"),
        *("sft.logging_steps", "sft.save_steps", "eval.tasks", "eval.time_elapse_v2", "eval.tictoc"),
    ],
    "quickstart": ["sft.kl_final_weight", "sft.kl_rows", "sft.kl_tokens"],
}
REVISED = {"0878b89": REVISED_SINCE_0878B89, "143c36e": REVISED_SINCE_143C36E}
REWRITTEN = {"smollm2-360m": "HuggingFaceTB/SmolLM2-360M-Instruct"}  # only the model is the same
SHIPPED_RECIPES = {"0878b89": 13, "143c36e": 16}
RECIPE_FILES = {"0878b89": 22, "143c36e": 34}

pytestmark = pytest.mark.usefixtures("in_stored_folder")


@pytest.fixture
def resolved(in_stored_folder):
    """Every key and value that the release gave each recipe file, and the defaults."""
    return read_json("resolved.json")


def shipped(resolved):
    return {Path(path).stem: resolved[path] for path in resolved if path.startswith("tree/recipes/")}


def without_removed(settings):
    """Leave out removed keys and tasks, and the options that only a removed source had."""
    evaluation = settings["eval"]
    for key in REMOVED_EVAL_KEYS:
        del evaluation[key]
    for task in REMOVED_TASKS:
        evaluation["limits"].pop(task, None)
        if task in (evaluation["tasks"] or ()):
            evaluation["tasks"].remove(task)
    for stage in settings["data"]["stages"].values():
        for name, options in stage["sources"].items():
            if (options.get("source") or name) in REMOVED_SOURCES:
                stage["sources"][name] = {key: options[key] for key in ("source", "cap", "weight")}
            elif (options.get("source") or name) == "deadline_chats":
                for key in REMOVED_CHAT_OPTIONS:
                    del options[key]
    return settings


def with_safe_defaults(settings, gains_penalty):
    """Two defaults have changed, as CHANGELOG.md says. No recipe of a release chose `warn`."""
    if "on_regression" in settings.get("release", {}):
        settings["release"]["on_regression"] = "refuse"
    tunes = settings["sft"]["enabled"] and not settings.get("baseline")
    if gains_penalty and tunes and settings["data"].get("kl_prompts") == {}:
        settings["data"]["kl_prompts"] = {"general_prompts": {"cap": None}}
    return settings


def unset_levels(settings):
    """The `level` of a user's file was 2 unless set, and now follows `timed_prompt`."""
    if "path" in settings and settings.get("level") == 2:
        settings["level"] = None
    for part in settings.values():
        if isinstance(part, dict):
            unset_levels(part)


def without_revised(settings, name, release):
    for stage_name, stage in settings["data"]["stages"].items():
        chats = stage["sources"].get("deadline_chats", {})
        chats.pop("max_turns", None)
        if stage_name == "preferences":  # they now give pairs there, which cost more tokens than KL rows
            chats.pop("cap", None)
    for prefix, keys in REVISED[release].items():
        if name.startswith(prefix):
            for key in keys:
                section, inner = key.split(".")
                del settings[section][inner]
    return settings


def assert_resolves_to(actual, expected, where):
    """Reads `actual` as a program would, by attribute. Later releases may add keys."""
    if isinstance(expected, dict):
        if isinstance(actual, Mapping):  # the order of stages and sources is the order of training
            assert [key for key in actual if key in expected] == list(expected), where
            assert expected or not actual, where
        for key, value in expected.items():
            part = actual[key] if isinstance(actual, Mapping) else getattr(actual, key)
            assert_resolves_to(part, value, f"{where}.{key}")
    elif isinstance(expected, list):
        assert len(actual) == len(expected), where
        for index, value in enumerate(expected):
            assert_resolves_to(actual[index], value, f"{where}[{index}]")
    else:
        assert (str(actual) if isinstance(actual, Path) else actual) == expected, where


def test_the_defaults_are_the_same(resolved):
    assert isinstance(load_recipe(), Recipe)
    expected = with_safe_defaults(without_removed(resolved["defaults"]), gains_penalty=True)
    assert_resolves_to(load_recipe(), expected, "defaults")


def test_shipped_recipes_resolve_the_same_by_name_but_for_their_revised_keys(resolved, release):
    recipes = shipped(resolved)
    assert len(recipes) == SHIPPED_RECIPES[release]
    for name, model in REWRITTEN.items():
        assert load_recipe([f"recipe={name}"]).model.name == recipes[name]["model"]["name"] == model
    for name in recipes.keys() - {*REMOVED_RECIPES, *REWRITTEN}:
        expected = without_revised(without_removed(recipes[name]), name, release)
        expected = with_safe_defaults(expected, gains_penalty=True)
        assert_resolves_to(load_recipe([f"recipe={name}"]), expected, name)


def test_shipped_stored_and_hand_written_files_resolve_the_same(resolved, release, tmp_path):
    """A file that extends a name is given that release's recipe of the name, and not today's."""
    paths = resolved.keys() - {"defaults"}
    assert len(paths) == RECIPE_FILES[release]
    for path in paths:
        text = Path(path).read_text(encoding="utf-8")
        text = re.sub(r"(?m)^extends: ([\w.-]+)", rf"extends: {tmp_path}/tree/recipes/\1.yaml", text)
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    for path in sorted(paths):
        has_stored_work = Path(resolved[path]["output_dir"]).exists()
        gains_penalty = not (has_stored_work or b"format_version" in Path(path).read_bytes())
        expected = with_safe_defaults(without_removed(resolved[path]), gains_penalty)
        if b"level:" not in Path(path).read_bytes():
            unset_levels(expected)
        assert_resolves_to(load_recipe([f"recipe={tmp_path / path}"]), expected, path)


def test_the_recipes_of_runs_and_those_that_extend_a_name_open(resolved):
    """The files that extend a name now get today's recipe of that name."""
    stored_by_runs = list(Path("outputs").rglob("recipe.yaml"))
    assert len(stored_by_runs) > 20
    extending = [path for path in resolved.keys() - {"defaults"} if b"extends:" in Path(path).read_bytes()]
    assert extending
    for path in [*extending, *stored_by_runs]:
        assert load_recipe([f"recipe={path}"]).model.name, path


def test_stored_recipes_still_extend_a_revised_one(resolved, tmp_path):
    mine = tmp_path / "mine.yaml"
    for name, settings in shipped(resolved).items():
        if name not in REMOVED_RECIPES:
            mine.write_text(json.dumps({"extends": name, "data": {"stages": settings["data"]["stages"]}}))
            expected = without_removed(settings)["data"]["stages"]
            assert_resolves_to(load_recipe([f"recipe={mine}"]).data.stages, expected, name)
