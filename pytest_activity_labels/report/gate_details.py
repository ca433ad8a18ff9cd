"""Puts gates into words, and the gaps in results that keep them from passing."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from ..checks.base import GRADE
from ..engine.gaps import MEND_COMMAND
from ..recording.replay import Staleness
from ..scoring import Assessment, Count, Gap, Gate
from ..scoring.gates import WHOLE_RUN
from ..scoring.limits import written
from ..suite.cases import unread_message
from ..suite.tags import NOT_PRIVATE
from ..support import UserError, counted, listed
from ..support.diff import word_diff
from .base_run import comparison_detail
from .outline import Block, Command, Diff, Text
from .terminal import as_plain_text

MOST_DECIMALS = 12
MOST_CHANGES = 3  # shown for one variant


def detail(gate: Gate) -> str:
    if gate.status != gate.finding:
        return f"not evaluated, against --require-gate: {_finding(gate)}"
    return _finding(gate)


def _finding(gate: Gate) -> str:
    if gate.gap:
        is_incomplete = gate.gap.is_failure and gate.arm != WHOLE_RUN
        words = _describe(gate.gap)
        return f"results are incomplete: {words}" if is_incomplete else words
    if gate.matchup:
        return comparison_detail(gate.reason, gate.matchup)
    if gate.count and gate.limit is not None:
        return _rate(gate.name, gate.count, gate.limit)
    if gate.count:
        check = gate.name.removeprefix("always-")
        return f"{check} must always hold, and flagged {counted(gate.count.flagged, 'label')}"
    if gate.base:
        return (
            f"it has no answered case in common with {gate.base}. Compare with a commit in which "
            "it was recorded"
        )
    if (gate.arm, gate.reason) == (WHOLE_RUN, "no limits"):
        return "the labels that shipped aren't gated"
    return {
        "run not whole": "the run wasn't whole",
        "no limits": "the suite sets no limits",
        "not applicable": "the grade is not applicable until a judge has graded every label"
        if gate.name == GRADE
        else f"{gate.name} is not applicable to any step",
    }[gate.reason]


def _rate(measure: str, count: Count, limit: Fraction) -> str:
    rate = Fraction(count.total, count.steps)
    if measure == GRADE:
        mean, allowed = f"{math.floor(100 * rate) / 100:.2f}", written(GRADE, limit)
        under = f"grade is {mean}, under the limit of {allowed}"
        return f"grade {mean} ≥ {allowed}" if rate >= limit else under
    value, allowed = _percentages(rate, limit)
    if rate <= limit:
        return f"{measure} {value} ≤ {allowed}"
    errors = f", counting {counted(count.errors, 'error')}" if count.errors else ""
    share = f"{count.total}/{count.steps}"
    return f"{measure} is {value} ({share}), over the limit of {allowed}{errors}"


def _percentages(rate: Fraction, limit: Fraction) -> tuple[str, str]:
    """Uses enough digits to show which of the two is higher."""
    for decimals in range(1, MOST_DECIMALS):
        value, allowed = round(100 * rate, decimals), round(100 * limit, max(2, decimals))
        if (value > allowed) == (rate > limit):
            break
    trimmed = f"{float(allowed):.{max(2, decimals)}f}".rstrip("0").rstrip(".")
    return f"{float(value):.{decimals}f}%", f"{trimmed}%"


def what_is_missing(assessment: Assessment) -> Iterator[Block]:
    """Yields each gap with its cause, and then the commands that mend them."""
    for gap in assessment.gaps:
        if gap.arm == WHOLE_RUN:
            yield Text(_describe(gap))
        else:
            cause = f" ({gap.cause})" if gap.cause else ""
            yield Text(f"{assessment.names[gap.arm]}: {_describe(gap)}{cause}")
        yield from _changes(gap.changes)
    for command in dict.fromkeys(assessment.commands):
        yield Command("To mend it:" if command == MEND_COMMAND else "To record it:", command)
    yield from (Command("Or, to do without:", g.way_out) for g in assessment.gaps if g.way_out)


def require_whole(assessment: Assessment, refusal: str) -> None:
    """Stops a command that can't rely on these results. `refusal` starts its message."""
    if assessment.gaps:
        missing = as_plain_text(what_is_missing(assessment))
        raise UserError(f"{refusal}, because the recordings aren't whole and current:\n{missing}")


def _changes(changes: Sequence[Staleness]) -> Iterator[Block]:
    # A new heading is one change, although the text around it differs from case to case.
    distinct: dict[object, Staleness] = {}
    for change in changes:
        pieces = word_diff(change.before, change.after)
        edits = tuple((kind, text.strip()) for kind, text in pieces if kind != "same")
        distinct.setdefault(edits, change)
    for change in list(distinct.values())[:MOST_CHANGES]:
        yield Diff(f"the {change.part} changed", change.before, change.after)
    if len(distinct) > MOST_CHANGES:
        yield Text(f"and {counted(len(distinct) - MOST_CHANGES, 'other change')}")


def _describe(gap: Gap) -> str:
    match gap.kind:
        case "fault":
            return gap.cause
        case "rewrite":
            return (
                "a rewrite stopped part-way, so old and new cassettes are mixed. Finish it, or "
                f"delete {gap.names[0]} to give it up"
            )
        case "corpus":
            return unread_message(gap.names)
        case "exam":
            settings, answers = gap.names
            if gap.count:
                return f"the judge {gap.cause} refused {gap.count} questions of its exam"
            return (
                f"the judge {gap.cause} failed its exam. Name a stronger model under `judge` in "
                f"{settings}, or take `judge` out. Its answers are in {answers}"
            )
        case "private":
            return (
                f"the judge found {counted(gap.count, 'private value')} that masking missed, in "
                f"{listed(gap.names)}. Don't commit that. If it is a false alarm, give the case "
                f"the tag `{NOT_PRIVATE}`"
            )
        case "stored":
            return "stored results aren't gated. Run pytest for that"
        case "unreported":
            return f"{gap.count} of {counted(gap.total, 'chain')} didn't report"
        case "answers":
            return f"no answer for {gap.count} of {counted(gap.total, 'step')}"
        case "judgements":
            return f"no judgement for {gap.count} of {counted(gap.total, 'label')}"
        case "samples":
            return f"only some of the cases have answers in sample {listed(gap.names)}"
        case "narrowed":
            chains = counted(gap.total, "chain")
            return f"the run was narrowed to {gap.total - gap.count} of {chains}"
