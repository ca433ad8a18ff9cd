"""What the judge is sent, and what happens when its server objects."""

import jsonschema
import pytest

from pytest_activity_labels.suite.judge_answer import read_answer
from pytest_activity_labels.suite.judge_prompt import BUILT_IN

from ..fake_api import failure, is_for_judge, judgement, prompt_of, sound_judge
from ..recording.test_replies import AZURE, stored_reply
from ..team import follow
from .test_judge import EXAM, JUDGE, on_labels

ONE_LABEL = "--variants=baseline", "--cases=short"
HIGH_LIMIT = 4696


@pytest.fixture
def examined(project, api):
    project.suite(judge=JUDGE, gates={"untrue": 0})
    assert project.record(*ONE_LABEL).ret == 0
    api.calls()
    return project


def test_a_judge_gets_a_schema_a_cache_and_room_to_think(project, api):
    low = {"parameters": {"output_config": {"effort": "low"}}}
    project.suite(judge={"model": "unheard-of"}, models={"unheard-of": low})
    project.record(*ONE_LABEL)
    sent = api.requests[-1]
    assert (sent["max_tokens"], sent["output_config"]["effort"]) == (HIGH_LIMIT, "low")
    assert sent["system"][0]["cache_control"] == {"type": "ephemeral"}
    validator = jsonschema.Draft202012Validator(sent["output_config"]["format"]["schema"])
    answer = {"reason": "", "answer": True}
    assert validator.is_valid(
        dict.fromkeys(["untrue", "vague", "attempt", "repeat"], answer)
        | {"grade": {"reason": "", "answer": 4}, "private": []}
    )
    assert not validator.is_valid({"untrue": answer})


@pytest.mark.parametrize(
    ("rejects", "said", "kept"),
    [
        (lambda r: "response_format" in r, "Bad request", (False, HIGH_LIMIT)),
        (lambda r: r["max_tokens"] > 4096, "max_tokens is too large", (True, 480)),
    ],
)
def test_an_extra_that_the_server_rejects_is_tried_once(project, api, rejects, said, kept):
    project.suite(judge={"model": "openai:m"})
    api.judge = lambda request: failure(400, said) if rejects(request) else sound_judge(request)
    assert project.record(*ONE_LABEL).ret == 0
    assert ("response_format" in api.requests[-1], api.requests[-1]["max_tokens"]) == kept
    assert api.calls() == 1 + EXAM + 2


def test_a_judge_that_cannot_be_called_stops_the_run_before_any_label(project, api):
    project.suite(judge=JUDGE)
    api.judge = lambda request: failure(400)
    result = project.record()
    assert (result.ret, "no label was bought, since the judge" in result) == (4, True)
    assert all(map(is_for_judge, api.requests))
    assert api.calls() <= 8


@pytest.mark.parametrize("name", ["other-thinking-tags", "reason-quotes-think", "braces-in-prose"])
def test_real_replies_of_a_judge(name):
    text = stored_reply(f"judge-{name}.json").body["choices"][0]["message"]["content"]
    assert list(read_answer(text, BUILT_IN, with_grade=False).flags) == ["untrue"]


def test_a_draft_that_was_cut_off_is_no_judgement(project, api):
    project.suite(judge={"model": "openai:small"}, gates={"untrue": 1})
    reply = stored_reply("cut-off-draft-verdict.json")
    reply.body["model"] = "fake"
    api.judge = on_labels(lambda request: reply)
    assert project.record(*ONE_LABEL).ret == 1
    assert "reached its token limit" in project.records[0]["judgement"]["error"]


def test_one_step_that_the_judge_refuses_is_left_out_on_both_sides_and_not_paid_for_again(
    examined, api
):
    def judge(request):
        is_refused = "long-2" in prompt_of(request) and next(first, False)
        return AZURE if is_refused else judgement(request)

    first, api.judge = iter([True]), on_labels(judge)
    result = examined.record("--require-gate")
    assert (result.ret, "The judge refused 1 step" in result) == (0, True)
    assert ["grade" in record for record in examined.records] == [True, False, True, True] * 2
    api.calls()
    assert (examined.run("--record-mode=new_episodes").ret, api.calls()) == (0, 0)


def test_more_refusals_pass_nothing_until_they_are_asked_again(examined, api):
    api.judge = on_labels(lambda r: AZURE if "long-" in prompt_of(r) else judgement(r))
    result = examined.record()
    assert result.ret == 1
    assert "passed" not in {gate["status"] for gate in examined.results["gates"]}
    api.judge = sound_judge
    assert follow(examined, result).ret == 0


def test_a_refused_exam_is_named_stops_the_run_and_is_asked_again(project, api):
    project.suite(judge=JUDGE)
    api.judge = lambda request: AZURE
    result = project.record()
    assert (result.ret, f"refused {EXAM} questions of its exam" in result) == (4, True)
    assert "stronger" not in result and all(map(is_for_judge, api.requests))
    api.judge = sound_judge
    assert project.record().ret == 0


def test_a_cap_that_one_long_reply_could_pass_is_refused(examined, api):
    examined.suite(judge=JUDGE, prices={JUDGE["model"]: {"input": 0, "output": 15}})
    api.calls()
    assert "--max-cost=0.06 can't be kept" in examined.record("--max-cost=0.06")
    assert api.calls() == 0


def test_the_deadline_is_not_the_judge_s(project, api):
    project.suite(judge=JUDGE, deadline=0.0001)
    api.latency = 0.002
    assert "passed its exam" in project.record(*ONE_LABEL)
    assert api.calls() == EXAM + 1  # the late label isn't judged
