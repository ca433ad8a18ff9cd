"""Small edits that make one instruction from another."""

import itertools
import re

import msgspec

from ..support.documents import Strict
from ..support.text import UNSPACED, WORD

# A match may not start or end inside a word, so `run` doesn't find "running".
_WORD_EDGE = r"(?:(?<![A-Za-z0-9])|(?![A-Za-z0-9]))"


class Edit(Strict, frozen=True):
    """One of `replace` (and `with`), `remove`, `insert` or `move` (and `before` or `after`)."""

    replace: str | None = None
    with_: str | None = msgspec.field(default=None, name="with")
    remove: str | None = None
    insert: str | None = None
    move: str | None = None
    before: str | None = None
    after: str | None = None

    def __post_init__(self) -> None:
        verbs = [v for v in (self.replace, self.remove, self.insert, self.move) if v is not None]
        if len(verbs) != 1 or not verbs[0].strip():
            raise ValueError("an edit has the text of one `replace`, `remove`, `insert` or `move`")
        if (self.replace is None) != (self.with_ is None):
            raise ValueError("`replace` and `with` go together")
        anchors = [anchor for anchor in (self.before, self.after) if anchor is not None]
        if len(anchors) > (1 if self.insert or self.move else 0):
            raise ValueError("only `insert` and `move` take `before` or `after`, and not both")

    def apply(self, text: str) -> str:
        """Raises ValueError if the edit doesn't apply."""
        if self.replace:
            start, end = _find(self.replace, text)
            if any(
                a <= start and end <= b and b - a > end - start
                for a, b in _spans(self.with_ or "", text)
            ):
                raise ValueError(f'"{(self.with_ or "").strip()}" is already there')
            edited = text[:start] + (self.with_ or "").strip() + text[end:]
        elif self.insert:
            if _spans(self.insert, text):
                raise ValueError(
                    f'"{self.insert.strip()}" is already there. Delete the edit, or use `replace` '
                    "to say it twice"
                )
            edited = self._place(self.insert.strip(), text)
        else:
            start, end = _find(self.remove or self.move or "", text)
            edited = _close_gap(text[:start], text[end:])
            if self.move:
                edited = self._place(text[start:end], edited)
        if edited == text:
            raise ValueError("it changes nothing")
        return edited

    def _place(self, sentence: str, text: str) -> str:
        """Insert at `before`, `after` or the end. Next to a whole line, use a separate line."""
        anchor = self.before or self.after
        start, end = _find(anchor, text) if anchor else (text.rfind("\n") + 1, len(text))
        whole_line = text[:start][-1:] in ("", "\n") and text[end:][:1] in ("", "\n")
        gap = "\n" if whole_line and "\n" in text else " "
        if self.before:
            return text[:start] + sentence + gap + text[start:]
        return text[:end] + gap + sentence + text[end:]


def _spans(passage: str, text: str) -> list[tuple[int, int]]:
    """The spans in which the passage occurs in the text, ignoring how lines are wrapped."""
    words = re.findall(WORD, passage)
    if not words:
        return []
    pattern = _WORD_EDGE + re.escape(words[0])
    for previous, word in itertools.pairwise(words):
        # Text without spaces can be wrapped between any two characters.
        is_spaced = not re.search(f"[{UNSPACED}]", previous + word)
        pattern += (r"\s+" if is_spaced else r"\s*") + re.escape(word)
    pattern += _WORD_EDGE
    return [found.span() for found in re.finditer(pattern, text)]


def _find(wanted: str, text: str) -> tuple[int, int]:
    """The span of a passage that must occur exactly once."""
    found = _spans(wanted, text)
    if len(found) != 1:
        problem = f"is there {len(found)} times. Quote more of it" if found else "isn't there"
        raise ValueError(f'"{wanted.strip()}" {problem}')
    return found[0]


def _close_gap(left: str, right: str) -> str:
    """Join the two sides of a removed passage, keeping the gap that has more line breaks."""
    head, tail = left.rstrip(), right.lstrip()
    gaps = right[: len(right) - len(tail)], left[len(head) :]
    return (head + max(gaps, key=lambda gap: gap.count("\n")) + tail).strip()
