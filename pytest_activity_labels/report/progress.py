"""What a command prints while it works."""

import sys
import time
from collections.abc import Callable
from typing import Any

from ..recording.budget import Spending
from ..recording.estimate import Estimate
from ..support.text import counted, dollars, listed, printable

SECONDS_BETWEEN_LINES = 15


def say(text: str) -> None:
    print(printable(text), flush=True)


def estimate_text(needed: Estimate) -> str:
    text = f"{counted(needed.calls, 'call')} needed · {needed.reused} reused"
    if needed.calls:
        unpriced = f" (no price is known for {listed(needed.unpriced)})" if needed.unpriced else ""
        text += f" · estimated cost {dollars(needed.cost)}{unpriced}"
    if needed.calls > needed.label_calls:
        exam = f"{needed.exam_calls} for its exam and " if needed.exam_calls else ""
        most = "up to " if needed.label_calls else ""
        text += (
            f"\nof those, the judge {needed.judge} needs {exam}{most}{needed.judgement_calls} to "
            f"read the labels ({dollars(needed.judge_cost)})"
        )
    return text


class Progress:
    """Shows a recording's progress: a bar on a terminal, and an occasional line elsewhere."""

    def __init__(self, say: Callable[[str], None] = say) -> None:
        self._say = say
        self._spending = Spending()
        self._total = self._dropped = 0
        self._started = self._last_line = time.monotonic()
        self._warnings: set[str] = set()
        self._bar: Any = None

    def announce(self, needed: Estimate) -> None:
        self._say(estimate_text(needed))

    def connect(self, model: str, host: str, key_variable: str | None) -> None:
        self._say(f"calling {host} for {model}, with {key_variable or 'no key'}")

    def expect(self, calls: int, spending: Spending) -> None:
        self._spending, self._total = spending, spending.calls + self._dropped + calls
        if self._bar is None and sys.stdout.isatty():
            self._bar = _new_bar()

    def advance(self, dropped: int = 0) -> None:
        self._dropped += dropped
        now, done = time.monotonic(), self._spending.calls
        to_go = max(0, self._total - done - self._dropped)
        minutes, seconds = divmod(round((now - self._started) / max(1, done) * to_go), 60)
        line = (
            f"{done}/{self._total} calls · {counted(self._spending.errors, 'error')} · "
            f"spent {dollars(self._spending.amount)} · {minutes:02}:{seconds:02} left"
        )
        if self._bar is not None:
            self._bar.total = self._total
            self._bar.set_description_str(line, refresh=False)
            self._bar.update(self._total - to_go - self._bar.n)
        elif now - self._last_line >= SECONDS_BETWEEN_LINES:
            self._last_line = now
            say(f"recording: {line}")

    def warn(self, message: str) -> None:
        """Prints a message once, however many calls meet the same fault."""
        if message not in self._warnings:
            self._warnings.add(message)
            if self._bar is not None:
                self._bar.clear()
            say(message)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
        self._bar = None


def _new_bar() -> Any:
    from tqdm import tqdm  # slow to import, and replay shows no bar

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # tqdm's monitor thread would keep running during the user's tests

    form = "recording |{bar}| {desc}"
    return Bar(total=1, file=sys.stdout, leave=False, dynamic_ncols=True, bar_format=form)
