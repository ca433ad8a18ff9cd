"""What calls have cost so far, and the most that they may cost."""

import msgspec

from ..providers.prices import dollars
from ..support.errors import UserError
from ..support.text import counted, listed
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

    def __str__(self) -> str:
        if not self.calls:
            return "this run bought nothing"
        if self.amount is None:
            return f"this run bought {counted(self.calls, 'call')} at an unknown price"
        about = "about " if self.estimated else ""
        return f"this run spent {about}{dollars(self.amount)} on {counted(self.calls, 'call')}"


class Budget:
    """Holds any number of plans to one --max-cost.

    A call's highest cost is set aside before it starts, so calls in flight can't overshoot.
    """

    def __init__(self, limit: float | None = None) -> None:
        self.limit = limit
        self.spending = Spending()
        self._spent = 0.0  # unlike `spending`, this counts a call in doubt at its highest cost
        self._reserved: list[float] = []
        self._dearest = 0.0

    @property
    def has_calls_in_flight(self) -> bool:
        return bool(self._reserved)

    def require_room(self, needed: Estimate, suite_file: str) -> None:
        if self.limit is None:
            return
        if needed.cost is None:
            raise UserError(
                f"--max-cost needs a price, and none is known for {listed(needed.unpriced)}. "
                f"Set one under `prices` in {suite_file}."
            )
        if needed.calls and self._spent + needed.cost > self.limit:
            left = "what is left of " if self._spent else ""
            raise UserError(
                f"the estimated cost, {dollars(needed.cost)}, is over "
                f"{left}--max-cost={self.limit:g}. No call was made."
            )

    def reserve(self, highest: float) -> float | None:
        """Returns the amount that was set aside, or None if there is no room for it now."""
        # If a server has billed more than we thought possible, it may do so again.
        amount = max(highest, self._dearest)
        if self.limit is not None and self._spent + sum(self._reserved) + amount > self.limit:
            return None
        self._reserved.append(amount)
        return amount

    def settle(self, reserved: float, cost: float | None) -> None:
        """Where the cost is unknown, all that was set aside counts as spent."""
        self._reserved.remove(reserved)
        self._spent += reserved if cost is None else cost
        if cost is not None and cost > reserved:
            self._dearest = cost
