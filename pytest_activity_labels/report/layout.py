"""Wraps text and lays out tables for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

import msgspec

from ..support.text import printable
from .tables import Table

WIDTH = 100
WIDEST_CELL = 32

_OUR_SYMBOLS = frozenset("×…≥→“”’·⚠")  # each is one column wide


class Line(msgspec.Struct, frozen=True):
    text: str = ""
    markup: dict[str, bool] = {}


def heading(text: str) -> list[Line]:
    return [Line(), Line(printable(text), {"bold": True})]


def labelled_rows(rows: Sequence[tuple[str, str, str, str]]) -> Iterator[Line]:
    """Each row is a name, a status, a text that may be long, and a colour."""
    if not rows:
        return
    names = _aligned([_shortened(row[0]) for row in rows], left=True)
    statuses = _aligned([row[1] for row in rows], left=True)
    for name, status, (_, _, text, colour) in zip(names, statuses, rows, strict=True):
        yield from wrapped(f"{name}  {status}  ", text, {colour: True} if colour else None)


def clipped(lead: str, text: str, most_lines: int = 1) -> list[Line]:
    """Wraps a quotation, and cuts off what doesn't fit in that many lines."""
    rest, start = printable(" ".join(text.split())), printable(lead)
    lines: list[str] = []
    while rest and len(lines) < most_lines:
        fits = min(len(rest), max(1, WIDTH - _width(start) - 1))
        while fits > 1 and _width(start + rest[:fits]) >= WIDTH:  # some characters are wide
            fits -= 1
        if fits < len(rest) and len(lines) + 1 < most_lines and " " in rest[1:fits]:
            fits = rest.rindex(" ", 0, fits)
        lines.append(start + rest[:fits])
        rest, start = rest[fits:].lstrip(), "    "
    if rest:
        lines[-1] += "…"
    return list(map(Line, lines))


def wrapped(
    lead: str, text: str, markup: dict[str, bool] | None = None, hanging: int = WIDTH // 2
) -> list[Line]:
    """Further lines are indented as far as the lead is wide, but by `hanging` at most."""
    lead = printable(lead)
    indent = " " * min(max(_width(lead), 2), hanging)
    rows = textwrap.wrap(
        printable(text),
        WIDTH,
        initial_indent=lead,
        subsequent_indent=indent,
        break_on_hyphens=False,
        break_long_words=False,
    )
    return [Line(row, markup or {}) for row in rows]


def table(content: Table) -> Iterator[Line]:
    """A table that is too wide is split into parts, which each repeat the first column."""
    columns = [
        _aligned([_shortened(cell) for cell in column], left=index < content.text_columns)
        for index, column in enumerate(zip(content.header, *content.rows, strict=True))
    ]
    parts = [[columns[0]]]
    for column in columns[1:]:
        if sum(_width(other[0]) + 2 for other in parts[-1]) + _width(column[0]) > WIDTH:
            parts.append([columns[0]])
        parts[-1].append(column)
    for part in parts:
        yield Line()
        for index, row in enumerate(zip(*part, strict=True)):
            yield Line("  ".join(row).rstrip(), {"bold": index == 0})


def _shortened(cell: str) -> str:
    cell = printable(" ".join(cell.split()))
    return cell if len(cell) <= WIDEST_CELL else f"{cell[: WIDEST_CELL - 9]}…{cell[-8:]}"


def _aligned(cells: list[str], *, left: bool) -> list[str]:
    widest = max(map(_width, cells))
    gaps = [" " * (widest - _width(cell)) for cell in cells]
    return [cell + gap if left else gap + cell for cell, gap in zip(cells, gaps, strict=True)]


def _width(text: str) -> int:
    if text.isascii() or _OUR_SYMBOLS.issuperset(c for c in text if not c.isascii()):
        return len(text)

    from wcwidth import wcswidth  # its tables are slow to load

    return wcswidth(text)
