"""Preference tuning, with replay of SFT's rows so that it does not undo them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chronotune.config.methods import DpoConfig
from chronotune.data.splits import stable_key
from chronotune.errors import ChronotuneError
from chronotune.runtime.storage import read_jsonl
from chronotune.train.examples import Example, tokenize_rows
from chronotune.train.methods import MINED_FILE, NO_ROWS, PackedMethod
from chronotune.train.methods.sft import SFT

if TYPE_CHECKING:
    from chronotune.modeling.chat_format import ChatFormat
    from chronotune.train.packing import PackedBatchSampler

Row = Mapping[str, Any]


class DPO(PackedMethod):
    name = "dpo"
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

    def unused_keys(self) -> dict[str, str]:
        unused = super().unused_keys()
        if not self.config.rehearse:
            unused |= dict.fromkeys(("rehearse", "rehearsal_weight"), NO_ROWS)
        return unused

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
