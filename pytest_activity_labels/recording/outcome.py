"""What recording hands over to replay."""

from dataclasses import dataclass, field
from pathlib import Path

from .cassettes import Exchange


@dataclass(frozen=True)
class Unfinished:
    """A job that failed in this run. Its cassette, if it has one, is old and must not be read."""

    exchanges: list[Exchange]
    failure: str


@dataclass(frozen=True)
class Outcome:
    folder: Path  # of the cassettes; a temporary one under --disable-recording
    unfinished: dict[str, Unfinished] = field(default_factory=dict)  # by cassette
