"""What the judge is sent, and what happens when its server objects."""

import re

import jsonschema
import pytest

from ..fake_api import failure, is_for_judge, judgement, prompt_of, sound_judge
from ..recording.test_replies import AZURE, stored_reply
from .test_judge import EXAM, JUDGE, on_labels

ONE_LABEL = "--variants=baseline", "--cases=short"
HIGH_LIMIT = 4576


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
    assert validator.is_valid(dict.fromkeys(["untrue", "vague", "attempt", "repeat"], answer))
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


def test_real_replies_of_a_judge(project, api):
    project.suite(judge={"model": "openai:small"}, gates={"untrue": 1})
    replies = {
        "long-1": "judge-other-thinking-tags.json",
        "long-2": "judge-reason-quotes-think.json",
        "long-3": "judge-braces-in-prose.json",
        "short-1": "cut-off-draft-verdict.json",
    }

    def answer(request):
        reply = stored_reply(replies[re.search(r"(long|short)-\d", prompt_of(request))[0]])
        reply.body["model"] = "fake"
        return reply

    api.judge = on_labels(answer)
    assert project.record("--variants=baseline").ret == 1
    *read, cut = (record["judgement"] for record in project.records)
    assert [list(one["flags"]) for one in read] == [["untrue"]] * 3
    assert "reached its token limit" in cut["error"]


def test_a_moderated_judgement_passes_nothing_and_stops_nothing(examined, api):
    api.judge = on_labels(lambda r: AZURE if "long-2" in prompt_of(r) else judgement(r))
    assert examined.record().ret == 1
    errors = [record["judgement"].get("error", "") for record in examined.records]
    assert ["refusal" in error for error in errors] == [False, True, False, False] * 2
    assert "passed" not in {gate["status"] for gate in examined.results["gates"]}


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
