"""Finds the passages that the page marks. Text comes back as unmarked and marked pieces in turn."""

import re
from collections.abc import Iterable

from ..checks.evidence.specifics import names_and_numbers
from ..support.text import UNSPACED, WORD, split_at


def mentions(text: str, labels: Iterable[str]) -> list[str]:
    """Marks each name and number that any of the labels has, so the marks favour neither side."""
    spaced = (re.sub(f"[{UNSPACED}]", " ", _without_thousands(label)) for label in labels)
    patterns = {_pattern(term) for label in spaced for term in names_and_numbers(label)}
    return split_at(text, (m.span() for p in patterns for m in re.finditer(p, text, re.I)))


def differences(left: str, right: str) -> tuple[list[str], list[str]]:
    """Marks the words that each label has and the other lacks, unless they share few."""
    return _own_words(left, right), _own_words(right, left)


def _own_words(label: str, other: str) -> list[str]:
    words, shared = list(re.finditer(WORD, label)), set(re.findall(WORD, other))
    own = [word.span() for word in words if word[0] not in shared]
    return split_at(label, own if 2 * len(own) <= len(words) else ())


def _without_thousands(label: str) -> str:
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "", label)


def _pattern(term: str) -> str:
    """Matches the term but not a part of a longer word or number. 1200 also matches 1,200.00."""
    if re.fullmatch(r"[\d.]+", term):
        digits = re.sub(r"(?<=\d)(?=(\d{3})+\b)", ",?", re.escape(term))
        return rf"(?<![a-z\d])(?<!\d\.){digits}(?!\d|\.0*[1-9])"
    return rf"(?<![a-z\d]){re.escape(term)}(?![a-z\d])"
