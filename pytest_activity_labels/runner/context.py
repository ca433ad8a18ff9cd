"""What the controller and its xdist workers each work out, and what they tell each other."""

import contextlib
import pickle
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from ..engine import Plan, SuiteLock, make_plan, open_suite
from ..report.files import withdraw_reports
from ..suite.chain import ChainKey
from ..suite.suite import Suite
from ..support.errors import UserError
from ..support.text import printable
from .options import options_of
from .own_checks import own_checks

FOLDER_KEY = "activity_labels_handover"


class Selection(msgspec.Struct, frozen=True):
    selected: list[ChainKey] = []  # the chains of the items that pytest kept
    wanted: list[ChainKey] = []  # those of them that have an item which isn't marked to skip


class Handover(msgspec.Struct, frozen=True):
    """A private folder that lasts for one run. xdist itself passes only the items' ids."""

    folder: Path

    def put_selection(self, worker: str, selection: Selection) -> None:
        (self.folder / f"{worker}.json").write_bytes(msgspec.json.encode(selection))

    def selection(self, worker: str) -> Selection:
        """The selection is empty if the worker's collection broke off, which it reports."""
        path = self.folder / f"{worker}.json"
        return msgspec.json.decode(path.read_bytes() if path.exists() else "{}", type=Selection)

    def put_recording(self, plan: Plan) -> None:
        """Tells the workers where the new cassettes are, and which jobs failed."""
        recording = plan.store.folder, plan.unfinished
        (self.folder / "recording.pickle").write_bytes(pickle.dumps(recording))

    def with_recording(self, plan: Plan) -> Plan:
        path = self.folder / "recording.pickle"
        return plan.after_recording(*pickle.loads(path.read_bytes())) if path.exists() else plan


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
        looking = "collectonly", "setuponly", "showfixtures", "show_fixtures_per_test", "cacheshow"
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
