"""The project that the command runs in, found just as pytest finds it."""

from dataclasses import dataclass, field
from pathlib import Path

import pytest

from .. import plugin
from ..suite.suite import Suite
from ..support.errors import UserError
from ..support.text import printable


@dataclass
class Project:
    suite: Suite | None = None
    own_checks: list[object] = field(default_factory=list)

    def required_suite(self) -> Suite:
        if self.suite is None:
            raise UserError("there is no suite here. Run `activity-labels init` first.")
        return self.suite


def find_project() -> Project:
    """Let pytest read its configuration and conftest.py files, and stop before it collects."""
    project = Project()

    class Reader:
        @pytest.hookimpl(tryfirst=True)
        def pytest_cmdline_main(self, config: pytest.Config) -> int:
            if path := plugin.suite_path(config):
                project.suite = Suite(plugin.project_root(config), path)
                project.own_checks = plugin.own_checks(config)
            return 0

    if pytest.main(["--capture=no", "-p", "activity_labels", str(Path.cwd())], [Reader()]):
        raise UserError("pytest couldn't read the project's configuration, as it says above")
    return project


def say(text: str) -> None:
    print(printable(text), flush=True)
