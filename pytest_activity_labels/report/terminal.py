"""The summary at the end of a run, for a terminal of 100 columns."""

from collections.abc import Iterable, Iterator, Sequence

from ..checks.names import ANY
from ..providers.prices import dollars
from ..recording.budget import Spending
from ..recording.estimate import Estimate
from ..scoring.aggregate import cost_of
from ..scoring.assessment import Assessment
from ..scoring.compare import Comparison
from ..scoring.regression import Regression
from ..scoring.verdicts import Verdict
from ..support.text import counted, listed, printable
from . import regression as regression_words
from . import tables
from .gaps import gap_lines
from .layout import Line, heading, labelled_rows, table, wrapped
from .notes import notes
from .tables import Table
from .verdicts import reason_and_gate

MOST_CHANGES = 20
MOST_MISMATCHES = 3
MOST_TAGS = 12
MOST_QUOTED = 3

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
        *(line for note in notes(assessment) for line in wrapped("note: ", note)),
        Line(f"done in {seconds:.1f} s · {spending} · its {what} cost {recorded}"),
    ]
    if assessment.commands:
        lines += [Line(), *(Line(printable(line)) for line in gap_lines(assessment))]
    return lines if lines[0].text else lines[1:]


def estimate_text(needed: Estimate) -> str:
    text = f"{counted(needed.calls, 'call')} needed · {needed.reused} reused"
    if needed.calls:
        unpriced = f" (no price is known for {listed(needed.unpriced)})" if needed.unpriced else ""
        text += f" · estimated cost {dollars(needed.cost)}{unpriced}"
    if needed.calls > needed.label_calls:
        exam = f"{needed.exam_calls} for its exam and " if needed.exam_calls else ""
        most = "up to " if needed.label_calls else ""
        text += (
            f"\nof those, the judge {needed.judge} needs {exam}{most}{needed.judgement_calls} to "
            f"read the labels ({dollars(needed.judge_cost)})"
        )
    return text


def locations(paths: Iterable[str]) -> list[Line]:
    return [Line(printable(f"report: {'  '.join(sorted(paths, reverse=True))}"))]


def _verdicts(assessment: Assessment) -> Iterator[Line]:
    if not assessment.verdicts:
        return
    if len(assessment.models) == 1:
        yield from heading(f"verdicts against {assessment.against}")
        yield from labelled_rows(
            [_row(assessment, v, reason_and_gate(assessment, v)) for v in assessment.verdicts]
        )
    else:
        yield from heading("verdicts")
        yield from labelled_rows([_row_with_cost(assessment, v) for v in assessment.verdicts])
    yield from _newly_false(assessment, assessment.verdicts)
    yield from _clear_changes(assessment, assessment.comparisons, None)
    if assessment.disagreements:
        yield Line()
        steps = counted(len(assessment.disagreements), "step")
        yield Line(f"samples disagree on {steps}, which the report lists")


def _newly_false(assessment: Assessment, verdicts: Sequence[Verdict]) -> Iterator[Line]:
    for verdict in verdicts:
        rows = tables.false_label_table(assessment, [verdict]).rows
        for name, step, quote, _ in rows[:MOST_QUOTED]:
            yield from wrapped("  ", f"newly false in {name}, {step}: {quote}")
        if rows[MOST_QUOTED:]:
            yield Line(f"  and {len(rows) - MOST_QUOTED} more, in the report")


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
    reason = reason_and_gate(assessment, verdict)
    text = f"Against {against}. {reason} Cost per 1,000 labels {cost}, latency {latency}."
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
    yield from labelled_rows(
        [_row(assessment, verdict, reason_and_gate(assessment, verdict)) for verdict in verdicts]
    )
    yield from _newly_false(assessment, verdicts)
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
    for new in regression.new_cases:
        yield from wrapped(
            "", f"{assessment.names[new.arm]}: {regression_words.new_case_rates(new)}"
        )
        for record in new.flagged[:MOST_QUOTED]:
            step = tables.step_name(record.case_id, record.step_id)
            yield from wrapped("  ", f"{step}: {tables.labelled(record)}")
    for found in regression.weakenings:
        yield from wrapped("loosened: ", regression_words.weakening(found), {"yellow": True})
    for note in regression_words.notes(regression):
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
