"""Step 3. From a plan's records to facts: rates, verdicts, gates and what is missing."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from ..recording.replay import Replay
from ..recording.run import Run
from ..scoring.assessment import Assessment
from ..scoring.gates import Gap, Rules
from ..scoring.grading import refused_steps
from ..scoring.regression import compare_runs
from ..suite.cases import cases_by_file
from ..suite.chain import ChainKey
from ..suite.suite import Margins
from ..suite.variants import BASELINE
from ..support.files import relative_path
from .commands import pytest_command, record_command
from .gaps import MEND_COMMAND, find_gaps
from .leaks import leaks_in, without
from .plan import Plan
from .remarks import remarks


def assess(
    plan: Plan,
    graded: Mapping[ChainKey, Replay] | None = None,
    selected: Collection[ChainKey] | None = None,
    faults: Sequence[Gap] = (),
) -> Assessment:
    """Replays and grades all the plan's chains, and assesses them.

    pytest's items have `graded` their own chains, of those that pytest `selected`. Its `faults`
    are failures of the run itself, such as a crashed worker.
    """
    sweep, options = plan.sweep, plan.options
    if graded is None:
        graded = {key: plan.grade(chain) for key, chain in sweep.chains.items()}
    if selected is None:
        selected = graded

    if refused := refused_steps([record for own in graded.values() for record in own.records]):
        graded = {key: plan.grade(sweep.chains[key], refused) for key in graded}
    margins = (plan.suite.settings.margins or Margins()).by_measure()
    against = options.against or BASELINE
    records = [record for key in sweep.chains if key in graded for record in graded[key].records]
    if sweep.production != "named":
        ran = {key.case for key in graded}
        records += [
            r for chain in sweep.shipped if chain.case.id in ran for r in plan.grade(chain).records
        ]
    args = {"concurrency": options.concurrency, "against": against}
    run = Run.of(sweep, records, plan.replayer.exam, args)
    base, faults = plan.base, list(faults)
    if leaks := leaks_in(records, plan.suite):
        values = set().union(*leaks.values())
        names = tuple(
            relative_path(file.path)
            for file, cases in cases_by_file(plan.suite.corpus_folder)
            if any(case.id in leaks for case in cases)
        )
        faults.append(Gap("private", count=len(values), names=names, commands=(MEND_COMMAND,)))
        run, base = without(values, run), base and replace(base, run=without(values, base.run))
    regression = compare_runs(base, run, sweep.checks, margins, plan.votes) if base else None
    base_samples = plan.base.samples if plan.base else {}
    gaps = [*faults, *find_gaps(plan, graded, selected, base_samples)]
    next_commands = [
        record_command(plan, [matchup.variant], lack.before)
        for matchup in (regression.matchups if regression else ())
        for lack in matchup.lacking
        if lack.kind == "samples"
    ]
    return Assessment(
        run=run,
        checks=sweep.checks,
        against=against,
        gaps=gaps,
        commands=[*(command for gap in gaps for command in gap.commands), *next_commands],
        rules=Rules(
            {arm: sweep.limits[arm.variant] for arm in sweep.arms},
            sweep.always,
            is_required=options.require_gate,
            is_model_trial=bool(options.model),
        ),
        regression=regression,
        remarks=list(remarks(plan, run, is_narrowed=any(gap.kind == "narrowed" for gap in gaps))),
        votes=plan.votes,
        suite_model=plan.suite.settings.model,
        margins=margins,
        pytest_command=partial(pytest_command, plan),
    )
