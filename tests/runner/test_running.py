"""Chains as pytest items."""

import re

import pytest

from ..fake_api import clean_label, prompt_of
from ..project import MODEL, case, step

OWN_CHECK = """
from pytest_activity_labels.checks import Check

def pytest_activity_labels_checks():
    return [Check("found", lambda label: label.text.startswith("Found"))]
"""


def test_a_run_opens_and_closes_as_documented(project):
    result = project.record("-v")
    assert f"model {MODEL} · 2 variants × 1 sample × 2 cases (4 steps each pass)" in result
    assert "test_labels[candidate/short/1] PASSED" in result
    assert "baseline, candidate passed every limit" in result
    assert "report: results/latest.md" in result
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-\d{3}Z\.json", project.results_file.name)


def test_the_request_has_nothing_else_and_each_label_feeds_the_next(project, api):
    replies = iter([' "First  label\nis here" ', "", "Third label is here"])
    api.answer = lambda request: next(replies)
    project.record("--variants=baseline", "--cases=long")
    assert api.requests[0].keys() == {"model", "max_tokens", "system", "messages"}
    assert api.requests[0]["max_tokens"] == 256
    assert "last):\n- First label is here\n\nWhat it called" in prompt_of(api.requests[2])
    assert [r.get("error") for r in project.records] == [None, "empty label", None]
    assert project.records[1]["costUsd"] == pytest.approx(0.002)


def test_records_have_librechat_s_fields(project, api):
    project.corpus({"id": "c", "steps": [step("s", productionLabel="What shipped for this")]})
    api.answer = lambda request: "Ran it"
    project.record("--variants=baseline")
    [record] = project.records
    expected = {"variant": "baseline", "sample": 1, "caseId": "c", "stepId": "s", "label": "Ran it"}
    expected |= {
        "flags": ["len:2", "opener", "vague", "attempt"],
        "wordCount": 2,
        "firstWord": "Ran",
    }
    expected |= {"inputTokens": 1000, "outputTokens": 200, "production": "What shipped for this"}
    assert record.items() >= expected.items()
    assert record["latencyMs"] >= 0


def test_a_variant_is_measured_against_labels_that_it_was_not_shown(project, api):
    project.suite(checks={"vague": False})
    project.write("evals/variants.yaml", "blind: {instruction: x, previous_labels: none}")
    api.answer = lambda request: "Found the stale lock"
    project.record("--cases=long")
    assert not any("Previous" in prompt_of(request) for request in api.requests)
    assert [r["flags"] for r in project.records] == [[], ["restate:1.00"], ["restate:1.00"]]


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--variants=nope", "unknown variant `nope`. The variants are: baseline, candidate"),
        ("--cases=long,long", "repeated case `long`. The cases are: long, short"),
        ("--cases=", "unknown case"),
        ("--samples=0", "expected a whole number from 1"),
        ("--concurrency=101", "the limit is 100"),
        ("--max-cost=nan", "expected US dollars"),
        ("--against=nope", "unknown selected variant `nope`"),
    ],
)
def test_usage_errors(project, api, option, message):
    result = project.record(option)
    assert (result.ret, api.calls()) == (4, 0)
    assert message in result


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_dry_needs_no_key_and_makes_no_call(project, api, monkeypatch, workers):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    project.corpus({"id": "c", "steps": [step("a", productionLabel="Shipped"), *map(step, "bc")]})
    result = project.run("--dry", "--record-mode=all", *workers)
    assert (result.ret, api.calls(), project.files()) == (0, 0, {})
    assert "--- baseline / c / a ---" in result
    assert "rendered 6 prompts (showing 3)" in result
    assert "- Shipped\n- [placeholder for the label of b]" in project.read("results/dry-latest.md")


@pytest.mark.parametrize(
    "option", ["--collect-only", "--setup-plan", "--fixtures", "-n2 --setup-only"]
)
def test_looking_at_the_tests_buys_nothing(project, api, option):
    assert project.record(*option.split()).ret == 0
    assert api.calls() == 0


def test_only_what_is_selected_is_bought(project, api):
    project.record("-k", "candidate and short")
    assert api.calls() == 1


@pytest.mark.parametrize(
    "mark", ["skipif(False, reason='')", "skipif('not pytest')", "xfail('not os', run=False)"]
)
def test_a_test_whose_skip_does_not_apply_is_recorded(project, api, mark):
    project.edit("evals/test_labels.py", "def ", f"import pytest\n@pytest.mark.{mark}\ndef ")
    assert (project.record().ret, api.calls()) == (0, 8)


@pytest.mark.parametrize(
    "mark",
    [
        "skip",
        "skipif('config and sys and pytest')",
        "skipif('1 +')",
        "skipif(condition=True, reason='')",
        "xfail(run=False)",
    ],
)
def test_a_skipped_test_buys_nothing_and_is_never_green(project, api, mark):
    project.edit("evals/test_labels.py", "def ", f"import pytest\n@pytest.mark.{mark}\ndef ")
    assert (project.record().ret, api.calls()) == (1, 0)


def test_last_failed_reruns_the_failed_chains(recorded, api):
    recorded.cassette("candidate", "short").unlink()
    assert recorded.run().ret == 1
    result = recorded.record("--lf")
    assert (result.ret, api.calls()) == (0, 1)
    assert "candidate not evaluated" in result


def test_tests_that_share_a_chain_pay_once_and_count_once(project, api):
    project.write(
        "evals/test_more.py",
        """
        import pytest

        @pytest.mark.label_chains(cases=["long"], variants="candidate")
        def test_more(label_chain):
            assert len(label_chain.labels) == 2
        """,
    )
    result = project.record()
    assert (api.calls(), len(project.records)) == (8, 8)
    assert "1 failed, 4 passed" in result
    assert "assert 3 == 2" in result


def test_a_flagged_chain_fails_only_for_a_check_that_must_always_hold(project, api):
    api.answer = lambda request: "Found the stale lock."
    project.corpus(case("short"))
    project.suite()
    result = project.record()
    assert result.ret == 0
    assert "2 flagged" in result
    project.suite(always=["punct"])
    result = project.run()
    assert result.ret == 1
    assert "short-1: punct in 'Found the stale lock.'" in result


@pytest.mark.parametrize("conftest", ["conftest.py", "evals/conftest.py"])
def test_a_project_s_check_gets_a_column_and_a_gate(recorded, conftest):
    recorded.write(conftest, OWN_CHECK)
    recorded.suite(gates={"found": "50%"})
    result = recorded.run()
    assert result.ret == 1
    assert "found is 100.0% (4/4), over the limit of 50%" in result
    assert "| found |" in recorded.read("results/latest.md")


def test_a_check_that_raises_fails_the_run(recorded):
    recorded.write("conftest.py", OWN_CHECK.replace("startswith", "nonsense"))
    result = recorded.run()
    assert result.ret == 1
    assert "the check `found` raised AttributeError" in result


def check_returning(value):
    return f"""
import enum
from pytest_activity_labels.checks import Check, Finding

class Text(str): pass
class Kind(str, enum.Enum): ODD = "odd"

def pytest_activity_labels_checks():
    return [Check("mine", lambda label: {value})]
"""


@pytest.mark.parametrize("value", ["Text('odd')", "Kind.ODD", "Finding(Kind.ODD, [Text('F')])"])
def test_a_subclass_of_str_is_the_detail(recorded, value):
    recorded.write("conftest.py", check_returning(value))
    recorded.run()
    assert recorded.records[0]["flags"] == ["mine:odd"]


@pytest.mark.parametrize(
    "value",
    ["3", "0", "['a']", "object()", "Finding(3)", "Finding(words='a')", "Finding('', (1,))"],
)
def test_any_other_type_gives_a_message_that_names_the_check(recorded, value):
    recorded.write("conftest.py", check_returning(value))
    result = recorded.run()
    assert result.ret == 1
    assert "the check `mine` returned " in result
    assert "INTERNALERROR" not in result


def test_the_fixture_has_to_be_an_argument(recorded):
    recorded.write(
        "evals/test_more.py", "def test(request): request.getfixturevalue('label_chain')"
    )
    result = recorded.run()
    assert "name label_chain as an argument of the test" in result
    assert "AttributeError" not in result


@pytest.mark.parametrize(
    ("names", "cases"),
    [
        ("git-*", "git-1 git-2"),
        ("Failure", "git-2 sql"),
        ("sql,git-1", "git-1 sql"),
        ("tag:sql", "git-1"),
    ],
)
def test_cases_are_chosen_by_id_glob_or_tag(project, names, cases):
    tags = {"git-1": ["sql"], "git-2": ["failure"], "sql": ["failure"]}
    project.corpus(*(case(name) | {"tags": own} for name, own in tags.items()))
    project.record(f"--cases={names}")
    assert project.results["args"]["cases"] == cases.split()


def test_the_reports_break_the_rates_down_by_tag(project, api):
    project.corpus(case("long", 3) | {"tags": ["x"]}, case("short") | {"tags": ["x", "failure"]})
    api.answer = lambda request: clean_label(request) + "." * ("short" in prompt_of(request))
    assert "x candidate 4 ≥0% 0% 25% 25%" in project.record("-v")
    assert "| failure | baseline | 1 | ≥0% | 0% | 100% | 100% |" in project.read(
        "results/latest.md"
    )


def test_an_expectation_buys_nothing_and_survives_in_a_results_file(recorded, api):
    recorded.corpus(
        case("long", 3), {"id": "short", "steps": [step("short-1", expect={"never": "find"})]}
    )
    assert (recorded.run("--record-mode=new_episodes").ret, api.calls()) == (1, 0)
    (recorded.root / "evals/corpus/cases.json").unlink()
    recorded.cli("rescore")
    assert "⚠expect:find" in recorded.read("results/latest.md")


def test_an_own_check_has_a_family_and_sees_the_ids(recorded):
    check = "Check('mine', lambda label: f'{label.case_id}/{label.step_id}', family='substance')"
    recorded.write("conftest.py", re.sub(r"Check\(.*\)\)", check, OWN_CHECK))
    recorded.suite(gates={"form": 0, "substance": 0})
    result = recorded.run()
    assert ("substance is 100.0%" in result, "form is" in result) == (True, False)
    assert recorded.records[0]["flags"] == ["mine:long/long-1"]
