"""What the methods' trainers add to TRL's."""

import gc
import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any, ClassVar

import datasets
import torch
from transformers import Trainer, TrainerCallback, TrainerControl
from trl.models import prepare_deepspeed

from chronotune.config.training import MethodConfig, PackedConfig
from chronotune.errors import ChronotuneError, unknown_name
from chronotune.modeling import compat
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.runtime.ranks import on_every_rank
from chronotune.train.arguments import skip_validation
from chronotune.train.examples import Example, KLExample, PairExample, count_rows, of_kind
from chronotune.train.kl import UntunedModel, reply_penalty
from chronotune.train.legs import LegTrainer
from chronotune.train.muon import Muon, ShardedMuon
from chronotune.train.packing import PackedBatchSampler
from chronotune.train.steps import Pack
from chronotune.train.validation import Totals, held_out_kl, held_out_metrics, total_log_probs

_IDLE = TokenizedAnswer(prompt=(0,), answer=(0,))


class MethodTrainer(Trainer):
    """A mixin for Muon, cheap saves under ZeRO-2 and a watch on the loss. List it before the TRL trainer."""

    method: ClassVar[str]
    optimizer: Any

    def __init__(self, config: MethodConfig, **trl_arguments: Any) -> None:
        datasets.disable_progress_bars()  # they would only show TRL preparing a one-row stand-in
        try:
            super().__init__(**trl_arguments)
        except ValueError as error:  # TRL and PEFT check settings such as lora.target_modules only now
            raise ChronotuneError(f"cannot start {self.method}: {' '.join(str(error).split())}") from None
        self._uses_muon = config.muon
        self.loss_was_finite = torch.ones((), dtype=torch.bool, device=self.args.device)
        """It stays on the device, since reading it makes the host wait."""

        adapters = getattr(self.model, "peft_config", {}).values()
        for adapter in adapters:
            # PEFT saves a set in an order that differs between processes, and scores hash that file.
            if isinstance(adapter.target_modules, set):
                adapter.target_modules = sorted(adapter.target_modules)
        if any(getattr(adapter, "layers_to_transform", None) for adapter in adapters):
            self.add_callback(_ShortBackwardPass())
        # TRL leaves a QLoRA adapter in bfloat16, where small updates vanish. DeepSpeed casts its own.
        weights = [weight for name, weight in self.model.named_parameters() if "lora_" in name]
        for weight in weights:
            weight.data = weight.data.to(weights[0].dtype if self.args.deepspeed_plugin else torch.float32)

    def create_optimizer(self, *arguments: Any, **options: Any) -> Any:
        if self._uses_muon and self.optimizer is None:
            settings = {"lr": self.args.learning_rate, "momentum": self.args.adam_beta1}
            if self.is_deepspeed_enabled:
                matrices = [weight for weight in self.model.parameters() if weight.requires_grad]
                self.optimizer = ShardedMuon(matrices, weight_decay=self.args.weight_decay, **settings)
            else:
                compat.require_attributes(self, "optimizer_cls_and_kwargs")
                self.optimizer_cls_and_kwargs = Muon, settings
        return super().create_optimizer(*arguments, **options)

    def save_model(self, output_dir: str | None = None, *arguments: Any, **options: Any) -> None:
        if compat.zero_stage(self.args) in (1, 2) and hasattr(self.model, "peft_config"):
            compat.save_unsharded(self, output_dir)
        else:
            super().save_model(output_dir, *arguments, **options)

    def training_step(self, *arguments: Any, **options: Any) -> torch.Tensor:
        loss = super().training_step(*arguments, **options)
        self.loss_was_finite &= loss.isfinite().all()
        return loss


class TreeTrainer(MethodTrainer, LegTrainer):
    """A mixin for packs, the KL penalty and validation. List it before the TRL trainer.

    A pack's loss is its part of the mean over its whole step. A step never makes the host wait for the
    device: the references are computed before the first one, and what is logged stays on the device until a
    log line is due.

    Args:
        sampler: The packs to train on.
        config: The method's section of the recipe.
        validation: The held-out examples.
        args: TRL's `SFTConfig` or `DPOConfig`.
        on_trees: False leaves the batches to TRL.
        **trl_arguments: The `model`, `processing_class` and whatever else TRL's trainer takes, but for data.
    """

    stand_in: ClassVar[dict[str, Any]]
    """A row for TRL to prepare while it sets up. The sampler then takes its place."""
    control: TrainerControl

    def __init__(
        self,
        sampler: PackedBatchSampler,
        config: PackedConfig,
        validation: Sequence[Example],
        args: Any,
        on_trees: bool = True,
        **trl_arguments: Any,
    ) -> None:
        if on_trees:
            args.per_device_train_batch_size = 1
            args.gradient_accumulation_steps = sampler.packs_per_step // sampler.ranks
        stand_in = datasets.Dataset.from_list([self.stand_in])
        super().__init__(config, args=args, train_dataset=stand_in, eval_dataset=stand_in, **trl_arguments)
        if on_trees:  # a batch is only the place of a pack in its step
            places = list(range(sampler.packs_per_step)) * min(sampler.steps, sampler.steps_per_round)
            self.train_dataset = datasets.Dataset.from_dict({"place": places})
            self.data_collator = itemgetter(0)
            compat.require_attributes(self, "loss_is_scaled_for_ga")
            self.loss_is_scaled_for_ga = True

        self.sampler = sampler
        self.config = config
        self.on_trees = on_trees
        self.likelihood = self._new_likelihood()
        self.untuned: UntunedModel | None = None
        self.validation = validation
        self._check_validation()
        self._sums: dict[str, Any] = defaultdict(float)
        self._counts: Counter[str] = Counter()
        self.restart_throughput()
        self.add_callback(_References(self))

    def _new_likelihood(self) -> Likelihood:
        dtype = {"bf16": torch.bfloat16, "fp16": torch.float16}.get(self.accelerator.mixed_precision)
        return Likelihood(self.model, self.config.prefix_tree, dtype)

    def penalise_drift_from(self, untuned: UntunedModel) -> None:
        """Add the KL penalty on the sampler's KL examples."""
        if untuned.model is not self.model and self.is_deepspeed_enabled:
            untuned.model = prepare_deepspeed(untuned.model, self.accelerator)
        elif untuned.model is not self.model:
            untuned.model = self.accelerator.prepare_model(untuned.model, evaluation_mode=True)
        self.untuned = untuned

    def precompute_references(self) -> None:
        """Run every model that the loss compares with, so that each step makes only the policy's passes."""
        if not self.untuned:
            return
        targets = []
        for examples in (*self.sampler.packs, self.validation):
            targets += [example.target for example in of_kind(KLExample, examples)]
        sharded = compat.zero_stage(self.args) == 3
        resumed = self.state.global_step > 0
        self.untuned.precompute(targets, self.likelihood, self.config.pack_tokens, sharded, resumed)

    def pack_and_step(self, inputs: Mapping[str, int]) -> tuple[Pack, list[Example]]:
        """Return the examples of this forward pass, and those of its whole optimizer step."""
        step = self.state.global_step
        return self.sampler.step_packs(step)[inputs["place"]], self.sampler.step_examples(step)

    def training_step(self, model: Any, inputs: dict[str, Any], *rest: Any, **options: Any) -> torch.Tensor:
        if self.on_trees and self.sampler.can_skip(self.state.global_step, inputs["place"]):
            return torch.zeros((), device=self.args.device)
        return super().training_step(model, inputs, *rest, **options)

    def log_probs(self, model: Any, sequences: Sequence[TokenizedAnswer]) -> tuple[list[torch.Tensor], Any]:
        """Return token log-probabilities, and a zero to start the loss from.

        A rank with nothing to do must still go forward and backward, or the others wait for it for ever.
        """
        log_probs = self.likelihood.token_log_probs(model, sequences or [_IDLE])
        return log_probs[: len(sequences)], log_probs[0].sum() * 0

    def log_probs_and_penalty(
        self, model: Any, sequences: list[TokenizedAnswer], pack: Pack, step: list[Example]
    ) -> tuple[list[torch.Tensor], Any]:
        """Return token log-probabilities and this pack's part of the step's KL penalty, from one pass."""
        examples = of_kind(KLExample, pack)
        if not (self.untuned and examples):
            return self.log_probs(model, sequences)
        replies = [self.untuned.sequence(example.target) for example in examples]
        log_probs, tuned = self.likelihood.token_log_probs_and_distributions(
            model, sequences + replies, len(replies)
        )
        # The step's examples from the pool make a mean of their own. A stage's count as any row does.
        pool_rows = sum(example.in_kl_pool for example in step)
        step_rows = count_rows(step)
        penalty: Any = 0
        for example, distributions in zip(examples, tuned, strict=True):
            divergences = self.untuned.references[example.target].divergences(distributions)
            self.observe("kl", divergences)
            if example.in_kl_pool:
                weight = self._pool_weight() / pool_rows
            else:
                weight = self.config.kl_weight / step_rows
            penalty = penalty + weight * reply_penalty(divergences)
        return log_probs[: len(sequences)], penalty

    def _pool_weight(self) -> float:
        if self.config.kl_final_weight is None:
            return self.config.kl_weight
        return self.config.kl_final_weight * (self.state.global_step + 1) / self.state.max_steps

    def _check_validation(self) -> None:
        """Refuse a metric that the held-out examples do not give, or skip validation if there are none."""
        scored = [example for example in self.validation if not isinstance(example, KLExample)]
        if not self.sampler.has_kl_rows:
            self.validation = scored
        available = self.metric_names() if scored else []  # KL examples alone cannot rank checkpoints
        metric = (self.args.metric_for_best_model or "rank_by").removeprefix("eval_")
        if metric in available:
            return
        if of_kind(PairExample, scored):
            problem = unknown_name("metric", metric, available)
            raise ChronotuneError(f"{self.method}.metric_for_best_model: {problem}")
        self.validation = []
        skip_validation(self.args)

    def metric_names(self) -> list[str]:
        """Return the metrics that validation will give."""
        names = list(self.validation_metrics(defaultdict(float)))
        return [*names, "kl"] if of_kind(KLExample, self.validation) else names

    def validation_metrics(self, totals: Totals) -> dict[str, float]:
        """Return the metrics, given the log-probability of each held-out answer."""
        return held_out_metrics(self.validation, totals)

    def evaluate(self, *_: Any, metric_key_prefix: str = "eval", **__: Any) -> dict[str, float]:
        started = time.monotonic()
        model = self.model_wrapped
        model.eval()
        budget = self.config.pack_tokens
        likelihood = self._new_likelihood()  # so that its tokens do not count as trained
        scores = self.validation_metrics(total_log_probs(model, self.validation, budget, likelihood))
        targets = [example.target for example in of_kind(KLExample, self.validation)]
        if self.untuned and targets:
            scores["kl"] = held_out_kl(model, targets, self.untuned, budget, likelihood)
        metrics = {f"{metric_key_prefix}_{name}": value for name, value in scores.items()}
        self._time_at_last_log += time.monotonic() - started
        self.log(dict(metrics))
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, metrics)
        return metrics

    def observe(self, name: str, values: torch.Tensor) -> None:
        """Add to a mean that the next log line reports."""
        self._sums[name] += values.detach().sum(dtype=torch.float32)
        self._counts[name] += values.numel()

    def restart_throughput(self) -> None:
        self._time_at_last_log = time.monotonic()
        self._tokens_at_last_log = self.likelihood.tokens_computed

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        if "loss" in logs:
            logs.update(self._observed_on_all_ranks())
        super().log(logs, start_time)

    def _observed_on_all_ranks(self) -> dict[str, float]:
        """Return the means and the throughput since the last log line, and start them anew."""
        own_sums = {name: float(total) for name, total in self._sums.items()}
        own = own_sums, self._counts, self.likelihood.tokens_computed - self._tokens_at_last_log
        sums, counts, tokens = zip(*on_every_rank(lambda: own), strict=True)
        logs = {}
        for name, count in sum(counts, Counter()).items():
            logs[name] = sum(of_rank.get(name, 0) for of_rank in sums) / count
        if any(tokens):
            logs["tokens_per_second"] = sum(tokens) / (time.monotonic() - self._time_at_last_log)
        self._sums.clear()
        self._counts.clear()
        self.restart_throughput()
        return logs


def paired_totals(log_probs: Sequence[torch.Tensor]) -> torch.Tensor:
    """Return the total log-probabilities of answers that come in pairs, as (pairs, 2)."""
    return torch.stack([tokens.sum() for tokens in log_probs]).view(-1, 2)


class _References(TrainerCallback):
    """Scores the references once training begins, since only then can a model that ZeRO-3 shards run."""

    def __init__(self, trainer: TreeTrainer) -> None:
        self._trainer = trainer

    def on_train_begin(self, *_: Any, **__: Any) -> None:
        self._trainer.precompute_references()
        gc.collect()  # the frozen copies of full tuning must be gone before the first step needs their memory
        self._trainer.restart_throughput()

    def on_save(self, *_: Any, **__: Any) -> None:
        if self._trainer.untuned:
            self._trainer.untuned.save_replies()


class _ShortBackwardPass(TrainerCallback):
    """Ends the backward pass at the lowest adapter. Only reentrant checkpointing needs it to go further."""

    def on_train_begin(self, args: Any, *_: Any, model: Any = None, **__: Any) -> None:
        if not (args.activation_checkpointing_kwargs or {}).get("use_reentrant"):
            model.disable_input_require_grads()
