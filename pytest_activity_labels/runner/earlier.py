"""Finds the earlier run that --compare names."""

import os
from pathlib import Path

from ..results.run import load_run
from ..scoring.regression import Earlier
from ..scoring.renames import with_todays_names
from ..support.errors import UserError
from .context import Context


def earlier_run(given: str, context: Context) -> Earlier:
    """`given` is a results file if there is one of that name, and else a git revision."""
    sweep, invocation = context.sweep, context.config.invocation_params
    path = Path(os.path.normpath(invocation.dir / os.path.expanduser(given)))  # noqa: PTH111
    # pytest picks its root before it knows our options, and takes a loose value for a test path.
    root = sweep.suite.root
    if (
        given in invocation.args
        and root in path.parents
        and not invocation.dir.is_relative_to(root)
    ):
        raise UserError(f"pytest took {root} for the project. Write --compare={given}, with =")
    if os.path.isfile(path) or path.suffix.lower() == ".json":  # noqa: PTH113
        name, run = path.name, load_run(path)
    else:
        from ..recording.history import run_at

        name, run = given, run_at(given, sweep, on_same_models=bool(context.options.model))
    earlier = Earlier.of(name, with_todays_names(run, sweep.suite), sweep.suite.cases)
    earlier.require_common(sweep.variants, sweep.cases)
    return earlier
