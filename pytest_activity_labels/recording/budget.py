"""What calls are likely to cost, what they have cost, and the most that they may cost."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ..suite import Judge, Model
from ..suite.judge_prompt import BUILT_IN
from ..suite.models import Price
from ..support import UserError, dollars, listed
from .apis import api_of, prices
from .apis.credentials import Environment
from .apis.interface import Reply, Request, Usage, limit_name, may_think
from .jobs import Job, exam_jobs

# Tool traffic is dense in tokens, so this is on the high side for prose.
BYTES_PER_TOKEN = 3
THINKING_TOKENS = 1000
THINKING_TOKENS_AT_LOW_EFFORT = 200
# Allows for what a server adds to a request: a chat template, or a system prompt of its own.
ADDED_TOKENS = 1000
# A request with no token limit is taken to have this one, the most that GPT-5 can write.
LONGEST_REPLY = 128_000
TYPICAL_BATCH_TOKENS = 400


class Estimate(msgspec.Struct, frozen=True, kw_only=True):
    """The calls that a plan needs, and their likely cost in US dollars."""

    label_calls: int
    exam_calls: int
    judgement_calls: int  # at most, since equal labels share a judgement
    reused: int
    cost: float | None  # None if a model has no known price
    judge_cost: float | None
    judge: str | None
    unpriced: list[str]
    dearest_call: float  # the most that a first call to one of the models can cost

    @property
    def calls(self) -> int:
        return self.label_calls + self.exam_calls + self.judgement_calls


class PriceList:
    """Each model's price at its server, looked up once."""

    def __init__(self, root: Path) -> None:
        self._environment = Environment(root)
        self._prices: dict[tuple[str, str | None], Price | None] = {}  # by model and service tier
        self._served_tiers: dict[str, str | None] = {}

    def __getitem__(self, model: Model) -> Price | None:
        """Returns the price of the next call. A server may use a dearer tier than was asked for."""
        asked, served = self._at(model, None), self._at(model, self._served_tiers.get(model.name))
        return served if asked and served and served.output > asked.output else asked

    def cost_of_reply(self, model: Model, reply: Reply) -> float | None:
        self._served_tiers[model.name] = reply.service_tier
        price = self._at(model, reply.service_tier)
        return prices.cost(reply.usage, price) if price else None

    def _at(self, model: Model, tier: str | None) -> Price | None:
        if (model.name, tier) not in self._prices:
            self._prices[model.name, tier] = prices.price_of(model, self._base_url(model), tier)
        return self._prices[model.name, tier]

    def _base_url(self, model: Model) -> str | None:
        with contextlib.suppress(UserError):  # --dry needs no server
            return self._environment.base_url(model)
        return None


def likely_usage(job: Job, request: Request) -> Usage:
    size = len("".join(api_of(job.model).texts(request)).encode())
    reply = job.reply_tokens + _thinking_tokens(job.model)
    return Usage(size // BYTES_PER_TOKEN + 1, min(reply, token_limit(request)))


def highest_cost(request: Request, price: Price) -> float:
    """Takes the request as it is sent. A token is at least a byte, and a reply has a limit."""
    input_rate = max(price.input, price.cache_write or 0)
    input_tokens = len(msgspec.json.encode(request)) + ADDED_TOKENS
    return (input_tokens * input_rate + token_limit(request) * price.output) / 1e6


def token_limit(request: Request) -> int:
    limit = request.get(limit_name(request))
    return limit if isinstance(limit, int) else LONGEST_REPLY


def judge_costs(model: Model) -> tuple[float, float] | None:
    """Returns the likely cost of the exam and of 1,000 judgements, if the price is known."""
    price = prices.price_of(model, model.settings.base_url)
    if price is None:
        return None
    usages = [likely_usage(job, job.request(0, [])) for _, job in exam_jobs(Judge(model, BUILT_IN))]
    exam = sum(prices.cost(usage, price) or 0 for usage in usages)
    return exam, 1000 * (exam / len(usages) + TYPICAL_BATCH_TOKENS * price.input / 1e6)


def _thinking_tokens(model: Model) -> int:
    match model.settings.parameters:
        case {"thinking": {"type": "between_tools"}}:  # there are no tools here
            return 0
        case (
            {"output_config": {"effort": "low"}}
            | {"reasoning": {"effort": "low" | "minimal"}}
            | {"reasoning_effort": "low" | "minimal"}
        ) if may_think(model):
            return THINKING_TOKENS_AT_LOW_EFFORT
    return THINKING_TOKENS if may_think(model) else 0


class Spending(msgspec.Struct):
    calls: int = 0
    errors: int = 0
    amount: float | None = 0.0  # None once a call had no known price
    estimated: int = 0  # calls whose reply gave no token counts

    def add(self, cost: float | None, estimate: float | None) -> None:
        self.calls += 1
        if cost is None and estimate is not None:
            self.estimated += 1
            cost = estimate
        self.amount = None if cost is None or self.amount is None else self.amount + cost


class OverBudget(UserError):
    """The cap has no room for the calls that are needed."""


class Budget:
    """Holds any number of plans to one --max-cost and one --max-calls.

    A call's highest cost is set aside before it starts, so calls in flight can't overshoot.
    """

    def __init__(self, limit: float | None = None, most_calls: int | None = None) -> None:
        self.limit = limit
        self.most_calls = most_calls
        self.spending = Spending()
        # Unlike `spending`, these count a call in doubt at its highest cost, and failed calls.
        self.spent = 0.0
        self.calls = 0
        self.is_exhausted = False  # a job was given up for want of room
        self._reserved: list[float] = []
        self._dearest = 0.0
        self._withheld_cost, self._withheld_calls = 0.0, 0

    @property
    def cap(self) -> str:
        """The options that set it."""
        cost = [] if self.limit is None else [f"--max-cost={self.limit:g}"]
        calls = [] if self.most_calls is None else [f"--max-calls={self.most_calls}"]
        return " ".join(cost + calls)

    @property
    def in_flight(self) -> int:
        return len(self._reserved)

    def withhold(self, cost: float, calls: int) -> None:
        """Keeps this much of the cap for later, in place of what was withheld before."""
        self._withheld_cost, self._withheld_calls = cost, calls
        self.is_exhausted = False

    def has_room(self, cost: float, calls: int) -> bool:
        cost += self.spent + sum(self._reserved) + self._withheld_cost
        calls += self.calls + self._withheld_calls
        return (self.limit is None or cost <= self.limit) and (
            self.most_calls is None or calls <= self.most_calls
        )

    def require_prices(self, unpriced: Sequence[str], suite_file: str) -> None:
        if unpriced and self.limit is not None:
            raise UserError(
                f"--max-cost needs a price, and none is known for {listed(unpriced)}. "
                f"Set one under `prices` in {suite_file}."
            )

    def require_room(self, needed: Estimate, suite_file: str) -> None:
        self.require_prices(needed.unpriced, suite_file)
        if needed.calls and not self.has_room(needed.cost or 0, 0):
            left = "what is left of " if self.spent else ""
            raise OverBudget(
                f"the estimated cost, {dollars(needed.cost)}, is over {left}{self.cap}. "
                "No call was made."
            )
        if self.limit is not None and needed.dearest_call > self.limit:
            raise OverBudget(
                f"{self.cap} can't be kept: with a reply as long as its token limit allows, one "
                f"call could cost {dollars(needed.dearest_call)}. Raise --max-cost, or set a lower "
                f"limit in the model's `parameters` in {suite_file}. No call was made."
            )

    def reserve(self, highest: float) -> float | None:
        """Returns the amount that was set aside, or None if there is no room for it now."""
        # If a server has billed more than we thought possible, it may do so again.
        amount = max(highest, self._dearest)
        if not self.has_room(amount, 1):
            return None
        self._reserved.append(amount)
        self.calls += 1
        return amount

    def refund_call(self) -> None:
        """A request that a rate limit turned away doesn't count as a call."""
        self.calls -= 1

    def settle(self, reserved: float, cost: float | None) -> None:
        """Where the cost is unknown, all that was set aside counts as spent."""
        self._reserved.remove(reserved)
        self.spent += reserved if cost is None else cost
        if cost is not None and cost > reserved:
            self._dearest = cost
