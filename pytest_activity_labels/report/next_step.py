"""The one command that comes after a run whose results are whole."""

import shlex

from ..checks.base import ANY, ERRORS, GRADE
from ..scoring import Assessment, Verdict
from ..scoring.measures import cost_of, judging_cost_of
from ..scoring.stats import FEWEST_CASES
from ..suite import BASELINE, Arm
from ..support import numbered, unique
from .reasons import failed_gates, import_command, review_command

DEFAULT_FINALIST = "improved"
ENOUGH_CASES = 100
RARE_ERRORS = 0.05  # up to this share of steps, a late or empty reply is taken for bad luck
CALLS_PER_STEP = 10  # enough for about eight proposals and the proof


def next_command(assessment: Assessment, lead: Verdict | None) -> str | None:
    """`lead` is the most promising verdict. Returns None where there is nothing to do."""
    if assessment.gaps and not lead:
        return None
    if command := _after_failure(assessment) or (lead and after_verdict(assessment, lead)):
        return command
    if assessment.regression and not assessment.failed_gates:
        return None
    if len(assessment.steps) < FEWEST_CASES:
        return import_command(ENOUGH_CASES)
    if any(gate.reason == "no limits" and gate.arm in assessment.arms for gate in assessment.gates):
        return "activity-labels gates --write"
    failing = [gate.arm for gate in assessment.failed_gates if gate.reason == "rate"]
    flawed = [
        arm
        for arm, records in assessment.arms.items()
        if any(assessment.measures.loss(r, m) for r in records for m in (ANY, GRADE))
    ]
    return _improve_command(assessment, (failing or flawed)[0]) if failing or flawed else None


def _after_failure(assessment: Assessment) -> str | None:
    """The command for a failed gate that no better instruction would mend."""
    if not (spelled := assessment.pytest_command):
        return None
    for gate in assessment.failed_gates:
        variant, count = gate.arm.variant, gate.count
        if gate.matchup and (flags := gate.matchup.known_cases.acceptable):
            options = f"--variants={variant}", f"--also={','.join(flags)}"
            return shlex.join(["activity-labels", "gates", "--write", *options])
        if gate.matchup and gate.reason in ("worse", "outvoted"):
            return spelled(in_full=True, record_mode="none", renew_judge=False)
        if gate.name == GRADE and gate.reason == "not applicable" and assessment.run.judge:
            return spelled(renew_judge=True, record_mode="none")
        if gate.name == ERRORS and count and count.total <= max(1, RARE_ERRORS * count.steps):
            lacking = [record for record in assessment.arms[gate.arm] if record.error]
            cases, last = unique(r.case_id for r in lacking), max(r.sample for r in lacking)
            samples = last if last > 1 else None
            return spelled(variants=[variant], cases=cases, samples=samples, record_mode="rewrite")
    return None


def _improve_command(assessment: Assessment, start: Arm) -> str:
    records = assessment.arms[start]
    is_priced = not (cost_of(records).partial or judging_cost_of(records).partial)
    words = [] if start.variant == BASELINE else [start.variant]
    calls = CALLS_PER_STEP * len(records) + 100
    words.append("--max-cost=5" if is_priced else f"--max-calls={calls}")
    taken = assessment.run.standards.limits if assessment.run.standards else ()  # every variant
    name = next(name for name in numbered(DEFAULT_FINALIST) if name not in taken)
    words += [] if name == DEFAULT_FINALIST else [f"--name={name}"]
    words += [] if assessment.run.judge else ["--proposer=MODEL"]
    return shlex.join(["activity-labels", "improve", *words])


def after_verdict(assessment: Assessment, lead: Verdict) -> str | None:
    ours, theirs = lead.arms
    is_saving = lead.verdict == "no-worse" and ours.model != theirs.model
    if (lead.verdict == "better" or is_saving) and not failed_gates(assessment, lead):
        if ours.variant == theirs.variant:
            return f"to move, set `model: {ours.model}` in the suite's settings"
        is_new = ours.variant != BASELINE
        return shlex.join(["activity-labels", "promote", ours.variant]) if is_new else None
    if lead.reason == "not graded" and assessment.pytest_command:
        return assessment.pytest_command(renew_judge=True, record_mode="none")
    if lead.verdict == "unconfirmed":
        return review_command(assessment, ours, theirs)
    if lead.reason == "may be luck":
        return import_command(len(assessment.steps))
    return import_command(more[0]) if (more := lead.cases_to_decide) else None
