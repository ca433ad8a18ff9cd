"""Keeps the key and the server's address out of the user's logs."""

import contextlib
import logging
from collections.abc import Iterator

# Below WARNING, these libraries log each request's headers and address.
_LIBRARIES = ("anthropic", "openai", "httpx", "httpx2", "httpcore", "httpcore2")


@contextlib.contextmanager
def quiet_http_logs() -> Iterator[None]:
    """Enter this after importing an SDK, since the import may set its logger's level."""
    children = [
        name for name in logging.root.manager.loggerDict if name.partition(".")[0] in _LIBRARIES
    ]
    levels = {logger: logger.level for logger in map(logging.getLogger, [*_LIBRARIES, *children])}
    for logger, level in levels.items():
        logger.setLevel(max(level, logging.WARNING))
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
