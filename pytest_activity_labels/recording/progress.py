"""Progress while recording: a bar on a terminal, an occasional line elsewhere."""

import sys
import time

from tqdm import tqdm

from ..providers.prices import dollars
from ..support.text import counted, printable
from .spending import Spending

SECONDS_BETWEEN_LINES = 15


class _Bar(tqdm):  # type: ignore[type-arg]
    monitor_interval = 0  # tqdm's monitor thread would keep running during the user's tests


class Progress:
    def __init__(self, total: int, spending: Spending) -> None:
        self._total = total
        self._spending = spending
        self._dropped = 0
        self._started = self._last_line = time.monotonic()
        self._told: set[str] = set()
        self._bar = _Bar(
            total=total,
            file=sys.stdout,
            disable=None,  # which turns it off where there is no terminal
            leave=False,
            dynamic_ncols=True,
            bar_format="recording |{bar}| {desc}",
        )

    def expect(self, calls: int) -> None:
        """Correct the total, now that exactly this many calls are known to be left."""
        self._total = self._bar.total = self._spending.calls + self._dropped + calls

    def update(self, dropped: int = 0) -> None:
        """`dropped` calls won't be made, because their job failed."""
        self._dropped += dropped
        now, done = time.monotonic(), self._spending.calls
        to_go = max(0, self._total - done - self._dropped)
        left = tqdm.format_interval((now - self._started) / done * to_go) if done else "?"
        line = (
            f"{done}/{self._total} calls · {counted(self._spending.errors, 'error')} · "
            f"spent {dollars(self._spending.amount)} · {left} left"
        )
        if not self._bar.disable:
            self._bar.set_description_str(line, refresh=False)
            self._bar.update(self._total - to_go - self._bar.n)
        elif now - self._last_line >= SECONDS_BETWEEN_LINES:
            self._last_line = now
            print(f"recording: {line}", flush=True)

    def tell(self, message: str) -> None:
        """Print a message, once however many calls meet the same fault."""
        if message not in self._told:
            self._told.add(message)
            tqdm.write(printable(message), file=sys.stdout)
            sys.stdout.flush()

    def close(self) -> None:
        self._bar.close()
