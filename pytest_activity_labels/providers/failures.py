"""Failed calls, and how long to wait before another attempt."""

import random
from dataclasses import dataclass

ATTEMPTS = 3
LONGEST_WAIT = 60.0


@dataclass(eq=False)
class CallFailed(Exception):
    problem: str  # in our own words, so it is safe in any file
    said: str = ""  # the server's words, masked; for the terminal alone
    transient: bool = False
    fatal: bool = False
    billed: bool = False  # perhaps: the server answered, with something that we can't read
    retry_after: float | None = None

    def __str__(self) -> str:
        return f'{self.problem}. The server said: "{self.said}"' if self.said else self.problem

    def wait(self, attempt: int) -> float:
        """Seconds before the attempt after this one."""
        if self.retry_after is not None:
            return min(self.retry_after, LONGEST_WAIT)
        return 0.25 * 2.0**attempt * random.uniform(0.75, 1)
