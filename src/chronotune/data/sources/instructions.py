"""General instructions that have nothing to do with time: prompts for the KL penalty, or rows for replay."""

import json

from chronotune.data.downloads import fetch
from chronotune.data.source import source
from chronotune.data.sources.everyday import rows_of
from chronotune.data.splits import family_id, split_by_share, stable_key
from chronotune.records import Conversation, Family, KLPrompt, Split

_HELD_OUT = 100
"""The Dolly rows in the validation split, and as many in the test split."""


@source(
    "general_prompts",
    credit="chronotune, model-written",
    licence="Apache-2.0",
    commercial_use=True,
    bundled=True,
)
def general_prompt_families(split: Split) -> list[Family]:
    """Ordinary requests with no reply, for `data.kl_prompts`: the untuned model writes its own."""
    requests = [row[0] for row in rows_of("requests.txt")]
    families = [_family("general_prompts", request, "", "", KLPrompt) for request in requests]
    return split_by_share(families, split, 0.05)


@source(
    "dolly",
    credit="Databricks (Conover et al. 2023), as sampled by Yang et al. 2024",
    licence="CC BY-SA 3.0",
    commercial_use=True,
)
def dolly_families(split: Split) -> list[Family]:
    """General instructions with human-written replies: 2,000 rows of Dolly, of which 200 are held out."""
    rows = json.loads(fetch("sail-sg/sdft/data/dolly/dolly_train.json").read_bytes())
    families = (_family("dolly", row["instruction"], row["input"], row["output"]) for row in rows)
    distinct = {family.id: family for family in families}
    ranked = sorted(distinct.values(), key=lambda family: stable_key("split", family.id))
    return {
        "test": ranked[:_HELD_OUT],
        "validation": ranked[_HELD_OUT : 2 * _HELD_OUT],
        "train": ranked[2 * _HELD_OUT :],
    }[split]


@source("self_instruct", credit="Wang et al. 2022", licence="Apache-2.0", commercial_use=True)
def self_instruct_families(split: Split) -> list[Family]:
    """The 175 human-written seed tasks of Self-Instruct."""
    lines = fetch("yizhongw/self-instruct/data/seed_tasks.jsonl").read_bytes().splitlines()
    families = [
        _family("self_instruct", task["instruction"], instance["input"], instance["output"])
        for task in map(json.loads, lines)
        for instance in task["instances"]
    ]
    return split_by_share(families, split, 0.05)


def _family(
    name: str, instruction: str, passage: str, reply: str, kind: type[Conversation] = Conversation
) -> Family:
    request = f"{instruction.strip()}\n\n{passage.strip()}".strip()
    family = family_id(name, request)
    chat = kind(f"{family}/reply", ({"role": "user", "content": request},), reply.strip())
    return Family(family, name, (chat,), (request,))
