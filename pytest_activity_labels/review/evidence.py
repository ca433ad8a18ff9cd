"""Lays out a batch's text for a voter, and marks what the labels take from it."""

import contextlib
import json
import re
from collections.abc import Iterable
from typing import Any

import jiter

from ..checks.evidence.vague import names_and_numbers
from ..support.text import UNSPACED, WORD, split_at

CLIPPED = "…"
WIDEST_ROW = 200  # characters of a nested object or list that is kept on one line
_CLIPPED_END = re.compile(rf"(\\{{1,9}}(u[\da-f]{{0,3}})?)?{CLIPPED}\Z")  # with half an escape


def readable(text: str) -> str:
    """Returns JSON as indented `key: value` lines with no escapes, and other text unchanged."""
    try:
        laid_out = "\n".join(_lines(_parsed(text), is_nested=False)).replace("\r\n", "\n")
    except RecursionError:
        return text
    return laid_out.removesuffix(CLIPPED) + CLIPPED if text.endswith(CLIPPED) else laid_out


def _parsed(text: str) -> Any:
    """Returns the value that the text holds as JSON, or else the text. Numbers stay as typed."""
    if not text.lstrip().startswith(("{", "[", '"')):
        return text
    # Inside a string the mark is kept, since that string may hold clipped JSON too.
    start = _CLIPPED_END.sub("", text)
    is_clipped = start != text and not _starts_with_whole_json(start)
    for attempt in (start + CLIPPED, start) if is_clipped else (start,):
        with contextlib.suppress(ValueError):
            value = jiter.from_json(
                attempt.encode(),
                partial_mode="trailing-strings" if is_clipped else "off",
                catch_duplicate_keys=True,  # a dict would hide one of the values
                float_mode="lossless-float",
            )
            if isinstance(value, str):  # it keeps its quotes, unless it has escapes to undo
                return _parsed(value) if "\\" in text else text
            return value
    return text


def _starts_with_whole_json(text: str) -> bool:
    """The partial mode would drop what follows, as in "[1] built"."""
    with contextlib.suppress(ValueError):
        return bool(json.JSONDecoder().raw_decode(text.lstrip()))
    return False


def _lines(value: Any, *, is_nested: bool = True) -> list[str]:
    if isinstance(value, str):
        return value.split("\n")
    if not _has_items(value):
        return [str(value) if isinstance(value, jiter.LosslessFloat) else json.dumps(value)]
    is_object = isinstance(value, dict)
    fields = value.items() if is_object else [("", item) for item in value]
    items = [(key, _parsed(item) if isinstance(item, str) else item) for key, item in fields]
    parts = [(key, item, _lines(item)) for key, item in items]
    is_flat = not any(_has_items(item) for _, item in items)
    if is_nested and is_flat and all(len(lines) == 1 for *_, lines in parts):
        row = ", ".join(f"{key}: {line}" if is_object else line for key, _, [line] in parts)
        if len(row) <= WIDEST_ROW:
            return [f"{{{row}}}" if is_object else f"[{row}]"]
    laid_out = []
    for key, item, (first, *rest) in parts:
        if not is_object:
            laid_out.append(f"- {first}")
        elif rest or (_has_items(item) and not first.startswith(("[", "{"))):
            laid_out += [f"{key}:", f"  {first}"]
        else:
            laid_out.append(f"{key}: {first}")
        laid_out += [f"  {line}" for line in rest]
    return laid_out


def _has_items(value: Any) -> bool:
    return isinstance(value, dict | list) and bool(value)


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
