"""Train a RoBERTa or TemporalBART baseline, into OUTPUT_DIR/baseline.

    accelerate launch train/baseline.py recipe=NAME [dotted.key=value ...]

The same command resumes an interrupted run. `dry_run=true` prints the rows and tokens, and stops.
"""

from chronotune.config.recipe import Recipe
from chronotune.launch import launch
from chronotune.runtime.logs import logger
from chronotune.runtime.ranks import on_first_rank
from chronotune.train import baseline
from chronotune.train.run import TrainingRun


def main(recipe: Recipe) -> None:
    with TrainingRun(recipe, "baseline") as run:
        model = baseline.load_baseline(recipe)
        stages, held_out = on_first_rank(lambda: baseline.learnable_families(recipe, model))
        if not recipe.dry_run and not run.claim(baseline.checksum(stages)):  # it is finished already
            return

        examples = baseline.training_rows(stages, model, recipe.seed, run.args.world_size)
        work = baseline.count_work(stages, model, examples)
        if recipe.dry_run:
            on_first_rank(lambda: print(baseline.describe_work(model, work)))
            return
        logger.info(baseline.describe_work(model, work))

        trainer = baseline.make_trainer(model, examples, held_out, run.args)
        state = run.train(trainer)
        on_first_rank(lambda: model.save_description(run.folder.path, run.start))
        run.save(trainer, state, **work)


if __name__ == "__main__":
    launch(main, usage=__doc__)
