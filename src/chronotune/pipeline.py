"""A whole recipe: each enabled method in order, then the evaluation of every model on the way."""

import gc
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from chronotune.config.methods import METHODS
from chronotune.config.model import ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.eval.jobs import with_checks
from chronotune.eval.results import Results
from chronotune.eval.run import evaluate
from chronotune.report.comparison import build_report
from chronotune.report.output import print_comparison, print_report
from chronotune.report.seeds import SEED_PREFIX
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import StaleOutput, exclusive
from chronotune.runtime.ranks import is_first_rank, on_first_rank
from chronotune.runtime.storage import atomic_path
from chronotune.shipped import script_main
from chronotune.train.mining import mine
from chronotune.train.tracking import log_evaluations

Result = TypeVar("Result")

_REPLACED_FILE = ".replaced-steps"
"""The steps that an `overwrite=true` run has done so far. It is there only until that run ends."""


def run_experiment(recipe: Recipe) -> None:
    """Build, train and evaluate a recipe. Finished steps are skipped, and an interrupted one resumes."""
    if recipe.dry_run:
        _train(recipe)
    else:
        print_comparison(_train_and_evaluate(recipe, recipe.seed))


def run_seeds(recipe: Recipe, seeds: Sequence[int]) -> None:
    """Run a recipe once for each seed, in `output_dir/seed-N`, and print the mean and standard deviation.

    All are evaluated under the recipe's own seed, so that they see the same few-shot examples.
    """
    folders = [recipe.output_dir / f"{SEED_PREFIX}{seed}" for seed in seeds]
    wandb = recipe.wandb.model_copy(update={"group": recipe.wandb.group or recipe.output_dir.absolute().name})
    for seed, folder in zip(seeds, folders, strict=True):
        logger.info(f"Running seed {seed} in {folder}.")
        seeded = recipe.model_copy(update={"seed": seed, "output_dir": folder, "wandb": wandb})
        if recipe.dry_run:
            _train(seeded)
            continue
        on_first_rank(partial(_share_base_results, folders[0], folder))
        _train_and_evaluate(seeded, recipe.seed)
    if is_first_rank() and not recipe.dry_run:
        print_report(build_report(folders))


def _share_base_results(source: Path, folder: Path) -> None:
    """Copy the untuned model's results, which are the same for every seed."""
    results = source / "eval/base"
    copy = folder / "eval/base"
    if results.is_dir() and not copy.exists():
        with atomic_path(copy) as scratch:
            shutil.copytree(results, scratch)


def _train_and_evaluate(recipe: Recipe, evaluation_seed: int) -> dict[str, Results]:
    with exclusive(recipe.output_dir):
        models = _train(recipe)
        evaluations = {}
        checked = recipe if recipe.baseline else with_checks(recipe)
        for name, model in models.items():
            of_model = checked.model_copy(update={"model": model, "seed": evaluation_seed})
            evaluations[name] = _step(of_model, f"eval/{name}", partial(evaluate, name=name))
        log_evaluations(recipe, evaluations)
        on_first_rank(lambda: (recipe.output_dir / _REPLACED_FILE).unlink(missing_ok=True))
    return evaluations


def _train(recipe: Recipe) -> dict[str, ModelConfig]:
    """Train, and return the models to evaluate by name."""
    if recipe.baseline:
        _step(recipe, "baseline", script_main("train/baseline.py"))
        return {"baseline": recipe.model.in_folder(recipe.output_dir / "baseline")}
    if recipe.dpo.enabled:
        recipe.check_dpo()
    methods = [method for method in METHODS if recipe.method_config(method).enabled]
    unused = list(recipe.data.stages)
    for method in methods:
        unused = [stage for stage in unused if stage not in recipe.stages_of(method)]
    if methods and unused:
        logger.warning(f"No enabled method trains on these stages: {', '.join(unused)}.")
    models = {"base": recipe.model}
    for method in methods:
        _step(recipe, method, partial(_mine_and_tune, method=method))
        models[method] = recipe.model.in_folder(recipe.output_dir / method)
    return models


def _mine_and_tune(recipe: Recipe, method: str) -> None:
    if method == "dpo" and recipe.dpo.pairs != "built" and not recipe.dry_run:
        mine(recipe)
    script_main(f"train/{method}.py")(recipe)


def _step(recipe: Recipe, name: str, work: Callable[[Recipe], Result]) -> Result:
    """Do one step. Under `overwrite`, one that an interrupted run has already replaced is reused."""
    gc.collect()  # the last model must be gone before the next one loads
    if recipe.dry_run or not recipe.overwrite:
        return work(recipe)
    file = recipe.output_dir / _REPLACED_FILE
    replaced = on_first_rank(lambda: file.read_text(errors="replace").split() if file.exists() else [])
    if name in replaced:
        with suppress(StaleOutput):  # the settings have changed again since
            return work(recipe.model_copy(update={"overwrite": False}))
    result = work(recipe)
    on_first_rank(lambda: file.write_text("\n".join([*replaced, name])))
    return result
