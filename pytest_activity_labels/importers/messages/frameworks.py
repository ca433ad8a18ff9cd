"""The message parts of OpenTelemetry, Pydantic AI, AutoGen, Haystack, Inspect and OpenCode."""

from typing import Any

from ..events import Event, Text, Thought, ToolCall, ToolResult
from ..privacy.human_words import DECLINED
from ..values import decoded, first_of, output_of


def read_part(part: dict[str, Any]) -> list[Event] | None:
    call_id = str(first_of(part, "tool_call_id", "call_id", "callID", "id") or "")
    match part:
        # OpenTelemetry
        case {"type": "tool_call_response"}:
            return [ToolResult(call_id, output_of(first_of(part, "response", "result")))]
        # Pydantic AI, whose traces have `type` for `part_kind`
        case {"content": str(text)} if first_of(part, "part_kind", "type") == "thinking":
            return [Thought(text)]
        case {"part_kind": "user-prompt", "content": content}:
            return [Text(str(content))]
        case {"part_kind": "tool-call" | "builtin-tool-call", "tool_name": str(name)}:
            return [ToolCall(call_id, name, decoded(part.get("args")))]
        case {"part_kind": "tool-return", "outcome": "denied"}:  # its content is the reason
            return [ToolResult(call_id, DECLINED, True)]
        case {"part_kind": "tool-return" | "builtin-tool-return" | "retry-prompt" as kind}:
            failed = kind == "retry-prompt" or part.get("outcome") not in (None, "success")
            return [ToolResult(call_id, part.get("content"), failed or None)]
        # AutoGen
        case {"id": _, "name": str(name), "arguments": given} if "type" not in part:
            return [ToolCall(call_id, name, decoded(given))]
        case {"call_id": _, "content": content} if "type" not in part:
            return [ToolResult(call_id, content, True if part.get("is_error") else None)]
        # Haystack
        case {"tool_call": {"tool_name": str(name)} as call}:
            return [ToolCall(str(call.get("id") or name), name, call.get("arguments"))]
        case {"tool_call_result": {"origin": dict(call)} as fields}:
            call_id = str(call.get("id") or call.get("tool_name"))
            return [ToolResult(call_id, fields.get("result"), bool(fields.get("error")))]
        # Inspect
        case {"function": str(name), "arguments": given}:
            return [ToolCall(call_id, name, decoded(given))]
        # OpenCode
        case {"type": "tool", "tool": str(name), "state": {"status": status} as state}:
            result = ToolResult(call_id, first_of(state, "output", "error"), status == "error")
            is_over = status in ("completed", "error")
            return [ToolCall(call_id, name, state.get("input"), result if is_over else None)]
    return None
