"""activity-labels gates."""

import argparse
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

import msgspec

from ..results.records import by_arm
from ..results.run import Run
from ..scoring.limits import percent, propose
from ..scoring.measures import Count, Measures
from ..suite.sweep import Sweep
from ..support import file_changes, yaml_edit
from ..support.files import relative_path
from ..support.text import counted, listed
from .project import find_project, say
from .replaying import replay_suite
from .whole_results import require_whole

CHANGES = ("added", "loosened", "tightened", "kept")


class Proposal(msgspec.Struct, frozen=True):
    recorded: Count
    limit: Fraction
    current: Fraction | None

    @property
    def change(self) -> str:
        return change_of(self.current, self.limit)


def change_of(old: Fraction | None, new: Fraction) -> str:
    if old is None:
        return "added"
    return "kept" if new == old else "loosened" if new > old else "tightened"


def run(options: argparse.Namespace) -> None:
    sweep, replayed = replay_suite(find_project(), options.variants, options.model)
    require_whole(sweep, replayed, "no limits are proposed")
    proposals = proposed_limits(sweep, replayed)
    for variant, own in proposals.items():
        _print_table(sweep, variant, own)
    every = [proposal for own in proposals.values() for proposal in own.values()]
    if any(proposal.limit == 1 for proposal in every):
        say("A limit of 100% can't fail. More cases, or a higher `samples`, give tighter limits.")
    changes = Counter(proposal.change for proposal in every)
    summary = listed(f"{changes[change]} {change}" for change in CHANGES if changes[change])
    file = relative_path(sweep.suite.path)
    if set(changes) == {"kept"}:
        say(f"{file} has these limits already.")
    elif options.write:
        _write(sweep, proposals)
        say(f"wrote {file}: {summary}")
    else:
        say(f"Nothing was written. --write puts these limits in {file} ({summary}).")


def proposed_limits(sweep: Sweep, replayed: Run) -> dict[str, dict[str, Proposal]]:
    """By variant and measure. A gate holds on each model, so the highest limit is taken."""
    measures = Measures(sweep.checks)
    proposals: dict[str, dict[str, Proposal]] = {}
    for arm, records in by_arm(replayed.records).items():
        own, counts = proposals.setdefault(arm.variant, {}), measures.count(records)
        for measure, limit in propose(records, measures, sweep.samples).items():
            if measure not in sweep.always and (measure not in own or limit > own[measure].limit):
                current = sweep.limits[arm.variant].get(measure)
                own[measure] = Proposal(counts[measure], limit, current)
    return proposals


def _print_table(sweep: Sweep, variant: str, proposals: Mapping[str, Proposal]) -> None:
    arms = [arm for arm in sweep.arms if arm.variant == variant]
    on = listed(f"{a.model} ({counted(len(sweep.samples_of(a)), 'sample')})" for a in arms)
    say(f"{variant} on {on}")
    width = max(map(len, proposals))
    say(f"  {'':{width}}  {'recorded':>16}  {'now':>6}  {'proposed':>8}")
    for measure, proposal in proposals.items():
        count = proposal.recorded
        recorded = f"{count.total}/{count.steps} {count.rate:6.1%}"
        now = "-" if proposal.current is None else percent(proposal.current)
        limit = percent(proposal.limit)
        say(f"  {measure:{width}}  {recorded:>16}  {now:>6}  {limit:>8}  {proposal.change}")
    say("")


def _write(sweep: Sweep, proposals: Mapping[str, Mapping[str, Proposal]]) -> None:
    path = sweep.suite.path
    settings = yaml_edit.editable(path)
    gates = settings["variant_gates"] = settings.get("variant_gates") or {}
    for variant, own in proposals.items():
        if changed := {name: percent(p.limit) for name, p in own.items() if p.change != "kept"}:
            gates[variant] = gates.get(variant, {}) | changed
    with file_changes.applied({path: yaml_edit.edited(path, settings)}):
        pass
