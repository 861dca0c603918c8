"""The training methods by name."""

from chronotune.train.methods import Method
from chronotune.train.methods.dpo import DPO
from chronotune.train.methods.grpo import GRPO
from chronotune.train.methods.sft import SFT

METHODS: dict[str, type[Method]] = {"sft": SFT, "dpo": DPO, "grpo": GRPO}
