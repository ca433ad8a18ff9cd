"""The README's quick start, installed outside the checkout: pytest tests/installed.py

It downloads the dependencies, so it isn't among the tests that `make test` collects.
"""

import json
import os
import subprocess
import sys

import pytest

from . import traffic
from .fake_api import FakeApi, is_for_judge
from .project import KEY, ROOT

NEWEST = os.environ.get("NEWEST_PYTHON", sys.executable)


def wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize(("source", "python"), [(wheel, NEWEST), (git_url, sys.executable)])
def test_three_commands_end_in_a_report(tmp_path, source, python):
    subprocess.run([python, "-m", "venv", tmp_path / "venv"], check=True)
    tools, project = tmp_path / "venv/bin", tmp_path / "project"
    subprocess.run([tools / "pip", "install", "--quiet", source(tmp_path)], check=True)
    project.mkdir()
    (tmp_path / "chat.json").write_text(json.dumps(traffic.librechat()))

    with FakeApi() as api:
        variables = {"ANTHROPIC_BASE_URL": api.url, "ANTHROPIC_API_KEY": KEY}
        for tool, *arguments in (
            ["activity-labels", "init"],
            ["activity-labels", "import", "../chat.json"],
            ["pytest", "evals/", "--record-mode=once"],
        ):
            environment = variables | {"PATH": os.defpath, "HOME": str(tmp_path)}
            subprocess.run([tools / tool, *arguments], cwd=project, env=environment, check=True)

    assert sum(not is_for_judge(request) for request in api.requests) == 2  # the imported steps
    report = (project / "results/latest.md").read_text(encoding="utf-8")
    assert "passed its exam" in report
    assert "| production |" in report
    assert "Shipped" in (project / "results/latest.html").read_text(encoding="utf-8")
