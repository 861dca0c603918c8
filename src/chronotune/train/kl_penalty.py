"""The KL penalty, which keeps the tuned model's next-token distributions close to the untuned model's."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import torch

from chronotune.modeling import compat
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.decoding import Tokens, decode
from chronotune.modeling.likelihood import Likelihood, unsupported_reason
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.runtime.logs import logger, progress
from chronotune.runtime.ranks import on_every_rank, on_first_rank, rank, world_size
from chronotune.runtime.storage import read_jsonl, write_jsonl
from chronotune.train.examples import KLTarget

REPLIES_FILE = "kl_replies.jsonl"
FIRST_TOKEN_WEIGHT = 4.0
"""The first token decides how a reply opens, so it counts as much as this many later ones."""

_DECODING_ROWS = 32
_Prompt = tuple[int, ...]


class UntunedModel:
    """What the penalty compares with: a PEFT model with its adapters off, or a frozen copy.

    Args:
        model: The `PeftModel` in training, or the copy.
        chat: The chat format of the run.
        folder: The run's folder, which keeps the generated replies so that a resumed run has the same.
    """

    def __init__(self, model: Any, chat: ChatFormat, folder: Path) -> None:
        self.model = model
        self._chat, self._file = chat, folder / REPLIES_FILE
        self._replies: dict[_Prompt, tuple[int, ...]] = {}

    def generate_replies(self, targets: Sequence[KLTarget], sharded: bool, resumed: bool) -> None:
        """Give each target that has no reply the untuned model's greedy one.

        Under ZeRO-3 (`sharded`) all ranks take part in each forward pass, so they decode the same prompts.
        """
        stored = on_first_rank(
            lambda: list(read_jsonl(self._file)) if resumed and self._file.exists() else []
        )
        self._replies = {tuple(row["prompt"]): tuple(row["reply"]) for row in stored}
        limits = {target.reference_prompt: len(target.reply) for target in targets if target.is_generated}
        missing = sorted(limits.keys() - self._replies.keys())
        if not missing:
            return
        logger.info(f"Generating the untuned model's replies to {len(missing):,} prompts of the KL penalty.")
        batches = [
            missing[start : start + _DECODING_ROWS] for start in range(0, len(missing), _DECODING_ROWS)
        ]
        own = batches if sharded else batches[rank() :: world_size()]
        for replies in on_every_rank(lambda: self._greedy_replies(own, limits)):
            self._replies |= replies

    def save_replies(self) -> None:
        if not self._replies:
            return
        rows = (
            {"text": self._chat.tokenizer.decode(reply), "reply": reply, "prompt": prompt}
            for prompt, reply in self._replies.items()
        )
        on_first_rank(lambda: write_jsonl(self._file, rows))

    def reply_to(self, target: KLTarget) -> tuple[int, ...]:
        """Return the tokens along which a target's divergence is measured."""
        return self._replies[target.reference_prompt] if target.is_generated else target.reply

    def distributions(
        self, sequences: Sequence[TokenizedAnswer], likelihood: Likelihood
    ) -> list[torch.Tensor]:
        """Return the log-probabilities of the whole vocabulary at each token of each answer."""
        with self._frozen():
            return likelihood.token_log_probs_and_distributions(self.model, sequences, len(sequences))[1]

    def _greedy_replies(
        self, batches: list[list[_Prompt]], limits: dict[_Prompt, int]
    ) -> dict[_Prompt, tuple[int, ...]]:
        model = getattr(self.model, "module", self.model)  # inside DeepSpeed's engine
        replies: dict[_Prompt, tuple[int, ...]] = {}
        for prompts in progress(batches, "Generating"):
            writers = [_GreedyReply(prompt, limits[prompt], self._chat.stop_ids) for prompt in prompts]
            longest = max(len(prompt) + limits[prompt] for prompt in prompts)
            compiled = compat.attention_of(model.config) == "flex_attention"
            with self._frozen():
                decode(model, writers, as_tree=not compiled and not unsupported_reason(model.config, longest))
            replies |= {writer.prompt: tuple(writer.tokens) for writer in writers}
        return replies

    @contextmanager
    def _frozen(self) -> Iterator[None]:
        was_training = self.model.training
        self.model.eval()
        adapters_off = self.model.disable_adapter if hasattr(self.model, "peft_config") else nullcontext
        with torch.no_grad(), adapters_off():
            yield
        self.model.train(was_training)


def token_divergences(untuned: torch.Tensor, tuned: torch.Tensor) -> torch.Tensor:
    """Return KL(untuned || tuned) at each token, given log-probabilities of (tokens, vocabulary)."""
    return torch.nn.functional.kl_div(tuned, untuned, reduction="none", log_target=True).sum(-1)


def reply_penalty(divergences: torch.Tensor) -> torch.Tensor:
    """Return the weighted mean of the divergences along one reply."""
    extra = FIRST_TOKEN_WEIGHT - 1
    return (divergences.sum() + extra * divergences[0]) / (len(divergences) + extra)


class _GreedyReply:
    """Unlike a reply that is shown, this keeps its end of turn, where the penalty is measured too."""

    def __init__(self, prompt: _Prompt, limit: int, stop_ids: Sequence[int]) -> None:
        self.prompt, self._limit, self._stop_ids = prompt, limit, stop_ids
        self.tokens: list[int] = []

    def advance(self, logits: torch.Tensor, likeliest: int) -> Tokens:
        self.tokens.append(likeliest)
        finished = self.tokens[-1] in self._stop_ids or len(self.tokens) >= self._limit
        return [] if finished else self.tokens[-1:]
