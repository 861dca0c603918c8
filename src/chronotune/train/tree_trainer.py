"""What a recipe's trainers add to TRL's: packed batches, the KL penalty, validation and throughput."""

import gc
import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from datasets import Dataset
from transformers import TrainerCallback, TrainerControl

from chronotune.config.training import PackedConfig
from chronotune.modeling import compat
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.runtime.ranks import on_every_rank
from chronotune.train.examples import Example, KLTarget, count_rows
from chronotune.train.kl_penalty import UntunedModel, reply_penalty
from chronotune.train.method_trainer import MethodTrainer
from chronotune.train.packing import Batch, PackedBatchSampler
from chronotune.train.validation import Totals, held_out_kl, held_out_metrics, total_log_probs

_IDLE = TokenizedAnswer(prompt=(0,), answer=(0,))


class TreeTrainer(MethodTrainer):
    """A mixin for packed batches, the KL penalty and validation. List it before the TRL trainer.

    A step never makes the host wait for the device: the references are computed before the first one, and
    what is logged stays on the device until a log line is due.
    """

    control: TrainerControl

    def __init__(self, config: PackedConfig, validation: Sequence[Example], **trainer_arguments: Any) -> None:
        super().__init__(config, **trainer_arguments)
        self.tuning = config
        self.validation = validation
        self.likelihood = self._new_likelihood()
        self.untuned: UntunedModel | None = None
        self._sums: dict[str, Any] = defaultdict(float)
        self._counts: Counter[str] = Counter()
        self._last_log = time.monotonic(), 0
        self.add_callback(_References(self))

    def _new_likelihood(self) -> Likelihood:
        dtype = {"bf16": torch.bfloat16, "fp16": torch.float16}.get(self.accelerator.mixed_precision)
        return Likelihood(self.model, self.tuning.prefix_tree, dtype)

    def set_sampler(self, sampler: PackedBatchSampler) -> None:
        """Train on a sampler's packs. The loss must then be weighted by each batch's share of its step."""
        places = list(range(sampler.packs_per_step)) * min(sampler.steps, sampler.steps_per_round)
        self.train_dataset = Dataset.from_dict({"place": places})
        self.data_collator = _only_item
        compat.require_attributes(self, "loss_is_scaled_for_ga")
        self.loss_is_scaled_for_ga = True
        self.sampler = sampler

    def penalise_drift_from(self, untuned: UntunedModel) -> None:
        """Add the KL penalty on the sampler's KL rows."""
        if untuned.model is not self.model and self.is_deepspeed_enabled:
            untuned.model = compat.prepare_frozen_for_deepspeed(untuned.model, self.accelerator)
        elif untuned.model is not self.model:
            untuned.model = self.accelerator.prepare_model(untuned.model, evaluation_mode=True)
        self.untuned = untuned

    def precompute_references(self) -> None:
        """Run every model that the loss compares with, so that each step makes only the policy's passes."""
        if self.untuned:
            rows = [row for pack in (*self.sampler.packs, self.validation) for row in pack]
            self.untuned.precompute(
                [row.kl for row in rows if row.kl],
                self.likelihood,
                self.tuning.pack_tokens,
                sharded=compat.zero_stage(self.args) == 3,
                resumed=self.state.global_step > 0,
            )

    def restart_throughput(self) -> None:
        self._last_log = time.monotonic(), self.likelihood.tokens_computed

    def batch_of(self, inputs: Mapping[str, int]) -> Batch:
        return self.sampler.batch(self.state.global_step, inputs["place"])

    def training_step(self, model: Any, inputs: dict[str, Any], *rest: Any, **options: Any) -> torch.Tensor:
        if "place" in inputs and self.sampler.can_skip(self.state.global_step, inputs["place"]):
            return torch.zeros((), device=self.args.device)
        return super().training_step(model, inputs, *rest, **options)

    def log_probs_and_penalty(
        self, model: Any, sequences: list[TokenizedAnswer], batch: Batch
    ) -> tuple[list[torch.Tensor], Any]:
        """Return token log-probabilities and this batch's part of the step's KL penalty, from one pass."""
        weighted = self._weighted_kl_targets(batch)
        if not (self.untuned and weighted):
            return self.log_probs(model, sequences)
        references = [self.untuned.references[target] for target, _ in weighted]
        replies = [
            TokenizedAnswer(target.prompt, reference.reply)
            for (target, _), reference in zip(weighted, references, strict=True)
        ]
        log_probs, tuned = self.likelihood.token_log_probs_and_distributions(
            model, sequences + replies, len(replies)
        )
        penalty: Any = 0
        for (_, weight), reference, distributions in zip(weighted, references, tuned, strict=True):
            divergences = reference.divergences(distributions)
            self.observe("kl", divergences)
            penalty = penalty + weight * reply_penalty(divergences)
        return log_probs[: len(sequences)], penalty

    def _weighted_kl_targets(self, batch: Batch) -> list[tuple[KLTarget, float]]:
        """The step's rows from the pool make a mean of their own. A stage's KL row counts as any row does."""
        step_rows, pool_rows = count_rows(batch.step), sum(row.in_kl_pool for row in batch.step)
        weighted = []
        for row in batch.examples:
            if row.kl and row.in_kl_pool:
                weighted.append((row.kl, self._pool_weight() / pool_rows))
            elif row.kl:
                weighted.append((row.kl, self.tuning.kl_weight / step_rows))
        return weighted

    def _pool_weight(self) -> float:
        if self.tuning.kl_final_weight is None:
            return self.tuning.kl_weight
        return self.tuning.kl_final_weight * (self.state.global_step + 1) / self.state.max_steps

    def log_probs(self, model: Any, sequences: Sequence[TokenizedAnswer]) -> tuple[list[torch.Tensor], Any]:
        """Return token log-probabilities, and a zero to start the loss from.

        A rank with nothing to do must still go forward and backward, or the others wait for it for ever.
        """
        log_probs = self.likelihood.token_log_probs(model, sequences or [_IDLE])
        return log_probs[: len(sequences)], log_probs[0].sum() * 0

    def observe(self, name: str, values: torch.Tensor) -> None:
        """Add to a mean that the next log line reports."""
        self._sums[name] += values.detach().sum(dtype=torch.float32)
        self._counts[name] += values.numel()

    def evaluate(self, *_: Any, metric_key_prefix: str = "eval", **__: Any) -> dict[str, float]:
        self.model_wrapped.eval()
        started = time.monotonic()
        model, budget = self.model_wrapped, self.tuning.pack_tokens
        likelihood = self._new_likelihood()  # so that its tokens do not count as trained
        scores = self.validation_metrics(total_log_probs(model, self.validation, budget, likelihood))
        if self.untuned and (targets := [row.kl for row in self.validation if row.kl]):
            scores["kl"] = held_out_kl(model, targets, self.untuned.references, budget, likelihood)
        metrics = {f"{metric_key_prefix}_{name}": value for name, value in scores.items()}
        self._last_log = self._last_log[0] + time.monotonic() - started, self._last_log[1]
        self.log(dict(metrics))
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, metrics)
        return metrics

    def validation_metrics(self, totals: Totals) -> dict[str, float]:
        """Return the metrics, given the log-probability of each validation answer."""
        return held_out_metrics(self.validation, totals)

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        if "loss" in logs:
            logs |= self._observed_on_all_ranks()
        super().log(logs, start_time)

    def _observed_on_all_ranks(self) -> dict[str, float]:
        own_sums = {name: float(total) for name, total in self._sums.items()}
        then, tokens_then = self._last_log
        own = own_sums, self._counts, self.likelihood.tokens_computed - tokens_then
        sums, counts, tokens = zip(*on_every_rank(lambda: own), strict=True)
        self._sums, self._counts = defaultdict(float), Counter()
        self.restart_throughput()

        logs = {}
        for name, count in sum(counts, Counter()).items():
            logs[name] = sum(of_rank.get(name, 0) for of_rank in sums) / count
        if any(tokens):
            logs["tokens_per_second"] = sum(tokens) / (time.monotonic() - then)
        return logs


def one_pack_a_pass(args: Any, sampler: PackedBatchSampler) -> None:
    """Set the batch sizes that make a trainer's steps the sampler's. The trainer must not exist yet."""
    args.per_device_train_batch_size = 1
    args.gradient_accumulation_steps = sampler.packs_per_step // sampler.ranks


def _only_item(items: Sequence[dict[str, int]]) -> dict[str, int]:
    (item,) = items
    return item


class _References(TrainerCallback):
    """Waits until training begins, since only then can a model that ZeRO-3 shards run at all."""

    def __init__(self, trainer: TreeTrainer) -> None:
        self._trainer = trainer

    def on_train_begin(self, *_: Any, **__: Any) -> None:
        self._trainer.precompute_references()
        gc.collect()  # the frozen copies of full tuning must be gone before the first step needs their memory
        self._trainer.restart_throughput()

    def on_save(self, *_: Any, **__: Any) -> None:
        if self._trainer.untuned:
            self._trainer.untuned.save_replies()
