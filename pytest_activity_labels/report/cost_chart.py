"""The page's chart of quality against cost, for a run with several models."""

from typing import NamedTuple

from ..checks.names import SUBSTANCE
from ..providers.prices import dollars
from ..scoring.aggregate import Aggregate
from ..scoring.assessment import Assessment
from ..suite.chain import Arm

NEAR = 0.06  # of an axis


class Point(NamedTuple):
    arm: Arm
    summary: Aggregate
    price: str  # of 1,000 labels
    x: float | None  # as a share of the highest; None where it is unknown
    y: float  # the share of steps with no substance flag and no error
    neighbours: int  # earlier points so near that its number has to stand further off


class Chart(NamedTuple):
    points: list[Point]
    axis: str  # empty where nothing can be drawn
    ends: tuple[str, str]


def cost_chart(assessment: Assessment) -> Chart | None:
    """Where a model has no price, as a local one hasn't, latency stands in for cost."""
    if len(assessment.models) < 2:
        return None
    arms = {arm: assessment.aggregates[arm] for arm in assessment.arms}
    answered = [summary for summary in arms.values() if summary.labels]
    is_priced = all(summary.cost_per_thousand is not None for summary in answered)
    values = {
        arm: summary.cost_per_thousand if is_priced else summary.latency_ms
        for arm, summary in arms.items()
    }
    highest = max(filter(None, values.values()), default=0)
    points: list[Point] = []
    for arm, summary in arms.items():
        x = value / highest if highest and (value := values[arm]) is not None else None
        y = 1 - (summary.counts[SUBSTANCE].rate or 0)
        neighbours = sum(
            max(abs(other.x - x), abs(other.y - y)) < NEAR
            for other in points
            if x is not None and other.x is not None
        )
        points.append(Point(arm, summary, dollars(summary.cost_per_thousand), x, y, neighbours))
    if is_priced:
        return Chart(points, "cost of 1,000 labels" if highest else "", ("$0", dollars(highest)))
    axis = "latency, since not every model has a price" if highest else ""
    return Chart(points, axis, ("0", f"{highest:.0f} ms"))
