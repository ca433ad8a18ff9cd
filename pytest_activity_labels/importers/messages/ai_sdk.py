"""The parts of the Vercel AI SDK's UI messages and model messages, from version 3 on."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..events import Approval, Event, Text, Thought, ToolCall, ToolResult, Turn
from ..privacy.human_words import DECLINED
from ..values import decoded, first_of, output_of

_THOUGHTS = ("text", "reasoning", "content")


def read_part(part: dict[str, Any]) -> list[Event] | None:
    match part:
        case {"type": "step-start"}:
            return [Turn()]
        case {"type": "reasoning"} if isinstance(text := first_of(part, *_THOUGHTS), str):
            return [Thought(text)]
        case {"toolInvocation": dict(invocation)}:
            return read_part(invocation)
        case {"type": "tool-approval-request", "approvalId": approval, "toolCallId": call_id}:
            return [Approval(str(approval), str(call_id))]
        # This answers the call first, so a later result that repeats the reason is dropped.
        case {"type": "tool-approval-response", "approved": False}:
            return [ToolResult(str(first_of(part, "toolCallId", "approvalId")), DECLINED, True)]
        case {"type": "tool-result", "toolCallId": call_id}:
            return [_model_result(str(call_id), part)]
        case {"toolCallId": call_id} if "toolName" in part or "state" in part:
            name = part.get("toolName") or str(part.get("type")).removeprefix("tool-")
            given = decoded(first_of(part, "input", "args", "rawInput"))
            call = ToolCall(str(call_id), str(name), given, _ui_result(str(call_id), part))
            return [Turn(f"step {part['step']}"), call] if "step" in part else [call]
    return None


def numbered_steps(events: Iterable[Event], message_id: str) -> Iterator[Event]:
    """One UI message holds many turns. One starts at `step-start`, or at text after a result."""
    step, after_call = 0, False
    for event in events:
        if isinstance(event, Turn) or (after_call and isinstance(event, Text | Thought)):
            step += 1
            name = event.id if isinstance(event, Turn) and event.id else step
            yield Turn(f"{message_id}/{name}")
        if not isinstance(event, Turn):
            yield event
        after_call = isinstance(event, ToolCall) and event.result is not None


def _ui_result(call_id: str, part: dict[str, Any]) -> ToolResult | None:
    match part:
        case {"state": "output-denied"} | {"approval": {"approved": False}}:
            return ToolResult(call_id, DECLINED, True)
        case {"state": "output-error"}:
            return ToolResult(call_id, part.get("errorText"), True)
        case {"state": "output-available"} if not part.get("preliminary"):
            return ToolResult(call_id, part.get("output"))
        case {"result": output}:
            return ToolResult(call_id, output)
    return None


def _model_result(call_id: str, part: dict[str, Any]) -> ToolResult:
    match output := first_of(part, "output", "result"):
        case {"type": "execution-denied"}:
            return ToolResult(call_id, DECLINED, True)
        case {"type": str(kind), "value": value}:
            return ToolResult(call_id, output_of(value), kind.startswith("error") or None)
    return ToolResult(call_id, output, True if part.get("isError") else None)
