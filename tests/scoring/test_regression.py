import json

import pytest

from ..fake_api import clean_label
from ..project import case

CASES = [case(f"c{n}") for n in range(8)]


@pytest.fixture
def main(project, api):
    """A project, and its results kept as main.json."""
    project.corpus(*CASES)
    project.suite()
    project.record()
    project.write("main.json", project.results_file.read_bytes())
    api.calls()
    return project


def test_a_variant_that_is_worse_fails_and_its_steps_are_listed(main, api):
    main.edit("evals/variants.yaml", "outcome", "result")
    api.answer = lambda request: clean_label(request) + "."
    result = main.run("--record-mode=new_episodes", "--compare=main.json", "--junitxml=junit.xml")
    assert result.ret == 1
    assert "steps that newly fail: 8" in result
    assert "candidate: Found" in result
    assert list(main.junit_failures()) == ["gate[candidate/regression]"]


def test_a_variant_that_is_better_passes(main):
    earlier = json.loads(main.read("main.json"))
    for record in earlier["records"]:
        record["label"] += "."  # and its stored flags still say that it is clean
    main.write("main.json", json.dumps(earlier))
    result = main.run("--compare=main.json")
    assert result.ret == 0
    assert "steps that newly pass: 16" in result


def test_a_tightened_check_applies_to_both_runs(main):
    main.suite(checks={"len": {"min": 8}})
    result = main.run("--compare=main.json")
    assert result.ret == 0
    assert "No label changed" in result


def test_cases_that_differ_are_named_and_left_out(main):
    main.corpus(*CASES[2:], case("c1", 2), case("new"))
    result = main.run("--record-mode=new_episodes", "--compare=main.json")
    for reason in ("added: new", "removed: c0", "changed: c1"):
        assert f"Left out, cases {reason}" in result
    assert {row["cases"] for row in main.results["regression"]["comparisons"]} == {6}


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("gone.json", "gone.json: No such file"),
        ("pytest.ini", "not a results file"),
        ("main.json", "nothing in common"),
    ],
)
def test_a_file_that_cannot_be_compared_stops_the_run_before_any_call(main, api, file, message):
    main.corpus(case("other"))
    result = main.record(f"--compare={file}")
    assert (result.ret, api.calls()) == (4, 0)
    assert message in result


def test_a_variant_that_could_not_be_compared_is_not_evaluated(main):
    main.suite(gates={"errors": 0})
    main.edit("evals/variants.yaml", "outcome", "result")
    main.run()
    main.write("main.json", main.results_file.read_bytes())
    result = main.run("--record-mode=new_episodes", "--compare=main.json", "--require-gate")
    assert result.ret == 1
    assert "it has no answered case in common with main.json" in result


def test_a_file_in_another_project_never_makes_that_the_project(main, api, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    result = main.run("--compare", main.root / "main.json", "--record-mode=all")
    assert (result.ret, api.calls()) == (4, 0)
    assert "Write --compare=" in result
