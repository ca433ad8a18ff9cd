"""Replies and errors in the forms that real servers give them."""

import json
import time
from pathlib import Path

import pytest

from pytest_activity_labels.recording import caller
from pytest_activity_labels.recording.apis import chat_completions
from pytest_activity_labels.recording.apis.interface import Usage, ending_of

from ..fake_api import Response, clean_label, completion, failure, prompt_of
from ..project import case

ONE_CALL = "--variants=baseline", "--cases=short"
PRICE = {"input": 3, "output": 15, "cache_read": 0.3, "cache_write": 3.75}
AZURE = Response({"error": {"code": "content_filter", "message": "Filtered for acme"}}, 400)
OPENROUTER = Response(
    {"error": {"code": 403, "message": "acme", "metadata": {"flagged_input": "long-2"}}}, 403
)


def stored_reply(name):
    return Response(json.loads(Path(__file__).with_name("replies").joinpath(name).read_bytes()))


@pytest.fixture(autouse=True)
def no_waits(monkeypatch):
    monkeypatch.setattr(caller, "retry_wait", lambda *_: 0)


@pytest.mark.parametrize(
    ("name", "field", "expected"),
    [
        ("reasoning-outside-completion.json", "costUsd", "0.046335"),
        ("cache-write-spelling.json", "costUsd", "0.01893"),
        ("content-as-parts.json", "label", "Found 3 stale leases in pool east"),
        ("label-all-thought.json", "error", "empty label, all thinking"),
    ],
)
def test_a_reply_is_read_right_from_its_cassette(project, api, name, field, expected):
    project.suite(model="openai:small", prices={"small": PRICE})
    api.answer = lambda request: stored_reply(name)
    project.record(*ONE_CALL)
    value = project.records[0][field]
    assert (f"{value:g}" if field == "costUsd" else value.split(":")[0]) == expected


def test_a_reply_that_broke_off_is_paid_for_asked_again_and_never_a_label(project, api):
    project.suite(model="openai:small", prices={"small": PRICE})
    api.answer = lambda request: stored_reply("interrupted-reply.json")
    result = project.record(*ONE_CALL)
    assert (result.ret, project.files()) == (1, {})
    assert "the server broke off the reply (insufficient_system_resource)" in result
    assert "on 3 calls" in result


@pytest.mark.parametrize(
    ("ending", "reasons"),
    [
        ("normal", [None, "", "stop", "STOP", "eos", "eos_token", "endTurn", "COMPLETE"]),
        ("cut short", ["length", "MAX_TOKENS", "model_length", "model_context_window_exceeded"]),
        ("refused", ["content_filter", "SAFETY", "sensitive", "guardrail_intervened"]),
        ("broke off", ["network_error", "abort", "incomplete", "OTHER", "MALFORMED_FUNCTION_CALL"]),
    ],
)
def test_stop_reasons(ending, reasons):
    assert {reason: ending_of(reason) for reason in reasons} == dict.fromkeys(reasons, ending)


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ({"total_tokens": 500}, Usage(100, 400)),
        ({"completion_tokens_details": {"reasoning_tokens": 300}}, Usage(100, 310)),
        ({"completion_tokens_details": {"reasoning_tokens": 7}}, Usage(100, 10)),
        ({"completion_tokens": None, "total_tokens": 130}, Usage(100, 30)),
        ({"prompt_cache_hit_tokens": 60, "total_tokens": 110}, Usage(40, 10, 60)),
        ({"cache_creation_input_tokens": 900, "total_tokens": 1010}, Usage(100, 10, None, 900)),
    ],
)
def test_every_token_is_counted_once(counts, expected):
    reply = completion("x", usage={"prompt_tokens": 100, "completion_tokens": 10} | counts)
    assert chat_completions.decode(json.dumps(reply.body)).reply().usage == expected


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Response([{"error": {"message": "API key not valid."}}], 400), "refused the key"),
        (Response({"code": "Bad", "error": "Incorrect API key provided"}, 400), "refused the key"),
        (Response({"error": {"details": {"code": "organization_on_hold"}}}, 400), "no permission"),
        (failure(400, "This model needs data retention to be on"), "no permission"),
        (Response({"error": {"metadata": {"raw": "credit balance is too low"}}}, 502), "credit"),
    ],
)
def test_a_fault_of_the_account_stops_the_run_whatever_its_status(project, api, reply, cause):
    project.corpus(*(case(f"c{n}") for n in range(20)))
    api.answer = lambda request: reply
    result = project.record("--model=openai:m")
    assert (result.ret, cause in result) == (4, True)
    assert api.calls() <= 6


def test_an_error_that_quotes_the_request_is_not_judged_by_those_words(project, api):
    project.corpus(case("invalid_api_key"), case("content_filter"))
    api.answer = lambda request: failure(400, f"Too long: {prompt_of(request)}")
    assert (project.record().ret, project.files()) == (1, {})


@pytest.mark.parametrize(("model", "reply"), [("openai:m", AZURE), ("m", OPENROUTER)])
def test_a_moderated_step_is_a_refusal_and_its_chain_goes_on(project, api, model, reply):
    project.suite(model=model, gates={"errors": "25%"})
    api.answer = lambda request: reply if "long-2" in prompt_of(request) else clean_label(request)
    project.record()
    errors = [record.get("error") for record in project.records[:3]]
    assert errors == [None, "refusal: the model declined to answer", None]
    assert {gate["status"] for gate in project.results["gates"]} == {"passed"}
    assert "acme" not in str(project.files("."))
    assert api.calls() == 8


def test_a_label_after_the_deadline_is_an_error_that_no_later_step_sees(project, api):
    def answer(request):
        if "long-1" not in prompt_of(request):
            return clean_label(request)
        time.sleep(0.2)
        return "Came late"

    api.answer = answer
    project.suite(deadline=0.15)
    project.record("--variants=baseline", "--cases=long")
    assert project.records[0]["error"] == "too slow: the label came after the deadline of 0.15 s"
    assert (len(api.requests), "Came late" in str(api.requests)) == (3, False)
