"""The lines that init adds to the project's configuration files.

Nothing is written here. The functions return each file that must change, with its new text.
"""

import contextlib
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import tomlkit

from ..plugin import SUITE_KEY
from ..support.errors import UserError
from ..support.files import read_text
from .workflow import workflow_file

SUITE = "evals/suite.yaml"
IGNORED = (".env", "/results/", "/cassettes/**/*.partial", "/cassettes/**/*.tmp", "__pycache__/")
# GitHub folds generated files in a pull request's diff.
ATTRIBUTES = ("/cassettes/** linguist-generated=true",)

_BOM = "\ufeff"
# Each file with its section, in the order that pytest looks. pytest reads only the first that it
# finds, so a new file would hide the project's own settings.
_SECTIONS = {
    "pytest.toml": "pytest",
    ".pytest.toml": "pytest",
    "pytest.ini": "pytest",
    ".pytest.ini": "pytest",
    "pyproject.toml": "tool.pytest",
    "tox.ini": "pytest",
    "setup.cfg": "tool:pytest",
}


def hidden_configuration(root: Path) -> Path | None:
    """Finds a configuration above the project, which a new one in the project would hide."""
    for folder in root.parents:
        for name in _SECTIONS:
            if (path := folder / name).is_file() and re.search(rb"\[.*pytest", path.read_bytes()):
                return path
    return None


def pytest_configuration(root: Path) -> dict[Path, str]:
    for name, section in _SECTIONS.items():
        path = root / name
        if not path.is_file():
            continue
        saved = _as_saved(path)
        text = saved.removeprefix(_BOM)
        edited = (_edit_toml if name.endswith(".toml") else _edit_ini)(name, text, section)
        if edited is None and name.lstrip(".").startswith("pytest."):  # it counts even when empty
            value = f'"{SUITE}"' if name.endswith(".toml") else SUITE
            edited = _appended(text, ["[pytest]", f"{SUITE_KEY} = {value}"])
        if edited is not None:
            return {} if edited == text else {path: saved.removesuffix(text) + edited}
    return {root / "pytest.ini": f"[pytest]\n{SUITE_KEY} = {SUITE}\n"}


def git_files(root: Path) -> dict[Path, str]:
    return {
        **_with_lines(root / ".gitignore", IGNORED),
        **_with_lines(root / ".gitattributes", ATTRIBUTES),
        **workflow_file(root),
    }


def _edit_ini(name: str, text: str, section: str) -> str | None:
    """Returns the text with the suite named in it, or None if it has no section for pytest."""
    if named := re.search(rf"^[ \t]*{SUITE_KEY}\s*[=:]\s*([^\r\n]*)", text, re.MULTILINE):
        _require_our_suite(name, named[1])
        return text
    header = re.search(rf"^[ \t]*\[ *{section} *][^\r\n]*", text, re.MULTILINE)
    if not header:
        return None
    return f"{text[: header.end()]}{_line_end(text)}{SUITE_KEY} = {SUITE}{text[header.end() :]}"


def _edit_toml(name: str, text: str, section: str) -> str | None:
    """Returns the text with the suite named in it, or None if it has no table for pytest."""
    try:
        expected = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{name}: not valid TOML: {error}") from None
    settings = _pytest_table(expected, section)
    if settings is None:
        return None
    if SUITE_KEY in settings:
        _require_our_suite(name, str(settings[SUITE_KEY]))
        return text
    settings[SUITE_KEY] = SUITE
    document = tomlkit.parse(text)
    _pytest_table(document, section)[SUITE_KEY] = SUITE
    edited = document.as_string()
    if text.count("\n") == text.count("\r\n") > 0:  # tomlkit ends a new line with LF alone
        edited = re.sub(r"\r?\n", "\r\n", edited)
    # Where tables are split up, tomlkit can put a key in the wrong one.
    with contextlib.suppress(tomllib.TOMLDecodeError):
        if tomllib.loads(edited) == expected:
            return edited
    raise UserError(
        f"""add {SUITE_KEY} = "{SUITE}" to pytest's settings in {name}, then run init again"""
    )


def _pytest_table(table: Any, section: str) -> Any:
    for key in section.split("."):
        table = table.get(key)
        if not isinstance(table, dict):
            return None
    return table["ini_options"] if isinstance(table.get("ini_options"), dict) else table


def _require_our_suite(name: str, suite: str) -> None:
    if Path(suite.strip()) != Path(SUITE):
        raise UserError(f"{name} already names a suite, {suite}")


def _with_lines(path: Path, lines: Sequence[str]) -> dict[Path, str]:
    text = _as_saved(path) if path.is_file() else ""
    present = [line.split() for line in text.removeprefix(_BOM).splitlines()]
    missing = [line for line in lines if line.split() not in present]
    return {path: _appended(text, missing)} if missing else {}


def _as_saved(path: Path) -> str:
    """Returns a file's text with its BOM and line ends, which an edit must keep."""
    read_text(path)  # raises a clear error for a file that can't be read
    return path.read_bytes().decode()


def _line_end(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _appended(text: str, lines: list[str]) -> str:
    start = [""] if text and not text.endswith("\n") else []
    return text + _line_end(text).join([*start, *lines, ""])
