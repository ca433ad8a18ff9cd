"""Small edits that make one instruction from another."""

import re

import msgspec

from ..support.documents import Strict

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
            raise ValueError(
                "an edit has the text of one of `replace`, `remove`, `insert` and `move`"
            )
        if (self.replace is None) != (self.with_ is None):
            raise ValueError("`replace` and `with` go together")
        anchors = [anchor for anchor in (self.before, self.after) if anchor is not None]
        if len(anchors) > (1 if self.insert or self.move else 0):
            raise ValueError("only `insert` and `move` take `before` or `after`, and not both")

    def apply(self, text: str) -> str:
        """Raises ValueError if the edit doesn't apply."""
        if self.replace:
            start, end = _find(self.replace, text)
            edited = text[:start] + (self.with_ or "").strip() + text[end:]
        elif self.insert:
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
        """Beside the anchor, or last. Next to a whole line, it gets a line of its own."""
        anchor = self.before or self.after
        start, end = _find(anchor, text) if anchor else (text.rfind("\n") + 1, len(text))
        whole_line = text[:start][-1:] in ("", "\n") and text[end:][:1] in ("", "\n")
        gap = "\n" if whole_line and "\n" in text else " "
        if self.before:
            return text[:start] + sentence + gap + text[start:]
        return text[:end] + gap + sentence + text[end:]


def _find(wanted: str, text: str) -> tuple[int, int]:
    """The one place of a passage, however either is wrapped."""
    pattern = _WORD_EDGE + r"\s+".join(map(re.escape, wanted.split())) + _WORD_EDGE
    found = list(re.finditer(pattern, text))
    if len(found) != 1:
        problem = f"is there {len(found)} times. Quote more of it" if found else "isn't there"
        raise ValueError(f'"{wanted.strip()}" {problem}')
    return found[0].span()


def _close_gap(left: str, right: str) -> str:
    """Join the two sides of a removed passage, keeping the stronger of the two breaks."""
    head, tail = left.rstrip(), right.lstrip()
    gaps = right[: len(right) - len(tail)], left[len(head) :]
    return (head + max(gaps, key=lambda gap: gap.count("\n")) + tail).strip()
