"""Gets labels, judgements and proposals from the engine, and buys none of them twice.

The starting variant is recorded in the suite's cassettes, and proposals in a working folder.
Each folder is given what the other has before anything is bought.
"""

import asyncio
import contextlib
import shutil
from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from ..engine import Budget, Plan
from ..engine.record import Recording
from ..recording import cassettes
from ..recording.budget import OverBudget
from ..recording.cassettes import DamagedCassette, Exchange
from ..recording.jobs import ChainJob, Job, JudgeJob, exam_jobs, judge_folder, judge_jobs
from ..recording.recorder import Listener
from ..recording.replay import Replay, Replayer
from ..recording.store import Store
from ..suite.chain import Chain
from ..support.errors import UserError
from .goal import Goal
from .proposer import ProposalJob
from .state import working_folder


class Purchases:
    """gepa is synchronous, so this keeps one event loop for all the recordings."""

    def __init__(self, goal: Goal, budget: Budget, listener: Listener) -> None:
        self._goal = goal
        self._budget = budget
        self._suite_store = Store(goal.suite.cassette_folder)
        self._working = working_folder(goal.suite) / "cassettes"
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self.recording = Recording(goal.suite, budget, listener, goal.options.concurrency)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._runner:
            self._runner.run(self.recording.__aexit__())

    def exam(self) -> None:
        """Stops unless the judge has passed it."""
        if not (judge := self._goal.judge):
            return
        plan = self._record(self._goal.start_plan, [])
        self._goal.require_sound_suite(plan)
        if not plan.replayer.trusts_judge:
            raise UserError("there was no search, because the judge's exam isn't complete.")
        now, then = plan.replayer.exam, Replayer(judge, Store(self._working), {}).exam
        if now and then and then.exam_served_by not in ((), now.exam_served_by):
            # The judge was renewed, so what its predecessor said no longer counts.
            shutil.rmtree(self._working / judge_folder(judge))
        self._lend((job for _, job in exam_jobs(judge)), Store(self._working))

    def labels(self, plan: Plan, chains: Sequence[Chain]) -> list[Replay]:
        """Returns the graded chains. Only the free checks are sure to have run."""
        plan = self._with_labels(plan, chains)
        return list(map(plan.grade, chains))

    def judged_labels(self, plan: Plan, chains: Sequence[Chain]) -> list[Replay]:
        """A judgement that is missing or unreadable is asked for again, while that helps."""
        plan = self._with_labels(plan, chains)
        if not self._goal.judge:
            return list(map(plan.grade, chains))
        self._lend(judgements_of(plan, chains), Store(plan.store.folder))
        labelled = [chain for chain in chains if not plan.replayer.labels(chain).problem]
        replays = {chain: plan.grade(chain) for chain in chains if chain not in labelled}
        missing = None
        while labelled:
            plan = self._record(plan, labelled)
            replays |= {chain: plan.grade(chain) for chain in labelled}
            labelled = [chain for chain in labelled if replays[chain].problem]
            before = missing
            missing = sum(bool(r.judge_error) for c in labelled for r in replays[c].records)
            if before is not None and missing >= before:
                break
        return [replays[chain] for chain in chains]

    def recorded_proposal(self, job: ProposalJob) -> Exchange | None:
        """Finds it by its number, since a call that failed last time may change the request."""
        return next(iter(Store(self._goal.search_folder).load(job.cassette) or ()), None)

    def proposal(self, job: ProposalJob) -> Exchange | None:
        """Returns None if the call failed."""
        self._runner.run(self.recording.record_job(job, self._goal.search_folder))
        self._raise_if_exhausted()
        return self.recorded_proposal(job)

    def _with_labels(self, plan: Plan, chains: Sequence[Chain]) -> Plan:
        self._lend(map(ChainJob, chains), Store(plan.store.folder))
        return self._record(plan, chains, only_labels=True)

    def _record(self, plan: Plan, chains: Sequence[Chain], *, only_labels: bool = False) -> Plan:
        plan = self._runner.run(self.recording.record(plan, chains, only_labels=only_labels))
        self._raise_if_exhausted()
        return plan

    def _raise_if_exhausted(self) -> None:
        if self._budget.is_exhausted:
            raise OverBudget(f"{self._budget.cap} was reached")

    def _lend(self, jobs: Iterable[Job], target: Store) -> None:
        """Copies answers from the other folder. No file of the suite's is replaced."""
        to_suite = target.folder != self._working
        source = Store(self._working) if to_suite else self._suite_store
        for job in jobs:
            path = target.folder / job.cassette
            if to_suite and path.exists():
                continue
            answers = usable_answers(source, job)
            if answers and answers != target.load_if_whole(job.cassette):
                path.parent.mkdir(parents=True, exist_ok=True)
                cassettes.save(path, answers)


def usable_answers(store: Store, job: Job) -> list[Exchange] | None:
    with contextlib.suppress(DamagedCassette):
        if (found := store.find(job)) and not job.is_worth_repeating(found.exchanges):
            return found.exchanges
    return None


def judgements_of(plan: Plan, chains: Iterable[Chain]) -> Iterator[JudgeJob]:
    """Yields the jobs that judge the labels which these chains have recorded."""
    if judge := plan.sweep.judge:
        for chain in chains:
            labels = (record.label for record in plan.replayer.labels(chain).records)
            yield from filter(None, judge_jobs(judge, chain.batches, labels))


def require_answers(replays: Sequence[Replay], chains: Sequence[Chain], whose: str) -> None:
    problems = [(c, replay.problem) for c, replay in zip(chains, replays, strict=True)]
    if failed := [(chain, problem) for chain, problem in problems if problem]:
        chain, problem = failed[0]
        raise UserError(
            f"{whose} lacks labels or judgements in {len(failed)} of {len(chains)} chains, so no "
            f"variant was written. The first is the case {chain.case.id}, {problem.message}"
        )
