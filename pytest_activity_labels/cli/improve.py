"""activity-labels improve."""

import argparse

from ..engine import Budget
from ..improve.command import Improvement, announce
from ..improve.goal import Goal, ImproveOptions
from ..runner.project import find_project
from ..support.errors import UserError


def run(options: argparse.Namespace) -> None:
    budget = Budget(options.max_cost, options.max_calls)
    if not (budget.cap or options.dry):
        raise UserError(
            "improve needs a cap: --max-cost=USD or --max-calls=N. --dry shows what it would take."
        )
    chosen = ImproveOptions(
        **{key: getattr(options, key) for key in ImproveOptions.__struct_fields__}
    )
    project = find_project()
    if options.dry:
        announce(Goal(project.suite, chosen, project.plan), budget)
        return
    with project.lock() as suite:
        Improvement(Goal(suite, chosen, project.plan), budget).run()
