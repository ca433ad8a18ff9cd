"""The difference between two texts, word by word."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Literal

from .text import WORD

Kind = Literal["same", "removed", "added"]
Piece = tuple[Kind, str]

# Where a run of equal parts starts in the old text and in the new one, and its length.
_Match = tuple[int, int, int]
_MARKS = {"removed": "[-{}-]", "added": "{{+{}+}}"}


def word_diff(old: str, new: str) -> Iterator[Piece]:
    """Yields the pieces that turn `old` into `new`.

    Whitespace is not compared, and unchanged text is wrapped as in `new`. In a script without
    spaces, each character is a word.
    """
    before, after = (re.findall(rf"{WORD}\s*", text) for text in (old, new))
    matches = _matches([w.rstrip() for w in before], [w.rstrip() for w in after])
    if indent := new[: len(new) - len(new.lstrip())]:
        yield "same", indent
    old_done = new_done = 0
    for old_start, new_start, size in _without_chance_matches(matches):
        removed = "".join(before[old_done:old_start])
        if removed and old_done and not after[new_done - 1][-1].isspace():
            # The space before the removed words went with them.
            removed = before[old_done - 1].removeprefix(after[new_done - 1]) + removed
        pieces: list[Piece] = [
            ("removed", removed),
            ("added", "".join(after[new_done:new_start])),
            ("same", "".join(after[new_start : new_start + size])),
        ]
        yield from (piece for piece in pieces if piece[1])
        old_done, new_done = old_start + size, new_start + size


def line_diff(before: list[str], after: list[str]) -> Iterator[str]:
    """Yields the changed lines after `-` or `+`, with one unchanged line around each change."""
    old_done = new_done = 0
    for old_start, new_start, size in _matches(before, after):
        yield from (f"-{line}" for line in before[old_done:old_start])
        yield from (f"+{line}" for line in after[new_done:new_start])
        old_done, new_done = old_start + size, new_start + size
        same = after[new_start:new_done]
        head = same[:1] if old_start or new_start else []
        tail = same[len(head) :][-1:] if (old_done, new_done) != (len(before), len(after)) else []
        gap = ["…"] if head and tail and size > 2 else []
        yield from (f" {line}" for line in (*head, *gap, *tail))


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


def _matches(before: list[str], after: list[str]) -> list[_Match]:
    """Returns the runs that both lists have, and last an empty one at their ends."""
    from rapidfuzz.distance import Levenshtein  # most runs show no diff

    matches: list[_Match] = []
    for block in Levenshtein.editops(before, after, score_hint=64).as_matching_blocks():
        old, new, size = block.a, block.b, block.size
        # A word that also occurs in an inserted or removed passage may have been matched there,
        # which splits the passage. Match it next to the words that follow it instead.
        while matches:
            last_old, last_new, count = matches[-1]
            touches = last_old + count == old or last_new + count == new
            if not touches or count > size or before[old - count : old] != after[new - count : new]:
                break
            matches.pop()
            old, new, size = old - count, new - count, size + count
        matches.append((old, new, size))
    return matches


def _without_chance_matches(matches: list[_Match]) -> list[_Match]:
    """Drops a word or two between long rewrites, since they would only break up the sentence."""
    is_rewrite = [
        min(next_old - old, next_new - new) - size > 3
        for (old, new, size), (next_old, next_new, _) in itertools.pairwise([(0, 0, 0), *matches])
    ]
    kept = (m for i, m in enumerate(matches[:-1]) if m[2] > 2 or not all(is_rewrite[i : i + 2]))
    return [*kept, matches[-1]]
