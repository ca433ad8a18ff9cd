"""A call that failed, and what to do about it."""

import enum
from dataclasses import dataclass


class Action(enum.Enum):
    RETRY = enum.auto()
    SLOW_DOWN = enum.auto()  # the server's rate limit was hit, which concerns all calls to it
    FAIL_CHAIN = enum.auto()
    STOP_RUN = enum.auto()  # every other call would fail in the same way


@dataclass(eq=False)
class CallFailed(Exception):
    problem: str  # in our own words, so it is safe in any file
    action: Action = Action.FAIL_CHAIN
    server_message: str = ""  # masked, and shown in the terminal alone
    retry_after: float | None = None
    billed: bool = False  # the server answered, although we can't read the answer
    in_doubt: bool = False  # the server may have finished the call, and billed it, without us

    def __str__(self) -> str:
        if self.server_message:
            return f'{self.problem}. The server said: "{self.server_message}"'
        return self.problem
