"""Codex's rollouts, whose lines hold the items of OpenAI's Responses API."""

from collections.abc import Iterator
from typing import Any

from ..events import AgentRun, Event, InputFile, Skipped
from ..messages import events_of, shipped_label

NAME = "Codex rollouts"

_LINE_TYPES = ("session_meta", "response_item", "event_msg", "turn_context", "compacted")


def recognises(row: Any) -> bool:
    return isinstance(row, dict) and row.get("type") in _LINE_TYPES and "payload" in row


def read(row: Any, file: InputFile) -> Iterator[AgentRun | Event | Skipped]:
    match row:
        case {"type": "session_meta", "payload": {"id": session}}:
            # A fork starts with two of these lines: its own, and then its parent session's.
            if not file.memory.get("just started"):
                file.memory.update({"session": str(session), "just started": True})
        case {"type": "response_item", "payload": item}:
            file.memory["just started"] = False
            session = file.memory.get("session", file.name)
            yield AgentRun("codex", session, f"the Codex session {session}", True, place=file.path)
            yield from events_of({"payload": item, "activity_label": shipped_label(row)})
        case _:
            yield Skipped("transcript lines that aren't messages")
