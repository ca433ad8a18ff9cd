"""What the controller and the workers each work out from the configuration."""

import contextlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import pytest
from msgspec.structs import replace

from ..engine import Plan, SuiteLock, make_plan, open_suite
from ..report.files import withdraw_reports
from ..suite.suite import Suite
from ..support.errors import UserError
from ..support.text import printable
from .options import options_of
from .own_checks import own_checks


class Context:
    def __init__(self, config: pytest.Config, root: Path, path: Path) -> None:
        self.config = config
        self.options = options_of(config)
        self.paths = Suite(root, path)  # only its paths are used. Files are read through `suite`
        self.is_worker = hasattr(config, "workerinput")
        self.lock = contextlib.ExitStack()  # close it once the recording is done
        config.add_cleanup(self.lock.close)

    @cached_property
    def suite(self) -> Suite:
        """It is opened when first needed, so the project's other tests don't depend on it."""
        root, path = self.paths.root, self.paths.path
        if self.options.changes_cassettes and self.runs_tests and not self.is_worker:
            return self.lock.enter_context(SuiteLock(root, path, self.say))
        return open_suite(root, path, self.say)

    @cached_property
    def plan(self) -> Plan:
        options = replace(self.options, compare=None) if self.is_worker else self.options
        return make_plan(self.suite, options, own_checks(self.config, self.suite))

    @cached_property
    def runs_tests(self) -> bool:
        looking = (
            "collectonly",
            "setuponly",
            "showfixtures",
            "show_fixtures_per_test",
            "cacheshow",
        )
        return not any(self.config.getoption(name, False) for name in looking)

    def say(self, text: str) -> None:
        plugins = self.config.pluginmanager
        if reporter := plugins.get_plugin("terminalreporter"):
            capture = plugins.get_plugin("capturemanager")  # it is on while tests are collected
            with capture.global_and_fixture_disabled() if capture else contextlib.nullcontext():
                reporter.write_line(printable(text))
                reporter.flush()

    @contextlib.contextmanager
    def stopping_on_errors(self) -> Iterator[None]:
        """Ends the run with the error's message alone."""
        try:
            yield
        except UserError as error:
            if not (self.options.dry or self.config.option.collectonly):
                withdraw_reports(self.paths.results_folder)
            raise pytest.UsageError(printable(str(error))) from None
