"""Makes the calls of one phase, and saves each answer as it arrives."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from ..support import UserError
from . import checkpoints
from .apis.failures import CallFailed
from .budget import Estimate, Spending
from .caller import Caller
from .checkpoints import Journal
from .jobs import ChainJob, Playback
from .planner import Task, Workload
from .replay import Unfinished


class Listener(Protocol):
    """Is told how a recording goes."""

    def announce(self, needed: Estimate) -> None: ...

    def connect(self, model: str, host: str, key_variable: str | None) -> None: ...

    def expect(self, calls: int, spending: Spending) -> None:
        """This many calls are left. `spending` is kept up to date from now on."""

    def advance(self, dropped: int = 0) -> None:
        """A call was answered, or its job failed and its `dropped` calls won't be made."""

    def warn(self, message: str) -> None: ...

    def close(self) -> None: ...


class Recorder:
    def __init__(
        self, caller: Caller, folder: Path, journal: Journal, concurrency: int, listener: Listener
    ) -> None:
        self._caller = caller
        self._folder = folder
        self._journal = journal
        self._concurrency = concurrency
        self._listener = listener
        self._not_in_journal: list[str] = []
        self._has_answer = False
        self.unfinished: dict[str, Unfinished] = {}  # by cassette

    async def run(self, work: Workload) -> None:
        """Raises UserError if the run had to stop. Ctrl-C cancels it."""
        self._not_in_journal = [task.job.cassette for task in work.tasks if task.is_rewrite]
        if self._has_answer:
            self._begin_rewrite()
        # Each server has its own workers, so that one that makes us wait doesn't hold up the rest.
        servers: dict[str, list[Task]] = {}
        for task in work.tasks:
            server = self._caller.server_of(task.job) if task.calls else ""
            servers.setdefault(server, []).append(task)
        queues = [iter(tasks) for tasks in servers.values()]
        await asyncio.gather(*(self._work(q) for q in queues for _ in range(self._concurrency)))
        if self._caller.stop_reason:
            raise self._caller.stop_reason

    async def _work(self, tasks: Iterator[Task]) -> None:
        try:
            for task in tasks:
                await self._record(task)
        except UserError as error:
            self._caller.stop(error)

    async def _record(self, task: Task) -> None:
        job, cassette = task.job, self._folder / task.job.cassette
        playback, calls_made = Playback(job, task.reusable), 0
        request = playback.advance()
        while request:
            try:
                exchange = await self._caller.call(job, request)
            except CallFailed as failure:
                self.unfinished[job.cassette] = Unfinished(playback.played, failure.problem)
                self._listener.advance(dropped=max(0, len(task.calls) - calls_made))
                return
            calls_made += 1
            self._listener.advance()
            self._begin_rewrite()
            playback.add(exchange)
            if len(playback.played) < job.size:
                # In a thread, so that a slow disk delays this job alone.
                await asyncio.to_thread(checkpoints.append, cassette, exchange)
            request = playback.advance()
        stamp = job.stamp if isinstance(job, ChainJob) else None
        stamped = [replace(exchange, stamp=stamp) for exchange in playback.played]
        await asyncio.to_thread(checkpoints.complete, cassette, stamped)
        if task.is_rewrite:
            self._journal.mark_done(job.cassette)
        checkpoints.promote(cassette)

    def _begin_rewrite(self) -> None:
        """The journal is written at the first answer, so a rewrite with none changes nothing."""
        self._has_answer = True
        if self._not_in_journal:
            self._journal.add(self._not_in_journal)
            self._not_in_journal = []
