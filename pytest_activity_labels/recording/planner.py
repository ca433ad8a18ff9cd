"""Plans the phases of a recording: the labels, the judge's exam, and then its judgements."""

import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from ..suite.chain import Chain
from ..suite.sweep import Judge, Sweep
from .jobs import ChainJob, Job, Playback, exam_jobs, judge_jobs, labels_in
from .outcome import Outcome, Unfinished
from .plan import NEW_EPISODES, REWRITING, UNKNOWN_LABEL, Plan, make_plan
from .replay import Replayer
from .rewrite import Journal
from .store import Store


class Planner(msgspec.Struct, frozen=True):
    sweep: Sweep
    chains: Sequence[Chain]
    folder: Path
    mode: str
    journal: Journal
    # Set if we waited for another run. What that recorded meanwhile needs no rewriting.
    waiting_since: float | None = None

    def labels(self) -> Plan:
        return self._plan(
            [(job, self._mode_of(job, job.chain)) for job in map(ChainJob, self.chains)]
        )

    def exam(self) -> Plan:
        """A judge sits its exam once, so even a rewrite records only what is missing or stale."""
        mode = NEW_EPISODES if self.mode in REWRITING else self.mode
        judge = self.sweep.judge
        return self._plan([(job, mode) for _, job in exam_jobs(judge)] if judge else [])

    def judgements(self, unfinished: Mapping[str, Unfinished]) -> Plan:
        """Of the labels that are recorded, if the judge has passed its exam."""
        replayer = self._replayer(unfinished)
        if not (self.sweep.judge and replayer.trusts_judge):
            return Plan()
        labels = [[r.label for r in replayer.labels(chain).records] for chain in self.chains]
        return self._plan_judgements(self.sweep.judge, labels)

    def expected_judgements(self, labels: Plan, exam: Plan) -> Plan:
        """Before anything is recorded. Each label that is still unknown counts as a new one."""
        replayer = self._replayer({})
        if not (self.sweep.judge and (exam.calls or replayer.trusts_judge)):
            return Plan()
        return self._plan_judgements(
            self.sweep.judge, list(self._expected_labels(labels, replayer))
        )

    def _expected_labels(self, plan: Plan, replayer: Replayer) -> Iterator[list[str | None]]:
        tasks = {task.job.cassette: task for task in plan.tasks}
        for number, chain in enumerate(self.chains):
            job = ChainJob(chain)
            if task := tasks.get(job.cassette):
                playback = Playback(job, task.reusable)
                playback.advance()
                unknown = [f"{UNKNOWN_LABEL} {number}"] * (job.size - len(playback.played))
                yield [*labels_in(chain.variant, playback.played), *unknown]
            else:
                yield [record.label for record in replayer.labels(chain).records]

    def _plan_judgements(self, judge: Judge, labels: Sequence[Sequence[str | None]]) -> Plan:
        jobs: dict[str, tuple[Job, str]] = {}
        for chain, own in zip(self.chains, labels, strict=True):
            for job in filter(None, judge_jobs(judge, chain.batches, own)):
                jobs.setdefault(job.cassette, (job, self._mode_of(job, chain)))
        return self._plan(list(jobs.values()))

    def _mode_of(self, job: Job, chain: Chain) -> str:
        if self.mode not in REWRITING:
            return self.mode
        path = self.folder / job.cassette
        is_fresh = (
            self.waiting_since is not None
            and path.exists()
            and self.waiting_since < path.stat().st_mtime <= time.time()
        )
        # A further sample is graded because it is there. The user didn't ask to pay for it again.
        return NEW_EPISODES if is_fresh or chain.sample > self.sweep.samples else self.mode

    def _plan(self, jobs: Sequence[tuple[Job, str]]) -> Plan:
        return make_plan(jobs, Store(self.folder), self.journal)

    def _replayer(self, unfinished: Mapping[str, Unfinished]) -> Replayer:
        return Replayer(self.sweep.judge, Outcome(self.folder, dict(unfinished)))
