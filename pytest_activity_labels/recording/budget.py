"""What calls have cost so far, and the most that they may cost."""

from collections.abc import Sequence

import msgspec

from ..support.errors import UserError
from ..support.text import dollars, listed
from .estimate import Estimate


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
