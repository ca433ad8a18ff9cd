"""pytest's hooks, options and items. Items run in every process, the session in one."""

from pathlib import Path

import pytest

from .context import Context
from .items import MARKER, Items
from .session import Session


def register(config: pytest.Config, root: Path, suite: Path, session_name: str) -> None:
    config.addinivalue_line(
        "markers", f"{MARKER}(cases=None, variants=None): run a label_chain test on these alone."
    )
    context = Context(config, root, suite)
    if context.options.dry:
        config.option.dist = "no"  # no test runs, so workers would have nothing to do
    config.pluginmanager.register(Items(context), "activity-labels-items")
    if not context.is_worker:
        config.pluginmanager.register(Session(context), session_name)
