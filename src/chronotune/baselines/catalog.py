"""The baselines by name."""

from chronotune.baselines import Baseline
from chronotune.baselines.roberta import Roberta
from chronotune.baselines.temporal_bart import TemporalBart

BASELINES: dict[str, type[Baseline]] = {"roberta": Roberta, "temporal-bart": TemporalBart}
