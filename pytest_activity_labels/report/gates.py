"""Puts gates into words."""

from fractions import Fraction
from typing import NamedTuple

from ..scoring.assessment import Assessment
from ..scoring.gates import WHOLE_RUN, Gate, Status, overall_status
from ..scoring.measures import Count
from ..support.text import counted
from . import gaps
from .regression import comparison_detail

MOST_DECIMALS = 12


class ArmGates(NamedTuple):
    name: str
    status: Status
    problems: list[Gate]
    passed: list[str]


def gates_by_arm(assessment: Assessment) -> list[ArmGates]:
    arms: dict[str, list[Gate]] = {}
    for gate in assessment.gates:
        arms.setdefault(assessment.names[gate.arm], []).append(gate)
    return [
        ArmGates(
            name,
            overall_status(gates),
            problems=[gate for gate in gates if gate.status != "passed"],
            passed=[detail(gate) for gate in gates if gate.status == "passed"],
        )
        for name, gates in arms.items()
    ]


def detail(gate: Gate) -> str:
    if gate.status != gate.finding:
        return f"not evaluated, against --require-gate: {_finding(gate)}"
    return _finding(gate)


def _finding(gate: Gate) -> str:
    if gate.gap:
        is_incomplete = gate.gap.is_failure and gate.arm != WHOLE_RUN
        words = gaps.describe(gate.gap)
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
        "no limits": "the suite sets no gates for it",
        "not applicable": f"{gate.name} is not applicable to any step",
    }[gate.reason]


def _rate(measure: str, count: Count, limit: Fraction) -> str:
    rate = Fraction(count.total, count.steps)
    value, allowed = _percentages(rate, limit)
    if rate <= limit:
        return f"{measure} {value} ≤ {allowed}"
    errors = f", counting {counted(count.errors, 'error')}" if count.errors else ""
    return (
        f"{measure} is {value} ({count.total}/{count.steps}), over the limit of {allowed}{errors}"
    )


def _percentages(rate: Fraction, limit: Fraction) -> tuple[str, str]:
    """Uses enough digits to show which of the two is higher."""
    for decimals in range(1, MOST_DECIMALS):
        value, allowed = round(100 * rate, decimals), round(100 * limit, max(2, decimals))
        if (value > allowed) == (rate > limit):
            break
    trimmed = f"{float(allowed):.{max(2, decimals)}f}".rstrip("0").rstrip(".")
    return f"{float(value):.{decimals}f}%", f"{trimmed}%"
