"""Which calls a record mode needs."""

import contextlib
from collections.abc import Iterable

import msgspec

from ..providers.reply import Usage
from . import checkpoints
from .cassettes import DamagedCassette, Exchange
from .estimate import likely_usage
from .jobs import Job, Playback
from .rewrite import Journal
from .store import Store

ONCE = "once"
NEW_EPISODES = "new_episodes"
REWRITING = ("all", "rewrite")

UNKNOWN_LABEL = "(a label of about this length, not yet written)"


class Task(msgspec.Struct, frozen=True):
    """A job whose cassette has to be written."""

    job: Job
    reusable: list[Exchange]  # from its cassette, its checkpoint or another chain's cassette
    calls: list[Usage]  # an estimate for each call that is needed
    is_rewrite: bool = False


class Plan(msgspec.Struct):
    tasks: list[Task] = []
    reused: int = 0

    @property
    def calls(self) -> int:
        return sum(len(task.calls) for task in self.tasks)


def make_plan(jobs: Iterable[tuple[Job, str]], store: Store, journal: Journal) -> Plan:
    """Plan each job in its record mode."""
    plan = Plan()
    for job, mode in jobs:
        if mode in REWRITING and not journal.is_done(job.cassette):
            resumed = checkpoints.load(store.folder / job.cassette)
            _add(plan, job, resumed if journal.knows(job.cassette) else [], is_rewrite=True)
            continue
        # A damaged cassette may be mendable, so it is left for its item to report.
        with contextlib.suppress(DamagedCassette):
            _add_missing(plan, job, store, mode)
    # Steps of a chain wait for each other, so a long chain that starts late ends the run late.
    plan.tasks.sort(key=lambda task: -len(task.calls))
    return plan


def _add_missing(plan: Plan, job: Job, store: Store, mode: str) -> None:
    own, found = store.load(job.cassette), store.find(job)
    is_left_alone = mode == ONCE and own is not None
    if found and not is_left_alone and job.is_worth_repeating(found[1]):
        _add(plan, job, [])
    elif found and (is_left_alone or found[0] == job.cassette):
        plan.reused += job.size
    elif found:
        _add(plan, job, found[1])
    elif not is_left_alone:
        _add(plan, job, (own or []) + checkpoints.load(store.folder / job.cassette))


def _add(plan: Plan, job: Job, reusable: list[Exchange], *, is_rewrite: bool = False) -> None:
    playback, calls = Playback(job, reusable), []
    while request := playback.advance():
        calls.append(likely_usage(job, request))
        playback.skip(UNKNOWN_LABEL)
    plan.tasks.append(Task(job, reusable, calls, is_rewrite))
    plan.reused += job.size - len(calls)
