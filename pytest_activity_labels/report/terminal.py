"""Renders an outline for a terminal of 100 columns."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

import msgspec
from prettytable import PrettyTable

from ..support import printable
from ..support.diff import as_text, shortened, word_diff
from .outline import Answer, Block, Command, Detail, Diff, Outline, Quotes, Section, Table, Text
from .phrases import labelled

WIDTH = 100
WIDEST_CELL = 32
LONGEST_DIFF = 600
VERBOSE_QUOTES = 20
_QUOTING = textwrap.TextWrapper(WIDTH, "  ", "    ", max_lines=3, placeholder=" …")
_COLOURS = dict.fromkeys(["passed", "better", "no-worse"], "green")
_COLOURS |= {"failed": "red", "worse": "red", "unclear": ""}
_WRAPPING = textwrap.TextWrapper(WIDTH, "", "  ", break_on_hyphens=False, break_long_words=False)


class Line(msgspec.Struct, frozen=True):
    text: str = ""
    style: str = ""  # `bold`, or a colour


def summary(outline: Outline, closing: str, *, verbose: bool = False) -> list[Line]:
    """It ends with what to do next. Rates would count missing labels as faults, so they wait."""
    missing = render(outline.missing.blocks)
    is_blocked = outline.is_incomplete and not verbose
    sections = [s for s in outline.findings if not is_blocked or s.id in ("loosened", "gates")]
    lines = [*render(sections, Detail.VERBOSE if verbose else Detail.BRIEF)[1:], Line(closing)]
    if missing:
        return [*lines, Line(), *missing]
    command = outline.next_command
    if not command or (verbose and command.endswith(" -v")):  # that would be this very run
        return lines
    return lines + render([Command("next:", command)])


def as_plain_text(blocks: Iterable[Block]) -> str:
    return "\n".join(line.text for line in render(blocks))


def render(blocks: Iterable[Block], detail: Detail = Detail.BRIEF) -> list[Line]:
    return [line for block in detail.shown(blocks) for line in _lines(block, detail)]


def _lines(block: Block, detail: Detail) -> Iterator[Line]:
    match block:
        case Answer():
            yield from _wrapped(f"{block.title}  {block.verdict}  {block.reason}", block.tone)
            yield from render(block.blocks, detail)
        case Section():
            yield from (Line(), Line(printable(block.title[:1].lower() + block.title[1:]), "bold"))
            yield from render(block.blocks, detail)
        case Text():
            yield from _wrapped(block.text, block.tone)
        case Command():
            yield Line(printable(f"{block.lead} {block.command}"), "bold")
        case Diff():
            words = as_text(shortened(word_diff(block.before, block.after), 40))
            if block.before.split() == block.after.split():
                words = "only its spaces or line breaks"
            cut = words[:LONGEST_DIFF].replace("\n", "\\n") + "…" * (len(words) > LONGEST_DIFF)
            yield Line(printable(f"  {block.title}: {cut}"))
        case Table():
            yield from _table(block)
        case Quotes():
            yield from _quotes(block, VERBOSE_QUOTES if detail else block.first)


def _wrapped(text: str, tone: str) -> Iterator[Line]:
    """A command or a path stays whole, so that it can be copied."""
    rows = _WRAPPING.wrap(printable(text))
    return (Line(row, tone and _COLOURS.get(tone, "yellow")) for row in rows)


def _quotes(quotes: Quotes, most: int) -> Iterator[Line]:
    for number, quote in enumerate(quotes.rows[:most], 1):
        record = quote.records[-1]
        assert record
        lead = quote.remark or f"{quotes.title.lower()} ({number} of {len(quotes.rows)})"
        said = f"“{record.label}” ({quote.why})" if quote.why else labelled(record)
        text = printable(" ".join(f"{lead}: {said}".split()))
        yield from map(Line, _QUOTING.wrap(text))


def _table(table: Table) -> Iterator[Line]:
    """A table that is too wide is split into parts, which each repeat the first column."""
    rows = [[_shortened(str(cell)) for cell in row] for row in [table.header, *table.rows]]
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    parts = [[0]]
    for column in range(1, len(widths)):
        if sum(widths[other] for other in parts[-1]) + widths[column] > WIDTH + 2:
            parts.append([0])
        parts[-1].append(column)
    for part in parts:
        header, *lines = _aligned([[row[c] for c in part] for row in rows], part, table)
        yield from (Line(header, "bold"), *map(Line, lines))


def _aligned(rows: Sequence[list[str]], columns: list[int], table: Table) -> list[str]:
    drawn = PrettyTable(header=False, border=False, padding_width=0, right_padding_width=2)
    drawn.add_rows(rows)
    for name, column in zip(drawn.field_names, columns, strict=True):
        drawn.align[name] = "l" if column < table.text_columns else "r"
    return [line.rstrip() for line in drawn.get_string().split("\n")]


def _shortened(cell: str) -> str:
    cell = printable(" ".join(cell.split()))
    return cell if len(cell) <= WIDEST_CELL else f"{cell[: WIDEST_CELL - 9]}…{cell[-8:]}"
