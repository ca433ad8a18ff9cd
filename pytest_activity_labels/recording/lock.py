"""Keeps two runs in one checkout from paying for the same answer."""

import contextlib
from collections.abc import Callable, Iterator

import filelock

from ..suite.suite import Suite
from ..support.errors import UserError
from ..support.files import relative_path

Say = Callable[[str], None]


@contextlib.contextmanager
def recording_lock(suite: Suite, say: Say) -> Iterator[bool]:
    """Only one process at a time changes the cassettes. Yields whether it had to wait."""
    path = suite.results_folder / ".recording.lock"
    lock, waited = filelock.FileLock(path), False
    try:
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            say("waiting for another run that is recording in this checkout")
            lock.acquire()
            waited = True
    except OSError as error:
        raise UserError(f"can't write {relative_path(path)}: {error.strerror}") from None
    try:
        yield waited
    finally:
        lock.release()
