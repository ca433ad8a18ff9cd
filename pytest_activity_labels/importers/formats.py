"""Tells each row's format from its content, and reads it into the spool."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..support.errors import UserError
from ..support.files import relative_path
from ..support.text import listed
from . import langfuse, librechat, messages
from .rows import read_rows
from .spool import Spool

_UNKNOWN = "rows in no known format"


def read_file(path: Path, spool: Spool, advance: Callable[[int], object]) -> str | None:
    """Returns why a file of a known format gave nothing, if so."""
    spool.file = path.name
    spool.remember(messages.SO_FAR, None)
    added, skipped = spool.added, spool.skipped.copy()
    for place, row in read_rows(path, advance):
        try:
            _read(row, spool)
        except UserError as error:
            raise UserError(f"{place}: {error}") from None
        except RecursionError:
            raise UserError(f"{place}: a value is nested too deeply") from None
    if spool.added > added:
        return None
    reasons = spool.skipped - skipped
    found = listed(f"{reason}: {count}" for reason, count in reasons.items())
    problem = f"{relative_path(path)}: nothing to import. It has no tool call and no label request"
    problem += f" ({found})" if found else ""
    if _UNKNOWN in reasons:
        raise UserError(
            f"{problem}. The formats are LibreChat's JSON export and captured.json, Langfuse's "
            "exports, Claude Code transcripts, and Anthropic or OpenAI messages."
        )
    return problem


def _read(row: Any, spool: Spool) -> None:
    match row:
        case {"messagesTree": _} | {"conversationId": _, "messages": _}:
            librechat.read_export(row, spool)
        case {"observations": list()}:
            langfuse.read_download(row, spool)
        case {"messages": list(conversation)}:
            messages.read_conversation(conversation, spool)
        case {"type": str(), "sessionId": _, "uuid": _} | {
            "type": "user" | "assistant",
            "message": dict(),
        }:
            messages.read_transcript_line(row, spool)
        case {"role": str()} if "content" in row or "tool_calls" in row:
            messages.read_message_line(row, spool)
        case [{"role": _}, *_]:
            messages.read_conversation(row, spool)
        case [{"prompt": _}, *_]:
            librechat.read_captured(row, spool)
        case list(rows) | {"data": list(rows)}:
            for index, inner in enumerate(rows):
                try:
                    _read(inner, spool)
                except UserError as error:
                    raise UserError(f"[{index}]: {error}") from None
        case dict() if langfuse.is_row(row):
            langfuse.read_row(row, spool)
        case {"type": str()}:
            spool.skipped["transcript lines that aren't messages"] += 1
        case _:
            spool.skipped[_UNKNOWN] += 1
