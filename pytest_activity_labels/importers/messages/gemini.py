"""The parts of Gemini's messages, which Google's Agent Development Kit and CLI also log."""

from typing import Any

from ..events import Event, Thought, ToolCall, ToolResult


def read_part(part: dict[str, Any]) -> list[Event] | None:
    match part:
        case {"thought": True, "text": str(text)}:
            return [Thought(text)]
        case {"functionCall": dict(call)} | {"function_call": dict(call)}:
            name = str(call.get("name") or "")
            return [ToolCall(str(call.get("id") or name), name, call.get("args"))]
        case {"functionResponse": dict(fields)} | {"function_response": dict(fields)}:
            return [_result(fields)]
        case {"name": str(name), "result": [{"functionResponse": dict(fields)}, *_]}:
            return [ToolCall(str(part.get("id") or name), name, part.get("args"), _result(fields))]
    return None


def _result(fields: dict[str, Any]) -> ToolResult:
    return ToolResult(str(fields.get("id") or fields.get("name") or ""), fields.get("response"))
