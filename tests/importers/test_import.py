import json

import msgspec
import pytest
from hypothesis import given

from pytest_activity_labels.corpus.batch import render_value
from pytest_activity_labels.corpus.cases import DATA_KEYS, read_cases
from pytest_activity_labels.importers.parts import Result, ToolCall
from pytest_activity_labels.importers.steps import RawBatch, StepMaker
from pytest_activity_labels.support import yaml_text

from .. import traffic
from ..grading import NINE
from ..project import shared
from ..strategies import values
from ..traffic import jsonl, table

LABELS = traffic.langfuse_labels()


def cases(project):
    return [c for c in read_cases(project.root / "evals/corpus") if c.id not in ("long", "short")]


def imported(project, text, *options):
    result = project.cli("import", project.write("traffic", text.encode()), *options)
    assert result.ret == 0, result
    return cases(project)


@pytest.mark.parametrize(
    ("text", "knows_errors", "thoughts"),
    [
        (json.dumps(traffic.anthropic()), True, ("Two things.",)),
        (json.dumps({"messages": traffic.anthropic()}, indent=2), True, ("Two things.",)),
        (jsonl(traffic.anthropic()), True, ("Two things.",)),
        (jsonl({"messages": traffic.anthropic()[:n]} for n in (3, 5)), True, ("Two things.",)),
        (jsonl(traffic.transcript()), True, ("Two things.",)),
        (json.dumps({"messages": traffic.openai()}), False, None),
        (json.dumps(traffic.librechat()), True, ("Two things.",)),
        (json.dumps(traffic.librechat(tree=True)), True, ("Two things.",)),
        (json.dumps({"trace": {"id": "t1"}, "observations": traffic.langfuse_tools()}), True, None),
        (jsonl(traffic.langfuse_tools()), True, None),
        (table(traffic.langfuse_tools()), True, None),
    ],
    ids=lambda value: str(value)[:24],
)
def test_every_source_gives_the_same_run(project, text, knows_errors, thoughts):
    [case] = imported(project, text)
    first, second = (step.payload for step in case.steps)
    assert (first.last_assistant_text, first.thinking_excerpts) == ("Looking.", thoughts)
    assert (second.last_assistant_text, second.thinking_excerpts) == ("Listing.", None)
    calls = [(e.tool_name, e.tool_input, e.error or e.tool_output) for e in first.entries]
    assert calls == [
        ("read_file", {"path": "a.txt"}, "hello"),
        ("run_shell", {"cmd": "make"}, "Error: no rule"),
    ]
    assert (first.entries[1].status == "error") == knows_errors
    assert [entry.tool_output for entry in second.entries] == ["3.10"]
    assert traffic.HUMAN.encode() not in b"".join(project.files("evals").values())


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


def test_importing_again_changes_nothing_even_after_an_edit(project):
    [case] = imported(project, jsonl(traffic.transcript()))
    before = project.files("evals")
    assert "skipped 1: cases that the corpus already has" in project.cli("import", "traffic")
    assert project.files("evals") == before
    project.edit(f"evals/corpus/{case.id}.yaml", "hello", "edited")
    before = project.files("evals")
    assert "differs from the corpus's copy" in project.cli("import", "traffic")
    assert project.files("evals") == before


def test_limit_and_what_was_skipped(project):
    runs = [{"messages": traffic.anthropic(f"output {n}")[:4]} for n in range(5)]
    project.write("a.jsonl", jsonl(runs))
    for _ in range(2):
        result = project.cli("import", "a.jsonl", "--limit=2")
        assert len(cases(project)) == 2
    assert "skipped 3: runs past --limit" in result
    assert "skipped 5: tool calls with no result" in result


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (jsonl(traffic.transcript("s2")) + '{"type": "us\n', "bad:12:10: not valid JSON"),
        ("", "bad: the file is empty"),
        ("My export\n" + jsonl(LABELS), "bad:2: JSON starts here"),
        ('{"name": "a package"}', "bad: nothing to import"),
        ("sender,text\nUser,hi\n", "LibreChat's CSV export holds no tool calls"),
        (table(LABELS) + "a,b\n", "bad:4: the row has 2 fields"),
        ("[" * 500_000, "nested deeper"),
        (jsonl(LABELS).encode("utf-16"), "bad:1: not UTF-8"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_file_gives_cause_and_place_and_leaves_the_corpus_alone(project, content, message):
    before = project.files("evals")
    good = project.write("good", jsonl(traffic.transcript()))
    result = project.cli("import", good, project.write("bad", content))
    assert (result.ret, project.files("evals")) == (1, before)
    assert message in result


def test_a_file_with_no_calls_is_an_error_alone_and_skipped_among_others(project):
    project.write("chat", json.dumps(traffic.anthropic()[:1]))
    project.write("good", jsonl(traffic.transcript()))
    for files, status in ((["chat"], 1), (["chat", "good"], 0)):
        result = project.cli("import", *files)
        assert result.ret == status
        assert "chat: nothing to import" in result


def turn(call_id, given, output="done"):
    use = {"type": "tool_use", "id": call_id, "name": "sh", "input": given}
    result = {"type": "tool_result", "tool_use_id": call_id, "content": output}
    return [{"role": "assistant", "content": [use]}, {"role": "user", "content": [result]}]


def batches(case):
    return [[(e.tool_input, e.tool_output) for e in step.payload.entries] for step in case.steps]


def test_a_log_that_trims_old_turns_gives_each_batch_once(project):
    a, b, c = (turn(f"toolu_0123456789abc{name}", name) for name in "abc")
    cleared = turn("toolu_0123456789abcb", "b", "[cleared]")
    [case] = imported(project, jsonl({"messages": m} for m in (a, a + b, cleared + c)))
    assert batches(case) == [[(name, "done")] for name in "abc"]


def test_conversations_that_start_with_the_same_call_stay_apart(project):
    logs = [[{"role": "user", "content": q}, *turn("0", "ls"), *turn("1", q)] for q in "ab"]
    assert [len(case.steps) for case in imported(project, jsonl(logs))] == [2, 2]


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


def test_what_a_person_typed_in_answer_to_a_call_is_left_out(project):
    refusal = f"The user doesn't want to proceed. To tell you how, the user said:\n{traffic.HUMAN}"
    [case] = imported(project, json.dumps(turn("a", "rm", refusal)))
    assert batches(case)[0][0][1].endswith("the user said: [left out]")


def test_a_label_request_that_was_retried_is_one_step(project):
    failed = [row | {"id": f"f{row['id']}", "level": "ERROR", "output": None} for row in LABELS]
    [case] = imported(project, jsonl(failed + LABELS))
    assert [step.production_label for step in case.steps] == ["Label 0", "Label 1"]


def test_long_values_are_cut(project):
    [case] = imported(project, json.dumps(traffic.anthropic("word " * 100_000)))
    assert len(case.steps[0].payload.entries[0].tool_output) == 601


@given(values())
def test_a_cut_value_gives_the_same_prompt(value):
    for limit in (5, 30):
        batch = RawBatch("", [], [ToolCall("b", "sh", None, Result(value))])
        [step] = StepMaker(limit, None).steps([batch])
        written = yaml_text.parse(yaml_text.dump(msgspec.to_builtins(step)), DATA_KEYS)
        kept = written["payload"]["entries"][0].get("toolOutput")
        assert render_value(kept, limit) == render_value(value, limit)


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
    assert set(NINE.split()) < set(project.read("results/latest.md").split())
