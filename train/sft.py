"""Supervised fine-tuning: `accelerate launch train/sft.py recipe=NAME [dotted.key=value ...]`."""

from chronotune.config.recipe import Recipe
from chronotune.launch import launch
from chronotune.train.tuning import tune


def main(recipe: Recipe) -> None:
    tune(recipe, "sft")


if __name__ == "__main__":
    launch(main, usage=__doc__)
