"""The calls of OpenAI's chat completions, also as LangChain and OpenTelemetry spell them."""

from typing import Any

from ..events import Event, ToolCall
from ..values import decoded, first_of


def read_part(part: dict[str, Any]) -> list[Event] | None:
    match part:
        case {"function": {"name": str(name)} as fields} | {
            "custom": {"name": str(name)} as fields
        }:
            pass
        case {"type": "tool_call" | "server_tool_call" | "toolCall", "name": str(name)} as fields:
            pass
        case _:
            return None
    given = decoded(first_of(fields, "arguments", "args", "input", "parameters"))
    # The older `function_call` has no id, and its result names the function.
    return [ToolCall(str(part.get("id") or name), name, given)]
