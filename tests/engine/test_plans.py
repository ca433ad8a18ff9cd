"""Plans that no command line can ask for."""

import pytest

from pytest_activity_labels.engine import Budget, Options, assess, make_plan
from pytest_activity_labels.engine.record import record, run_to_end
from pytest_activity_labels.report.progress import Progress
from pytest_activity_labels.suite.suite import Suite
from pytest_activity_labels.suite.variants import Variant
from pytest_activity_labels.support.errors import UserError

from ..project import KEY


def recorded_plan(project, variant, budget, folder="scratch"):
    suite = Suite(project.root, project.root / "evals/suite.yaml")
    options = Options(variants=[variant], cases=["long"], record_mode="once", concurrency=1)
    plan = make_plan(suite, options, folder=project.root / folder)
    return run_to_end(record(plan, budget, Progress()))


def test_a_variant_in_memory_is_recorded_on_some_cases_in_a_folder_of_its_own(project, api):
    assessment = assess(recorded_plan(project, Variant("idea", "Say it."), Budget()))
    assert [(r.variant, r.case_id) for r in assessment.run.records] == [("idea", "long")] * 3
    assert {request["system"] for request in api.requests} == {"Say it."}
    assert (len(project.files("scratch")), project.files()) == (1, {})


def test_one_budget_spans_several_plans(project, api):
    budget = Budget(0.01)  # a call costs $0.002, and may cost up to $0.003
    assert [gap.kind for gap in assess(recorded_plan(project, Variant("a", "A"), budget)).gaps] == [
        "narrowed"
    ]
    assert assess(recorded_plan(project, Variant("b", "B"), budget)).gaps[0].kind == "answers"
    assert (api.calls(), budget.spending.amount) == (4, pytest.approx(0.008))


def test_a_key_in_a_variant_in_memory_is_refused(project, api):
    with pytest.raises(UserError, match="the variant `idea` holds the value of"):
        recorded_plan(project, Variant("idea", f"Use {KEY}"), Budget())
    assert api.calls() == 0


def test_the_suite_s_cassettes_are_recorded_only_under_the_lock(project, api):
    with pytest.raises(RuntimeError, match="inside one SuiteLock"):
        recorded_plan(project, "baseline", Budget(), "cassettes")
    assert api.calls() == 0
