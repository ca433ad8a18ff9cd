"""The gates of --compare."""

from collections.abc import Collection

from .gaps import WHOLE_RUN, Gap
from .gates import Gate, GateReason, Rules, Status
from .regression import Matchup, Regression


def regression_gates(regression: Regression, gaps: Collection[Gap], rules: Rules) -> list[Gate]:
    """An arm fails if any measure is worse. It passes only if its results are whole."""
    base, required = regression.file, rules.is_required
    whole = [arm for arm in rules.limits if all(gap.arm != arm for gap in gaps)]
    # These fail for what they lack. Comparing them would count each missing answer as a fault.
    incomplete = {gap.arm for gap in gaps if gap.is_failure} - {WHOLE_RUN}
    if not (regression.matchups or incomplete):
        return [Gate(WHOLE_RUN, "regression", "failed", "nothing in common", base=base)]
    outvoted = {
        v.arms[0] for v in regression.verdicts if (v.verdict, v.reason) == ("worse", "votes")
    }
    gates = []
    for matchup in (m for m in regression.matchups if m.arm not in incomplete):
        finding, reason = _finding(matchup, rules, is_outvoted=matchup.arm in outvoted)
        name = "model-change" if matchup.is_other_model else "regression"
        if finding != "passed" or matchup.arm in whole:
            name = "models" if reason == "model trial" else name
            gates.append(
                Gate(matchup.arm, name, finding, reason, matchup=matchup, is_required=required)
            )
    compared = {matchup.arm for matchup in regression.matchups}
    return gates + [
        Gate(
            arm, "regression", "not evaluated", "nothing in common", base=base, is_required=required
        )
        for arm in whole
        if arm not in compared and arm.variant not in regression.added_variants
    ]


def _finding(matchup: Matchup, rules: Rules, *, is_outvoted: bool) -> tuple[Status, GateReason]:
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
    return "passed", "no worse"
