"""Small helpers for text that people read."""

import difflib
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


def word_diff(old: str, new: str) -> Iterator[tuple[str, str]]:
    """Yield ("same" | "removed" | "added", text) runs that turn `old` into `new`."""
    before, after = (re.findall(r"\S+\s*|\s+", text) for text in (old, new))
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=len(after) > 2000)
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if tag == "equal":
            yield "same", "".join(before[old_start:old_end])
            continue
        if old_end > old_start:
            yield "removed", "".join(before[old_start:old_end])
        if new_end > new_start:
            yield "added", "".join(after[new_start:new_end])
