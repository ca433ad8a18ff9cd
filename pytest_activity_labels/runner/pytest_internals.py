"""The things that we need from pytest and that its public interface doesn't offer.

tests/runner/test_pytest_internals.py fails when a release of pytest changes one of them.
"""

import contextlib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import pytest

# Gate failures have no test item, so they are hidden from the plugins that assume one. These would
# count them in the progress, or try to select them again under --lf and --stepwise.
PLUGINS_THAT_NEED_ITEMS = ("terminalreporter", "terminalprogress", "lfplugin", "stepwiseplugin")


def load_conftests(suite: Path, config: pytest.Config) -> None:
    """Loads the conftest.py files of the suite's folder and its parents, as `pytest evals/` does.

    They may define checks, which an xdist controller and `activity-labels` need although they
    collect nothing. Importing the files ourselves would run them twice.
    """
    with only_conftests_of(suite, config):
        config.pytest_load_initial_conftests(config)


@contextlib.contextmanager
def only_conftests_of(suite: Path | None, config: pytest.Config) -> Iterator[None]:
    """Meanwhile pytest loads what `pytest evals/` loads. With no suite, it loads no conftest.py."""
    known = config.known_args_namespace
    given = known.file_or_dir, known.noconftest
    known.file_or_dir = [str(suite.parent)] if suite else []
    known.noconftest |= suite is None
    try:
        yield
    finally:
        known.file_or_dir, known.noconftest = given


def will_skip(item: pytest.Item) -> bool:
    """Asks pytest's own plugin, ahead of time, whether an item's marks keep it from running."""
    skipping = item.config.pluginmanager.get_plugin("skipping")
    try:
        if skipping:
            skipping.pytest_runtest_setup(item)
    except (pytest.skip.Exception, pytest.fail.Exception):  # an xfail is a kind of fail
        return True
    return False


@contextlib.contextmanager
def hiding_failures(terminal: pytest.TerminalReporter, nodeids: Collection[str]) -> Iterator[None]:
    """Keeps these failures out of pytest's sections. Its last line still counts them."""
    failed = terminal.stats.get("failed", [])
    every = list(failed)
    failed[:] = [report for report in every if report.nodeid not in nodeids]
    try:
        yield
    finally:
        failed[:] = every


def report_failures(session: pytest.Session, file: Path, failures: Mapping[str, str]) -> None:
    """Have pytest count, print and write to --junitxml these messages, which are keyed by title.

    They can't be items: a gate needs the results of every xdist worker, and only the controller,
    which runs no items, has them all.
    """
    if not failures:
        return
    plugins, root = session.config.pluginmanager, session.config.rootpath
    hidden_from = filter(None, map(plugins.get_plugin, PLUGINS_THAT_NEED_ITEMS))
    log = plugins.subset_hook_caller("pytest_runtest_logreport", [session, *hidden_from])
    terminal = plugins.get_plugin("terminalreporter")
    name = file.relative_to(root).as_posix() if file.is_relative_to(root) else file.name
    # A run that stopped early has already printed why.
    stopped = session.exitstatus in (pytest.ExitCode.USAGE_ERROR, pytest.ExitCode.INTERRUPTED)
    for title, message in failures.items():
        nodeid, location = f"{name}::{title}", (name, None, title)
        failure = pytest.TestReport(nodeid, location, {}, "failed", message, "call")
        log(report=failure)
        log(report=pytest.TestReport(nodeid, location, {}, "passed", None, "teardown"))
        if terminal and not stopped:
            terminal.stats.setdefault("failed", []).append(failure)
    if session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
