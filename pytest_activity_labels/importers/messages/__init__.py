"""Reads one message into events, in the dialect of any API or framework."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...support import digest
from ..events import Event, Human, Text, ToolCall, ToolResult, Turn
from ..privacy.human_words import DECLINED
from ..values import decoded, first_of, objects_in, output_of
from . import ai_sdk, frameworks, responses, vendors
from .envelopes import unwrapped

# Each returns the events of one part of a message, or None if the part isn't in its dialect.
_DIALECTS = (
    vendors.anthropic_part,
    ai_sdk.read_part,
    vendors.gemini_part,
    frameworks.read_part,
    vendors.openai_part,
    responses.read_item,
)
_THOUGHT_FIELDS = ("reasoning_content", "reasoning", "thinking")
_CALL_FIELDS = ("tool_calls", "toolCalls", "toolInvocations", "function_call")
_SIDE_FIELDS = frozenset(_THOUGHT_FIELDS + _CALL_FIELDS)
_LABEL_FIELDS = ("productionLabel", "production_label", "activity_label", "activityLabel")
_RESULT_IDS = ("tool_call_id", "toolCallId", "tool_use_id", "tool_call_ids", "call_id")


def is_message(value: Any) -> bool:
    return unwrapped(value) is not None


def events_of_all(messages: Iterable[Any]) -> list[Event]:
    return [event for message in messages for event in events_of(message)]


def events_of(value: Any) -> Iterator[Event]:
    message = unwrapped(value)
    if message is None:
        return
    if isinstance(extra := message.get("additional_kwargs"), dict):
        message |= {key: value for key, value in extra.items() if not message.get(key)}
    role, turn = message["role"], str(message.get("id") or "")
    if role == "item":
        yield from _with_label(_read_part(message), message, value)
        return
    events = _joined_texts([event for part in _parts(message) for event in _read_part(part)])
    if role == "assistant":
        if "parts" in message or "toolInvocations" in message:
            events = list(ai_sdk.numbered_steps(events, turn or digest(message)))
        if not (events and isinstance(events[0], Turn)):
            yield Turn(turn)
        yield from _with_label(events, message, value)
        return
    results = [event for event in events if isinstance(event, ToolResult)]
    results.sort(key=lambda result: result.output != DECLINED)
    if role == "tool":
        is_approval = any("approvalId" in part for part in _parts(message))
        yield from results if results or is_approval else [_tool_message(message, events)]
    else:
        # A person's words are reduced to a digest here, so they can't reach the corpus.
        said = "".join(event.text for event in events if isinstance(event, Text)).strip()
        yield from results
        if role == "user" and (not results or (said and not said.startswith("<system-reminder>"))):
            yield Human(digest(said))


def shipped_label(fields: dict[str, Any]) -> str | None:
    return label if isinstance(label := first_of(fields, *_LABEL_FIELDS), str) else None


def _with_label(events: list[Event], message: dict[str, Any], wrapper: Any) -> list[Event]:
    """The label that shipped may stand on the message that makes the calls, or on its wrapper."""
    if calls := [event for event in events if isinstance(event, ToolCall)]:
        calls[-1].label = shipped_label(message) or shipped_label(wrapper)
    return events


def _parts(message: dict[str, Any]) -> list[dict[str, Any]]:
    content = decoded(message.get("parts")) or message.get("content") or message.get("blocks")
    if isinstance(content, str) and message.get("finish_reason") == "tool_calls":
        content = objects_in(decoded(content)) or content  # some tracers put the calls here
    parts = [
        part if isinstance(part, dict) else {"type": "text", "text": part}
        for part in (content if isinstance(content, list) else [content])
    ]
    return parts if _SIDE_FIELDS.isdisjoint(message) else _with_side_fields(parts, message)


def _with_side_fields(parts: list[dict[str, Any]], message: dict[str, Any]) -> list[dict[str, Any]]:
    """Adds the thought and the calls that a message has beside its content."""
    listed = objects_in(decoded(next(filter(None, map(message.get, _CALL_FIELDS)), None)))
    if any("toolInvocation" in part for part in parts):  # the fields only sum up the parts
        return parts
    if any("step" in call for call in listed):  # `content` then has later steps' text too
        return listed
    # Frameworks list a call beside the provider's own block, whose input is empty if it streamed.
    ids = [call.get("id") for call in listed]
    parts = [p for p in parts if p.get("type") != "tool_use" or p.get("id") not in ids]
    made = [event.id for part in parts for event in _read_part(part) if isinstance(event, ToolCall)]
    calls = [
        call if "toolCallId" in call else call | {"type": "tool_call"}
        for call in listed
        if first_of(call, "id", "toolCallId") not in made
    ]
    return [{"type": "thinking", "thinking": first_of(message, *_THOUGHT_FIELDS)}, *parts, *calls]


def _read_part(part: dict[str, Any]) -> list[Event]:
    if part.get("type") in ("text", "output_text", "input_text") or part.get("part_kind") == "text":
        text = first_of(part, "text", "content")
        return [Text(text)] if isinstance(text, str) else []
    for read in _DIALECTS:
        if (events := read(part)) is not None:
            return events
    return [Text(part["text"])] if "type" not in part and isinstance(part.get("text"), str) else []


def _joined_texts(events: Iterable[Event]) -> list[Event]:
    """Citations split one text into several blocks."""
    joined: list[Event] = []
    for event in events:
        if isinstance(event, Text) and joined and isinstance(joined[-1], Text):
            joined[-1].text += event.text
        else:
            joined.append(event)
    return joined


def _tool_message(message: dict[str, Any], events: list[Event]) -> ToolResult:
    call_id = first_of(message, *_RESULT_IDS) or first_of(message, "name", "tool_name") or ""
    call_id = str(call_id[0] if isinstance(call_id, list) else call_id)
    output = output_of(first_of(message, "content", "output", "result"))
    if output is None:  # it is in the parts
        output = "".join(event.text for event in events if isinstance(event, Text)) or None
    if message.get("status") == "error" or message.get("error"):
        return ToolResult(call_id, output or message.get("error"), True)
    flag = first_of(message, "is_error", "isError", "tool_call_error")
    return ToolResult(call_id, output, None if flag is None else bool(flag))
