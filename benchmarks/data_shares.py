"""A recipe's tree tokens by stage and source: python -m benchmarks.data_shares recipe=llama-3.1-8b

It takes any overrides, such as `model.name=` for another tokenizer. It reads the built data if there is any,
and otherwise builds it without a teacher. The figures are estimates from one family in ten, packed as in
training. They leave out `data.kl_prompts`, of which each step takes `kl_rows` more.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from chronotune.config import Recipe, load_recipe
from chronotune.config.data import KL_STAGE
from chronotune.data.build import data_for_dry_run
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.loading import load_chat_format
from chronotune.modeling.prefix_tree.tree import shared_length, tree_size
from chronotune.runtime.markdown import markdown_table
from chronotune.runtime.storage import read_jsonl
from chronotune.train.examples import Example, tokenize_kl_rows, tokenize_ranking_rows, tokenize_rows

DATA_SETS = {"sft": ("sft", "ranking", "kl"), "dpo": ("preference", "kl")}
Tokens = Counter[tuple[str, str]]


def tree_tokens(recipe: Recipe, method: str, chat: ChatFormat, one_in: int = 10) -> tuple[Tokens, Tokens]:
    """Return, by stage and source, the tokens that a method trains on and those that `max_length` drops."""
    config = getattr(recipe, method)
    families: dict[tuple[str, str], dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for data_set in DATA_SETS[method]:
        file = recipe.output_dir / "data" / data_set / "train.jsonl"
        for row in read_jsonl(file) if file.exists() else ():
            if row["stage"] in (config.stages or recipe.data.stages) and row["stage"] != KL_STAGE:
                families[row["stage"], row["source"]][row["family"]].append(row)

    kept: Tokens = Counter()
    dropped: Tokens = Counter()
    scales, samples = {}, defaultdict(list)
    for (stage, source), by_family in families.items():
        sample = list(by_family.values())[::one_in]
        scales[stage, source] = sum(map(len, by_family.values())) / sum(map(len, sample))
        for place, rows in enumerate(sample):
            family = _tokenized(rows, chat, config.kl_tokens)
            if any(example.length > config.max_length for example in family):
                dropped[stage, source] += round(_size(family) * scales[stage, source])
            else:
                samples[stage].append((place / len(sample), family))
    for stage, placed in samples.items():
        mixed = [family for _, family in sorted(placed, key=lambda item: item[0])]
        for pack in _packs(mixed, config.pack_tokens):
            for source, tokens in _tokens_by_source(pack).items():
                kept[stage, source] += round(tokens * scales[stage, source])
    return kept, dropped


def _tokenized(rows: list[Any], chat: ChatFormat, kl_tokens: int) -> list[Example]:
    chains = [row for row in rows if "prompts" in row]
    kl_rows = [row for row in rows if "reference_prompt" in row]
    answers = [row for row in rows if "prompt" in row and "reference_prompt" not in row]
    examples = tokenize_rows(answers, chat) + tokenize_ranking_rows(chains, chat)
    return examples + tokenize_kl_rows(kl_rows, chat, kl_tokens)


def _size(examples: list[Example]) -> int:
    return tree_size([sequence for example in examples for sequence in example.sequences])


def _packs(families: list[list[Example]], budget: int) -> Iterator[list[Example]]:
    pack: list[Example] = []
    size = 0
    for family in families:
        pack += family
        size += _size(family)
        if size >= budget:
            size = _size(pack)  # less than the sum, since families share the system prompt
            if size >= 0.9 * budget:
                yield pack
                pack, size = [], 0
    yield pack


def _tokens_by_source(pack: list[Example]) -> Counter[str]:
    """A token that several rows share counts for the first of them in the tree."""
    sequences = sorted((item.inputs, example.source) for example in pack for item in example.sequences)
    tokens: Counter[str] = Counter()
    previous: tuple[int, ...] = ()
    for inputs, source in sequences:
        tokens[source] += len(inputs) - shared_length(previous, inputs)
        previous = inputs
    return tokens


def main() -> None:
    with data_for_dry_run(load_recipe(sys.argv[1:])) as recipe:
        chat = load_chat_format(recipe.model)
        for method in DATA_SETS:
            config = getattr(recipe, method)
            if not config.enabled:
                continue
            kept, dropped = tree_tokens(recipe, method, chat)
            rows = []
            for key, tokens in [*kept.most_common(), (("all", ""), kept.total())]:
                lost = dropped.total() if key == ("all", "") else dropped[key]
                steps = f"{tokens / config.step_tokens:.1f}" if config.step_tokens else ""
                rows.append([*key, f"{tokens:,}", f"{tokens / kept.total():.1%}", steps, f"{lost:,}"])
            header = ["Stage", "Source", f"{method.upper()} tokens", "Share", "Steps", "Over max_length"]
            print(markdown_table(header, rows), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
