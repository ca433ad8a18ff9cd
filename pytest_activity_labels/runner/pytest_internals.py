"""Failed gates as failures that pytest counts, prints and writes to --junitxml."""

from collections.abc import Sequence
from pathlib import Path

import pytest

from ..scoring.gates import Gate
from ..support.text import printable

# They would print a progress mark, or remember an id that no item has.
_UNCONCERNED = ("terminalreporter", "terminalprogress", "lfplugin", "stepwiseplugin")


def report_failures(session: pytest.Session, gates: Sequence[Gate], suite: Path) -> None:
    if not gates:
        return
    plugins = session.config.pluginmanager
    unconcerned = filter(None, map(plugins.get_plugin, _UNCONCERNED))
    log = plugins.subset_hook_caller("pytest_runtest_logreport", [session, *unconcerned])
    terminal = plugins.get_plugin("terminalreporter")
    file = session.config.rootpath / suite
    name = (
        file.relative_to(session.config.rootpath).as_posix()
        if file.is_relative_to(session.config.rootpath)
        else file.name
    )
    # A run that stopped has given its one message already.
    ran_to_end = session.exitstatus not in (
        pytest.ExitCode.USAGE_ERROR,
        pytest.ExitCode.INTERRUPTED,
    )
    for gate in gates:
        title = f"gate[{gate.variant or 'run'}/{gate.name}]"
        nodeid, location = f"{name}::{title}", (name, None, title)
        failure = pytest.TestReport(nodeid, location, {}, "failed", printable(str(gate)), "call")
        log(report=failure)
        log(report=pytest.TestReport(nodeid, location, {}, "passed", None, "teardown"))
        if terminal and ran_to_end:
            terminal.stats.setdefault("failed", []).append(failure)
    if session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
