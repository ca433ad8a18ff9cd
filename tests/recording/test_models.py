"""Several models, the second API, and where each key goes."""

import pytest

from ..fake_api import FakeApi, Response, clean_label, completion, failure, message
from ..project import KEY, MODEL, OPENAI_KEY, case, remedy

ONE_CALL = "--variants=baseline", "--cases=short"
GPT = "--model=openai:gpt-4o-mini"


def pairs(project):
    keys = "variant", "model", "against", "againstModel", "verdict"
    return [tuple(row[key] for key in keys) for row in project.results["verdicts"]]


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_variants_are_compared_within_a_model_and_models_with_the_first(project, api, workers):
    project.corpus(*(case(f"c{n}") for n in range(10)))
    project.suite(gates={"any": 0}, prices={"a": {"input": 1, "output": 0}})
    api.answer = lambda request: clean_label(request) + "." * (request["model"] == "b")
    result = project.record("--model=a,openai:b", "-v", "--junitxml=junit.xml", *workers)
    assert api.calls() == 40
    assert pairs(project) == [
        ("candidate", "a", "baseline", "a", "unclear"),
        ("candidate", "openai:b", "baseline", "openai:b", "unclear"),
        ("baseline", "openai:b", "baseline", "a", "worse"),
        ("candidate", "openai:b", "candidate", "a", "worse"),
    ]
    assert "test_labels[baseline@openai:b/c0/1]" in result
    assert "Cost per 1,000 labels $1.00 → n/a, latency" in result
    failed = [f"gate[{name}@openai:b/any]" for name in ("baseline", "candidate")]
    assert list(project.junit_failures()) == failed
    assert "candidate@openai:b worse" in project.cli("rescore")


def test_a_pinned_variant_runs_once_and_meets_the_baseline(project, api):
    project.edit("evals/variants.yaml", "outcome.", "outcome.\n  model: openai:cheap")
    project.record("--model=a,b")
    assert [request["model"] for request in api.requests].count("cheap") == 4
    assert pairs(project)[0][:4] == ("candidate", "openai:cheap", "baseline", "a")


def test_the_printed_command_names_the_models(project, api):
    project.run(*remedy(project.run("--model=a,b")))
    assert api.calls() == 16


def test_an_alias_that_moved_gives_no_verdict(project, api):
    project.record("--variants=baseline")
    api.answer = lambda request: message(clean_label(request), model="newer")
    result = project.record()
    assert "came from different models (fake, newer), so there is no verdict" in result
    assert project.results["verdicts"] == project.results["comparisons"] == []


@pytest.mark.parametrize(
    ("name", "role", "limit"),
    [
        ("llama3:8b", "system", {"max_tokens": 256}),
        ("gpt-4o-mini", "system", {"max_tokens": 256}),
        ("gpt-5.4-mini", "developer", {}),
        ("o4-mini", "developer", {}),
        ("gpt-6-luna", "system", {"max_completion_tokens": 256}),
        ("gpt-5-chat-latest", "system", {"max_completion_tokens": 256}),
        ("azure/gpt-5-mini", "system", {"max_completion_tokens": 256}),
        ("openai/o3", "system", {}),
    ],
)
def test_the_request_suits_the_model(project, api, name, role, limit):
    assert project.record(f"--model=openai:{name}", *ONE_CALL).ret == 0
    [request] = api.requests
    assert [turn["role"] for turn in request.pop("messages")] == [role, "user"]
    assert request == {"model": name} | limit
    assert api.headers[0]["authorization"] == f"Bearer {OPENAI_KEY}"


def test_another_colon_is_part_of_the_name(project, api):
    project.record("--model=smollm2:1.7b", *ONE_CALL)
    assert (api.requests[0]["model"], "system" in api.requests[0]) == ("smollm2:1.7b", True)


def test_anthropic_s_prefix_names_the_same_model(recorded):
    name = f"anthropic:{MODEL}"
    assert recorded.run(f"--model={name}").ret == 0
    recorded.suite(model=name)
    recorded.edit("evals/variants.yaml", "outcome.", f"outcome.\n  model: {name}")
    assert recorded.run().ret == 0
    assert {record["model"] for record in recorded.records} == {MODEL}


@pytest.mark.parametrize(
    ("model", "base", "path"),
    [
        (GPT, "/deployments/d", "/deployments/d/chat/completions"),
        (GPT, "/deployments/d/chat/completions", "/deployments/d/chat/completions"),
        ("--model=a", "/", "/v1/messages"),
    ],
)
def test_a_base_url_keeps_its_query(project, api, monkeypatch, model, base, path):
    query = "?api-version=2024-10-21&code=hush-0123"
    for variable in ("OPENAI_BASE_URL", "ANTHROPIC_BASE_URL"):
        monkeypatch.setenv(variable, api.url + base + query)
    result = project.record(model, *ONE_CALL)
    assert (result.ret, api.paths) == (0, [path + query])
    assert "hush" not in result.text + str(project.files("."))


def test_parameters_are_sent_as_numbers_and_an_edit_is_stale(project, api):
    suite = "model: m\nmodels: {m: {api: OpenAI, name: real, parameters: %s}}"
    project.write(
        "evals/suite.yaml", suite % "{temperature: 1.0, max_completion_tokens: 9, user: '7'}"
    )
    project.record(*ONE_CALL)
    del api.requests[0]["messages"]
    assert api.requests == [
        {"model": "real", "temperature": 1, "max_completion_tokens": 9, "user": "7"}
    ]
    project.edit("evals/suite.yaml", "1.0", "0.70")
    assert "the request's temperature changed" in project.run(*ONE_CALL)


@pytest.mark.parametrize("api_name", ["anthropic", "openai"])
@pytest.mark.parametrize("key", [None, "own-key-0123456789"])
def test_a_model_with_its_own_server_gets_only_the_key_it_names(
    project, api, monkeypatch, api_name, key
):
    for prefix in ("ANTHROPIC", "OPENAI"):
        monkeypatch.setenv(f"{prefix}_CUSTOM_HEADERS", "Authorization: Bearer hush1\nx-a: hush2")
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "ANTHROPIC_AUTH_TOKEN", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(name, "hush3")
    project.write(".env", f"OWN_KEY={key}")
    with FakeApi() as other:
        own = {"api": api_name, "base_url": other.url} | (
            {"key_variable": "OWN_KEY"} if key else {}
        )
        project.suite(model="m", models={"m": own})
        result = project.record(*ONE_CALL)
    assert (result.ret, api.calls()) == (0, 0)
    assert f"calling {other.url[7:]} for m, with {'OWN_KEY' if key else 'no key'}" in result
    [headers] = other.headers
    assert headers.get("authorization") == (key and f"Bearer {key}")
    assert not any(secret in str(headers) for secret in ("hush", KEY, OPENAI_KEY))
    stored = b"".join((project.files() | project.files("results")).values()).decode()
    assert other.url[7:] not in stored


def test_the_environment_cannot_replace_the_openai_key(project, api, monkeypatch):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "authorization: Bearer hush")
    monkeypatch.setenv("OPENAI_ORG_ID", "hush")
    api.answer = lambda request: f"Echoed {OPENAI_KEY}"
    result = project.record(GPT, "--log-level=DEBUG", "--log-file=log", *ONE_CALL)
    assert "hush" not in str(api.headers)
    assert OPENAI_KEY not in result.text + b"".join(project.files(".").values()).decode()


def test_a_missing_key_of_any_model_stops_the_run_before_any_call(project, api, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    result = project.record("--model=a,openai:b")
    assert (result.ret, api.calls()) == (4, 0)
    assert "Set OPENAI_API_KEY" in result


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ({"api": "gemini"}, "models.m: `api` is anthropic or openai"),
        ({"base_url": "localhost:1"}, "`base_url` isn't an address"),
        ({"key_variable": "sk-pasted-0123"}, "`key_variable` is the name of a variable"),
        ({"parameters": {"stream": True}}, "`stream` can't be set"),
        ({"parameters": {"max_tokens": "100"}}, "`max_tokens` is a number, written without quotes"),
        ({"url": "x"}, "models.m.url: unknown key"),
    ],
)
def test_a_mistyped_model(project, entry, problem):
    project.suite(models={"m": entry})
    result = project.run()
    assert (result.ret, problem in result, "sk-pasted" in result) == (4, True, False)


CACHED = {
    "prompt_tokens": 3000,
    "completion_tokens": 0,
    "prompt_tokens_details": {"cached_tokens": 2000},
}


@pytest.mark.parametrize(
    ("reply", "field", "expected"),
    [
        (completion("x", usage=CACHED), "costUsd", "0.0003"),
        (completion("x", usage=None), "label", "x"),
        (completion("Cut o", "length"), "stopReason", "length"),
        (completion(None, refusal="No"), "error", "refusal"),
        (completion("Some", "content_filter"), "error", "refusal"),
        (completion(None, reasoning_content="Hmm"), "error", "only thinking"),
        (completion("Hmm</think>\n"), "error", "only thinking"),
        (completion("<think>Hmm", "length"), "error", "all thinking: the reply reached its token"),
        (completion("", "length", reasoning="Hmm"), "error", "Raise `max_tokens` in the model's"),
    ],
)
def test_unusual_completions(project, api, reply, field, expected):
    api.answer = lambda request: reply
    project.record(GPT, *ONE_CALL)
    project.run(GPT, *ONE_CALL)
    value = project.records[0][field]
    assert expected in (f"{value:g}" if field == "costUsd" else value)
    assert api.calls() == 1


@pytest.mark.parametrize(
    ("model", "reply"),
    [
        ("--model=a", failure(400, "Your credit balance is too low to access the API")),
        ("--model=a", failure(400, "You have reached your specified API usage limits")),
        ("--model=a", Response({"error": {"error_code": "enforced_spend_limit_reached"}}, 429)),
        (GPT, Response({"error": {"type": "insufficient_quota"}}, 429)),
        (GPT, Response({"error": {"code": "project_spend_limit_exceeded"}}, 429)),
        (GPT, Response({"error": {"code": 402, "message": "Pay up"}})),
    ],
)
def test_an_empty_account_stops_the_run_with_one_message(project, api, model, reply):
    project.corpus(*(case(f"c{n}") for n in range(20)))
    api.answer = lambda request: reply
    result = project.record(model)
    assert (result.ret, result.text.count("out of credit")) == (4, 1)
    assert api.calls() <= 6


@pytest.mark.parametrize("model", ["--model=a", GPT])
@pytest.mark.parametrize(
    ("reply", "calls"),
    [
        (Response({"error": {"message": "Busy"}}, headers={"retry-after-ms": "1"}), 3),
        (failure(400, "Busy", **{"x-should-retry": "true"}), 3),
        (failure(500, "Busy", **{"x-should-retry": "false"}), 1),
    ],
)
def test_the_server_s_advice_on_retries_is_followed(project, api, model, reply, calls):
    api.answer = lambda request: reply
    result = project.record(model, *ONE_CALL)
    assert (api.calls(), project.files()) == (calls, {})
    assert 'The server said: "Busy"' in result
    assert "this run bought nothing" in result


def test_a_base_url_that_ends_in_v1_is_named_on_a_404(project, api, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", f"{api.url}/v1")
    api.answer = lambda request: failure(404)
    assert "ANTHROPIC_BASE_URL ends in /v1, which the SDK adds again" in project.record()


@pytest.mark.parametrize("model", ["--model=a", GPT])
@pytest.mark.parametrize(
    ("variable", "value"),
    [("SSL_CERT_FILE", "gone.pem"), ("ALL_PROXY", "socks4://u:hush@127.0.0.1:1")],
)
def test_a_connection_that_cannot_be_set_up(project, monkeypatch, model, variable, value):
    monkeypatch.setenv(variable, value)
    result = project.record(model)
    assert (result.ret, variable in result, "hush" in result) == (4, True, False)
    assert "INTERNALERROR" not in result


def test_after_a_stop_the_old_reports_do_not_pass_for_this_run_s(recorded, api):
    api.answer = lambda request: failure(401)
    assert recorded.run("--record-mode=rewrite").ret == 4
    for name in ("md", "html"):
        assert "has no results" in recorded.read(f"results/latest.{name}")
        assert "baseline" not in recorded.read(f"results/latest.{name}")


def test_custom_headers_come_from_the_env_file_and_stay_out_of_cassettes(project, api):
    project.write(".env", 'ANTHROPIC_CUSTOM_HEADERS="anthropic-workspace-id: wrkspc_0123456789"')
    assert project.record().ret == 0
    assert {sent["anthropic-workspace-id"] for sent in api.headers} == {"wrkspc_0123456789"}
    assert "wrkspc" not in str(project.files())
