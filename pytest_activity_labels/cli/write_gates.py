"""activity-labels gates."""

import argparse
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

import msgspec

from ..checks.base import ERRORS, GRADE
from ..engine import Options, assess
from ..report.gate_details import require_whole
from ..report.progress import say
from ..runner.project import find_project
from ..scoring import DECISIVE, Assessment, Count
from ..scoring.limits import propose, written
from ..scoring.measures import loss_in
from ..suite import Sweep
from ..suite.sweep import choose
from ..support import counted, file_changes, listed, relative_path, yaml_edit

ALWAYS_PROPOSED = (*DECISIVE, ERRORS)  # any other limit is renewed only where there is one
CHANGES = ("added", "loosened", "tightened", "kept")


class Proposal(msgspec.Struct, frozen=True):
    recorded: Count
    limit: Fraction
    current: Fraction | None
    change: str


Proposals = dict[str, dict[str, Proposal]]  # by variant and measure


def change_of(measure: str, old: Fraction | None, new: Fraction) -> str:
    if old is None:
        return "added"
    return "kept" if new == old else "loosened" if loss_in(measure, new - old) > 0 else "tightened"


def run(options: argparse.Namespace) -> None:
    project = find_project()
    with project.lock() as suite:
        plan = project.plan(Options(variants=options.variants, model=options.model), suite)
        assessment = assess(plan)
        require_whole(assessment, "no limits are proposed")
        choose(dict.fromkeys(assessment.measures.compared), options.also, "measure")
        _propose(plan.sweep, proposed_limits(plan.sweep, assessment, options.also or ()), options)


def _propose(sweep: Sweep, proposals: Proposals, options: argparse.Namespace) -> None:
    for variant, own in proposals.items():
        _print_table(sweep, variant, own)
    every = [proposal for own in proposals.values() for proposal in own.values()]
    if any(p.limit == 1 for own in proposals.values() for m, p in own.items() if m != GRADE):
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


def proposed_limits(sweep: Sweep, assessment: Assessment, also: Sequence[str]) -> Proposals:
    """A gate holds on each model, so the loosest limit is taken."""
    proposals: Proposals = {}
    for arm, records in assessment.arms.items():
        own, current = proposals.setdefault(arm.variant, {}), sweep.limits[arm.variant]
        counts, samples = assessment.aggregates[arm].counts, len(sweep.samples_of(arm))
        for measure, limit in propose(records, assessment.measures, samples).items():
            is_looser = measure not in own or loss_in(measure, limit - own[measure].limit) > 0
            if is_looser and measure in {*ALWAYS_PROPOSED, *current, *also} - sweep.always:
                now = current.get(measure)
                own[measure] = Proposal(counts[measure], limit, now, change_of(measure, now, limit))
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
        if measure == GRADE:
            recorded = f"{count.rate:.2f}"
        now = "-" if proposal.current is None else written(measure, proposal.current)
        limit = written(measure, proposal.limit)
        say(f"  {measure:{width}}  {recorded:>16}  {now:>6}  {limit:>8}  {proposal.change}")
    say("")


def _write(sweep: Sweep, proposals: Proposals) -> None:
    path = sweep.suite.path
    settings = yaml_edit.editable(path)
    gates = settings["variant_gates"] = settings.get("variant_gates") or {}
    for variant, own in proposals.items():
        if changed := {m: written(m, p.limit) for m, p in own.items() if p.change != "kept"}:
            gates[variant] = gates.get(variant, {}) | changed
    changes = {path: yaml_edit.edited(path, settings)}
    file_changes.apply(changes, sweep.suite.intent_path, "activity-labels gates --write")
