"""Evaluates one model on a recipe's tasks. The script `eval/run.py` shows the same steps, for editing."""

import re
from collections.abc import Collection
from pathlib import Path

from chronotune.config.recipe import Recipe
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import Backend
from chronotune.eval.backends.opening import backend_facts, open_backend
from chronotune.eval.folder import EvaluationFolder
from chronotune.eval.jobs import plan_jobs
from chronotune.eval.results import Results
from chronotune.runtime import ranks
from chronotune.runtime.provenance import BASELINE_FILE
from chronotune.shipped import run_script


def evaluate(recipe: Recipe, name: str, only: Collection[str] | None = None) -> Results:
    """Evaluate `recipe.model` into `output_dir/eval/<name>/`, and return the results of the recipe's tasks.

    Finished tasks are reused and unfinished ones resumed. The model is loaded only if work remains.
    `only` keeps to some of the tasks.
    """
    jobs = [job for job in plan_jobs(recipe) if only is None or job.name in only]
    folder = EvaluationFolder(recipe, name, jobs)
    if unfinished := folder.unfinished_jobs():
        backend = open_backend_on_rank(recipe)
        with folder.writing(unfinished, backend):
            for job in unfinished:
                predicted = job.predict(backend, journal=folder.begin(job))
                folder.store(job, predicted, job.score(predicted))
    return folder.results()


def default_name(recipe: Recipe) -> str:
    """Return `eval.name`, or else the last part of the model's name."""
    last_part = Path(recipe.model.name).resolve().name
    return recipe.eval.name or re.sub(r"[^\w.+-]+", "-", last_part).strip(".-") or "model"


def with_trained_baseline(recipe: Recipe) -> Recipe:
    """Return a baseline's recipe with the model that it trained, and any other recipe as it is."""
    if not recipe.baseline or (Path(recipe.model.name) / BASELINE_FILE).is_file():
        return recipe
    folder = recipe.output_dir / "baseline"
    if not (folder / BASELINE_FILE).is_file():
        raise ChronotuneError(
            f"{folder} holds no trained baseline; run `chronotune baseline` with this recipe first"
        )
    return recipe.model_copy(update={"model": recipe.model.in_folder(folder)})


def open_backend_on_rank(recipe: Recipe) -> Backend:
    """Load the model. A rank that has no room for a copy gets a backend that is asked nothing."""
    if ranks.world_size() > 1 and backend_facts(recipe.model, recipe.eval.endpoint)["backend"] == "local":
        from chronotune.modeling.placement import inference_ranks

        if ranks.rank() >= inference_ranks(recipe.model):
            return Backend()
    return open_backend(recipe.model, recipe.eval.endpoint, recipe.eval.pack_tokens)


if __name__ == "__main__":  # accelerate launch -m chronotune.eval.run
    run_script("eval/run.py")
