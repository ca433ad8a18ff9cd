import time
from email.utils import formatdate

import pytest

from pytest_activity_labels.recording import caller

from ..fake_api import DROP, Response, clean_label, failure, message, prompt_of
from ..project import KEY, case

ONE_CALL = "--variants=baseline", "--cases=short"
PAGE = "<html><body>Please sign in</body></html>"


@pytest.fixture
def waits(monkeypatch):
    """The seconds that the recorder meant to wait, and didn't."""
    seconds, wait = [], caller.retry_wait
    monkeypatch.setattr(caller, "retry_wait", lambda *args: seconds.append(wait(*args)) or 0)
    return seconds


@pytest.mark.parametrize("fault", [*map(failure, (408, 409, 429, 500, 503, 529)), DROP])
def test_a_passing_fault_is_retried_and_not_stored(project, api, waits, fault):
    answers = iter([fault, fault, "Found the stale lock"])
    api.answer = lambda request: next(answers)
    assert (project.record(*ONE_CALL).ret, api.calls()) == (0, 3)
    assert project.cassette(name="short").read_text().count("code:") == 1


def test_retry_after_is_followed_up_to_a_minute(project, api, waits):
    delays = iter(["7", "3600", "0", formatdate(time.time() + 7200, usegmt=True), "soon", "0"])
    api.answer = lambda request: failure(503, **{"retry-after": next(delays)})
    project.record("--cases=short", "--concurrency=1")
    assert waits == [7, 60, 60, pytest.approx(0.9, abs=0.2)]


def test_after_three_attempts_the_chain_fails_and_the_next_run_resumes(project, api):
    api.answer = lambda r: failure(529) if "long-3" in prompt_of(r) else clean_label(r)
    result = project.record("--variants=baseline")
    assert (result.ret, api.calls()) == (1, 6)
    assert "step long-3: HTTP 529 Overloaded, after 3 attempts" in result
    assert project.cassette(name="short").exists()

    api.answer = clean_label
    assert (project.record("--variants=baseline").ret, api.calls()) == (0, 1)


def test_what_an_unfinished_run_bought_is_not_used_for_a_new_instruction(project, api):
    api.answer = lambda r: failure(400) if "long-3" in prompt_of(r) else clean_label(r)
    project.record("--variants=baseline", "--cases=long")
    project.edit("evals/variants.yaml", "brief", "short")
    api.answer, _ = clean_label, api.calls()
    project.record("--variants=baseline", "--cases=long")
    assert api.calls() == 3


def test_a_server_that_trickles_meets_the_timeout(project, api, waits):
    project.suite(timeout=0.5)
    api.answer = lambda request: Response(message("x").body, seconds_per_byte=0.05)
    assert "no reply within 0.5 s, after 3 attempts" in project.record(*ONE_CALL)


@pytest.mark.parametrize("workers", [[], ["-n2"]])
@pytest.mark.parametrize(
    ("status", "cause"), [(401, "refused the key"), (403, "no permission"), (404, "no such model")]
)
def test_a_refusal_of_every_call_stops_the_run_with_one_message(
    project, api, status, cause, workers
):
    project.corpus(*(case(f"c{n}") for n in range(20)))
    api.answer = lambda request: failure(status)
    result = project.record(*workers)
    assert (result.ret, result.text.count(cause)) == (4, 1)
    assert api.calls() <= 6
    assert "Traceback" not in result


def test_an_auth_token_stands_in_for_the_key(project, api, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "another-credential")
    assert project.record(*ONE_CALL).ret == 0
    assert api.headers[0]["authorization"] == "Bearer another-credential"


def test_a_missing_key_stops_the_run(project, api, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    result = project.record()
    assert (result.ret, api.calls()) == (4, 0)
    assert "recording needs a key. Set ANTHROPIC_API_KEY" in result


@pytest.mark.parametrize(
    "text",
    [
        "MINE={key}\nANTHROPIC_API_KEY=${{MINE}}\nANTHROPIC_BASE_URL={url}",
        "\ufeffANTHROPIC_API_KEY={key}\r\n\r\nANTHROPIC_BASE_URL={url}/\r\n",
        "export ANTHROPIC_API_KEY = \"{key}\" # mine\nanthropic_base_url='{url}'\nnot a line",
    ],
)
def test_the_key_and_the_server_can_come_from_dot_env(project, api, monkeypatch, text):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.delenv("ANTHROPIC_BASE_URL")
    project.write(".env", text.format(key=KEY, url=api.url).encode())
    assert project.record(*ONE_CALL).ret == 0
    assert api.headers[0]["authorization"] == f"Bearer {KEY}"


def test_a_server_line_that_cannot_be_read_is_not_passed_over(project, api, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_BASE_URL")
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    project.write(".env", f"ANTHROPIC_API_KEY={KEY}\n\nANTHROPIC_BASE_URL: {api.url}\n")
    assert ".env:3: can't read this line" in project.record()


THOUGHT = {"type": "thinking", "thinking": "Hmm", "signature": "s"}


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (
            message("", content=[THOUGHT, *({"type": "text", "text": t} for t in ("A ", "b"))]),
            {"label": "A b"},
        ),
        (message("", content=[THOUGHT]), {"error": "empty label: the reply has only thinking"}),
        (
            message("I can't", stop_reason="refusal"),
            {"error": "refusal: the model declined to answer", "costUsd": 0.002},
        ),
        (
            message("Cut o", stop_reason="max_tokens"),
            {"label": "Cut o", "stopReason": "max_tokens"},
        ),
        (message("", content=None, stop_reason="refusal", id=7), {"stopReason": "refusal"}),
        (message("x", usage={"input_tokens": 9.0}), {"inputTokens": 9}),
        (message("No usage", usage=None), {"label": "No usage"}),
        (message("Half \ud83d"), {"label": "Half \ufffd"}),
        (Response(message("Zip").body, headers={"content-encoding": "gzip"}), {"label": "Zip"}),
    ],
)
def test_unusual_replies_are_recorded_for_what_they_are(project, api, reply, expected):
    api.answer = lambda request: reply
    project.record(*ONE_CALL)
    project.run(*ONE_CALL)
    assert project.records[0].items() >= expected.items()
    assert (api.calls(), "!!binary" in project.cassette(name="short").read_text()) == (1, False)


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        (Response(PAGE), "HTTP 200 with an HTML page in place of a Messages API reply"),
        (Response({"choices": []}), "HTTP 200 with something else"),
        (Response(PAGE, 502), "HTTP 502 Bad Gateway, as an HTML page from a gateway"),
        (Response({}, 307, {"location": "/elsewhere"}), "HTTP 307"),
    ],
)
def test_what_is_no_reply_is_reported_and_not_stored(project, api, waits, reply, problem):
    api.answer = lambda request: reply
    result = project.record(*ONE_CALL)
    assert (result.ret, project.files()) == (1, {})
    assert problem in result
