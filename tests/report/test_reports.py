import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from wcwidth import wcswidth

from pytest_activity_labels.report.markdown import escape

from ..fake_api import prompt_of
from ..project import step

HOSTILE = "Fixed <details> a|b in __init__.py"
GITHUB = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def cells(markdown):
    """What a reader sees in each cell. A cell with any markup in it is missing."""
    return list(map(html.unescape, re.findall("<td[^>]*>([^<]*)</td>", GITHUB.render(markdown))))


def test_the_summary_and_the_rates(project, api):
    project.suite(checks={"vague": False})
    labels = iter(["Found the stale lock", "FOUND it.", "Kept one more good caption"])
    api.answer = lambda r: "" if "short" in prompt_of(r) else next(labels)
    project.record("--variants=baseline")
    report = project.read("results/latest.md")
    assert re.search(r"\| baseline \| 3 \+1 err \|.* 50% \| 3.7 \|.* \$0.0080 \|", report)
    assert "| len | 50% (2/4 with 1 error) |" in report
    assert "| top opener | found ×2 |" in report


def test_a_case_s_table_has_the_variants_side_by_side_with_production(project, api):
    project.corpus({"id": "c", "steps": [step("s", productionLabel="Shipped this")]})
    project.suite(checks={"vague": False})
    api.answer = lambda request: HOSTILE + "." * ("outcome" in request["system"])
    result = project.record()
    per_case = project.read("results/latest.md").split("## Labels")[1]
    assert "| step | baseline | candidate | production |" in per_case
    row = [cell.partition(" ⚠ungrounded")[0] for cell in cells(per_case)]
    assert row == ["c/s", HOSTILE, f"{HOSTILE}. ⚠punct", "Shipped this ⚠len:2"]
    assert "production 1 ≥0% 0% 100%" in result
    assert {gate["variant"] for gate in project.results["gates"]} == {"baseline", "candidate"}


@given(st.text("ab1 _*`|\\<>[]()!#&;~$:@-.", min_size=1).map(str.strip))
def test_any_label_stays_text_in_markdown(label):
    assert cells(f"| a |\n|---|\n| {escape(label)} |") == [label]


def test_a_label_cannot_steer_the_terminal(project, api):
    api.answer = lambda request: "\x1b[2J\u202eGone"
    project.suite(always=["len"])
    result = project.record()
    assert "\\x1b[2J\\u202eGone" in result
    assert not {"\x1b", "\u202e"} & set(result.text + project.read("results/latest.md"))


@pytest.mark.parametrize("name", ["short", "a-very-long-name-" * 4])
def test_the_summary_fits_100_columns(project, name):
    project.edit("evals/variants.yaml", "candidate", name)
    summary = project.record().text.split("activity labels =")[1].split("\nreport:")[0]
    assert max(map(len, summary.splitlines())) <= 100


def test_wide_and_joined_characters_keep_the_columns_straight(project):
    project.edit("evals/variants.yaml", "candidate", "候補✔️")
    rows = project.record().text.split("\nvariant ")[1].splitlines()[1:3]
    assert wcswidth(rows[0]) == wcswidth(rows[1])


def test_the_summary_is_appended_on_github(recorded, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(recorded.write("summary.md", "before\n")))
    recorded.run("-n2")
    summary = recorded.read("summary.md")
    assert summary.startswith("before\n")
    assert summary.count("## Verdicts against baseline") == summary.count("## Gates") == 1


def test_a_run_adds_a_results_file_unless_it_equals_the_newest(recorded):
    assert recorded.results_file.name in recorded.run()
    assert len(recorded.files("results", "*.json")) == 1
    recorded.run("--cases=long")
    assert len(recorded.files("results", "*.json")) == 2
