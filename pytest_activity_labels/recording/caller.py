"""Gets the answer to one request: within the budget, at the server's pace, with retries."""

import asyncio
import contextlib
import random
import time
from collections import defaultdict
from collections.abc import Callable, Mapping

from ..providers import prices
from ..providers.api import Request
from ..providers.client import Client
from ..providers.failure import Action, CallFailed
from ..suite.models import Price
from ..support.errors import UserError
from .budget import Budget
from .cassettes import Exchange
from .estimate import PriceList, highest_cost, likely_usage
from .jobs import Job
from .pacing import Pacer, RateLimitHolds

ATTEMPTS = 3
LONGEST_RETRY_WAIT = 60.0
# A request that is turned away this often, while others get through, is too large for the limit.
MOST_REJECTIONS = 12
WORTH_TELLING = 10  # seconds of a pause


def retry_wait(failure: CallFailed, attempt: int) -> float:
    if failure.retry_after is not None:
        return min(failure.retry_after, LONGEST_RETRY_WAIT)
    return 0.25 * 2.0**attempt * random.uniform(0.75, 1)


class Caller:
    def __init__(
        self,
        clients: Mapping[str, Client],
        model_prices: PriceList,
        concurrency: int,
        budget: Budget,
        tell: Callable[[str], None],
    ) -> None:
        self._clients = clients
        self._prices = model_prices
        self._slots = asyncio.Semaphore(concurrency)
        self._budget = budget
        self._spending = budget.spending
        self._tell = tell
        self._pacers: dict[str, Pacer] = defaultdict(Pacer)
        self._queues: dict[tuple[str, bool], asyncio.Lock] = defaultdict(asyncio.Lock)
        self._budget_queue = asyncio.Lock()
        self._settled = asyncio.Event()
        self._stopped = asyncio.Event()
        self.stop_reason: UserError | None = None

    def server_of(self, job: Job) -> str:
        return self._clients[job.model.name].credentials.host

    def stop(self, reason: UserError) -> None:
        """Start no further call. Those in flight finish."""
        self.stop_reason = self.stop_reason or reason
        self._stopped.set()

    async def call(self, job: Job, request: Request) -> Exchange:
        """Raises CallFailed where the job fails, and UserError where the run has to stop."""
        attempts = rejections = 0
        while True:
            try:
                return await self._attempt(job, request, is_retry=bool(rejections))
            except CallFailed as failure:
                if failure.action is Action.STOP_RUN:
                    raise UserError(f"recording stopped: {failure}") from None
                if failure.action is Action.SLOW_DOWN and rejections + 1 < MOST_REJECTIONS:
                    rejections += 1
                    continue
                attempts += 1
                if failure.action is not Action.RETRY or attempts == ATTEMPTS:
                    if attempts + rejections > 1:
                        failure.problem += f", after {attempts + rejections} attempts"
                    self._tell(f"a call failed: {failure}")
                    raise
                await self._sleep(retry_wait(failure, attempts))

    async def _attempt(self, job: Job, request: Request, *, is_retry: bool) -> Exchange:
        price, server = self._prices[job.model], self.server_of(job)
        estimate = prices.cost(likely_usage(job, request), price) if price else None
        reserved = await self._reserve(job, request, price)
        cost: float | None = 0
        try:
            call_round = await self._wait_for_turn(server, is_retry=is_retry)
            async with self._slots:
                self._raise_if_stopped()
                body, latency_ms = await self._clients[job.model.name].send(request)
            self._pacers[server].accept()
            cost = prices.cost(body.reply().usage, price) if price else None
            self._spending.add(cost, estimate)
            return Exchange(job.model.api, request, body, latency_ms, cost)
        except CallFailed as failure:
            self._spending.errors += 1
            cost = None if failure.billed or failure.in_doubt else 0
            if failure.billed:
                self._spending.add(None, estimate)
            if failure.action is Action.SLOW_DOWN:
                self._budget.refund_call()
                self._pause(server, call_round, failure)
            raise
        finally:
            self._budget.settle(reserved, cost)
            self._settled.set()

    async def _reserve(self, job: Job, request: Request, price: Price | None) -> float:
        # A run with a limit and an unknown price was refused before it began.
        highest = highest_cost(job.model, request, price) if price else 0
        async with self._budget_queue:
            while (reserved := self._budget.reserve(highest)) is None:
                if not self._budget.has_calls_in_flight:
                    # The jobs fail one by one, so that the report still shows what was recorded.
                    raise CallFailed(
                        f"recording stopped at {self._budget.cap}, "
                        "which the next call might have passed"
                    )
                self._settled.clear()
                await self._settled.wait()
        return reserved

    async def _wait_for_turn(self, server: str, *, is_retry: bool) -> int:
        """Calls start in the order in which they came, and those that were rejected go first."""
        pacer = self._pacers[server]
        async with self._queues[server, is_retry]:
            while True:
                if delay := pacer.delay(time.monotonic()):
                    await self._sleep(delay)
                elif not is_retry and self._queues[server, True].locked():
                    await self._sleep(0.001)
                else:
                    return pacer.start(time.monotonic())

    def _pause(self, server: str, call_round: int, failure: CallFailed) -> None:
        try:
            self._pacers[server].reject(time.monotonic(), call_round, failure.retry_after)
        except RateLimitHolds as reason:
            failure.problem += f": {reason}. What was recorded is kept, so run this again later"
            failure.action = Action.STOP_RUN
            return
        if (failure.retry_after or 0) >= WORTH_TELLING:
            self._tell(f"{server} limits the rate of calls, so the run waits when it asks")

    async def _sleep(self, seconds: float) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._stopped.wait(), seconds)
        self._raise_if_stopped()

    def _raise_if_stopped(self) -> None:
        if self.stop_reason:
            raise self.stop_reason
