"""The formats of file. Each is a module that recognises its rows and yields neutral events."""

from collections.abc import Iterator
from typing import Any, Protocol

from ...support import UserError
from ..events import UNKNOWN, InputFile, Skipped
from . import atif, captured, claude, codex, conversations, langfuse, langsmith, librechat, otlp


class Format(Protocol):
    NAME: str

    def recognises(self, row: Any) -> bool:
        """A row is a line of JSONL or CSV, a JSON document, or an item of a list."""

    def read(self, row: Any, file: InputFile) -> Iterator[Any]:
        """Yields an AgentRun and then its events, as often as needed, and Skipped for the rest."""


# The first that recognises a row reads it. A bare list of messages is the last resort.
_LOGS: list[Format] = [claude, codex, librechat, captured, atif, otlp, langsmith, langfuse]
FORMATS: list[Format] = [*_LOGS, conversations]
KNOWN = f"The formats are: {'; '.join(each.NAME for each in FORMATS)}."


def read(row: Any, file: InputFile) -> Iterator[Any]:
    rows = row.get("data") if isinstance(row, dict) else row
    if not _is_list_of_lines(rows):
        for each in FORMATS:
            if each.recognises(row):
                yield from each.read(row, file)
                return
    if not isinstance(rows, list):
        yield Skipped(UNKNOWN)
        return
    for index, inner in enumerate(rows):
        try:
            yield from read(inner, file)
        except UserError as error:
            raise UserError(f"[{index}]: {error}") from None


def _is_list_of_lines(rows: Any) -> bool:
    """Whether this is a list of a format's rows, which could be mistaken for one conversation."""
    return isinstance(rows, list) and any(log.recognises(row) for row in rows[:1] for log in _LOGS)
