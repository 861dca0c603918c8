"""TRAM's multiple-choice questions, with chronotune's splits, prompt and reward."""

from collections.abc import Iterator
from typing import Literal

import verifiers.v1 as vf
from pydantic import field_validator

from chronotune.data.sources.tram import tram_families
from chronotune.data.sources.tram.files import select_subtasks
from chronotune.eval.parsing import exact_match_reward
from chronotune.prompts import answer_for, prompt_for


class TramData(vf.TaskData):
    answer: str
    subtask: str


class TramTask(vf.Task[TramData]):
    @vf.reward(weight=1.0)
    async def exact_match(self, trace: vf.Trace) -> float:
        return exact_match_reward([trace.last_reply], [self.data.answer])[0]


class TramConfig(vf.TasksetConfig):
    split: Literal["train", "validation", "test"] = "validation"
    """Train on `train` alone, and keep `test` for finished models."""
    task_type: str = "*"
    """Tasks or subtasks, with commas between and wildcards, such as `arithmetic,duration_*`."""
    system: str | None = "You answer multiple-choice questions about time."
    """The system prompt. A file in `system_prompt` takes its place."""

    @field_validator("task_type")
    @classmethod
    def _matches_subtasks(cls, patterns: str) -> str:
        select_subtasks(patterns.split(","))
        return patterns


class TramTaskset(vf.Taskset[TramTask, TramConfig]):
    def load(self) -> Iterator[TramTask]:
        for family in tram_families(self.config.split, self.config.task_type.split(",")):
            for record in family.records:
                data = TramData(
                    id=record.id,
                    prompt=prompt_for(record)[0]["content"],
                    system_prompt=self.config.system or None,
                    answer=answer_for(record),
                    subtask=family.tags["subtask"],
                )
                yield TramTask(data, self.config.task)
