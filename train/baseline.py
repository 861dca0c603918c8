"""RoBERTa or TemporalBART: `accelerate launch train/baseline.py recipe=NAME [dotted.key=value ...]`."""

from chronotune.config.recipe import Recipe
from chronotune.launch import launch
from chronotune.train.baseline import train_baseline


def main(recipe: Recipe) -> None:
    train_baseline(recipe)


if __name__ == "__main__":
    launch(main, usage=__doc__)
