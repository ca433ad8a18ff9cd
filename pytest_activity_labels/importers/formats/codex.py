"""Codex's rollouts, whose lines hold the items of OpenAI's Responses API."""

from collections.abc import Iterator
from typing import Any

from ..events import Event, InputFile, Run, Skipped
from ..messages import events_of

NAME = "Codex rollouts"

_LINE_TYPES = ("session_meta", "response_item", "event_msg", "turn_context", "compacted")


def recognises(row: Any) -> bool:
    return isinstance(row, dict) and row.get("type") in _LINE_TYPES and "payload" in row


def read(row: Any, file: InputFile) -> Iterator[Run | Event | Skipped]:
    match row:
        case {"type": "session_meta", "payload": {"id": session}}:
            # A fork has its own line first, and then that of the session that it repeats.
            if not file.memory.get("just started"):
                file.memory.update({"session": str(session), "just started": True})
        case {"type": "response_item", "payload": item}:
            file.memory["just started"] = False
            session = file.memory.get("session", file.name)
            yield Run("codex", session, f"the Codex session {session}", True, place=file.path)
            yield from events_of(item)
        case _:
            yield Skipped("transcript lines that aren't messages")
