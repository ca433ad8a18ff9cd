"""The parts of a message in the vendors' own APIs."""

from typing import Any

from ..events import Event, Thought, ToolCall, ToolResult, Turn
from ..values import decoded, first_of, objects_in, output_of


def anthropic_part(part: dict[str, Any]) -> list[Event] | None:
    """The content blocks of Anthropic's Messages API and of Bedrock's Converse API."""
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
            content = objects_in(fields.get("content"))
            blocks = [block.get("text", block.get("json", "[file]")) for block in content]
            output = blocks[0] if len(blocks) == 1 else blocks
            return [ToolResult(str(call_id), output, fields.get("status") == "error" or None)]
    return None


def gemini_part(part: dict[str, Any]) -> list[Event] | None:
    """The parts of Gemini's messages, which Google's Agent Development Kit and CLI also log."""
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


def openai_part(part: dict[str, Any]) -> list[Event] | None:
    """The calls of OpenAI's chat completions, also as LangChain and OpenTelemetry spell them."""
    match part:
        case {"function": {"name": str(name)} as call} | {"custom": {"name": str(name)} as call}:
            pass
        case {"type": "tool_call" | "server_tool_call" | "toolCall", "name": str(name)} as call:
            pass
        case _:
            return None
    given = decoded(first_of(call, "arguments", "args", "input", "parameters"))
    # The older `function_call` has no id, and its result names the function.
    return [ToolCall(str(part.get("id") or name), name, given)]
