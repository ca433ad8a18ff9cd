import json
import shutil

import pytest

from ..project import shared

THEIRS = {
    "args": {"model": "claude-haiku-4-5"},
    "records": [
        {"variant": "v", "sample": 1, "caseId": "c", "stepId": "a", "label": "Ran it", "flags": []}
        | {"inputTokens": 1000, "outputTokens": 200, "production": "What shipped for this"},
        {"variant": "v", "sample": 1, "caseId": "c", "stepId": "b", "error": "HTTP 529"},
    ],
}


def test_the_newest_results_are_graded_with_today_s_checks(recorded, api, monkeypatch):
    recorded.run("--variants=candidate")
    stored = recorded.files("results", "*.json")
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    shutil.rmtree(recorded.root / "cassettes")
    recorded.suite(checks={"len": {"min": 5}})
    recorded.write(
        "conftest.py",
        """
        from pytest_activity_labels.checks import Check

        def pytest_activity_labels_checks():
            return [Check("tool", lambda label: label.batch.tools[0])]
        """,
    )
    result = recorded.cli("rescore")
    assert (result.ret, api.calls(), recorded.files("results", "*.json")) == (0, 0, stored)
    assert "1 variant ×" in result
    assert "⚠len:4 ⚠tool:run_shell" in recorded.read("results/latest.md")
    assert "len:4" in recorded.read("results/latest.html")


def test_librechat_s_results_need_no_suite(empty):
    result = empty.cli("rescore", empty.write("theirs.json", "\ufeff" + json.dumps(THEIRS)))
    assert "its labels cost $0.0020" in result
    report = empty.read("results/latest.md")
    assert "| v | 1 +1 err |" in report
    assert "That file doesn't hold the batches, which some checks need." in report
    assert "| c/a | Ran it ⚠len:2 ⚠opener | What shipped for this |" in report


def test_a_real_file_of_librechat_s_harness(empty):
    result = empty.cli("rescore", shared("samples/librechat-results.json"))
    assert "host-shipped 28" in result
    assert "production 9 ≥0% 0% 11%" in result


@pytest.mark.parametrize("arguments", [[], ["gone.json"]])
def test_with_no_file_to_read(project, arguments):
    result = project.cli("rescore", *arguments)
    assert result.ret == 1
    assert "no stored results to rescore" in result


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"records": [{"variant": 1}]}', "not a results file: Expected `str`, got `int` - at"),
        ('{"formatVersion": 99}', "format 99 needs a newer"),
    ],
)
def test_a_file_that_cannot_be_read(project, text, message):
    assert message in project.cli("rescore", project.write("a.json", text))
