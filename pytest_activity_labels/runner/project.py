"""The project that a command or `evaluate` works on, found just as pytest finds it."""

from collections.abc import Generator
from functools import cached_property
from pathlib import Path

import pytest
from msgspec.structs import replace

from .. import plugin
from ..engine import Options, Plan, SuiteLock, make_plan, open_suite
from ..report.progress import say
from ..suite import Suite
from ..support import UserError, relative_path
from .context import own_checks
from .options import shell_of
from .pytest_internals import only_conftests_of


class Project:
    def __init__(self, config: pytest.Config, path: Path) -> None:
        self.config = config
        self._root, self._path = plugin.project_root(config), path

    @cached_property
    def suite(self) -> Suite:
        """The suite, for reading. A command that changes it takes it from `lock`."""
        return open_suite(self._root, self._path, say)

    @cached_property
    def own_checks(self) -> list[object]:
        return own_checks(self.config, Suite(self._root, self._path))

    def lock(self) -> SuiteLock:
        return SuiteLock(self._root, self._path, say)

    def plan(
        self, options: Options, suite: Suite | None = None, folder: Path | None = None
    ) -> Plan:
        options = replace(options, shell=shell_of(self.config))
        return make_plan(suite or self.suite, options, self.own_checks, folder)


def find_project() -> Project:
    if project := project_here():
        return project
    raise UserError("there is no suite here. Run `activity-labels init` first.")


def project_here() -> Project | None:
    config = _configuration(Path.cwd())
    path = plugin.suite_path(config)
    return Project(config, path) if path else None


def project_of(suite_file: Path) -> Project:
    """With no pytest configuration, the project's root is the parent of the suite's folder."""
    path = suite_file.absolute()
    if not path.is_file():
        raise UserError(f"{relative_path(path)}: there is no such file. Name a suite.yaml")
    named = ["--override-ini", f"{plugin.SUITE_KEY}={path}"]
    config = _configuration(path.parent, *named)
    if config.inipath is None:
        config = _configuration(path.parent, *named, f"--rootdir={path.parent.parent}")
    return Project(config, path)


def _configuration(folder: Path, *arguments: str) -> pytest.Config:
    """Lets pytest read its configuration and conftest.py files, and stops before it collects."""
    found = []

    class Reader:
        @pytest.hookimpl(wrapper=True, tryfirst=True)
        def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None]:
            with only_conftests_of(plugin.suite_path(early_config), early_config):
                return (yield)

        @pytest.hookimpl(tryfirst=True)
        def pytest_cmdline_main(self, config: pytest.Config) -> int:
            found.append(config)
            return 0

    # A second start in one process would warn that each plugin is already imported.
    quiet = ["--capture=no", "--assert=plain"]
    status = pytest.main([*quiet, "-p", "activity_labels", *arguments, str(folder)], [Reader()])
    if status:
        raise UserError("pytest couldn't read the project's configuration, as it says above")
    return found[0]
