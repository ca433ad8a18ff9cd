"""Runs that must not pass --require-gate, although no rate is over its limit."""

import json

import pytest

from ..fake_api import clean_label, prompt_of
from ..project import case, step
from ..runner.test_running import OWN_CHECK


def change(project, api, before, after):
    """Record with one kind of label, keep the results, then compare a run with another kind."""
    project.suite(gates={"errors": 0})
    api.answer = lambda request: clean_label(request) + before
    project.record()
    project.write("main.json", project.results_file.read_bytes())
    project.edit("evals/variants.yaml", "outcome", "result")
    api.answer = lambda request: clean_label(request) + after
    return project.run("--record-mode=new_episodes", "--compare=main.json", "--require-gate")


def test_a_new_flag_on_labels_that_were_all_flagged(project, api):
    project.corpus(*(case(f"c{n}") for n in range(10)))
    result = change(project, api, ".", " in gone.py.")
    assert result.ret == 1
    assert "ungrounded 0.0% → 100.0%" in result


def test_a_comparison_that_is_too_small(project, api):
    project.corpus(*(case(f"c{n}", 12) for n in range(4)))
    result = change(project, api, "", ".")
    assert result.ret == 1
    assert (
        "48 labels changed, and a comparison of 4 cases is too small ever to show `worse`" in result
    )
    assert "It would take 6 cases or 2 samples on both sides" in result
    assert project.run("--compare=main.json").ret == 0
    assert project.run("--compare=main.json", "--require-gate", "--variants=baseline").ret == 0


def test_gates_for_a_baseline_that_was_renamed(recorded):
    recorded.suite(gates={"any": 1}, variant_gates={"baseline": {"any": 0}})
    recorded.edit("evals/variants.yaml", "baseline", "old")
    assert "`baseline` isn't a variant" in recorded.run("--require-gate")


@pytest.mark.parametrize(
    "option",
    [
        "--collect-only",
        "--setup-only",
        "--setup-plan",
        "--fixtures",
        "--markers",
        "--dry",
        "--cache-show",
    ],
)
def test_a_run_of_no_item(recorded, option):
    assert recorded.run("--require-gate", option).ret == 4


@pytest.mark.parametrize(
    "hook",
    [
        "def pytest_sessionstart(): pytest.exit('', 0)",
        "def pytest_collection(): pytest.exit('', 0)",
        "def pytest_runtestloop(): return True",
        "def pytest_collection_modifyitems(items): items.clear()",
    ],
)
def test_a_conftest_that_runs_nothing(recorded, hook):
    recorded.write("conftest.py", f"import pytest\n{hook}")
    assert recorded.run("--require-gate").ret != 0


def test_a_linked_folder_is_read_once(recorded):
    (recorded.root / "evals/corpus").rename(recorded.root / "elsewhere")
    (recorded.root / "evals/corpus").mkdir()
    for link in ("evals/corpus/a", "evals/corpus/b", "elsewhere/loop"):
        (recorded.root / link).symlink_to(recorded.root / "elsewhere")
    assert (recorded.run("--require-gate").ret, len(recorded.records)) == (0, 8)


@pytest.mark.parametrize("name", ["deploy.yaml.txt", "deploy", ".old/deploy.yaml", "deploy.jsonl"])
def test_a_case_that_is_not_read(recorded, name):
    recorded.corpus(case("short"))
    recorded.write(f"evals/corpus/{name}", json.dumps(case("long", 3)))
    result = recorded.run("--require-gate")
    assert (result.ret, f"evals/corpus/{name}" in result) == (1, True)
    assert "passed" not in {gate["status"] for gate in recorded.results["gates"]}
    assert (recorded.cli("prune").ret, len(recorded.files())) == (1, 4)


def test_backups_and_notes_are_no_unread_cases(recorded):
    recorded.write("evals/corpus/cases.json.bak", recorded.read("evals/corpus/cases.json"))
    recorded.write("evals/corpus/README.md", "Each has `steps:` with a `payload:` in it")
    recorded.write("evals/corpus/.cases.json.swp", b"\0\xff")
    assert recorded.run("--require-gate").ret == 0


@pytest.mark.parametrize("conftest", ["evals/more/conftest.py", "tests/unit/conftest.py"])
@pytest.mark.parametrize("target", ["evals", "evals/test_labels.py", "."])
def test_a_check_that_only_some_runs_would_load(recorded, conftest, target):
    recorded.write(conftest, OWN_CHECK)
    result = recorded.run(target, "--require-gate")
    assert result.ret == 4
    assert "Move pytest_activity_labels_checks to evals/conftest.py" in result


def test_a_check_that_was_kept_from_loading(recorded):
    recorded.write("conftest.py", OWN_CHECK)
    assert "pytest didn't load it" in recorded.run("--noconftest", "--require-gate")


def test_a_check_that_cannot_run_is_left_out_of_its_rate(project, api):
    opaque = {"id": "opaque", "steps": [{"id": "s", "verbatim": "No calls that can be parsed"}]}
    project.corpus(opaque, {"id": "c", "steps": [step("s")]})
    project.suite(gates={"tool-echo": "60%"})
    api.answer = lambda request: "Found it with run_shell"
    assert "tool-echo is 100.0% (1/1)" in project.record()
    project.corpus(opaque)
    assert "tool-echo is not applicable to any step" in project.run()
    assert project.run("--require-gate").ret == 1


@pytest.mark.parametrize(("limit", "line"), [("33.3%", "33.33%"), ("33.333%", "33.3333%")])
def test_a_failed_gate_has_enough_digits(project, api, limit, line):
    project.corpus(case("long", 3))
    project.suite(gates={"punct": limit})
    api.answer = lambda request: clean_label(request) + "." * ("long-3" in prompt_of(request))
    assert f"punct is {line} (1/3), over the limit of {limit}" in project.record()
