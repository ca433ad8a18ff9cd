"""`better` holds on new traffic, and never comes with more false labels."""

import re

import pytest

from pytest_activity_labels import evaluate
from pytest_activity_labels.suite.cases import load_corpus

from ..fake_api import clean_label, judged_label, judgement, prompt_of
from ..judge.test_judge import on_labels
from ..project import case


@pytest.fixture
def contest(project, api):
    """Records two variants, given the numbers of the cases on which each is dull or untrue."""

    def run(cases, *, dull=((), ()), untrue=((), ()), samples=1, **settings):
        project.corpus(*(case(f"c{n}") for n in range(cases)))
        project.suite(judge={"model": "claude-sonnet-4-5"}, **settings)

        def answer(request):
            side, number = (
                "outcome" in request["system"],
                int(re.search(r"c(\d+)-1", prompt_of(request))[1]),
            )
            words = [w for w, own in (("dull", dull), ("untrue", untrue)) if number in own[side]]
            return " ".join([clean_label(number), *words])

        questions = {"dull": "vague", "untrue": "untrue"}
        api.answer = answer
        api.judge = on_labels(
            lambda r: judgement(r, *(q for w, q in questions.items() if w in judged_label(r)))
        )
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
    assert (
        f"About {row.cases_to_settle} more cases would settle substance, for about $"
        in verdict.reason
    )
    assert f"`activity-labels import FILE --sample={row.cases_to_settle}`" in verdict.reason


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
    [verdict] = contest(110, dull=(range(60), ()), untrue=untrue).verdicts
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
