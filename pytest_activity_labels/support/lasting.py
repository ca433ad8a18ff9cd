"""Keeps the garbage collector from looking through objects that last as long as the process."""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def lasting() -> Iterator[None]:
    """For imports. It saves a tenth of a replay's time, and half a second with the SDK."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        if was_on:
            gc.enable()
