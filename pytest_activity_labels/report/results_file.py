"""The results JSON: the run, and its assessment in words for other programs."""

from pathlib import Path
from typing import Any

import msgspec

from ..checks.base import UNTRUTH
from ..recording.run import save_run
from ..scoring import Assessment
from ..scoring.gates import Status
from ..scoring.regression import Regression
from ..scoring.verdicts import Outcome, Reason
from . import base_run, reasons
from .gate_details import detail


class FalseLabel(msgspec.Struct, frozen=True, rename="camel"):
    case_id: str
    step_id: str
    sample: int
    label: str | None
    against_label: str | None
    reasons: dict[str, str]  # by flag


class VerdictRow(msgspec.Struct, frozen=True, rename="camel", kw_only=True):
    variant: str
    against: str
    verdict: Outcome
    reason: str
    reason_code: Reason
    model: str
    against_model: str
    false_labels: int
    against_false_labels: int
    is_judged: bool  # if not, those counts are lower bounds
    newly_false: list[FalseLabel]
    failed_gates: list[str]


class GateRow(msgspec.Struct, frozen=True, omit_defaults=True):
    variant: str  # empty for the run as a whole
    name: str
    status: Status
    detail: str
    value: float | None = None
    limit: float | None = None
    model: str = ""


def save_results(assessment: Assessment, folder: Path) -> Path:
    earlier = assessment.regression
    derived = {
        "verdicts": verdict_rows(assessment),
        "gates": gate_rows(assessment),
        "comparisons": assessment.comparisons,
        "preferences": assessment.preferences,
        "agreement": assessment.agreement,
        "votes": assessment.applicable_votes,
        "disagreements": assessment.disagreements,
        "regression": _regression(assessment, earlier) if earlier else None,
    }
    return save_run(assessment.run, derived, folder)


def verdict_rows(assessment: Assessment, *, against_earlier: bool = False) -> list[VerdictRow]:
    earlier, found = assessment.regression, assessment.verdicts
    if against_earlier:
        found = earlier.verdicts if earlier else []
    flags, rows = assessment.measures.within(UNTRUTH), []
    for verdict in found:
        (ours, theirs), (our_count, their_count) = verdict.arms, verdict.pair.counts[UNTRUTH]
        newly_false = [
            FalseLabel(
                new.case_id,
                new.step_id,
                new.sample,
                new.label,
                old.label,
                {flag: f.source or f.detail for flag, f in new.findings.items() if flag in flags},
            )
            for new, old in verdict.newly_false
        ]
        rows.append(
            VerdictRow(
                variant=ours.variant,
                against=earlier.file if earlier and against_earlier else theirs.variant,
                verdict=verdict.verdict,
                reason=reasons.reason_and_gate(assessment, verdict),
                reason_code=verdict.reason,
                model=ours.model,
                against_model=theirs.model,
                false_labels=our_count.flagged,
                against_false_labels=their_count.flagged,
                is_judged=verdict.is_judged,
                newly_false=newly_false,
                failed_gates=[gate.name for gate in reasons.failed_gates(assessment, verdict)],
            )
        )
    return rows


def gate_rows(assessment: Assessment) -> list[GateRow]:
    return [
        GateRow(
            gate.arm.variant,
            gate.name,
            gate.status,
            detail(gate),
            value=gate.count.rate if gate.count and gate.limit is not None else None,
            limit=None if gate.limit is None else float(gate.limit),
            model=gate.arm.model,
        )
        for gate in assessment.gates
    ]


def _regression(assessment: Assessment, earlier: Regression) -> dict[str, Any]:
    fields = {f.encode_name: getattr(earlier, f.name) for f in msgspec.structs.fields(earlier)}
    return fields | {
        "verdicts": verdict_rows(assessment, against_earlier=True),
        "newlyFailing": earlier.newly_failing,
        "newlyPassing": earlier.newly_passing,
        "notes": base_run.notes(earlier),
    }
