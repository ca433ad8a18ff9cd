"""What init adds outside the suite: pytest's configuration, git's, and a GitHub workflow.

Nothing is written here. The functions return each file that must change, with its new text.
"""

import contextlib
import json
import re
import shlex
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import Any

import tomlkit

from ..plugin import SUITE_KEY
from ..suite.sources import BUILD_COMMAND
from ..support import UserError, numbered, read_text, relative_path
from ..support.git import top_of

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
_TEMPLATE = Path(__file__).parent / "starter/workflow.yml"
_BUILD_STEPS = f"""\
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
      - name: Build the instruction
        run: npm ci && {BUILD_COMMAND}
"""
# The package isn't on PyPI, so anyone could publish there under its name. It is never installed
# by that name.
_NO_SOURCE = (
    'echo "::error::Replace this line of the workflow with: pip install git+URL@COMMIT, '
    'for the repository of pytest-activity-labels." && exit 1'
)
# This leaves no room for a password, a token, a query, a file or this machine.
_REMOTE_URL = re.compile(
    r"(https://|ssh://git@)(?!127\.)[\w-]+(\.[\w-]+)+(?<!\.localhost)(:\d+)?/[\w./~-]+"
)
_RUNS_THE_GATE = re.compile(rb"--(labels-)?require-gate")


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


def git_files(root: Path, *, needs_build: bool) -> dict[Path, str]:
    files = _with_lines(root / ".gitignore", IGNORED)
    files |= _with_lines(root / ".gitattributes", ATTRIBUTES)
    return files | workflow_file(root, needs_build=needs_build)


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
    raise UserError(f"""add {SUITE_KEY} = "{SUITE}" to pytest's table in {name}, and try again""")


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


def workflow_file(root: Path, *, needs_build: bool) -> dict[Path, str]:
    """Returns no file outside a git repository, or in one whose workflows run the gate already."""
    if (top := top_of(root)) is None:
        return {}
    folder = top / ".github/workflows"
    existing = (path for path in folder.glob("*.y*ml") if path.is_file())
    if any(_RUNS_THE_GATE.search(path.read_bytes()) for path in existing):
        return {}
    paths = (folder / f"{name}.yml" for name in numbered("activity-labels"))
    source = _installed_from()
    install = shlex.join(["pip", "install", source]) if source else _NO_SOURCE
    project = root.resolve().relative_to(top).as_posix()
    text = workflow_text(install, project, needs_build=needs_build)
    return {next(path for path in paths if not path.exists()): text}


def workflow_text(install: str, project: str, *, needs_build: bool = False) -> str:
    """`install` is a shell command, and `project` a folder named from the repository's top."""
    values = {
        "install": install,
        "build": _BUILD_STEPS if needs_build else "",
        "minutes": "30" if needs_build else "10",
        "folder": json.dumps(project, ensure_ascii=False),
        "results": json.dumps(f"{PurePosixPath(project, 'results')}/", ensure_ascii=False),
    }
    return re.sub(r"<(\w+)>", lambda found: values[found[1]], read_text(_TEMPLATE))


def workflow_remarks(written: Mapping[Path, str]) -> Iterator[str]:
    for path, text in written.items():
        if _NO_SOURCE in text:
            yield (
                f"{relative_path(path)} fails until you fill in its step `Install the plugin`: "
                "pip install git+URL@COMMIT, for the repository of pytest-activity-labels."
            )
        elif path.suffix == ".yml" and "git+ssh://" in text:
            yield f"{relative_path(path)} installs the plugin over SSH, so the job needs a key."


def _installed_from() -> str | None:
    """Returns the git URL and commit that the installer recorded, if CI could use them."""
    try:
        recorded = metadata.distribution("pytest-activity-labels").read_text("direct_url.json")
        origin = json.loads(recorded or "{}")
        url, vcs, commit = origin["url"], origin["vcs_info"]["vcs"], origin["vcs_info"]["commit_id"]
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return None
    if vcs != "git" or not _REMOTE_URL.fullmatch(url):
        return None
    inside = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    return f"git+{url}@{commit}{inside}"
