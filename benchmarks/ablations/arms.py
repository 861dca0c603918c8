"""The arms, as overrides of the quickstart. Each adds one thing to the last, at the same cost in tokens."""

from dataclasses import dataclass
from pathlib import Path

from chronotune.cli import main as chronotune

TASKS = ("timelines", "tempevalqa_bi_evidence")
_NO_WARM_UP = tuple(f"data.stages.{stage}=null" for stage in ("told_order", "flashbacks", "both_relations"))
_MAIN = "data.stages.main.sources.timelines"
_CONSISTENCY = "sft.consistency_weight=1"
_EVERY_ARM = (
    *("recipe=quickstart", "lora.last_layers=null"),
    *("data.validation_rows=0", "sft.keep=last", "dpo.keep=last"),
)


@dataclass(frozen=True)
class Arm:
    name: str
    label: str
    overrides: tuple[str, ...]
    seeds: tuple[int, ...] = (0,)
    methods: tuple[str, ...] = ("sft",)

    def folder(self, seed: int) -> Path:
        return Path("outputs/ablations", f"{self.name}-{seed}")

    def run(self, seed: int) -> None:
        """Finished work is reused, and interrupted work resumes."""
        settings = [*_EVERY_ARM, *self.overrides, f"seed={seed}", f"output_dir={self.folder(seed)}"]
        for method in self.methods:
            chronotune([method, *settings])
        model = f"model.name={self.folder(seed) / self.methods[-1]}"
        scoring = ["eval.name=tuned", "eval.split=validation", f"eval.tasks={','.join(TASKS)}"]
        chronotune(["eval", *settings, model, *scoring])


ARMS = (
    Arm("unpaired", "Unpaired rows", (*_NO_WARM_UP, f"{_MAIN}.paired=false", f"{_MAIN}.cap=2080")),
    Arm("pairs", "Flipped pairs", (*_NO_WARM_UP, f"{_MAIN}.cap=3560"), seeds=(0, 1, 2)),
    Arm("warm-up", "+ the warm-up", (), seeds=(0, 1, 2)),
    Arm("consistency", "+ the consistency loss", (_CONSISTENCY,)),
    Arm(
        "dpo",
        "+ DPO",
        (
            _CONSISTENCY,
            f"{_MAIN}.cap=1500",
            "sft.stages=told_order,flashbacks,both_relations,main",
            "data.stages.preferences.sources.timelines.cap=480",
            "dpo.stages=preferences",
            "dpo.pack_tokens=256",
        ),
        methods=("sft", "dpo"),
    ),
)
