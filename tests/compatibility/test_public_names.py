"""The commands, recipes and functions that a program written against the released commit may use."""

import json
import subprocess
import sys
from collections.abc import Mapping
from copy import deepcopy
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from chronotune.cli import main
from chronotune.config import Recipe, load_recipe
from chronotune.eval import parsing
from chronotune.time_elapse import Instruction, TimedMessage, timed_prompt

ROOT = Path(__file__).parents[2]
COMMANDS = "run build preview audit sft dpo mine baseline eval score report release chat"
SOURCES = (
    "timelines time_elapse mctaco tram tram_hub tempevalqa_bi timeml matres tracie caters_brat "
    "narrative_chains everyday_stories everyday_chats news_prose"
)
TASKS = (
    "timelines mctaco caters caters_by_pairs tempevalqa_bi tempevalqa_bi_evidence tram tram_short "
    "time_elapse telling_order telling_odds perplexity everyday_chat"
)
# What the shipped recipes train on and score is revised between releases, as docs/recipes.md lists.
REVISED = {
    "llama-": [
        *("data.stages", "eval.tasks", "dpo.loss_type", "sft.save_steps", "dpo.save_steps"),
        *("sft.activation_checkpointing", "dpo.activation_checkpointing"),
    ],
    "smollm2-": [
        *("data.stages", "eval.tasks", "dpo.rehearse", "dpo.rehearsal_weight", "dpo.learning_rate"),
        *("sft.pack_tokens", "sft.lr_scheduler_kwargs", "sft.save_steps"),
    ],
    "roberta": [
        *("data.stages", "eval.limits", "baseline.shared_question", "baseline.repeats"),
        *("baseline.max_length", "baseline.learning_rate", "baseline.per_device_train_batch_size"),
    ],
    "temporal-bart": ["data.stages"],
    "quickstart": ["eval.limits"],
}


@pytest.fixture(scope="module")
def resolved(run_released, released_tree):
    """Every key and value that the released code gave each recipe of its commit."""
    return run_released("resolve_recipes", released_tree)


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


@pytest.mark.parametrize("command", COMMANDS.split())
def test_every_command_has_help(command, capsys):
    try:
        main([command, "--help"])
    except SystemExit as stop:
        assert not stop.code
    assert f"chronotune {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "program", [[sys.executable, "-m", "chronotune"], [Path(sys.executable).with_name("chronotune")]]
)
def test_the_program_starts_and_reports_mistakes(program):
    version = subprocess.run([*program, "--version"], capture_output=True, text=True)
    assert (version.returncode, version.stdout.split()[0]) == (0, "chronotune")
    mistake = subprocess.run([*program, "build", "no_such_key=1"], capture_output=True, text=True)
    assert mistake.returncode == 2
    assert "no_such_key" in mistake.stderr


def without_revised_keys(name, settings):
    settings = deepcopy(settings)
    for key in next((keys for prefix, keys in REVISED.items() if name.startswith(prefix)), ()):
        section, inner = key.split(".")
        del settings[section][inner]
    return settings


def test_shipped_recipes_resolve_the_same_by_name_but_for_their_revised_keys(resolved):
    names = [Path(path).stem for path in resolved if path.startswith("recipes/")]
    assert len(names) == 13
    for name in names:
        expected = without_revised_keys(name, resolved[f"recipes/{name}.yaml"])
        assert_resolves_to(load_recipe([f"recipe={name}"]), expected, name)


def test_shipped_and_stored_recipe_files_resolve_the_same(resolved, released_tree, monkeypatch):
    parents = {path.stem: path for path in released_tree.glob("recipes/*.yaml")}
    monkeypatch.setattr("chronotune.config.loading.built_in_recipes", lambda: parents)
    paths = resolved.keys() - {"defaults"}
    assert len(paths) == 20
    for path in sorted(paths):
        assert_resolves_to(load_recipe([f"recipe={released_tree / path}"]), resolved[path], path)


def test_stored_recipes_still_extend_a_revised_one(resolved, released_tree, tmp_path):
    for path in released_tree.glob("recipes/*.yaml"):
        stages = resolved[f"recipes/{path.name}"]["data"]["stages"]
        (tmp_path / "mine.yaml").write_text(json.dumps({"extends": path.stem, "data": {"stages": stages}}))
        assert_resolves_to(load_recipe([f"recipe={tmp_path / 'mine.yaml'}"]).data.stages, stages, path.stem)


@pytest.mark.parametrize(
    "key", ["main.sources.everyday_chats", "long.sources.everyday_chats", "one_relation"]
)
def test_dropping_what_a_revised_recipe_lacks_changes_nothing(key, capsys):
    assert load_recipe(["recipe=llama-3.1-8b", f"data.stages.{key}=null"]) == load_recipe(
        ["recipe=llama-3.1-8b"]
    )
    assert "has no effect" in capsys.readouterr().err


def test_a_source_added_to_a_stage_that_a_revised_recipe_lacks_is_trained_on():
    recipe = load_recipe(["recipe=llama-3.1-8b", "data.stages.main.sources.mine={path: mine.csv}"])
    assert list(recipe.data.stages)[-1] == "main"
    assert recipe.sft.stages is recipe.dpo.stages is None


def test_another_loss_does_not_inherit_a_revised_recipes_weights(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: llama-3.1-8b\ndpo: {loss_type: ipo}")
    for arguments in (["recipe=llama-3.1-8b", "dpo.loss_type=ipo"], [f"recipe={tmp_path / 'mine.yaml'}"]):
        dpo = load_recipe(arguments).dpo
        assert (dpo.loss_type, dpo.loss_weights) == (["ipo"], None)


def test_stages_of_ones_own_inherit_only_the_rehearsal_of_their_sources(tmp_path):
    stages = "{main: {sources: {mctaco: {}, timelines: {cap: 9}}}}"
    (tmp_path / "mine.yaml").write_text(f"extends: smollm2-135m\ndata: {{stages: {stages}}}")
    for arguments in (["recipe=smollm2-135m", f"data.stages={stages}"], [f"recipe={tmp_path / 'mine.yaml'}"]):
        assert load_recipe([*arguments, "sft.stages=main", "dpo.stages=main"]).dpo.rehearse == {"mctaco": 900}


def test_the_defaults_are_the_same(resolved):
    assert isinstance(load_recipe(), Recipe)
    assert_resolves_to(load_recipe(), resolved["defaults"], "defaults")


def test_overrides_are_read_the_same():
    recipe = load_recipe(
        arguments=[
            "recipe=quickstart",
            "output_dir=elsewhere",
            "lora.rank=2",
            "sft.max_steps=7",
            "eval.system=no",
            "eval.limits.tram=9",
            "data.stages.flashbacks=null",
            "data.stages.main.sources.mine={path: 0123.csv, columns: {question: Q}}",
        ]
    )
    assert (recipe.output_dir, recipe.lora.rank, recipe.sft.max_steps) == (Path("elsewhere"), 2, 7)
    assert (recipe.eval.system, recipe.eval.limits) == ("no", {"timelines": 40, "tram": 9})
    assert list(recipe.data.stages) == ["told_order", "both_relations", "main"]
    mine = recipe.data.stages["main"].sources["mine"]
    assert (mine.path, mine.columns.question) == ("0123.csv", "Q")


def test_every_source_and_task_name_is_accepted():
    sources, tasks = SOURCES.split(), TASKS.split()
    caps = [f"data.stages.main.sources.{name}.cap=5" for name in sources]
    recipe = load_recipe([*caps, f"eval.tasks={','.join(tasks)}"])
    assert list(recipe.data.stages["main"].sources) == sources
    assert list(recipe.eval.tasks) == tasks


def test_the_reference_adapter_is_where_it_was(monkeypatch):
    monkeypatch.chdir(ROOT)
    folder = Path("checkpoints/smollm2-135m")
    base = json.loads((folder / "adapter_config.json").read_text())["base_model_name_or_path"]
    assert base == load_recipe([f"recipe={folder}/recipe.yaml"]).model.name
    assert base == "HuggingFaceTB/SmolLM2-135M-Instruct"
    assert (folder / "adapter_model.safetensors").is_file()


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("parse_letter", {"reply": "The answer is (B)."}, "B"),
        ("parse_letter", {"reply": "A week later"}, None),
        ("parse_letter", {"reply": "at night", "options": ["at noon", "at night"]}, "B"),
        ("parse_option", {"reply": "B", "options": ["B", "C"], "text_first": True}, 0),
        ("parse_yes_no", {"reply": "<think>yes</think> No, it was not."}, False),
        ("parse_short_answer", {"reply": "The 3:20 train.\nMore"}, "3:20 train"),
        ("without_thoughts", {"reply": "<think>hm</think> B"}, "B"),
        ("conclusion_of", {"reply": "It rained. So the answer is: Yes"}, "Yes"),
        ("normalise", {"text": "The -1.5 Hours!"}, "-1.5 hours"),
        ("exact_match_reward", {"completions": ["A.", [{"content": "C"}]], "answer": ["a", "B"]}, [1.0, 0.0]),
    ],
)
def test_parsers_take_their_arguments_by_name_and_by_position(name, arguments, expected):
    parse = getattr(parsing, name)
    assert parse(**arguments) == parse(*arguments.values()) == expected


def test_the_reward_ignores_the_other_columns_that_a_trainer_passes():
    assert parsing.exact_match_reward(completions=["B"], answer=["B"], prompts=["?"]) == [1.0]


def test_parse_chain_gives_events():
    (event,) = parsing.parse_chain("<EVENT> left <ARGS> she left")
    assert (event.verb, event.description) == ("left", "she left")
    events = parsing.parse_chain(reply="sow\nreap", plain=True)
    assert [event.description for event in events] == ["sow", "reap"]


MESSAGES = [
    TimedMessage(role="user", content="My pass lasts a week.", time="2026-03-02T09:30"),
    TimedMessage(role="assistant", content="Noted."),
    TimedMessage(role="user", content="Is it valid?", time=datetime(2026, 3, 27, 9, 30)),
]
NOTE = [
    "Today is Friday, March 27, 2026.",
    "All earlier turns took place around the user's previous message, 25 days ago.",
    "That is 3 weeks and 4 days.",
    "Before you answer, check whether any date or deadline mentioned earlier has passed.",
]


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_timed_prompt_gives_the_words_that_models_were_trained_on(level):
    assert timed_prompt(messages=MESSAGES, level=level, timezone="Europe/Paris", instruction=None) == [
        {"role": "system", "content": "You are a helpful assistant."},
        {"role": "user", "content": "My pass lasts a week."},
        {"role": "assistant", "content": "Noted."},
        {"role": "user", "content": f"[{' '.join(NOTE[:level])}]\nIs it valid?"},
    ]


def test_timed_prompt_keeps_its_defaults():
    assert timed_prompt(MESSAGES) == timed_prompt(MESSAGES, level=2, timezone=ZoneInfo("UTC"))
    assert Instruction("Mind.") == Instruction(text="Mind.", position="system_end")


@pytest.mark.parametrize(
    ("position", "index", "form"),
    [
        ("system_start", 0, "Mind.\n\n{}"),
        ("system_end", 0, "{}\n\nMind."),
        ("before_message", -1, "Mind.\n\n{}"),
        ("after_message", -1, "{}\n\nMind."),
    ],
)
def test_an_instruction_goes_where_it_did(position, index, form):
    prompt = timed_prompt(MESSAGES, instruction=Instruction("Mind.", position))
    assert prompt[index]["content"] == form.format(timed_prompt(MESSAGES)[index]["content"])
