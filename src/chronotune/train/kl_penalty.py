"""The KL penalty, which keeps the tuned model's next-token distributions close to the untuned model's.

The untuned model's distributions are computed once, before the first step. Each is kept as its likeliest
tokens and the remaining mass, so a step never runs a second model or switches an adapter off.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch

from chronotune.modeling import compat
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.decoding import Sampler, can_decode_as_tree, decode
from chronotune.modeling.hardware import to_device
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.runtime.logs import logger
from chronotune.runtime.ranks import on_first_rank
from chronotune.runtime.storage import read_jsonl, write_jsonl
from chronotune.train.examples import KLTarget
from chronotune.train.lockstep import map_over_ranks

REPLIES_FILE = "kl_replies.jsonl"
FIRST_TOKEN_WEIGHT = 4.0
"""The first token decides how a reply opens, so it counts as much as this many later ones."""
TOP_TOKENS = 128
"""How many of the untuned model's likeliest tokens are compared one by one. All the others count as one."""

_DECODING_ROWS = 32
_Ids = tuple[int, ...]


@dataclass(frozen=True)
class Reference:
    """The untuned model's distribution at each token of one reply."""

    reply: _Ids
    top_tokens: torch.Tensor
    """As (reply, `TOP_TOKENS`)."""
    log_probs: torch.Tensor
    """Of those tokens and, in a last column, of all the others together."""

    def divergences(self, tuned: torch.Tensor) -> torch.Tensor:
        """Return KL(untuned || tuned) at each token, given log-probabilities of (reply, vocabulary)."""
        untuned = to_device(self.log_probs, tuned.device)
        tuned = _top_and_rest(tuned, to_device(self.top_tokens, tuned.device).long())
        return torch.nn.functional.kl_div(tuned, untuned, reduction="none", log_target=True).sum(-1)


class UntunedModel:
    """What the penalty compares with: a PEFT model with its adapters off, or a frozen copy.

    Args:
        model: The `PeftModel` in training, or the copy. It is let go once `precompute` has run.
        chat: The chat format of the run.
        folder: The run's folder, which keeps the generated replies so that a resumed run has the same.
    """

    def __init__(self, model: Any, chat: ChatFormat, folder: Path) -> None:
        self.model = model
        self.references: dict[KLTarget, Reference] = {}
        self._chat, self._file = chat, folder / REPLIES_FILE
        self._replies: dict[_Ids, _Ids] = {}

    def precompute(
        self, targets: Sequence[KLTarget], likelihood: Likelihood, budget: int, sharded: bool, resumed: bool
    ) -> None:
        """Fill `references`, sharing the work between the ranks.

        Args:
            targets: All that the run will need.
            likelihood: Runs the forward passes.
            budget: The tokens in one of them.
            sharded: Whether ZeRO-3 shards the model, so that all ranks must make each pass together.
            resumed: Whether to take the replies that the folder holds.
        """
        targets = list(dict.fromkeys(targets))
        if resumed:
            self._replies = on_first_rank(self._stored_replies)
        with self._frozen():
            self._generate_replies(targets, sharded)
            sequences = [TokenizedAnswer(target.reference_prompt, self._reply(target)) for target in targets]
            indices = likelihood.groups(sequences, budget)
            groups = [[sequences[index] for index in group] for group in indices]
            found = map_over_ranks(partial(self._score, likelihood), groups, "Scoring with the untuned model")
        for group, references in zip(indices, found, strict=True):
            for index, reference in zip(group, references, strict=True):
                self.references[targets[index]] = reference
        compat.release_frozen(self.model)
        self.model = None

    def save_replies(self) -> None:
        if not self._replies:
            return
        rows = (
            {"text": self._chat.tokenizer.decode(reply), "reply": reply, "prompt": prompt}
            for prompt, reply in self._replies.items()
        )
        on_first_rank(lambda: write_jsonl(self._file, rows))

    def _stored_replies(self) -> dict[_Ids, _Ids]:
        rows = read_jsonl(self._file) if self._file.exists() else ()
        return {tuple(row["prompt"]): tuple(row["reply"]) for row in rows}

    def _reply(self, target: KLTarget) -> _Ids:
        return self._replies[target.reference_prompt] if target.is_generated else target.reply

    def _generate_replies(self, targets: Sequence[KLTarget], sharded: bool) -> None:
        """Give each target that has no reply the untuned model's greedy one."""
        limits = {target.reference_prompt: len(target.reply) for target in targets if target.is_generated}
        missing = sorted(limits.keys() - self._replies.keys())
        if not missing:
            return
        logger.info(f"Generating the untuned model's replies to {len(missing):,} prompts of the KL penalty.")
        model = getattr(self.model, "module", self.model)  # inside DeepSpeed's engine
        longest_reply = max(limits.values())

        def generate(prompts: list[_Ids]) -> dict[_Ids, _Ids]:
            writers = [Sampler(prompt, limits[prompt], self._chat.stop_ids) for prompt in prompts]
            # A reply that never stops makes every rank take the same number of passes.
            pacer = [Sampler((0,), longest_reply, stop_ids=())] if sharded else []
            longest = max(map(len, prompts)) + longest_reply
            decode(model, writers + pacer, can_decode_as_tree(model.config, longest))
            return {writer.prompt: tuple(writer.tokens) for writer in writers}

        starts = range(0, len(missing), _DECODING_ROWS)
        batches = [missing[start : start + _DECODING_ROWS] for start in starts]
        for replies in map_over_ranks(generate, batches, "Generating"):
            self._replies |= replies

    def _score(self, likelihood: Likelihood, sequences: list[TokenizedAnswer]) -> list[Reference]:
        _, distributions = likelihood.token_log_probs_and_distributions(self.model, sequences, len(sequences))
        references = []
        for sequence, log_probs in zip(sequences, distributions, strict=True):
            top_tokens = log_probs.topk(min(TOP_TOKENS, log_probs.shape[1] - 1)).indices
            kept = _top_and_rest(log_probs, top_tokens)
            references.append(Reference(sequence.answer, top_tokens.int().cpu(), kept.cpu()))
        return references

    @contextmanager
    def _frozen(self) -> Iterator[None]:
        was_training = self.model.training
        self.model.eval()
        adapters_off = self.model.disable_adapter if hasattr(self.model, "peft_config") else nullcontext
        with torch.no_grad(), adapters_off():
            yield
        self.model.train(was_training)


def reply_penalty(divergences: torch.Tensor) -> torch.Tensor:
    """Return the weighted mean of the divergences along one reply."""
    extra = FIRST_TOKEN_WEIGHT - 1
    return (divergences.sum() + extra * divergences[0]) / (len(divergences) + extra)


def _top_and_rest(log_probs: torch.Tensor, top_tokens: torch.Tensor) -> torch.Tensor:
    """Sum the rest itself: one minus the top tokens' mass would round to zero where a model is sure."""
    rest = log_probs.scatter(1, top_tokens, -torch.inf).logsumexp(1, keepdim=True)
    return torch.cat([log_probs.gather(1, top_tokens), rest], dim=1)
