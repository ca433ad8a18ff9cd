"""Ctrl-C, kill -9 and a full disk lose at most the calls in flight, and never a cassette."""

import errno
import itertools
import os
import random
import signal
import sys
import threading
import time

import pytest

from pytest_activity_labels.recording import cassettes, checkpoints

from ..fake_api import clean_label
from ..project import case, finished

STEPS = 40
IN_FLIGHT = 3
MODES = ["once", "new_episodes", "all", "rewrite"]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@pytest.fixture
def sweep(project, api):
    project.corpus(*(case(f"c{n}", 5) for n in range(4)))
    project.suite()
    numbers = itertools.count()
    api.answer = lambda request: clean_label(next(numbers))
    return project


def prepare(project, api, mode):
    """Leave all the steps to buy, over old cassettes where the mode replaces them."""
    if mode != "once":
        project.record()
    if mode == "new_episodes":
        project.edit("evals/variants.yaml", "Caption", "Label")
    api.calls()
    return project.files()


def newly_kept(project, old):
    """How many new answers are on disk. Every cassette is as it was, or new and whole."""
    now = project.files(pattern="*.yaml")
    assert now.keys() >= old.keys()
    changed = [name for name in now if now[name] != old.get(name)]
    assert all(len(cassettes.load(project.root / name)) == 5 for name in changed)
    partial = [name for name in project.files(pattern="*.partial") if name[:-8] not in changed]
    return 5 * len(changed) + sum(
        len(checkpoints.load(project.root / name[:-8])) for name in partial
    )


@pytest.mark.parametrize("seed", range(16))
def test_a_signal_at_a_seeded_moment(sweep, api, seed):
    mode, sent = MODES[seed % 4], [signal.SIGINT, signal.SIGKILL][seed // 4 % 2]
    chance = random.Random(seed)
    at_call, delay = chance.randint(1, STEPS - 10), chance.uniform(0, 0.03)
    old = prepare(sweep, api, mode)
    reached, sent_already, answer = threading.Event(), threading.Event(), api.answer

    def answer_and_tell(request):
        if len(api.requests) >= at_call:
            reached.set()
        if len(api.requests) >= at_call + 6:  # so that a slow test can't miss the whole run
            sent_already.wait(60)
        return answer(request)

    api.answer, api.latency = answer_and_tell, 0.02
    process = sweep.start(f"--record-mode={mode}", f"--concurrency={IN_FLIGHT}")
    assert reached.wait(60)
    time.sleep(delay)
    process.send_signal(sent)
    asked_by_then = len(api.requests)
    sent_already.set()
    result = finished(process)

    asked, kept = api.calls(), newly_kept(sweep, old)
    assert result.ret != 0
    assert "Traceback" not in result
    assert asked <= asked_by_then + IN_FLIGHT
    assert kept >= asked - IN_FLIGHT
    assert sweep.run(f"--record-mode={mode}").ret == 0
    assert api.calls() == STEPS - kept
    assert all(name.endswith(".yaml") for name in sweep.files())


@pytest.mark.parametrize("seed", range(12))
def test_a_disk_that_fills_at_a_seeded_write(sweep, api, monkeypatch, seed):
    mode = MODES[seed % 4]
    old = prepare(sweep, api, mode)
    writes, full_at = itertools.count(), random.Random(seed).randrange(STEPS)

    def fsync(descriptor):
        if next(writes) >= full_at:
            os.ftruncate(descriptor, os.fstat(descriptor).st_size - 5)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    result = sweep.run(f"--record-mode={mode}", f"--concurrency={IN_FLIGHT}")
    assert result.ret == 4
    assert "No space left on device" in result
    assert newly_kept(sweep, old) >= api.calls() - IN_FLIGHT
    assert not sweep.files(pattern="*.tmp")


def test_nothing_is_bought_that_has_nowhere_to_go(project, api):
    project.write("cassettes", "a file in the folder's place")
    assert (project.record().ret, api.calls()) == (4, 0)


def test_a_report_that_cannot_be_written_fails_the_run(recorded):
    (recorded.root / "results/latest.md").unlink()
    (recorded.root / "results/latest.md").mkdir()
    result = recorded.run()
    assert result.ret == 1
    assert "can't write results/latest.md" in result
