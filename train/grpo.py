"""Reinforcement learning on checkable answers, into OUTPUT_DIR/grpo. It starts from any dpo/ or sft/ there.

    accelerate launch train/grpo.py recipe=NAME [dotted.key=value ...]

The same command resumes an interrupted run. `dry_run=true` counts the prompts, and stops.
"""

from chronotune.config.recipe import Recipe
from chronotune.data.build import dry_run_recipe
from chronotune.launch import launch
from chronotune.modeling.loading import load_chat_format
from chronotune.runtime.ranks import on_first_rank
from chronotune.train import grpo
from chronotune.train.policy import load_policy
from chronotune.train.run import TrainingRun, build_data


def main(recipe: Recipe) -> None:
    with TrainingRun(recipe, "grpo") as run:
        chat = load_chat_format(run.start)
        if recipe.dry_run:
            on_first_rank(lambda: print(f"{len(grpo.training_rows(dry_run_recipe(recipe), chat)):,} rows"))
            return

        checksums = build_data(recipe, grpo.input_files)
        if not run.claim(checksums):  # it is finished already
            return

        rows = on_first_rank(lambda: grpo.training_rows(recipe, chat))
        rewards = [grpo.answer_reward(for_flipped_pairs=False), grpo.answer_reward(for_flipped_pairs=True)]

        policy = load_policy(run, chat)  # TRL's model, peft_config and processing_class
        trainer = grpo.TreeGRPOTrainer(rows, recipe.grpo, chat, run.args, reward_funcs=rewards, **policy)

        state = run.train(trainer)
        run.save(trainer, state)


if __name__ == "__main__":
    launch(main, usage=__doc__)
