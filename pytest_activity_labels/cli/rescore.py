"""activity-labels rescore."""

import argparse
import time
from pathlib import Path

from msgspec.structs import replace

from .. import report
from ..checks.settings import all_checks
from ..providers import prices
from ..providers.prices import list_price
from ..recording.spending import Spending
from ..results.run import Run, load_run, newest_run
from ..scoring.assessment import Assessment
from ..scoring.gates import not_evaluated
from ..scoring.grading import grade_production, regrade, runnable
from ..suite.models import Price
from ..suite.sweep import choose
from ..suite.variants import BASELINE
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import listed
from .project import find_project, say


def run(options: argparse.Namespace) -> None:
    started = time.time()
    project = find_project()
    suite = project.suite
    folder = suite.results_folder if suite else Path.cwd() / "results"
    path = options.file or newest_run(folder)
    if path is None or not path.exists():
        why = f"there is no {relative_path(path)}" if path else f"{relative_path(folder)} has none"
        raise UserError(f"no stored results to rescore: {why}")
    stored = load_run(path)
    if not stored.records:
        raise UserError(f"no stored results to rescore: {relative_path(path)} has no records")
    wanted = all_checks(suite.settings.checks if suite else None, project.own_checks)
    checks = runnable(wanted, stored)
    graded = regrade(_priced(stored, suite.own_price(stored.model) if suite else None), checks)
    remarks = [f"These are the stored labels of {path.name}, graded with today's checks."]
    if skipped := [check.name for check in wanted if check not in checks]:
        remarks.append(
            f"Not run, for want of the batch, which that file doesn't hold: {listed(skipped)}."
        )
    assessment = Assessment(
        run=graded,
        production=grade_production(graded, checks),
        checks=checks,
        against=options.against or str(stored.args.get("against") or BASELINE),
        # The labels may answer an instruction or a corpus that has since changed.
        gates=[
            not_evaluated("", "stored results aren't gated. Run pytest for that", required=False)
        ],
        remarks=remarks,
    )
    choose(assessment.variants, options.against and [options.against], "variant")
    paths = report.write_reports(assessment, folder)
    say(assessment.headline)
    summary = report.summarize(assessment, Spending(), time.time() - started)
    for line in summary + report.locations(map(relative_path, paths)):
        say(line.text)


def _priced(run: Run, own: Price | None) -> Run:
    """At the suite's price if it has one, else as stored, else at today's list price."""
    has_costs = any(record.cost_usd is not None for record in run.records)
    price = own or (None if has_costs else list_price(run.model))
    if price is None:
        return run
    return replace(
        run,
        records=[
            replace(record, cost_usd=prices.cost(record.usage, price)) for record in run.records
        ],
    )
