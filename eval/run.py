"""Evaluate a model on one or several ranks.

Usage: accelerate launch eval/run.py model.name=MODEL eval.tasks=mctaco,caters [dotted.key=value ...]
"""

from pathlib import Path

from chronotune.config.recipe import Recipe
from chronotune.errors import ChronotuneError
from chronotune.eval.jobs import plan
from chronotune.eval.run import default_name, evaluate
from chronotune.launch import launch
from chronotune.report import describe_protocol, print_comparison
from chronotune.runtime.logs import logger
from chronotune.runtime.provenance import BASELINE_FILE
from chronotune.train.tracking import log_evaluations


def main(recipe: Recipe) -> None:
    if recipe.baseline and not (Path(recipe.model.name) / BASELINE_FILE).is_file():
        recipe = _with_trained_baseline(recipe)

    if recipe.dry_run:
        for task, job in plan(recipe).items():
            print(f"{task}: {describe_protocol(job.settings)}")
        return
    name = default_name(recipe)
    results = evaluate(recipe, name)
    log_evaluations(recipe, {name: results})
    print_comparison({name: results})
    logger.info(f"Results and predictions are in {results['folder']}.")


def _with_trained_baseline(recipe: Recipe) -> Recipe:
    folder = recipe.output_dir / "baseline"
    if not (folder / BASELINE_FILE).is_file():
        raise ChronotuneError(
            f"{folder} holds no trained baseline; run `chronotune baseline` with this recipe first"
        )
    return recipe.model_copy(update={"model": recipe.model.in_folder(folder)})


if __name__ == "__main__":
    launch(main, usage=__doc__)
