"""The baseline's gates after a promotion."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from ..scoring.assessment import Assessment
from ..scoring.limits import percent, propose
from ..suite.sweep import Sweep
from ..suite.variants import BASELINE
from ..support import yaml_edit
from ..support.text import listed
from .gates import change_of


def promoted_settings(sweep: Sweep, assessment: Assessment, *, is_waiting: bool) -> bytes:
    """Returns the new suite.yaml. The sweep has the variant alone, on the suite's model first."""
    [name], path = sweep.variants, sweep.suite.path
    settings = yaml_edit.editable(path)
    gates = settings.get("variant_gates") or {}
    if gates.get(name) and not is_waiting:
        gates[BASELINE] = gates[name]
    elif loosened := _loosened(sweep, assessment):
        gates[BASELINE] = gates.get(BASELINE, {}) | loosened
    if not is_waiting:
        gates.pop(name, None)
    if gates:
        settings["variant_gates"] = gates
    return yaml_edit.edited(path, settings)


def _loosened(sweep: Sweep, assessment: Assessment) -> dict[str, str]:
    """Loosens those limits of the baseline that the variant wasn't held to and doesn't meet."""
    [name], arm = sweep.variants, next(iter(sweep.arms))
    limits = sweep.limits.get(BASELINE, {})
    allowed = propose(assessment.arms[arm], assessment.measures, len(sweep.samples_of(arm)))
    allowed |= sweep.limits[name]
    return {
        measure: percent(allowed.get(measure, Fraction(1)))
        for measure in exceeded(sweep, assessment, limits)
        if allowed.get(measure, 1) > limits[measure]
    }


def exceeded(sweep: Sweep, assessment: Assessment, limits: Mapping[str, Fraction]) -> list[str]:
    counts = assessment.aggregates[next(iter(sweep.arms))].counts
    return [
        name for name, limit in limits.items() if counts[name].total > limit * counts[name].steps
    ]


def describe_changes(old: Mapping[str, Fraction], new: Mapping[str, Fraction]) -> Iterator[str]:
    changes: dict[str, list[str]] = {}
    for measure, limit in new.items():
        before = f"{percent(old[measure])} → " if measure in old else ""
        change = change_of(old.get(measure), limit)
        changes.setdefault(change, []).append(f"{measure} {before}{percent(limit)}")
    changes["dropped"] = [f"{name} {percent(old[name])}" for name in old if name not in new]
    for change, limits in changes.items():
        if limits and change != "kept":
            yield f"{change} for {BASELINE}: {listed(limits)}"
