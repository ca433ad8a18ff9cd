"""The pytest entry point. It does nothing, and imports little, unless the project names a suite."""

from collections.abc import Generator
from pathlib import Path

import pytest

from . import hookspecs

SUITE_KEY = "activity_labels_suite"
SESSION_PLUGIN = "activity-labels-session"


def project_root(config: pytest.Config) -> Path:
    return config.inipath.parent if config.inipath else config.rootpath


def suite_path(config: pytest.Config) -> Path | None:
    named = config.getini(SUITE_KEY)
    return project_root(config) / named if named else None


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config: pytest.Config) -> Generator[None, int, int]:
    """With --require-gate, a run that stops before its gates are checked must fail."""
    status = yield
    session = config.pluginmanager.get_plugin(SESSION_PLUGIN)
    if status == pytest.ExitCode.OK and session and session.owes_gates:
        raise pytest.UsageError("no test ran, so this can't meet --require-gate")
    return status


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(SUITE_KEY, "Path of suite.yaml. Turns on pytest-activity-labels.")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser
) -> Generator[None]:
    suite = suite_path(early_config)
    if suite is None:
        return (yield)

    from .support.garbage import lasting_imports

    with lasting_imports():
        from .runner.options import add_options
        from .runner.pytest_internals import load_conftests

    try:
        yield
        load_conftests(suite, early_config)
    finally:
        # Our options are added last, so that the project's own keep their names.
        add_options(parser, early_config)


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    if path := suite_path(config):
        from .runner import register

        register(config, project_root(config), path, SESSION_PLUGIN)
