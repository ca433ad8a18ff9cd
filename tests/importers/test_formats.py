"""What each format's files must give."""

import json

import pytest

from pytest_activity_labels.importers.values import reports_error

from .. import traffic
from ..grading import NINE
from ..project import shared
from ..traffic import jsonl, table, turn
from .cases import INPUTS, calls, cases, imported, intents, written

LABELS = traffic.langfuse_labels()


@pytest.mark.parametrize(
    ("text", "thoughts"),
    [
        (json.dumps(traffic.anthropic()), ("Two things.",)),
        (json.dumps({"messages": traffic.anthropic()}, indent=2), ("Two things.",)),
        (jsonl(traffic.anthropic()), ("Two things.",)),
        (jsonl({"messages": traffic.anthropic()[:n]} for n in (3, 5)), ("Two things.",)),
        (jsonl(traffic.transcript()), ("Two things.",)),
        (json.dumps({"messages": traffic.openai()}), None),
        (json.dumps(traffic.librechat()), None),
        (json.dumps(traffic.librechat(tree=True)), None),
        (json.dumps({"trace": {"id": "t1"}, "observations": traffic.langfuse_tools()}), None),
        (jsonl(traffic.langfuse_tools()), None),
        (table(traffic.langfuse_tools()), None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_every_source_gives_the_same_run(project, text, thoughts):
    [case] = imported(project, text)
    first, second = (step.payload for step in case.steps)
    assert (first.last_assistant_text, first.thinking_excerpts) == ("Looking.", thoughts)
    assert (second.last_assistant_text, second.thinking_excerpts) == ("Listing.", None)
    read, make = calls(case)[0]
    assert read == ("read_file", {"path": "a.txt"}, "hello")
    assert make[:2] == ("run_shell", {"cmd": "make"})
    assert make[2] in ("failed: Error: no rule", "failed: no rule")
    assert [entry.tool_output for entry in second.entries] == ["3.10"]
    assert traffic.HUMAN not in written(project)


def test_librechat_s_labels_are_production_labels_and_its_phases_are_not(project):
    [case] = imported(project, json.dumps(traffic.librechat()))
    assert [step.production_label for step in case.steps] == ["Shipped", None]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(LABELS),
        table(LABELS, lineterminator="\r"),
        "\ufeff\r\n" + jsonl(LABELS).replace("\n", "\r\n\r\n"),
        jsonl(traffic.langfuse_labels(snake_case=True)),
        table(traffic.langfuse_labels(snake_case=True)),
        "\ufeffMy export\n\n" + table(LABELS, delimiter=";") + ";;;;;\n",
        table(
            [{key.upper(): value for key, value in row.items()} for row in LABELS], delimiter="\t"
        ),
    ],
    ids=[
        "json",
        "cr",
        "jsonl from windows",
        "blob jsonl",
        "blob csv",
        "spreadsheet",
        "upper-case tsv",
    ],
)
def test_langfuse_labels_are_one_case_in_order_without_their_earlier_labels(project, text):
    [case] = imported(project, text)
    assert [(step.production_label, step.verbatim) for step in case.steps] == [
        (f"Label {n}", f"Tool calls:\n- sh({n}) → done\n\nLabel:") for n in (0, 1)
    ]


def test_a_subagent_is_a_case_of_its_own(project):
    side = [line | {"isSidechain": True, "agentId": "x"} for line in traffic.transcript()[:7]]
    lines = [line for pair in zip(traffic.transcript(), side, strict=False) for line in pair]
    found = imported(project, jsonl(lines + traffic.transcript()[7:]))
    assert sorted(len(case.steps) for case in found) == [1, 2]


def batches(case):
    return [[(e.tool_input, e.tool_output) for e in step.payload.entries] for step in case.steps]


def test_calls_with_the_same_id_are_answered_in_order(project):
    first, second = turn("", "a", "for a"), turn("", "b", "for b")
    both = [
        m | {"content": m["content"] + n["content"]} for m, n in zip(first, second, strict=True)
    ]
    assert batches(*imported(project, json.dumps(both))) == [[("a", "for a"), ("b", "for b")]]


def test_a_server_s_own_tools_are_batches_within_one_message(project):
    def search(name, content):
        said = [{"type": "text", "text": text} for text in ("Trying ", name)]
        use = {"type": "server_tool_use", "id": name, "name": "web_search", "input": name}
        return [*said, use, {"tool_use_id": name, "content": content}]

    content = search("a", "hits") + search("b", {"type": "web_search_tool_result_error"})
    [case] = imported(project, json.dumps([{"role": "assistant", "content": content}]))
    found = [(s.payload.last_assistant_text, s.payload.entries[0].status) for s in case.steps]
    assert found == [("Trying a", "success"), ("Trying b", "error")]


def test_a_label_request_that_was_retried_is_one_step(project):
    failed = [row | {"id": f"f{row['id']}", "level": "ERROR", "output": None} for row in LABELS]
    [case] = imported(project, jsonl(failed + LABELS))
    assert [step.production_label for step in case.steps] == ["Label 0", "Label 1"]


@pytest.mark.parametrize(
    "name",
    [
        "anthropic-request.json",
        "openai-request.json",
        "langfuse-claude-agent.trace.json",
        "langfuse-openai-agents.trace.json",
    ],
)
def test_real_files(project, name):
    assert "imported 1 case" in project.cli("import", shared(f"samples/{name}"))
    assert project.run("--dry").ret == 0


def test_real_production_labels_get_one_flag(project):
    project.cli("import", shared("samples/librechat-captured.json"))
    project.record("--variants=baseline")
    records = project.results["productionRecords"]
    assert [record["flags"] for record in records] == [[]] * 4 + [["len:13"]] + [[]] * 4
    assert set(NINE.split()) < set(project.read("results/latest.md").replace(",", "").split())


HOURS = ("opening_hours", {"day": "Monday"}, "09:00-17:00")
SHELF_A = ("Bash", {"command": "wc -l shelf-a.txt"}, "4 shelf-a.txt")
SHELF_B = ("Bash", {"command": "wc -l shelf-b.txt"}, "7 shelf-b.txt")


@pytest.mark.parametrize(
    ("name", "expected", "expected_intents"),
    [
        ("responses-items.json", [[HOURS]], [None]),
        ("ai-sdk-uimessages.json", [[HOURS]], [None]),
        ("otlp-spans.json", [[HOURS]], [None]),
        ("langfuse-span-tools.json", [[HOURS]], [None]),
        ("langfuse-final-answer-as-intent.json", [[HOURS]], [None]),
        (
            "langfuse-tool-names.json",
            [
                [HOURS],
                [("find_book", {"title": "Moss"}, "shelf 4")],
                [("hold_book", {}, {"held": True})],
            ],
            [None] * 3,
        ),
        ("codex-rollout.jsonl", [[("shell", {"command": ["ls"]}, "notes.txt")]], [None]),
        (
            "openai-error-text.json",
            [[("renew_loan", {"loan": 9}, "failed: Error: loan 9 not found")]],
            [None],
        ),
        (
            "growing-message.jsonl",
            [[("Read", {"path": "a.txt"}, "apples"), ("Read", {"path": "b.txt"}, "pears")]],
            [None],
        ),
        ("queued-message.jsonl", [[SHELF_A], [SHELF_B]], ["Checking shelf A.", None]),
        ("spliced-line.jsonl", [[SHELF_A], [SHELF_B]], ["Checking shelf A."] * 2),
    ],
)
def test_small_files(project, name, expected, expected_intents):
    assert project.cli("import", INPUTS / name).ret == 0
    [case] = cases(project)
    assert (calls(case), intents(case)) == (expected, expected_intents)


def test_a_real_trace_keeps_each_output_with_its_input(project):
    project.cli("import", shared("samples/langfuse-claude-agent.trace.json"))
    [batch] = calls(*cases(project))
    assert [given["city"] in output for _, given, output in batch] == [True, True]


def test_a_transcript_s_lines_may_be_in_a_list_and_results_may_come_first(project):
    lines = traffic.session("a", [1])[::-1] + traffic.session("b", [2])
    found = sorted(calls(case) for case in imported(project, lines))
    assert found == [[[("sh", f"step {n}", f"output {n}")]] for n in (1, 2)]


def test_a_growing_message_gives_its_thought_and_its_last_input_once(project):
    def line(thought, given):
        use = {"type": "tool_use", "id": "t1", "name": "sh", "input": given}
        message = {"id": "m0", "content": [{"type": "thinking", "thinking": thought}, use]}
        return {"type": "assistant", "sessionId": "a", "message": message}

    rest = traffic.session("a", [1, 2])[1:]
    [case] = imported(project, jsonl([line("Hm.", {}), line("Hm.", "step 1"), *rest]))
    assert [batch[0][1] for batch in calls(case)] == ["step 1", "step 2"]
    assert [step.payload.thinking_excerpts for step in case.steps] == [("Hm.",), None]


def test_codex_s_exit_codes_custom_tools_and_parallel_calls(project):
    def call(call_id):
        return {"type": "function_call", "call_id": call_id, "name": "shell", "arguments": "{}"}

    def output(call_id, text, kind="function_call_output"):
        return {"type": kind, "call_id": call_id, "output": text}

    ran = "Wall time: 1 seconds\nProcess exited with code 0\nOutput:\nError: quoted"
    items = [
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Plan"}]},
        *(call("a"), call("b"), output("b", ran)),
        output("a", json.dumps({"output": "no rule", "metadata": {"exit_code": 2}})),
        {
            "type": "message",
            "role": "assistant",
            "content": [{"type": "output_text", "text": "Fix."}],
        },
        {"type": "custom_tool_call", "call_id": "c", "name": "apply_patch", "input": "*** Begin"},
        output("c", [{"type": "input_text", "text": "Done"}], "custom_tool_call_output"),
    ]
    lines = [{"type": "event_msg", "payload": {"type": "user_message", "message": traffic.HUMAN}}]
    [case] = imported(
        project, jsonl(lines + [{"type": "response_item", "payload": i} for i in items])
    )
    assert calls(case) == [
        [("shell", {}, "failed: no rule"), ("shell", {}, ran)],
        [("apply_patch", "*** Begin", "Done")],
    ]
    assert (intents(case), case.steps[0].payload.thinking_excerpts) == ([None, "Fix."], ("Plan",))


def test_a_validation_error_is_a_failure(project):
    project.cli("import", INPUTS / "failure-read-as-success.json")
    [[(_, _, outcome)]] = calls(*cases(project))
    assert outcome.startswith("failed: 1 validation error")


@pytest.mark.parametrize(
    ("output", "failed"),
    [
        ("2 validation errors for Booking\nsize", True),
        ("Input validation error: 'a' is required", True),
        ("Invalid arguments for tool book: size", True),
        ('{"detail": [{"loc": ["size"], "msg": "Field required"}]}', True),
        ("0 validation errors", False),
        ("Validation errors: 0", False),
    ],
)
def test_other_wordings_of_a_validation_error(output, failed):
    assert reports_error("book", {}, output) is failed
