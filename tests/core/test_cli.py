"""Finding one's way: the lists, the resolved recipe and suggestions."""

import pytest

from chronotune.cli import main
from chronotune.config import load_recipe
from chronotune.config.files import built_in_recipes
from chronotune.data.catalog import SOURCES
from chronotune.errors import ChronotuneError
from chronotune.eval.catalog import TASKS


@pytest.mark.parametrize(
    ("kind", "names"), [("recipes", built_in_recipes()), ("sources", SOURCES), ("tasks", TASKS)]
)
def test_a_list_has_a_sentence_on_each_name(kind, names, capsys):
    main(["list", kind])
    lines = [line.split(maxsplit=1) for line in capsys.readouterr().out.splitlines() if line[:4].isspace()]
    assert sorted(name for name, _ in lines) == sorted(names)
    assert all(summary.endswith(".") for _, summary in lines)


def test_the_recommended_recipes_and_tasks_come_first(capsys):
    main(["list", "recipes", "tasks"])
    recipes, tasks = (part.splitlines() for part in capsys.readouterr().out.split("\n\n"))
    assert [line.split()[0] for line in recipes[2:4]] == ["quickstart", "llama-3.1-8b"]
    assert "eval.tasks=paper" in tasks[1]


def test_a_group_stands_for_its_tasks_in_the_stored_recipe():
    recipe = load_recipe(["eval.tasks=tram,paper,timelines,general", "eval.limits.piqa=5"])
    paper, general = ("mctaco", "caters", "tempevalqa_bi"), ("drift", "piqa", "arc_easy")
    assert recipe.eval.tasks == ("tram", *paper, "timelines", *general)
    with pytest.raises(ChronotuneError, match="did you mean 'outside'"):
        load_recipe(["eval.tasks=outsde"])


def test_the_printed_recipe_loads_as_the_one_asked_for_and_nothing_runs(tmp_path, capsys):
    arguments = ["recipe=llama-3.1-70b", "lora.r=8", f"output_dir={tmp_path / 'out'}"]
    main(["preview", "--print-recipe", "rows=3", *arguments])
    (tmp_path / "printed.yaml").write_text(capsys.readouterr().out)
    assert load_recipe([f"recipe={tmp_path / 'printed.yaml'}"]) == load_recipe(arguments)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "suggestion"),
    [(["evl"], "eval"), (["list", "task"], "tasks"), (["show"], None), (["train"], None), (["status"], None)],
)
def test_only_a_close_name_is_suggested(arguments, suggestion, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    said = capsys.readouterr().err
    assert f"did you mean '{suggestion}'?" in said if suggestion else "did you mean" not in said


def test_help_lists_a_commands_options_with_their_defaults(capsys):
    main(["release", "--help"])
    said = capsys.readouterr().out
    assert "half=false" in said and "float16" in said and "--print-recipe" in said
