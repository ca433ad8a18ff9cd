"""The items of OpenAI's Responses API."""

import re
from typing import Any

from ..events import Event, Thought, ToolCall, ToolResult
from ..values import decoded, first_of, objects_in, output_of

_ITEM_ENDINGS = ("_call", "_output", "_call_result")
_INPUTS = ("arguments", "input", "action", "actions", "operation", "queries", "code")
_OUTPUTS = ("output", "outputs", "results", "result", "tools")
# The server runs these tools, so the call's own item has the outcome.
_HOSTED = ("web_search", "file_search", "code_interpreter", "image_generation", "mcp")
# Codex opens a command's output with a few lines about the process.
_EXIT_CODE = re.compile(
    r"(?:[A-Z][^\n]{0,60}\n){0,3}?(?:Exit code:|Process exited with code) (-?\d+)"
)
_CODEX_FAILURE = re.compile(r"apply_patch verification failed|aborted|\w+ failed:|failed to parse")


def is_item(value: dict[str, Any]) -> bool:
    kind = value["type"]
    if kind == "reasoning":
        return "summary" in value or "content" in value
    has_fields = any(key in value for key in ("call_id", "callId", "status", "action", "arguments"))
    return has_fields and kind != "tool_call" and kind.endswith(_ITEM_ENDINGS)


def read_item(item: dict[str, Any]) -> list[Event] | None:
    if not (isinstance(item.get("type"), str) and is_item(item)):
        return None
    kind, call_id = item["type"], str(first_of(item, "call_id", "callId", "id") or "")
    if kind == "reasoning":
        parts = objects_in(item.get("summary")) or objects_in(item.get("content"))
        return [Thought(part["text"]) for part in parts if isinstance(part.get("text"), str)]
    if not kind.endswith("_call"):
        return [_result(call_id, item)]
    tool = kind.removesuffix("_call")
    name = item.get("name") or ("" if tool in ("function", "custom_tool") else tool)
    call = ToolCall(call_id, str(name), decoded(first_of(item, *_INPUTS)))
    if tool in _HOSTED and item.get("status") in (None, "completed", "failed"):
        call.result = _result(call_id, item)
        if tool == "image_generation":
            call.input, call.result.output = item.get("revised_prompt"), "[image]"
    return [call]


def _result(call_id: str, item: dict[str, Any]) -> ToolResult:
    output = first_of(item, *_OUTPUTS)
    if item.get("error") or item.get("status") == "failed":
        return ToolResult(call_id, item.get("error") or output, True)
    match decoded(output):
        case {"output": str(text), "metadata": {"exit_code": code}}:
            return ToolResult(call_id, text or f"Exit code: {code}", bool(code))
        case {"content": str(text), "success": success}:
            return ToolResult(call_id, text, success is False or None)
        case {"type": "text", "text": str(text)}:
            return ToolResult(call_id, text)
        case {"type": "computer_screenshot"}:
            return ToolResult(call_id, "[image]")
        case [*_, {"outcome": dict(outcome)}]:
            return ToolResult(call_id, output, outcome.get("exit_code") != 0)
    output = output_of(output)
    if isinstance(output, str) and (exited := _EXIT_CODE.match(output)):
        return ToolResult(call_id, output, exited[1] != "0")
    failed = isinstance(output, str) and _CODEX_FAILURE.match(output)
    return ToolResult(call_id, output, True if failed else None)
