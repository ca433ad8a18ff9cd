"""Small helpers for text."""

import difflib
import hashlib
import re
from collections.abc import Iterable, Iterator

# Control codes, line separators and the marks that reorder text on screen.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Spell out the characters that would steer a terminal or disguise their neighbours."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(names: Iterable[str]) -> str:
    return ", ".join(names)


def digest(value: object) -> str:
    """The same for equal values in every run, so it can name things that are stored."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def split_at(text: str, spans: Iterable[tuple[int, int]]) -> list[str]:
    """The text outside and inside the spans, by turns. Spans that overlap are one."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], text[start:end]]
        else:
            pieces[-1] += text[done:end]
        done = max(done, end)
    return [*pieces, text[done:]]


def word_diff(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Yield ("same" | "removed" | "added", text) runs that turn `old` into `new`."""
    before, after = (re.findall(r"\S+\s*|\s+", text) for text in (old, new))
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=len(after) > 2000)
    old_done = new_done = 0
    for old_start, new_start, size in matcher.get_matching_blocks():
        # A word or two that match by chance would only break up a rewritten sentence.
        is_inside = old_start + new_start > 0 and old_start + size < len(before)
        if 0 < size < 3 and is_inside:
            continue
        runs = {
            "removed": before[old_done:old_start],
            "added": after[new_done:new_start],
            "same": before[old_start : old_start + size],
        }
        yield from ((kind, "".join(words)) for kind, words in runs.items() if words)
        old_done, new_done = old_start + size, new_start + size
