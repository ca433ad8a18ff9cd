"""What a check is given, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import msgspec

from ..corpus.batch import Batch


class BatchUnavailable(Exception):
    """The label comes from a results file that doesn't hold its batch."""


@dataclass(frozen=True, slots=True)
class Label:
    """One label, with all that a check may hold against it."""

    text: str
    earlier: Sequence[str] = ()  # the chain's labels so far, whether or not the model saw them
    instruction: str = ""  # empty for a production label
    known_batch: Batch | None = None

    @property
    def batch(self) -> Batch:
        """What the model was shown. Where that is unknown, the check that asks is left out."""
        if self.known_batch is None:
            raise BatchUnavailable
        return self.known_batch


class Finding(msgspec.Struct, frozen=True, omit_defaults=True):
    """Why a label is flagged."""

    detail: str = ""  # follows the colon in the flag
    words: tuple[str, ...] = ()  # the passages of the label to mark
    source: str = ""  # what set it off: an earlier label, an example or an error


@dataclass(frozen=True)
class Check:
    """`find` answers None or False to pass, and True, a detail or a Finding to flag."""

    name: str
    find: Callable[[Label], Finding | str | bool | None]
    about: str = ""
