"""Build the SFT and preference data sets: python data_builders/build.py recipe=NAME [dotted.key=value ...]"""

from chronotune.config.recipe import Recipe
from chronotune.data.build import ensure_data
from chronotune.launch import launch
from chronotune.runtime.ranks import on_first_rank


def main(recipe: Recipe) -> None:
    for name in on_first_rank(lambda: ensure_data(recipe))["files"]:
        print(recipe.output_dir / "data" / name)


if __name__ == "__main__":
    launch(main, usage=__doc__)
