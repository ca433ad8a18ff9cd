"""Holds a run to --max-cost."""


class Budget:
    """A call's highest cost is set aside before it starts, so calls in flight can't overshoot."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self._spent = 0.0
        self._reserved: list[float] = []
        self._dearest = 0.0

    @property
    def has_calls_in_flight(self) -> bool:
        return bool(self._reserved)

    def reserve(self, highest: float) -> float | None:
        """The amount that was set aside, or None if there is no room for it now."""
        # If a server has billed more than we thought possible, it may do so again.
        amount = max(highest, self._dearest)
        if self._spent + sum(self._reserved) + amount > self.limit:
            return None
        self._reserved.append(amount)
        return amount

    def settle(self, reserved: float, cost: float | None) -> None:
        """Where the cost is unknown, all that was set aside counts as spent."""
        self._reserved.remove(reserved)
        self._spent += reserved if cost is None else cost
        if cost is not None and cost > reserved:
            self._dearest = cost
