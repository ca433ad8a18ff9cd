"""The page's chart of quality against cost, for a run with several models."""

from typing import NamedTuple

from ..checks.names import SUBSTANCE
from ..scoring.aggregate import Aggregate
from ..scoring.assessment import Assessment
from ..scoring.measures import DECISIVE
from ..suite.chain import Arm
from ..support.text import dollars
from .rate_tables import Rate, RateTables

NEAR = 0.06  # points are near if they are within this share of both axes
COLOURS = 4  # as many as page.css has for models


class Point(NamedTuple):
    arm: Arm
    summary: Aggregate
    price: str  # of 1,000 labels
    rates: list[Rate]
    x: float | None  # as a share of the highest, or None if the point can't be drawn
    y: float  # the share of steps with no substance flag and no error
    offset: int  # pixels from the point to its number, which keeps clear of earlier ones
    colour: int  # one for each model


class Chart(NamedTuple):
    points: list[Point]
    axis: str  # empty where nothing can be drawn
    ends: tuple[str, str]


def cost_chart(assessment: Assessment, rates: RateTables) -> Chart | None:
    """Latency takes the place of cost if a model has no price, as with a local model."""
    if len(assessment.models) < 2:
        return None
    arms = {arm: assessment.aggregates[arm] for arm in assessment.arms}
    drawn = {arm: summary for arm, summary in arms.items() if not rates.missing(arm, SUBSTANCE)}
    is_priced = all(s.cost_per_thousand is not None for s in drawn.values() if s.labels)
    values = {arm: s.cost_per_thousand if is_priced else s.latency_ms for arm, s in drawn.items()}
    highest = max(filter(None, values.values()), default=0)
    points: list[Point] = []
    for arm, summary in arms.items():
        x = value / highest if highest and (value := values.get(arm)) is not None else None
        y = 1 - (summary.counts[SUBSTANCE].rate or 0)
        neighbours = sum(
            max(abs(other.x - x), abs(other.y - y)) < NEAR
            for other in points
            if x is not None and other.x is not None
        )
        offset = 16 * (1 + neighbours) * (-1 if x and x > 0.5 else 1)
        own = [rates.rate(arm, measure) for measure in DECISIVE]
        price, colour = dollars(summary.cost_per_thousand), assessment.models.index(arm.model)
        points.append(Point(arm, summary, price, own, x, y, offset, colour % COLOURS))
    if is_priced:
        return Chart(points, "cost of 1,000 labels" if highest else "", ("$0", dollars(highest)))
    axis = "latency, since not every model has a price" if highest else ""
    return Chart(points, axis, ("0", f"{highest:.0f} ms"))
