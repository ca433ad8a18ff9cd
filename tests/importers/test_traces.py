"""Langfuse and OpenTelemetry."""

import pytest

from .. import traffic
from ..traffic import HUMAN, jsonl, otlp
from .cases import INPUTS, calls, cases, imported, intents, written

PROMPT = "Tool calls:\n- sh(ls) → a.txt\n\nLabel:"


def tool(name, start, output="done", call_id=None, **more):
    fields = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name, "start": start}
    fields |= {"gen_ai.tool.call.arguments": {"n": 1}, "gen_ai.tool.call.result": output}
    return fields | ({"gen_ai.tool.call.id": call_id} if call_id else {}) | more


def chat(start, said, *names, **more):
    asks = [{"type": "tool_call", "id": n, "name": n, "arguments": {"n": 1}} for n in names]
    reply = {"role": "assistant", "parts": [{"type": "text", "content": said}, *asks]}
    return {
        "gen_ai.operation.name": "chat",
        "gen_ai.output.messages": [reply],
        "start": start,
    } | more


def names(case):
    return [[name for name, _, _ in batch] for batch in calls(case)]


def test_only_the_label_generation_of_a_tagged_trace_is_a_label(project):
    project.cli("import", INPUTS / "langfuse-label-tags.json")
    [case] = cases(project)
    assert [step.production_label for step in case.steps] == ["Found a.txt"]
    assert "Jane" not in written(project)


def test_an_old_label_is_known_by_its_trace_s_name_and_its_prompt(project):
    row = {"type": "GENERATION", "name": "llm", "traceName": "LibreChat Activity Label"}
    rows = [
        row | {"id": n, "input": text, "output": "Listed"}
        for n, text in enumerate([PROMPT, HUMAN], 1)
    ]
    [case] = imported(project, jsonl(rows))
    assert [(step.verbatim, step.production_label) for step in case.steps] == [(PROMPT, "Listed")]


def test_a_redacted_label_is_no_production_label(project):
    assert "the trace was redacted" in project.cli(
        "import", INPUTS / "langfuse-redacted-label.json"
    )
    assert cases(project)[0].steps[0].production_label is None


def test_calls_that_only_a_generation_s_messages_have(project):
    messages = traffic.openai()
    rows = [
        {"traceId": "t", "id": n, "type": "GENERATION", "startTime": f"2026-03-01T10:00:0{n}Z"}
        | {"input": messages[:n], "output": messages[n] if n < 6 else "The end."}
        for n in (6, 1, 4)
    ]
    [case] = imported(project, jsonl(rows))
    assert names(case) == [["read_file", "run_shell"], ["run_shell"]]
    assert intents(case) == ["Looking.", "Listing."]


def test_a_plain_span_is_a_call_if_the_model_asked_for_it(project):
    rows = [
        {"type": "GENERATION", "output": traffic.openai()[4]},
        {"type": "SPAN", "name": "run_shell", "input": {"cmd": "ls"}, "output": "a.txt"},
        {"type": "SPAN", "name": "classify", "input": HUMAN, "output": "question"},
    ]
    [case] = imported(project, jsonl(row | {"traceId": "t"} for row in rows))
    assert calls(case) == [[("run_shell", {"cmd": "ls"}, "a.txt")]]


@pytest.mark.parametrize("double", [{"parent": 0}, {"call_id": "c"}])
def test_a_call_that_is_traced_twice_counts_once(project, double):
    [case] = imported(
        project, otlp(tool("a", 1, call_id="c"), tool("a", 1, **double), tool("a", 2))
    )
    assert names(case) == [["a"], ["a"]]


def test_a_model_s_turns_make_the_batches_whatever_the_order_of_the_spans(project):
    failed = tool("c", 5, status={"code": 2, "message": "timed out"})
    spans = [chat(1, "First.", "a", "b"), tool("a", 2), tool("b", 3), chat(4, "Next.", "c"), failed]
    [case] = imported(project, otlp(chat(6, "The end."), *spans[::-1]))
    assert (names(case), intents(case)) == ([["a", "b"], ["c"]], ["First.", "Next."])
    assert calls(case)[1][0][2] == "failed: timed out"


def test_an_agent_inside_a_tool_is_a_case_of_its_own(project):
    inner = [chat(2, "Inner.", "b", parent=0), tool("b", 3, parent=0)]
    assert sorted(map(names, imported(project, otlp(tool("agent", 1), *inner)))) == [
        [["agent"]],
        [["b"]],
    ]


def test_messages_that_are_spread_over_attributes(project):
    call = "llm.input_messages.0.message.tool_calls.0.tool_call"
    span = {
        "openinference.span.kind": "LLM",
        "llm.input_messages.0.message.role": "assistant",
        f"{call}.id": "1",
        f"{call}.function.name": "sh",
        f"{call}.function.arguments": {"n": 1},
        "llm.input_messages.1.message.role": "tool",
        "llm.input_messages.1.message.tool_call_id": "1",
        "llm.input_messages.1.message.content": "done",
    }
    assert calls(*imported(project, otlp(span))) == [[("sh", {"n": 1}, "done")]]


def test_a_conversation_that_was_handed_to_a_tool_loses_the_person_s_words(project):
    state = {"city": "Oslo", "state": {"messages": [{"type": "human", "content": HUMAN}]}}
    [case] = imported(project, otlp(tool("a", 1, state, **{"gen_ai.tool.call.arguments": state})))
    assert calls(case)[0][0][1] == {"city": "Oslo", "state": {"messages": ["[left out]"]}}
    assert HUMAN not in written(project)


TOOL_SPAN = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "sh"}


@pytest.mark.parametrize(
    ("span", "given", "output"),
    [
        (TOOL_SPAN, "tool_arguments", "tool_response"),
        (TOOL_SPAN, "gen_ai.tool.input", "gen_ai.tool.output"),
        (TOOL_SPAN, "gcp.vertex.agent.tool_call_args", "gcp.vertex.agent.tool_response"),
        ({"ai.toolCall.name": "sh"}, "ai.toolCall.args", "ai.toolCall.result"),
        ({"openinference.span.kind": "TOOL", "tool.name": "sh"}, "input.value", "output.value"),
    ],
)
def test_each_tracer_s_names_for_a_call_s_content(project, span, given, output):
    [case] = imported(project, otlp(span | {given: {"n": 1}, output: "done"}))
    assert calls(case) == [[("sh", {"n": 1}, "done")]]


def test_a_tool_s_span_with_its_content_in_events(project):
    events = [
        ("gen_ai.tool.message", {"content": {"n": 1}}),
        ("gen_ai.choice", {"message": [{"text": "gone"}]}),
    ]
    [case] = imported(project, otlp(TOOL_SPAN | {"events": events, "gen_ai.tool.status": "error"}))
    assert calls(case) == [[("sh", {"n": 1}, "failed: gone")]]


@pytest.mark.parametrize("wrap", [dict, lambda fields: {"gen_ai.event.content": fields}])
def test_a_model_s_span_with_an_event_for_each_message(project, wrap):
    call = {"id": "1", "function": {"name": "sh", "arguments": '{"n": 1}'}}
    events = [
        ("gen_ai.user.message", wrap({"content": HUMAN})),
        ("gen_ai.assistant.message", wrap({"content": "Looking.", "tool_calls": [call]})),
        ("gen_ai.tool.message", wrap({"id": "1", "content": "done"})),
        ("gen_ai.choice", wrap({"message": {"content": "The end."}})),
    ]
    [case] = imported(project, otlp({"gen_ai.operation.name": "chat", "events": events}))
    assert (calls(case), intents(case)) == ([[("sh", {"n": 1}, "done")]], ["Looking."])
    assert HUMAN not in written(project)


def test_spans_without_content_get_a_message_that_names_the_cause(project):
    path = project.write("spans.json", jsonl([otlp(TOOL_SPAN)]).encode())
    assert "captured content" in project.cli("import", path)


def test_so_is_one_whose_model_calls_were_not_traced(project):
    project.cli("import", INPUTS / "subagent-spans.json")
    assert sorted(map(names, cases(project))) == [[["delegate"]], [["shell"]]]
