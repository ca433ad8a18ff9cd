"""The content blocks of Anthropic's Messages API and of Bedrock's Converse API."""

from typing import Any

from ..events import Event, Thought, ToolCall, ToolResult, Turn
from ..values import objects_in, output_of


def read_part(part: dict[str, Any]) -> list[Event] | None:
    match part:
        case {"type": "thinking", "thinking": str(text)}:
            return [Thought(text)]
        case {"type": "tool_use" | "server_tool_use" | "mcp_tool_use", "name": str(name)}:
            return [ToolCall(str(part.get("id") or ""), name, part.get("input"))]
        case {"tool_use_id": call_id}:
            output = output_of(part.get("content"))
            is_error = isinstance(output, dict) and str(output.get("type")).endswith("_error")
            stated = None if part.get("is_error") is None else bool(part["is_error"])
            result = ToolResult(str(call_id or ""), output, is_error or stated)
            # After a tool that the server ran, the model goes on within the same message.
            return [result] if part.get("type") == "tool_result" else [result, Turn()]
        case {"reasoningContent": {"reasoningText": {"text": str(text)}}}:
            return [Thought(text)]
        case {"toolUse": {"toolUseId": call_id, "name": str(name)} as use}:
            return [ToolCall(str(call_id), name, use.get("input"))]
        case {"toolResult": {"toolUseId": call_id} as fields}:
            blocks = [
                b.get("text", b.get("json", "[file]")) for b in objects_in(fields.get("content"))
            ]
            output = blocks[0] if len(blocks) == 1 else blocks
            return [ToolResult(str(call_id), output, fields.get("status") == "error" or None)]
    return None
