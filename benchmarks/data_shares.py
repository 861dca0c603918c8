"""A recipe's tree tokens and steps by stage and source: python -m benchmarks.data_shares recipe=llama-3.1-8b

It takes any overrides, such as `model.name=` for another tokenizer. Like a dry run, it reads the built data
if there is any, and otherwise builds it without a teacher. It counts the packs that training would read.
"""

import sys
from collections import Counter

from chronotune.config import load_recipe
from chronotune.data.build import dry_run_recipe
from chronotune.modeling.loading import load_chat_format
from chronotune.modeling.prefix_tree.tree import shared_length
from chronotune.runtime.markdown import markdown_table
from chronotune.train import dpo, sft
from chronotune.train.packing import PackedBatchSampler, plan_packs


def tree_tokens(sampler: PackedBatchSampler) -> Counter[tuple[str, str]]:
    """Count by stage and source. A token that several rows share counts for the first of them in the tree."""
    tokens: Counter[tuple[str, str]] = Counter()
    for examples in sampler.packs:
        sequences = []
        for example in examples:
            sequences += [(item.inputs, example.stage, example.source) for item in example.sequences]
        previous: tuple[int, ...] = ()
        for inputs, stage, source in sorted(sequences):
            tokens[stage, source] += len(inputs) - shared_length(previous, inputs)
            previous = inputs
    return tokens


def report(title: str, sampler: PackedBatchSampler) -> str:
    tokens = tree_tokens(sampler)
    rows = [[*key, f"{count:,}", f"{count / tokens.total():.1%}"] for key, count in tokens.most_common()]
    stages = ", ".join(f"{stage} {steps:.0f}" for stage, steps in sampler.steps_by_stage().items())
    summary = f"{title}: {tokens.total():,} tokens in {sampler.steps:,} steps ({stages})"
    return f"{summary}\n\n{markdown_table(['Stage', 'Source', 'Tokens', 'Share'], rows)}\n"


def main(arguments: list[str]) -> None:
    recipe = dry_run_recipe(load_recipe([*arguments, "dry_run=true"]))
    chat = load_chat_format(recipe.model)
    if recipe.sft.enabled:
        print(
            report("SFT", plan_packs(sft.training_examples(recipe, chat), recipe, recipe.sft, 1)), flush=True
        )
    if recipe.dpo.enabled:
        print(report("DPO", plan_packs(dpo.training_examples(recipe, chat), recipe, recipe.dpo, 1)))


if __name__ == "__main__":
    main(sys.argv[1:])
