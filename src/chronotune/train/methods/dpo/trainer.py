"""The DPO trainer, which runs the policy and the reference on prefix trees."""

from collections.abc import Sequence
from typing import Any

import torch
from datasets import Dataset
from torch.nn.functional import logsigmoid
from trl import DPOConfig, DPOTrainer

from chronotune.config.methods import DpoConfig
from chronotune.errors import ChronotuneError
from chronotune.modeling import compat
from chronotune.modeling.hardware import to_device
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.runtime.logs import logger
from chronotune.train.examples import Example, sequences_of
from chronotune.train.lockstep import map_over_ranks
from chronotune.train.packing import PackedBatchSampler
from chronotune.train.tree_trainer import TreeTrainer, one_pack_a_pass
from chronotune.train.validation import Totals

TREE_LOSSES = {"sigmoid", "sigmoid_norm", "ipo", "sft"}


class TreeDPOTrainer(TreeTrainer, DPOTrainer):
    """TRL's `DPOTrainer` on packed prefix trees, or on its own batches for a loss that needs them."""

    ref_model: Any

    def __init__(
        self,
        sampler: PackedBatchSampler,
        config: DpoConfig,
        validation: Sequence[Example],
        args: DPOConfig,
        **trainer_arguments: Any,
    ) -> None:
        unsupported = _unsupported_setting(args)
        if unsupported and config.rehearse:
            raise ChronotuneError(f"{unsupported} needs TRL's own batches, which cannot take dpo.rehearse")
        if unsupported and sampler.has_kl_rows:
            raise ChronotuneError(f"{unsupported} needs TRL's own batches; set dpo.kl_weight=0")
        if (unsupported or args.sync_ref_model) and str(args.metric_for_best_model).endswith("dpo_loss"):
            setting = unsupported or "dpo.sync_ref_model=true"
            raise ChronotuneError(f"with {setting} there is no dpo_loss; set another metric_for_best_model")
        if unsupported:
            # TRL's loss needs the same number of rows on every rank, so batch as many as a pack holds.
            args.per_device_train_batch_size = sampler.rows_per_pack
            args.gradient_accumulation_steps = sampler.planned_passes
            logger.info(f"{unsupported} runs on TRL's flat batches, of {sampler.rows_per_pack} pairs each.")
        else:
            one_pack_a_pass(args, sampler)

        had_adapter = hasattr(trainer_arguments["model"], "peft_config")  # before PEFT adds one in place
        # TRL wants text to tokenize while it sets up; our own token ids then take its place.
        stand_in = Dataset.from_dict({"prompt": ["?"], "chosen": [" a"], "rejected": [" b"]})
        super().__init__(
            config, validation, args=args, train_dataset=stand_in, eval_dataset=stand_in, **trainer_arguments
        )
        # TRL's reference is a second model, a frozen copy of the adapter, or the base under a new adapter.
        self._reference_adapter = compat.reference_adapter(self.model, had_adapter and self.ref_model is None)
        self._reference_totals: dict[TokenizedAnswer, float] = {}
        self._replay_weight = config.rehearsal_weight
        self._on_trees = not unsupported
        if unsupported:
            rows = [_as_trl_row(*pair.sequences) for pair in sampler.rows]
            compat.require_columns(self.train_dataset, *rows[0])
            self.train_dataset = Dataset.from_list(rows)
        else:
            self.set_sampler(sampler)

    def precompute_references(self) -> None:
        """Score the pairs of the remaining steps and of validation, unless the reference moves as it goes."""
        super().precompute_references()
        if not self._on_trees or self.args.sync_ref_model:
            return
        held_out = _paired(self.validation)
        groups = self.likelihood.groups(held_out, self.tuning.pack_tokens)
        passes = [[held_out[index] for index in group] for group in groups] + self._packs_to_score()
        for scored in map_over_ranks(self._score_with_reference, passes, "Scoring with the reference"):
            for sequence, total in scored.items():
                self._reference_totals.setdefault(sequence, total)
        compat.release_frozen(self.ref_model)
        self.ref_model = None

    def _packs_to_score(self) -> list[list[TokenizedAnswer]]:
        """Return the pairs of each pack that is the first to hold an answer which is still to be trained on.

        In 16 bits a total depends on the tree around it, so a resumed run must take it from the same one.
        """
        packs = [_paired(pack) for pack in self.sampler.packs]
        remaining = packs[self.state.global_step * self.sampler.packs_per_step :]
        needed = {answer for pack in remaining for answer in pack}
        to_score = []
        for pack in packs:
            if not needed.isdisjoint(pack):
                to_score.append(pack)
                needed.difference_update(pack)
        return to_score

    def compute_loss(self, model: Any, inputs: dict[str, Any], *rest: Any, **options: Any) -> torch.Tensor:
        if not self._on_trees:
            return super().compute_loss(model, inputs, *rest, **options)
        batch = self.batch_of(inputs)
        paired = _paired(batch.examples)
        replayed = [example.chosen for example in batch.examples if example.chosen and not example.rejected]
        if self.args.sync_ref_model:
            self._reference_totals = self._score_with_reference(paired)
        log_probs, loss = self.log_probs_and_penalty(model, paired + replayed, batch)
        if paired:
            policy = torch.stack([tokens.sum() for tokens in log_probs[: len(paired)]]).view(-1, 2)
            ratios = policy - _per_pair([self._reference_totals[answer] for answer in paired], policy)
            loss = loss + self._preference_loss(paired, policy, ratios, batch.step)
            self.observe("logps/chosen", policy[:, 0])
            self.observe("logps/rejected", policy[:, 1])
            self.observe("rewards/margins", self.beta * _margin(ratios))
            self.observe("rewards/accuracies", _margin(ratios) > 0)
        if replayed:
            losses = -torch.cat(log_probs[len(paired) :])
            self.observe("rehearsal_loss", losses)
            loss = loss + self._replay_weight * losses.sum() / _chosen_tokens(batch.step)
        return loss * self.accelerator.num_processes  # gradients are averaged over ranks

    def validation_metrics(self, totals: Totals) -> dict[str, float]:
        metrics, paired = super().validation_metrics(totals), _paired(self.validation)
        if paired and paired[0] in self._reference_totals:
            policy = torch.tensor([totals[answer] for answer in paired]).view(-1, 2)
            ratios = policy - _per_pair([self._reference_totals[answer] for answer in paired], policy)
            metrics["dpo_loss"] = self._preference_loss(paired, policy, ratios, self.validation).item()
        return metrics

    def _preference_loss(
        self,
        paired: Sequence[TokenizedAnswer],
        policy: torch.Tensor,
        ratios: torch.Tensor,
        step: Sequence[Example],
    ) -> torch.Tensor:
        """Return these pairs' part of the mean over the pairs of their step.

        Args:
            paired: Each pair's chosen and rejected answer in turn.
            policy: Their log-probabilities, as one (chosen, rejected) row a pair.
            ratios: The same, less the reference's.
            step: All the rows of the step.
        """
        pairs = [example for example in step if example.rejected]
        lengths = _per_pair([len(sequence.answer) for sequence in paired], policy)
        loss = policy.new_zeros(())
        for name, weight in zip(self.loss_types, self.loss_weights, strict=True):
            if name == "sigmoid":
                term = -logsigmoid(self.beta * _margin(ratios)).sum() / len(pairs)
            elif name == "sigmoid_norm":
                term = -logsigmoid(self.beta * _margin(ratios / lengths)).sum() / len(pairs)
            elif name == "ipo":
                term = (_margin(ratios / lengths) - 1 / (2 * self.beta)).square().sum() / len(pairs)
            else:
                term = -policy[:, 0].sum() / _chosen_tokens(pairs)
            loss = loss + weight * term
        return loss

    @torch.no_grad()
    def _score_with_reference(self, sequences: Sequence[TokenizedAnswer]) -> dict[TokenizedAnswer, float]:
        if self.ref_model is not None:
            log_probs, _ = self.log_probs(self.ref_model, sequences)
        else:
            with compat.using_adapter(self.model, self._reference_adapter):
                log_probs, _ = self.log_probs(self.model, sequences)
        totals = torch.stack([tokens.sum() for tokens in log_probs]).tolist() if sequences else []
        return dict(zip(sequences, totals, strict=True))


def _unsupported_setting(args: DPOConfig) -> str | None:
    """Return the first setting that needs TRL's own loss and batches, if any."""
    is_unsupported = {
        "loss_type": not set(args.loss_type) <= TREE_LOSSES,
        "f_divergence_type": args.f_divergence_type != "reverse_kl",
        "ld_alpha": args.ld_alpha is not None,
        "use_weighting": args.use_weighting,
    }
    return next((f"dpo.{key}={getattr(args, key)}" for key, is_set in is_unsupported.items() if is_set), None)


def _as_trl_row(chosen: TokenizedAnswer, rejected: TokenizedAnswer) -> dict[str, tuple[int, ...]]:
    return {"prompt_ids": chosen.prompt, "chosen_ids": chosen.answer, "rejected_ids": rejected.answer}


def _chosen_tokens(examples: Sequence[Example]) -> int:
    return sum(len(example.chosen.answer) for example in examples if example.chosen)


def _paired(examples: Sequence[Example]) -> list[TokenizedAnswer]:
    return sequences_of(example for example in examples if example.rejected)


def _per_pair(values: Sequence[float], like: torch.Tensor) -> torch.Tensor:
    """Return a value for each answer as one (chosen, rejected) row a pair, beside another tensor."""
    return to_device(values, like.device, like.dtype).view(-1, 2)


def _margin(pairs: torch.Tensor) -> torch.Tensor:
    return pairs[:, 0] - pairs[:, 1]
