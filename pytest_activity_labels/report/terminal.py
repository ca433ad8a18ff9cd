"""The summary at the end of a run, for a terminal of 100 columns."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wcwidth import wcswidth

from ..recording.spending import Spending
from ..scoring.aggregate import cost_of
from ..scoring.assessment import Assessment
from ..scoring.compare import Comparison
from ..scoring.regression import Regression
from ..support.text import counted, listed, printable
from . import tables
from .tables import Table

WIDTH = 100
WIDEST_CELL = 32
MOST_CHANGES = 20

_COLOURS = {"passed": "green", "failed": "red", "not evaluated": "yellow"}


@dataclass(frozen=True)
class Line:
    text: str = ""
    markup: dict[str, bool] = field(default_factory=dict)


def summarize(assessment: Assessment, spending: Spending, seconds: float) -> list[Line]:
    recorded = tables.cost(cost_of(assessment.run.records))
    lines = [Line(f"done in {seconds:.1f} s · {spending} · its recordings cost {recorded}")]
    lines += _table(tables.aggregate_table(assessment))
    if assessment.comparisons:
        lines += _heading(
            f"verdicts against {assessment.against}, on this corpus (lower is better)"
        )
        lines += _verdicts(assessment.comparisons, assessment.against)
        if assessment.disagreements:
            steps = counted(len(assessment.disagreements), "step")
            lines.append(Line(f"samples disagree on {steps}, which the report lists"))
    if assessment.regression:
        lines += _regression(assessment.regression)
    lines += _heading("gates")
    rows = tables.gate_rows(assessment.gates)
    width = min(WIDEST_CELL, max((len(name) for name, _, _ in rows), default=0))
    for name, status, detail in rows:
        lead = f"{name:<{width}}  {'FAILED' if status == 'failed' else status}  "
        lines += _wrapped(lead, detail, {_COLOURS[status]: True})
    if notes := tables.partial_comparisons(assessment) + assessment.notes:
        lines += [Line(), *(line for note in notes for line in _wrapped("note: ", note))]
    return lines


def locations(paths: Iterable[str]) -> list[Line]:
    return [Line(), Line(printable(f"report: {'  '.join(sorted(paths, reverse=True))}"))]


def _heading(text: str) -> list[Line]:
    return [Line(), Line(printable(text), {"bold": True})]


def _verdicts(comparisons: Sequence[Comparison], against: str) -> list[Line]:
    lines = list(_table(tables.verdict_table(comparisons, against)))[1:]
    clear = tables.flag_table((c for c in comparisons if c.verdict != "unclear"), against)
    return lines + list(_table(clear)) if clear.rows else lines


def _regression(regression: Regression) -> Iterator[Line]:
    yield from _heading(f"compared with {regression.file}")
    yield from _verdicts(regression.comparisons, "before")
    for title, changes in (("fail", regression.newly_failing), ("pass", regression.newly_passing)):
        yield Line(f"steps that newly {title}: {len(changes)}")
        for variant, step, _, now in tables.change_table(changes[:MOST_CHANGES]).rows:
            yield from _wrapped("  ", f"{variant} {step}: {now}")
        if len(changes) > MOST_CHANGES:
            yield Line(f"  and {len(changes) - MOST_CHANGES} more, in the report")
    for reason, names in regression.left_out.items():
        yield from _wrapped("", f"left out, {reason}: {listed(names)}")
    for note in regression.notes:
        yield from _wrapped("note: ", note)


def _wrapped(lead: str, text: str, markup: dict[str, bool] | None = None) -> list[Line]:
    lead = printable(lead)
    indent = " " * min(max(len(lead), 2), WIDTH // 2)
    rows = textwrap.wrap(
        printable(text),
        WIDTH,
        initial_indent=lead,
        subsequent_indent=indent,
        break_on_hyphens=False,
        break_long_words=False,
    )
    return [Line(row, markup or {}) for row in rows]


def _table(table: Table) -> Iterator[Line]:
    """In as many parts as the width needs, each led by the first column."""
    columns = [
        _aligned([_shortened(cell) for cell in column], left=index < table.text_columns)
        for index, column in enumerate(zip(table.header, *table.rows, strict=True))
    ]
    parts = [[columns[0]]]
    for column in columns[1:]:
        if sum(wcswidth(other[0]) + 2 for other in parts[-1]) + wcswidth(column[0]) > WIDTH:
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
    widest = max(map(wcswidth, cells))
    gaps = [" " * (widest - wcswidth(cell)) for cell in cells]
    return [cell + gap if left else gap + cell for cell, gap in zip(cells, gaps, strict=True)]
