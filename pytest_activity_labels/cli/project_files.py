"""The lines that init adds to files which the project may already have. Each returns new texts."""

import re
from pathlib import Path

from ..plugin import SUITE_KEY
from ..support.errors import UserError
from ..support.files import read_text

SUITE = "evals/suite.yaml"
IGNORED = (".env", "/results/", "/cassettes/**/*.partial", "/cassettes/**/*.tmp", "__pycache__/")

# In the order that pytest looks. It reads one file, so a new one would hide the project's own.
_SECTIONS = {
    "pytest.toml": "pytest",
    ".pytest.toml": "pytest",
    "pytest.ini": "pytest",
    ".pytest.ini": "pytest",
    "pyproject.toml": r"tool\.pytest(\.ini_options)?",
    "tox.ini": "pytest",
    "setup.cfg": "tool:pytest",
}
_DOTTED_KEYS = re.compile(r"^[ \t]*((tool\.)?pytest\.)?ini_options[ \t]*[.=]", re.MULTILINE)


def hidden_configuration(root: Path) -> Path | None:
    """A configuration above the project, which pytest stops using once the project has one."""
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
        text = _as_saved(path)
        line = f'{SUITE_KEY} = "{SUITE}"' if name.endswith(".toml") else f"{SUITE_KEY} = {SUITE}"
        if named := re.search(
            rf"^[ \t]*[\w.]*{SUITE_KEY}\s*[=:]\s*[\"']?([^\"'\r\n]*)", text, re.MULTILINE
        ):
            if Path(named[1].strip()) != Path(SUITE):
                raise UserError(f"{name} already names a suite, {named[1]}")
            return {}
        headers = list(re.finditer(rf"^\ufeff?[ \t]*\[ *{section} *][^\r\n]*", text, re.MULTILINE))
        if name == "pyproject.toml" and _DOTTED_KEYS.search(text):
            raise UserError(f"add {line} to pytest's settings in {name}, then run init again")
        if headers:
            end = max(headers, key=lambda header: "ini_options" in header[0]).end()
            return {path: text[:end] + _line_end(text) + line + text[end:]}
        if section == "pytest" and name != "tox.ini":  # these count even when empty
            return {path: _appended(text, ["[pytest]", line])}
    return {root / "pytest.ini": f"[pytest]\n{SUITE_KEY} = {SUITE}\n"}


def ignore_lines(root: Path) -> dict[Path, str]:
    path = root / ".gitignore"
    text = _as_saved(path) if path.is_file() else ""
    missing = [line for line in IGNORED if line not in text.lstrip("\ufeff").split()]
    return {path: _appended(text, missing)} if missing else {}


def _as_saved(path: Path) -> str:
    """With its BOM and line ends, which must stay as they are."""
    read_text(path)  # for its messages
    return path.read_bytes().decode()


def _line_end(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def _appended(text: str, lines: list[str]) -> str:
    start = [""] if text and not text.endswith("\n") else []
    return text + _line_end(text).join([*start, *lines, ""])
