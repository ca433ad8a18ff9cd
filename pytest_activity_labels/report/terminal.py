"""The summary at the end of a run, for a terminal of 100 columns."""

from collections.abc import Iterable, Iterator, Sequence

from ..checks.names import ANY
from ..recording.spending import Spending
from ..scoring.aggregate import cost_of
from ..scoring.assessment import Assessment
from ..scoring.compare import Comparison
from ..scoring.regression import Regression
from ..scoring.verdicts import Verdict
from ..support.text import counted, listed, printable
from . import tables
from .layout import Line, heading, labelled_rows, table, wrapped
from .tables import Table

MOST_CHANGES = 20
MOST_MISMATCHES = 3
MOST_TAGS = 12

_COLOURS = {"passed": "green", "better": "green", "failed": "red", "worse": "red"}


def summarize(assessment: Assessment, spending: Spending, seconds: float) -> list[Line]:
    regression, judge = assessment.regression, tables.judge_line(assessment)
    recorded = tables.cost(cost_of(assessment.run.records))
    what = "labels" if judge else "recordings"
    gates = [
        (name, status.replace("failed", "FAILED"), detail, _COLOURS.get(status, "yellow"))
        for name, status, detail in tables.gate_rows(assessment)
    ]
    lines = [
        *(_regression(assessment, regression) if regression else ()),
        *_verdicts(assessment),
        *_votes(assessment),
        *([Line(), *wrapped("", judge)] if judge else ()),
        *table(tables.aggregate_table(assessment)),
        *_tags(assessment),
        *heading("gates"),
        *labelled_rows(gates),
        Line(),
        *(line for note in assessment.notes for line in wrapped("note: ", note)),
        Line(f"done in {seconds:.1f} s · {spending} · its {what} cost {recorded}"),
    ]
    return lines if lines[0].text else lines[1:]


def locations(paths: Iterable[str]) -> list[Line]:
    return [Line(printable(f"report: {'  '.join(sorted(paths, reverse=True))}"))]


def _verdicts(assessment: Assessment) -> Iterator[Line]:
    if not assessment.verdicts:
        return
    if len(assessment.models) == 1:
        yield from heading(f"verdicts against {assessment.against}, on this corpus")
        yield from labelled_rows([_row(assessment, v, v.reason) for v in assessment.verdicts])
    else:
        yield from heading("verdicts, on this corpus")
        yield from labelled_rows([_row_with_cost(assessment, v) for v in assessment.verdicts])
    yield from _clear_changes(assessment, assessment.comparisons, None)
    if assessment.disagreements:
        yield Line()
        steps = counted(len(assessment.disagreements), "step")
        yield Line(f"samples disagree on {steps}, which the report lists")


def _votes(assessment: Assessment) -> Iterator[Line]:
    preferences = tables.preference_table(assessment)
    if not preferences.rows:
        return
    yield from heading("blind votes")
    yield from (line for line in table(preferences) if line.text)
    for sentence in tables.vote_lines(assessment):
        yield from wrapped("", sentence)
    mismatches = tables.mismatch_table(assessment).rows
    for grader, step, vote, *labels in mismatches[:MOST_MISMATCHES]:
        yield from wrapped("  ", f"{step}: the vote is “{vote}”, unlike the {grader}")
        yield from (line for label in labels for line in wrapped("    ", label))
    if len(mismatches) > MOST_MISMATCHES:
        yield Line(f"  and {len(mismatches) - MOST_MISMATCHES} more, in the report")


def _row(assessment: Assessment, verdict: Verdict, text: str) -> tuple[str, str, str, str]:
    colour = _COLOURS.get(verdict.verdict, "" if verdict.verdict == "unclear" else "yellow")
    return assessment.names[verdict.arms[0]], verdict.verdict, text, colour


def _row_with_cost(assessment: Assessment, verdict: Verdict) -> tuple[str, str, str, str]:
    cost, latency = tables.cost_and_latency(assessment, verdict)
    against = assessment.names[verdict.arms[1]]
    text = f"Against {against}. {verdict.reason} Cost per 1,000 labels {cost}, latency {latency}."
    return _row(assessment, verdict, text)


def _clear_changes(
    assessment: Assessment, comparisons: Sequence[Comparison], against: str | None
) -> Iterator[Line]:
    clear = [row for row in comparisons if row.verdict != "unclear" and row.measure != ANY]
    if clear:
        yield from table(tables.comparison_table(assessment, clear, against))


def _regression(assessment: Assessment, regression: Regression) -> Iterator[Line]:
    yield from heading(f"compared with {regression.file}")
    changed = {matchup.arm for matchup in regression.matchups if matchup.changed_labels}
    verdicts = [v for v in regression.verdicts if v.arms[0] in changed or v.verdict != "unclear"]
    yield from labelled_rows([_row(assessment, verdict, verdict.reason) for verdict in verdicts])
    yield from _clear_changes(assessment, regression.comparisons, "before")
    flagged = [change for change in regression.changes if change.new_flags]
    yield Line(f"labels that changed: {len(regression.changes)} · with a new flag: {len(flagged)}")
    yield Line(
        f"steps that newly fail: {len(regression.newly_failing)} · "
        f"steps that newly pass: {len(regression.newly_passing)}"
    )
    for name, step, _, now in tables.change_table(assessment, flagged[:MOST_CHANGES]).rows:
        yield from wrapped("  ", f"{name} {step}: {now}")
    if len(flagged) > MOST_CHANGES:
        yield Line(f"  and {len(flagged) - MOST_CHANGES} more, in the report")
    for reason, names in regression.left_out.items():
        yield from wrapped("", f"left out, {reason}: {listed(names)}")
    for note in regression.notes:
        yield from wrapped("note: ", note)


def _tags(assessment: Assessment) -> Iterator[Line]:
    tags = list(assessment.by_tag.items())
    if not tags:
        return
    rows = [
        [tag, *(f"{arms[a][ANY].rate:.0%}" if a in arms else "-" for a in assessment.arms)]
        for tag, arms in tags[:MOST_TAGS]
    ]
    yield from table(
        Table([f"{ANY}, by tag", *(assessment.names[a] for a in assessment.arms)], rows)
    )
    if len(tags) > MOST_TAGS:
        yield Line(f"and {counted(len(tags) - MOST_TAGS, 'more tag')}, in the report")
