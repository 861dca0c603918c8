"""The KL penalty, which keeps the tuned model's next-token distributions close to the untuned model's.

The untuned model's distributions are computed once, before the first step. Each is kept as its likeliest
tokens and the remaining mass, so a step never runs a second model or switches an adapter off.
"""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch

from chronotune.config.data import KL_STAGE
from chronotune.config.recipe import Recipe
from chronotune.config.training import PackedConfig
from chronotune.data.rendering import Row
from chronotune.modeling import compat
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.decoding import Sampler, can_decode_as_tree, decode
from chronotune.modeling.hardware import to_device
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.runtime.lockstep import map_over_ranks
from chronotune.runtime.logs import logger, progress
from chronotune.runtime.ranks import on_first_rank
from chronotune.runtime.storage import read_jsonl, write_jsonl
from chronotune.train.examples import Example, KLExample, KLTarget, drop_overlong
from chronotune.train.rows import rows_for_loss
from chronotune.train.steps import chunks

REPLIES_FILE = "kl_replies.jsonl"
FIRST_TOKEN_WEIGHT = 4.0
"""The first token decides how a reply opens, so it counts as much as this many later ones."""
TOP_TOKENS = 128
"""How many of the untuned model's likeliest tokens are compared one by one. All the others count as one."""

_DECODING_ROWS = 32
_Ids = tuple[int, ...]


def kl_examples(recipe: Recipe, method: str, chat: ChatFormat) -> list[Example]:
    """Return the examples on which a method's penalty is measured in training."""
    config = getattr(recipe, method)
    rows = rows_for_loss(recipe, method, "kl")
    examples = tokenize_kl_rows(rows, chat, config.kl_tokens)
    if config.kl_text_rows:
        examples += tokenize_kl_texts([row for row in rows if row["stage"] == KL_STAGE], chat, config)
    return drop_overlong(examples, recipe, method)


def tokenize_kl_rows(rows: Iterable[Row], chat: ChatFormat, reply_tokens: int) -> list[KLExample]:
    """Tokenize rows as chats, with the first `reply_tokens` tokens of each reply."""
    examples = []
    for row in progress(rows, "Tokenizing"):
        prompts = chat.prompt_ids(row["prompt"]), chat.prompt_ids(row["reference_prompt"])
        if text := row["completion"][0]["content"]:
            target = KLTarget(*prompts, chat.encode(row["prompt"], text).answer[:reply_tokens])
        else:
            target = KLTarget(*prompts, (0,) * reply_tokens, is_generated=True)
        examples.append(KLExample(row["source"], row["family"], row["stage"], target))
    return examples


def tokenize_kl_texts(rows: Iterable[Row], chat: ChatFormat, config: PackedConfig) -> list[KLExample]:
    """Tokenize each row's last request and its reply as plain text, and in each of `kl_text_prompts`."""
    examples = []
    for row in progress(rows, "Tokenizing"):
        request, reply = row["prompt"][-1]["content"], row["completion"][0]["content"]
        text = chat.encode_text(f"{request}\n{reply}")
        covered = {"text": (text.prompt, text.answer[: config.kl_text_tokens])}
        for number, layout in enumerate(config.kl_text_prompts):
            prompt = layout.replace("{request}", request)
            length = len(chat.encode_text(prompt).answer)
            if reply and length <= config.kl_text_tokens:
                whole = chat.encode_text(f"{prompt} {reply}").answer
                covered[f"text-{number}"] = (text.prompt + whole[:length], whole[length:][: config.kl_tokens])
        for name, (before, tokens) in covered.items():
            target = KLTarget(before, before, tokens, is_plain_text=True)
            examples.append(KLExample(row["source"], f"{row['family']}/{name}", row["stage"], target))
    return examples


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
        self._chat = chat
        self._file = folder / REPLIES_FILE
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
        was_training = self.model.training
        self.model.eval()
        adapters_off = self.model.disable_adapter if hasattr(self.model, "peft_config") else nullcontext
        with torch.no_grad(), adapters_off():
            self._generate_replies(targets, sharded)
            sequences = [TokenizedAnswer(target.reference_prompt, self._reply(target)) for target in targets]
            groups = likelihood.groups(sequences, budget)
            score = partial(self._score, likelihood, sequences)
            found = map_over_ranks(score, groups, "Scoring with the untuned model")
        self.model.train(was_training)
        for group, references in zip(groups, found, strict=True):
            for index, reference in zip(group, references, strict=True):
                self.references[targets[index]] = reference
        compat.release_frozen(self.model)
        self.model = None

    def sequence(self, target: KLTarget) -> TokenizedAnswer:
        """Return what the tuned model reads for a target: its own prompt, and the reference's reply."""
        return TokenizedAnswer(target.prompt, self.references[target].reply)

    def save_replies(self) -> None:
        rows = (
            {"text": self._chat.tokenizer.decode(reply), "reply": reply, "prompt": prompt}
            for prompt, reply in self._replies.items()
        )
        if self._replies:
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

        for replies in map_over_ranks(generate, chunks(missing, _DECODING_ROWS), "Generating"):
            self._replies.update(replies)

    def _score(
        self, likelihood: Likelihood, sequences: list[TokenizedAnswer], group: list[int]
    ) -> list[Reference]:
        members = [sequences[index] for index in group]
        _, distributions = likelihood.token_log_probs_and_distributions(self.model, members, len(members))
        references = []
        for sequence, log_probs in zip(members, distributions, strict=True):
            top_tokens = log_probs.topk(min(TOP_TOKENS, log_probs.shape[1] - 1)).indices
            kept = _top_and_rest(log_probs, top_tokens)
            references.append(Reference(sequence.answer, top_tokens.int().cpu(), kept.cpu()))
        return references


def reply_penalty(divergences: torch.Tensor) -> torch.Tensor:
    """Return the weighted mean of the divergences along one reply."""
    extra = FIRST_TOKEN_WEIGHT - 1
    return (divergences.sum() + extra * divergences[0]) / (len(divergences) + extra)


def _top_and_rest(log_probs: torch.Tensor, top_tokens: torch.Tensor) -> torch.Tensor:
    """Return the top tokens' log-probabilities, and that of all the others together."""
    # One minus the top tokens' mass would round to zero where a model is sure.
    rest = log_probs.scatter(1, top_tokens, -torch.inf).logsumexp(1, keepdim=True)
    return torch.cat([log_probs.gather(1, top_tokens), rest], dim=1)
