"""One span of a trace, as Langfuse and OpenTelemetry both describe it."""

import re
from typing import Any, Literal

from msgspec import Struct

from ..events import Event, ToolCall, ToolResult
from ..messages import events_of, events_of_all
from ..messages.envelopes import conversations_in, unwrapped
from ..privacy.human_words import LEFT_OUT
from ..values import decoded, first_of, output_of

Kind = Literal["tool", "model", "label", "other"]

# The attributes of OpenTelemetry, OpenInference, the AI SDK, Google's ADK and others.
_TOOL_NAME = ("gen_ai.tool.name", "ai.toolCall.name", "tool.name", "tool_name")
_CALL_ID = ("gen_ai.tool.call.id", "ai.toolCall.id", "tool.id", "tool_call_id")
_TOOL_INPUT = (
    *("gen_ai.tool.call.arguments", "ai.toolCall.args", "ai.toolCall.input", "tool_arguments"),
    *("gcp.vertex.agent.tool_call_args", "gen_ai.tool.input", "gen_ai.tool.arguments"),
)
_TOOL_OUTPUT = (
    *("gen_ai.tool.call.result", "ai.toolCall.result", "ai.toolCall.output", "tool_response"),
    *("gcp.vertex.agent.tool_response", "gen_ai.tool.output", "gen_ai.tool.result"),
)
_INPUT = (
    *("gen_ai.input.messages", "ai.prompt.messages", "gcp.vertex.agent.llm_request"),
    *("input.value", "traceloop.entity.input", "langfuse.observation.input", "gen_ai.prompt"),
)
_OUTPUT = (
    *("gen_ai.output.messages", "ai.response.text", "gcp.vertex.agent.llm_response"),
    *("output.value", "traceloop.entity.output", "langfuse.observation.output"),
    "gen_ai.completion",
)
_KIND = (
    *("gen_ai.operation.name", "openinference.span.kind", "traceloop.span.kind"),
    *("langsmith.span.kind", "langfuse.observation.type", "ai.operationId"),
)
_TOOL_KINDS = {"execute_tool", "tool", "ai.toolcall"}
_AGENT_KINDS = {"invoke_agent", "agent"}
_MODEL_KINDS = re.compile(r"chat|generate_content|text_completion|llm|generation|ai\..*\.do\w+")
_TOOL_TITLE = re.compile(
    r"(?:execute_tool |running tool: |tools/call |tool(?:[ _]call)?(?:: ?|\.))(?P<name>\S+?)"
    r"(?:\.(?:success|error)(?:-\d+)?)?",
    re.IGNORECASE,
)
# Spans that only mark a moment in a call, or that sum up several calls.
_NOT_A_CALL = re.compile(
    r"\.(start|finish|retry)(-\d+)?\Z|\(merged( tools)?\)\Z|\A(running (\d+ )?)?tools\Z"
)


class Span(Struct):
    id: str
    parent: str
    kind: Kind
    start: float
    end: float
    is_agent: bool = False
    call: ToolCall | None = None  # the span read as a tool call, in case it turns out to be one
    history: list[list[Event]] = []
    reply: list[Event] = []

    def has_calls(self) -> bool:
        events = (event for events in (*self.history, self.reply) for event in events)
        return self.kind == "tool" or any(isinstance(event, ToolCall) for event in events)


def describe(
    span: Span, title: str, attributes: dict[str, Any], io: tuple[Any, Any], error: str | None
) -> Span:
    """Fills in what a span did. `error` is None unless it failed, and may then be empty."""
    given, output = (decoded(value) for value in io)
    given = decoded(first_of(attributes, *_INPUT)) if given is None else given
    output = decoded(first_of(attributes, *_OUTPUT)) if output is None else output
    name, titled = first_of(attributes, *_TOOL_NAME), _TOOL_TITLE.fullmatch(title)
    kinds = {str(attributes[key]).lower() for key in _KIND if key in attributes} - {"span"}
    if _NOT_A_CALL.search(title) and span.kind != "model":
        span.kind = "other"
        return span
    if kinds & _TOOL_KINDS or (span.kind == "other" and not kinds and (name or titled)):
        span.kind = "tool"
    elif span.kind == "other" and any(map(_MODEL_KINDS.fullmatch, kinds)):
        span.kind = "model"
    if span.kind != "tool":
        span.history = [events_of_all(messages) for messages in conversations_in(given)]
        replies = list(conversations_in(output))
        if span.kind == "model":
            span.reply = events_of_all(replies[0]) if replies else _bare_reply(output)
        else:
            span.history += map(events_of_all, replies)
    if span.kind == "tool" or (span.kind == "other" and not span.history):
        given = _attribute_or(given, attributes, _TOOL_INPUT)
        output = _attribute_or(output, attributes, _TOOL_OUTPUT)
        is_empty = given is None and output is None and error is None
        result = None if is_empty else _result(output, error)
        call_id = str(first_of(attributes, *_CALL_ID) or (result and result.call_id) or "")
        name = name or (titled["name"] if titled else title.removesuffix(".tool"))
        if result:
            result.output = _without_user_messages(result.output)
        span.call = ToolCall(call_id, str(name), _without_user_messages(given), result)
    span.is_agent |= bool(kinds & _AGENT_KINDS)
    return span


def _without_user_messages(value: Any) -> Any:
    """A framework may hand a tool the whole conversation, and trace that as its input."""
    if isinstance(value, list):
        return list(map(_without_user_messages, value))
    if not isinstance(value, dict):
        return value
    if (message := unwrapped(value)) and message["role"] == "user":
        return LEFT_OUT
    return {key: _without_user_messages(item) for key, item in value.items()}


def _attribute_or(value: Any, attributes: dict[str, Any], keys: tuple[str, ...]) -> Any:
    recorded = decoded(first_of(attributes, *keys))
    return value if recorded in (None, {}) and value is not None else recorded


def _bare_reply(output: Any) -> list[Event]:
    """Reads a model's output that has no role."""
    has_content = isinstance(output, dict) and ("content" in output or "tool_calls" in output)
    return list(events_of((output if has_content else {"content": output}) | {"role": "assistant"}))


def _result(output: Any, error: str | None) -> ToolResult:
    result = ToolResult("", output_of(output))
    match output:
        case {"content": list(blocks)} if isinstance(text := output_of(blocks), str):  # MCP
            result = ToolResult("", text, bool(first_of(output, "isError", "is_error")) or None)
        case {"id": _, "name": _, "response": response}:  # Gemini
            result = ToolResult("", response)
    if (message := unwrapped(output)) and message["role"] == "tool":  # LangChain
        result = next((e for e in events_of(message) if isinstance(e, ToolResult)), result)
    return result if error is None else ToolResult(result.call_id, error or result.output, True)
