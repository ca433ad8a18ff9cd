"""Gates: the highest rates allowed. A gate passes only on results that are whole."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Literal

import msgspec

from ..results.records import Record
from ..suite.chain import Arm
from ..support.text import counted
from .measures import NEED_THE_JUDGE, Count

Status = Literal["passed", "failed", "not evaluated"]

WHOLE_RUN = Arm("", "")
INCOMPLETE = ("complete", "judged")  # the names of the gates that fail when answers are missing
MOST_DECIMALS = 12


class Gate(msgspec.Struct, frozen=True, omit_defaults=True):
    variant: str  # empty for the run as a whole
    name: str
    status: Status
    detail: str
    value: float | None = None
    limit: float | None = None
    model: str = ""

    @classmethod
    def of(cls, arm: Arm, name: str, status: Status, detail: str) -> "Gate":
        return cls(arm.variant, name, status, detail, model=arm.model)

    @property
    def arm(self) -> Arm:
        return Arm(self.variant, self.model)


class Coverage(msgspec.Struct, frozen=True):
    """An arm's chains: those of the whole corpus, those selected, and those that reported."""

    planned: int
    selected: int
    received: int


class Rules(msgspec.Struct, frozen=True):
    limits: Mapping[str, Fraction]
    always: Collection[str]
    judge_flags: Collection[str]  # empty where the suite has no judge
    required: bool  # --require-gate


def evaluate(
    arm: Arm,
    records: Sequence[Record],
    counts: Mapping[str, Count],
    coverage: Coverage,
    rules: Rules,
) -> list[Gate]:
    gates = []
    for name in sorted(rules.always):
        if flagged := counts[name].flagged:
            detail = f"{name} must always hold, and flagged {counted(flagged, 'label')}"
            gates.append(Gate.of(arm, f"always-{name}", "failed", detail))
    if missing := _missing(records, coverage):
        return [*gates, Gate.of(arm, "complete", "failed", f"results are incomplete: {missing}")]

    limits = dict(rules.limits)
    labelled = [record for record in records if record.label]
    if rules.judge_flags and (unjudged := sum(not record.is_judged for record in labelled)):
        detail = f"no judgement for {unjudged} of {counted(len(labelled), 'label')}"
        gates.append(Gate.of(arm, "judged", "failed", f"results are incomplete: {detail}"))
        for measure in (*NEED_THE_JUDGE, *rules.judge_flags):
            limits.pop(measure, None)
    if coverage.selected < coverage.planned:
        why = f"the run was narrowed to {coverage.selected} of {counted(coverage.planned, 'chain')}"
        return [*gates, not_evaluated(arm, why, required=rules.required)]
    if not rules.limits:
        why = "the suite sets no gates for it"
        return [*gates, not_evaluated(arm, why, required=rules.required)]
    for measure, limit in limits.items():
        if counts[measure].steps:
            gates.append(_rate_gate(arm, measure, counts[measure], limit))
        else:
            why = f"{measure} is not applicable to any step"
            gates.append(not_evaluated(arm, why, required=rules.required, name=measure))
    return gates


def not_evaluated(arm: Arm, why: str, *, required: bool, name: str = "") -> Gate:
    if required:
        detail = f"not evaluated, against --require-gate: {why}"
        return Gate.of(arm, name or "required", "failed", detail)
    return Gate.of(arm, name or "gates", "not evaluated", why)


def without_passes(gates: Sequence[Gate], why: str) -> list[Gate]:
    """For a run that isn't whole. What failed still fails, and nothing is green."""
    arms = dict.fromkeys(gate.arm for gate in gates if gate.status == "passed")
    others = [gate for gate in gates if gate.status != "passed"]
    return others + [not_evaluated(arm, why, required=False) for arm in arms]


def _missing(records: Sequence[Record], coverage: Coverage) -> str:
    if lost := coverage.selected - coverage.received:
        return f"{lost} of {counted(coverage.selected, 'chain')} didn't report"
    if unanswered := sum(record.unanswered for record in records):
        return f"no answer for {unanswered} of {counted(len(records), 'step')}"
    return ""


def _rate_gate(arm: Arm, measure: str, count: Count, limit: Fraction) -> Gate:
    rate = Fraction(count.total, count.steps)
    value, allowed = _percentages(rate, limit)
    if rate <= limit:
        gate = Gate.of(arm, measure, "passed", f"{measure} {value} ≤ {allowed}")
    else:
        detail = f"{measure} is {value} ({count.total}/{count.steps}), over the limit of {allowed}"
        detail += f", counting {counted(count.errors, 'error')}" * bool(count.errors)
        gate = Gate.of(arm, measure, "failed", detail)
    return msgspec.structs.replace(gate, value=float(rate), limit=float(limit))


def _percentages(rate: Fraction, limit: Fraction) -> tuple[str, str]:
    """With enough digits to show which of the two is higher."""
    for decimals in range(1, MOST_DECIMALS):
        value, allowed = round(100 * rate, decimals), round(100 * limit, max(2, decimals))
        if (value > allowed) == (rate > limit):
            break
    trimmed = f"{float(allowed):.{max(2, decimals)}f}".rstrip("0").rstrip(".")
    return f"{float(value):.{decimals}f}%", f"{trimmed}%"
