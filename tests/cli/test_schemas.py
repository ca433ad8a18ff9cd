import json


def test_the_schemas_are_written_again(project):
    project.write("evals/schemas/suite.json", "outdated")
    result = project.cli("schemas")
    assert (result.ret, result.text.count("wrote evals/schemas/")) == (0, 3)
    assert (
        "gates"
        in json.loads(project.read("evals/schemas/suite.json"))["$defs"]["Settings"]["properties"]
    )


def test_without_a_suite_it_says_to_run_init(empty):
    result = empty.cli("schemas")
    assert (result.ret, empty.files(".")) == (1, {})
    assert "Run `activity-labels init` first" in result
