"""What a call is likely to cost, and the most that it can cost."""

import contextlib
from pathlib import Path

import msgspec

from ..suite.models import Model, Price
from ..suite.questions import BUILT_IN
from ..suite.sweep import Judge
from ..support.errors import UserError
from .apis import api_of, prices
from .apis.credentials import Environment
from .apis.interface import Request, limit_name, may_think
from .apis.reply import Reply, Usage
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
