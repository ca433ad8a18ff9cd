"""`better` holds on new traffic, and never comes with more false labels."""

import re

import pytest
import yaml

from pytest_activity_labels import evaluate
from pytest_activity_labels.suite.cases import load_corpus

from ..fake_api import clean_label, judged_label, judgement, prompt_of
from ..judge.test_judge import on_labels
from ..project import VARIANTS, case


@pytest.fixture
def contest(project, api):
    """Records two variants, given the numbers of the cases on which each has a kind of label."""

    def run(cases, *, dull=((), ()), untrue=((), ()), thin=((), ()), samples=1, **settings):
        project.corpus(*(case(f"c{n}") for n in range(cases)))
        project.suite(judge={"model": "claude-sonnet-4-5"}, **settings)
        kinds = {"dull": dull, "untrue": untrue, "meagre": thin}

        def answer(request):
            side = "outcome" in request["system"]
            number = int(re.search(r"c(\d+)-1", prompt_of(request))[1])
            return " ".join([clean_label(number), *(w for w in kinds if number in kinds[w][side])])

        def judge(request):
            label, questions = judged_label(request), {"dull": "vague", "untrue": "untrue"}
            raised = [question for word, question in questions.items() if word in label]
            return judgement(request, *raised, grade=3 if "meagre" in label else 5)

        api.answer, api.judge = answer, on_labels(judge)
        return evaluate("evals/suite.yaml", record_mode="once", samples=samples)

    return run


def test_eight_samples_of_one_mended_case_are_one_piece_of_evidence(contest):
    result = contest(17, dull=([0], ()), samples=8)
    [verdict], row = (
        result.verdicts,
        next(r for r in result.comparisons if r.measure == "substance"),
    )
    assert (verdict.verdict, row.p) == ("unclear", 1)
    assert row.interval[0] < 0 < row.interval[1]
    assert "About 44 more cases would tell if it is no-worse, for about $" in verdict.reason
    assert "`activity-labels import FILE --sample=44`" in verdict.reason


def test_a_large_gain_with_a_few_more_false_labels_is_unconfirmed(contest, project):
    result = contest(99, dull=(range(66), range(15)), untrue=(range(5), range(60, 69)))
    [verdict] = result.verdicts
    assert (verdict.verdict, verdict.reason_code) == ("unconfirmed", "untrue may have risen")
    assert verdict.reason.startswith("False labels: 5 → 9 of 99.")
    assert [label.reasons for label in verdict.newly_false] == [{"untrue": "It is untrue."}] * 9
    for report in (result.summary, project.read("results/latest.md")):
        assert "5 → 9 of 99" in report
        assert "It is untrue." in " ".join(report.split())


@pytest.mark.parametrize(
    ("untrue", "outcome"),
    [((range(3), range(10, 13)), "better"), (((), [0]), "better"), (((), range(9)), "worse")],
)
def test_a_rise_in_false_labels_must_be_bounded(contest, untrue, outcome):
    [verdict] = contest(130, dull=(range(60), ()), untrue=untrue).verdicts
    assert verdict.verdict == outcome


def test_untruth_is_gated_and_a_verdict_comes_with_its_failed_gate(contest, project):
    result = contest(12, dull=(range(12), ()), untrue=([0], [0]), gates={"untruth": 0})
    [verdict] = result.verdicts
    assert (verdict.verdict, verdict.failed_gates) == ("better", ["untruth"])
    assert "Gate FAILED: untruth is 8.3% (1/12)" in verdict.reason
    assert "promote" not in result.summary


def test_promote_refuses_more_false_labels_unless_forced(contest, project):
    contest(12, dull=(range(12), ()), untrue=((), range(8)))
    before = project.files("evals")
    result = project.cli("promote", "candidate")
    assert (result.ret, project.files("evals")) == (1, before)
    assert "False labels: 0 → 8 of 12" in result
    assert project.cli("promote", "candidate", "--force").ret == 0


def test_a_corpus_that_is_too_small_is_named_before_anything_is_bought(project, api):
    assert "2 cases can't give a verdict" in project.run("--dry")
    printed = project.record().text
    assert printed.index("2 cases can't give a verdict") < printed.index("calling 127.0.0.1")


def test_a_verdict_leaves_out_the_cases_that_a_variant_was_tuned_on(contest, project):
    assert contest(10, dull=(range(8), ())).verdicts[0].verdict == "better"
    cases = list(load_corpus(project.root / "evals/corpus").values())[:6]
    tuned = ", ".join(f"{one.id}: {one.content_id()}" for one in cases)
    text = (
        f"{project.read('evals/variants.yaml')}  tuned_on: {{{tuned}}}\nchild: {{from: candidate}}"
    )
    project.write("evals/variants.yaml", text)
    project.edit("evals/corpus/cases.json", '"id": "c', '"id": "renamed')
    for verdict in evaluate("evals/suite.yaml").verdicts:
        assert verdict.verdict == "unclear"
        assert "on 4 unseen cases, without the 6 used for tuning" in verdict.reason
    assert project.cli("promote", "candidate").ret == 0
    assert "without the 6 used for tuning" in evaluate("evals/suite.yaml").verdicts[0].reason


def test_fewer_flags_by_telling_less_is_worse(contest, project):
    result = contest(20, dull=(range(8), ()), thin=((), range(12)))
    [verdict] = result.verdicts
    assert (verdict.verdict, verdict.reason_code) == ("worse", "grade")
    assert "Grade got worse (5.00 → 3.80)" in verdict.reason
    assert "grade 3: Tell the result." in project.read("results/latest.md")
    assert [record["grade"] for record in project.records[20:33]] == [3] * 12 + [5]


def test_telling_less_and_lying_less_is_mixed(contest):
    [verdict] = contest(60, untrue=(range(9), ()), thin=((), range(60))).verdicts
    assert verdict.verdict == "mixed"


def test_a_higher_grade_is_better_and_an_untrue_label_has_the_lowest(contest, project):
    [verdict] = contest(20, thin=(range(12), ()), untrue=([19], [19])).verdicts
    assert (verdict.verdict, verdict.reason_code) == ("better", "grade")
    assert project.records[19]["grade"] == 1


@pytest.mark.parametrize(
    ("cases", "margins", "outcome"),
    [(70, {}, "no-worse"), (30, {}, "unclear"), (70, {"untruth": "1%"}, "unclear")],
)
def test_equal_labels_are_no_worse_once_the_margins_are_ruled_out(contest, cases, margins, outcome):
    [verdict] = contest(cases, margins=margins).verdicts
    assert verdict.verdict == outcome
    assert ("loses at most" in verdict.reason) == ("Cost per 1,000" in verdict.reason)
    assert ("loses at most" in verdict.reason) == (outcome == "no-worse")


def test_the_same_requests_twice_get_no_advice(contest, project):
    project.edit("evals/variants.yaml", "Name the outcome.", "Be brief.")
    [verdict] = contest(12).verdicts
    assert (verdict.reason_code, "more cases" in verdict.reason) == ("identical", False)


def test_the_grade_is_gated_and_gates_writes_its_limit(contest, project):
    result = contest(20, thin=((), range(10)), gates={"grade": 4.2})
    assert [(g.variant, g.value) for g in result.gates if g.status == "failed"] == [
        ("candidate", 4)
    ]
    assert project.cli("gates", "--write").ret == 0
    limits = yaml.safe_load(project.read("evals/suite.yaml"))["variant_gates"]["candidate"]
    assert 2.5 < limits["grade"] < 4
    assert limits["errors"] != 0
    assert project.run("--require-gate").ret == 0


def test_lies_on_the_tuning_cases_are_worse_and_loosen_no_limit(contest, project):
    contest(30, dull=(range(30), ()), untrue=((), range(10)), gates={"untruth": "5%"})
    cases = list(load_corpus(project.root / "evals/corpus").values())[:10]
    tuned = ", ".join(f"{one.id}: {one.content_id()}" for one in cases)
    project.write("evals/variants.yaml", f"{VARIANTS}  tuned_on: {{{tuned}}}")
    [verdict] = evaluate("evals/suite.yaml").verdicts
    assert (verdict.verdict, verdict.false_labels) == ("worse", 10)
    assert "with those used for tuning" in verdict.reason


@pytest.mark.parametrize("own", [{}, {"candidate": {"untruth": "40%"}}])
def test_promote_loosens_a_limit_on_untruth_only_if_forced(contest, project, own):
    gates = {"baseline": {"untruth": "5%"}} | own
    contest(12, dull=(range(12), ()), untrue=((), range(2)), variant_gates=gates)
    before = project.files("evals")
    result = project.cli("promote", "candidate")
    assert (result.ret, "--force" in result, project.files("evals")) == (1, True, before)
    assert project.cli("promote", "candidate", "--force").ret == 0
