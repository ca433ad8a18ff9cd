"""The neutral events that every format is reduced to."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct

UNKNOWN = "rows in no known format"  # a reason for `Skipped`


class Human(Struct):
    """A person spoke, so what the agent said before no longer applies."""

    digest: str = ""  # tells conversations apart, since the words themselves are never kept


class Turn(Struct):
    """The model starts a message, or goes on with the message that has this id."""

    id: str = ""


class Text(Struct):
    text: str


class Thought(Struct):
    text: str


class ToolResult(Struct):
    call_id: str
    output: Any
    failed: bool | None = None  # None if the format doesn't record it


class Approval(Struct):
    """A result with this id is a person's answer to a call."""

    id: str
    call_id: str


class ToolCall(Struct):
    id: str
    name: str
    input: Any
    result: ToolResult | None = None  # None if it follows as an event of its own
    label: str | None = None  # the one that production showed for its batch


class LoggedBatch(Struct):
    """The calls that get one label. Only a format that records batches yields them itself."""

    calls: list[ToolCall]
    intent: str = ""
    thoughts: list[str] = []
    label: str | None = None  # the one that production showed
    prompt: str | None = None  # the label request, if it was captured. The calls are read from it.
    id: str = ""  # of the step, if the source names it
    opening: str = ""  # the digest of the conversation's first human message


Event = Human | Turn | Approval | Text | Thought | ToolCall | ToolResult | LoggedBatch


class AgentRun(Struct, frozen=True):
    """A session, trace or conversation. The events yielded after it belong to it.

    Runs with equal fields are merged, even if they come from different rows or files.
    """

    kind: str
    key: str  # the source's id for it, if any
    description: str  # for the case's notes
    resumable: bool = False  # a later run may start by repeating this one's steps
    # For a source whose rows are out of order: turns all that was yielded into lists of events,
    # one list for each agent.
    arrange: Callable[[Iterable[Any]], Iterator[Iterable[Event]]] | None = None
    place: str = ""  # keeps runs with the same key apart


class Skipped(Struct):
    """Something that was left out, to be counted in the summary."""

    reason: str


class InputFile(Struct):
    """The file that a format is reading."""

    name: str
    path: str
    memory: dict[Any, Any] = {}  # what the format must remember between rows
    _places: int = 0

    def new_place(self) -> str:
        """Returns a new `place`, for a run that must not be merged with any other."""
        self._places += 1
        return f"{self.path}:{self._places}"
