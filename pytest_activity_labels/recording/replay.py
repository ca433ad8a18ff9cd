"""Turns a chain's recordings into records, which aren't graded yet."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

import msgspec
from msgspec.structs import replace

from ..checks.base import LOWEST_GRADE, UNTRUE, Batch
from ..suite import PRODUCTION, Chain, Judge, Model
from ..suite.exam import score
from ..suite.judge_answer import Judgement
from ..support import digest, listed, relative_path
from .apis import APIS, prices
from .apis.interface import Request
from .cassettes import DamagedCassette, Exchange
from .jobs import ChainJob, Job, JudgeJob, Playback, judge_jobs, read_label
from .run import NOT_REACHED, Record, StoredJudge
from .store import Store

# What mends a problem: recording, --renew-judge, resolving a merge, or restoring a file by hand.
Remedy = Literal["record", "renew-judge", "merge", "restore"]


class Staleness(msgspec.Struct, frozen=True):
    """How today's request differs from the one that was recorded."""

    part: str  # such as `instruction`, `prompt` or a parameter's name
    before: str
    after: str


class Problem(msgspec.Struct, frozen=True):
    """Why a job has no whole answer."""

    error: str  # a few words, for the records
    message: str  # one line, for the test item
    change: Staleness | None = None
    remedy: Remedy = "record"


class Unfinished(msgspec.Struct, frozen=True):
    """A job that failed in this run. Its cassette, if it has one, is old and must not be read."""

    exchanges: list[Exchange]
    failure: str


class Replay(msgspec.Struct, frozen=True):
    records: list[Record]
    problem: Problem | None = None


class Replayer:
    def __init__(
        self, judge: Judge | None, store: Store, unfinished: Mapping[str, Unfinished]
    ) -> None:
        self._judge = judge
        self._store = store
        self._unfinished = unfinished
        self._judgements: dict[str, tuple[Judgement, Problem | None]] = {}
        self._exam_problem: Problem | None = None
        self._refusals: list[str] = []

    def replay(self, chain: Chain) -> Replay:
        labelled = self.labels(chain)
        judged = self.judge(labelled.records, chain.batches)
        if not chain.is_shipped:
            return Replay(judged.records, labelled.problem or judged.problem)
        # The labels that shipped aren't gated, so a missing judgement is no fault.
        return Replay([r if r.is_judged else replace(r, judgement=None) for r in judged.records])

    def labels(self, chain: Chain) -> Replay:
        if chain.is_shipped:
            case, steps = chain.case.id, chain.case.steps
            return Replay([Record(PRODUCTION, 1, case, s.id, s.production_label) for s in steps])
        played, problem = self._play(ChainJob(chain))
        records = [label_record(chain, index, exchange) for index, exchange in enumerate(played)]
        if problem is None:
            return Replay(records)
        place = "stale at step" if problem.change else "step"
        message = f"{place} {chain.case.steps[len(played)].id}: {problem.message}"
        problem = replace(problem, message=message)
        return Replay(records + unanswered_records(chain, len(played), problem.error), problem)

    def judge(self, records: list[Record], batches: Sequence[Batch]) -> Replay:
        """Adds the judgements to the records. A judge that hasn't passed its exam gives none."""
        if not (self._judge and self.trusts_judge):
            return Replay(records, self._exam_problem)
        jobs = judge_jobs(self._judge, batches, (record.label for record in records))
        judged, first_problem = [], None
        for record, job in zip(records, jobs, strict=True):
            judgement, problem = self._examined_judgement(job) if job else (None, None)
            grade = self._grade(record, judgement)
            judged.append(replace(record, judgement=judgement, grade=grade))
            if problem and not first_problem:
                message = f"step {record.step_id}: no judgement: {problem.message}"
                first_problem = replace(problem, message=message)
        return Replay(judged, first_problem)

    @cached_property
    def trusts_judge(self) -> bool:
        return self.exam is not None and self.exam.exam.passed

    @cached_property
    def exam(self) -> StoredJudge | None:
        if self._judge is None:
            return None
        asked, answers, served_by = self._store.exam_of(self._judge), {}, set()
        for label, job in asked:
            judgement, problem = self._judgement(job)
            if problem and not judgement.id:
                message = f"the judge's exam isn't complete: {problem.message}"
                self._exam_problem = self._exam_problem or replace(problem, message=message)
                continue
            answers[label] = judgement
            self._refusals += [job.cassette] * judgement.is_refused
            served_by.add(judgement.served_by)
        models = tuple(sorted(filter(None, served_by)))
        if len(models) > 1:  # no one model has sat the whole exam
            mixed = f"the judge's exam was answered by several models ({listed(models)})"
            self._exam_problem, answers = Problem(mixed, mixed, remedy="renew-judge"), {}
        judge, result = self._judge, score([label for label, _ in asked], answers)
        return StoredJudge(judge.model.name, fingerprint(judge), judge.questions, result, models)

    @property
    def refused_exam(self) -> list[str]:
        """The cassettes of the questions that the judge refused, unless it passed without them."""
        return [] if self.trusts_judge else self._refusals

    def _grade(self, record: Record, judgement: Judgement | None) -> int | None:
        """Grades count only once the judge has shown, in its exam, that it can rank labels."""
        if record.unanswered or not (self.exam and self.exam.exam.weak):
            return None
        if judgement is None or (judgement.grade and UNTRUE in judgement.flags):
            return LOWEST_GRADE
        return judgement.grade

    def _examined_judgement(self, job: JudgeJob) -> tuple[Judgement, Problem | None]:
        """A judgement counts only if it came from the same model that passed the exam."""
        judgement, problem = self._judgement(job)
        examined = self.exam.exam_served_by if self.exam else ()
        if examined and judgement.served_by not in (None, *examined):
            other = f"the judgement came from {judgement.served_by}, and {examined[0]} sat the exam"
            judgement = Judgement(judgement.id, {}, other, judgement.served_by, judgement.cost_usd)
            problem = Problem(other, other, remedy="renew-judge")
        return judgement, problem

    def _judgement(self, job: JudgeJob) -> tuple[Judgement, Problem | None]:
        if job.name not in self._judgements:
            self._judgements[job.name] = self._read_judgement(job)
        return self._judgements[job.name]

    def _read_judgement(self, job: JudgeJob) -> tuple[Judgement, Problem | None]:
        played, problem = self._play(job)
        if problem:
            if problem.change:
                change = replace(problem.change, part=f"judge's {problem.change.part}")
                problem = replace(problem, message=f"stale, as {problem.message}", change=change)
            return Judgement(error=problem.error), problem
        [exchange] = played
        if exchange.reply.ending == "refused":  # the run as a whole may have room for a few
            judgement = Judgement(error="the judge refused to read it", is_refused=True)
        else:
            try:
                judgement = job.read(exchange)
            except ValueError as error:
                judgement = Judgement(error=f"the judge's answer can't be read: {error}")
                problem = Problem(str(judgement.error), str(judgement.error))
        served_by, cost = exchange.reply.model, _cost(exchange, job.model)
        return replace(judgement, id=job.name, served_by=served_by, cost_usd=cost), problem

    def _play(self, job: Job) -> tuple[list[Exchange], Problem | None]:
        """Returns the job's answers, as far as they go."""
        if failed := self._unfinished.get(job.cassette):
            return failed.exchanges, Problem(failed.failure, failed.failure)
        try:
            if found := self._store.find(job):
                return found.exchanges, None
            own = self._store.load(job.cassette)
        except DamagedCassette as damage:
            remedy: Remedy = "restore"
            if isinstance(job, JudgeJob):
                remedy = "merge" if damage.is_conflict else "renew-judge"
            return [], Problem("damaged cassette", str(damage), remedy=remedy)
        path = relative_path(self._store.folder / job.cassette)
        if own is None:
            return [], Problem("not recorded", f"not recorded: there is no {path}")
        playback = Playback(job, own)
        request = playback.advance()
        if not (request and playback.unused):
            return playback.played, Problem("not recorded", f"not recorded in {path}")
        change = _staleness(playback.unused[0], job.model.api, request)
        return playback.played, Problem("stale recording", f"the {change.part} changed", change)


def fingerprint(judge: Judge) -> str:
    """Returns a digest that changes with the judge's model, parameters or questions."""
    return digest(JudgeJob(judge, "", "").without_grade.request(0, []))[:16]


def label_record(chain: Chain, index: int, exchange: Exchange) -> Record:
    reply, label, error = exchange.reply, None, None
    try:
        label = read_label(chain, exchange)
    except ValueError as cause:
        error = str(cause)
    return replace(
        _blank_record(chain, index),
        label=label,
        error=error,
        served_by=reply.model,
        latency_ms=exchange.latency_ms,
        input_tokens=reply.usage.input_tokens,
        output_tokens=reply.usage.output_tokens,
        cache_read_tokens=reply.usage.cache_read_input_tokens,
        cache_write_tokens=reply.usage.cache_creation_input_tokens,
        cost_usd=_cost(exchange, chain.model),
        stop_reason=reply.stop_reason,
        prompt=exchange.prompt,
        reply=reply.text,
    )


def unanswered_records(chain: Chain, start: int, error: str) -> list[Record]:
    """Makes the records of the step at `start`, which has no answer, and of those after it."""
    first, *rest = (_blank_record(chain, index) for index in range(start, len(chain.batches)))
    later = (replace(record, error=NOT_REACHED + error, unanswered=True) for record in rest)
    return [replace(first, error=error, unanswered=True), *later]


def _blank_record(chain: Chain, index: int) -> Record:
    step = chain.case.steps[index]
    place = chain.variant.name, chain.sample, chain.case.id, step.id
    return Record(*place, production=step.production_label, model=chain.model.name)


def _cost(exchange: Exchange, model: Model) -> float | None:
    return prices.cost(exchange.reply.usage, model.price) if model.price else exchange.cost


def _staleness(old: Exchange, api: str, new: Request) -> Staleness:
    instruction, prompt = APIS[api].texts(new)
    parts = [
        Staleness("API", old.api, api),
        Staleness("instruction", old.instruction, instruction),
        Staleness("prompt", old.prompt, prompt),
        *(
            Staleness(f"request's {key}", repr(old.request.get(key)), repr(new.get(key)))
            for key in old.request | new
        ),
    ]
    return next(part for part in parts if part.before != part.after)
