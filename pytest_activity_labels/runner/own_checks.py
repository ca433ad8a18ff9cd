"""Gathers the project's own checks, which must be the same however pytest was started."""

import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path

import pytest

from ..suite.suite import Suite
from ..support.errors import UserError
from ..support.files import relative_path

_HOOK = re.compile(rb"^(def |from .* import .*| {4})?pytest_activity_labels_checks\b", re.MULTILINE)
_CONFIGURATIONS = ("pytest.ini", "pytest.toml", "pyproject.toml", "tox.ini", "setup.cfg")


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
    folder = suite.path.parent
    yield from (up / "conftest.py" for up in folder.parents if up.is_relative_to(suite.root))
    for path in suite.root.glob("*/conftest.py"):
        if not _is_another_project(path.parent):
            yield path
    data = (suite.corpus_folder, suite.cassette_folder, suite.results_folder)
    tests = (path for path in suite.root.glob("test*") if not _is_another_project(path))
    for parent, folders, _ in itertools.chain.from_iterable(map(os.walk, [folder, *tests])):
        yield Path(parent, "conftest.py")
        folders[:] = [
            name
            for name in folders
            if not name.startswith((".", "node_modules", "__pycache__"))
            and Path(parent, name) not in data
            and not _is_another_project(Path(parent, name))
        ]


def _is_another_project(folder: Path) -> bool:
    return any((folder / name).exists() for name in (*_CONFIGURATIONS, "pyvenv.cfg"))
