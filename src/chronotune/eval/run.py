"""Evaluate one model on a recipe's tasks."""

import re
import time
from collections.abc import Collection
from contextlib import ExitStack
from pathlib import Path
from typing import Any, cast

from chronotune.config.files import recipe_as_yaml
from chronotune.config.recipe import Recipe
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import Backend
from chronotune.eval.backends.opening import backend_facts, open_backend
from chronotune.eval.backends.resumable import Resumable
from chronotune.eval.folder import EvaluationFolder
from chronotune.eval.jobs import EvalJob, plan
from chronotune.eval.results import RESULTS_VERSION, Results, load_results, predictions_path, tallies_path
from chronotune.runtime import ranks
from chronotune.runtime.logs import logger
from chronotune.runtime.outputs import explained_write_errors
from chronotune.runtime.provenance import model_fingerprint, model_revision, software
from chronotune.runtime.storage import write_jsonl, write_text
from chronotune.shipped import run_script


def default_name(recipe: Recipe) -> str:
    """Return `eval.name`, or else the last part of the model's name."""
    last_part = Path(recipe.model.name).resolve().name
    return recipe.eval.name or re.sub(r"[^\w.+-]+", "-", last_part).strip(".-") or "model"


def evaluate(recipe: Recipe, name: str, only: Collection[str] | None = None) -> Results:
    """Evaluate `recipe.model` into `output_dir/eval/<name>/`, and return the results of the recipe's tasks.

    Finished tasks are reused and unfinished ones resumed. The model is loaded only if work remains.
    `only` keeps to some of the tasks.
    """
    folder, jobs = EvaluationFolder(recipe.output_dir / "eval" / name), plan(recipe)
    jobs = {task: job for task, job in jobs.items() if only is None or task in only}

    def settings(**facts: Any) -> dict[str, Any]:
        tasks = {task: job.settings | {"prompts_sha256": job.prompts_sha256} for task, job in jobs.items()}
        return {"model": _describe_model(recipe) | facts, "tasks": tasks}

    done = ranks.on_first_rank(lambda: folder.finished(settings(), recipe.overwrite))
    if done:
        logger.info(f"Reusing {', '.join(task for task in jobs if task in done)} from {folder.path}.")
    if remaining := [task for task in jobs if task not in done]:
        backend = _backend_of_this_rank(recipe)
        with explained_write_errors(folder.path), ExitStack() as locks:

            def begin() -> None:
                loaded = settings(parameters=getattr(backend, "parameters", None))
                locks.enter_context(folder.writing(loaded, remaining, recipe.overwrite))
                write_text(folder.path / "recipe.yaml", recipe_as_yaml(recipe))

            ranks.on_first_rank(begin)
            for task in remaining:
                _run(jobs[task], recipe, backend, folder)
    results = ranks.on_first_rank(lambda: load_results(folder.path))
    results["tasks"] = {task: results["tasks"][task] for task in jobs}
    return results


def _backend_of_this_rank(recipe: Recipe) -> Backend | None:
    if ranks.world_size() > 1 and backend_facts(recipe.model, recipe.eval.endpoint)["backend"] == "local":
        from chronotune.modeling.placement import inference_ranks

        if ranks.rank() >= inference_ranks(recipe.model):
            return None
    return open_backend(recipe.model, recipe.eval.endpoint, recipe.eval.pack_tokens)


def _run(job: EvalJob, recipe: Recipe, backend: Backend | None, folder: EvaluationFolder) -> None:
    task, data = job.task, job.settings["data"]
    size = f"{data['items']:,} items in {data['families']:,} families"
    logger.info(f"Evaluating {folder.path.name} on {task.name}: {size}.")
    started, tokens_before = time.monotonic(), getattr(backend, "tokens_computed", 0)
    resumable = Resumable(backend, folder.journal(task.name), task.name)
    predictions = task.predict(job.families, cast(Backend, resumable))
    seconds = round(time.monotonic() - started, 1)
    tokens = sum(ranks.on_every_rank(lambda: getattr(backend, "tokens_computed", 0) - tokens_before))

    def store() -> None:
        settings = recipe.model_dump(mode="json", include={"seed": True, "eval": True, "data": {"format"}})
        header = {"format_version": RESULTS_VERSION, "task": task.name, **job.settings, "recipe": settings}
        header |= {"methods": task.methods, "predictions": len(predictions)}
        write_jsonl(predictions_path(folder.path, task.name), [header, *predictions])
        result, scores = job.result(predictions, cast(Backend, backend))
        tallies = {metric: measure.to_json() for metric, measure in scores.metrics.items() if measure.defined}
        write_jsonl(
            tallies_path(folder.path, task.name), [{"format_version": RESULTS_VERSION, "metrics": tallies}]
        )
        provenance = (
            software() | _hardware(recipe) | {"tokens_computed": tokens or None, "resumed": resumable.resumed}
        )
        result.update({"prompts_sha256": job.prompts_sha256, "seconds": seconds, "provenance": provenance})
        folder.add(task.name, result)

    ranks.on_first_rank(store)


def _describe_model(recipe: Recipe) -> dict[str, Any]:
    model, endpoint = recipe.model, recipe.eval.endpoint
    facts = {"name": model.name} | backend_facts(model, endpoint)
    if endpoint:
        return facts | {"url": endpoint.url}
    settings = model.model_dump(include={"dtype", "quantization", "chat_template", "kernels"})
    try:
        return facts | {"revision": model_revision(model)} | model_fingerprint(model) | settings
    except ValueError:
        raise ChronotuneError(
            f"cannot load the model {model.name}: it is no folder and no Hub name"
        ) from None


def _hardware(recipe: Recipe) -> dict[str, Any]:
    if recipe.eval.endpoint:
        return {}
    from chronotune.modeling.hardware import describe_hardware

    return {"hardware": describe_hardware(recipe.model)}


if __name__ == "__main__":  # accelerate launch -m chronotune.eval.run
    run_script("eval/run.py")
