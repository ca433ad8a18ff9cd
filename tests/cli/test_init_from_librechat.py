import pytest
import yaml

from pytest_activity_labels.suite.suite import Suite
from pytest_activity_labels.suite.variants import VariantsFile

from ..project import KEY

ON = {"activityLabel": True, "activityPrompt": "Caption."}
GROQ = {"name": "groq", "baseURL": "https://groq.test/v1/", "apiKey": "${GROQ_KEY}"}
GROQ_SERVER = {"api": "openai", "base_url": "https://groq.test/v1", "key_variable": "GROQ_KEY"}
SECRET = "gsk-0123456789abcdef"


@pytest.fixture
def init(empty):
    def init(endpoints, *options):
        empty.write("librechat.yaml", yaml.safe_dump({"endpoints": endpoints}))
        return empty.cli("init", "--baseline=librechat.yaml", *options)

    return init


def settings(project):
    return yaml.safe_load(project.read("evals/suite.yaml"))


def instruction(project):
    file = VariantsFile(project.root / "evals/variants.yaml", project.root)
    return file.resolve()["baseline"].instruction


@pytest.mark.parametrize(
    ("endpoints", "model"),
    [
        ({"anthropic": ON | {"titleModel": "claude-a"}}, "claude-a"),
        ({"all": {"titleModel": "a"}, "anthropic": ON | {"activityModel": "b"}}, "b"),
        ({"openAI": ON | {"titleModel": "tuned"}}, "openai:tuned"),
        (
            {
                "anthropic": ON | {"titleModel": "a", "activityEndpoint": "openAI"},
                "openAI": {"titleModel": "b"},
            },
            "openai:a",
        ),
        ({"anthropic": ON | {"titleModel": "a", "activityEndpoint": "unknown"}}, "a"),
        (
            {"anthropic": ON | {"titleModel": "a"}, "openAI": {"activityModel": "labels-are-off"}},
            "a",
        ),
    ],
)
def test_the_model_and_its_api(empty, init, endpoints, model):
    assert init(endpoints).ret == 0
    written = settings(empty)
    assert (written["model"], written["deadline"]) == (model, 12)
    assert model not in written.get("models", {})


def test_no_provider_is_guessed_from_a_model_s_name(empty, init):
    config = {"all": ON | {"activityModel": "gpt-4.1-mini"}}
    assert "doesn't say which provider serves gpt-4.1-mini" in init(config)
    init(config, "--endpoint=openAI")
    assert settings(empty)["model"] == "openai:gpt-4.1-mini"


@pytest.mark.parametrize("options", [["--endpoint=agents/groq"], ["--endpoint=Groq"]])
def test_three_blocks_combine(empty, init, options):
    custom = [GROQ | {"titleModel": "llama"}]
    result = init({"all": {"activityCharLimit": 50}, "agents": ON, "custom": custom}, *options)
    assert "with GROQ_KEY set" in result
    written = settings(empty)
    assert (written["model"], written["char_limit"]) == ("llama", 50)
    assert (written["models"], instruction(empty)) == ({"llama": GROQ_SERVER}, "Caption.")


@pytest.mark.parametrize(("endpoint", "expected"), [("groq", "Own."), ("agents/groq", "Caption.")])
def test_blocks_that_disagree_need_a_choice(empty, init, endpoint, expected):
    config = {"agents": ON, "custom": [GROQ | ON | {"activityPrompt": "Own.", "titleModel": "m"}]}
    assert "groq, agents/groq. Choose one with --endpoint" in init(config)
    init(config, f"--endpoint={endpoint}")
    assert instruction(empty) == expected


def test_a_variant_needs_no_choice_between_endpoints_with_one_prompt(empty, init):
    config = {"agents": ON, "openAI": {"titleModel": "a"}, "anthropic": {"titleModel": "b"}}
    assert "or --endpoint=PROVIDER" in init(config)
    empty.write("evals/variants.yaml", "baseline: {librechat: ../librechat.yaml}")
    assert instruction(empty) == "Caption."


@pytest.mark.parametrize(
    "fields",
    [{"activityModel": "current_model", "titleModel": "b"}, {"titleModel": "current_model"}],
)
def test_the_agent_s_own_model_is_asked_for(empty, init, fields):
    config = {"custom": [GROQ | ON | fields | {"models": {"default": ["first", "b"]}}]}
    assert "Add --model=NAME" in init(config)
    init(config, "--model=first")
    assert settings(empty)["models"] == {"first": GROQ_SERVER}


def test_an_endpoint_in_the_wrong_case_is_ignored_as_librechat_ignores_it(empty, init):
    init({"anthropic": ON | {"titleModel": "a", "activityEndpoint": "openai"}})
    assert settings(empty)["model"] == "a"


def test_an_empty_prompt_wins_over_a_later_one(empty, init):
    config = {"all": {"activityPrompt": ""}, "anthropic": ON | {"titleModel": "a"}}
    assert "LibreChat uses the instruction of its build" in init(config)
    empty.write("packages/api/dist/index.cjs", "")
    assert init(config).ret == 0
    assert "librechat: true" in empty.read("evals/variants.yaml")


def test_a_name_on_vertex_is_not_sent_to_anthropic(empty, init):
    vertex = {"vertex": {"region": "us-east5"}}
    result = init(
        {"agents": ON | {"activityModel": "Fast Claude"}, "anthropic": vertex},
        "--endpoint=anthropic",
    )
    assert "isn't supported" in result
    assert "base_url_variable" in settings(empty)["models"]["Fast Claude"]


def test_settings_that_are_not_carried_over_are_named(init):
    own = {"titleModel": "m", "customParams": {"paramDefinitions": [{"key": "temperature"}]}}
    result = init(
        {"agents": ON | {"activityMaxPerRun": 5}, "custom": [GROQ | own]}, "--endpoint=groq"
    )
    assert "without these settings of librechat.yaml: customParams, activityMaxPerRun" in result


def test_a_chosen_model_runs_on_librechat_s_provider(empty, init):
    init({"openAI": ON}, "--model=mine")
    assert settings(empty)["model"] == "openai:mine"


@pytest.mark.parametrize(
    ("fields", "server"),
    [
        ({"apiKey": SECRET}, GROQ_SERVER | {"key_variable": "LABELS_GROQ_KEY"}),
        ({"apiKey": "user_provided"}, GROQ_SERVER | {"key_variable": "LABELS_GROQ_KEY"}),
        ({"apiKey": "ollama"}, {"api": "openai", "base_url": "https://groq.test/v1"}),
        ({"apiKey": "", "baseURL": "${URL}"}, {"api": "openai", "base_url_variable": "URL"}),
        (
            {"apiKey": "", "baseURL": f"https://me:{SECRET}@a.test"},
            {"api": "openai", "base_url_variable": "LABELS_GROQ_URL"},
        ),
        ({"headers": {"X-Key": SECRET}}, GROQ_SERVER),
    ],
)
def test_no_secret_is_copied(empty, init, fields, server):
    result = init({"custom": [GROQ | ON | {"titleModel": "m"} | fields]})
    assert settings(empty)["models"] == {"m": server}
    assert SECRET not in result.text + str(empty.files("evals"))


def test_a_gateway_s_labels_are_judged_by_no_vendor(empty, init):
    init({"custom": [GROQ | ON | {"titleModel": "claude-haiku-4-5"}]})
    suite = Suite(empty.root, empty.root / "evals/suite.yaml")
    assert suite.settings.judge is None
    assert suite.model(suite.settings.model).settings.base_url == GROQ_SERVER["base_url"]


def test_a_custom_endpoint_records_with_its_own_key(empty, init, api, monkeypatch):
    monkeypatch.setenv("GROQ_KEY", KEY)
    init({"custom": [GROQ | ON | {"titleModel": "llama3:8b", "baseURL": f"{api.url}/v1"}]})
    result = empty.record("evals/", "--require-gate")
    assert (result.ret, "for llama3:8b, with GROQ_KEY" in result) == (0, True)
    assert {request["model"] for request in api.requests} == {"llama3:8b"}


def test_another_vendor_s_traffic_goes_to_no_default_host(empty, init):
    assert "isn't supported" in init({"bedrock": ON | {"titleModel": "claude-a"}})
    assert settings(empty)["models"]["claude-a"]["base_url_variable"] == "LABELS_BEDROCK_URL"
