"""One variant's records, summed up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..checks.names import ANY, ERRORS
from ..results.records import Record, by_variant
from . import measures


@dataclass(frozen=True)
class Cost:
    known: float | None  # None where no call has a known cost
    partial: bool  # some calls have none, so the true cost is higher


@dataclass(frozen=True)
class Aggregate:
    variant: str
    labels: int
    errors: int
    any: int
    flags: Counter[str]
    openers: Counter[str]
    words: float | None
    latency_ms: float | None
    cost: Cost


def aggregate(records: Iterable[Record]) -> list[Aggregate]:
    return [
        Aggregate(
            variant=variant,
            labels=sum(record.error is None for record in own),
            errors=measures.count(own, ERRORS),
            any=measures.count(own, ANY),
            flags=Counter(name for record in own for name in record.findings),
            openers=measures.openers(own),
            words=_mean(record.word_count for record in own),
            latency_ms=_mean(record.latency_ms for record in own),
            cost=cost_of(own),
        )
        for variant, own in by_variant(records).items()
    ]


def cost_of(records: Sequence[Record]) -> Cost:
    costs = [record.cost_usd for record in records if not record.unanswered]
    known = [cost for cost in costs if cost is not None]
    return Cost(sum(known) if known else None, len(known) < len(costs))


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
