"""Built rows as a model reads them, with the tokens that are trained on marked."""

from collections import Counter
from collections.abc import Iterator

from chronotune.config.recipe import Recipe
from chronotune.data.build import ensure_data
from chronotune.data.rendering import Row
from chronotune.modeling.chat_format import ChatFormat
from chronotune.modeling.loading import load_chat_format
from chronotune.runtime.logs import CONTROL_CHARACTERS
from chronotune.runtime.storage import read_jsonl


def previews(recipe: Recipe, data_set: str, rows: int) -> Iterator[str]:
    """Yield the first `rows` rows of each source of each stage, building the data if need be."""
    ensure_data(recipe)
    chat = load_chat_format(recipe.model)
    seen: Counter[tuple[str, str]] = Counter()
    for row in read_jsonl(recipe.output_dir / "data" / data_set / "train.jsonl"):
        seen[row["stage"], row["source"]] += 1
        if seen[row["stage"], row["source"]] <= rows:
            # A row's text must not be able to move the cursor or recolour the terminal.
            yield CONTROL_CHARACTERS.sub(lambda match: ascii(match[0])[1:-1], "\n".join(_lines(row, chat)))


def _lines(row: Row, chat: ChatFormat) -> Iterator[str]:
    decode = chat.tokenizer.decode
    marked = {}
    for column in ("completion", "rejected", "chosen"):
        if column in row:
            encoded = chat.encode(row["prompt"], row[column][0]["content"])
            marked[column] = "".join(f"⟦{decode([token])}⟧" for token in encoded.answer)
    yield f"── {row['stage']} · {row['source']} · {row['family']} · {len(encoded.prompt)} prompt tokens"
    if "completion" in marked:
        yield decode(encoded.prompt) + marked["completion"]
    else:
        yield decode(encoded.prompt).rstrip("\n")
        yield f"chosen:   {marked['chosen']}"
        yield f"rejected: {marked['rejected']}"
