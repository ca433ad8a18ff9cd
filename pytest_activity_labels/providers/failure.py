"""A call that failed, and what to do about it."""

import enum


class Action(enum.Enum):
    RETRY = enum.auto()
    SLOW_DOWN = enum.auto()  # the server's rate limit was hit, which concerns all calls to it
    FAIL_CHAIN = enum.auto()
    STOP_RUN = enum.auto()  # every other call would fail in the same way


class CallFailed(Exception):
    def __init__(
        self,
        problem: str,
        action: Action = Action.FAIL_CHAIN,
        server_message: str = "",
        *,
        status: int | None = None,
        retry_after: float | None = None,
        billed: bool = False,
        in_doubt: bool = False,
    ) -> None:
        self.problem = problem  # in our own words, so it is safe in any file
        self.action = action
        self.server_message = server_message  # masked, and shown in the terminal alone
        self.status = status  # the HTTP status that the error amounts to
        self.retry_after = retry_after
        self.billed = billed  # the server answered, although we can't read the answer
        self.in_doubt = in_doubt  # the server may have finished the call and billed it

    def __str__(self) -> str:
        if self.server_message:
            return f'{self.problem}. The server said: "{self.server_message}"'
        return self.problem
