"""What a call is likely to cost, and the most that it can cost."""

import contextlib
from pathlib import Path

import msgspec

from ..judge.questions import BUILT_IN
from ..providers import prices
from ..providers.api import Request, limit_name, may_think
from ..providers.apis import api_of
from ..providers.credentials import Environment
from ..providers.reply import Usage
from ..suite.models import Model, Price
from ..suite.sweep import Judge
from ..support.errors import UserError
from .jobs import Job, exam_jobs

# Tool traffic is dense in tokens, so this is on the high side for prose.
BYTES_PER_TOKEN = 3
THINKING_TOKENS = 1000
# Allows for what a server adds to a request: a chat template, or a system prompt of its own.
ADDED_TOKENS = 1000
# Stands in for the limit of a request that was told to have none.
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

    @property
    def calls(self) -> int:
        return self.label_calls + self.exam_calls + self.judgement_calls


class PriceList:
    """Each model's price at its server, looked up once."""

    def __init__(self, root: Path) -> None:
        self._environment = Environment(root)
        self._prices: dict[str, Price | None] = {}

    def __getitem__(self, model: Model) -> Price | None:
        if model.name not in self._prices:
            base_url = None
            with contextlib.suppress(UserError):  # --dry needs no server
                base_url = self._environment.base_url(model)
            self._prices[model.name] = prices.price_of(model, base_url)
        return self._prices[model.name]


def likely_usage(job: Job, request: Request) -> Usage:
    reply = job.reply_tokens + THINKING_TOKENS * may_think(job.model)
    return Usage(_size(job.model, request) // BYTES_PER_TOKEN + 1, min(reply, _limit(request)))


def highest_cost(model: Model, request: Request, price: Price) -> float:
    """A token is at least one byte, and a reply can't pass its limit."""
    input_rate = max(price.input, price.cache_write or 0)
    input_tokens = _size(model, request) + ADDED_TOKENS
    return (input_tokens * input_rate + _limit(request) * price.output) / 1e6


def judge_costs(model: Model) -> tuple[float, float] | None:
    """The likely cost of the exam, and of judging 1,000 labels. None if the price is unknown."""
    price = prices.price_of(model, model.settings.base_url)
    if price is None:
        return None
    usages = [likely_usage(job, job.request(0, [])) for _, job in exam_jobs(Judge(model, BUILT_IN))]
    exam = sum(prices.cost(usage, price) or 0 for usage in usages)
    return exam, 1000 * (exam / len(usages) + TYPICAL_BATCH_TOKENS * price.input / 1e6)


def _size(model: Model, request: Request) -> int:
    return len("".join(api_of(model).texts(request)).encode())


def _limit(request: Request) -> int:
    limit = request.get(limit_name(request))
    return limit if isinstance(limit, int) else LONGEST_REPLY
