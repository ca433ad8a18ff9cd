"""The summary at the end of a run, for a terminal of 100 columns.

It gives the verdict, what is wrong, one table, the gates and the next command, in that order.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..checks.names import ANY, ERRORS
from ..recording.budget import Spending
from ..recording.estimate import Estimate
from ..scoring.aggregate import Fault, commonest_faults, cost_of
from ..scoring.assessment import Assessment
from ..scoring.regression import Regression
from ..scoring.verdicts import Verdict
from ..suite.chain import Arm
from ..support.text import counted, dollars, listed, printable
from . import regression as regression_words
from . import tables, verdicts
from .gaps import gap_lines
from .layout import Line, clipped, heading, labelled_rows, table, wrapped
from .next_step import next_command
from .notes import not_applicable, notes
from .tables import Table

LINES = 33  # for two variants. pytest's heading and the paths of the reports make it 35
LINES_PER_FURTHER_ARM = 4
MOST_TAGS = 12
_COLOURS = {"passed": "green", "better": "green", "failed": "red", "worse": "red", "unclear": ""}


class Detail(NamedTuple):
    faults: int
    quotes: int  # of labels, in each list
    has_extras: bool = True  # the judge's exam, and how the votes agree with the flags
    is_verbose: bool = False


_DETAILS = (Detail(5, 3), Detail(4, 2), Detail(3, 2), Detail(3, 1, False), Detail(2, 1, False))
_VERBOSE = Detail(10, 20, is_verbose=True)


def summarize(
    assessment: Assessment, spending: Spending, seconds: float, *, verbose: bool = False
) -> list[Line]:
    """Gives as much detail as fits. With `verbose`, it gives every flag's column too."""
    labels = tables.cost(cost_of(assessment.run.records))
    closing = Line(f"done in {seconds:.1f} s · {spending} · its labels cost {labels}")
    if not verbose and any(gap.commands and gap.is_failure for gap in assessment.gaps):
        return [*_what_is_missing(assessment), closing, *_remedy(assessment)]
    room = LINES + LINES_PER_FURTHER_ARM * max(0, len(assessment.arms) - 2)
    for detail in [_VERBOSE] if verbose else _DETAILS:
        lines = [*_summary(assessment, detail), closing, *_next(assessment)]
        lines = lines if lines[0].text else lines[1:]
        if len(lines) <= room:
            break
    return lines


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


def _summary(assessment: Assessment, detail: Detail) -> Iterator[Line]:
    if assessment.regression:
        yield from _regression(assessment, assessment.regression, detail)
    if found := verdicts.most_promising_first(assessment):
        against = f" against {assessment.against}" if len(assessment.models) == 1 else ""
        yield from heading(f"verdicts{against}")
        yield from _verdicts(assessment, found, detail)
    yield from _votes(assessment, detail)
    yield from _faults(assessment, found[0].arms if found else (), detail)
    yield from table(tables.summary_table(assessment))
    judge = assessment.run.judge
    if judge and (detail.has_extras or not judge.exam.passed):
        yield from wrapped("", tables.judge_line(assessment))
    if detail.is_verbose:
        yield from _every_measure(assessment)
    yield from heading("gates")
    yield from _gates(tables.gate_rows(assessment))
    yield from _notes(notes(assessment))


def _what_is_missing(assessment: Assessment) -> Iterator[Line]:
    """Rates would count the missing labels as faults, so none are given."""
    yield from _gates(row for row in tables.gate_rows(assessment) if row[1] != "passed")
    if assessment.regression:
        yield from _weakenings(assessment.regression)


def _remedy(assessment: Assessment) -> Iterator[Line]:
    yield Line()
    for line in gap_lines(assessment):
        yield Line(printable(line), {"bold": not line.startswith(" ")})


def _next(assessment: Assessment) -> Iterator[Line]:
    lead = next(iter(verdicts.most_promising_first(assessment)), None)
    if assessment.commands:
        yield from _remedy(assessment)
    elif command := next_command(assessment, lead):
        yield Line(printable(f"next: {command}"), {"bold": True})


def _verdicts(assessment: Assessment, found: Sequence[Verdict], detail: Detail) -> Iterator[Line]:
    """The first verdict has its whole reason, and so has any other that isn't `unclear`."""
    width = max(len(assessment.names[verdict.arms[0]]) for verdict in found)
    for verdict in found:
        is_brief = verdict is not found[0] and verdict.verdict == "unclear"
        is_brief = is_brief and not detail.is_verbose and len(assessment.models) == 1
        text = verdicts.reason_and_gate(assessment, verdict, brief=is_brief)
        if len(assessment.models) > 1 and verdict.arms[1] in assessment.arms:
            cost, latency = tables.cost_and_latency(assessment, verdict)
            against = assessment.names[verdict.arms[1]]
            text = f"Against {against}. {text} Cost per 1,000 labels {cost}, latency {latency}."
        name = assessment.names[verdict.arms[0]].ljust(width)
        colour = _COLOURS.get(verdict.verdict, "yellow")
        if verdict.verdict == "better" and verdicts.failed_gates(assessment, verdict):
            colour = "yellow"
        yield from wrapped(
            f"{name}  {verdict.verdict}  ", text, {colour: True} if colour else None, 2
        )

        quoted = verdict.newly_false[: 1 if is_brief else detail.quotes]
        for number, (record, _) in enumerate(quoted, 1):
            lead = f"  newly false ({number} of {len(verdict.newly_false)}): "
            why = verdicts.why_false(record, assessment.measures)
            yield from clipped(lead, why, 1 if is_brief else 2)


def _faults(assessment: Assessment, first: Sequence[Arm], detail: Detail) -> Iterator[Line]:
    """Shows the faults of the leading variant, or else of the first arm that has any."""
    every = assessment.arms or {
        record.arm: assessment.production for record in assessment.production
    }
    for arm in [*first, *every]:
        records = [record for record in every[arm] if not record.unanswered]
        if faults := commonest_faults(records, assessment.measures)[: detail.faults]:
            count = assessment.measures.count(records)[ANY]
            share = f"{count.total} of {counted(count.steps, 'step')}"
            yield from heading(f"what is wrong with {assessment.names[arm]}, in {share}")
            width = max(len(fault.measure) for fault in faults)
            for fault in faults:
                yield from _fault(assessment, fault, width)
            return


def _fault(assessment: Assessment, fault: Fault, width: int) -> Iterator[Line]:
    record, lead = fault.example, f"{fault.measure:{width}} {tables.rate(fault.count):>4}  "
    step = tables.step_name(record.case_id, record.step_id)
    yield from clipped(lead, f"“{record.label}”" if record.label else f"no label for {step}")
    if fault.measure == ERRORS:
        why = record.error or record.judge_error or ""
    else:
        check = next(check for check in assessment.checks if check.name == fault.measure)
        why = verdicts.why_flagged(check, record.findings[check.name])
    yield from clipped(" " * len(lead), why)


def _votes(assessment: Assessment, detail: Detail) -> Iterator[Line]:
    preferences = tables.preference_table(assessment)
    if not preferences.rows:
        return
    # A verdict's reason has its votes, so the table is needed only for the others.
    with_verdicts = {verdict.arms for verdict in assessment.verdicts}
    if detail.has_extras or any(row.arms not in with_verdicts for row in assessment.preferences):
        yield from table(Table(["blind votes", *preferences.header[1:]], preferences.rows, 2))
    for sentence in tables.vote_lines(assessment, with_agreement=detail.has_extras):
        yield from wrapped("", sentence)
    mismatches = tables.mismatch_table(assessment).rows if detail.is_verbose else []
    for grader, step, vote, *labels in mismatches[: detail.quotes]:
        yield from wrapped("  ", f"{step}: the vote is “{vote}”, unlike the {grader}")
        yield from (line for label in labels for line in wrapped("    ", label))


def _regression(assessment: Assessment, regression: Regression, detail: Detail) -> Iterator[Line]:
    yield from heading(f"compared with {regression.file}")
    changed = {matchup.arm for matchup in regression.matchups if matchup.changed_labels}
    if found := [verdict for verdict in regression.verdicts if verdict.arms[0] in changed]:
        yield from _verdicts(assessment, found, detail)
    flagged = [change for change in regression.changes if change.new_flags]
    if regression.changes:
        yield from wrapped(
            "",
            f"labels that changed: {len(regression.changes)} · with a new flag: {len(flagged)} · "
            f"steps that newly fail: {len(regression.newly_failing)} · "
            f"steps that newly pass: {len(regression.newly_passing)}",
        )
    elif regression.matchups:
        yield Line(
            "No label of a known case changed." if regression.new_cases else "No label changed."
        )
    for name, step, _, now in tables.change_table(assessment, flagged[: detail.quotes]).rows:
        yield from clipped("  ", f"{name} {step}: {now}", 2)
    for new in regression.new_cases:
        name = assessment.names[new.arm]
        yield from wrapped("", f"{name}: {regression_words.new_case_rates(new)}")
        for record in new.flagged[: detail.quotes]:
            step = tables.step_name(record.case_id, record.step_id)
            yield from clipped("  ", f"{step}: {tables.labelled(record)}", 2)
    yield from _weakenings(regression)
    yield from _notes(regression_words.notes(regression))


def _weakenings(regression: Regression) -> Iterator[Line]:
    for found in regression.weakenings:
        yield from wrapped("loosened: ", regression_words.weakening(found), {"yellow": True})


def _every_measure(assessment: Assessment) -> Iterator[Line]:
    yield from table(tables.aggregate_table(assessment))
    earlier = assessment.regression.comparisons if assessment.regression else []
    for rows, against in ((assessment.comparisons, None), (earlier, "before")):
        if clear := [row for row in rows if row.verdict != "unclear" and row.measure != ANY]:
            yield from table(tables.comparison_table(assessment, clear, against))
    if tags := list(assessment.by_tag.items())[:MOST_TAGS]:
        arms = list(dict.fromkeys(arm for _, own in tags for arm in own))
        cells = [
            [tag, *(tables.rate(own[a][ANY]) if a in own else "-" for a in arms)]
            for tag, own in tags
        ]
        yield from table(Table([f"{ANY}, by tag", *(assessment.names[a] for a in arms)], cells))
    if assessment.disagreements:
        steps = counted(len(assessment.disagreements), "step")
        yield Line(f"samples disagree on {steps}, which the report lists")
    yield from _notes(not_applicable(assessment))


def _gates(rows: Iterable[tuple[str, str, str]]) -> Iterator[Line]:
    yield from labelled_rows(
        [
            (name, status.replace("failed", "FAILED"), detail, _COLOURS.get(status, "yellow"))
            for name, status, detail in rows
        ]
    )


def _notes(texts: Iterable[str]) -> Iterator[Line]:
    return (line for text in texts for line in wrapped("note: ", text))
