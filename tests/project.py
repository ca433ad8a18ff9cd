"""A user's project in a temporary folder, so that an end-to-end test is a few lines."""

import contextlib
import io
import json
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from pytest_activity_labels import cli

from .forked import Forked

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
KEY = "sk-ant-fake-0123456789abcdefghij"
OPENAI_KEY = "sk-openai-fake-9876543210zyxwv"
MODEL = "claude-haiku-4-5"

VARIANTS = """
baseline:
  instruction: Caption the batch. Be brief.
candidate:
  instruction: Caption the batch. Name the outcome.
"""

needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")


def reference(name):
    return json.loads((ROOT / "tests/reference" / name).read_bytes())


def fault(name):
    return json.loads((ROOT / "tests/faults" / f"{name}.json").read_bytes())


def shared(name):
    """Other people's files, which are kept beside the repository. Tests of them are extras."""
    if not (SHARED / name).exists():
        pytest.skip(f"{name} isn't beside this checkout")
    return SHARED / name


def step(name, output=None, tool="run_shell", **fields):
    entry = {"toolName": tool, "toolInput": {"cmd": name}, "toolOutput": output or f"{name} done"}
    return {"id": name, "payload": {"entries": [entry]}} | fields


def case(name, steps=1):
    return {"id": name, "steps": [step(f"{name}-{n}") for n in range(1, steps + 1)]}


@dataclass
class Outcome:
    ret: int
    text: str

    def __contains__(self, passage):
        """However the passage was wrapped or padded."""
        return " ".join(passage.split()) in " ".join(self.text.split())

    def __repr__(self):
        return f"exit status {self.ret}\n{self.text}"


class Project:
    """Two variants and two cases, of three steps and one: four chains and eight steps."""

    def __init__(self, pytester):
        self.pytester = pytester
        self.root = pytester.path

    def scaffold(self):
        self.write("pytest.ini", "[pytest]\nactivity_labels_suite = evals/suite.yaml\n")
        self.write("evals/test_labels.py", (ROOT / "evals/test_labels.py").read_text())
        self.write("evals/variants.yaml", VARIANTS)
        self.suite(gates={"any": 0})
        self.corpus(case("long", 3), case("short"))
        return self

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return path

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new).encode())

    def suite(self, **settings):
        self.write("evals/suite.yaml", yaml.safe_dump(settings))

    def corpus(self, *cases):
        self.write("evals/corpus/cases.json", json.dumps(cases))

    def run(self, *arguments):
        result = self.pytester.runpytest_inprocess(*arguments)
        return Outcome(result.ret, f"{result.stdout}\n{result.stderr}")

    def record(self, *arguments):
        return self.run("--record-mode=once", *arguments)

    def start(self, *arguments):
        """pytest in a process of its own, for `finished`."""
        return Forked("pytest", *arguments)

    def run_apart(self, *arguments):
        """pytest in a new interpreter, which has imported nothing yet."""
        command = [sys.executable, "-m", "pytest", *arguments]
        done = subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=120
        )
        return Outcome(done.returncode, done.stdout)

    def cli(self, *arguments):
        printed, modules, path = io.StringIO(), set(sys.modules), list(sys.path)
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            try:
                status = cli.main(list(map(str, arguments)))
            except SystemExit as exit:
                status = exit.code
        sys.path[:] = path
        for name in {"conftest"} - modules:  # the next call reads the project's afresh
            sys.modules.pop(name, None)
        return Outcome(status, printed.getvalue())

    def command(self, program, *arguments):
        """Runs a command as a message or a page spells it."""
        if program in ("pytest", "activity-labels"):
            return (self.run if program == "pytest" else self.cli)(*arguments)
        done = subprocess.run([program, *arguments], capture_output=True, text=True, check=True)
        return Outcome(done.returncode, done.stdout)

    def cassette(self, variant="baseline", name="long", sample=1):
        return self.root / "cassettes" / MODEL / variant / f"{name}.{sample}.yaml"

    def files(self, folder="cassettes", pattern="*"):
        paths = sorted((self.root / folder).rglob(pattern))
        return {str(p.relative_to(self.root)): p.read_bytes() for p in paths if p.is_file()}

    @property
    def results_file(self):
        return max((self.root / "results").glob("2*.json"))

    @property
    def results(self):
        return json.loads(self.results_file.read_bytes())

    @property
    def records(self):
        return self.results["records"]

    def junit_failures(self, name="junit.xml"):
        cases = ElementTree.parse(self.root / name).iter("testcase")
        return {c.get("name"): c.find("failure").text for c in cases if c.findall("failure")}


def remedy(result):
    """The arguments of the command that a failed run prints."""
    return shlex.split(re.search("To record it: pytest (.*)", result.text)[1])


def finished(process):
    return Outcome(*process.wait())


def git(*arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    done = subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)
    return done.stdout.decode().strip()
