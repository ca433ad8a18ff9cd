"""Assesses a results file with today's checks. It needs no cassette, corpus or key."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from ..checks import Check
from ..checks.settings import all_checks
from ..recording.apis import prices
from ..recording.records import Record
from ..recording.replay import fingerprint
from ..recording.run import Run, load_run
from ..scoring.assessment import Assessment, Remark
from ..scoring.gates import Gap
from ..scoring.grading import regrade
from ..scoring.votes import load_votes, stored_votes
from ..suite.models import Model, ModelSettings
from ..suite.selection import choose
from ..suite.suite import Margins, Suite
from ..suite.sweep import Judge, suite_checks
from ..suite.variants import BASELINE
from ..support.errors import UserError
from ..support.files import relative_path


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
