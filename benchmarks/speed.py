"""Replay against empty pytest items, and recording against the ideal: python -m benchmarks.speed"""

import importlib.util
import json
import os
import random
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from pytest_activity_labels.suite.prompt import without_previous
from tests.fake_api import FakeApi, prompt_of

from .measuring import PYTEST, Cost, run, within

ROOT = Path(__file__).parent.parent
# Nine variants on 17 cases make 153 chains and 252 calls. It is kept apart from the example, so
# that the figures stay comparable. labels.json has what SmolLM2-1.7B-Instruct wrote for each batch.
WORKLOAD = ROOT / "benchmarks/workload"
ROUNDS = 9
EMPTY_TEST = "import pytest\n@pytest.mark.parametrize('n', range({}))\ndef test_empty(n): pass\n"


def workload_on_a_fake(folder):
    shutil.copytree(WORKLOAD, folder / "evals")
    shutil.copy(ROOT / "evals/test_labels.py", folder / "evals")
    shutil.copy(ROOT / "conftest.py", folder)
    (folder / "pytest.ini").write_text("[pytest]\nactivity_labels_suite = evals/suite.yaml\n")
    (folder / "evals/suite.yaml").write_text("gates: {any: 1, errors: 0}\n")
    return folder


def batch_in(request):
    return without_previous(prompt_of(request))


def record(project, fake, *options):
    command = [*PYTEST, "evals/", "--record-mode=rewrite", *options]
    return run(command, project, ANTHROPIC_BASE_URL=fake.url, ANTHROPIC_API_KEY="fake")


def by_turns(*jobs):
    """Runs each (command, folder) in turn, and returns the median time and memory of each."""
    rounds = [[run(*job) for job in jobs] for _ in range(ROUNDS)]
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def recording(project, fake):
    fake.latency, ideal = 0.2, 252 * 0.2 / 6
    calls, whole = [], []
    for _ in range(3):
        fake.spans.clear()
        whole.append(record(project, fake).seconds)
        assert len(fake.spans) == 252
        calls.append(max(end for _, end in fake.spans) - min(start for start, _ in fake.spans))
    for what, seconds, limit in (("first to last", calls, 1.1), ("whole process", whole, 1.5)):
        yield _ratio(f"252 calls, {what}", median(seconds), ideal, limit)


def replay(project, empty, fake):
    fake.latency = 0
    record(project, fake, "--samples=10")
    yield from _replay_ratios(project, empty, "")


def judged_replay(project, empty, fake):
    suite = project / "evals/suite.yaml"
    unjudged = suite.read_text()
    suite.write_text(unjudged + "judge: {model: fake}\n")
    record(project, fake, "--samples=10", "--record-mode=new_episodes")
    yield from _replay_ratios(project, empty, ", judged")
    suite.write_text(unjudged)


def _replay_ratios(project, empty, remark):
    for samples in (1, 10):
        chains = 153 * samples
        (empty / "test_empty.py").write_text(EMPTY_TEST.format(chains))
        ours, theirs = by_turns(
            ([*PYTEST, "evals/", f"--samples={samples}"], project), (PYTEST, empty)
        )
        yield _ratio(f"replay of {chains:,} chains{remark}", ours.seconds, theirs.seconds, 2)
    yield within(f"peak memory, {chains:,} chains{remark}", ours.megabytes, 150, " MB")


def cached_meaning(project, empty):
    if not importlib.util.find_spec("transformers"):
        print("replay with `redundant`: left out, for want of the extra `meaning`")
        return
    with (project / "evals/suite.yaml").open("a") as suite:
        suite.write("checks: {redundant: true}\n")
    os.environ["ACTIVITY_LABELS_CACHE"] = str(project / "scores")
    (empty / "test_empty.py").write_text(EMPTY_TEST.format(153))
    ours, theirs = by_turns(([*PYTEST, "evals/", "--samples=1"], project), (PYTEST, empty))
    yield _ratio("replay of 153 chains, `redundant` cached", ours.seconds, theirs.seconds, 2)


def _ratio(what, ours, theirs, limit):
    return within(what, ours / theirs, limit, "×", f"{ours:.2f} s against {theirs:.2f} s")


def page(project):
    """Ten times the labels may take ten times as long to open and to filter."""
    if not (chromium := shutil.which("chromium")):
        print("the HTML page: left out, for want of Chromium")
        return
    seconds = {}
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=chromium).new_page()
        for samples in (1, 10):
            run([*PYTEST, "evals/", f"--samples={samples}"], project)
            address = (project / "results/latest.html").as_uri()
            seconds["open", samples] = _painted(tab, tab.goto, address)
            seconds["filter", samples] = _painted(tab, tab.fill, "#search", "found")
    for action in ("open", "filter"):
        yield _ratio(f"{action} 2,520 labels", seconds[action, 10], seconds[action, 1], 10)


def _painted(tab, action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    tab.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    return time.perf_counter() - started


def start_up(empty):
    (empty / "test_empty.py").write_text(EMPTY_TEST.format(1))
    ours, theirs = by_turns((PYTEST, empty), ([*PYTEST, "-pno:activity_labels"], empty))
    yield _ratio("an unrelated project's run", ours.seconds, theirs.seconds, 1.1)


def main():
    # A real model's labels for each batch, drawn at random, give the checks real work.
    labels = json.loads((WORKLOAD / "labels.json").read_bytes())
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as folder, FakeApi() as fake:
        fake.answer = lambda request: chance.choice(labels[batch_in(request)])
        project, empty = workload_on_a_fake(Path(folder, "project")), Path(folder, "empty")
        empty.mkdir()
        held = [*recording(project, fake), *replay(project, empty, fake), *page(project)]
        held += judged_replay(project, empty, fake)
        held += [*cached_meaning(project, empty), *start_up(empty)]
    return not all(held)


if __name__ == "__main__":
    sys.exit(main())
