"""What this run has spent on calls."""

import msgspec

from ..providers.prices import dollars
from ..support.text import counted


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
