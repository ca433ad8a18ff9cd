"""Gets labels, judgements and proposals, buys none twice, and hands the finalist's to the suite."""

import asyncio
import contextlib
import shlex
import shutil
from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from msgspec.structs import replace

from ..engine import Budget, Options, Plan, assess
from ..engine.record import Recording
from ..recording import cassettes
from ..recording.budget import OverBudget
from ..recording.cassettes import DamagedCassette, Exchange
from ..recording.inventory import borrowed
from ..recording.jobs import ChainJob, Job, JudgeJob, exam_jobs, judge_folder, judge_jobs
from ..recording.recorder import Listener
from ..recording.replay import Replay
from ..recording.store import Store
from ..report.notes import notes
from ..scoring import Assessment, Verdict
from ..suite import Chain, Suite, Variant
from ..support import UserError, file_changes
from ..support.file_changes import Changes
from .goal import Goal
from .proposer import ProposalJob
from .split import history_path, save_state


class Purchases:
    """Records in the working folder, which is first given what the suite's cassettes have.

    One event loop serves all the recordings, so that they share connections and pacing.
    """

    def __init__(self, goal: Goal, budget: Budget, listener: Listener) -> None:
        self._goal, self._budget = goal, budget
        self._suite_store = Store(goal.suite.cassette_folder)
        self._folder = goal.start_plan.store.folder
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
        plan = self._goal.start_plan
        now, then = self._goal.in_suite(plan).replayer.exam, plan.replayer.exam
        if now and then and now.exam.passed and then.exam_served_by and now != then:
            # The judge was renewed, so what its predecessor said no longer counts.
            shutil.rmtree(self._folder / judge_folder(judge))
        self._borrow(job for _, job in exam_jobs(judge))
        plan = self._record(plan, [])
        self._goal.require_sound_suite(plan)
        if not plan.replayer.trusts_judge:
            raise UserError("there was no search, because the judge's exam isn't complete.")

    def labels(self, plan: Plan, chains: Sequence[Chain], *, judged: bool) -> list[Replay]:
        """Returns the graded chains. A judgement that can't be read is asked for once more."""
        self._borrow(map(ChainJob, chains))
        plan = self._record(plan, chains, only_labels=True)
        waiting = [c for c in chains if judged and not plan.replayer.labels(c).problem]
        replays = {chain: plan.grade(chain) for chain in chains}
        self._borrow(judgements_of(plan, waiting))
        for _ in range(2):
            if waiting := [chain for chain in waiting if replays[chain].problem]:
                plan = self._record(plan, waiting)
                replays |= {chain: plan.grade(chain) for chain in waiting}
        return list(replays.values())

    def proposal(self, job: ProposalJob, *, may_buy: bool) -> Exchange | None:
        """Finds it by its number, since a call that failed last time may change the request."""
        folder = self._goal.search_folder
        if not Store(folder).load(job.cassette):
            if may_buy:
                self._runner.run(self.recording.record_job(job, folder))
            if self._budget.is_exhausted or not may_buy:
                raise OverBudget
        return next(iter(Store(folder).load(job.cassette) or ()), None)

    def _record(self, plan: Plan, chains: Sequence[Chain], *, only_labels: bool = False) -> Plan:
        plan = self._runner.run(self.recording.record(plan, chains, only_labels=only_labels))
        if self._budget.is_exhausted:
            raise OverBudget
        return plan

    def _borrow(self, jobs: Iterable[Job]) -> None:
        own = Store(self._folder)
        for job in jobs:
            answers = usable_answers(self._suite_store, job)
            if answers and answers != own.load_if_whole(job.cassette):
                cassettes.save(self._folder / job.cassette, answers)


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


def require_answers(replays: Sequence[Replay], whose: str) -> None:
    if failed := [(own.records[0].case_id, own.problem) for own in replays if own.problem]:
        case, problem = failed[0]
        raise UserError(
            f"{whose} lacks labels or judgements in {len(failed)} of {len(replays)} chains, so no "
            f"variant was written. The first is the case {case}, {problem.message}"
        )


def prove(goal: Goal, purchases: Purchases, instruction: str) -> tuple[Assessment, Verdict]:
    suite, variant, tried = goal.suite, goal.finalist(instruction), goal.candidate(instruction)
    if instruction != goal.start.instruction:
        goal.history.finalists[goal.identity(variant)] = list(goal.split.tuning.values())
        save_state(history_path(suite), goal.history)
    for whose, plan in ((goal.start.name, goal.start_plan), ("the finalist", goal.plan(tried))):
        require_answers(purchases.labels(plan, [*plan.sweep.chains.values()], judged=True), whose)

    keep_start(goal)
    changes = _recordings(goal, tried, variant)
    changes[suite.variants_path] = goal.variants_file_with(variant)
    with file_changes.applied(changes, suite.intent_path, _command(goal)):
        after = Suite(suite.root, suite.path)
        if after.variants[variant.name].instruction != instruction:
            raise UserError("the instruction can't be stored exactly, so nothing was written.")
        # Every variant is replayed, so that the verdict is the one that pytest gives.
        assessment = assess(goal.make_plan(Options(against=goal.start.name), after, None))
        for verdict in assessment.verdicts:
            if verdict.arms[0].variant == variant.name:
                return assessment, verdict
        raise UserError(f"no verdict, so nothing was written. {' '.join(notes(assessment))}")


def keep_start(goal: Goal) -> None:
    """Adds the exam and the start's answers to the suite, so that pytest needn't buy them again."""
    changes = _recordings(goal, goal.start, goal.start)
    file_changes.apply(changes, goal.suite.intent_path, _command(goal))


def _command(goal: Goal) -> str:
    return shlex.join(["activity-labels", "improve", goal.start.name])


def _recordings(goal: Goal, recorded: Variant, named: Variant) -> Changes:
    """Returns what the working folder has of a variant and the suite lacks, under a new name."""
    suite, plan = goal.suite, goal.plan(recorded)
    chains, theirs = plan.sweep.chains.values(), Store(suite.cassette_folder)
    jobs: list[Job] = [ChainJob(replace(chain, variant=named)) for chain in chains]
    if goal.judge:
        jobs += [*judgements_of(plan, chains), *(job for _, job in exam_jobs(goal.judge))]
    answers = {
        theirs.folder / job.cassette: own
        for job in jobs
        if (own := usable_answers(plan.store, job)) and own != theirs.load_if_whole(job.cassette)
    }
    # A variant that once had this name may still be replayed from these files.
    if any(path.exists() for path in answers):
        others = (chain for model in plan.sweep.models for chain in borrowed(suite, model))
        answers = {chain.own: chain.exchanges for chain in others} | answers
    return {path: cassettes.serialize(own).encode() for path, own in answers.items()}
