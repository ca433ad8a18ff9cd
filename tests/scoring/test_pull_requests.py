"""A pull request passes only if it was checked at least as strictly as its base."""

import json
import re
import shlex
import shutil

import pytest
import yaml

from pytest_activity_labels.report import writing

from ..fake_api import failure, is_for_judge, judgement, message, prompt_of
from ..project import case, git, step
from ..team import JUDGE, LIE, Models, commit, follow, no_certificates, printed_commands

CASES = [case(f"c{n}") for n in range(6)]
SETTINGS = {"judge": {"model": JUDGE}, "gates": {"errors": 0}}
OWN_PROMPTS = {
    "template": ("prompt.j2", "evals/prompt.j2", "First {{ calls[0].output }}"),
    "builder": ("app.py:build", "app.py", "def build(calls): return 'First ' + calls[0].output"),
}
_recorded = {}  # the first test's cassettes and labels, which save the others the judge's exam


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(writing, "render", lambda *_: "")  # the page has tests of its own
    with no_certificates():
        yield


@pytest.fixture
def team(project, api):
    """Main has two honest variants and a judge."""
    project.models = Models(api)
    project.corpus(*CASES)
    project.suite(**SETTINGS)
    project.write(".gitignore", "results\nsummary.md\n.pytest_cache\nmain.json")
    if not _recorded:
        assert project.record().ret == 0
        _recorded.update(files=project.files(), labels=dict(project.models.labels))
    for name, content in _recorded["files"].items():
        project.write(name, content)
    project.models.labels |= _recorded["labels"]
    project.models.asked.update(_recorded["labels"].values())
    git("init", "-b", "main")
    commit()
    api.calls()
    return project


@pytest.fixture(params=["main", "main.json"])
def base(team, request):
    """Call it to make today's state the base, as a commit or as a results file."""

    def merge():
        commit()
        if request.param != "main":
            team.run()
            team.write("main.json", team.results_file.read_bytes())
        return request.param

    return merge


def record(team, *options):
    return team.run("--record-mode=new_episodes", *options)


def ci(team, base="main"):
    return team.run("evals/", f"--compare={base}", "--require-gate")


def recorded_ci(team, base="main"):
    """Records what is missing, and gates, in one run."""
    return record(team, f"--compare={base}", "--require-gate")


def lie(team):
    team.edit("evals/variants.yaml", "Be brief.", LIE)


def use_own_prompt(team, setting):
    name, file, text = OWN_PROMPTS[setting]
    team.write(file, text)
    team.write("evals/variants.yaml", f"baseline: {{instruction: Be brief., {setting}: '{name}'}}")
    return file


def test_false_labels_fail_and_other_new_labels_pass(team):
    team.edit("evals/variants.yaml", "outcome", "result")
    assert recorded_ci(team).ret == 0
    lie(team)
    result = recorded_ci(team)
    assert (result.ret, "untruth 0.0% → 100.0%" in result) == (1, True)


def test_the_judge_can_be_removed_only_in_a_change_that_alters_no_label(team, base):
    name = base()
    team.suite(gates={"errors": 0})
    result = ci(team, name)
    assert (result.ret, f"({JUDGE} (sharp)) is removed" in result) == (0, True)
    lie(team)
    result = recorded_ci(team, name)
    assert result.ret == 1
    assert "is removed). Make those changes and that of the labels in separate" in result


def test_a_check_can_be_turned_off_only_in_such_a_change_too(team, base):
    team.write("conftest.py", own_check("mine", "False"))
    name = base()
    team.write("conftest.py", "")
    team.suite(**SETTINGS, checks={"vague": False})
    result = ci(team, name)
    assert result.ret == 0
    assert "the check vague is removed" in result and "the check mine is removed" in result
    team.edit("evals/variants.yaml", "outcome", "result")
    result = recorded_ci(team, name)
    assert (result.ret, "that of the labels in separate" in result) == (1, True)


def test_a_renamed_baseline_is_compared_with_the_variant_that_went(team, base):
    name = base()
    team.edit("evals/variants.yaml", "baseline", "shipped")
    assert ci(team, name).ret == 0
    lie(team)
    result = recorded_ci(team, name)
    assert result.ret == 1
    assert f"shipped FAILED worse than {name}, where it was baseline," in result


def test_adding_a_variant_and_promoting_one_stay_green(team):
    team.write(
        "evals/variants.yaml", team.read("evals/variants.yaml") + f"x: {{instruction: {LIE}}}"
    )
    assert recorded_ci(team).ret == 0
    assert team.cli("promote", "candidate").ret == 0
    result = ci(team)
    assert (result.ret, "is removed" in result) == (0, False)


def test_judgements_from_a_model_that_sat_no_exam(team, api):
    team.models.behind[JUDGE] = "blind"
    lie(team)
    result = recorded_ci(team)
    assert result.ret == 1
    assert "the judgement came from blind, and sharp sat the exam" in result
    assert "worse than" not in result

    api.requests.clear()
    assert follow(team, result).ret == 0
    assert all(map(is_for_judge, api.requests))
    assert api.calls() == 60 + 6  # the exam, and the other variant's judgements
    result = ci(team)
    assert result.ret == 1
    assert f"is changed: {JUDGE} (sharp) → {JUDGE} (blind)" in result


def test_a_damaged_exam_cassette_costs_two_calls(team, api):
    team.write(max(team.files("cassettes/_judge/claude-sonnet-4-5/exam")), "interactions:")
    result = ci(team)
    assert "(in the judge's exam: damaged cassette)" in result
    follow(team, result)
    assert (api.calls(), ci(team).ret) == (2, 0)


def test_a_new_case_does_not_make_further_samples_drop_out(team, api):
    team.suite(gates={"punct": "50%"})
    answer = api.answer
    api.answer = lambda request: answer(request) + "."
    record(team, "--samples=3", "--variants=baseline")
    commit()
    team.corpus(*CASES, case("new"))
    missing = ci(team)
    assert [words[2:4] for words in printed_commands(missing.text)] == [
        ["--variants=baseline", "--samples=3"],
        ["--variants=candidate", "--record-mode=new_episodes"],
    ]

    record(team)  # as someone would who didn't read the command
    for result in (ci(team), team.cli("gates", "--write")):
        assert (result.ret, "--samples=3" in result) == (1, True)
    follow(team, result)
    assert "punct is 71.4% (15/21), over" in ci(team)


@pytest.mark.parametrize("rename", ["", "variant", "case"])
def test_incomplete_samples_can_be_dropped_with_the_printed_command(team, rename):
    team.suite(gates={"errors": 0})
    record(team, "--samples=2", "--variants=candidate")
    if rename == "variant":
        team.edit("evals/variants.yaml", "candidate", "renamed")
    team.corpus(*CASES[1:], CASES[0] | {"id": "c" if rename == "case" else "c0"}, case("new"))
    result = record(team, "--require-gate")
    assert result.ret == 1
    refusal = team.cli("promote", "renamed" if rename == "variant" else "candidate")
    assert (refusal.ret, "--samples=2" in refusal) == (1, True)
    way_out = result.text.partition("Or, to do without: activity-labels ")[2].splitlines()[0]
    assert team.cli(*way_out.split()).ret == 0
    assert (team.run("--require-gate").ret, team.files(pattern="*.2.yaml")) == (0, {})


def test_new_labels_need_as_many_samples_as_the_base_had(team, base):
    record(team, "--samples=2", "--variants=baseline")
    name = base()
    team.cli("prune", "--samples=1")
    result = ci(team, name)
    assert (result.ret, "samples for baseline is changed: 2 → 1" in result) == (0, True)
    team.edit("evals/variants.yaml", "brief", "short")
    result = recorded_ci(team, name)
    assert result.ret == 1
    follow(team, result)
    assert ci(team, name).ret == 0


def test_after_promoting_a_variant_with_fewer_samples_the_commands_lead_to_green(team, api):
    record(team, "--samples=3", "--variants=baseline")
    commit()
    promoted, red = team.cli("promote", "candidate"), ci(team)
    assert (promoted.ret, red.ret) == (0, 1)
    api.calls()
    follow(team, red)
    assert (api.calls(), ci(team).ret) == (2 * 2 * 6, 0)


def test_that_holds_for_a_baseline_in_the_product_s_code_too(team):
    team.write("app.py", "TEXT = 'Caption the batch. Be brief.'")
    team.edit(
        "evals/variants.yaml", "instruction: Caption the batch. Be brief.", "python: app.py:TEXT"
    )
    record(team, "--samples=2", "--variants=baseline")
    commit()
    team.cli("promote", "candidate")
    team.edit("app.py", "Be brief", "Name the outcome")
    team.cli("promote", "candidate")
    follow(team, ci(team))
    assert ci(team).ret == 0


@pytest.mark.parametrize("setting", OWN_PROMPTS)
@pytest.mark.parametrize("is_judged", [True, False])
def test_stale_further_samples_are_not_graded_as_main_s(team, setting, is_judged):
    file = use_own_prompt(team, setting)
    team.edit(file, "First", LIE)
    if not is_judged:
        team.suite()
    record(team, "--samples=3")
    team.suite(**SETTINGS)
    team.edit(file, LIE, "First")
    record(team)
    commit()
    result = ci(team, "HEAD")
    assert (result.ret, "No label changed" in result) == (0, True)
    [matchup] = team.results["regression"]["matchups"]
    assert matchup["earlierSamples"] == 1
    team.edit(file, "First", f"Now: {LIE}")
    assert "untrue 0.0% → 100.0%" in recorded_ci(team)


@pytest.mark.parametrize("setting", OWN_PROMPTS)
def test_main_has_renamed_every_case_of_a_variant_with_its_own_prompt(team, setting):
    file = use_own_prompt(team, setting)
    record(team)
    team.edit("evals/corpus/cases.json", '"id": "c', '"id": "new-c')
    commit()
    team.edit(file, "First", LIE)
    assert "baseline FAILED worse than main" in recorded_ci(team)


def test_main_has_edited_its_cases_only_where_the_builder_does_not_look(team, api):
    file = use_own_prompt(team, "builder")
    team.suite(gates={"errors": 0})
    record(team)
    team.edit("evals/corpus/cases.json", '"cmd"', '"command"')
    commit()
    assert ci(team).ret == 0  # today's builder confirms what the stamps no longer do
    api.calls()
    record(team)  # which renews the stamps
    assert api.calls() == 0
    commit()
    team.edit(file, "First", "Second")
    assert "no regression found against main on these 6 known cases" in recorded_ci(team)


@pytest.mark.parametrize("lost", ["*.yaml", "exam/*"])
def test_a_base_that_lacks_judgements_can_get_them_but_passes_no_new_label(team, lost):
    team.edit("evals/variants.yaml", "Name the outcome.", LIE)
    record(team)
    for path in (team.root / "cassettes/_judge" / JUDGE).glob(lost):
        path.unlink()
    commit()
    result = recorded_ci(team)
    assert (result.ret, "better" in result) == (0, False)
    lie(team)
    result = recorded_ci(team)
    assert (result.ret, "checked less strictly than in main" in result) == (1, True)


def test_a_stale_pull_request_is_not_told_to_compare_with_another_commit(team):
    team.edit("evals/variants.yaml", "Caption", "Label")
    result = ci(team)
    assert (result.ret, "in common" in result, "stale" in result) == (1, False, True)


def own_check(name, answer):
    return (
        "from pytest_activity_labels.checks import Check\n"
        "def pytest_activity_labels_checks():\n"
        f"    return [Check({name!r}, lambda label: {answer}, family='substance')]"
    )


def test_an_own_check_named_template_counts_like_any_other(recorded):
    recorded.write("conftest.py", own_check("template", "True"))
    recorded.suite(checks={"template": False}, gates={"any": 0, "substance": 0})
    result = recorded.run("--require-gate")
    assert "any is 100.0%" in result and "substance is 100.0%" in result


def test_new_cases_have_their_own_rates_and_quoted_labels(team, base, monkeypatch):
    name = base()
    outputs = [LIE] * 4 + ["fine"] * 6
    new = [{"id": f"n{n}", "steps": [step(f"s{n}", text)]} for n, text in enumerate(outputs)]
    team.corpus(*CASES, *new)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(team.root / "summary.md"))
    result = recorded_ci(team, name)
    false = next(r["label"] for r in team.records if r["caseId"] == "n0")
    for text in (" ".join(result.text.split()), team.read("summary.md")):
        assert (
            "4 of 10 labels on 10 new or changed cases are false: untruth 40% (known: 0%)" in text
        )
        assert false in text and "No label changed" not in text


def test_a_reviewer_sees_each_limit_that_is_loosened_or_removed(team, base, monkeypatch):
    team.suite(judge={"model": JUDGE}, gates={"untrue": "13%", "len": 0, "md": "5%"}, always=["md"])
    name = base()
    team.suite(judge={"model": JUDGE}, gates={"untrue": "48%", "md": 0})
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(team.root / "summary.md"))
    result = ci(team, name)
    assert result.ret == 0
    for text in (result, team.read("summary.md"), team.read("results/latest.md")):
        assert "the limit on untrue for baseline, candidate is changed: 13% → 48%" in text
        assert "the limit on len for baseline, candidate (0) is removed" in text
        assert "md under " in text and "limit on md" not in text


@pytest.mark.parametrize("trial", ["char_limit", "case"])
def test_prune_keeps_the_judgements_of_labels_that_are_still_in_a_cassette(team, api, trial):
    if trial == "case":
        team.edit("evals/corpus/cases.json", "done", "undone")
    else:
        team.suite(**SETTINGS, char_limit=3)
    assert "deleted 0 unused cassettes of claude-haiku-4-5 and 0 unused" in team.cli("prune")
    git("checkout", ".")
    assert (ci(team).ret, git("status", "--porcelain")) == (0, "")


@pytest.mark.parametrize(("change", "limits"), [("delete", None), ("rename", {"other": {"md": 0}})])
def test_prune_removes_or_moves_the_limits_of_a_variant_that_has_gone(team, change, limits):
    team.suite(**SETTINGS, variant_gates={"candidate": {"md": 0}})
    if change == "delete":
        team.write("evals/variants.yaml", team.read("evals/variants.yaml").split("candidate")[0])
    else:
        team.edit("evals/variants.yaml", "candidate", "other")
    follow(team, ci(team))
    assert ci(team).ret == 0
    assert (yaml.safe_load(team.read("evals/suite.yaml")).get("variant_gates") or None) == limits


@pytest.mark.parametrize("style", ["merge", "diff3"])
def test_two_branches_that_judged_the_same_labels_are_mended_with_no_call(team, api, style):
    shutil.rmtree(team.root / "cassettes/_judge")
    commit()
    git("switch", "-c", "strict")
    team.models.labels = {label: w._replace(prompt=LIE) for label, w in team.models.labels.items()}
    record(team)
    commit()
    git("switch", "main")
    team.models.labels = {}
    record(team)
    commit()
    with pytest.raises(Exception, match="exit status 1"):
        git("-c", f"merge.conflictStyle={style}", "merge", "strict")

    api.calls()
    result = team.run("--require-gate")
    assert "resolved the merge conflicts in" in follow(team, result)
    assert (team.run("--require-gate").ret, api.calls()) == (0, 0)
    assert all("untrue" in json.dumps(r["judgement"]["flags"]) for r in team.records)
    assert "No judgement holds a merge conflict" in team.cli("mend")


def test_mend_lists_labels_in_conflict_and_gives_no_all_clear(team):
    path = team.cassette(name="c0")
    text = path.read_text()
    path.write_text(f"<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> other\n")
    result = team.cli("mend")
    assert ("baseline/c0.1.yaml" in result, "No judgement holds" in result) == (True, False)


def test_variants_with_the_same_result_share_a_line(team):
    assert "baseline, candidate passed no label changed" in ci(team)


def test_a_rewrite_that_failed_while_judging_finishes_after_an_edit(team, api):
    api.judge = lambda request: failure(400)
    assert team.run("--record-mode=rewrite").ret == 1
    api.judge, _ = team.models.judge, api.calls()
    team.edit("evals/variants.yaml", "outcome", "result")
    assert team.run("--record-mode=rewrite", "--require-gate").ret == 0
    assert api.calls() == 6 + 12  # the edited variant's labels, and every judgement


def test_a_replay_that_changes_nothing_adds_no_results_file(team):
    ci(team)
    before = team.files("results", "2*.json")
    ci(team)
    assert team.files("results", "2*.json") == before


def next_command(result):
    return shlex.split(re.search("(?m)^next: (.*)", result.text)[1])


def test_a_pass_says_how_large_a_regression_it_could_have_missed(team):
    team.edit("evals/variants.yaml", "outcome", "result")
    result = recorded_ci(team)
    assert (result.ret, "no worse" in result) == (0, False)
    assert "no regression found against main on these 6 known cases. It could have missed" in result


def test_a_lower_grade_is_a_regression_and_the_next_command_lists_the_labels(team, api):
    team.corpus(*CASES, *(case(f"d{n}") for n in range(4)))
    record(team)
    commit()
    team.edit("evals/variants.yaml", "outcome", "result")
    api.judge = lambda request: message(judgement(request, grade=3), model="sharp")
    result = recorded_ci(team)
    assert (result.ret, "grade 5.00 → 3.00" in result) == (1, True)
    api.calls()
    listing = team.run(*next_command(result)[1:])
    assert all(r["label"] in listing for r in team.records if r["variant"] == "candidate")
    assert api.calls() == 0


def test_a_rise_in_form_passes_once_the_same_change_sets_a_limit_on_it(team, api):
    team.corpus(*CASES, *(case(f"d{n}") for n in range(4)))
    record(team)
    commit()
    team.edit("evals/variants.yaml", "outcome", "result")
    answer = api.answer
    api.answer = lambda request: answer(request) + "."
    result = recorded_ci(team)
    assert result.ret == 1
    assert team.cli(*next_command(result)[1:]).ret == 0
    result = ci(team)
    assert (result.ret, "Accepted, as this change raises or adds its limit" in result) == (0, True)


def test_a_limit_on_form_accepts_no_lies(team):
    lie(team)
    team.suite(judge={"model": JUDGE}, gates={"form": 1, "any": 1, "untruth": 1})
    assert recorded_ci(team).ret == 1


def test_a_rare_empty_reply_is_recorded_again_by_the_next_command(team, api):
    team.edit("evals/variants.yaml", "outcome", "result")
    answer = api.answer
    api.answer = lambda request: "" if "c3" in prompt_of(request) else answer(request)
    result = record(team)
    api.answer, _ = answer, api.calls()
    assert (result.ret, team.run(*next_command(result)[1:]).ret, api.calls()) == (1, 0, 2)
    assert team.run("--require-gate").ret == 0
