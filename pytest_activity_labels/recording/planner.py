"""Works out which calls a record mode needs: the exam, the labels, and then their judgements."""

import contextlib
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ..suite import Chain, Judge, Model, Sweep
from ..suite.chain import UNKNOWN_LABEL
from ..support import UserError
from . import checkpoints
from .apis.interface import Usage
from .apis.prices import cost
from .budget import Estimate, PriceList, highest_cost, likely_usage
from .cassettes import DamagedCassette, Exchange
from .checkpoints import Journal
from .jobs import ChainJob, Job, JudgeJob, Playback, exam_jobs, judge_jobs, labels_in
from .replay import Replayer, Unfinished
from .store import Found, Store

ONCE = "once"
NEW_EPISODES = "new_episodes"
REWRITING = ("all", "rewrite")

RECORD_MODES = ("none", ONCE, NEW_EPISODES, *REWRITING)
REPLACE = "replace"  # our own mode: ask again, whatever the cassette holds


class Task(msgspec.Struct, frozen=True):
    """A job whose cassette has to be written."""

    job: Job
    reusable: list[Exchange]  # from its cassette, its checkpoint or another chain's cassette
    calls: list[Usage]  # an estimate for each call that is needed
    is_rewrite: bool = False


class Workload(msgspec.Struct):
    tasks: list[Task] = []
    reused: int = 0

    @property
    def calls(self) -> int:
        return sum(len(task.calls) for task in self.tasks)


def plan_tasks(jobs: Iterable[tuple[Job, str]], store: Store, journal: Journal) -> Workload:
    """Plans each job in its record mode."""
    work = Workload()
    for job, mode in jobs:
        if mode in REWRITING and not journal.is_done(job.cassette):
            resumed = checkpoints.load(store.folder / job.cassette)
            _add(work, job, resumed if journal.knows(job.cassette) else [], is_rewrite=True)
        elif mode == REPLACE:
            _add(work, job, [])
        elif mode != "none":
            # The user may be able to restore a damaged cassette, so it is only reported.
            with contextlib.suppress(DamagedCassette):
                _add_missing(work, job, store, mode)
    # Steps of a chain wait for each other, so a long chain that starts late ends the run late.
    work.tasks.sort(key=lambda task: -len(task.calls))
    return work


def _add_missing(work: Workload, job: Job, store: Store, mode: str) -> None:
    own, found = store.load(job.cassette), store.find(job)
    is_left_alone = mode == ONCE and own is not None
    if found and not is_left_alone and job.is_worth_repeating(found.exchanges):
        _add(work, job, [])
    elif found and (is_left_alone or _is_in_place(job, found)):
        work.reused += job.size
    elif found:
        _add(work, job, found.exchanges)
    elif not is_left_alone:
        _add(work, job, (own or []) + checkpoints.load(store.folder / job.cassette))


def _is_in_place(job: Job, found: Found) -> bool:
    """A current cassette is saved again, with no call, if its name or its stamp is outdated."""
    stamp = found.exchanges[0].stamp
    is_outdated = stamp is not None and isinstance(job, ChainJob) and stamp != job.stamp
    return found.cassette == job.cassette and not is_outdated


def _add(work: Workload, job: Job, reusable: list[Exchange], *, is_rewrite: bool = False) -> None:
    reusable = [exchange for exchange in reusable if exchange.reply.ending != "broke off"]
    playback, calls = Playback(job, reusable), []
    while request := playback.advance():
        calls.append(likely_usage(job, request))
        playback.skip(UNKNOWN_LABEL)
    work.tasks.append(Task(job, reusable, calls, is_rewrite))
    work.reused += job.size - len(calls)


class Phases(NamedTuple):
    exam: Workload
    labels: Workload
    judgements: Workload  # as expected before the labels are known

    @property
    def models(self) -> list[Model]:
        """The models that will be called."""
        tasks = (task for phase in (self.labels, *self) for task in phase.tasks if task.calls)
        return list({task.job.model.name: task.job.model for task in tasks}.values())

    def estimate(self, prices: PriceList) -> Estimate:
        def cost_of(*phases: Workload) -> float | None:
            calls = [(u, prices[t.job.model]) for p in phases for t in p.tasks for u in t.calls]
            costs = [cost(usage, price) or 0 for usage, price in calls if price]
            return sum(costs) if len(costs) == len(calls) else None

        def highest_cost_of(job: Job) -> float:
            request, price = job.request(0, []), prices[job.model]
            return highest_cost(request | job.extras(request), price) if price else 0

        jobs = {t.job.model.name: t.job for phase in self for t in phase.tasks if t.calls}
        judging = [*self.exam.tasks, *self.judgements.tasks]
        return Estimate(
            label_calls=self.labels.calls,
            exam_calls=self.exam.calls,
            judgement_calls=self.judgements.calls,
            reused=sum(phase.reused for phase in self),
            cost=cost_of(*self),
            judge_cost=cost_of(self.exam, self.judgements),
            judge=judging[0].job.model.name if judging else None,
            unpriced=[model.name for model in self.models if prices[model] is None],
            dearest_call=max(map(highest_cost_of, jobs.values()), default=0),
        )


class Planner(msgspec.Struct, frozen=True, eq=False, dict=True):
    sweep: Sweep
    chains: Sequence[Chain]
    folder: Path
    mode: str
    # When this run began to wait for another. A rewrite keeps what that run recorded since then.
    waiting_since: float | None = None
    # --renew-judge replaces each answer that has no grade, or didn't come from `todays_judge`.
    renews_judge: bool = False
    todays_judge: str | None = None  # until it is known, every answer counts as another model's

    @cached_property
    def journal(self) -> Journal:
        return Journal(self.folder)

    def phases(self) -> Phases:
        exam = self.exam()
        labels = self._plan([(job, self._mode_of(job, job.chain)) for job in self._chain_jobs])
        replayer, judgements = self._replayer({}), Workload()
        if self.sweep.judge and (exam.calls or replayer.trusts_judge):
            expected = list(self._expected_labels(labels, replayer))
            judgements = self._plan_judgements(self.sweep.judge, expected)
        return Phases(exam, labels, judgements)

    def exam(self) -> Workload:
        """A judge sits its exam once, so even a rewrite records only what is missing or stale."""
        mode, replayer = NEW_EPISODES if self.mode in REWRITING else self.mode, self._replayer({})
        refused = replayer.refused_exam if mode != "none" else ()
        modes = (
            (job, REPLACE if job.cassette in refused else self._renewing(job) or mode)
            for job in self._exam_jobs
        )
        return self._plan(list(modes))

    def require_exam_not_refused(self, unfinished: Mapping[str, Unfinished]) -> None:
        if self.sweep.judge and (refused := self._replayer(unfinished).refused_exam):
            raise UserError(
                f"no label was bought, since the judge {self.sweep.judge.model.name} refused "
                f"{len(refused)} questions of its exam. The same command asks them again."
            )

    def judgements(self, unfinished: Mapping[str, Unfinished]) -> Workload:
        """Plans the judgements of the recorded labels, if the judge has passed its exam."""
        replayer = self._replayer(unfinished)
        if not (self.sweep.judge and replayer.trusts_judge):
            return Workload()
        labels = [[r.label for r in replayer.labels(chain).records] for chain in self.chains]
        return self._plan_judgements(self.sweep.judge, labels)

    def first_question(self) -> Workload:
        """Plans one question of the exam. The reply names the model that is the judge today."""
        return self._plan([(self._exam_jobs[0], REPLACE)])

    def knowing_the_judge(self, unfinished: Mapping[str, Unfinished]) -> "Planner":
        """Returns a planner that knows today's judge. Record `first_question` before this."""
        cassette = self._exam_jobs[0].cassette
        if failed := unfinished.get(cassette):
            raise UserError(f"the judge wasn't renewed: {failed.failure}")
        [answer] = Store(self.folder).load_if_whole(cassette)
        return replace(self, todays_judge=answer.reply.model or "")

    @cached_property
    def _chain_jobs(self) -> list[ChainJob]:
        return [ChainJob(chain) for chain in self.chains if not chain.is_shipped]

    @cached_property
    def _exam_jobs(self) -> list[JudgeJob]:
        if not (judge := self.sweep.judge):
            return []
        exam = exam_jobs(judge) if self.renews_judge else Store(self.folder).exam_of(judge)
        return [job for _, job in exam]

    def _expected_labels(self, labels: Workload, replayer: Replayer) -> Iterator[list[str | None]]:
        """Yields each chain's labels, with a unique placeholder for each that isn't written yet."""
        tasks = {task.job.cassette: task for task in labels.tasks}
        for number, job in enumerate(map(ChainJob, self.chains)):
            if task := tasks.get(job.cassette):
                playback = Playback(job, task.reusable)
                playback.advance()
                unknown = [f"{UNKNOWN_LABEL} {number}"] * (job.size - len(playback.played))
                yield [*labels_in(job.chain, playback.played), *unknown]
            else:
                yield [record.label for record in replayer.labels(job.chain).records]

    def _plan_judgements(self, judge: Judge, labels: Sequence[Sequence[str | None]]) -> Workload:
        jobs: dict[str, tuple[Job, str]] = {}
        for chain, own in zip(self.chains, labels, strict=True):
            for job in filter(None, judge_jobs(judge, chain.batches, own)):
                if job.cassette not in jobs:
                    jobs[job.cassette] = job, self._renewing(job) or self._mode_of(job, chain)
        return self._plan(list(jobs.values()))

    def _renewing(self, job: JudgeJob) -> str | None:
        """Returns the mode in which --renew-judge records this answer, or None without it."""
        if not self.renews_judge:
            return None
        with contextlib.suppress(DamagedCassette):
            answers = Store(self.folder).load(job.cassette) or []
            if all(
                (answer.reply.model or "") == self.todays_judge
                and answer.reply.ending != "refused"
                and not job.lacks_grade(answer)
                for answer in answers
            ):
                return None if self.mode in REWRITING else NEW_EPISODES
        return REPLACE

    def _mode_of(self, job: Job, chain: Chain) -> str:
        if self.mode not in REWRITING:
            return self.mode
        path = self.folder / job.cassette
        since = self.waiting_since
        is_fresh = since and path.exists() and since < path.stat().st_mtime <= time.time()
        # Further samples and production labels are graded unasked, so a rewrite leaves them alone.
        is_unasked = chain.sample > self.sweep.samples or chain.key not in self.sweep.chains
        return NEW_EPISODES if is_fresh or is_unasked else self.mode

    def _plan(self, jobs: Sequence[tuple[Job, str]]) -> Workload:
        return plan_tasks(jobs, Store(self.folder), self.journal)

    def _replayer(self, unfinished: Mapping[str, Unfinished]) -> Replayer:
        return Replayer(self.sweep.judge, Store(self.folder), unfinished)
