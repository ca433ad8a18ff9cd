"""Only one process at a time changes a checkout's suite or cassettes.

It reads the suite only once it has the lock, since the process before it may have changed it.
"""

import contextlib
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from ..suite import Suite
from ..support import file_changes, reporting

Say = Callable[[str], None]
_SECONDS_BETWEEN_TRIES = 0.05


class LockedSuite(Suite):
    """A suite that was opened under the lock. Only this kind can be recorded."""

    is_locked = True
    waiting_since: float | None = None  # set if another process held the lock first


class SuiteLock:
    """Use it with `with` or `async with`. Either gives the suite."""

    def __init__(self, root: Path, path: Path, say: Say) -> None:
        import filelock  # replay takes no lock

        self._suite = LockedSuite(root, path)
        self._path = self._suite.results_folder / ".recording.lock"
        self._lock = filelock.FileLock(self._path, thread_local=False)
        self._say = say

    def __enter__(self) -> LockedSuite:
        for seconds in self._acquire():
            time.sleep(seconds)
        return self._suite

    def __exit__(self, *_: object) -> None:
        self._suite.is_locked = False
        self._lock.release()

    async def __aenter__(self) -> LockedSuite:
        import asyncio  # slow to import, and replay doesn't need it

        for seconds in self._acquire():
            await asyncio.sleep(seconds)
        return self._suite

    async def __aexit__(self, *_: object) -> None:
        self.__exit__()

    def _acquire(self) -> Iterator[float]:
        """Yields the time to sleep before each further try."""
        while not self._try():
            if self._suite.waiting_since is None:
                self._suite.waiting_since = time.time()
                self._say("waiting for another run that is recording in this checkout")
            yield _SECONDS_BETWEEN_TRIES
        try:
            if undone := file_changes.recover(self._suite.intent_path):
                self._say(undone)
        except BaseException:
            self._lock.release()
            raise

    def _try(self) -> bool:
        with reporting("write", self._path), contextlib.suppress(TimeoutError):
            return bool(self._lock.acquire(blocking=False))
        return False


def open_suite(root: Path, path: Path, say: Say) -> Suite:
    """Opens a suite for reading. It first waits for, or undoes, any unfinished change to it."""
    suite = Suite(root, path)
    if suite.intent_path.exists():
        with SuiteLock(root, path, say):
            pass
    return suite
