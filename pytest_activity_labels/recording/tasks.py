"""Works out which calls a record mode needs."""

import contextlib
from collections.abc import Iterable

import msgspec

from ..suite.chain import UNKNOWN_LABEL
from . import checkpoints
from .apis.reply import Usage
from .cassettes import DamagedCassette, Exchange
from .checkpoints import Journal
from .estimate import likely_usage
from .jobs import ChainJob, Job, Playback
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
