"""Reinforcement learning: `accelerate launch train/grpo.py recipe=NAME [dotted.key=value ...]`."""

from chronotune.config.recipe import Recipe
from chronotune.launch import launch
from chronotune.train.tuning import tune


def main(recipe: Recipe) -> None:
    tune(recipe, "grpo")


if __name__ == "__main__":
    launch(main, usage=__doc__)
