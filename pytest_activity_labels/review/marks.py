"""Finds the passages that the page marks. Text comes back as unmarked and marked pieces in turn."""

import difflib
import re
from collections.abc import Iterable

import regex

from ..checks.evidence.specifics import names_and_numbers
from ..checks.words import LETTER
from ..support.text import UNSPACED, split_at

_WORD_OR_SIGN = regex.compile(rf"{LETTER}+|(?!\s)\X", regex.V1)
_CHARACTER = regex.compile(r"\X")


def mentions(text: str, labels: Iterable[str]) -> list[str]:
    """Marks each name and number that any of the labels has, so the marks favour neither side."""
    terms = {
        term
        for label in labels
        for term in names_and_numbers(re.sub(f"[{UNSPACED}]", " ", _without_thousands(label)))
    }
    spans = (
        found.span() for term in terms for found in re.finditer(_pattern(term), text, re.IGNORECASE)
    )
    return split_at(text, spans)


def differences(left: str, right: str) -> tuple[list[str], list[str]]:
    """Marks what each label has and the other lacks, unless they have little in common."""
    labels = left, right
    is_only_spacing = _WORD_OR_SIGN.findall(left) == _WORD_OR_SIGN.findall(right)
    unit = _CHARACTER if is_only_spacing else _WORD_OR_SIGN
    tokens = [list(unit.finditer(label)) for label in labels]
    matcher = difflib.SequenceMatcher(None, unit.findall(left), unit.findall(right), False)
    if 2 * sum(block.size for block in matcher.get_matching_blocks()) < min(map(len, tokens)):
        return [left], [right]
    spans: tuple[list[tuple[int, int]], ...] = [], []
    for tag, a_start, a_end, b_start, b_end in matcher.get_opcodes():
        for side, passage in enumerate((tokens[0][a_start:a_end], tokens[1][b_start:b_end])):
            if passage and tag != "equal":
                spans[side].append((passage[0].start(), passage[-1].end()))
    return split_at(left, spans[0]), split_at(right, spans[1])


def _without_thousands(label: str) -> str:
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "", label)


def _pattern(term: str) -> str:
    """Matches the term but not a part of a longer word or number. 1200 also matches 1,200.00."""
    if re.fullmatch(r"[\d.]+", term):
        digits = re.sub(r"(?<=\d)(?=(\d{3})+\b)", ",?", re.escape(term))
        return rf"(?<![a-z\d])(?<!\d\.){digits}(?!\d|\.0*[1-9])"
    return rf"(?<![a-z\d]){re.escape(term)}(?![a-z\d])"
