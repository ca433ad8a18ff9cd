"""The plugin at work: `items` runs wherever tests do, and `session` in the controller alone."""

from collections.abc import Callable
from pathlib import Path

import pytest

from ..suite.suite import Suite
from .context import Context
from .items import MARKER, Items
from .session import Session


def register(
    config: pytest.Config, root: Path, suite: Path, own_checks: Callable[[], list[object]]
) -> None:
    config.addinivalue_line(
        "markers", f"{MARKER}(cases=None, variants=None): run a label_chain test on these alone."
    )
    context = Context(config, Suite(root, suite), own_checks)
    if context.options.dry:
        config.option.dist = "no"  # no test runs, so workers would have nothing to do
    items = Items(context)
    config.pluginmanager.register(items, "activity-labels-items")
    if not hasattr(config, "workerinput"):
        config.pluginmanager.register(Session(context, items), "activity-labels-session")
