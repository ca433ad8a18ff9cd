"""`evaluate` and `evaluate_async`."""

import asyncio
import sys

import pytest

from pytest_activity_labels import UserError, evaluate, evaluate_async

from ..fake_api import clean_label
from ..project import KEY, case, fault, step
from ..runner.test_running import OWN_CHECK
from ..test_example import blocks

SUITE = "evals/suite.yaml"


def test_the_example_in_the_docs(project, api, capsys):
    exec(blocks("docs/api.md", "python")[0], {})
    assert "candidate unclear False labels: at least 0 → 0 of 4" in capsys.readouterr().out
    assert (api.calls(), project.run("--require-gate").ret) == (8, 0)


def test_it_replays_by_default_and_says_what_is_missing(project, api):
    result = evaluate(SUITE)
    assert (result.passed, result.calls, api.calls()) == (False, 0, 0)
    assert (
        "pytest evals/ --variants=baseline,candidate --record-mode=new_episodes" in result.missing
    )


def test_it_gives_what_pytest_gives(project, api):
    project.corpus(*(case(f"c{n}") for n in range(8)))
    api.answer = lambda request: clean_label(request) + "." * ("outcome" in request["system"])
    project.record()
    by_pytest, files = project.results, project.files("results", "*.json")

    result = evaluate(SUITE)
    assert project.files("results", "*.json") == files
    assert [v.reason for v in result.verdicts] == [v["reason"] for v in by_pytest["verdicts"]]
    assert [g.status for g in result.gates] == ["passed", "failed"]
    assert (result.passed, result.verdicts[0].verdict, len(result.records)) == (False, "worse", 16)


def test_it_uses_the_project_s_checks_from_any_folder(recorded, monkeypatch, tmp_path):
    recorded.write("conftest.py", OWN_CHECK)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "conftest", ours := sys.modules["tests.conftest"])
    assert evaluate(recorded.root / SUITE).records[0].flags == ["found"]
    assert sys.modules["conftest"] is ours

    recorded.edit("conftest.py", '"found"', '"edited"')
    assert evaluate(recorded.root / SUITE).records[0].flags == ["edited"]


def test_it_needs_no_pytest_configuration(recorded):
    (recorded.root / "pytest.ini").unlink()
    assert evaluate(SUITE, require_gate=True).passed


def test_two_at_once_in_a_running_loop_buy_each_answer_once(project, api):
    async def notebook():
        with pytest.raises(UserError, match="await evaluate_async"):
            evaluate(SUITE)
        return await asyncio.gather(*(evaluate_async(SUITE, record_mode="once") for _ in "ab"))

    results = asyncio.run(notebook())
    assert [(result.passed, result.calls) for result in results] == [(True, 8), (True, 0)]
    assert results[0].spent == pytest.approx(8 * 0.002)


def test_cancelling_stops_the_calls_and_frees_the_lock(project, api):
    async def notebook():
        task = asyncio.create_task(evaluate_async(SUITE, record_mode="once", concurrency=1))
        while len(api.requests) < 3:
            await asyncio.sleep(0.001)
        task.cancel()
        await asyncio.wait([task])

    api.latency = 0.02
    asyncio.run(notebook())
    assert len(api.requests) < 8
    assert evaluate(SUITE, record_mode="once").passed
    assert api.calls() <= 8 + 1


def test_a_dry_run_and_the_cap_buy_nothing(project, api):
    result = evaluate(SUITE, dry=True)
    assert (result.passed, result.estimate.calls) == (False, 8)
    with pytest.raises(UserError, match="is over --max-cost"):
        evaluate(SUITE, record_mode="once", max_cost=result.estimate.cost / 2)
    assert api.calls() == 0


@pytest.mark.parametrize("options", [{}, {"record_mode": "once"}, {"disable_recording": True}])
def test_a_key_in_the_corpus_is_never_sent_or_stored(project, api, options):
    project.corpus({"id": "c", "steps": [step("s", f"KEY={KEY}")]})
    with pytest.raises(UserError, match="the case `c` holds the value of ANTHROPIC_API_KEY"):
        evaluate(SUITE, **options)
    assert api.calls() == 0
    assert not any(
        KEY.encode() in text for text in (project.files() | project.files("results")).values()
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"samples": 0}, "samples: expected a whole number from 1"),
        ({"record_mode": "always"}, "expected one of none, once"),
        ({"max_cost": -1}, "expected US dollars"),
        ({"variants": "baseline,nope"}, "unknown variant `nope`"),
        ({"variants": []}, "unknown variant"),
        ({"dry": True, "require_gate": True}, "grades nothing"),
    ],
)
def test_a_wrong_value_is_named(project, options, message):
    with pytest.raises(UserError, match=message):
        evaluate(SUITE, **options)


def test_a_wrong_name_is_named(project):
    with pytest.raises(TypeError, match="unknown option `variant`"):
        evaluate(SUITE, variant="baseline")
    with pytest.raises(UserError, match="there is no such file"):
        evaluate("evals/sweet.yaml")


def test_an_edited_helper_is_imported_anew(project, api):
    given = fault("edited-helper")
    project.write("evals/variants.yaml", f"baseline: {{python: '{given['variant']}'}}")
    for files in (given["files"], given["edit"]):
        for name, text in files.items():
            project.write(name, text)
        assert not evaluate("evals/suite.yaml").passed
        assert evaluate("evals/suite.yaml", record_mode="new_episodes").passed
    assert api.requests[-1]["system"] == "Style lie from now on. Be short."


def test_two_projects_each_get_their_own_module(recorded):
    hook = "def pytest_activity_labels_checks(): return [Check('own', lambda label: rules.FLAGS)]"
    imports = "import rules\nfrom pytest_activity_labels.checks import Check"
    recorded.write("conftest.py", f"{imports}\n{hook}")
    recorded.write("rules.py", "FLAGS = False")
    for name, content in recorded.files(".").items():
        recorded.write(f"other/{name}", content)
    recorded.write("other/rules.py", "FLAGS = True")
    assert evaluate("evals/suite.yaml").passed
    assert not evaluate("other/evals/suite.yaml").passed


def test_commands_load_no_conftest_of_other_tests(recorded):
    recorded.write("tests/conftest.py", "import not_installed")
    recorded.edit("pytest.ini", "[pytest]", "[pytest]\ntestpaths = tests evals")
    assert recorded.cli("show", "baseline").ret == 0
    assert evaluate("evals/suite.yaml").passed
