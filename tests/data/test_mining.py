import pytest
import torch

from chronotune.config import load_recipe
from chronotune.errors import ChronotuneError
from chronotune.modeling.loading import load_chat_format, load_for_inference
from chronotune.runtime.storage import read_jsonl
from chronotune.train.mining import Attempt, mine, mined_rows


def test_a_mistake_brings_its_twins_and_a_right_pair_is_left_out():
    outcomes = {"ab": (True, False), "ac": (False, False), "bc": (True, True)}
    attempts = [
        Attempt({"stage": "s", "family": "f", "relation": "before", "earlier": a, "later": b}, right)
        for events, rights in outcomes.items()
        for (a, b), right in zip((events, events[::-1]), rights, strict=True)
    ]
    assert [row["reason"] for row in mined_rows(attempts)] == ["twin", "inconsistent", "wrong", "wrong"]


def test_mined_pairs_are_the_training_rows_that_the_model_gets_wrong(tmp_path, tiny_model):
    stages = "data.stages={main: {sources: {timelines: {cap: 40, chains: true}}}}"
    arguments = [f"output_dir={tmp_path}", f"model.name={tiny_model}", stages]
    recipe = load_recipe(arguments)
    file = mine(recipe)
    mined = list(read_jsonl(file))
    model, chat = load_for_inference(recipe.model), load_chat_format(recipe.model)

    def log_probability(row, key):
        item = chat.encode(row["prompt"], row[key][0]["content"], end_turn=False)
        with torch.no_grad():
            logits = model(torch.tensor([item.prompt + item.answer])).logits[0, len(item.prompt) - 1 : -1]
        return logits.log_softmax(-1)[range(len(item.answer)), list(item.answer)].sum()

    built = [(row["prompt"], row["chosen"]) for row in read_jsonl(tmp_path / "data/preference/train.jsonl")]
    assert {row["reason"] for row in mined} >= {"twin", "inconsistent"}
    for row in mined:
        assert (row["prompt"], row["chosen"]) in built
        assert row["kind"] == "option_pair"
        assert (log_probability(row, "chosen") > log_probability(row, "rejected")) == (
            row["reason"] == "twin"
        )

    inode = file.stat().st_ino
    assert mine(recipe).stat().st_ino == inode
    with pytest.raises(ChronotuneError, match="rows: null -> 8"):
        mine(recipe, most_rows=8)
    assert len(list(read_jsonl(mine(load_recipe([*arguments, "overwrite=true"]), most_rows=8)))) < len(mined)
