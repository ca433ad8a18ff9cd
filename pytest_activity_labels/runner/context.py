"""What each process of a run works out for itself, and what xdist's processes tell each other."""

import contextlib
import pickle
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from ..engine import Plan, SuiteLock, make_plan, open_suite
from ..report.writing import withdraw_reports
from ..suite import ChainKey, Suite
from ..support import UserError, printable, relative_path
from .options import options_of

FOLDER_KEY = "activity_labels_handover"
_HOOK = re.compile(rb"^(def |from .* import .*| {4})?pytest_activity_labels_checks\b", re.MULTILINE)
_MARKS_OF_A_PROJECT = ("pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "pyvenv.cfg")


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


def own_checks(config: pytest.Config, suite: Suite) -> list[object]:
    loaded = require_own_checks_in_place(config, suite)
    for path in _conftests_near(suite):
        if path.resolve() not in loaded and path.is_file() and _HOOK.search(path.read_bytes()):
            _require_in_place(path, suite)
            raise UserError(
                f"{relative_path(path)} defines checks, and pytest didn't load it. "
                "Run without --noconftest and --confcutdir."
            )
    answers = reversed(config.hook.pytest_activity_labels_checks())  # the outermost conftest first
    return [check for own in answers for check in (own if hasattr(own, "__iter__") else [own])]


def require_own_checks_in_place(config: pytest.Config, suite: Suite) -> list[Path]:
    """Returns the conftest.py files with checks that pytest has loaded so far."""
    plugins = (hook.plugin for hook in config.hook.pytest_activity_labels_checks.get_hookimpls())
    files = (Path(getattr(plugin, "__file__", "")) for plugin in plugins)
    conftests = [file for file in files if file.name == "conftest.py"]
    for path in conftests:
        _require_in_place(path, suite)
    return [path.resolve() for path in conftests]


def _require_in_place(conftest: Path, suite: Suite) -> None:
    """Only the conftest.py files of the suite's folder and above it are loaded by every run."""
    if not suite.path.parent.resolve().is_relative_to(conftest.parent.resolve()):
        raise UserError(
            f"{relative_path(conftest)} defines checks, which would count only in runs that "
            "collect its folder. Move pytest_activity_labels_checks to "
            f"{relative_path(suite.path.with_name('conftest.py'))}."
        )


def _conftests_near(suite: Suite) -> Iterator[Path]:
    """Looks above the suite, in its folder and in test folders. The whole project may be huge."""
    folder, root = suite.path.parent, suite.root
    yield from (up / "conftest.py" for up in folder.parents if up.is_relative_to(root))
    nearby = [*root.glob("*/conftest.py"), *root.glob("test*/**/conftest.py")]
    yield from folder.glob("conftest.py")
    for path in [*nearby, *folder.rglob("conftest.py")]:
        between = (up for up in path.parents if root in up.parents)
        if not any((up / name).exists() for up in between for name in _MARKS_OF_A_PROJECT):
            yield path
