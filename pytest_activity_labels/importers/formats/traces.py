"""Puts a trace's spans together into batches.

A call may be recorded several times: as a span, as a span inside that one, in a model's reply, and
in the input of every later generation. Its batch and context are taken from the messages, and its
outcome from the span.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from ...suite.prompt import MAX_THOUGHTS
from ..batching import batches_of
from ..events import Event, Human, LoggedBatch, Text, Thought, ToolCall, ToolResult
from ..values import as_text, without_layout
from .spans import Span

_COMPARED = 2000  # characters of an input


class _RequestedCall(Struct, eq=False):
    """A call that the model asked for, as the messages record it."""

    call: ToolCall
    input: str  # in a form that can be compared
    asked_at: float
    batch: LoggedBatch | None = None  # None unless some span's messages have it with its result
    answered_by: float = math.inf  # when a span first had its result
    span: Span | None = None


def arrange(spans: Iterable[Span]) -> Iterator[list[Event]]:
    """The batches of each agent: the main one, those that ran inside a tool, and any others."""
    by_id: dict[str, Span] = {}
    requests: dict[Any, _RequestedCall] = {}
    lone_results: dict[str, tuple[float, ToolResult]] = {}
    for span in spans:
        if span.kind == "label":
            return  # the trace's label requests are its steps
        _collect_requests(span, requests, lone_results)
        by_id.setdefault(span.id or f"#{len(by_id)}", span)
    for request in requests.values():
        if not request.call.result and request.call.id in lone_results:
            request.answered_by, request.call.result = lone_results[request.call.id]
    ordered = sorted(by_id.values(), key=lambda span: span.start)
    # A tool with a generation or an agent inside is a subagent. A generation with one inside stands
    # for the whole run, and holds its final answer.
    inner = (span for span in ordered if span.kind == "model" or span.is_agent)
    wrappers = {
        id(a) for s in inner for a in _ancestors(s, by_id) if a.kind == "tool" or s.kind == "model"
    }
    tools = _outermost_tools(ordered, by_id, wrappers)
    others = [span for span in ordered if span.kind == "other" and span.call and span.call.result]
    _pair(list(requests.values()), tools, others)
    paired = {id(request.span): request for request in requests.values() if request.span}
    lanes: defaultdict[int, list[Span]] = defaultdict(list, {0: []})
    kept = set(map(id, tools)) | paired.keys()
    calls = (span for span in ordered if id(span) in kept)
    callers = {next((id(a) for a in _ancestors(s, by_id) if a.is_agent), 0) for s in calls}
    agents = {id(span) for span in ordered if span.kind == "tool"} & wrappers
    agents |= callers if len(callers) > 1 else set()
    for span in ordered:
        if id(span) in kept or (span.kind == "model" and id(span) not in wrappers):
            lanes[next((id(a) for a in _ancestors(span, by_id) if id(a) in agents), 0)].append(span)
    unpaired = [request for request in requests.values() if not request.span]
    for lane, members in lanes.items():
        yield list(_batches(members, paired, [] if lane else unpaired))


def _collect_requests(
    span: Span,
    requests: dict[Any, _RequestedCall],
    lone_results: dict[str, tuple[float, ToolResult]],
) -> None:
    """Moves the span's calls into `requests`, and drops its repeated messages to save memory."""
    prompt = span.history.pop() if span.history and span.kind == "model" else []
    in_prompt = set(map(id, prompt))
    for events in (*span.history, [*prompt, *span.reply]):
        repeats: Counter[Any] = Counter()
        for batch in batches_of(events):
            for call in batch.calls:
                given = _comparable(call.input)
                repeats[key := (call.id, call.name, given)] += 1
                time = span.start if id(call) in in_prompt else span.end
                new = _RequestedCall(call, given, time)
                request = requests.setdefault((key, repeats[key]), new)
                is_earlier = span.kind == "model" and time < request.answered_by
                if call.result and (is_earlier or not request.batch):
                    request.call, request.batch, request.answered_by = call, batch, time
    # Where the server keeps the conversation, a prompt has results without their calls.
    made = {event.id for event in prompt if isinstance(event, ToolCall)}
    for event in prompt:
        if isinstance(event, ToolResult) and event.call_id not in made:
            lone_results.setdefault(event.call_id, (span.start, event))
    if prompt and isinstance(prompt[-1], Human):
        span.reply.insert(0, prompt[-1])
    span.history = []


def _ancestors(span: Span, by_id: dict[str, Span]) -> Iterator[Span]:
    seen = {span.id}
    while span.parent in by_id and span.parent not in seen:
        seen.add(span.parent)
        span = by_id[span.parent]
        yield span


def _outermost_tools(spans: list[Span], by_id: dict[str, Span], agents: set[int]) -> list[Span]:
    """Returns one span for each call, with a missing input or result taken from its duplicates."""
    tools: list[Span] = []
    latest: dict[tuple[str, str], Span] = {}
    for span in spans:
        if not (span.kind == "tool" and (call := span.call)):
            continue
        around = [a for a in _ancestors(span, by_id) if a.kind == "tool"]
        same = [a for a in around if a.call and _is_same_call(a.call, call, id(a) in agents)]
        duplicates = same[-1:]
        twin = latest.get((call.id, call.name)) if call.id else None
        if twin and twin.call and span.start <= twin.end and twin.call.input == call.input:
            duplicates.append(twin)
        if not duplicates:
            tools.append(span)
            latest[call.id, call.name] = span
        elif outer := duplicates[0].call:
            outer.input = call.input if outer.input is None else outer.input
            if not outer.result or (outer.result.output is None and call.result):
                outer.result = call.result
    return tools


def _is_same_call(outer: ToolCall, inner: ToolCall, is_agent: bool) -> bool:
    if outer.id and inner.id:
        return outer.id == inner.id
    is_named_alike = outer.name.endswith(inner.name) or inner.name.endswith(outer.name)
    return is_named_alike or (not is_agent and bool(inner.input) and outer.input == inner.input)


def _pair(requests: list[_RequestedCall], tools: list[Span], others: list[Span]) -> None:
    """Gives each request its span: by id, else by name and input, else by name alone."""
    by_name: defaultdict[str, list[_RequestedCall]] = defaultdict(list)
    for request in sorted(requests, key=lambda request: (request.answered_by, request.asked_at)):
        by_name[request.call.name].append(request)
    for spans in (tools, others):  # a plain span is a call only if the model asked for it
        for rule in ("id", "same input", "wrapped input", "name"):
            spans = [span for span in spans if not _took_request(span, by_name, rule)]


def _took_request(span: Span, by_name: dict[str, list[_RequestedCall]], rule: str) -> bool:
    assert span.call
    requests = by_name.get(span.call.name, []) if span.call.id or rule != "id" else []
    given = _comparable(span.call.input) if requests else ""
    for request in requests:
        if rule == "id":
            fits = request.call.id == span.call.id
        else:
            fits = request.answered_by >= span.start and (
                rule == "name"
                or request.input == given
                or (rule == "wrapped input" and request.input in given)
            )
        if fits:
            if rule != "name" or not span.call.input:
                span.call.input = request.call.input
            request.span = span
            requests.remove(request)
            return True
    return False


def _batches(
    spans: list[Span], paired: dict[int, _RequestedCall], unpaired: list[_RequestedCall]
) -> Iterator[LoggedBatch]:
    """Calls are one batch until the model speaks again, and while they overlap in time."""
    moments: list[tuple[float, int, Any]] = [(r.answered_by, 0, r) for r in unpaired]
    for span in spans:
        if span.kind != "model":
            moments.append((span.start, 1, span))
            continue
        # A reply is context for a call only if it made the call or ended before the call began.
        with_calls = any(isinstance(event, ToolCall) for event in span.reply)
        moments.append((span.start, 2, span))
        moments.append((span.start, 3, span.reply) if with_calls else (span.end, 0, span.reply))
    has_turns = any(span.kind == "model" for span in spans)
    batches: dict[int, LoggedBatch] = {}
    intent, thoughts = "", list[str]()
    current, busy_until, model_spoke = None, 0.0, True
    for time, _, item in sorted(moments, key=lambda moment: moment[:2]):
        if isinstance(item, list):
            for event in item:
                if isinstance(event, Human):
                    intent, thoughts = "", []
                elif isinstance(event, Text) and event.text.strip():
                    intent = event.text.strip()
                elif isinstance(event, Thought) and event.text.strip():
                    thoughts.append(event.text.strip())
            continue
        if isinstance(item, Span) and item.kind == "model":
            model_spoke = True
            continue
        request = item if isinstance(item, _RequestedCall) else paired.get(id(item))
        if request and (known := request.batch):
            current = batches.setdefault(id(known), LoggedBatch([], known.intent, known.thoughts))
        elif current is None or (time >= busy_until and (model_spoke or not has_turns)):
            current = LoggedBatch([], intent, thoughts[-MAX_THOUGHTS:])
            batches[id(current)] = current
        current.calls.append(_merged(item if isinstance(item, Span) else None, request))
        thoughts, model_spoke = [], False
        if isinstance(item, Span):
            busy_until = max(busy_until, item.end)
    yield from batches.values()


def _merged(span: Span | None, request: _RequestedCall | None) -> ToolCall:
    traced = span.call if span else None
    if not request:
        assert span and traced
        return ToolCall(traced.id or span.id, traced.name, traced.input, traced.result)
    asked, result = request.call, traced.result if traced else None
    if asked.result and not (result and (result.failed or result.output not in (None, {}))):
        result = asked.result
    elif result and asked.result and asked.result.failed:
        result.failed = True
    return ToolCall(asked.id, asked.name, (traced or asked).input, result, asked.label)


def _comparable(given: Any) -> str:
    return without_layout(as_text(given, _COMPARED)[:_COMPARED])
