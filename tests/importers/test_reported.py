"""Small inputs that were written after public bug reports, and their siblings."""

import json

import pytest

from ..project import ROOT
from ..traffic import turn
from .cases import cases, imported, run_import


def entries(project, name):
    assert project.cli("import", ROOT / "tests/faults" / name).ret == 0
    [case] = cases(project)
    return [step.payload.entries for step in case.steps]


def text(project):
    return str(project.files("evals/corpus"))


def test_an_atif_trajectory(project):
    [[call]] = entries(project, "format-atif.json")
    assert call.tool_output == "high at 14:10"


def test_a_retried_call_of_pydantic_ai_failed(project):
    steps = entries(project, "pydantic-outcome.json")
    assert [call.status for step in steps for call in step] == ["error", "success"]


def test_a_declined_call_of_the_ai_sdk_loses_the_reason(project):
    [[call]] = entries(project, "ai-sdk-denial.json")
    assert (call.status, "wedding" in text(project)) == ("error", False)


def test_parallel_calls_from_langsmith_are_one_step(project):
    assert list(map(len, entries(project, "langsmith-parallel.jsonl"))) == [2]


def test_a_masked_name_leaves_code_alone(project):
    entries(project, "name-masks-keyword.json")
    assert "COUNT(id)" in text(project)
    assert "Marla" not in text(project) and "Venn" not in text(project)


def chat(output, **fields):
    call = {"id": "a", "type": "function", "function": {"name": "query", "arguments": "{}"}}
    return [
        {"role": "assistant", "content": None, "tool_calls": [call], **fields},
        {"role": "tool", "tool_call_id": "a", "content": output},
    ]


@pytest.mark.parametrize(
    ("output", "status"),
    [
        ("SQL Error: no such table", "error"),
        ('{"status": "error", "message": "No seat"}', "error"),
        ('{"id": 7, "status": "error"}', "success"),
        ("Error rate: 0.2%", "success"),
    ],
)
def test_a_failure_is_told_by_the_rule_of_the_checks(project, output, status):
    [case] = imported(project, chat(output))
    assert case.steps[0].payload.entries[0].status == status


@pytest.mark.parametrize("key", ["productionLabel", "activity_label"])
def test_a_shipped_label_comes_from_any_log(project, key):
    first, second = turn("a", "x")
    for log in (chat("3 rows", **{key: "Read 3 rows"}), [first | {key: "Read 3 rows"}, second]):
        assert "1 with a production label" in run_import(project, log)
    assert [case.steps[0].production_label for case in cases(project)] == ["Read 3 rows"] * 2


def test_calls_under_two_agents_never_share_a_batch(project):
    def span(name, parent, **attributes):
        pairs = [
            {"key": f"gen_ai.{key.replace('_', '.')}", "value": {"stringValue": value}}
            for key, value in attributes.items()
        ]
        times = {"startTimeUnixNano": "1", "endTimeUnixNano": "9"}
        return {"traceId": "t", "spanId": name, "parentSpanId": parent, "attributes": pairs} | times

    spans = [span(agent, "", operation_name="invoke_agent") for agent in "ab"]
    spans += [span(f"{a}1", a, tool_name=f"tool-{a}", tool_call_result="ok") for a in "ab"]
    found = imported(project, json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": spans}]}]}))
    assert [len(step.payload.entries) for case in found for step in case.steps] == [1, 1]
