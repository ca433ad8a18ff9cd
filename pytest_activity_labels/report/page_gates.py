"""The gates as the page groups them."""

from collections.abc import Sequence
from typing import NamedTuple

from ..scoring.assessment import Assessment
from ..scoring.gates import Gate, Status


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
            gate_state(gates),
            problems=[gate for gate in gates if gate.status != "passed"],
            passed=[gate.detail for gate in gates if gate.status == "passed"],
        )
        for name, gates in arms.items()
    ]


def gate_state(gates: Sequence[Gate]) -> Status:
    """Passed only if there are gates, and every one of them passed."""
    found = {gate.status for gate in gates}
    return "failed" if "failed" in found else "passed" if found == {"passed"} else "not evaluated"
