"""Preference pairs from a model's own mistakes on its training data."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from chronotune.config.model import ModelConfig
from chronotune.config.recipe import Recipe
from chronotune.data.build import ensure_data
from chronotune.data.flipped_pairs import event_pair
from chronotune.data.manifest import rows_checksum
from chronotune.data.mixing import Mixer
from chronotune.data.rendering import Rendered, Renderer, Row, reply, wrong_answers
from chronotune.data.splits import seeded
from chronotune.errors import ChronotuneError
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.likelihood import Likelihood
from chronotune.modeling.loading import load_chat_format, load_for_inference
from chronotune.modeling.placement import inference_ranks
from chronotune.modeling.prefix_tree.tree import TokenizedAnswer
from chronotune.runtime.logs import logger, progress
from chronotune.runtime.outputs import FolderRecord, OutputFolder, exclusive
from chronotune.runtime.provenance import differences, model_fingerprint, model_revision
from chronotune.runtime.ranks import on_every_rank, on_first_rank, rank
from chronotune.runtime.storage import write_json, write_jsonl
from chronotune.train.rows import MINED_FILE, train_file
from chronotune.train.run_folder import starting_model


class MinedFolder(OutputFolder):
    record_file = "manifest.json"
    usual_files = ("preference.jsonl",)

    def describe(self, record: FolderRecord) -> str:
        return "pairs that were mined with other settings"

    def changes(self, record: FolderRecord, settings: FolderRecord) -> Iterable[str]:
        return differences(settings | record["settings"], settings)  # earlier releases recorded less


class Attempt(NamedTuple):
    row: Row
    """The preference row, whose rejected answer is now the wrong answer that the model likes best."""
    right: bool


def mine(recipe: Recipe, most_rows: int | None = None) -> Path:
    """Write a preference pair for each training question that a model gets wrong.

    The model is the one that preference tuning starts from. Pairs that it gave on the same data are reused.

    Args:
        recipe: The checked recipe.
        most_rows: Ask about this many questions, in whole families, instead of all.

    Returns:
        The file of mined pairs.

    Example:
        >>> mine(load_recipe(["recipe=quickstart"]), most_rows=200)
        PosixPath('outputs/quickstart/mined/preference.jsonl')
    """
    file = recipe.output_dir / MINED_FILE
    folder = MinedFolder(file.parent)
    with exclusive(recipe.output_dir):
        config = on_first_rank(lambda: starting_model(recipe, "dpo"))
        on_first_rank(lambda: ensure_data(recipe))
        chat = load_chat_format(config)
        settings = on_first_rank(lambda: _settings(recipe, config, most_rows))
        if on_first_rank(lambda: folder.claim(settings, recipe.overwrite)):
            return file
        asked = on_first_rank(lambda: _questions(recipe, most_rows))
        logger.info(f"Asking {config.name} {len(asked):,} training questions")
        attempts = _attempts(asked, config, chat, recipe.dpo.max_length)
        on_first_rank(lambda: _store(folder, attempts, settings))
    return file


def check_mined_pairs(recipe: Recipe, start: ModelConfig) -> None:
    """Refuse pairs that are damaged, or were mined from other weights or rows than preference tuning has."""
    folder = MinedFolder((recipe.output_dir / MINED_FILE).parent)
    if not (record := folder.record):
        return
    stored, current = record["settings"], _settings(recipe, start, None)
    problems = list(folder.damaged_files(record))
    if stored["model"]["revision"] != current["model"]["revision"]:
        problems.append(f"it was not mined from the weights now in {start.name}")
    if stored["data"] != current["data"]:
        problems.append("the data has been built again since")
    if problems:
        raise ChronotuneError(
            f"{folder.path} is stale ({'; '.join(problems)}). Run `chronotune mine overwrite=true`."
        )


def _store(folder: MinedFolder, attempts: Sequence[Attempt], settings: dict[str, Any]) -> None:
    rows = list(mined_rows(attempts))
    reasons = Counter(row["reason"] for row in rows)
    with folder.replacing() as scratch:
        write_jsonl(scratch / Path(MINED_FILE).name, rows)
        manifest = {"format_version": folder.version, "settings": settings}
        write_json(scratch / folder.record_file, {**manifest, "asked": len(attempts), "pairs": dict(reasons)})
    by_reason = "".join(f", {count:,} {name}" for name, count in reasons.items())
    logger.info(f"Mined {len(rows):,} pairs{by_reason}")


def mined_rows(attempts: Sequence[Attempt]) -> Iterator[Row]:
    """Yield each mistake with the other questions on the same two events, whose `reason` is `twin`.

    Alone, the mistakes of a model that is biased to "yes" would teach "no".
    """
    groups: dict[object, list[Attempt]] = defaultdict(list)
    for number, attempt in enumerate(attempts):
        row = attempt.row
        events = event_pair((row["earlier"], row["later"])) if row["relation"] else number
        groups[row["stage"], row["family"], events].append(attempt)
    for group in groups.values():
        if all(attempt.right for attempt in group):
            continue
        mistake = "inconsistent" if any(attempt.right for attempt in group) else "wrong"
        for attempt in group:
            yield {**attempt.row, "reason": "twin" if attempt.right else mistake}


def _settings(recipe: Recipe, config: ModelConfig, most_rows: int | None) -> dict[str, Any]:
    model = config.model_dump(mode="json", exclude=ModelConfig.placement)
    model["revision"] = model_revision(config)
    data = rows_checksum(train_file(recipe, "preference"))
    settings = {"model": model, "data": data, "rows": most_rows, "max_length": recipe.dpo.max_length}
    return settings | {"config_sha256": model_fingerprint(config)["config_sha256"]}


def _questions(recipe: Recipe, most_rows: int | None) -> list[Rendered]:
    """Return the built preference rows with their records, in order. A sample takes whole families."""
    mixer = Mixer(recipe)
    renderer = Renderer(recipe.data, recipe.seed)
    families = []
    for stage, of_stage in mixer.in_training_order(mixer.training()).items():
        for family in of_stage:
            families.append([item for item in renderer.render(family, stage) if "preference" in item.rows])
    sample = []
    rows = 0
    for index in seeded(recipe.seed, "mine").sample(range(len(families)), len(families)):
        if most_rows is None or rows < most_rows:
            sample.append(index)
            rows += len(families[index])
    return [rendered for index in sorted(sample) for rendered in families[index]]


def _attempts(asked: list[Rendered], config: ModelConfig, chat: ChatFormat, max_length: int) -> list[Attempt]:
    """Have the model rank each question's right answer among its wrong ones."""
    questions, sequences = [], []
    for record, form, rows in progress(asked, "Tokenizing"):
        row = rows["preference"]
        texts = [row["chosen"][0]["content"], *wrong_answers(record, form)]
        encoded = [chat.encode(row["prompt"], text, end_turn=False) for text in texts]
        if all(len(item.prompt) + len(item.answer) < max_length for item in encoded):
            questions.append((row, texts, encoded))
            sequences += encoded
    if left_out := len(asked) - len(questions):
        logger.info(f"Left out {left_out:,} questions over dpo.max_length={max_length}.")

    scores = _scores(sequences, config)
    attempts = []
    for row, texts, encoded in questions:
        # As in evaluation, options are ranked by their total log-probability, and free text by its mean.
        are_options = row["kind"] == "option_pair"
        right, *wrong = [next(scores) / (1 if are_options else len(item.answer)) for item in encoded]
        favourite = texts[1 + wrong.index(max(wrong))]
        attempts.append(Attempt({**row, "rejected": reply(favourite)}, right > max(wrong)))
    return attempts


def _scores(sequences: list[TokenizedAnswer], config: ModelConfig) -> Iterator[float]:
    """Yield the log-probabilities in order. Each rank that holds the model scores a part."""
    parts = inference_ranks(config)
    own = sequences[len(sequences) * rank() // parts : len(sequences) * (rank() + 1) // parts]

    def score() -> list[float]:
        if not own:
            return []
        model = load_for_inference(config)
        return Likelihood(model).score(model, own, label="Scoring")

    return chain.from_iterable(on_every_rank(score))
