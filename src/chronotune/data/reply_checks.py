"""Reading English replies for loops and dates. The judge, the teacher's check and `drift` share this."""

import re
from collections import Counter

from chronotune.time_elapse.dates import MONTHS, WEEKDAYS

WEEKDAY = "|".join(WEEKDAYS).lower()
_MONTH = "|".join(f"{name}|{name[:3]}" for name in MONTHS).lower() + "|sept"


def sentences_of(text: str) -> list[str]:
    """Return the sentences of a text in lower case, with no markup and no punctuation inside a date."""
    text = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    text = re.sub(r"\bmay\b(?! \d)", "might", text).lower()  # from here on, "may" is the month
    text = re.sub(r" ?[\u2013\u2014] ?", " - ", text)
    text = re.sub(r"[*_`()]", "", text)
    text = re.sub(rf"\b({WEEKDAY}),(?= (?:{_MONTH}|the \d|\d))|\b({_MONTH})\.(?= \d)", r"\1\2", text)
    text = re.sub(r"(?<=\w),(?= \d{4}\b)", "", text)
    parts = re.split(r"(?<=[.!?\]])\s+|\n+", text)
    return [part.strip() for part in parts if part.strip()]


def is_loop(text: str, min_sentence_words: int = 4) -> bool:
    """Return whether a text repeats a sentence that is not too short, or has a 5-gram three times."""
    sentences = Counter(tuple(re.findall(r"[^\W\d]+", sentence)) for sentence in sentences_of(text))
    if any(count > 1 and len(words) >= min_sentence_words for words, count in sentences.items()):
        return True
    counts = _ngram_counts(re.findall(r"\w+", text.lower()), 5)
    return max(counts.values(), default=0) >= 3


def repetition(text: str) -> float:
    """Return the share of a text's 4-grams that repeat an earlier one."""
    counts = _ngram_counts(text.lower().split(), 4)
    return 1 - len(counts) / counts.total() if counts else 0.0


def _ngram_counts(words: list[str], length: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(words[start : start + length]) for start in range(len(words) - length + 1))
