"""Small helpers for text."""

import hashlib
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
# Control codes, line separators and the marks that reorder text on screen.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

# For a character class: scripts without spaces between words (Thai, Lao, Burmese, Khmer, Chinese
# and Japanese), and their punctuation.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff"
    "\uff00-\uffef\U00020000-\U0003ffff"
)
WORD = rf"(?:[{UNSPACED}]|[^\s{UNSPACED}]+)"
# The tags around a model's thinking, which a server with no reasoning parser leaves in.
_NAME = r"(?:\w{1,12}:)?(?:think|thinking|thought|reasoning)"

THINKING_OPENS = re.compile(
    rf"\s*(?:(?i:<{_NAME}>)|\[THINK]|◁think▷|<\|(?:begin_of_thought|START_THINKING)\|>"
    r"|<\|channel>thought|<\|channel\|>analysis)"
)
THINKING_CLOSES = re.compile(
    rf"(?i:</{_NAME}>)|\[/THINK]|◁/think▷|<\|(?:end_of_thought|END_THINKING)\|>"
    r"|<channel\|>|<\|channel\|>final<\|message\|>"
)


def printable(text: str) -> str:
    """Spell out the characters that would steer a terminal or disguise their neighbours."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def counted(number: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith("s") else "s")
    return f"{number} {noun if number == 1 else plural}"


def listed(names: Iterable[str]) -> str:
    return ", ".join(names)


def unique(items: Iterable[T]) -> list[T]:
    """Drops the repeats, and keeps the order."""
    return list(dict.fromkeys(items))


def numbered(name: str) -> Iterator[str]:
    """Yields the name, then name-2, name-3 and so on, for a caller that needs a free one."""
    yield name
    yield from (f"{name}-{number}" for number in itertools.count(2))


def digest(value: object) -> str:
    """Equal values get the same digest in every run, so it can name things that are stored."""
    return hashlib.sha256(ascii(value).encode()).hexdigest()


def split_at(text: str, spans: Iterable[tuple[int, int]]) -> list[str]:
    """Splits text into pieces outside and inside the spans, by turns. Merges overlaps."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], text[start:end]]
        else:
            pieces[-1] += text[done:end]
        done = max(done, end)
    return [*pieces, text[done:]]


def first_few(names: Iterable[str], most: int) -> str:
    """Lists up to `most` names, and ends in an ellipsis if there are more."""
    first = list(itertools.islice(names, most + 1))
    return listed([*first[:most], "…"] if len(first) > most else first)


def dollars(amount: float | None) -> str:
    if amount is None:
        return "n/a"
    if 0 < amount < 0.00005:
        return "<$0.0001"
    return f"${amount:.4f}" if 0 < amount < 1 else f"${amount:.2f}"


def without_thinking(text: str) -> str:
    """Some models write only the closing tag, and a reply that was cut off has only the opening."""
    rest = THINKING_CLOSES.split(text)[-1]
    return "" if THINKING_OPENS.match(rest) else rest
