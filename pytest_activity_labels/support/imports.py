"""Importing without pytest's import hook."""

import contextlib
import sys
from collections.abc import Iterator
from importlib.machinery import BuiltinImporter, FrozenImporter, PathFinder


@contextlib.contextmanager
def plain_imports() -> Iterator[None]:
    """Put Python's own finders first, for large imports.

    pytest's hook examines every module, and rewrites the asserts in each one of a plugin. That
    takes a second where its cache is empty, as in CI, and is slow even where it isn't.
    """
    finders = (PathFinder, FrozenImporter, BuiltinImporter)
    for finder in finders:
        sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        for finder in finders:
            sys.meta_path.remove(finder)
