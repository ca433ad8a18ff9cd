"""Gets the answer to one request: within the budget, at the server's pace, with retries."""

import asyncio
import contextlib
import random
import time
from collections import defaultdict
from collections.abc import Callable, Mapping

from ..suite.models import Model
from ..support.errors import UserError
from .apis import prices
from .apis.client import Client
from .apis.failures import Action, CallFailed, rejected_extras
from .apis.interface import Request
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
        # Has an entry for each model that has answered: the extras that its server rejects.
        self._unsupported: dict[str, list[str]] = {}
        self.stop_reason: UserError | None = None

    def server_of(self, job: Job) -> str:
        return self._clients[job.model.name].credentials.host

    def has_answered(self, model: Model) -> bool:
        return model.name in self._unsupported

    def stop(self, reason: UserError) -> None:
        """Starts no further call. The calls in flight still finish."""
        self.stop_reason = self.stop_reason or reason
        self._stopped.set()

    async def call(self, job: Job, request: Request) -> Exchange:
        """Raises CallFailed where the job fails, and UserError where the run has to stop."""
        attempts = rejections = 0
        offered = job.extras(request)
        left_out = list(self._unsupported.get(job.model.name, ()))
        while True:
            extras = {key: value for key, value in offered.items() if key not in left_out}
            try:
                exchange = await self._attempt(job, request, extras, is_retry=bool(rejections))
            except CallFailed as failure:
                have_worked = self.has_answered(job.model)
                if rejected := rejected_extras(extras, failure, have_worked=have_worked):
                    left_out += rejected
                    continue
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
            else:
                self._unsupported.setdefault(job.model.name, left_out)
                return exchange

    async def _attempt(
        self, job: Job, request: Request, extras: Request, *, is_retry: bool
    ) -> Exchange:
        price, server = self._prices[job.model], self.server_of(job)
        estimate = prices.cost(likely_usage(job, request), price) if price else None
        sent = request | extras
        reserved = await self._reserve(job.model, highest_cost(sent, price) if price else 0)
        charged: float | None = 0
        try:
            call_round = await self._wait_for_turn(server, is_retry=is_retry)
            async with self._slots:
                self._raise_if_stopped()
                body, latency_ms = await self._clients[job.model.name].send(sent)
            self._pacers[server].accept()
            reply = body.reply()
            cost = self._prices.cost_of_reply(job.model, reply)
            self._spending.add(cost, estimate)
            # A server may bill for an input that its moderation refused, and not say so.
            charged = estimate if reply.ending == "refused" and cost == 0 else cost
        except CallFailed as failure:
            self._spending.errors += 1
            charged = None if failure.billed or failure.in_doubt else 0
            if failure.billed:
                self._spending.add(None, estimate)
            if failure.action is Action.SLOW_DOWN:
                self._budget.refund_call()
                self._pause(server, call_round, failure)
            raise
        finally:
            self._budget.settle(reserved, charged)
            self._settled.set()
        if reply.ending == "broke off":
            self._spending.errors += 1
            raise CallFailed(reply.why_no_answer("reply", ""), Action.RETRY, status=500)
        return Exchange(job.model.api, request, body, latency_ms, cost)

    async def _reserve(self, model: Model, highest: float) -> float:
        """Sets aside the call's highest cost, as soon as there is room. Returns that amount."""
        budget = self._budget
        async with self._budget_queue:
            # Some servers bill thinking beyond the token limit. So under --max-cost a model's first
            # call goes alone, and the budget learns its real cost before others start.
            while budget.limit is not None and budget.in_flight and not self.has_answered(model):
                await self._next_settlement()
            while (reserved := budget.reserve(highest)) is None:
                if not budget.in_flight:
                    # This fails the job and not the run, so the report shows what was recorded.
                    budget.is_exhausted = True
                    raise CallFailed(
                        f"recording stopped at {budget.cap}, which the next call might have passed"
                    )
                await self._next_settlement()
            return reserved

    async def _next_settlement(self) -> None:
        self._settled.clear()
        await self._settled.wait()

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
