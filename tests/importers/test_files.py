"""Files and folders as users bring them."""

import gzip
import json
import subprocess
import sys

import pytest

from .. import traffic
from ..traffic import jsonl, table
from .cases import INPUTS, calls, cases, imported, run_import

LABELS = traffic.langfuse_labels()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{\n  "messages": [\n    {"role": "us', "bad:3:14: not valid JSON"),
        (gzip.compress(jsonl(LABELS).encode())[:-20], "bad: the gzip file is damaged"),
        (
            jsonl(traffic.transcript(output="café")).replace("\\u00e9", "é").encode("latin-1"),
            "bad:8: not UTF-8",
        ),
        ("My export\n" + jsonl(LABELS), "bad:2: JSON starts here"),
        ('{"name": "a package"}', "It is in no known format. The formats are: Claude Code"),
        ("sender,text\nUser,hi\n", "LibreChat's CSV holds no tool calls"),
        (table(LABELS) + "a,b\n", "bad:4: the row has 2 fields"),
        ("[" * 500_000, "nested deeper"),
        (jsonl(LABELS).encode("utf-16"), "bad:1: not UTF-8"),
    ],
    ids=lambda value: ascii(value)[:12] if isinstance(value, str) else "bytes",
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


def test_a_folder_means_its_files_and_those_that_cannot_be_read_are_named(project):
    project.write("logs/a/one.jsonl.gz", gzip.compress(jsonl(traffic.session("a", [1])).encode()))
    project.write("logs/two.csv.gz", gzip.compress(table(LABELS).encode()))
    project.write("logs/empty.jsonl", "")
    project.write("logs/README.md", "# Logs")
    project.write("logs/.hidden/three.jsonl", jsonl(traffic.session("b", [2])))
    result = project.cli("import", "logs")
    assert (result.ret, len(cases(project))) == (0, 2)
    assert "skipped logs/empty.jsonl: the file is empty" in result
    assert "skipped logs/README.md" in result


def test_an_empty_file_that_is_named_is_skipped_too(project):
    result = project.cli("import", project.write("empty", ""), INPUTS / "spliced-line.jsonl")
    assert result.ret == 0
    assert "skipped empty: the file is empty" in result
    assert "skipped line 4 of" in result


@pytest.mark.parametrize("index", [0, 1, 4])
def test_a_line_may_be_cut_anywhere_even_inside_a_character(project, index):
    lines = jsonl(traffic.session("a", [1, 2])).encode().splitlines(keepends=True)
    lines.insert(index, '{"type": "user", "text": "é'.encode()[:-1] + b"\n")
    result = project.cli("import", project.write("log", b"".join(lines)))
    assert f"skipped line {index + 1} of log" in result
    assert len(calls(*cases(project))) == 2


def test_documents_may_follow_each_other(project):
    logs = [json.dumps({"messages": traffic.anthropic(name)}, indent=2) for name in "ab"]
    assert len(imported(project, "\n".join(logs))) == 2


@pytest.mark.parametrize("indent", [None, 1])
def test_the_size_limit_applies_to_what_a_gzip_file_unpacks_to(project, monkeypatch, indent):
    monkeypatch.setattr("pytest_activity_labels.importers.rows.MAX_BYTES", 10_000)
    packed = gzip.compress(json.dumps(["a"] * 10_000, indent=indent).encode())
    assert "over the limit" in project.cli("import", project.write("big.gz", packed))


def test_calls_without_results_are_not_said_to_be_absent(project):
    result = project.cli("import", project.write("a", json.dumps(traffic.anthropic()[:2])))
    assert (result.ret, "tool calls with no result: 2" in result) == (1, True)


def test_a_list_of_people_s_prompts_is_not_a_captured_file(project):
    path = project.write("a", json.dumps([{"prompt": traffic.HUMAN}]))
    assert "no known format" in project.cli("import", path)


def test_a_missing_file(project):
    run_import(project, traffic.anthropic())
    assert "nowhere: No such file" in project.cli("import", "traffic", "nowhere")


def test_many_skipped_files_get_one_line(project):
    project.write("logs/good", jsonl(traffic.transcript()))
    for number in range(30):
        project.write(f"logs/{number}.md", "# Notes")
    result = project.cli("import", "logs")
    assert "skipped 30 files with nothing to import" in result
    assert sum(".md" in line for line in result.text.splitlines()) == 1


def test_rows_that_cannot_be_placed_are_counted(project):
    result = run_import(project, [*traffic.turn("a", "ls"), traffic.turn("b", "ls")[1], {"x": 1}])
    assert "skipped 1: tool results with no call" in result
    assert "skipped 1: rows in no known format" in result


@pytest.mark.parametrize("moment", ["yaml_text.dump", "shutil.move"])
def test_a_killed_import_leaves_only_whole_cases_and_the_next_one_finishes(project, moment):
    project.write("log", jsonl(traffic.turn("a", name) for name in "abc"))
    program = f"""
import os
from pytest_activity_labels.cli import main
from pytest_activity_labels.importers.importing import shutil, yaml_text
real, left = {moment}, [1]
{moment} = lambda *given: left.pop() and real(*given) if left else os._exit(9)
main(["import", "log", "--keep-secrets"])  # the scanner takes seconds to start
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 9
    assert len(list(project.root.glob("evals/corpus/*"))) == 1 + len(cases(project))
    project.cli("import", "log")
    assert len(cases(project)) == 3
