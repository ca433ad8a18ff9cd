"""What recording hands over to replay."""

from pathlib import Path

import msgspec

from .cassettes import Exchange


class Unfinished(msgspec.Struct, frozen=True):
    """A job that failed in this run. Its cassette, if it has one, is old and must not be read."""

    exchanges: list[Exchange]
    failure: str


class Outcome(msgspec.Struct, frozen=True):
    folder: Path  # of the cassettes; a temporary one under --disable-recording
    unfinished: dict[str, Unfinished] = {}  # by cassette
