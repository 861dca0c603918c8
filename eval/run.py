"""Evaluate a model, an adapter or a trained baseline into OUTPUT_DIR/eval/NAME.

Usage: accelerate launch eval/run.py model.name=MODEL eval.tasks=mctaco,caters [dotted.key=value ...]

Run it again to resume, or with more tasks to add them. dry_run=true lists what would be asked, and loads
no model. `chronotune eval --help` lists the other keys.
"""

from chronotune.config.recipe import Recipe
from chronotune.eval.folder import EvaluationFolder
from chronotune.eval.jobs import plan_jobs
from chronotune.eval.run import default_name, open_backend_on_rank, with_trained_baseline
from chronotune.launch import launch
from chronotune.report.output import print_comparison
from chronotune.report.wording import describe_protocol
from chronotune.runtime.logs import logger
from chronotune.train.tracking import log_evaluations


def main(recipe: Recipe) -> None:
    recipe = with_trained_baseline(recipe)
    jobs = plan_jobs(recipe)  # one for each task, with its items loaded
    if recipe.dry_run:
        for job in jobs:
            print(f"{job.name}: {describe_protocol(job.settings)}")
        return

    name = default_name(recipe)
    folder = EvaluationFolder(recipe, name, jobs)
    if unfinished := folder.unfinished_jobs():  # the others are reused
        backend = open_backend_on_rank(recipe)
        with folder.writing(unfinished, backend):
            for job in unfinished:
                predicted = job.predict(backend, journal=folder.begin(job))
                scores = job.score(predicted)
                folder.store(job, predicted, scores)

    results = folder.results()
    log_evaluations(recipe, {name: results})
    print_comparison({name: results})
    logger.info(f"Results and predictions are in {folder.path}.")


if __name__ == "__main__":
    launch(main, usage=__doc__)
