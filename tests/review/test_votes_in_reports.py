import itertools
import json
import re
import shutil

import pytest

from ..fake_api import clean_label, instruction_of, judged_label, judgement, message, sound_judge
from ..project import MODEL, case, step
from .voting import (
    BASELINE,
    CANDIDATE,
    JUDGE,
    VOTES,
    candidate_label,
    judge_who_doubts,
    labeller,
    score,
    sitting_of,
    starting_with,
    step_of,
    verdict,
    vote,
)

AGAIN = "--record-mode=new_episodes"


def with_full_stop(word):
    return lambda request: re.sub(f"^{word}.*", r"\g<0>.", labeller(request))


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
        assert (
            "candidate better False labels: at least 0 → 0 of 8 (no judge read them). Blind"
            in result
        )
        assert "Blind votes prefer it (8 won" in result
        assert "form improved (100% → 0% flagged)" in result
        assert "candidate baseline 8 0 0 0 8/8 8 0.008" in result
        assert "The flags agree with 8 of 8 votes" in result
    for text in (project.read("results/latest.md"), (tmp_path / "summary.md").read_text()):
        assert text.index("| candidate | baseline | 8 | 0 | 0 | 0 |") < text.index("## Gates")
    assert project.results["preferences"][0]["p"] == pytest.approx(2 / 2**8)

    shutil.rmtree(project.root / "evals")
    project.write("pytest.ini", "[pytest]\n")
    assert "Blind votes prefer it" in project.cli("rescore")


def test_votes_decide_over_flags_and_judge_and_list_where_they_differ(project, api):
    project.corpus(*(case(f"c{n}") for n in range(8)))
    project.suite(judge=JUDGE)
    api.answer = with_full_stop("Found")
    api.judge = lambda r: (
        judgement(r, "vague", grade=2) if "Saw " in judged_label(r) else sound_judge(r)
    )
    project.record()
    vote(project, BASELINE)
    result = project.run()
    assert "candidate worse False labels: 0 → 0 of 8. Blind votes prefer the other side" in result
    assert "The flags agree with 0 of 8 votes (0%), and favour the label that lost in 8" in result
    assert "The judge agrees with 8 of 8 votes" in result
    listed = f"| c3/c3-1 (the first won) | {clean_label('c3-1')}. ⚠punct (grade 5) |"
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
    assert "A verdict takes 6" in vote(project, CANDIDATE)
    assert score(project) == [(13, 0, 0, 0)]
    assert project.results["preferences"][0]["p"] == 0.5


def add_variants(project, api, **writers):
    """Records further variants. Each writer turns a step's name into that variant's label."""
    added = "".join(f"{name}: {{instruction: {name}}}\n" for name in writers)
    project.write("evals/variants.yaml", project.read("evals/variants.yaml") + added)
    api.answer = lambda r: (
        writers[instruction_of(r)](step_of(r)) if instruction_of(r) in writers else labeller(r)
    )
    project.record()


def sharing(cases, word):
    """Writes the candidate's label in the first cases, and one that starts with `word` after."""

    def write(step):
        is_shared = int(re.search(r"\d+", step)[0]) < cases
        return candidate_label(step) if is_shared else clean_label(step).replace("Found", word)

    return write


def test_votes_cant_ship_a_variant_that_the_judge_finds_untrue(project, api):
    project.corpus(*(case(f"c{n}") for n in range(13)))
    project.suite(judge=JUDGE)
    api.answer = labeller
    api.judge = judge_who_doubts({candidate_label(f"c{n}-1") for n in range(6)})  # 46%
    project.record()
    vote(project, CANDIDATE)
    found = verdict(project)
    assert found["verdict"] == "worse"
    assert "False labels: 0 → 6 of 13" in found["reason"]
    assert "Blind votes prefer it (13 won, 0 lost" in found["reason"]


def test_votes_dont_cover_untrue_labels_in_cases_that_were_added_later(eight, api):
    eight.suite(judge=JUDGE)
    api.judge = judge_who_doubts({candidate_label(f"c{n}-1") for n in range(8, 16)})
    eight.record()
    assert "candidate against baseline: better" in vote(eight, CANDIDATE)
    eight.corpus(*(case(f"c{n}") for n in range(16)))
    assert verdict(eight, "--record-mode=once")["verdict"] == "worse"
    [row] = eight.results["preferences"]
    assert row["wins"] + row["waiting"] == 8
    assert row["p"] > 1 / 32


def test_votes_on_shared_labels_count_only_when_their_turn_comes(project, api):
    project.corpus(*(case(f"c{n}") for n in range(24)))
    project.suite()
    add_variants(project, api, second=sharing(12, "Met"))
    vote(project, CANDIDATE)
    vote(project, BASELINE, most=6, names=["second", "baseline"])
    order = [ballot.case for ballot in sitting_of(project, ["second", "baseline"]).ballots]
    own = [place for place, name in enumerate(order) if int(name[1:]) >= 12]
    reached = own[6] - 6  # the shared pairs before the first pair with no vote
    assert reached < 12
    assert score(project) == [(24, 0, 0, 0), (reached, 0, 6, 0)]
    assert project.results["preferences"][1]["waiting"] == 12 - reached
    assert [found["verdict"] for found in project.results["verdicts"]] == ["better", "unclear"]


def test_fresh_votes_against_a_variant_decide_despite_older_ones(project, api):
    project.corpus(*(case(f"c{n}") for n in range(24)))
    project.suite()
    add_variants(project, api, second=sharing(4, "Met"))
    vote(project, CANDIDATE)
    result = vote(project, BASELINE, names=["second", "baseline"])
    assert "second against baseline: worse" in result
    assert "(4 won, 20 lost, in 24 cases)" in result


def test_variants_that_nobody_reviewed_get_no_row_and_weaken_no_test(project, api):
    project.corpus(*(case(f"c{n}") for n in range(7)))
    project.suite()
    shares = {"copy": 7, "most": 6, "some": 3}
    add_variants(project, api, **{name: sharing(n, "Met") for name, n in shares.items()})
    vote(project, CANDIDATE)
    assert score(project) == [(7, 0, 0, 0)]
    [row] = project.results["preferences"]
    assert (row["variant"], row["p"]) == ("candidate", pytest.approx(2 / 2**7))
    assert [v["variant"] for v in project.results["verdicts"] if v["verdict"] == "better"] == [
        "candidate"
    ]

    # A review that older votes answer in full gets its row too.
    assert "copy against baseline: better" in vote(project, CANDIDATE, names=["copy", "baseline"])
    assert score(project) == [(7, 0, 0, 0)] * 2


def test_a_changed_variants_votes_give_no_row_to_one_that_shared_a_few_labels(eight, api):
    add_variants(eight, api, some=sharing(3, "Met"))
    vote(eight, CANDIDATE)
    eight.edit("evals/variants.yaml", "the outcome", "the whole outcome")
    api.answer = lambda request: labeller(request) + " too"
    assert score(eight, AGAIN) == []


def test_each_variant_that_was_reviewed_is_tested_alone(eight, api):
    add_variants(eight, api, second=sharing(0, "Met"))
    vote(eight, CANDIDATE)
    vote(eight, starting_with("Met"), most=6, names=["second", "baseline"])
    eight.run()
    assert [row["p"] for row in eight.results["preferences"]] == [2 / 2**8, 2 / 2**6]


def test_votes_of_release_0_2_count_and_stay_in_the_file(eight):
    vote(eight, CANDIDATE, most=6)
    eight.edit(VOTES, 'review: "baseline, candidate"', 'round: "a82e52", pairs: 8')
    stored = set(eight.read(VOTES).splitlines())
    assert verdict(eight)["verdict"] == "better"
    assert "2 of 8 pairs to vote on" in vote(eight, BASELINE)
    assert stored < set(eight.read(VOTES).splitlines())
    assert score(eight) == [(6, 0, 2, 0)]


def test_a_vote_survives_renaming_and_never_counts_for_another_batch(eight):
    vote(eight, CANDIDATE)
    eight.edit("evals/variants.yaml", "candidate", "renamed")
    cases = [{"id": f"new{n}", "steps": [step(f"c{n}-1") | {"id": "only"}]} for n in range(7)]
    eight.corpus(*cases, {"id": "c7", "steps": [step("c7-1", "it failed")]})
    eight.run(AGAIN)
    [row] = eight.results["preferences"]
    assert (row["wins"] + row["waiting"], row["pairs"]) == (7, 8)
    assert "1 of 8 pairs to vote on" in vote(eight, BASELINE, names=["renamed", "baseline"])
    assert score(eight) == [(7, 0, 1, 0)]


def test_a_short_review_decides_but_votes_that_outlive_an_edit_wait_their_turn(project, api):
    project.corpus(*(case(f"c{n}", 4) for n in range(7)))
    project.suite()
    api.answer = labeller
    project.record()
    vote(project, CANDIDATE, most=7)  # one in each case
    assert verdict(project)["verdict"] == "better"

    vote(project, CANDIDATE)
    project.edit("evals/variants.yaml", "the outcome", "the whole outcome")
    api.answer = lambda r: labeller(r) + ("" if step_of(r).endswith("-1") else " too")
    found = verdict(project, AGAIN)
    assert found["verdict"] == "unclear"
    assert project.results["preferences"][0]["waiting"] == 7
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
    assert gate["status"] == ("passed" if outcome == "better" else "failed"), gate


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
