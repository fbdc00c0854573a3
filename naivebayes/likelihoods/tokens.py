"""Splitting a text into words, in any script, with no dictionary."""

import re
import unicodedata
from functools import lru_cache

from ..display.words import quoted

PLAIN_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
ASCII_GAPS = bytes(c if chr(c).isalnum() or chr(c) == "'" else 32 for c in range(256))
# Soft hyphens, joiners and variation selectors change how a word looks, not which word it is.
INVISIBLE = re.compile("[\u00ad\u200c\u200d\u2060\ufeff\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# No word has this many marks in a row, and NFKC's time grows as the square of such a run.
# The two half-width sound marks count as letters until NFKC makes marks of them.
HEAP_OF_MARKS = re.compile(r"(?:[^\w\s]|[\uff9e\uff9f]){100}")
UNSPACED_SCRIPTS = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")
# Matched against the roles of a text's characters, since `re` knows neither marks nor scripts.
ROLE_RUNS = re.compile(r"u[um]*|w[wm]*(?:'w[wm]*)*")


def tokenize(text: str) -> list[str]:
    """The words of a text, in lower case and in Unicode's NFKC form.

    A word is a run of letters, digits and combining marks, with any apostrophes inside it.
    Japanese, Chinese, Thai, Lao, Khmer and Burmese put no spaces between words, so their runs
    become overlapping pairs of characters.

    >>> tokenize("Don’t miss a FREE café!")
    ["don't", 'miss', 'a', 'free', 'café']
    >>> tokenize("猫が好き")
    ['猫が', 'が好', '好き']
    """
    if not isinstance(text, str):
        raise TypeError(f"tokenize needs a string, and {quoted(text)} is not one.")
    if text.isascii():  # a quicker way to the same words
        text = text.lower().encode().translate(ASCII_GAPS).decode()
        stray = "'" in text and (" '" in f" {text}" or "' " in f"{text} " or "''" in text)
        return PLAIN_WORD.findall(text) if stray else text.split()
    text = HEAP_OF_MARKS.sub(lambda heap: heap[0] + " ", INVISIBLE.sub("", text))
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    if set(map(_role, set(text))).isdisjoint("um"):  # a quicker way again
        return PLAIN_WORD.findall(text)
    words = []
    for run in ROLE_RUNS.finditer("".join(map(_role, text))):
        word = text[run.start() : run.end()]
        if run[0].startswith("u") and len(word) > 1:
            words += [word[i : i + 2] for i in range(len(word) - 1)]
        else:
            words.append(word)
    return words


@lru_cache(maxsize=1 << 16)
def _role(character: str) -> str:
    """w for a letter or digit, u for a letter of an unspaced script, m for a mark."""
    category = unicodedata.category(character)
    if category[0] == "M":
        return "m"
    if category[0] not in "LN":
        return "'" if character == "'" else " "
    unspaced = category != "Nd" and unicodedata.name(character, "").startswith(UNSPACED_SCRIPTS)
    return "u" if unspaced else "w"
