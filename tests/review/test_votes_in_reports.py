import itertools
import json
import shutil

import pytest

from ..fake_api import clean_label, instruction_of, judged_label, judgement, message, sound_judge
from ..project import MODEL, case, step
from .voting import BASELINE, CANDIDATE, VOTES, labeller, score, step_of, verdict, vote

AGAIN = "--record-mode=new_episodes"


def with_full_stop(word):
    return lambda request: labeller(request) + "." * labeller(request).startswith(word)


def test_a_team_with_no_judge_reaches_better(project, api, monkeypatch, tmp_path):
    project.corpus(*(case(f"c{n}") for n in range(8)))
    project.suite()
    api.answer = with_full_stop("Found")
    project.record()
    before = project.results["verdicts"][0]
    assert before["verdict"] == "unconfirmed"
    assert "`activity-labels review candidate baseline`" in before["reason"]

    api.calls()
    assert "candidate against baseline: better" in vote(project, CANDIDATE)
    assert api.calls() == 0
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    for result in (project.run(), project.cli("rescore")):
        assert "candidate better Blind votes prefer it (8 won, 0 lost, in 8 cases)" in result
        assert "form improved (100% → 0% flagged)" in result
        assert "candidate baseline 8 0 0 0 8/8 8 0.008" in result
        assert "The flags agree with 8 of 8 votes" in result
    for text in (project.read("results/latest.md"), (tmp_path / "summary.md").read_text()):
        assert text.index("| candidate | baseline | 8 | 0 | 0 | 0 |") < text.index("## Gates")
    assert project.results["preferences"][0]["p"] == pytest.approx(2 / 2**8)

    shutil.rmtree(project.root / "evals")
    project.write("pytest.ini", "[pytest]\n")
    assert "candidate better Blind votes" in project.cli("rescore")


def test_votes_decide_over_flags_and_judge_and_list_where_they_differ(project, api):
    project.corpus(*(case(f"c{n}") for n in range(8)))
    project.suite(judge={"model": "claude-sonnet-4-5"})
    api.answer = with_full_stop("Found")
    api.judge = lambda r: judgement(r, "vague") if "Saw " in judged_label(r) else sound_judge(r)
    project.record()
    vote(project, BASELINE)
    result = project.run()
    assert "candidate worse Blind votes prefer the other side (0 won, 8 lost" in result
    assert "The flags agree with 0 of 8 votes (0%), and favour the label that lost in 8" in result
    assert "The judge agrees with 8 of 8 votes" in result
    listed = f"| flags | c3/c3-1 | first is better | baseline: {clean_label('c3-1')}. ⚠punct |"
    assert listed in project.read("results/latest.md")
    assert verdict(project, "--against=candidate")["verdict"] == "better"


def test_ties_and_both_bad_are_counted_and_decide_nothing(eight):
    choices = itertools.cycle([CANDIDATE, lambda _: "tie", lambda _: "both-bad", CANDIDATE])
    vote(eight, lambda pair: next(choices)(pair))
    assert score(eight) == [(4, 2, 0, 2)]
    assert eight.results["verdicts"][0]["verdict"] == "unclear"
    assert eight.results["agreement"][0]["agreed"] == 2  # no label has a flag


def test_the_case_is_the_unit_and_samples_add_nothing(project, api):
    project.corpus(case("long", 12), case("short"))
    api.answer = labeller
    project.record("--samples=3")
    assert "it takes 6 for votes to decide" in vote(project, CANDIDATE)
    assert score(project) == [(13, 0, 0, 0)]
    assert project.results["preferences"][0]["p"] == 0.5


def test_each_pair_of_variants_with_votes_raises_the_bar(eight):
    eight.write(
        "evals/variants.yaml", eight.read("evals/variants.yaml") + "copy: {from: candidate}"
    )
    eight.record()
    vote(eight, CANDIDATE)
    eight.run()
    assert [row["p"] for row in eight.results["preferences"]] == [pytest.approx(4 / 2**8)] * 2


def test_a_vote_survives_renaming_and_never_counts_for_another_batch(eight):
    vote(eight, CANDIDATE)
    eight.edit("evals/variants.yaml", "candidate", "renamed")
    cases = [{"id": f"new{n}", "steps": [step(f"c{n}-1") | {"id": "only"}]} for n in range(7)]
    eight.corpus(*cases, {"id": "c7", "steps": [step("c7-1", "it failed")]})
    assert score(eight, AGAIN) == [(7, 0, 0, 0)]
    assert eight.results["preferences"][0]["pairs"] == 8


def test_a_short_review_decides_but_leftovers_of_a_long_one_dont(project, api):
    project.corpus(*(case(f"c{n}", 4) for n in range(7)))
    project.suite()
    api.answer = labeller
    project.record()
    vote(project, CANDIDATE, most=7)  # one in each case
    assert verdict(project)["verdict"] == "better"

    vote(project, CANDIDATE)
    project.edit("evals/variants.yaml", "the outcome", "the whole outcome")
    api.answer = lambda r: labeller(r) + " too" * (not step_of(r).endswith("-1"))
    found = verdict(project, AGAIN)
    assert found["verdict"] == "unclear"
    assert "left over from other labels and cover 7 of today's 28 pairs" in found["reason"]
    vote(project, CANDIDATE, most=1)
    assert verdict(project)["verdict"] == "unclear"
    vote(project, CANDIDATE, most=6)
    assert verdict(project)["verdict"] == "better"


def test_a_variant_cant_win_by_withholding_labels(eight, api):
    eight.corpus(*(case(f"c{n}") for n in range(14)))
    api.answer = lambda r: message("") if "outcome" in instruction_of(r) else labeller(r)
    eight.record()
    vote(eight, CANDIDATE)
    assert "candidate has no label on 6 steps" in eight.run()
    assert eight.results["verdicts"][0]["verdict"] != "better"


def test_votes_on_part_of_the_recordings_confirm_nothing(eight):
    eight.corpus(*(case(f"c{n}") for n in range(9)))
    assert "stale or unrecorded in 1 of 9 cases" in vote(eight, CANDIDATE)
    assert verdict(eight)["verdict"] == "unconfirmed"


@pytest.mark.parametrize(("winner", "outcome"), [(CANDIDATE, "better"), (BASELINE, "worse")])
def test_votes_decide_against_an_earlier_run(eight, winner, outcome):
    shutil.copy(eight.results_file, eight.root / "before.json")
    vote(eight, winner)
    eight.write("evals/variants.yaml", "baseline:\n  instruction: Name the outcome.\n")
    score = "8 0 0 0" if outcome == "better" else "0 0 8 0"
    assert f"baseline before.json {score}" in eight.run(AGAIN, "--compare=before.json")
    assert eight.results["regression"]["verdicts"][0]["verdict"] == outcome
    [gate] = (gate for gate in eight.results["gates"] if gate["name"] == "regression")
    assert outcome == "better" or gate["status"] == "failed"


def test_two_models_of_one_variant(eight, api):
    api.answer = lambda request: labeller(request).replace("Found", "Saw") + "."
    models = f"--model={MODEL},claude-sonnet-4-5"
    eight.record("--variants=baseline", models)
    result = vote(eight, CANDIDATE, names=["baseline", "baseline@claude-sonnet-4-5"])
    assert f"baseline@claude-sonnet-4-5 against baseline@{MODEL}: better" in result
    assert verdict(eight, "--variants=baseline", models)["verdict"] == "better"


def test_the_command_in_a_reason_names_a_model_that_isnt_the_suites(eight, api):
    api.answer = with_full_stop("Found")
    reason = verdict(eight, "--record-mode=once", "--model=claude-sonnet-4-5")["reason"]
    assert "review candidate@claude-sonnet-4-5 baseline@claude-sonnet-4-5`" in reason


def test_votes_on_two_variants_that_get_no_verdict_still_show(eight):
    eight.edit("evals/variants.yaml", "baseline", "old")
    assert "candidate against old: better" in vote(eight, CANDIDATE, names=["candidate", "old"])
    assert score(eight) == [(8, 0, 0, 0)]


def test_labels_that_the_sides_swap_between_samples_are_no_pair(eight):
    vote(eight, CANDIDATE)
    results = eight.results
    other = {"baseline": "candidate", "candidate": "baseline"}
    results["records"] += [r | {"sample": 2, "variant": other[r["variant"]]} for r in eight.records]
    eight.write("swapped.json", json.dumps(results).encode())
    assert eight.read(VOTES)
    result = eight.cli("rescore", "swapped.json")
    assert "candidate unclear" in result
    assert "blind votes" not in result
