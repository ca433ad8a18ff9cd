import json
import re
import shutil
import threading

import pytest
import yaml

from pytest_activity_labels.improve.split import split_cases
from pytest_activity_labels.suite.cases import load_corpus

from ..fake_api import failure, instruction_of, is_for_judge, judged_label, message, prompt_of
from ..forked import Forked
from ..project import KEY, MODEL, case, fault, finished, git
from .conftest import JUDGE
from .world import DULL, GOOD, LIE, START, cases_in, fenced, is_for_proposer

CAP = "--max-calls=1000"


def variants(project):
    return yaml.safe_load(project.read("evals/variants.yaml"))


def held_out_cases(project):
    return sorted(split_cases(load_corpus(project.root / "evals/corpus"), (), {}).held_out)


def in_turn(*replies):
    return lambda number: replies[min(number, len(replies) - 1)]


def repeated(requests):
    bodies = [json.dumps(request, sort_keys=True) for request in requests]
    return len(bodies) - len(set(bodies))


def test_a_better_instruction_is_found_proved_and_ready_to_promote(tunable, world, api):
    tunable.suite(judge={"model": JUDGE}, gates={"errors": 0}, samples=2)
    result = tunable.cli("improve", "--max-cost=10")
    assert result.ret == 0
    assert "improved better False labels:" in result
    assert "{+Say only what the output shows.+}" in result
    assert "Cost per 1,000 labels $2.00 → $2.00" in result
    assert result.text.endswith("next: activity-labels promote improved\n")
    assert tunable.read("evals/variants.yaml").startswith("# Ours.\n")
    assert variants(tunable)["improved"]["instruction"] == GOOD
    assert len(world.labels()) == 2 * 2 * 30

    tuned_on = {f"job{n}" for n in range(30)} - set(held_out_cases(tunable))
    assert 10 <= len(tuned_on) <= 20
    assert set() < cases_in("".join(world.asked)) <= tuned_on
    api.calls()
    later = tunable.run("--record-mode=new_episodes")
    assert later.ret == 0
    assert f"without the {len(tuned_on)} used for tuning" in later
    assert tunable.cli("promote", "improved").ret == 0
    assert api.calls() == 0


def test_what_the_suite_has_recorded_is_not_bought_again(tunable, world, api):
    both = {"baseline": {"instruction": START}, "old": {"instruction": GOOD}}
    tunable.write("evals/variants.yaml", yaml.dump(both))
    tunable.record()
    api.calls()
    assert "improved better" in tunable.cli("improve", CAP)
    assert all(map(is_for_proposer, api.requests))


def test_with_no_winner_only_the_answers_of_the_start_are_kept(tunable, world, api):
    git("init", "-q")
    world.propose = lambda number: fenced(f"Caption it, idea {number}.")
    before = tunable.read("evals/variants.yaml")
    world.rates = lambda instruction: (0, 0.2, 0.2) if instruction == START else (0, 1, 1)
    result = tunable.cli("improve", CAP)
    assert result.ret == 0
    assert "No proposal beat baseline while tuning" in result
    assert "after 4 proposals" in result
    assert tunable.read("evals/variants.yaml") == before
    assert {path.name for path in (tunable.root / "cassettes" / MODEL).iterdir()} == {"baseline"}
    assert "results/improve" not in git("status", "--short", "-uall")
    assert not repeated(api.requests)
    api.calls()
    assert "this run bought nothing" in tunable.cli("improve", CAP)


def test_a_proposal_that_lost_on_the_free_checks_is_not_judged(tunable, world, api):
    world.rates = lambda instruction: (0.6, 0, 0) if instruction == START else (0, 1, 1)
    result = tunable.cli("improve", CAP)
    assert "not judged, as the free checks find far more" in result
    assert not any(DULL in judged_label(r) for r in api.requests if is_for_judge(r))


def test_a_false_label_costs_more_than_any_tidiness(tunable, world):
    world.rates = lambda instruction: (0, 0.5, 1) if instruction == START else (0.25, 0, 0)
    assert "No proposal beat baseline" in tunable.cli("improve", CAP)


@pytest.mark.parametrize("reply", ["I can't say.", failure(400)])
def test_a_missing_judgement_never_makes_a_proposal_look_good(tunable, world, api, reply):
    world.rates = lambda instruction: (0, 0.5, 0.5) if instruction == START else (1, 0, 0)
    api.judge = lambda request: reply if LIE in judged_label(request) else world.judge(request)
    assert "No proposal beat baseline" in tunable.cli("improve", CAP)


def test_a_start_that_the_judge_cannot_read_stops_the_search(tunable, world, api):
    api.judge = lambda request: "Hm." if LIE in judged_label(request) else world.judge(request)
    result = tunable.cli("improve", CAP)
    assert result.ret == 1
    assert "the judge's answer can't be read" in result
    assert not world.asked


def test_a_judge_that_fails_its_exam_stops_it_before_any_label(tunable, world, api):
    api.judge = lambda request: "Hm."
    result = tunable.cli("improve", CAP)
    assert result.ret == 1
    assert "exam" in result
    assert not world.labels()


def test_a_refused_proposal_costs_no_label_and_the_proposer_is_told(tunable, world):
    held_out = max(held_out_cases(tunable), key=len)
    refused = {
        fenced("Write a line. Be brief."): "must be kept",
        fenced(START + " More." * 150): "the limit is 628",
        fenced(f"{START} Say {held_out}-1."): "quotes the corpus",
        fenced(f"{START} Like RUN_SHELL."): "quotes the corpus: “RUN_SHELL”",
        fenced(f"{START} \x1b[2J"): "control codes",
        GOOD: "fenced block",
    }
    world.propose = in_turn(*refused, fenced(GOOD))
    result = tunable.cli("improve", CAP, "--keep=Caption the\nbatch.")
    assert "improved better" in result
    assert {instruction_of(request) for request in world.labels()} == {START, GOOD}
    for reason, told in zip(refused.values(), world.messages[1:], strict=False):
        assert reason in told["earlier_proposals"][-1]["outcome"]
    assert held_out not in cases_in("".join(world.asked))
    assert "\x1b" not in result.text


def test_a_key_that_a_server_echoes_goes_no_further(tunable, world, api):
    world.propose = lambda number: fenced(f"{GOOD} {KEY}")
    api.answer = lambda request: f"{world.answer(request)}\n{KEY}."
    result = tunable.cli("improve", CAP)
    assert world.messages[0]["failures"]
    assert KEY not in json.dumps(api.requests) + result.text + str(tunable.files("."))


def test_a_proposal_stays_text_in_yaml(tunable, world):
    text = f'{GOOD}\nbaseline: &a "x" # no\n---\n  - !!str {{a}}  \n```json\n{{}}\n```\n\tend'
    world.propose = lambda number: fenced(text)
    assert tunable.cli("improve", CAP).ret == 0
    assert variants(tunable)["improved"]["instruction"] == text
    assert variants(tunable)["baseline"] == {"instruction": START}


@pytest.mark.parametrize("cap", ["--max-calls=210", "--max-cost=1.2"])
def test_a_search_that_runs_out_of_its_share_still_gets_its_proof(tunable, world, api, cap):
    world.rates = lambda text: (0.6, 0.2, 0.2) if text == START else (0, 0.3, 0.2)
    world.propose = lambda number: fenced(f"Caption it, idea {number}.")
    result = tunable.cli("improve", cap)
    assert f"it has used its share of {cap}" in result
    assert "improved better" in result
    spent = sum(0.002 if request["model"] == MODEL else 0.006 for request in api.requests)
    assert (len(api.requests) if "calls" in cap else spent) <= float(cap.partition("=")[2])


def test_a_cap_that_turns_out_too_low_for_any_proposal_is_a_failure(tunable, world, api):
    least = re.search(r"takes (--max-cost=\S+),", tunable.cli("improve", "--max-cost=0").text)[1]
    usage = {"input_tokens": 1000, "output_tokens": 1500}
    api.answer = lambda request: message(world.answer(request), usage=usage)
    result = tunable.cli("improve", least)
    assert (result.ret, "No proposal beat" in result) == (1, False)
    assert "no proposal was tried, since it has used its share of --max-cost" in result


@pytest.mark.parametrize("calls", [20, 80, 130])
def test_after_an_account_error_the_same_command_goes_on(tunable, world, api, calls):
    answered = []

    def until_out_of_credit(answer):
        def reply(request):
            if len(answered) >= calls:
                return failure(401)
            answered.append(request)
            return answer(request)

        return reply

    api.answer, api.judge = map(until_out_of_credit, (world.answer, world.judge))
    stopped = tunable.cli("improve", CAP)
    assert stopped.ret == 1
    assert "recording stopped" in stopped
    assert list(variants(tunable)) == ["baseline"]
    api.calls()
    api.answer, api.judge = world.answer, world.judge
    assert "improved better" in tunable.cli("improve", CAP)
    assert not repeated(answered + api.requests)


@pytest.mark.parametrize(("stop", "calls"), [("interrupt", 105), ("kill", 170)])
def test_after_a_kill_nothing_is_bought_twice_and_the_cap_holds(tunable, world, api, stop, calls):
    world.rates = lambda text: (0.6, 0.2, 0.2) if text == START else (0, 0.3, 0.2)
    world.propose = lambda number: fenced(f"Caption it, idea {number}.")
    arguments = ["improve", "--max-calls=210", "--concurrency=1"]
    ended = threading.Event()

    def stopping(answer):
        def reply(request):
            if len(api.requests) == calls:
                process.send_signal(9 if stop == "kill" else 2)
                ended.wait(30)
            return answer(request)

        return reply

    api.answer, api.judge = map(stopping, (world.answer, world.judge))
    process = Forked("pytest_activity_labels.cli", *arguments)
    assert finished(process).ret == (-9 if stop == "kill" else 130)
    ended.set()
    result = tunable.cli(*arguments)
    assert "resuming" in result
    assert "improved better" in result
    assert repeated(api.requests) == 1  # the call that was in flight
    assert len(api.requests) <= 210 + 1


def test_another_model_is_pinned_and_compared_with_the_start_on_its_own(tunable, world, api):
    tunable.suite(judge={"model": JUDGE}, prices={"claude-tiny": {"input": 0.1, "output": 0.5}})
    result = tunable.cli("improve", "--max-cost=10", "--model=claude-tiny", "--name=cheap")
    assert "cheap better" in result
    assert "Cost per 1,000 labels $2.00 → $0.2000 (-90%)" in result
    assert variants(tunable)["cheap"]["model"] == "claude-tiny"
    assert {request["model"] for request in world.labels(GOOD)} == {"claude-tiny"}
    api.calls()
    assert tunable.run("--record-mode=new_episodes").ret == 0
    assert api.calls() == 0


def test_with_no_judge_it_needs_a_proposer_and_is_only_unconfirmed(tunable, world):
    tunable.suite()
    world.rates = lambda instruction: (0, 0.9, 0) if instruction == START else (0, 0, 0)
    assert "--proposer=MODEL" in tunable.cli("improve", CAP)
    result = tunable.cli("improve", CAP, "--proposer=gpt-4o")
    assert "improved unconfirmed" in result
    assert "next: activity-labels review improved baseline" in result


def test_the_settings_and_tuned_cases_of_the_start_are_kept(tunable, world, api):
    seen = {f"job{number}": "0" for number in range(8)}
    start = {"instruction": f'{START} Answer in JSON: {{"label": ""}}', "json_field": "label"}
    own = {"from": "baseline", "cue": "Say:", "tuned_on": seen}
    tunable.write("evals/variants.yaml", yaml.dump({"baseline": start, "own": own}))
    world.propose = in_turn(fenced(f"{GOOD} JSON label."), fenced(f'{GOOD} Use JSON: "label".'))
    api.answer = lambda request: (
        world.answer(request)
        if is_for_proposer(request)
        else json.dumps({"label": world.answer(request)})
    )
    result = tunable.cli("improve", "own", CAP)
    assert 'refused: it no longer asks for JSON with the field "label"' in result
    written = variants(tunable)["improved"]
    assert (written["cue"], written["json_field"]) == ("Say:", "label")
    assert f"on {len(set(held_out_cases(tunable)) - seen.keys())} unseen cases" in result


def test_each_further_finalist_needs_stronger_evidence(tunable, world, api):
    """Seven held-out cases are mended, for a p of 0.016: enough for three finalists."""
    spared = held_out_cases(tunable)[7:]

    def answer(request):
        world.rates = lambda text: (0, text == START and not is_spared, 0)
        is_spared = cases_in(prompt_of(request)) & set(spared)
        return world.answer(request)

    api.answer, before, outcomes = answer, tunable.read("evals/variants.yaml"), []
    for word in ("Caption", "the", "batch", "Caption the"):
        world.propose = lambda number, word=word: fenced(f"{GOOD} Mind {word}.")
        result = tunable.cli("improve", CAP, f"--keep={word}", "--concurrency=1")
        outcomes.append(re.search(r"^improved  (\w+)", result.text, re.MULTILINE)[1])
        assert f"improved {outcomes[-1]}" in tunable.run("--record-mode=new_episodes")
        tunable.write("evals/variants.yaml", before)
    assert outcomes == ["better", "better", "better", "unclear"]
    assert "4 finalists have met these held-out cases" in result
    assert "promote" not in result


def test_a_renamed_variant_keeps_the_cassettes_of_its_old_name(tunable, world, api):
    tunable.cli("improve", CAP)
    tunable.edit("evals/variants.yaml", "improved:", "first:")
    shutil.rmtree(tunable.root / "results")
    world.propose = lambda number: fenced(f"{GOOD} Really.")
    assert "have met 1 finalist already" in tunable.cli("improve", CAP)
    assert tunable.run().ret == 0


def test_a_model_that_changed_under_its_name_stops_the_search_early(tunable, world, api):
    tunable.record()
    api.answer = lambda request: message(world.answer(request), model="newer")
    result = tunable.cli("improve", CAP)
    assert result.ret == 1
    assert "several models (fake, newer)" in result


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "needs --max-cost=USD or --max-calls=N"),
        (["--max-calls=50"], "no room for one proposal"),
        (["--max-cost=0"], "no room for one proposal"),
        (["--max-cost=9", "--proposer=claude-unknown"], "needs a price"),
        ([CAP, "--name=baseline"], "--name=baseline-2"),
        ([CAP, "--name=production"], "is taken"),
        ([CAP, "--name=a,b"], "can't be a name"),
        ([CAP, "--keep=Be long."], "isn't in the instruction"),
        ([CAP, "other"], "unknown variant"),
        ([CAP, "--proposer=gpt-4o"], "UNSET_KEY"),
    ],
)
def test_a_faulty_command_is_refused_before_any_call(tunable, api, arguments, said):
    tunable.suite(judge={"model": JUDGE}, models={"gpt-4o": {"key_variable": "UNSET_KEY"}})
    result = tunable.cli("improve", *arguments)
    assert (result.ret, api.calls()) == (1, 0)
    assert said in result


def test_too_few_cases_are_refused_with_the_number_to_import(project, api):
    result = project.cli("improve", CAP, "--proposer=gpt-4o")
    assert (result.ret, api.calls()) == (1, 0)
    assert "activity-labels import FILE --sample=98" in result


def test_a_dry_run_needs_no_key_and_writes_nothing(tunable, api, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    before = tunable.files(".")
    result = tunable.cli("improve", "--dry")
    assert (result.ret, api.calls()) == (0, 0)
    assert not cases_in(result.text)
    assert re.search(r"proof:  up to \d+ calls, about \$", result.text)
    assert tunable.files(".") == before


def test_it_climbs_the_grade_where_no_label_has_a_flag(tunable, world):
    world.rates = lambda instruction: (0, 0, 0, 0.9 if instruction == START else 0)
    assert "improved better" in tunable.cli("improve", CAP)
    told = world.messages[0]
    assert (told["faults"], told["failures"][0]["reason"]) == ([], "Tell the result.")
    assert told["top_labels"]


def test_a_proposal_that_is_tidier_and_tells_less_loses_and_is_told_on_what(tunable, world):
    world.rates = lambda instruction: (0, 0, 1, 0) if instruction == START else (0, 0, 0, 1)
    assert "No proposal beat baseline" in tunable.cli("improve", CAP)
    [told] = world.messages[1]["earlier_proposals"]
    assert "grade 5.00 → 4.00" in told["outcome"]
    assert told["lost_on"][0]["in_place_of"]


def test_a_gain_on_two_labels_is_noise(tunable, world, api):
    tuning = sorted({f"job{n}" for n in range(30)} - set(held_out_cases(tunable)))

    def answer(request):
        is_mended = cases_in(prompt_of(request)) & set(tuning[:2])
        world.rates = lambda text: (0, 0, 0, text == START or not is_mended)
        return world.answer(request)

    api.answer = answer
    assert "No proposal beat baseline" in tunable.cli("improve", CAP, "--concurrency=1")


@pytest.mark.parametrize("name", ["proposal-inner-fence", "proposal-drops-placeholder"])
def test_neither_a_fragment_nor_a_text_without_its_placeholder_is_tried(tunable, world, name):
    given = fault(name)
    tunable.write("evals/variants.yaml", yaml.dump({"baseline": {"instruction": given["start"]}}))
    world.propose = lambda number: given["reply"]
    result = tunable.cli("improve", CAP)
    assert {instruction_of(request) for request in world.labels()} == {given["start"]}
    assert (result.ret, "no proposal was tried" in result) == (1, True)


def test_after_proposals_that_were_all_unreadable_the_same_command_asks_again(tunable, world):
    usual, world.propose = world.propose, lambda number: "I would be more specific."
    assert tunable.cli("improve", CAP).ret == 1
    world.propose = usual
    assert "improved better" in tunable.cli("improve", CAP)


def test_the_proposal_is_asked_for_by_structured_output(tunable, world, api):
    world.propose = lambda number: json.dumps({"diagnosis": "Lies.", "instruction": GOOD})
    assert "improved better" in tunable.cli("improve", CAP)
    asked = next(filter(is_for_proposer, api.requests))
    assert asked["output_config"]["format"]["schema"]["required"] == ["diagnosis", "instruction"]


def test_a_pasted_copy_of_a_tuned_instruction_leaves_out_the_same_cases(tunable, world):
    tunable.cli("improve", CAP)
    copy = f"copy:\n  instruction: {GOOD.replace('only', 'only,')}\n"
    tunable.write("evals/variants.yaml", tunable.read("evals/variants.yaml") + copy)
    tunable.record()
    assert tunable.results["tunedOn"]["copy"] == tunable.results["tunedOn"]["improved"]


def test_a_cheaper_model_that_needs_no_new_instruction_is_no_worse(tunable, world):
    tunable.corpus(*(case(f"job{number}") for number in range(70)))
    tunable.suite(judge={"model": JUDGE}, prices={"claude-tiny": {"input": 0.1, "output": 0.5}})
    world.rates = lambda instruction: (0, 0, 0)
    result = tunable.cli("improve", "--max-cost=10", "--model=claude-tiny")
    assert "improved no-worse On claude-tiny in place of claude-haiku-4-5. Cost per" in result
