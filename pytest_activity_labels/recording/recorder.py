"""Makes the calls of a plan, and saves each answer as it arrives."""

import asyncio
from collections.abc import Iterator

from ..corpus.prompt import Request
from ..providers import prices
from ..providers.client import Client
from ..providers.failures import ATTEMPTS, CallFailed
from ..providers.prices import Usage, dollars
from ..suite.chain import ChainKey
from ..suite.models import Price
from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import counted
from . import cassettes
from .cassettes import Exchange
from .plan import Job, Plan, checkpoint_of, estimate
from .playback import Playback
from .progress import Progress
from .replay import Unsaved
from .spending import Spending


class Recorder:
    def __init__(
        self,
        plan: Plan,
        client: Client,
        price: Price | None,
        max_cost: float | None,
        spending: Spending,
    ) -> None:
        self._plan = plan
        self._client = client
        self._price = price
        self._max_cost = max_cost
        self._spending = spending
        self._progress = Progress(plan.calls)
        self._unsaved: dict[ChainKey, Unsaved] = {}
        self._dropped = 0
        self._stop: UserError | None = None
        self._stopped = asyncio.Event()

    async def run(self, concurrency: int) -> dict[ChainKey, Unsaved]:
        """Returns the chains whose answers are not in their cassette. Ctrl-C cancels it."""
        jobs = iter(self._plan.jobs)
        try:
            await asyncio.gather(
                *(self._work(jobs) for _ in range(min(concurrency, len(self._plan.jobs))))
            )
        finally:
            self._progress.close()
            await self._client.close()
        if self._stop:
            raise self._stop
        return self._unsaved

    async def _work(self, jobs: Iterator[Job]) -> None:
        try:
            for job in jobs:
                await self._record(job)
        except UserError as error:
            # The others start nothing new, but save the calls that they have in flight.
            self._stop = self._stop or error
            self._stopped.set()

    async def _record(self, job: Job) -> None:
        playback = Playback(job.chain, job.kept + job.resumed)
        bought = 0
        while request := playback.advance():
            if bought and job.cassette:
                still_ahead = [found for found in playback.unused if found in job.resumed]
                await _save(job, playback.played + still_ahead)
            try:
                playback.add(await self._buy(request))
            except CallFailed as failure:
                self._unsaved[job.chain.key] = Unsaved(playback.played, failure.problem)
                self._dropped += max(0, len(job.calls) - bought)
                self._show_progress()
                return
            bought += 1
        if job.cassette is None:
            self._unsaved[job.chain.key] = Unsaved(playback.played)
            return
        await _save(job, playback.played)
        try:
            checkpoint_of(job.cassette).replace(job.cassette)
        except OSError as error:
            raise UserError(
                f"can't write {relative_path(job.cassette)}: {error.strerror}"
            ) from None

    async def _buy(self, request: Request) -> Exchange:
        guess = prices.cost(estimate(request), self._price) if self._price else None
        attempt = 0
        while True:
            attempt += 1
            self._check_may_call()
            try:
                reply, latency_ms = await self._client.send(request)
                break
            except CallFailed as failure:
                if failure.billed:
                    self._spending.add(None, guess)
                await self._before_retry(failure, attempt)
        cost = prices.cost(reply.usage or Usage(), self._price) if self._price else None
        self._spending.add(cost, guess)
        self._show_progress()
        return Exchange(request, reply, latency_ms, cost)

    async def _before_retry(self, failure: CallFailed, attempt: int) -> None:
        """Wait, or raise if there is to be no other attempt."""
        self._spending.errors += 1
        if failure.fatal:
            raise UserError(f"recording stopped: {failure}")
        if not failure.transient or attempt == ATTEMPTS:
            if attempt > 1:
                failure.problem += f", after {attempt} attempts"
            self._progress.tell(f"a call failed: {failure}")
            raise failure
        self._show_progress()
        stopped = asyncio.ensure_future(self._stopped.wait())
        await asyncio.wait([stopped], timeout=failure.wait(attempt))
        stopped.cancel()

    def _check_may_call(self) -> None:
        if self._stop:
            raise self._stop
        if self._max_cost is not None and 0 < (self._spending.amount or 0) >= self._max_cost:
            # The chains fail one by one, so that the report still shows what was bought.
            failure = CallFailed(f"recording stopped at --max-cost={self._max_cost:g}")
            self._progress.tell(f"{failure}. What was bought is kept.")
            raise failure

    def _show_progress(self) -> None:
        spending = self._spending
        status = f"{counted(spending.errors, 'error')} · spent {dollars(spending.amount)}"
        self._progress.update(spending.calls, self._dropped, status)


async def _save(job: Job, exchanges: list[Exchange]) -> None:
    assert job.cassette
    # In a thread, so that a slow disk delays this chain alone.
    await asyncio.to_thread(cassettes.save, checkpoint_of(job.cassette), exchanges)
