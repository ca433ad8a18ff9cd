"""Step 3. From records to facts: rates, verdicts, gates and what is missing."""

import contextlib
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ..checks import Check
from ..checks.settings import all_checks
from ..recording.apis import prices
from ..recording.inventory import borrowed, orphans
from ..recording.planner import NEW_EPISODES
from ..recording.replay import Replay, fingerprint
from ..recording.run import Record, Run, load_run
from ..scoring import Assessment, Gap
from ..scoring.assessment import Remark
from ..scoring.gates import Rules
from ..scoring.grading import refused_steps, regrade
from ..scoring.regression import compare_runs
from ..scoring.votes import load_votes, stored_votes
from ..suite import BASELINE, PRODUCTION, ChainKey, Judge, Model, Suite
from ..suite.cases import cases_by_file
from ..suite.models import ModelSettings
from ..suite.sources import DIST_VARIABLE
from ..suite.suite import Margins
from ..suite.sweep import choose, suite_checks
from ..support import UserError, relative_path
from .gaps import MEND_COMMAND, find_gaps, prune_command, pytest_command, record_command
from .leaks import leaks_in, without
from .plan import Plan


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
        records += [r for c in sweep.shipped if c.case.id in ran for r in plan.grade(c).records]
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


def remarks(plan: Plan, run: Run, *, is_narrowed: bool) -> Iterator[Remark]:
    sweep, suite = plan.sweep, plan.suite
    baseline, shipping = map(suite.variants.get, (BASELINE, "shipping"))
    # In LibreChat's harness, `shipping` is a copy of the build's instruction, so it can drift.
    source = suite.variants_file.definitions.get(suite.variants_file.origin(BASELINE))
    is_built = os.environ.get(DIST_VARIABLE) or (source and source.librechat)
    if is_built and baseline and shipping and baseline.instruction != shipping.instruction:
        yield Remark("shipping differs")
    for arms in sweep.same_requests:
        yield Remark("same requests", [sweep.arms[arm] for arm in arms])
    unjudged = sum(not record.is_judged for record in run.production_records)
    if unjudged and run.judge and sweep.production != "unjudged":
        command = pytest_command(plan, variants=[PRODUCTION], record_mode=NEW_EPISODES)
        yield Remark("unjudged production", count=unjudged, command=command)
    if older := sum(r.is_judged and not (r.grade or r.is_left_out) for r in run.records):
        command = pytest_command(plan, renew_judge=True, record_mode="none")
        yield Remark("not graded", count=older, command=command)
    for arm, further in plan.further_samples.items():
        if left_out := further.stale + further.partial:
            command = record_command(plan, [arm.variant], max(left_out))
            yield Remark("samples left out", [sweep.arms[arm]], len(left_out), command)
    if not (is_narrowed or suite.unread_files) and sweep.variants.keys() == suite.variants.keys():
        for model in sweep.models:
            yield from _unused(plan, model)


def _unused(plan: Plan, model: str) -> Iterator[Remark]:
    paths, command = orphans(plan.suite, model), prune_command(plan, model)
    if not paths:
        return
    sources = {move.source for move in borrowed(plan.suite, model, plan.sweep.samples)}
    if needed := sources.intersection(paths):
        yield Remark("old names", count=len(needed), command=command)
    if unused := [relative_path(path) for path in paths if path not in sources]:
        yield Remark("unused cassettes", unused, len(unused), command)


def assess_stored(
    path: Path, suite: Suite | None, own_checks: Iterable[object], against: str | None
) -> Assessment:
    stored = load_run(path)
    if not (stored.records or stored.production_records):
        raise UserError(f"no stored results to rescore: {relative_path(path)} has no records")
    choose({r.variant: r for r in stored.records}, [against] if against else [], "variant")
    remarks = [Remark("stored", [path.name])]
    if not stored.cases:
        remarks.append(Remark("no batches"))
    if suite:
        with contextlib.suppress(UserError):  # a results file is enough, even with no corpus
            stored = stored.with_cases(suite.cases)
        judge = Judge.of(suite)
        if stored.judge and not (judge and fingerprint(judge) == stored.judge.fingerprint):
            stored = stored.without_judge()
            remarks.append(Remark("other judge"))
    checks = suite_checks(suite, own_checks) if suite else _checks_without_suite(stored)
    graded = regrade(_priced(stored, suite), checks)
    return Assessment(
        run=graded,
        checks=checks,
        against=against or str(stored.args.get("against") or BASELINE),
        gaps=[Gap("stored")],
        remarks=remarks,
        votes=load_votes(suite.votes_path) if suite else stored_votes(path),
        suite_model=suite.settings.model if suite else None,
        margins=((suite and suite.settings.margins) or Margins()).by_measure(),
    )


def _checks_without_suite(run: Run) -> list[Check]:
    questions = run.judge.questions if run.judge else ()
    return all_checks(None, ()) + [question.check() for question in questions]


def _priced(run: Run, suite: Suite | None) -> Run:
    """Takes the suite's price if it has one, else the stored cost, else today's list price."""
    has_costs = {record.model for record in run.records if record.cost_usd is not None}
    by_model = {}
    for name in {record.model for record in run.records}:
        model = suite.model(name) if suite else Model.named(name, ModelSettings(), {})
        by_model[name] = model.price if name in has_costs else prices.price_of(model)

    def priced(record: Record) -> Record:
        price = by_model[record.model]
        return replace(record, cost_usd=prices.cost(record.usage, price)) if price else record

    return replace(run, records=list(map(priced, run.records)))
