"""Saves the garbage collector from walking, again and again, through objects that all stay."""

import contextlib
import gc
import sys
from collections.abc import Iterator


@contextlib.contextmanager
def no_collections() -> Iterator[None]:
    """For short work that makes many objects and little garbage, such as a large import."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextlib.contextmanager
def lasting_imports() -> Iterator[None]:
    """What large imports make would slow each later collection, and the exit, so it is frozen."""
    modules = len(sys.modules)
    with no_collections():
        yield
        if len(sys.modules) > modules:
            gc.freeze()
