import json
import re
import subprocess
import tomllib

import jsonschema
import pytest
import yaml

from ..project import KEY, needs_node

CONFIG = """
endpoints:
  all: {activityModel: small-model}
  agents: {activityPrompt: From the config., activityModel: overruled, activityCharLimit: 50}
"""
BUILD = "exports.ACTIVITY_INSTRUCTION = 'From the build.'"


def baseline_request(project, api):
    """The first request that isn't the judge's."""
    assert project.record("evals/", "--variants=baseline").ret == 0
    return next(request for request in api.requests if "sonnet" not in request["model"])


def test_the_new_suite_records_only_the_baseline(empty):
    assert empty.cli("init").ret == 0
    result = empty.record("evals/", "--require-gate")
    assert result.ret == 0
    assert {record["variant"] for record in empty.records} == {"baseline"}
    assert {".env", "/results/"} <= set(empty.read(".gitignore").split())


@pytest.mark.parametrize(
    ("labeller", "judge"),
    [
        ("claude-haiku-4-5", "claude-sonnet-5-6"),
        ("claude-3-7-sonnet-latest", "claude-opus-5-6"),
        ("claude-opus-4-8", "claude-fable-5-2"),
        ("openai:gpt-4o", "openai:gpt-6.2-sol"),
        ("openai:gpt-5.4-mini", "openai:gpt-6.2-sol"),
        ("openai:gpt-6.2-sol", "openai:gpt-6.3-astra"),
    ],
)
def test_the_judge_is_a_stronger_model_with_a_known_price(empty, labeller, judge):
    result = empty.cli("init", f"--model={labeller}")
    written = yaml.safe_load(empty.read("evals/suite.yaml"))
    assert (written["judge"], "deadline" in written) == ({"model": judge}, False)
    low = {"reasoning_effort": "low"} if "gpt" in judge else {"output_config": {"effort": "low"}}
    assert written["models"] == {judge: {"parameters": low}}
    assert re.search(r"exam costs about \$\d+\.\d\d, and 1,000 new labels \$\d", result.text)


@pytest.mark.parametrize("labeller", ["smollm2:1.7b", "openai:gpt-oss-20b", "claude-fable-5-2"])
def test_with_no_stronger_model_known_the_judge_is_off(empty, labeller):
    assert "The judge is off" in empty.cli("init", f"--model={labeller}")
    assert "judge" not in yaml.safe_load(empty.read("evals/suite.yaml"))


def test_it_overwrites_nothing(empty):
    empty.write("evals/baseline.txt", "Mine.")
    empty.write(".gitignore", b"node_modules\r\n.env")
    empty.cli("init")
    assert empty.read("evals/baseline.txt") == "Mine."
    assert empty.files(".")[".gitignore"].startswith(b"node_modules\r\n.env\r\n/results/\r\n")
    before = empty.files(".")
    assert "kept evals/suite.yaml" in empty.cli("init")
    assert empty.files(".") == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("pytest.ini", "[pytest]\naddopts = -v\n"),
        ("pyproject.toml", "[tool.pytest.ini_options]\naddopts = '-v'\n"),
        ("pyproject.toml", "[tool.pytest]\naddopts = ['-v']\n"),
        ("pyproject.toml", "[tool]\n  [tool.pytest.ini_options]\n  addopts = '-v'\n"),
        ("setup.cfg", "[tool:pytest]\naddopts = -v\n"),
        ("tox.ini", "[tox]\n[pytest]\naddopts = -v\n"),
    ],
)
def test_the_project_s_pytest_configuration_stays_in_force(empty, name, text):
    empty.write(name, text)
    empty.cli("init")
    assert "test_labels[baseline/example/1]" in empty.record("evals/")


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        "[tool.pytest.ini_options] # ours\naddopts = '-v'\n\n# theirs\n[tool.a]\nb = 1\n",
        "[tool.pytest]\nini_options.addopts = '-v' # loud\nini_options.xfail_strict = true\n",
        "[tool.pytest]\nini_options = {addopts = '-v'} # loud\n",
        "tool.pytest.ini_options.addopts = '-v'\n[project]\nname = 'x'\n",
        "[tool.a]\n[b]\nx = '''\n[tool.pytest]\n'''\n[tool.pytest.ini_options]\naddopts = '-v'",
    ],
)
def test_a_toml_file_gains_one_key_and_loses_nothing(empty, text, end, bom):
    saved = bom + text.replace("\n", end)
    empty.write("pyproject.toml", saved.encode())
    assert empty.cli("init").ret == 0
    edited = empty.files(".")["pyproject.toml"].decode()
    expected = tomllib.loads(text)
    expected["tool"]["pytest"]["ini_options"]["activity_labels_suite"] = "evals/suite.yaml"
    assert tomllib.loads(edited.removeprefix(bom)) == expected
    remaining = iter(edited)
    assert all(character in remaining for character in saved)
    assert edited.count("\n") == edited.count(end)
    assert "added to" not in empty.cli("init")


def test_broken_toml_is_named_and_nothing_is_written(empty):
    empty.write("pyproject.toml", "[tool.pytest\n")
    before = empty.files(".")
    assert "pyproject.toml: not valid TOML" in empty.cli("init")
    assert empty.files(".") == before


def test_git_folds_the_cassettes_and_nothing_else(empty):
    empty.write(".gitattributes", "* text=auto")
    empty.cli("init")
    subprocess.run(["git", "init", "-q"], check=True)
    paths = ["cassettes/m/baseline/a.1.yaml", "evals/suite.yaml"]
    lines = subprocess.check_output(["git", "check-attr", "linguist-generated", *paths], text=True)
    assert [line.split()[-1] for line in lines.splitlines()] == ["true", "unspecified"]
    assert empty.read(".gitattributes").startswith("* text=auto\n")


@pytest.mark.parametrize(
    ("name", "remedy"),
    [("runtime.ts", "is source code"), ("a.py", "FILE.py:NAME"), ("a.GO", "a file of its own")],
)
def test_source_code_never_becomes_the_instruction(empty, name, remedy):
    empty.write(name, "export const ACTIVITY_INSTRUCTION = 'Caption it.';")
    result = empty.cli("init", f"--baseline={name}")
    assert (result.ret, remedy in result, empty.files("evals")) == (1, True, {})


def test_a_python_constant_as_the_baseline(empty, api):
    empty.write("app/prompts.py", "TEXT = 'From Python.'")
    empty.cli("init", "--baseline=app/prompts.py:TEXT")
    assert baseline_request(empty, api)["system"] == "From Python."


def test_the_project_s_own_test_of_that_name_is_not_taken_for_ours(empty):
    empty.write("evals/test_labels.py", "def test_mine(): assert 1 + 1 == 2")
    empty.cli("init")
    assert empty.record("evals/", "--require-gate").ret == 0


def test_a_baseline_in_the_project_is_read_on_every_run(empty, api):
    empty.write("prompts/label.txt", "Old.")
    empty.cli("init", "--baseline=prompts/label.txt")
    empty.write("prompts/label.txt", "New.")
    assert baseline_request(empty, api)["system"] == "New."


def test_a_baseline_from_librechat_yaml_brings_its_settings_and_no_secret(empty, api):
    empty.write("librechat.yaml", f"{CONFIG}  custom: [{{name: other, apiKey: {KEY}}}]")
    empty.cli("init", "--baseline=librechat.yaml", "--endpoint=anthropic")
    request = baseline_request(empty, api)
    assert (request["system"], request["model"]) == ("From the config.", "small-model")
    assert "char_limit: 50" in empty.read("evals/suite.yaml")
    assert KEY.encode() not in b"".join(empty.files("evals").values())


def test_endpoints_that_differ_are_never_guessed_between(empty, api):
    empty.write("librechat.yaml", CONFIG + "  anthropic: {activityPrompt: Other.}")
    assert "Choose one with --endpoint" in empty.cli("init", "--baseline=librechat.yaml")
    assert not empty.files("evals")
    empty.cli("init", "--baseline=librechat.yaml", "--endpoint=anthropic")
    assert baseline_request(empty, api)["system"] == "Other."


@needs_node
def test_a_named_build(empty, api):
    empty.write("dist/index.cjs", BUILD)
    empty.cli("init", "--baseline=dist/index.cjs")
    assert baseline_request(empty, api)["system"] == "From the build."


@needs_node
def test_in_a_librechat_checkout_it_finds_the_build_and_the_captured_prompts(empty, api):
    empty.write("packages/api/dist/index.cjs", BUILD)
    captured = [{"id": "a", "prompt": "Tool calls:\n- sh(x) → y", "productionLabel": "Shipped"}]
    empty.write("scripts/activity-labels/captured.json", json.dumps(captured))
    empty.cli("init")
    assert baseline_request(empty, api)["system"] == "From the build."
    assert "deadline: 12\n" in empty.read("evals/suite.yaml")
    assert [record["label"] for record in empty.results["productionRecords"]] == ["Shipped"]


@pytest.mark.parametrize("name", ["suite.yaml", "variants.yaml", "corpus/example.yaml"])
def test_each_file_points_to_a_schema_that_accepts_it_and_no_unknown_key(empty, name):
    empty.cli("init")
    path = empty.root / "evals" / name
    schema = json.loads(
        (path.parent / path.read_text().split("$schema=")[1].split()[0]).read_text()
    )
    jsonschema.validate(data := yaml.safe_load(path.read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data | {"typo": {"typo": 1}}, schema)


@pytest.mark.parametrize("verb", ["import", "prune"])
def test_the_other_verbs_ask_for_init_first(empty, verb):
    result = empty.cli(verb, *["a.json"] * (verb == "import"))
    assert result.ret == 1
    assert "Run `activity-labels init` first" in result
