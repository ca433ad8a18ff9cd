"""Gates: the highest rates allowed. A gate passes only on results that are whole."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Literal

import msgspec

from ..suite.chain import Arm
from .gaps import WHOLE_RUN, Gap
from .measures import Count
from .regression import Matchup

Status = Literal["passed", "failed", "not evaluated"]
GateReason = Literal[
    "rate",  # `count` was held to `limit`
    "always",  # a check that must always hold flagged `count`
    "gap",  # `gap` says what is missing
    "run not whole",
    "no limits",
    "not applicable",
    # Of --compare. `matchup` has the facts.
    "worse",
    "outvoted",
    "unchanged",
    "no worse",
    "nothing in common",
    "model trial",
    "less strict",
    "too small",
]
_NAMES_OF_GAPS = {"unreported": "complete", "answers": "complete", "judgements": "judged"}


class Rules(msgspec.Struct, frozen=True):
    limits: Mapping[Arm, Mapping[str, Fraction]] = {}  # of every arm that was planned
    always: Collection[str] = ()
    is_required: bool = False  # --require-gate
    is_model_trial: bool = False  # the command line named the model


class Gate(msgspec.Struct, frozen=True):
    arm: Arm  # WHOLE_RUN for the run as a whole
    name: str
    finding: Status
    reason: GateReason
    count: Count | None = None
    limit: Fraction | None = None
    gap: Gap | None = None
    matchup: Matchup | None = None
    base: str = ""  # the name of the earlier run, where there is no matchup
    is_required: bool = False

    @property
    def status(self) -> Status:
        """Under --require-gate, a gate that wasn't evaluated fails."""
        return "failed" if self.is_required and self.finding == "not evaluated" else self.finding


def gate_of_gap(gap: Gap, *, is_required: bool) -> Gate:
    name = _NAMES_OF_GAPS.get(gap.kind, gap.kind)
    if gap.kind in ("narrowed", "stored"):
        name = _name_of_all(is_required)
    finding: Status = "failed" if gap.is_failure else "not evaluated"
    own_name = gap.names[0] if gap.kind == "fault" else name
    return Gate(gap.arm, own_name, finding, "gap", gap=gap, is_required=is_required)


def arm_gates(
    arm: Arm,
    counts: Mapping[str, Count],
    gaps: Sequence[Gap],
    rules: Rules,
    need_judge: Collection[str],
) -> Iterator[Gate]:
    """`gaps` are the arm's own. `need_judge` are the measures that rest on a judgement."""
    for name in sorted(rules.always):
        if counts[name].flagged:
            yield Gate(arm, f"always-{name}", "failed", "always", counts[name])
    for gap in gaps:
        yield gate_of_gap(gap, is_required=rules.is_required)
        if gap.kind != "judgements":
            return
    if not rules.limits[arm]:
        yield ungated(arm, rules)
    for measure, limit in rules.limits[arm].items():
        count = counts[measure]
        if gaps and measure in need_judge:
            continue
        if count.steps:
            finding: Status = "passed" if count.total <= limit * count.steps else "failed"
            yield Gate(arm, measure, finding, "rate", count, limit)
        else:
            yield Gate(
                arm, measure, "not evaluated", "not applicable", is_required=rules.is_required
            )


def ungated(arm: Arm, rules: Rules) -> Gate:
    name = _name_of_all(rules.is_required)
    return Gate(arm, name, "not evaluated", "no limits", is_required=rules.is_required)


def with_run_gaps(gates: Sequence[Gate], gaps: Sequence[Gap], rules: Rules) -> list[Gate]:
    """If the run as a whole has a gap, what failed still fails, and nothing is green."""
    own = [gate_of_gap(g, is_required=rules.is_required) for g in gaps if g.arm == WHOLE_RUN]
    # A failed exam leaves every label unjudged, which the arms' gates have already met.
    if all(gate.name == "exam" for gate in own):
        return [*own, *gates]
    withheld = dict.fromkeys(gate.arm for gate in gates if gate.status == "passed")
    return [
        *own,
        *(gate for gate in gates if gate.status != "passed"),
        *(Gate(arm, "gates", "not evaluated", "run not whole") for arm in withheld),
    ]


def overall_status(gates: Collection[Gate]) -> Status:
    """Returns `passed` only if there are gates, and every one of them passed."""
    found = {gate.status for gate in gates}
    return "failed" if "failed" in found else "passed" if found == {"passed"} else "not evaluated"


def _name_of_all(is_required: bool) -> str:
    """Names the gate that stands for all of an arm's, when none was evaluated."""
    return "required" if is_required else "gates"
