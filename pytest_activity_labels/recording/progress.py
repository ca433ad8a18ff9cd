"""Progress while recording: a bar on a terminal, an occasional line elsewhere."""

import sys
import time

from tqdm import tqdm

from ..support.text import printable

SECONDS_BETWEEN_LINES = 15


class _Bar(tqdm):  # type: ignore[type-arg]
    monitor_interval = 0  # tqdm's monitor thread would keep running during the user's tests


class Progress:
    def __init__(self, total: int) -> None:
        self._total = total
        self._started = self._last_line = time.monotonic()
        self._told: set[str] = set()
        self._bar = _Bar(
            total=total,
            file=sys.stdout,
            disable=None,  # off a terminal
            leave=False,
            dynamic_ncols=True,
            bar_format="recording |{bar}| {desc}",
        )

    def update(self, done: int, dropped: int, status: str) -> None:
        """`dropped` calls won't be made, because their chain failed."""
        now = time.monotonic()
        seconds_left = (
            (now - self._started) / done * (self._total - done - dropped) if done else None
        )
        left = "?" if seconds_left is None else tqdm.format_interval(max(0, seconds_left))
        line = f"{done}/{self._total} calls · {status} · {left} left"
        if not self._bar.disable:
            self._bar.set_description_str(line, refresh=False)
            self._bar.update(done + dropped - self._bar.n)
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
