"""Build a recipe's training data in OUTPUT_DIR/data, with a manifest and a data card.

Usage: python data_builders/build.py recipe=NAME [dotted.key=value ...]

Data that the same settings have built is reused. Other data there is replaced only with overwrite=true.
The paths of the data files are printed. Add --print-recipe to see every setting instead.
"""

from chronotune.config.recipe import Recipe
from chronotune.data.build import (
    check_buildable,
    dry_run_recipe,
    new_data_folder,
    reuse_built_data,
    write_manifest_and_card,
    write_rows,
)
from chronotune.data.held_out import index_held_out_sets
from chronotune.data.manifest import Manifest, make_manifest, settings_of
from chronotune.data.mixing import draw_families
from chronotune.launch import launch
from chronotune.runtime.ranks import on_first_rank


def build(recipe: Recipe) -> Manifest:
    settings = settings_of(recipe)
    if manifest := reuse_built_data(recipe, settings):
        return manifest

    check_buildable(recipe)
    with new_data_folder(recipe.output_dir) as folder:
        held_out = index_held_out_sets(recipe)  # every task's validation and test items
        mixture = draw_families(recipe, held_out)  # by cap or weight, less the families that leak
        statistics = write_rows(recipe, mixture, folder)
        manifest = make_manifest(recipe, settings, held_out, mixture, statistics, folder)
        write_manifest_and_card(manifest, folder)
    return manifest


def main(recipe: Recipe) -> None:
    if recipe.dry_run:  # it logs what each source would give
        on_first_rank(lambda: dry_run_recipe(recipe))
        return
    manifest = on_first_rank(lambda: build(recipe))
    for name in manifest["files"]:
        print(recipe.output_dir / "data" / name)


if __name__ == "__main__":
    launch(main, usage=__doc__)
