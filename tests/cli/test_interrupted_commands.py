"""Commands that are killed, run out of disk, or hold the lock while another run starts."""

import functools
import itertools
import signal
import subprocess
import sys

import pytest

from pytest_activity_labels.cli import promote
from pytest_activity_labels.engine import SuiteLock, open_suite
from pytest_activity_labels.runner import project as project_module

from ..project import case, finished
from ..team import Killed, full_disk, interrupted

VARIANTS = """
baseline: {file: baseline.txt}
candidate: {from: baseline, edits: [{insert: Name the outcome.}]}
sibling: {from: baseline, edits: [{insert: Be kind.}]}
"""
KILLED_AT_THE_TEXT = """
import os, pathlib
from pytest_activity_labels import cli
real = os.replace
def replace(old, new):
    real(old, new)
    if pathlib.Path(new).name == "baseline.txt" and "evals" in pathlib.Path(new).parts:
        os.kill(os.getpid(), 9)
os.replace = replace
cli.main(["promote", "candidate"])
"""


@pytest.fixture
def ready(project, api, monkeypatch):
    project.corpus(case("only"))
    project.write("evals/baseline.txt", "Be brief.")
    project.write("evals/variants.yaml", VARIANTS)
    project.suite(gates={"errors": 0}, variant_gates={"candidate": {"md": 0}})
    project.record()
    api.calls()
    cached = functools.cache(project_module._configuration)  # only to save time
    monkeypatch.setattr(project_module, "_configuration", cached)
    return project


def state(project):
    return project.files("evals") | project.files()


def put_back(project, files):
    for name in state(project):
        (project.root / name).unlink()
    for name, content in files.items():
        project.write(name, content)


@pytest.mark.parametrize("command", [["promote", "candidate"], ["prune"], ["gates", "--write"]])
def test_after_a_kill_at_any_write_all_of_it_is_done_or_none(ready, command):
    if command == ["prune"]:
        ready.edit("evals/variants.yaml", "candidate", "renamed")
    before = state(ready)
    assert ready.cli(*command).ret == 0
    after, outcomes = state(ready), []
    for writes in itertools.count():
        put_back(ready, before)
        with interrupted(writes, Killed) as failed:
            ready.cli(*command)
        if not failed:
            break
        said = []
        with interrupted(1, Killed):  # the command that undoes it is killed too
            open_suite(ready.root, ready.root / "evals/suite.yaml", said.append)
        open_suite(ready.root, ready.root / "evals/suite.yaml", said.append)
        outcomes.append([before, after].index(state(ready)))
        assert not said or (outcomes[-1] == 0 and "its changes were undone" in said[0])
    assert outcomes == sorted(outcomes) and set(outcomes) == {0, 1}


def test_a_disk_that_stays_full_leaves_every_file_as_it_was(ready):
    before = state(ready)
    for writes in itertools.count():
        with interrupted(writes, full_disk, calls=["fsync"]) as failed:
            result = ready.cli("promote", "candidate")
        if not failed:
            break
        assert "No space left on device" in result
        assert state(ready) == before
        assert not list(ready.root.glob("results/before-promote-*"))
    assert (writes > 5, result.ret) == (True, 0)


def test_after_a_real_kill_pytest_undoes_it_and_a_rerun_moves_no_other_variant(ready, api):
    assert subprocess.run([sys.executable, "-c", KILLED_AT_THE_TEXT]).returncode == -signal.SIGKILL
    assert "Name the outcome" in ready.read("evals/baseline.txt")
    result = ready.run("--require-gate")
    assert result.ret == 0
    assert "`activity-labels promote candidate` didn't finish, so its changes were undone" in result
    assert ready.cli("promote", "candidate").ret == 0
    assert "Name the outcome" not in ready.read("evals/old-baseline.txt")
    assert (ready.run("--require-gate").ret, api.calls()) == (0, 0)


def test_a_file_that_was_edited_after_the_kill_loses_neither_version(ready, monkeypatch):
    def kill(*_):
        stack.__enter__()
        raise Killed

    stack = interrupted(0)
    monkeypatch.setattr(promote, "_verify", kill)
    with pytest.raises(Killed):
        ready.cli("promote", "candidate")
    stack.__exit__(None, None, None)
    edited = ready.read("evals/variants.yaml") + "# a note\n"
    ready.write("evals/variants.yaml", edited)
    result = ready.cli("show", "baseline")
    assert "evals/variants.yaml wasn't restored, so check it. Its old content is in" in result
    assert ready.read("evals/variants.yaml") == edited
    assert ready.read("evals/.variants.yaml.old.tmp") == VARIANTS


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_a_recording_reads_the_suite_only_once_it_has_the_lock(ready, api, workers):
    with SuiteLock(ready.root, ready.root / "evals/suite.yaml", print) as suite:
        waiting = ready.start("--record-mode=new_episodes", "--require-gate", *workers)
        waiting.wait_for("waiting for another run")
        promote._promote(project_module.find_project(), suite, "candidate", force=False)
        promoted = state(ready)
    result = finished(waiting)
    assert (result.ret, api.calls(), state(ready)) == (0, 0, promoted), result
