"""The GitHub workflow that init writes."""

import json
import os
import subprocess
from importlib import metadata

import pytest
import yaml

from pytest_activity_labels.cli.init_project import workflow_text

from ..project import ROOT, git
from ..team import commit

FILE = ".github/workflows/activity-labels.yml"


@pytest.fixture
def repository(empty):
    git("init", "-b", "main")
    return empty


def installed_from(monkeypatch, url, **more):
    origin = {"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc123"}} | more
    real = metadata.PathDistribution.read_text
    monkeypatch.setattr(
        metadata.PathDistribution,
        "read_text",
        lambda self, name: json.dumps(origin) if name == "direct_url.json" else real(self, name),
    )


def job(text):
    return yaml.safe_load(text)["jobs"]["gate"]


def run_step(text, name, **variables):
    """Runs it as GitHub's `shell: bash` does, but pip and pytest only print their arguments."""
    [script] = [step["run"] for step in job(text)["steps"] if name in step.get("name", "")]
    stubs = "".join(f'{tool}() {{ printf "%s\\n" {tool} "$@"; }}\n' for tool in ("pip", "pytest"))
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", stubs + script]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    return done.returncode, done.stdout.splitlines()


def gate(event, before=""):
    """Returns what the gate is compared with, or "failed" if pytest isn't reached."""
    text = workflow_text("true", ".")
    status, words = run_step(text, "Replay", GITHUB_EVENT_NAME=event, BEFORE=before)
    if status:
        assert "pytest" not in words
        return "failed"
    assert "--require-gate" in words and "" not in words
    return next((w.removeprefix("--compare=") for w in words if "--compare" in w), None)


def test_our_own_workflow_is_the_one_that_init_writes():
    ours = (ROOT / ".github/workflows/gate.yml").read_text()
    assert ours == workflow_text("pip install .", ".")


@pytest.mark.parametrize(
    ("url", "more", "installed"),
    [
        ("https://example.org/us/labels.git", {}, "git+https://example.org/us/labels.git@abc123"),
        ("ssh://git@example.org/labels", {}, "git+ssh://git@example.org/labels@abc123"),
        (
            "https://a.example/b",
            {"subdirectory": "c"},
            "git+https://a.example/b@abc123#subdirectory=c",
        ),
    ],
)
def test_it_installs_from_the_git_url(repository, monkeypatch, url, more, installed):
    installed_from(monkeypatch, url, **more)
    result = repository.cli("init")
    assert f"wrote {FILE}" in result and "fill in" not in result
    assert run_step(repository.read(FILE), "Install") == (0, ["pip", "install", installed])


@pytest.mark.parametrize(
    "url",
    [
        "https://me:hunter2@example.org/labels",
        "https://hunter2@example.org/labels",
        "https://example.org/labels?token=hunter2",
        "file:///home/hunter2/labels",
        "https://localhost/hunter2",
        "https://127.0.0.1:8443/hunter2",
    ],
)
def test_with_no_url_to_share_the_step_fails_and_init_says_so(repository, monkeypatch, url):
    installed_from(monkeypatch, url)
    assert f"{FILE} fails until you fill in its step" in repository.cli("init")
    status, [line] = run_step(repository.read(FILE), "Install")
    assert (status, line.startswith("::error::Replace this line")) == (1, True)
    assert "hunter2" not in repository.read(FILE)


def test_a_project_in_a_subfolder(repository, monkeypatch):
    monkeypatch.chdir(repository.write("my apps/chat/README", "").parent)
    assert repository.cli("init").ret == 0
    written = job(repository.read(FILE))
    assert written["defaults"]["run"]["working-directory"] == "my apps/chat"
    assert written["steps"][-1]["with"]["path"] == "my apps/chat/results/"
    assert gate("push", base := commit()) == base


def test_it_writes_none_outside_git_or_beside_one_of_ours_and_overwrites_none(empty):
    empty.cli("init")
    assert not empty.files(".github")
    git("init")
    empty.write(FILE, "name: Something else")
    for _ in range(2):
        empty.cli("init")
    assert list(empty.files(".github")) == [FILE.replace(".yml", "-2.yml"), FILE]
    assert empty.read(FILE) == "name: Something else"


def merged_pull_request(repository, *, main_has_suite):
    """Main moves on after the branch has left it. Returns main's newest commit."""
    if main_has_suite:
        repository.write("evals/suite.yaml", "")
    commit()
    git("switch", "-c", "change")
    repository.write("evals/suite.yaml", "samples: 2")
    commit()
    git("switch", "main")
    repository.write("other", "")
    main = commit()
    git("switch", "--detach")
    git("merge", "--no-ff", "change", "-m", "Merge")
    return main


@pytest.mark.parametrize("main_has_suite", [True, False])
def test_a_pull_request_is_compared_with_the_first_parent(repository, main_has_suite):
    main = merged_pull_request(repository, main_has_suite=main_has_suite)
    assert gate("pull_request") == gate("push", main) == (main if main_has_suite else None)
    assert gate("push", "0" * 40) is None
    git("switch", "change")
    assert gate("pull_request") == "failed"


@pytest.mark.parametrize("lost", ["^{tree}", ":evals"])
def test_a_git_failure_never_drops_the_comparison(repository, lost):
    main = merged_pull_request(repository, main_has_suite=True)
    name = git("rev-parse", main + lost)
    (repository.root / ".git/objects" / name[:2] / name[2:]).unlink()
    assert gate("pull_request") == gate("push", main) == "failed"
    (repository.root / ".git/HEAD").unlink()
    assert gate("pull_request") == gate("push", main) == "failed"
