"""The GitHub Actions workflow that init writes."""

import itertools
import json
import re
import shlex
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path, PurePosixPath

from ..support.files import read_text, relative_path
from ..support.git import top_of

_TEMPLATE = Path(__file__).parent / "starter/workflow.yml"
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


def workflow_file(root: Path) -> dict[Path, str]:
    """Returns no file outside a git repository, or in one whose workflows run the gate already."""
    if (top := top_of(root)) is None:
        return {}
    folder = top / ".github/workflows"
    existing = (path for path in folder.glob("*.y*ml") if path.is_file())
    if any(_RUNS_THE_GATE.search(path.read_bytes()) for path in existing):
        return {}
    suffixes = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    paths = (folder / f"activity-labels{suffix}.yml" for suffix in suffixes)
    source = _installed_from()
    install = shlex.join(["pip", "install", source]) if source else _NO_SOURCE
    project = root.resolve().relative_to(top).as_posix()
    return {next(path for path in paths if not path.exists()): workflow_text(install, project)}


def workflow_text(install: str, project: str) -> str:
    """`install` is a shell command, and `project` a folder named from the repository's top."""
    values = {
        "install": install,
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
