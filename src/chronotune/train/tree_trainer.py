"""What a recipe's trainers add to TRL's: packed batches, the KL penalty, validation and throughput."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import Any

import torch
from accelerate.utils import gather_object
from datasets import Dataset
from transformers import TrainerCallback, TrainerControl

from chronotune.config.training import PackedConfig
from chronotune.modeling import compat
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.train.examples import Example, count_rows
from chronotune.train.kl_penalty import UntunedModel, reply_penalty, token_divergences
from chronotune.train.method_trainer import MethodTrainer
from chronotune.train.packing import Batch, PackedBatchSampler
from chronotune.train.validation import validate

_IDLE = TokenizedAnswer(prompt=(0,), answer=(0,))


class TreeTrainer(MethodTrainer):
    """A mixin for packed batches, the KL penalty and validation. List it before the TRL trainer."""

    control: TrainerControl

    def __init__(self, config: PackedConfig, validation: Sequence[Example], **trainer_arguments: Any) -> None:
        super().__init__(config, **trainer_arguments)
        self.tuning = config
        self.validation = validation
        self.likelihood = Likelihood(self.model, use_tree=config.prefix_tree)
        self.untuned: UntunedModel | None = None
        self.options_per_token = False
        """Validate as runs did before options were ranked by their total log-probability."""
        self._sums: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()
        self._last_log = time.monotonic(), 0

    def set_sampler(self, sampler: PackedBatchSampler) -> None:
        """Train on a sampler's packs. The loss must then be weighted by each batch's share of its step."""
        self.train_dataset = Dataset.from_dict({"pack": range(len(sampler.packs))})
        self.data_collator = sampler.collate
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
        self.add_callback(_ReplyGeneration(self, untuned))

    def log_probs_and_penalty(
        self, model: Any, sequences: list[TokenizedAnswer], batch: Batch
    ) -> tuple[list[torch.Tensor], Any]:
        """Return token log-probabilities and this batch's part of the step's KL penalty, from one pass.

        The step's rows from the pool make a mean of their own. A KL row of a stage counts as one of its rows.
        """
        if self.untuned is None:
            return self.log_probs(model, sequences)
        pool, places = self.sampler.pool_rows(self.state.global_step), self.sampler.packs_per_step
        weighted = [
            (example.kl, self.tuning.kl_weight / count_rows(batch.step))
            for example in batch.examples
            if example.kl
        ]
        weighted += [
            (example.kl, self._pool_weight() / len(pool))
            for number, example in enumerate(pool)
            if example.kl and number % places in batch.places
        ]
        if not weighted:
            if self.deepspeed:  # sharded weights are gathered by all ranks together, or by none
                self.untuned.distributions([_IDLE], self.likelihood)
            return self.log_probs(model, sequences)

        replies = [(target, self.untuned.reply_to(target)) for target, _ in weighted]
        references = [TokenizedAnswer(target.reference_prompt, reply) for target, reply in replies]
        untuned = self.untuned.distributions(references, self.likelihood)
        log_probs, tuned = self.likelihood.token_log_probs_and_distributions(
            model,
            sequences + [TokenizedAnswer(target.prompt, reply) for target, reply in replies],
            len(replies),
        )
        divergences = list(map(token_divergences, untuned, tuned))
        self.observe("kl", torch.cat(divergences))
        rows = zip(weighted, divergences, strict=True)
        return log_probs[: len(sequences)], sum(weight * reply_penalty(row) for (_, weight), row in rows)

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
        self._sums[name] += values.detach().sum().item()  # type: ignore[assignment]
        self._counts[name] += values.numel()

    def evaluate(self, *_: Any, metric_key_prefix: str = "eval", **__: Any) -> dict[str, float]:
        self.model_wrapped.eval()
        started = time.monotonic()
        likelihood = Likelihood(self.model, use_tree=self.tuning.prefix_tree)
        scores = validate(
            self.model_wrapped, self.validation, self.tuning.pack_tokens, likelihood, self.options_per_token
        )
        metrics = {f"{metric_key_prefix}_{name}": value for name, value in scores.items()}
        self._last_log = self._last_log[0] + time.monotonic() - started, self._last_log[1]
        self.log(dict(metrics))
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, metrics)
        return metrics

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        if "loss" in logs:
            logs |= self._observed_on_all_ranks()
        super().log(logs, start_time)

    def _observed_on_all_ranks(self) -> dict[str, float]:
        (then, tokens_then), now = self._last_log, time.monotonic()
        ranks = gather_object([(self._sums, self._counts, self.likelihood.tokens_computed - tokens_then)])
        self._sums, self._counts, self._last_log = (
            Counter(),
            Counter(),
            (now, self.likelihood.tokens_computed),
        )
        sums, counts, tokens = zip(*ranks, strict=True)
        totals: Counter[str] = sum(counts, Counter())
        means = {name: sum(rank[name] for rank in sums) / count for name, count in totals.items()}
        return means | ({"tokens_per_second": sum(tokens) / (now - then)} if any(tokens) else {})


class _ReplyGeneration(TrainerCallback):
    """Generates once training begins, since only then can a model that ZeRO-3 shards run at all."""

    def __init__(self, trainer: TreeTrainer, untuned: UntunedModel) -> None:
        self._trainer, self._untuned = trainer, untuned

    def on_train_begin(self, args: Any, state: Any, *_: Any, **__: Any) -> None:
        packs = self._trainer.sampler.trained_packs()
        targets = [example.kl for pack in packs for example in pack if example.kl]
        sharded = compat.zero_stage(args) == 3
        self._untuned.generate_replies(targets, sharded, resumed=state.global_step > 0)

    def on_save(self, *_: Any, **__: Any) -> None:
        self._untuned.save_replies()
