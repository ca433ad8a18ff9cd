"""The same conversation in each dialect and envelope."""

import json

import pytest

from ..traffic import HUMAN, jsonl
from .cases import calls, imported, intents, written

A, B = {"path": "a"}, {"path": "b"}
USAGE = {"prompt_tokens": 9, "completion_tokens": 2}
ASKED = {"role": "user", "content": HUMAN}


def langchain(wrap):
    def said(content, call_id, given):
        return {"content": content, "tool_calls": [{"name": "read", "args": given, "id": call_id}]}

    return [
        wrap("human", {"content": HUMAN}),
        wrap("ai", said("Looking.", "1", A)),
        wrap("tool", {"content": "one", "tool_call_id": "1", "status": "success"}),
        wrap("ai", said([{"type": "tool_use", "id": "2", "name": "read", "input": B}], "2", B)),
        wrap("tool", {"content": "gone", "tool_call_id": "2", "status": "error"}),
    ]


def dumped(kind, fields):
    name = {"human": "HumanMessage", "ai": "AIMessageChunk", "tool": "ToolMessage"}[kind]
    return {"lc": 1, "type": "constructor", "id": ["langchain", name], "kwargs": fields}


def two_turns(call, result, text, key="content", agent="assistant", tool="tool"):
    return [
        {"role": "user", key: [text(HUMAN)]},
        {"role": agent, key: [text("Looking."), call("1", A)]},
        {"role": tool, key: [result("1", "one", False)]},
        {"role": agent, key: [call("2", B)]},
        {"role": tool, key: [result("2", "gone", True)]},
    ]


def invocation(step, given, result):
    fields = {"toolCallId": str(step), "toolName": "read", "args": given, "result": result}
    return fields | {"state": "result", "step": step}


def without_step(fields):
    return {key: value for key, value in fields.items() if key != "step"}


def text_part(text):
    return {"type": "text", "text": text}


RESPONSES = [
    ASKED,
    {
        "type": "message",
        "role": "assistant",
        "content": [{"type": "output_text", "text": "Looking."}],
    },
    {
        "type": "function_call",
        "id": "fc1",
        "call_id": "1",
        "name": "read",
        "arguments": json.dumps(A),
    },
    {"type": "function_call_output", "call_id": "1", "output": "one"},
    {
        "type": "function_call",
        "id": "fc2",
        "call_id": "2",
        "name": "read",
        "arguments": json.dumps(B),
    },
    {"type": "function_call_output", "call_id": "2", "output": "Error: gone"},
]
INVOCATIONS = [invocation(0, A, "one"), invocation(1, B, {"error": "gone"})]
DIALECTS = {
    "responses": RESPONSES,
    "langchain dumps": langchain(dumped),
    "langchain dicts": langchain(lambda kind, fields: {"type": kind, "data": fields}),
    "langchain models": langchain(lambda kind, fields: fields | {"type": kind}),
    "ai sdk 5": [
        {"role": "user", "parts": [text_part(HUMAN)]},
        {
            "id": "m",
            "role": "assistant",
            "parts": [
                *({"type": "step-start"}, text_part("Looking.")),
                {
                    "type": "tool-read",
                    "toolCallId": "1",
                    "state": "output-available",
                    "input": A,
                    "output": "one",
                },
                {"type": "step-start"},
                {
                    "type": "dynamic-tool",
                    "toolName": "read",
                    "toolCallId": "2",
                    "state": "output-error",
                    "input": B,
                    "errorText": "gone",
                },
                {"type": "tool-read", "toolCallId": "3", "state": "input-available", "input": A},
                *({"type": "step-start"}, text_part("All done.")),
            ],
        },
    ],
    "ai sdk 4": [
        ASKED,
        {
            "role": "assistant",
            "content": "Looking.All done.",
            "toolInvocations": INVOCATIONS,
            "parts": [
                text_part("Looking."),
                *({"type": "tool-invocation", "toolInvocation": each} for each in INVOCATIONS),
                text_part("All done."),
            ],
        },
    ],
    "ai sdk 3": [
        ASKED,
        *(
            {"role": "assistant", "content": said, "toolInvocations": [without_step(each)]}
            for said, each in zip(["Looking.", ""], INVOCATIONS, strict=True)
        ),
    ],
    "ai sdk model messages": two_turns(
        lambda i, given: {"type": "tool-call", "toolCallId": i, "toolName": "read", "input": given},
        lambda i, out, failed: {
            "type": "tool-result",
            "toolCallId": i,
            "toolName": "read",
            "output": {"type": "error-text" if failed else "text", "value": out},
        },
        text_part,
    ),
    "gemini": two_turns(
        lambda i, given: {"functionCall": {"name": "read", "args": given}},
        lambda i, out, failed: {
            "functionResponse": {"name": "read", "response": {"error": out} if failed else out}
        },
        lambda text: {"text": text},
        *("parts", "model", "user"),
    ),
    "bedrock": two_turns(
        lambda i, given: {"toolUse": {"toolUseId": i, "name": "read", "input": given}},
        lambda i, out, failed: {
            "toolResult": {
                "toolUseId": i,
                "content": [{"text": out}],
                "status": "error" if failed else "success",
            }
        },
        lambda text: {"text": text},
        tool="user",
    ),
    "opentelemetry": two_turns(
        lambda i, given: {"type": "tool_call", "id": i, "name": "read", "arguments": given},
        lambda i, out, failed: {
            "type": "tool_call_response",
            "id": i,
            "response": "Error: " * failed + out,
        },
        lambda text: {"type": "text", "content": text},
        "parts",
    ),
    "pydantic ai": [
        {"kind": "response" if m["role"] == "assistant" else "request", "parts": m["content"]}
        for m in two_turns(
            lambda i, given: {
                "part_kind": "tool-call",
                "tool_name": "read",
                "args": json.dumps(given),
                "tool_call_id": i,
            },
            lambda i, out, failed: {
                "part_kind": "retry-prompt" if failed else "tool-return",
                "content": out,
                "tool_call_id": i,
            },
            lambda text: {"part_kind": "user-prompt" if text == HUMAN else "text", "content": text},
        )
    ],
    "haystack": two_turns(
        lambda i, given: {"tool_call": {"tool_name": "read", "arguments": given, "id": i}},
        lambda i, out, failed: {
            "tool_call_result": {"result": out, "origin": {"id": i}, "error": failed}
        },
        lambda text: {"text": text},
    ),
    "autogen": [
        {"type": "TextMessage", "source": "user", "content": HUMAN},
        {"type": "TextMessage", "source": "helper", "content": "Looking.", "models_usage": USAGE},
        *(
            event
            for i, given, out in (("1", A, "one"), ("2", B, "gone"))
            for event in (
                {
                    "type": "ToolCallRequestEvent",
                    "source": "helper",
                    "content": [{"id": i, "name": "read", "arguments": json.dumps(given)}],
                },
                {
                    "type": "ToolCallExecutionEvent",
                    "content": [{"call_id": i, "content": out, "is_error": i == "2"}],
                },
            )
        ),
    ],
    "results with no id": [
        ASKED,
        {
            "role": "assistant",
            "content": "Looking.",
            "tool_calls": [{"id": "1", "function": "read", "arguments": A}],
        },
        {"role": "tool", "blocks": [{"block_type": "text", "text": "one"}]},
        {"role": "assistant", "tool_calls": [{"function": {"name": "read", "arguments": B}}]},
        {"role": "tool", "content": "", "error": {"message": "gone"}},
    ],
    "legacy functions": [
        ASKED,
        {
            "role": "assistant",
            "content": "Looking.",
            "function_call": {"name": "read", "arguments": json.dumps(A)},
        },
        {"role": "function", "name": "read", "content": "one"},
        {"role": "assistant", "function_call": {"name": "read", "arguments": json.dumps(B)}},
        {"role": "function", "name": "read", "content": "ValueError: gone"},
    ],
}

CALLS = [("1", A, "one", False), ("2", B, "gone", True)]
DIALECTS |= {
    "mastra": [
        message | {"content": {"format": 2, "parts": message["parts"]}, "parts": None}
        for message in DIALECTS["ai sdk 5"]
    ],
    "agents sdk items": [{"type": "run_item", "raw_item": item} for item in RESPONSES],
    "agents sdk for javascript": [
        *RESPONSES[:2],
        *(
            {"callId": i, "name": "read"} | item
            for i, given, out, failed in CALLS
            for item in (
                {"type": "function_call", "arguments": json.dumps(given)},
                {"type": "function_call_result", "output": text_part("Error: " * failed + out)},
            )
        ),
    ],
    "opencode": [
        {"info": {"role": "user"}, "parts": [text_part(HUMAN)]},
        *(
            {
                "info": {"id": i, "role": "assistant"},
                "parts": [
                    text_part("Looking."),
                    {"type": "tool", "tool": "read", "callID": i, "state": {"input": given} | end},
                ],
            }
            for i, given, end in (
                ("1", A, {"status": "completed", "output": "one"}),
                ("2", B, {"status": "error", "error": "gone"}),
            )
        ),
    ],
    "gemini cli": [
        {"type": "user", "content": HUMAN},
        *(
            {
                "type": "gemini",
                "id": i,
                "content": "Looking.",
                "toolCalls": [
                    {
                        "id": i,
                        "name": "read",
                        "args": given,
                        "result": [
                            {"functionResponse": {"response": {"error": out} if failed else out}}
                        ],
                    }
                ],
            }
            for i, given, out, failed in CALLS
        ),
    ],
    "pi": [
        {"type": "message", "message": message}
        for i, given, out, failed in CALLS
        for message in (
            {
                "role": "assistant",
                "content": [
                    text_part("Looking."),
                    {"type": "toolCall", "id": i, "name": "read", "arguments": given},
                ],
            },
            {"role": "toolResult", "toolCallId": i, "content": [text_part(out)], "isError": failed},
        )
    ],
}


def assert_is_the_conversation(project, content):
    [case] = imported(project, content)
    [first], [(*second, error)] = calls(case)
    assert (first, second) == (("read", A, "one"), ["read", B])
    assert error.startswith("failed: ") and "gone" in error
    assert intents(case) == ["Looking."] * 2
    assert HUMAN not in written(project)


@pytest.mark.parametrize("dialect", DIALECTS)
@pytest.mark.parametrize("layout", [json.dumps, jsonl])
def test_each_dialect_as_a_list_and_line_by_line(project, dialect, layout):
    assert_is_the_conversation(project, layout(DIALECTS[dialect]))


@pytest.mark.parametrize(
    "content",
    [
        {"model": "m", "input": RESPONSES},
        {"id": 1, "state": {"values": {"history": DIALECTS["langchain dumps"]}}},
        [{"task": HUMAN, "traj": DIALECTS["bedrock"]}],
        {"request": {"body": json.dumps({"contents": DIALECTS["gemini"]})}},
        {"object": "list", "data": RESPONSES},
        jsonl({"type": "message", "at": 1, "message": m} for m in DIALECTS["legacy functions"]),
        jsonl(
            {
                "request": {"input": RESPONSES[start:middle]},
                "response": {"output": RESPONSES[middle:end]},
            }
            for start, middle, end in ((0, 1, 3), (3, 4, 5), (5, 6, 6))
        ),
    ],
    ids=["request", "state", "list", "json text", "page", "lines", "kept by the server"],
)
def test_envelopes(project, content):
    assert_is_the_conversation(project, content)


@pytest.mark.parametrize(
    ("output", "failed"),
    [
        ("Error executing tool read: gone", True),
        ('{"error": {"code": 404}}', True),
        ("Traceback (most recent call last):", True),
        ('{"error": null, "rows": 3}', False),
        ("Error handling in Go, chapter 3", False),
        ("Errors: 0", False),
    ],
)
def test_an_error_in_a_tool_message_is_a_failure(project, output, failed):
    [case] = imported(project, [RESPONSES[2], RESPONSES[3] | {"output": output}])
    assert ("failure" in case.tags) == failed


def test_a_ui_message_that_is_logged_again_as_it_grows_counts_once(project):
    asked, whole = DIALECTS["ai sdk 5"]
    started = [*whole["parts"][:2], whole["parts"][2] | {"state": "input-available"}]
    snapshots = [whole | {"parts": parts} for parts in (started, whole["parts"][:5])]
    assert_is_the_conversation(project, jsonl([asked, *snapshots, whole]))


def test_a_ui_message_s_summed_up_text_and_reasoning_are_no_step_s_context(project):
    whole = {"role": "assistant", "content": "All done.", "reasoning": "It worked."}
    parts = [{"type": "tool-invocation", "toolInvocation": INVOCATIONS[1]}]
    messages = [whole | {"toolInvocations": INVOCATIONS[:1]}, whole | {"parts": parts}]
    [case] = imported(project, messages)
    assert len(case.steps) == 2
    assert "All done" not in written(project) and "It worked" not in written(project)


def test_a_streamed_block_s_empty_input_gives_way_to_the_parsed_call(project):
    block = {"type": "tool_use", "id": "1", "name": "read", "input": "", "partial_json": "{"}
    _, asked, answered, *_ = DIALECTS["langchain models"]
    [case] = imported(project, [asked | {"content": [block]}, answered])
    assert calls(case) == [[("read", A, "one")]]


def test_the_tools_that_the_responses_api_has_built_in(project):
    exited = [{"stderr": "no", "outcome": {"type": "exit", "exit_code": 1}}]
    items = [
        {"type": "web_search_call", "status": "completed", "action": {"query": "a"}},
        {"type": "mcp_call", "name": "wiki", "arguments": "{}", "error": "down"},
        {"type": "image_generation_call", "status": "completed", "result": "iVBOR"},
        {"type": "shell_call", "call_id": "1", "action": {"commands": ["ls"]}},
        {"type": "shell_call_output", "call_id": "1", "output": exited},
    ]
    assert [call for batch in calls(*imported(project, items)) for call in batch] == [
        ("web_search", {"query": "a"}, None),
        ("wiki", {}, "failed: down"),
        ("image_generation", None, "[image]"),
        ("shell", {"commands": ["ls"]}, f"failed: {json.dumps(exited, separators=(',', ':'))}"),
    ]
