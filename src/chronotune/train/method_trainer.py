"""What every method's trainer adds to TRL's: Muon, cheap saves under ZeRO-2, and a watch on the loss."""

from typing import Any

import torch
from transformers import Trainer

from chronotune.config.training import MethodConfig
from chronotune.modeling import compat
from chronotune.train.muon import Muon, ShardedMuon


class MethodTrainer(Trainer):
    """A mixin. List it before the TRL trainer."""

    optimizer: Any

    def __init__(self, config: MethodConfig, **trainer_arguments: Any) -> None:
        super().__init__(**trainer_arguments)
        self._uses_muon = config.muon
        self.loss_was_finite = torch.ones((), dtype=torch.bool, device=self.args.device)
        """It stays on the device, since reading it makes the host wait."""
        # PEFT saves a set in an order that differs between processes, and scores name that file by its hash.
        for adapter in getattr(self.model, "peft_config", {}).values():
            if isinstance(adapter.target_modules, set):
                adapter.target_modules = sorted(adapter.target_modules)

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
