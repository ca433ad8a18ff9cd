"""Lays out JSON for reading, also where it is clipped or nested inside a string."""

import contextlib
import json
import re
from typing import Any

import jiter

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
