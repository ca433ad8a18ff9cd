"""Gets the answer to one request: within the budget, at the server's pace, with retries."""

import asyncio
import contextlib
import math
import random
import time
from collections import defaultdict
from collections.abc import Callable

import msgspec

from ..suite import Model
from ..support import UserError
from .apis import prices
from .apis.client import Client
from .apis.failures import Action, CallFailed, rejected_extras
from .apis.interface import Request
from .budget import Budget, PriceList, highest_cost, likely_usage
from .cassettes import Exchange
from .jobs import Job

LONGEST_PAUSE = 600.0  # seconds; if a server asks for more, the run stops
# The run also stops once a server has answered nothing for this long, or for this many rounds in
# spite of our waiting as it asked. Most limits are per minute.
PATIENCE = 100.0
FRUITLESS_ROUNDS = 5

_GOOD_ANSWERS_PER_REJECTION = 4
_SPEED_UP = 0.005  # the nth call of a round shortens the spacing by n times this share
_MARGIN = 1.15  # the spacing starts this much wider than the one that was rejected
_FIRST_SPACING = 1.0  # at most, since other traffic may have used up the first round
ATTEMPTS = 3
LONGEST_RETRY_WAIT = 60.0
# A request that is turned away this often, while others get through, is too large for the limit.
MOST_REJECTIONS = 12
WORTH_TELLING = 10  # seconds of a pause


class RateLimitHolds(Exception):
    """Waiting longer is unlikely to help."""


class Pacer(msgspec.Struct):
    """Says how long a call to one server has to wait. The caller does the sleeping.

    A rejection pauses every call until the server's `retry-after`. The time between two pauses is
    a round. If a round got few answers for its rejections, calls are spaced out to the rate that
    the server accepted in it. The spacing then shrinks with each call, in case there is more room.
    """

    _spacing: float = 0
    _last_start: float = -math.inf
    _resume_at: float | None = None  # set during a pause
    _round: int = 0
    _round_began: float = 0
    _calls: int = 0
    _rejections: int = 0
    _fruitless_rounds: int = 0
    _fruitless_since: float = 0

    def delay(self, now: float) -> float:
        """Returns the seconds until the next call may start."""
        start = self._last_start + self._spacing if self._resume_at is None else self._resume_at
        return max(0, start - now)

    def start(self, now: float) -> int:
        """Notes that a call starts. Returns its round, to pass to `reject` if it is rejected."""
        if self._resume_at is not None:
            self._end_round(now)
        if not self._calls:
            self._round_began = now
        self._calls += 1
        self._last_start = now
        self._spacing *= max(0.5, 1 - _SPEED_UP * self._calls)
        return self._round

    def accept(self) -> None:
        self._fruitless_rounds = 0

    def reject(self, now: float, call_round: int, retry_after: float | None) -> None:
        """Starts a pause. Raises RateLimitHolds if it is time to give up."""
        if (retry_after or 0) > LONGEST_PAUSE:
            raise RateLimitHolds(f"it asks for a wait of {retry_after:.0f} s")
        if call_round != self._round:  # the call began before the last pause, which dealt with it
            return
        if not self._rejections:
            self._count_fruitless_round(now, was_told=retry_after is not None)
        self._rejections += 1
        backoff = min(2.0 ** (self._fruitless_rounds - 1), 30)
        # A server that rounds `retry-after` down has to be given a little longer than it asks for.
        shortest = backoff / 8 if self._fruitless_rounds > 1 else 0
        wait = backoff if retry_after is None else max(retry_after, shortest)
        self._resume_at = max(self._resume_at or 0, now + wait)

    def _count_fruitless_round(self, now: float, *, was_told: bool) -> None:
        if not self._fruitless_rounds:
            self._fruitless_since = now
        self._fruitless_rounds += 1
        waited = now - self._fruitless_since
        if (was_told and self._fruitless_rounds >= FRUITLESS_ROUNDS) or (
            waited > PATIENCE and self._fruitless_rounds > 2
        ):
            raise RateLimitHolds(f"it accepted no call in {self._fruitless_rounds} tries")

    def _end_round(self, now: float) -> None:
        if accepted := self._calls - self._rejections:
            self._spacing = self._next_spacing(accepted, (now - self._round_began) / accepted)
        self._round += 1
        self._resume_at = None
        self._calls = self._rejections = 0

    def _next_spacing(self, accepted: int, pace: float) -> float:
        """`pace` is the round's seconds per accepted call, with its pause."""
        if accepted >= _GOOD_ANSWERS_PER_REJECTION * self._rejections:
            return min(pace, self._spacing * _MARGIN)
        if not self._round:
            return min(pace, _FIRST_SPACING)
        # `retry-after` is often rounded up, which makes a short round look slower than the limit.
        was_close = self._spacing > pace / 10
        return min(pace * _MARGIN, self._spacing * _MARGIN**2 if was_close else math.inf)


def retry_wait(failure: CallFailed, attempt: int) -> float:
    if failure.retry_after is not None:
        return min(failure.retry_after, LONGEST_RETRY_WAIT)
    return 0.25 * 2.0**attempt * random.uniform(0.75, 1)


class Caller:
    def __init__(
        self, price_list: PriceList, concurrency: int, budget: Budget, tell: Callable[[str], None]
    ) -> None:
        self.clients: dict[str, Client] = {}  # by model
        self._prices = price_list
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
        return self.clients[job.model.name].credentials.host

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
                body, latency_ms = await self.clients[job.model.name].send(sent)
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
