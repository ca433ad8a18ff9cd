"""Lays out JSON for reading, also where it is clipped or nested inside a string."""

import json
import re
from collections.abc import Iterator
from typing import Any

CLIPPED = "…"
WIDEST_ROW = 200  # characters of a nested object or list that is kept on one line

_STRING = re.compile(r'"(?:[^"\\]|\\u[0-9a-fA-F]{4}|\\[^u])*(?P<end>"|(?:\\|\\u[0-9a-fA-F]*)?\Z)')
_UNFINISHED_SCALAR = re.compile(r"(?<![\w.+-])(?:-?\d[\d.eE+-]*|-|[tfn][a-z]{0,4})\Z")


class _Fields(tuple[tuple[str, Any], ...]):
    """An object's keys and values. A dict would lose a key that is repeated."""


def readable(text: str) -> str:
    """Returns JSON as indented `key: value` lines with no escapes, and other text unchanged."""
    try:
        return "\n".join(_lines(_parsed(text), is_nested=False)).replace("\r\n", "\n")
    except RecursionError:
        return text


def _parsed(text: str) -> Any:
    """Returns the value that the text holds as JSON, or else the text. Numbers stay as typed."""
    if not text.lstrip().startswith(("{", "[", '"')):
        return text
    for whole in _completions(text[:-1]) if text.endswith(CLIPPED) else [text]:
        try:
            value = json.loads(whole, parse_int=str, parse_float=str, object_pairs_hook=_Fields)
        except ValueError:
            continue
        if not isinstance(value, str):
            return value
        # A string in quotes keeps them, unless it has escapes to undo.
        return _parsed(value) if "\\" in text else text
    return text


def _completions(start: str) -> Iterator[str]:
    """Yields ways to finish clipped JSON, each with an ellipsis at the cut. At most one parses."""
    closers = []
    for mark in re.findall(r"[][{}]", _STRING.sub("", start)):
        if mark in "[{":
            closers.append("]" if mark == "[" else "}")
        elif closers:
            closers.pop()
    last = max(_STRING.finditer(start), key=re.Match.start, default=None)
    if last and last["end"] != '"':
        cuts = [f'{start[: last.start("end")]}{CLIPPED}"']
    elif last := _UNFINISHED_SCALAR.search(start):
        cuts = [f'{start[: last.start()]}"{last[0]}{CLIPPED}"']
    elif not closers:  # the cut came just after a whole value
        cuts = [f'[{start},"{CLIPPED}"]']
    else:
        cuts = [f'{start}{separator}"{CLIPPED}"' for separator in ("", ",", ":")]
    for cut in cuts:
        for value in ("", ':""'):  # the cut may be inside a key
            yield cut + value + "".join(reversed(closers))


def _lines(value: Any, *, is_nested: bool = True) -> list[str]:
    if isinstance(value, str):
        return value.split("\n")
    if not _has_items(value):
        return ["{}" if isinstance(value, _Fields) else json.dumps(value)]
    is_object = isinstance(value, _Fields)
    fields = value if is_object else [("", item) for item in value]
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
    return isinstance(value, _Fields | list) and bool(value)
