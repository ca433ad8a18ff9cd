"""OpenTelemetry's GenAI spans, as OTLP JSON."""

import re
from collections.abc import Iterator
from typing import Any

from ...support import UserError
from ..events import AgentRun, InputFile
from ..values import decoded, first_of, objects_in
from . import traces
from .spans import Span, describe

NAME = "OpenTelemetry GenAI spans as OTLP JSON"

_RESOURCES = ("resourceSpans", "resource_spans", "batches")
_SCOPES = ("scopeSpans", "scope_spans", "instrumentationLibrarySpans")
# OpenLLMetry and OpenInference spread messages over attributes with numbers in their names.
_FLATTENED = re.compile(
    r"(?:gen_ai|llm)\.(?P<side>prompt|input_messages|completion|output_messages)\.(?P<message>\d{1,6})"
    r"\.(?:message\.)?(?:tool_calls\.(?P<call>\d{1,6})\.(?:tool_call\.)?(?:function\.)?)?(?P<field>\w+)"
)
_MESSAGE_EVENT = re.compile(r"gen_ai\.(user|assistant|tool)\.message")


def recognises(row: Any) -> bool:
    resources = objects_in(first_of(row, *_RESOURCES)) if isinstance(row, dict) else []
    return any(first_of(resource, *_SCOPES) is not None for resource in resources)


def read(row: Any, file: InputFile) -> Iterator[AgentRun | Span]:
    for resource in objects_in(first_of(row, *_RESOURCES)):
        for scope in objects_in(first_of(resource, *_SCOPES)):
            for span in objects_in(scope.get("spans")):
                trace = str(first_of(span, "traceId", "trace_id") or file.name)
                yield AgentRun("otlp", trace, f"the trace {trace}", arrange=traces.arrange)
                yield _span(span)


def _span(fields: dict[str, Any]) -> Span:
    attributes = _attributes(fields.get("attributes"))
    events = [
        (str(event.get("name")), _attributes(event.get("attributes")))
        for event in objects_in(fields.get("events"))
    ]
    for _, more in events:  # where older conventions put the content
        attributes = more | attributes
    attributes = _event_content(events, attributes.get("gen_ai.operation.name")) | attributes
    status = fields["status"] if isinstance(fields.get("status"), dict) else {}
    error = None
    if status.get("code") in (2, "STATUS_CODE_ERROR") or "error.type" in attributes:
        error = str(status.get("message") or attributes.get("exception.message") or "")
        if not (error or attributes.get("gen_ai.tool.call.result")):
            error = str(attributes.get("error.type", ""))
    elif attributes.get("gen_ai.tool.status") == "error":
        error = ""
    start = _seconds(first_of(fields, "startTimeUnixNano", "start_time_unix_nano"))
    span = Span(
        id=str(first_of(fields, "spanId", "span_id") or ""),
        parent=str(first_of(fields, "parentSpanId", "parent_span_id") or ""),
        kind="other",
        start=start,
        end=_seconds(first_of(fields, "endTimeUnixNano", "end_time_unix_nano")) or start,
    )
    return describe(span, str(fields.get("name") or ""), attributes, _messages(attributes), error)


def _event_content(events: list[tuple[str, dict[str, Any]]], operation: Any) -> dict[str, Any]:
    """Older conventions have an event for each message. Returns today's attributes for them."""
    given, reply = [], None
    for name, fields in events:
        body = decoded(fields.get("gen_ai.event.content"))
        fields = body if isinstance(body, dict) else fields
        if found := _MESSAGE_EVENT.fullmatch(name):
            given.append(_message(fields, found[1]))
        elif name == "gen_ai.choice":
            said = decoded(fields.get("message"))
            is_whole = isinstance(said, dict) and operation != "execute_tool"
            reply = _message(said if is_whole else {"content": said}, "assistant")
    if operation != "execute_tool":
        return {"gen_ai.input.messages": given or None, "gen_ai.output.messages": reply and [reply]}
    if not reply:
        return {}
    # Strands Agents writes a tool's input as a message to it, and its output as the choice.
    match output := reply["content"]:
        case [{"text": only}] | [{"json": only}]:
            output = only
    arguments = given[0]["content"] if given else None
    return {"gen_ai.tool.call.arguments": arguments, "gen_ai.tool.call.result": output}


def _message(fields: dict[str, Any], role: str) -> dict[str, Any]:
    content = decoded(fields.get("content"))
    message = {"role": role, "content": content, "tool_calls": fields.get("tool_calls")}
    return message | ({"tool_call_id": fields.get("id")} if role == "tool" else {})


def _attributes(pairs: Any) -> dict[str, Any]:
    return {str(pair.get("key")): _value(pair.get("value")) for pair in objects_in(pairs)}


def _value(value: Any) -> Any:
    if not (isinstance(value, dict) and value):
        return value or None
    kind, inner = next(iter(value.items()))
    if kind.startswith("array") and isinstance(inner, dict):
        return [_value(item) for item in objects_in(inner.get("values"))]
    if kind.startswith("kvlist") and isinstance(inner, dict):
        return _attributes(inner.get("values"))
    is_integer = kind.startswith("int") and re.fullmatch(r"-?\d{1,20}", str(inner))
    return int(inner) if is_integer else inner


def _messages(attributes: dict[str, Any]) -> tuple[Any, Any]:
    """The flattened input and output messages, or None for each."""
    sides: tuple[dict[int, Any], dict[int, Any]] = ({}, {})
    for key, value in attributes.items():
        if found := _FLATTENED.fullmatch(key):
            side = sides[found["side"] in ("completion", "output_messages")]
            fields = side.setdefault(int(found["message"]), {"content": None, "calls": {}})
            if found["call"]:
                fields = fields["calls"].setdefault(int(found["call"]), {})
            if found["field"] != "calls":
                fields[found["field"]] = value
    given, output = (
        [m | {"tool_calls": list(m["calls"].values())} for _, m in sorted(side.items())] or None
        for side in sides
    )
    return given, output


def _seconds(nanoseconds: Any) -> float:
    try:
        return int(nanoseconds or 0) / 1e9
    except (TypeError, ValueError, OverflowError):
        raise UserError(f"`{str(nanoseconds)[:40]}` isn't a time in nanoseconds") from None
