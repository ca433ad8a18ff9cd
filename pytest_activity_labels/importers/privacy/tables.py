"""Reads CSV and printed tables, where a column's heading says what its cells are."""

import re
from collections.abc import Iterator

from msgspec import Struct

_HEADINGS_WITHIN = 3  # lines
_HEADING = re.compile(r"(\w+( \w+)?)?")


class TableCell(Struct):
    heading: str
    text: str
    start: int


def cells_in(text: str) -> Iterator[TableCell]:
    lines = [line for line in re.finditer(r"[^\r\n]+", text) if re.search(r"\w", line[0])]
    for number, first in enumerate(lines[:_HEADINGS_WITHIN]):
        for separator in "|,\t;":
            headings = [cell for _, cell in _split(first, separator)]
            if not all(map(_HEADING.fullmatch, headings)) or sum(map(bool, headings)) < 2:
                continue
            if separator != "|" and (number or ", " in first[0]):  # a list of names in code
                continue
            for line in lines[number + 1 :]:
                if len(row := _split(line, separator)) == len(headings):
                    for heading, (start, cell) in zip(headings, row, strict=True):
                        yield TableCell(heading, cell, start)


def _split(line: re.Match[str], separator: str) -> list[tuple[int, str]]:
    """Each cell with its place in the text. A quoted cell may hold the separator."""
    field = rf'(?:\A|(?<=[{separator}])) *(?:"([^"]*)"(?=[{separator}]|\Z)|([^{separator}]*))'
    cells, end = [], -1
    for found in re.finditer(field, line[0]):
        if found.start() > end:
            group, end = found.lastindex or 0, found.end()
            cells.append((line.start() + found.start(group), found[group].rstrip()))
    return cells
