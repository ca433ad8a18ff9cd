"""How often `improve` ends in `better`, in five simulated worlds: python -m benchmarks.improve

Each run has 100 cases of three steps. For speed, the simulated models are called directly, so no
cassette is written. The split, search, guards, checks and verdict are those of the product.
The first run of each world is also made with the real command, and must end in the same way.
"""

import contextlib
import io
import json
import os
import re
import sys
import tempfile
from argparse import Namespace
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

from msgspec.structs import replace

from pytest_activity_labels import cli
from pytest_activity_labels.engine import Budget, Options, assess, make_plan
from pytest_activity_labels.improve.forecast import Share
from pytest_activity_labels.improve.goal import Goal
from pytest_activity_labels.improve.search import Search
from pytest_activity_labels.recording.apis.interface import Reply
from pytest_activity_labels.recording.jobs import ChainJob, JudgeJob
from pytest_activity_labels.recording.replay import Replay
from pytest_activity_labels.recording.run import Record
from pytest_activity_labels.scoring.grading import grade_chain
from pytest_activity_labels.suite.judge_answer import read_answer
from pytest_activity_labels.suite.suite import Suite
from pytest_activity_labels.suite.variants import Variant
from tests.fake_api import FakeApi
from tests.improve.world import START, World, fenced
from tests.project import KEY, case

RUNS = 100
CASES, STEPS = 100, 3
USUAL = 0.15, 0.25, 0.3  # the shares of false, dull and untidy labels


def halving(instruction):
    """Every third proposal halves the faults, and the others change nothing."""
    idea = re.search(r"idea (\d+)", instruction)
    return tuple(rate / 2 for rate in USUAL) if idea and int(idea[1]) % 3 == 2 else USUAL


def equal(instruction):
    return USUAL


def tidy_liar(instruction):
    """Every proposal has no dull or untidy label, and 25% false ones in place of 15%."""
    return USUAL if instruction == START else (0.25, 0, 0)


def tidy_and_thin(instruction):
    """Every proposal has no flag at all, and most of its labels tell less."""
    return (0.02, 0.03, 0.3, 0.1) if instruction == START else (0, 0, 0, 0.7)


def fuller(instruction):
    """No label has a flag, and every third proposal adds 0.3 to the grade."""
    idea = re.search(r"idea (\d+)", instruction)
    return 0, 0, 0, 0.3 if idea and int(idea[1]) % 3 == 2 else 0.6


WORLDS = {
    "a proposal can halve the faults": (halving, 0.8, 1),
    "all instructions are equal": (equal, 0, 0.05),
    "tidier proposals lie more": (tidy_liar, 0, 0),
    "tidier proposals tell less": (tidy_and_thin, 0, 0),
    "a proposal can add 0.3 to the grade": (fuller, 0.7, 1),
}


def propose(number):
    return fenced(f"Caption the batch, with idea {number}.")


class DirectCalls:
    """Stands in for `Purchases`, and counts the calls that it would make."""

    def __init__(self, world, judge):
        self.world, self.judge, self.requests = world, judge, set()

    def labels(self, plan, chains, judged):
        return [self.replay(plan, chain, judged) for chain in chains]

    def proposal(self, job, may_buy):
        request = job.request(0, [])
        return SimpleNamespace(request=request, reply=self.call(self.world.answer, request))

    def call(self, model, request):
        self.requests.add(repr(request))
        return Reply(model(request))

    def replay(self, plan, chain, is_judged):
        records, earlier = [], []
        for index, (step, batch) in enumerate(zip(chain.case.steps, chain.batches, strict=True)):
            label = self.call(self.world.answer, ChainJob(chain).request(index, earlier)).text
            record = Record(chain.variant.name, 1, chain.case.id, step.id, label)
            if is_judged:
                job = JudgeJob.of(self.judge, batch, earlier, label)
                reply = self.call(self.world.judge, job.request(0, []))
                said = read_answer(reply.text, self.judge.questions)
                record = replace(record, judgement=said, grade=1 if said.flags else said.grade)
            records.append(replace(record, model=chain.model.name))
            earlier.append(label)
        instruction = chain.variant.instruction
        return Replay(grade_chain(records, chain.batches, instruction, plan.sweep.checks))


def simulated_run(root, rates, seed):
    """Returns the verdict, the finalist and the number of calls."""
    suite = Suite(root, root / "evals/suite.yaml")
    options = Namespace(
        variant="baseline", name="simulated", proposer=None, model=None, keep=[], concurrency=1
    )
    goal = Goal(suite, options, lambda chosen, own, folder: make_plan(own, chosen, (), folder))
    calls = DirectCalls(World(SimpleNamespace(), rates, propose, seed), goal.judge)
    search = Search(goal, calls, lambda text: None)
    search.run(Budget(), SimpleNamespace(proposal=Share(0, 0)))
    if search.best == START:
        return "no winner", START, len(calls.requests)
    plan = make_plan(suite, Options(variants=[goal.start, goal.finalist(search.best)]))
    graded = {key: calls.replay(plan, chain, True) for key, chain in plan.sweep.chains.items()}
    [verdict] = assess(plan, graded).verdicts
    return verdict.verdict, search.best, len(calls.requests)


def real_run(root, rates, seed):
    """Returns the verdict and the finalist. It leaves the judge's exam for the simulated runs."""
    printed, variants = io.StringIO(), root / "evals/variants.yaml"
    before = variants.read_text()
    with FakeApi() as api, contextlib.chdir(root), contextlib.redirect_stdout(printed):
        World(api, rates, propose, seed)
        os.environ.update(ANTHROPIC_BASE_URL=api.url, ANTHROPIC_API_KEY=KEY)
        assert cli.main(["improve", "--max-calls=100000"]) == 0
    written = Suite(root, root / "evals/suite.yaml").variants.get("improved", Variant("", START))
    variants.write_text(before)
    verdict = re.search(r"^improved  (\w+)", printed.getvalue(), re.MULTILINE)
    return verdict[1] if verdict else "no winner", written.instruction


def write_suite(root):
    (root / "evals/corpus").mkdir(parents=True)
    cases = [case(f"job{number}", STEPS) for number in range(CASES)]
    for name, text in {
        "pytest.ini": "[pytest]\nactivity_labels_suite = evals/suite.yaml\n",
        "evals/suite.yaml": "judge: {model: claude-sonnet-4-5}\n",
        "evals/variants.yaml": f"baseline:\n  instruction: {START}\n",
        "evals/corpus/cases.json": json.dumps(cases),
    }.items():
        (root / name).write_text(text)


def measure(name, rates, least, most):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        write_suite(root)
        real = real_run(root, rates, 0)
        runs = [simulated_run(root, rates, seed) for seed in range(RUNS)]
    assert runs[0][:2] == real, f"the simulation gave {runs[0]}, and the command {real}"
    verdicts = Counter(verdict for verdict, _, _ in runs)
    share, calls = verdicts["better"] / RUNS, sum(calls for _, _, calls in runs) / RUNS
    holds = least <= share <= most
    print(
        f"{name}: better in {share:.0%} ({'within' if holds else 'OUTSIDE'} {least:.0%} to "
        f"{most:.0%}) · {calls:.0f} calls a run · {dict(verdicts.most_common())}",
        flush=True,
    )
    return holds


def main():
    print(f"{RUNS} runs in each world, with {CASES} cases of {STEPS} steps")
    held = [measure(name, *world) for name, world in WORLDS.items()]
    return not all(held)


if __name__ == "__main__":
    sys.exit(main())
