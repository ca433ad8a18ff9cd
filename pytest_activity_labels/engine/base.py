"""Finds the earlier run that --compare names."""

import os
from pathlib import Path

from ..results.run import load_run
from ..scoring.earlier import Earlier
from ..suite.sweep import Sweep
from .options import Options


def find_base(options: Options, sweep: Sweep) -> Earlier:
    """The name is that of a results file if there is such a file, and else a git revision."""
    name = options.compare or ""
    path = Path(os.path.abspath(os.path.expanduser(name)))  # noqa: PTH100, PTH111
    if os.path.isfile(path) or path.suffix.lower() == ".json":  # noqa: PTH113
        name, run = path.name, load_run(path)
    else:
        from ..recording.history import run_at

        run = run_at(name, sweep, on_same_models=bool(options.model))
    earlier = Earlier.of(name, run, sweep.suite, sweep.suite.variants | sweep.variants)
    earlier.require_common(sweep.variants, sweep.cases)
    return earlier
