"""The baselines by name."""

from chronotune.baselines.roberta import Roberta
from chronotune.baselines.temporal_bart import TemporalBart

BASELINES: dict[str, type[Roberta | TemporalBart]] = {"roberta": Roberta, "temporal-bart": TemporalBart}
