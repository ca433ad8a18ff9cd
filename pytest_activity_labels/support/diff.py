"""The difference between two texts, word by word."""

import difflib
import re
from collections.abc import Iterable, Iterator
from typing import Literal

from .text import WORD

Kind = Literal["same", "removed", "added"]
Piece = tuple[Kind, str]

_MOST_WORDS = 2000  # difflib takes quadratic time, so a longer change is shown as one rewrite
_MARKS = {"removed": "[-{}-]", "added": "{{+{}+}}"}


def word_diff(old: str, new: str) -> Iterator[Piece]:
    """Yields the pieces that turn `old` into `new`.

    Whitespace is not compared, and unchanged text is wrapped as in `new`. In a script without
    spaces, each character is a word.
    """
    before, after = (re.findall(rf"\s*{WORD}", text) for text in (old, new))
    words = [word.lstrip() for word in before], [word.lstrip() for word in after]
    start = _shared_start(*words)
    end = _shared_start(*(own[start:][::-1] for own in words))
    old_words, new_words = (own[start : len(own) - end] for own in words)
    changes = [("replace", 0, len(old_words), 0, len(new_words))]
    if len(old_words) + len(new_words) <= _MOST_WORDS:
        changes = [*difflib.SequenceMatcher(None, old_words, new_words, False).get_opcodes()]
    pieces: list[Piece] = [("same", "".join(after[:start]))]
    for tag, old_start, old_end, new_start, new_end in changes:
        removed = "".join(before[start + old_start : start + old_end])
        added = "".join(after[start + new_start : start + new_end])
        pieces += [("same", added)] if tag == "equal" else [("removed", removed), ("added", added)]
    pieces.append(("same", "".join(after[len(after) - end :])))
    return (piece for piece in pieces if piece[1])


def shortened(pieces: Iterable[Piece], context: int = 70) -> Iterator[Piece]:
    """Leaves out the unchanged text that is more than `context` characters from a change."""
    pieces = list(pieces)
    for index, (kind, text) in enumerate(pieces):
        if kind == "same" and len(text) > 3 * context:
            start = text[:context].rsplit(" ", 1)[0] if index else ""
            end = text[-context:].split(" ", 1)[-1] if index < len(pieces) - 1 else ""
            yield kind, f"{start} … {end}"
        else:
            yield kind, text


def as_text(pieces: Iterable[Piece]) -> str:
    """Marks the changes as `git diff --word-diff` does."""
    return "".join(
        text if kind == "same" else text.replace(text.strip(), _MARKS[kind].format(text.strip()))
        for kind, text in pieces
    ).strip()


def _shared_start(one: list[str], other: list[str]) -> int:
    unequal = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unequal, min(len(one), len(other)))
