"""Preference tuning, with replay of SFT's rows so that it does not undo them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from chronotune.config.training import PackedConfig
from chronotune.data.splits import stable_key
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.runtime.storage import read_jsonl
from chronotune.train.examples import Example, tokenize_rows
from chronotune.train.methods import MINED_FILE, NO_ROWS, PackedMethod
from chronotune.train.methods.sft import SFT

if TYPE_CHECKING:
    from chronotune.modeling.chat_format import ChatFormat
    from chronotune.train.packing import PackedBatchSampler

Row = Mapping[str, Any]
DpoLoss = Literal[
    "sigmoid", "ipo", "sft", "hinge", "exo_pair", "nca_pair", "robust", "bco_pair", "sppo_hard", "aot",
    "aot_unpaired", "apo_zero", "apo_down", "discopop", "sigmoid_norm", "udpo",
]  # fmt: skip


class DpoConfig(PackedConfig):
    arguments_class: ClassVar[str] = "trl:DPOConfig"
    source_lists = ("rehearse",)
    reserved: ClassVar[dict[str, str]] = PackedConfig.reserved | dict.fromkeys(
        ("precompute_ref_log_probs", "precompute_ref_batch_size"), "the reference reads each row once anyway"
    )

    pairs: Literal["built", "mined", "both"] = "built"
    """`mined` pairs are the SFT model's own mistakes, from `chronotune mine`."""
    beta: PositiveFloat = 0.1
    loss_type: list[DpoLoss] = Field(default=["sigmoid"], min_length=1)
    loss_weights: list[NonNegativeFloat] | None = None
    rehearse: dict[str, PositiveInt] = Field(default_factory=dict)
    """Replay: by source, how many of SFT's rows to mix in among the pairs, under SFT's loss."""
    rehearsal_weight: PositiveFloat = 0.3

    @model_validator(mode="after")
    def _check_weights(self) -> Self:
        if self.loss_weights and len(self.loss_weights) != len(self.loss_type):
            raise ValueError(f"loss_weights needs one weight for each of loss_type={self.loss_type}")
        if "exo_pair" in self.loss_type and not getattr(self, "label_smoothing", 0):
            raise ValueError("loss_type=exo_pair needs label_smoothing above 0")
        return self


class DPO(PackedMethod):
    """Preference tuning into OUTPUT_DIR/dpo.

    It starts from OUTPUT_DIR/sft if that exists, and the model that it starts from is the reference.
    The same command resumes an interrupted run.

      dpo.beta=0.1               any field of TRL's DPOConfig
      dpo.loss_type=sigmoid,sft  sigmoid, sigmoid_norm, ipo and sft use the prefix tree, others flat batches
      dry_run=true               print rows, tokens, steps and a memory estimate, and stop
    """

    name = "dpo"
    title = "preference tuning"
    order = 2
    section = DpoConfig
    config: DpoConfig
    needs_reference = True
    takes_mined_pairs = True

    def files(self) -> list[Path]:
        return self._pair_files() + ([self.train_file("sft")] if self.config.rehearse else [])

    def examples(self, chat: "ChatFormat") -> list[Example]:
        pairs = self.drop_overlong(tokenize_rows(self.rows(self._pair_files()), chat))
        if not pairs:
            raise self.no_rows()
        if not self.config.rehearse:
            return pairs
        stages = list(dict.fromkeys(pair.stage for pair in pairs))
        replayed = self.replayed_rows(read_jsonl(self.train_file("sft")), stages)
        return pairs + self.drop_overlong(tokenize_rows(replayed, chat))

    def wanted_kl_rows(self, kl_examples: list[Example], examples: Sequence[Example]) -> list[Example]:
        """Leave out the KL rows that balanced a source's replies in SFT, unless DPO trains on that source.

        Alone, chats whose deadline is still ahead would pull the model back to never noticing one.
        """
        sources, sft_stages = {example.source for example in examples}, SFT(self.recipe).stages
        return [row for row in kl_examples if row.source in sources or row.stage not in sft_stages]

    def trainer(self, sampler: "PackedBatchSampler", validation: Sequence[Example], **parts: Any) -> Any:
        from chronotune.train.methods.dpo.trainer import TreeDPOTrainer

        return TreeDPOTrainer(sampler, self.config, validation, **parts)

    def check(self) -> None:
        super().check()
        stages = [self.recipe.data.stages[name] for name in SFT(self.recipe).stages]
        entries = {entry: None for stage in stages for entry in stage.sources}
        for name in self.config.rehearse:
            if name not in entries:
                raise ValueError(f"dpo.rehearse: {unknown_name('SFT source', name, entries)}")

    def prepare(self) -> None:
        if self.config.pairs != "built":
            from chronotune.train.mining import mine

            mine(self.recipe)

    def unused_keys(self) -> dict[str, str]:
        unused = super().unused_keys()
        if not self.config.rehearse:
            unused |= dict.fromkeys(("rehearse", "rehearsal_weight"), NO_ROWS)
        return unused

    def describe(self) -> Iterator[str]:
        yield from super().describe()
        if self.config.pairs != "built":
            share = "Its pairs" if self.config.pairs == "mined" else "Some of its pairs"
            yield f"{share} were mined from the model's own mistakes."
        if self.config.rehearse:
            yield f"It also replayed rows of {', '.join(self.config.rehearse)}."

    def replayed_rows(self, sft_rows: Iterable[Row], stages: Sequence[str]) -> Iterator[Row]:
        """Yield whole families, up to each source's rows in `dpo.rehearse`, dealt out over these stages."""
        trained, seed = SFT(self.recipe).stages, self.recipe.seed
        sources: dict[str, dict[tuple[str, str], list[Row]]] = defaultdict(lambda: defaultdict(list))
        for row in sft_rows:
            if row["stage"] in trained:
                sources[row["source"]][row["stage"], row["family"]].append(row)
        next_stage = cycle(stages)
        for source, wanted in self.config.rehearse.items():
            if source not in sources:
                raise ChronotuneError(f"dpo.rehearse: the SFT data has no rows of {source}")
            # A family that is in several stages is replayed once.
            families = {family: rows for (_, family), rows in sources[source].items()}
            for family in sorted(families, key=lambda family: stable_key(seed, "rehearse", family)):
                if wanted <= 0:
                    break
                stage, wanted = next(next_stage), wanted - len(families[family])
                yield from ({**row, "stage": stage} for row in families[family])

    def _pair_files(self) -> list[Path]:
        built, mined = self.train_file("preference"), self.recipe.output_dir / MINED_FILE
        if self.config.pairs == "built" or self.recipe.dry_run:  # which has no model to mine
            return [built]
        if not mined.exists():
            raise ChronotuneError(f"dpo.pairs={self.config.pairs} needs {mined}; run `chronotune mine` first")
        return [mined] if self.config.pairs == "mined" else [built, mined]
