"""How far tuning moved a model on requests that have nothing to do with time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pydantic import PositiveInt

from chronotune.config.evaluation import EvalConfig
from chronotune.config.release import ReleaseConfig
from chronotune.config.section import Section
from chronotune.config.user_files import UserFile
from chronotune.data.reply_checks import repetition
from chronotune.data.sources.instructions import dolly_families
from chronotune.data.user_files import user_families
from chronotune.errors import ChronotuneError
from chronotune.eval.backends.base import Backend, DivergenceRequest, GenerationRequest, Room
from chronotune.eval.bootstrap import Measure, Observation
from chronotune.eval.task import Prediction, Scores, Task, records_of, stable_number
from chronotune.records import Conversation, Family, Split

_LONGEST_PROMPT = 1200
"""Characters. The few longer Dolly prompts would take half of the time."""

# Model-written, and in no training source. They alternate between the test and the validation split.
_BUNDLED_PROMPTS = (
    "How do salmon find their way home?",
    "Why does popcorn pop?",
    "What should I keep in mind when adopting a rescue dog?",
    "How can I get better at public speaking?",
    "Explain what a credit score is to someone who has never had one.",
    "Explain what a computer's operating system does.",
    "Write a thank-you note to a neighbour who watered my plants.",
    "Write a short advert for a small bakery.",
    "Write a Python function that removes duplicates from a list.",
    "Write a shell command that finds the largest files in a folder, and explain it.",
    "What is the difference between a llama and an alpaca?",
    "What is the difference between a violin and a viola?",
    "Give me five ideas for a child's birthday party on a small budget.",
    "Give me four ways to make a small room feel larger.",
    "Tell me about the Silk Road.",
    "Tell me about the Amazon rainforest.",
    "Tell a short story about a robot that learns to whistle.",
    "Write a poem about an old wooden bridge.",
    "My bread always comes out dense. What am I doing wrong?",
    "My bicycle chain keeps slipping. How can I fix it?",
    "A shop sells pens at 3 for $2. What do 18 pens cost? Show your working.",
    "A tank holds 240 litres and is five eighths full. How much more fits in? Show your working.",
    "Rewrite this more formally: sorry, can't come, my car's busted.",
    "Summarize this: Beavers fell trees to dam streams. The ponds shelter them and become homes for fish.",
)


class DriftSettings(Section):
    file: UserFile | None = None
    """Your own prompts or chats. Perplexity is measured on those that have a reply."""
    untuned: str | None = None
    """The model to compare with, if not the adapter's base or the model of the folder's `recipe.yaml`."""
    replies: PositiveInt = 24
    """How many prompts both models answer. A prompt that has no human-written reply is always answered."""
    max_tokens: PositiveInt = 128
    """Generated and human-written replies are cut to this length."""


class DriftOptions(Section):
    drift: DriftSettings = DriftSettings()


class Drift(Task):
    """KL from the untuned model, perplexity on human-written replies, reply length and repetition."""

    name = "drift"
    title = "Forgetting: drift"
    options = DriftOptions
    is_general_check = True
    headline = ("perplexity_rise", "kl", "repetition")
    lower_is_better = ("perplexity_rise", "kl", "perplexity", "repetition")
    plain_metrics = ("kl", "perplexity", "untuned_perplexity", "reply_words", "untuned_reply_words")

    @staticmethod
    def load(split: Split) -> list[Family]:
        """Return the held-out Dolly rows whose prompts are short."""
        return [family for family in dolly_families(split) if len(family.passages[0]) <= _LONGEST_PROMPT]

    @classmethod
    def input_files(cls, config: EvalConfig) -> list[UserFile]:
        return [config.drift.file] if config.drift.file else []

    @classmethod
    def configured_held_out(cls, config: EvalConfig) -> dict[str, list[Family]]:
        return {"eval.drift.file/test": _read_chats(config.drift.file)} if config.drift.file else {}

    @classmethod
    def regression_limits(cls, config: ReleaseConfig) -> dict[str, float | None]:
        return {"perplexity": config.max_perplexity_rise, "reply_words": config.max_reply_shortening}

    def all_families(self) -> list[Family]:
        return _read_chats(self.config.drift.file) if self.config.drift.file else super().all_families()

    def protocol(self) -> dict[str, Any]:
        methods = [self.require("generation")]
        if "divergence" in self.methods:
            methods.append("divergence")
        return {"method": methods, **self.config.drift.model_dump(exclude={"file"}, exclude_none=True)}

    def requests(self, families: Sequence[Family]) -> list[GenerationRequest]:
        tokens = self.config.drift.max_tokens
        # A local model's replies are compared with the untuned model's, so both are cut alike.
        room: Room = "to think" if self.config.endpoint else "none"
        return [
            GenerationRequest(messages=chat.messages, max_new_tokens=tokens, room=room)
            for chat in self._answered(families)
        ]

    def predict(self, families: Sequence[Family], backend: Backend) -> list[Prediction]:
        chats = [chat for _, chat in records_of(families, Conversation)]
        answered = self._answered(families)
        predictions: dict[str, Prediction] = {chat.id: {"id": chat.id} for chat in chats}
        for chat, reply in zip(answered, backend.generate(self.requests(families)), strict=True):
            predictions[chat.id].update(prompt=chat.messages[-1]["content"], reply=reply.text)
            if self.config.endpoint and not reply.ended:
                predictions[chat.id]["ended"] = False
        if "divergence" not in self.methods:
            return [predictions[chat.id] for chat in answered]

        # KL is measured along the untuned model's own reply, and perplexity along the human-written one.
        asked = [(chat, "") for chat in answered] + [(chat, chat.reply) for chat in chats if chat.reply]
        settings = self.config.drift
        request = partial(DivergenceRequest, max_tokens=settings.max_tokens, untuned=settings.untuned)
        requests = [request(messages=chat.messages, record=chat, reply=text) for chat, text in asked]
        for (chat, human_reply), found in zip(asked, backend.divergences(requests), strict=True):
            prediction = predictions[chat.id]
            if human_reply:
                prediction["tokens"] = found.tokens
                prediction["log_prob"] = round(found.log_prob, 4)
                prediction["untuned_log_prob"] = round(found.untuned_log_prob, 4)
            else:
                prediction.update(untuned_reply=found.reply, kl=round(found.kl, 4), kl_tokens=found.tokens)
            if found.is_untuned:
                prediction["is_untuned"] = True
        return list(predictions.values())

    def score(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Scores:
        family_of = {chat.id: family for family, chat in records_of(families, Conversation)}
        observed: dict[str, list[Observation]] = defaultdict(list)
        for prediction in predictions:
            for metric, total, weight in _observations(prediction):
                observed[metric].append(Observation(family_of[prediction["id"]], total, weight))
        metrics = {
            "perplexity_rise": Measure(observed["perplexity_rise"], "rise"),
            "kl": Measure(observed["kl"], "mean"),
        }
        for model in ("", "untuned_"):
            metrics[f"{model}perplexity"] = Measure(observed[f"{model}perplexity"], "exponential")
            metrics[f"{model}reply_words"] = Measure(observed[f"{model}reply_words"], "mean")
            metrics[f"{model}repetition"] = Measure(observed[f"{model}repetition"])

        notes = []
        if any(prediction.get("is_untuned") for prediction in predictions):
            notes.append(
                "A model with no adapter and no recipe.yaml is its own untuned model, so its drift is 0. "
                "eval.drift.untuned names another."
            )
        if "divergence" not in self.methods:
            notes.append("KL and perplexity need a local model.")
        elif not observed["perplexity_rise"]:
            notes.append("These prompts have no human-written replies, so perplexity is not measured.")
        return Scores({name: measure for name, measure in metrics.items() if measure.defined}, notes=notes)

    def rows(self, families: Sequence[Family], predictions: Sequence[Prediction]) -> Iterator[dict[str, Any]]:
        chats = {chat.id: chat for _, chat in records_of(families, Conversation)}
        for row in super().rows(families, predictions):
            chat = chats[row["id"]]
            yield row | {"question": chat.messages[-1]["content"], "gold": chat.reply or None}

    def _answered(self, families: Sequence[Family]) -> list[Conversation]:
        """Return the chats that both models reply to: a fixed sample, and all with no human-written reply."""
        chats = [chat for _, chat in records_of(families, Conversation)]
        sample = set(sorted((chat.id for chat in chats), key=stable_number)[: self.config.drift.replies])
        return [chat for chat in chats if chat.id in sample or not chat.reply]


class BundledDrift(Drift):
    """The part of `drift` that needs no download: KL, reply length and repetition on twelve prompts."""

    name = "drift_bundled"
    title = "Forgetting: drift on bundled prompts"
    bundled = True
    headline = ("kl", "reply_words", "repetition")

    @staticmethod
    def load(split: Split) -> list[Family]:
        chats = [
            Conversation(f"drift_bundled/{number:02d}", ({"role": "user", "content": prompt},), reply="")
            for number, prompt in enumerate(_BUNDLED_PROMPTS)
        ]
        own = chats[::2] if split == "test" else chats[1::2]
        return [Family(chat.id, "drift_bundled", (chat,)) for chat in own]


def _observations(prediction: Prediction) -> Iterator[tuple[str, float, int]]:
    """Yield each metric that a prediction counts for, with its total and its weight."""
    if "kl" in prediction:
        yield "kl", prediction["kl"], prediction["kl_tokens"]
    if "tokens" in prediction:
        yield "perplexity_rise", prediction["untuned_log_prob"] - prediction["log_prob"], prediction["tokens"]
        yield "perplexity", -prediction["log_prob"], prediction["tokens"]
        yield "untuned_perplexity", -prediction["untuned_log_prob"], prediction["tokens"]
    for model in ("", "untuned_"):
        reply = prediction.get(f"{model}reply")
        if reply is not None:
            yield f"{model}reply_words", len(reply.split()), 1
            yield f"{model}repetition", repetition(reply), 1


def _read_chats(file: UserFile) -> list[Family]:
    families = user_families(file, "drift", allow_prompts=True)
    for family in families:
        if not all(isinstance(record, Conversation) for record in family.records):
            raise ChronotuneError(f"{file.path} holds neither prompts nor chats (see eval.drift.file)")
    return families
