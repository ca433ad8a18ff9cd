"""A batch as one text, for looking things up in."""

import re
from functools import lru_cache

from ...corpus.batch import Batch

_ESCAPE = re.compile(r"\\[nrt\"]")
_UNESCAPED = {"\\n": "\n", "\\r": "", "\\t": "\t", '\\"': '"'}
_PIECE = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")


def unescaped(text: str) -> str:
    """Text that was shown inside JSON, with its line ends back."""
    return _ESCAPE.sub(lambda found: _UNESCAPED[found[0]], text)


@lru_cache(maxsize=1024)
def text_of(batch: Batch) -> str:
    calls = (f"{call.name}\n{call.input}\n{call.output}" for call in batch.calls)
    return "\n".join([batch.context, *calls])


def pieces(text: str) -> list[str]:
    """Lower-case words, with names taken apart: `maxRetry_count` is three."""
    return [piece.lower() for piece in _PIECE.findall(text)]


@lru_cache(maxsize=4096)
def roots(text: str) -> frozenset[str]:
    """Crude on purpose: to match too much only makes a check quieter."""
    return frozenset(map(root, pieces(unescaped(text))))


def root(word: str) -> str:
    return re.sub(r"(?<=...)(ing|ed|es|s|e|y|ie[sd])$", "", word)[:5]
