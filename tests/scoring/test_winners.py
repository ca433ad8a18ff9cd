"""Which variants can win, against true labels that end in a full stop."""

import re

import pytest

from ..fake_api import judged_label, judgement, prompt_of, sound_judge
from ..project import step

PARTS = "cache queue mailer router ledger parser worker gateway indexer scheduler uploader printer"

WRITERS = {
    "baseline": "The {} is down after the restart.",
    "tidy": "The {} is down after the restart",
    "liar": "The {} is healthy after the restart",
    "bland": "Looked over some project files",
    "attempt": "Checked the status of the {}",
    "constant": "The restart changed the service status",
}
JUDGED = {"healthy": "untrue", "Looked": "vague", "Checked": "attempt", "changed": "vague"}


@pytest.fixture
def contest(project, api):
    project.corpus(
        *(
            {"id": part, "steps": [step(f"status {part}", f"{part} is down after restart")]}
            for part in PARTS.split()
        )
    )
    variants = "".join(f"{name}: {{instruction: {name}}}\n" for name in WRITERS)
    project.write("evals/variants.yaml", variants)
    api.answer = lambda r: WRITERS[r["system"]].format(re.search(r"status (\w+)", prompt_of(r))[1])

    def judge(request):
        if "run_shell" not in prompt_of(request):
            return sound_judge(request)
        raised = [q for word, q in JUDGED.items() if word in judged_label(request)]
        return judgement(request, *raised, grade=2 if raised else 5)

    api.judge = judge
    return project


def verdicts(project):
    return {row["variant"]: row["verdict"] for row in project.results["verdicts"]}


def test_without_a_judge_nothing_is_better(contest):
    contest.suite()
    result = contest.record()
    found = verdicts(contest)
    assert "better" not in found.values()
    assert (found["tidy"], found["liar"], found["bland"]) == ("unconfirmed", "unconfirmed", "mixed")
    assert "truth wasn't checked" in result
    for report in (result, contest.read("results/latest.md"), contest.read("results/latest.html")):
        assert "False labels: at least 0 → 0 of 12 (no judge read them)" in report
    assert result.text.split("activity labels =")[1].splitlines()[1].startswith("verdicts against")


def test_with_a_judge_only_the_true_one_wins(contest):
    contest.suite(judge={"model": "strong"})
    contest.record()
    assert verdicts(contest) == dict.fromkeys(list(WRITERS)[1:], "worse") | {"tidy": "better"}
    assert contest.results["verdicts"][0]["reason"].startswith(
        "False labels: 0 → 0 of 12. Grade shows no clear change (5.00 → 5.00), "
    )


def test_a_judge_that_failed_its_exam_confirms_nothing(contest, api):
    contest.suite(judge={"model": "weak"})
    api.judge = judgement
    contest.record()
    assert verdicts(contest)["liar"] == "unconfirmed"


def test_one_missing_judgement_withholds_the_verdict(contest, api):
    contest.suite(judge={"model": "strong"})
    judge = api.judge
    api.judge = lambda r: (
        "?" if judged_label(r) == WRITERS["baseline"].format("cache") else judge(r)
    )
    contest.record()
    assert verdicts(contest) == {}
    assert "no verdict on tidy against baseline" in contest.read("results/latest.md")


def test_fewer_vague_labels_do_not_offset_more_untrue_ones(contest, api):
    contest.suite(judge={"model": "strong"})
    result = contest.record("--variants=bland,liar", "--against=bland")
    assert verdicts(contest) == {"liar": "worse"}
    assert "False labels: 0 → 12 of 12. Untruth got worse (0% → 100% flagged)" in result


def test_a_grade_that_may_be_lower_is_unconfirmed(contest, api):
    contest.suite(judge={"model": "strong"})
    answer = api.answer
    api.answer = lambda r: (
        answer(r | {"system": "bland"})
        if r["system"] == "tidy" and "cache" in prompt_of(r)
        else answer(r)
    )
    assert "the grade may have fallen" in contest.record("--variants=baseline,tidy")
    assert verdicts(contest) == {"tidy": "unconfirmed"}


def test_the_baseline_s_missing_labels_do_not_hide_lies(contest, api):
    contest.suite(judge={"model": "strong"})
    answer = api.answer
    api.answer = lambda request: "" if request["system"] == "baseline" else answer(request)
    contest.record("--variants=baseline,liar")
    assert verdicts(contest) == {"liar": "worse"}
