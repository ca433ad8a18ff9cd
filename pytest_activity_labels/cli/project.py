"""The project that the command runs in, found just as pytest finds it."""

from pathlib import Path

import msgspec
import pytest

from .. import plugin
from ..runner.own_checks import own_checks
from ..suite.suite import Suite
from ..support.errors import UserError
from ..support.text import printable


class Project(msgspec.Struct):
    suite: Suite | None = None
    config: pytest.Config | None = None

    def required_suite(self) -> Suite:
        if self.suite is None:
            raise UserError("there is no suite here. Run `activity-labels init` first.")
        return self.suite

    @property
    def own_checks(self) -> list[object]:
        return own_checks(self.config, self.suite) if self.config and self.suite else []


def find_project() -> Project:
    """Let pytest read its configuration and conftest.py files, and stop before it collects."""
    project = Project()

    class Reader:
        @pytest.hookimpl(tryfirst=True)
        def pytest_cmdline_main(self, config: pytest.Config) -> int:
            if path := plugin.suite_path(config):
                project.suite, project.config = Suite(plugin.project_root(config), path), config
            return 0

    if pytest.main(["--capture=no", "-p", "activity_labels", str(Path.cwd())], [Reader()]):
        raise UserError("pytest couldn't read the project's configuration, as it says above")
    return project


def say(text: str) -> None:
    print(printable(text), flush=True)
