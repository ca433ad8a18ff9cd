"""Puts what a run lacks into words: one diff and one command for a variant, not for each chain."""

import re
from collections.abc import Iterator, Sequence

from ..scoring.assessment import Assessment
from ..scoring.gates import WHOLE_RUN, Gap
from ..suite.corpus import unread_message
from ..support.text import counted, listed

MOST_CHANGES = 3  # shown for one variant
_CHANGED_WORDS = re.compile(r"\[-.*?-]|\{\+.*?\+}")


def describe(gap: Gap) -> str:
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
            return (
                f"the judge {gap.cause} failed its exam. Name a stronger model under `judge` in "
                f"{settings}, or take `judge` out. Its answers are in {answers}"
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


def gap_lines(assessment: Assessment) -> Iterator[str]:
    """Yields each gap with its cause, and then the commands that mend them."""
    gaps = assessment.gaps
    for gap in gaps:
        if gap.arm == WHOLE_RUN:
            yield describe(gap)
        else:
            cause = f" ({gap.cause})" if gap.cause else ""
            yield f"{assessment.names[gap.arm]}: {describe(gap)}{cause}"
        yield from (f"  {line}" for line in _changes(gap.changes))
    for command in dict.fromkeys(assessment.commands):
        yield f"To {'record' if 'pytest ' in command else 'mend'} it: {command}"
    yield from (f"Or, to do without: {gap.way_out}" for gap in gaps if gap.way_out)


def _changes(changes: Sequence[str]) -> Iterator[str]:
    # A new heading is one change, although the text around it differs from case to case.
    distinct: dict[object, str] = {}
    for change in changes:
        distinct.setdefault(tuple(_CHANGED_WORDS.findall(change)) or change, change)
    for change in list(distinct.values())[:MOST_CHANGES]:
        yield from change.splitlines()
    if len(distinct) > MOST_CHANGES:
        yield f"and {counted(len(distinct) - MOST_CHANGES, 'other change')}"
