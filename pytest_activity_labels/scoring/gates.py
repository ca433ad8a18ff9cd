"""Gates on rates and against a base, and the gaps in results that keep a gate from passing."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Literal

import msgspec

from ..recording.replay import Staleness
from ..suite import Arm
from .measures import Count
from .regression import Matchup, Regression

WHOLE_RUN = Arm("", "")

GapKind = Literal[
    # Of the whole run:
    "fault",  # such as a crashed worker, or a test file that couldn't be collected
    "rewrite",  # a rewrite stopped part-way
    "corpus",  # files in the corpus look like cases and aren't read
    "exam",  # the judge failed its exam
    "private",  # the judge found a secret or personal data in imported cases
    "stored",  # the labels come from a results file, and may answer an older suite
    # Of one arm:
    "unreported",  # chains were selected and sent no result
    "answers",  # steps are unrecorded or stale
    "judgements",  # labels have no judgement that can be read
    "samples",  # further samples cover only some of the cases
    "narrowed",  # the user selected only some of the chains
]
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
    "none found",
    "nothing in common",
    "model trial",
    "less strict",
    "too small",
]
_NAMES_OF_GAPS = {"unreported": "complete", "answers": "complete", "judgements": "judged"}


class Gap(msgspec.Struct, frozen=True):
    kind: GapKind
    arm: Arm = WHOLE_RUN
    count: int = 0  # how many chains, steps or labels are lacking
    total: int = 0
    cause: str = ""  # the first error
    names: tuple[str, ...] = ()  # of the files or samples concerned
    changes: tuple[Staleness, ...] = ()
    commands: tuple[str, ...] = ()  # that mend it, in order
    way_out: str = ""  # a command that deletes the incomplete recordings instead

    @property
    def is_failure(self) -> bool:
        """Other gaps leave the gates not evaluated, which fails only under --require-gate."""
        return self.kind not in ("corpus", "stored", "samples", "narrowed")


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
            finding: Status = "passed" if count.meets(measure, limit) else "failed"
            yield Gate(arm, measure, finding, "rate", count, limit)
        else:
            yield _open_gate(arm, measure, "not applicable", rules)


def ungated(arm: Arm, rules: Rules) -> Gate:
    return _open_gate(arm, _name_of_all(rules.is_required), "no limits", rules)


def _open_gate(arm: Arm, name: str, reason: GateReason, rules: Rules, base: str = "") -> Gate:
    return Gate(arm, name, "not evaluated", reason, base=base, is_required=rules.is_required)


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


def _name_of_all(is_required: bool) -> str:
    """Names the gate that stands for all of an arm's, when none was evaluated."""
    return "required" if is_required else "gates"


def regression_gates(regression: Regression, gaps: Collection[Gap], rules: Rules) -> list[Gate]:
    """An arm fails if any measure is worse. It passes only if its results are whole."""
    base, required = regression.file, rules.is_required
    whole = [arm for arm in rules.limits if all(gap.arm != arm for gap in gaps)]
    # These fail for what they lack. Comparing them would count each missing answer as a fault.
    incomplete = {gap.arm for gap in gaps if gap.is_failure} - {WHOLE_RUN}
    if not (regression.matchups or incomplete):
        return [Gate(WHOLE_RUN, "regression", "failed", "nothing in common", base=base)]
    worse = (verdict for verdict in regression.verdicts if verdict.verdict == "worse")
    outvoted = {verdict.arms[0] for verdict in worse if verdict.reason == "votes"}
    gates = []
    for matchup in (m for m in regression.matchups if m.arm not in incomplete):
        arm = matchup.arm
        finding, reason = _against_base(matchup, rules, is_outvoted=arm in outvoted)
        name = "model-change" if matchup.is_other_model else "regression"
        if finding != "passed" or matchup.arm in whole:
            name = "models" if reason == "model trial" else name
            gates.append(Gate(arm, name, finding, reason, matchup=matchup, is_required=required))
    compared = {matchup.arm for matchup in regression.matchups}
    return gates + [
        _open_gate(arm, "regression", "nothing in common", rules, base)
        for arm in whole
        if arm not in compared and arm.variant not in regression.added_variants
    ]


def _against_base(
    matchup: Matchup, rules: Rules, *, is_outvoted: bool
) -> tuple[Status, GateReason]:
    # A model that --model names is only being tried, so it isn't held to the earlier model's rates.
    if rules.is_model_trial and matchup.model != matchup.earlier_model:
        return "not evaluated", "model trial"
    if matchup.known_cases.worse:
        return "failed", "worse"
    if is_outvoted:
        return "failed", "outvoted"
    if matchup.lacking:
        return "not evaluated", "less strict"
    # New wording may have changed the labels of the very cases that couldn't be compared.
    if not (matchup.changed_labels or (matchup.is_reworded and matchup.new_labels)):
        return "passed", "unchanged"
    if matchup.known_cases.enough or matchup.known_cases.alarming:
        return "not evaluated", "too small"
    return "passed", "none found"
