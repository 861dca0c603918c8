"""TRAM as a verifiers environment: `vf-eval chronotune-tram`."""

from chronotune_tram.harness import LocalEnv, OneReplyHarness
from chronotune_tram.taskset import TramTaskset

__all__ = ["LocalEnv", "OneReplyHarness", "TramTaskset"]
