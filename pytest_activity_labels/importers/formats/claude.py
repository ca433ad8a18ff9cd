"""Claude Code's transcripts, and what it prints with --output-format=stream-json."""

from collections.abc import Iterator
from typing import Any

from ..events import AgentRun, Event, Human, InputFile, Skipped
from ..messages import events_of, is_message, shipped_label

NAME = "Claude Code transcripts"

_LINES_WITHOUT_SESSION = ("summary", "file-history-snapshot")


def recognises(row: Any) -> bool:
    if not isinstance(row, dict) or "type" not in row or "traceId" in row or "trace_id" in row:
        return False
    if row["type"] in ("user", "assistant") and isinstance(row.get("message"), dict):
        return True
    if "uuid" in row:
        return "sessionId" in row or "session_id" in row
    is_other_log = "input" in row or "messages" in row or is_message(row)
    return row["type"] in _LINES_WITHOUT_SESSION or ("sessionId" in row and not is_other_log)


def read(row: Any, file: InputFile) -> Iterator[AgentRun | Event | Skipped]:
    yield _run(row, file)
    message = row.get("message")
    if isinstance(message, dict) and not row.get("isMeta"):
        fields = {"role": row["type"], "id": row.get("uuid"), "activity_label": shipped_label(row)}
        yield from events_of(fields | message)
    elif _is_queued_prompt(row.get("attachment")):
        yield Human()
    else:
        yield Skipped("transcript lines that aren't messages")


def _is_queued_prompt(attachment: Any) -> bool:
    """Notices from background tasks are queued too, with another mode."""
    match attachment:
        case {"type": "queued_command"}:
            return bool(attachment.get("commandMode", "prompt") == "prompt")
    return False


def _run(line: dict[str, Any], file: InputFile) -> AgentRun:
    session = str(line.get("sessionId") or line.get("session_id") or file.name)
    key, description = session, f"the Claude Code session {session}"
    agent = line.get("parent_tool_use_id")
    if line.get("isSidechain"):  # a subagent's lines, which may alternate with others
        parent = file.memory.get(("agent", str(line.get("parentUuid"))))
        agent = line.get("agentId") or parent or line.get("uuid")
        file.memory["agent", str(line.get("uuid"))] = agent
    if agent:
        key, description = f"{session}/{agent}", f"a subagent of {description}"
    return AgentRun("claude-code", key, description, resumable=True)
