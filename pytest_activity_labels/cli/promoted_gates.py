"""The baseline's gates after a promotion."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from ..results.run import Run
from ..scoring.limits import percent, propose
from ..scoring.measures import Measures
from ..suite.sweep import Sweep
from ..suite.variants import BASELINE
from ..support import yaml_edit
from ..support.text import listed
from .gates import change_of


def promoted_settings(sweep: Sweep, replayed: Run, *, is_waiting: bool) -> bytes:
    """The content of suite.yaml. The sweep and the run are of the promoted variant alone."""
    [name], path = sweep.variants, sweep.suite.path
    settings = yaml_edit.editable(path)
    gates = settings.get("variant_gates") or {}
    if gates.get(name) and not is_waiting:
        gates[BASELINE] = gates[name]
    elif loosened := _loosened(sweep, replayed):
        gates[BASELINE] = gates.get(BASELINE, {}) | loosened
    if not is_waiting:
        gates.pop(name, None)
    if gates:
        settings["variant_gates"] = gates
    return yaml_edit.edited(path, settings)


def _loosened(sweep: Sweep, replayed: Run) -> dict[str, str]:
    """New limits for those of the baseline that the variant wasn't held to, and doesn't meet."""
    [name], measures = sweep.variants, Measures(sweep.checks)
    limits = sweep.limits.get(BASELINE, {})
    allowed = propose(replayed.records, measures, sweep.samples) | sweep.limits[name]
    return {
        measure: percent(allowed.get(measure, Fraction(1)))
        for measure in exceeded(sweep, replayed, limits)
        if allowed.get(measure, 1) > limits[measure]
    }


def exceeded(sweep: Sweep, replayed: Run, limits: Mapping[str, Fraction]) -> list[str]:
    counts = Measures(sweep.checks).count(replayed.records)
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
