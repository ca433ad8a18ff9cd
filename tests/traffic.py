"""One small run, as each source would export it."""

import csv
import io
import json

CALLS = [("a", "read_file", {"path": "a.txt"}), ("b", "run_shell", {"cmd": "make"})]
THIRD = "c", "run_shell", {"cmd": "ls"}
HUMAN = "my private question"


def jsonl(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def table(rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def anthropic(output="hello", given=None):
    def use(call):
        return {"type": "tool_use", "id": call[0], "name": call[1], "input": given or call[2]}

    def result(call_id, content, **more):
        return {"type": "tool_result", "tool_use_id": call_id, "content": content, **more}

    said = [{"type": "thinking", "thinking": "Two things."}, {"type": "text", "text": "Looking."}]
    failed = result("b", [{"type": "text", "text": "Error: no rule"}], is_error=True)
    return [
        {"role": "user", "content": HUMAN},
        {"role": "assistant", "content": [*said, *map(use, CALLS)]},
        {"role": "user", "content": [failed, result("a", output)]},
        {"role": "assistant", "content": [{"type": "text", "text": "Listing."}, use(THIRD)]},
        {"role": "user", "content": [result("c", "3.10")]},
    ]


def transcript(session="s1", output="hello"):
    lines = [{"type": "summary", "summary": HUMAN}]
    for number, message in enumerate(anthropic(output)):
        content = message["content"]
        for part in [content] if isinstance(content, str) else [[block] for block in content]:
            inner = message | {"id": f"m{number}", "content": part}
            ids = {"uuid": f"u{len(lines)}", "sessionId": session, "isSidechain": False}
            lines.append({"type": message["role"], "message": inner} | ids)
    return lines


def openai():
    def uses(*calls):
        return [{"id": i, "function": {"name": n, "arguments": json.dumps(a)}} for i, n, a in calls]

    return [
        {"role": "user", "content": HUMAN},
        {"role": "assistant", "content": "Looking.", "tool_calls": uses(*CALLS)},
        {"role": "tool", "tool_call_id": "b", "content": "Error: no rule"},
        {"role": "tool", "tool_call_id": "a", "content": "hello"},
        {"role": "assistant", "content": "Listing.", "tool_calls": uses(THIRD)},
        {"role": "tool", "tool_call_id": "c", "content": "3.10"},
    ]


def librechat(tree=False):
    def call(use, output):
        fields = {"id": use[0], "name": use[1], "args": json.dumps(use[2]), "output": output}
        return {"type": "tool_call", "tool_call": fields}

    content = [
        {"type": "think", "think": "Two things."},
        {"type": "text", "text": {"value": "Looking."}},
        call(CALLS[0], "hello"),
        call(CALLS[1], "Error: no rule"),
        {"type": "activity_label", "activity_label": "Shipped", "tool_call_ids": ["a", "b"]},
        {"type": "text", "text": "Listing."},
        call(THIRD, "3.10"),
        {"type": "activity_label", "activity_label": "A phase", "activity_label_type": "phase"},
    ]
    asked = {"messageId": "1", "isCreatedByUser": True, "text": HUMAN}
    answer = {"messageId": "2", "parentMessageId": "1", "content": content}
    messages = {"messagesTree": [asked | {"children": [answer]}]} if tree else {}
    return {"conversationId": "c1", "title": HUMAN} | (messages or {"messages": [asked, answer]})


def langfuse_tools():
    def observation(second, kind, name, given, output, level="DEFAULT"):
        times = dict.fromkeys(("startTime", "endTime"), f"2026-07-29T12:00:0{second}.000Z")
        fields = {"type": kind, "name": name, "level": level, "output": output}
        return {"id": f"o{second}", "traceId": "t1", "input": json.dumps(given)} | times | fields

    return [
        observation(4, "GENERATION", "chat", HUMAN, "Listing."),
        observation(5, "TOOL", *THIRD[1:], "3.10"),
        observation(1, "GENERATION", "chat", HUMAN, json.dumps({"content": "Looking."})),
        observation(2, "TOOL", *CALLS[0][1:], json.dumps(json.dumps("hello"))),
        observation(3, "TOOL", *CALLS[1][1:], "Error: no rule", "ERROR"),
    ]


def langfuse_labels(snake_case=False):
    previous = "Previous headers in this run (most recent last):\n- Label 0\n\n"
    rows = []
    for index in (1, 0):
        prompt = f"{previous * index}Tool calls:\n- sh({index}) → done\n\nLabel:"
        given = [{"role": "system", "content": "Caption."}, {"role": "user", "content": prompt}]
        rows.append(
            {
                "id": f"o{index}",
                "trace_id" if snake_case else "traceId": f"t{index}",
                "name": "StepLabel",
                "metadata": json.dumps({"sourceRunId": "r1", "activityIndex": index}),
                "input": json.dumps(given),
                "output": json.dumps({"role": "assistant", "content": f"Label {index}"}),
            }
        )
    return rows


def turn(call_id, given, output="done", tool="sh", said=None, failed=False):
    """One call and its result, as Anthropic messages."""
    text = [{"type": "text", "text": said}] if said else []
    use = {"type": "tool_use", "id": call_id, "name": tool, "input": given}
    result = {"type": "tool_result", "tool_use_id": call_id, "content": output, "is_error": failed}
    return [{"role": "assistant", "content": [*text, use]}, {"role": "user", "content": [result]}]


def session(name, steps):
    """A Claude Code transcript. A step with the same number is the same in every session."""
    messages = [(f"m{n}", m) for n in steps for m in turn(f"t{n}", f"step {n}", f"output {n}")]
    return [
        {
            "type": m["role"],
            "sessionId": name,
            "uuid": f"{key}{m['role']}",
            "message": m | {"id": key},
        }
        for key, m in messages
    ]


def otlp(*spans):
    """A span is a dict of attributes, but for its `start`, `parent`, `status` and `events`."""

    def pairs(attributes):
        return [
            {"key": key, "value": {"stringValue": v if isinstance(v, str) else json.dumps(v)}}
            for key, v in attributes.items()
        ]

    def span(number, start=0, parent="", status=None, events=(), **attributes):
        times = {"startTimeUnixNano": f"{start}000000000", "endTimeUnixNano": f"{start}500000000"}
        ids = {"traceId": "t", "spanId": str(number), "parentSpanId": str(parent)}
        fields = {"name": "span", "attributes": pairs(attributes), "status": status or {}}
        logged = [{"name": name, "attributes": pairs(more)} for name, more in events]
        return ids | times | fields | {"events": logged}

    listed = [span(number, **fields) for number, fields in enumerate(spans)]
    return {"resourceSpans": [{"scopeSpans": [{"spans": listed}]}]}
