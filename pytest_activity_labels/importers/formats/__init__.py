"""The formats of file. Each is a module that recognises its rows and yields neutral events."""

from collections.abc import Iterator
from typing import Any, Protocol

from ...support.errors import UserError
from ..events import InputFile, Skipped
from . import captured, claude_code, codex, conversations, langfuse, librechat, otlp


class Format(Protocol):
    NAME: str

    def recognises(self, row: Any) -> bool:
        """A row is a line of JSONL or CSV, a JSON document, or an item of a list."""

    def read(self, row: Any, file: InputFile) -> Iterator[Any]:
        """Yields a Run and then its events, as often as needed, and Skipped for the rest."""


# The first that recognises a row reads it.
FORMATS: tuple[Format, ...] = (
    claude_code,
    codex,
    librechat,
    captured,
    otlp,
    langfuse,
    conversations,
)
KNOWN = f"The formats are: {'; '.join(each.NAME for each in FORMATS)}."
UNKNOWN = "rows in no known format"


def read(row: Any, file: InputFile) -> Iterator[Any]:
    rows = row.get("data") if isinstance(row, dict) else row
    # Transcript lines wrap messages, but a list of them is more than one conversation.
    first = rows[0] if isinstance(rows, list) and rows else None
    is_list_of_lines = any(f.recognises(first) for f in FORMATS if f is not conversations)
    if not is_list_of_lines and (found := next((f for f in FORMATS if f.recognises(row)), None)):
        yield from found.read(row, file)
    elif isinstance(rows, list):
        for index, inner in enumerate(rows):
            try:
                yield from read(inner, file)
            except UserError as error:
                raise UserError(f"[{index}]: {error}") from None
    else:
        yield Skipped(UNKNOWN)
