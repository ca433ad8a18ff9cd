"""Gates: the highest rates allowed, held against results that are whole."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import msgspec

from ..results.records import Record
from ..support.text import counted
from . import measures

Status = Literal["passed", "failed", "not evaluated"]


class Gate(msgspec.Struct, frozen=True, omit_defaults=True):
    variant: str  # empty for the run as a whole
    name: str
    status: Status
    detail: str
    value: float | None = None
    limit: float | None = None

    def __str__(self) -> str:
        return f"{self.variant or 'run'}: {self.detail}"


@dataclass(frozen=True)
class Coverage:
    """A variant's chains: those of the whole corpus, those selected, and those that reported."""

    planned: int
    selected: int
    received: int


def evaluate(
    variant: str,
    records: Sequence[Record],
    coverage: Coverage,
    limits: Mapping[str, Fraction],
    always: Collection[str],
    *,
    required: bool,
) -> list[Gate]:
    broken = [
        Gate(
            variant,
            f"always-{name}",
            "failed",
            f"{name} must always hold, and flagged {counted(count, 'label')}",
        )
        for name in sorted(always)
        if (count := sum(name in record.findings for record in records))
    ]
    unanswered = sum(record.unanswered for record in records)
    if lost := coverage.selected - coverage.received:
        detail = (
            f"results are incomplete: {lost} of {counted(coverage.selected, 'chain')} didn't report"
        )
        return [*broken, Gate(variant, "complete", "failed", detail)]
    if unanswered:
        detail = (
            f"results are incomplete: no answer for {unanswered} of {counted(len(records), 'step')}"
        )
        return [*broken, Gate(variant, "complete", "failed", detail)]
    if coverage.selected < coverage.planned:
        why = f"the run was narrowed to {coverage.selected} of {counted(coverage.planned, 'chain')}"
        return [*broken, not_evaluated(variant, why, required=required)]
    if not limits:
        return [
            *broken,
            not_evaluated(variant, "the suite sets no gates for it", required=required),
        ]
    return broken + [
        _rate_gate(variant, records, measure, limit) for measure, limit in limits.items()
    ]


def not_evaluated(variant: str, why: str, *, required: bool) -> Gate:
    if required:
        return Gate(variant, "required", "failed", f"not evaluated, against --require-gate: {why}")
    return Gate(variant, "gates", "not evaluated", why)


def _rate_gate(variant: str, records: Sequence[Record], measure: str, limit: Fraction) -> Gate:
    count = measures.count(records, measure)
    rate = Fraction(count, len(records))
    value, allowed = f"{float(rate):.1%}", f"{float(limit * 100):.4g}%"
    if rate <= limit:
        return Gate(
            variant, measure, "passed", f"{measure} {value} ≤ {allowed}", float(rate), float(limit)
        )
    detail = f"{measure} is {value} ({count}/{len(records)}), over the limit of {allowed}"
    return Gate(variant, measure, "failed", detail, float(rate), float(limit))
