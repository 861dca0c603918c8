"""The time note for a chat's prompt, and the resolver that finds the deadlines in it."""

from chronotune.time_elapse.messages import TimedMessage
from chronotune.time_elapse.prompt import Instruction, timed_prompt
from chronotune.time_elapse.resolver import Deadline, ResolvedTime, deadlines, resolve_times

__all__ = [
    "Deadline",
    "Instruction",
    "ResolvedTime",
    "TimedMessage",
    "deadlines",
    "resolve_times",
    "timed_prompt",
]
