"""The one command that comes after a run whose results are whole."""

import shlex

from ..checks.names import ANY
from ..scoring.assessment import Assessment
from ..scoring.measures import DECISIVE
from ..scoring.stats import FEWEST_CASES
from ..scoring.verdicts import Verdict
from ..suite.variants import BASELINE
from .verdicts import MOST_CASES, failed_gates, import_command, review_command

ENOUGH_CASES = 100


def next_command(assessment: Assessment, lead: Verdict | None) -> str | None:
    """`lead` is the most promising verdict. Returns None where there is nothing to do."""
    if assessment.gaps and not lead:
        return None
    if lead and (command := _after_verdict(assessment, lead)):
        return command
    if assessment.regression and not assessment.failed_gates:
        return None
    if len(assessment.steps) < FEWEST_CASES:
        return import_command(ENOUGH_CASES)
    if any(gate.reason == "no limits" and gate.arm in assessment.arms for gate in assessment.gates):
        return "activity-labels gates --write"
    failing = [gate.arm for gate in assessment.failed_gates if gate.reason == "rate"]
    flawed = [arm for arm, summary in assessment.aggregates.items() if summary.counts[ANY].total]
    if not (failing or flawed):
        return None
    start = (failing or flawed)[0].variant
    words = [] if start == BASELINE or start not in assessment.run.instructions else [start]
    proposer = [] if assessment.run.judge else ["--proposer=MODEL"]
    return shlex.join(["activity-labels", "improve", *words, "--max-cost=5", *proposer])


def _after_verdict(assessment: Assessment, lead: Verdict) -> str | None:
    ours, theirs = lead.arms
    if lead.verdict == "better" and not failed_gates(assessment, lead):
        is_new = ours.variant not in (theirs.variant, BASELINE)
        return shlex.join(["activity-labels", "promote", ours.variant]) if is_new else None
    if lead.verdict == "unconfirmed":
        return review_command(assessment, ours, theirs)
    more = min(lead.evidence.comparisons[m].cases_to_settle or MOST_CASES for m in DECISIVE)
    return import_command(more) if lead.verdict == "unclear" and more < MOST_CASES else None
