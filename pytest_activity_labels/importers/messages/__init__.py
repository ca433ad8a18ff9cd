"""Reads one message into events, in the dialect of any API or framework."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ...support.text import digest
from ..events import Call, Event, Human, Result, Text, Thought, Turn
from ..values import decoded, first_of, objects_in, output_of
from . import ai_sdk, anthropic, frameworks, gemini, openai_chat, responses
from .envelopes import unwrapped

# Each returns the events of one part of a message, or None if the part isn't in its dialect.
_DIALECTS: tuple[Callable[[dict[str, Any]], list[Event] | None], ...] = (
    anthropic.read_part,
    ai_sdk.read_part,
    gemini.read_part,
    frameworks.read_part,
    openai_chat.read_part,
    responses.read_item,
)
_RESULT_IDS = ("tool_call_id", "toolCallId", "tool_use_id", "tool_call_ids", "call_id")


def is_message(value: Any) -> bool:
    return unwrapped(value) is not None


def events_of_all(messages: Iterable[Any]) -> list[Event]:
    """The events of a conversation. A result that names no call answers the next open one."""
    events: list[Event] = []
    open_calls: list[Call] = []
    for message in messages:
        for event in events_of(message):
            if isinstance(event, Call) and not event.result:
                open_calls.append(event)
            elif isinstance(event, Result) and open_calls:
                named = (c for c in open_calls if event.call_id in (c.id, c.name, ""))
                if call := next(named, None):
                    open_calls.remove(call)
                    event.call_id = call.id
            elif isinstance(event, Turn | Human) and events and isinstance(events[-1], Result):
                open_calls = []
            events.append(event)
    return events


def events_of(value: Any) -> Iterator[Event]:
    message = unwrapped(value)
    if message is None:
        return
    role, turn = message["role"], str(message.get("id") or "")
    if role == "item":
        yield from _read_part(message)
        return
    events = list(_joined_texts(event for part in _parts(message) for event in _read_part(part)))
    results = [event for event in events if isinstance(event, Result)]
    if role == "assistant":
        is_ui = "parts" in message or "toolInvocations" in message
        yield Turn(turn)
        yield from ai_sdk.numbered_steps(events, turn or digest(message)) if is_ui else events
    elif role == "tool":
        yield from results or _tool_message(message)
    else:
        # Only the agent's text is ever passed on.
        said = "".join(event.text for event in events if isinstance(event, Text)).strip()
        yield from results
        if role == "user" and (not results or (said and not said.startswith("<system-reminder>"))):
            yield Human(digest(said))


def _parts(message: dict[str, Any]) -> Iterator[dict[str, Any]]:
    extra = message.get("additional_kwargs")
    fields = extra | {k: v for k, v in message.items() if v} if isinstance(extra, dict) else message
    if isinstance(thought := first_of(fields, "reasoning_content", "reasoning", "thinking"), str):
        yield {"type": "thinking", "thinking": thought}
    content = fields.get("parts") or fields.get("content") or fields.get("blocks")
    if isinstance(content, str) and fields.get("finish_reason") == "tool_calls":
        content = objects_in(decoded(content)) or content  # some tracers put the calls here
    parts = [
        {"type": "text", "text": part} if isinstance(part, str) else part
        for part in (content if isinstance(content, list) else [content])
        if isinstance(part, str | dict)
    ]
    yield from parts
    calls = first_of(fields, "tool_calls", "toolCalls", "toolInvocations")
    if calls or fields.get("function_call"):
        # Frameworks list a call beside the provider's own block for it.
        made = {e.id for part in parts for e in _read_part(part) if isinstance(e, Call)}
        for call in objects_in(decoded(calls) or fields.get("function_call")):
            if first_of(call, "id", "toolCallId") not in list(made):
                yield call if "toolCallId" in call else call | {"type": "tool_call"}


def _read_part(part: dict[str, Any]) -> list[Event]:
    match part:
        case {"thought": True, "text": str(text)}:
            return [Thought(text)]
        case {"type": "text" | "output_text" | "input_text"} | {"part_kind": "text"}:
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


def _tool_message(message: dict[str, Any]) -> list[Result]:
    call_id = first_of(message, *_RESULT_IDS) or first_of(message, "name", "tool_name") or ""
    flags = first_of(message, "is_error", "isError", "tool_call_error")
    failed = True if message.get("status") == "error" else flags and True
    output = output_of(first_of(message, "content", "output", "result"))
    return [Result(str(call_id[0] if isinstance(call_id, list) else call_id), output, failed)]
