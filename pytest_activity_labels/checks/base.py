"""What a check is given, and what it returns."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

import msgspec

from ..corpus.batch import Batch
from ..corpus.cases import Expectation

Family = Literal["form", "substance"]


class NotApplicable(Exception):
    """A check raises this where it can't run. The step is then left out of that check's rate."""


class Label(msgspec.Struct, frozen=True):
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
        """The batch that the model was shown. Raises NotApplicable if it is unknown."""
        if self.known_batch is None:
            raise NotApplicable
        return self.known_batch


class Finding(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Why a label is flagged."""

    detail: str = ""  # shown after the check's name, as in `len:12`
    words: tuple[str, ...] = ()  # the passages of the label to mark
    source: str = ""  # the evidence: an earlier label, an example, an error or a judge's reason
    spans: tuple[tuple[int, int], ...] = ()  # the exact start and end of each of `words`


class Check(msgspec.Struct, frozen=True):
    """`find` returns None or False to pass a label, and True, a string or a Finding to flag it."""

    name: str
    find: Callable[[Label], Finding | str | bool | None]
    about: str = ""
    family: Family = "form"
