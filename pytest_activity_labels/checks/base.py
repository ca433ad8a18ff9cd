"""What a check is given and returns, and the names that scoring has to know."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, cast

import msgspec
from msgspec.structs import force_setattr

from ..support import javascript
from ..support.documents import Strict

# Measures that aren't a single check. No check may take one of their names.
ANY = "any"
FORM = "form"
SUBSTANCE = "substance"
UNTRUTH = "untruth"
GRADE = "grade"
ERRORS = "errors"
TOP_OPENER = "top-opener"
RESERVED = (ANY, FORM, SUBSTANCE, UNTRUTH, GRADE, ERRORS, TOP_OPENER)

UNTRUE = "untrue"  # the judge's flag
FLAGS_OF_UNTRUTH = (UNTRUE, "ungrounded", "example-leak", "masked-failure")
LOWEST_GRADE, HIGHEST_GRADE = 1, 5
POOR_GRADE = 3  # with this or less, a label tells no result
Family = Literal["form", "substance"]


class NotApplicable(Exception):
    """A check raises this where it can't run. The step is then left out of that check's rate."""


class Call(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    input: str
    output: str  # the error's text, if it failed
    failed: bool = False


class Batch(msgspec.Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """What the model is shown of one step."""

    context: str  # the intent and reasoning sections
    calls: tuple[Call, ...]
    tools: tuple[str, ...]  # the names in all calls, including the omitted ones
    omitted: int = 0  # calls past the twelfth
    intent: str = ""
    thoughts: tuple[str, ...] = ()


class Expectation(Strict, frozen=True, omit_defaults=True):
    """Words that the label must have (a list gives alternatives), and words that it mustn't."""

    mentions: str | int | float | tuple[str | int | float | tuple[str | int | float, ...], ...] = ()
    never: str | int | float | tuple[str | int | float, ...] = ()

    def __post_init__(self) -> None:
        for key in ("mentions", "never"):
            value = getattr(self, key)
            if isinstance(value, str) and re.search(r",\D", value):
                raise ValueError(f"`{key}` needs brackets around several items: [{value}]")
            items = value if isinstance(value, tuple) else (value,)
            force_setattr(self, key, tuple(self._as_text(item, key) for item in items))
        forbidden = {item.casefold() for item in self.forbidden}
        for alternatives in self.required:
            if both := [item for item in alternatives if item.casefold() in forbidden]:
                raise ValueError(f"`{both[0]}` is in both `mentions` and `never`")

    @classmethod
    def _as_text(cls, item: object, key: str) -> str | tuple[object, ...]:
        if item == () or not str(item).strip():
            raise ValueError(f"`{key}` has an empty item")
        if isinstance(item, tuple):
            return tuple(cls._as_text(alternative, key) for alternative in item)
        return javascript.well_formed(javascript.collapse(str(item)))

    @property
    def required(self) -> list[tuple[str, ...]]:
        """Each item of `mentions`, as its alternatives."""
        items = cast(tuple[str | tuple[str, ...], ...], self.mentions)
        return [(item,) if isinstance(item, str) else item for item in items]

    @property
    def forbidden(self) -> tuple[str, ...]:
        return cast(tuple[str, ...], self.never)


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
