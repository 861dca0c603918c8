"""Keeps users' text out of what is passed on: results, reports, cards and wandb. `predictions/` has it."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any

from chronotune.config.evaluation import EvalConfig
from chronotune.config.section import Section

_PROMPT_KEYS = ("system", "instruction")
"""The settings whose values are a user's own prompts."""
_QUOTING_KEYS = ("expired", "reply")
"""The parts of a listed failure that quote a conversation."""
_DIGEST = re.compile(r"sha256:[0-9a-f]{16}")


def without_prompts(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Return settings with a hash in place of each prompt, so that equal ones still compare equal."""
    public = {}
    for key, value in settings.items():
        if isinstance(value, Mapping):
            value = without_prompts(value)
        elif key in _PROMPT_KEYS and isinstance(value, str) and not _DIGEST.fullmatch(value):
            value = "sha256:" + hashlib.sha256(value.encode(errors="replace")).hexdigest()[:16]
        public[key] = value
    return public


def with_prompts_unset(config: EvalConfig) -> EvalConfig:
    """Return an `eval` section with no system prompt and no task's instruction, for a recipe to publish."""
    unset: dict[str, Any] = {"system": None}
    for key, options in config:
        if isinstance(options, Section) and isinstance(getattr(options, "instruction", None), str):
            unset[key] = options.model_copy(update={"instruction": None})
    return config.model_copy(update=unset)


def without_quotations(details: dict[str, Any]) -> dict[str, Any]:
    """Return a task's details, in which a listed failure says where and why, but not what was said."""
    unquoted = []
    for failure in listed_failures(details):
        unquoted.append({key: value for key, value in failure.items() if key not in _QUOTING_KEYS})
    return details | {"failures": unquoted} if unquoted else details


def listed_failures(details: Any) -> list[dict[str, Any]]:
    """Return the failures that a task lists in its details, if they form a table."""
    failures = details.get("failures") if isinstance(details, Mapping) else None
    is_table = isinstance(failures, list) and all(isinstance(failure, dict) for failure in failures)
    return list(failures or ()) if is_table else []
