"""LibreChat's export gives each step what production gave it."""

import pytest

from .cases import INPUTS, calls, cases, imported, intents


def call(name, output="ok", **more):
    return {"type": "tool_call", "tool_call": {"id": name, "name": name, "output": output}} | more


def label(*ids, **more):
    return {"type": "activity_label", "activity_label": "+".join(ids), "tool_call_ids": ids} | more


def said(kind, text, **more):
    return {"type": kind, kind: text} | more


def response(project, *content):
    export = {"conversationId": "c", "messages": [{"messageId": "a", "content": content}]}
    [case] = imported(project, export)
    return case


def test_agents_phases_statuses_handoffs_and_responses(project):
    project.cli("import", INPUTS / "librechat-export.json")
    first, second = cases(project)
    assert [batch[0][::2] for batch in calls(first)] == [
        ("read", "ok"),
        ("bash", "failed: ENOENT"),
        ("grep", "Error: timeout at line 4 (a log line that grep found)"),
        ("mcp", "failed: Blocked: denied by user"),
    ]
    assert intents(first) == ["Agent A intent", None, None, None]
    assert not any(step.payload.thinking_excerpts for step in first.steps)
    assert [step.production_label for step in second.steps] == ["Second turn"]


def test_thoughts_end_at_the_text_and_at_any_label_but_the_intent_lasts(project):
    before = [said("think", "Early"), said("text", "Intent"), said("think", "Late")]
    phase = [said("think", "Phase"), label(activity_label_type="phase"), said("think", "Last")]
    case = response(project, *before, call("a"), label("a"), *phase, call("b"), label("b"))
    assert [step.payload.thinking_excerpts for step in case.steps] == [("Late",), ("Last",)]
    assert intents(case) == ["Intent"] * 2


def test_agents_that_run_side_by_side(project):
    a, b = {"agentId": "A"}, {"agentId": "B"}
    parts = [said("text", "By A", **a), call("a", **a), said("text", "By B", **b), call("b", **b)]
    case = response(project, *parts, call("c", **a), label("b", **b), label("a", "c", **a))
    assert [step.production_label for step in case.steps] == ["b", "a+c"]
    assert intents(case) == ["By B", "By A"]


def test_in_a_partly_failed_batch_the_text_says_which_call_failed(project):
    outputs = [call("a", "Error: quoted"), call("b", "Error: gone\n Please fix your mistakes.")]
    case = response(project, *outputs, label("a", "b", status="partial"))
    assert [output for _, _, output in calls(case)[0]] == ["Error: quoted", "failed: gone"]


@pytest.mark.parametrize("tree", [True, False])
def test_each_branch_is_imported_and_what_they_share_only_once(project, tree):
    parents = {"ask": None, "root": "ask", "again": "root", "old": "again", "new": "again"}

    def message(name):
        own = {"isCreatedByUser": True} if name in ("ask", "again") else {"content": [call(name)]}
        children = [message(child) for child, parent in parents.items() if parent == name]
        return (
            own
            | {"messageId": name}
            | ({"children": children} if tree else {"parentMessageId": parents[name]})
        )

    listed = (
        {"messagesTree": [message("ask")]} if tree else {"messages": list(map(message, parents))}
    )
    found = imported(project, {"conversationId": "c"} | listed)
    assert sorted(map(calls, found)) == [[[(name, None, "ok")]] for name in ("new", "old", "root")]
