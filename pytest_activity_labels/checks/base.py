"""What a check is given, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import msgspec

from ..corpus.batch import Batch
from ..corpus.cases import Expectation

Family = Literal["form", "substance"]


class NotApplicable(Exception):
    """A check raises this where it can't run. The step is then left out of that check's rate."""


@dataclass(frozen=True, slots=True)
class Label:
    """One label, with everything that a check may compare it with."""

    text: str
    earlier: Sequence[str] = ()  # the chain's labels so far, whether or not the model saw them
    instruction: str = ""  # empty for a production label
    known_batch: Batch | None = None  # LibreChat's results files don't hold the batch
    case_id: str = ""
    step_id: str = ""
    expect: Expectation | None = None
    judgement: Mapping[str, str] | None = None  # the judge's reason for each flag that it raised

    @property
    def batch(self) -> Batch:
        """What the model was shown. Where that is unknown, the check that asks doesn't apply."""
        if self.known_batch is None:
            raise NotApplicable
        return self.known_batch


class Finding(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Why a label is flagged."""

    detail: str = ""  # follows the colon in the flag
    words: tuple[str, ...] = ()  # the passages of the label to mark
    source: str = ""  # what set it off: an earlier label, an example, an error or a judge's reason
    spans: tuple[tuple[int, int], ...] = ()  # where `words` start and end, if not their first use


@dataclass(frozen=True)
class Check:
    """`find` answers None or False to pass, and True, a detail or a Finding to flag."""

    name: str
    find: Callable[[Label], Finding | str | bool | None]
    about: str = ""
    family: Family = "form"
