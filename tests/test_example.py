"""The example suite and the docs, as the repository ships them."""

import re
import shlex
import shutil
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from pytest_activity_labels.suite.suite import schema_files

from .fake_api import clean_label
from .improve.world import GOOD, fenced, is_for_proposer
from .project import MODEL, ROOT, git, remedy
from .team import commit

SPENDS = "# spends"  # marks the guide's commands that call a model


@pytest.fixture
def example(empty):
    for name in ("evals", "cassettes"):
        shutil.copytree(ROOT / name, empty.root / name)
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy(ROOT / name, empty.root)
    return empty


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(f"```{language}\n(.*?)```", text, re.DOTALL)


def test_all_steps_replay_and_pass_their_gates(example, api):
    result = example.run("--record-mode=none", "--require-gate")
    assert (result.ret, api.calls(), len(example.records)) == (0, 0, 11 * 68)
    assert "11 variants × 1 sample × 53 cases (68 steps each pass)" in result
    assert "differs from that of" not in result
    assert "No variant or case uses" not in result
    assert {"better", "worse"} <= {row["verdict"] for row in example.results["verdicts"]}
    summary = result.text.partition("= activity labels =")[2].strip().splitlines()[1:]
    assert 11 < len(summary) <= 50


def test_every_cassette_is_in_use(example):
    for model in ("granite-3.3-8b-instruct", "smollm2-1.7b-instruct"):
        before = example.files()
        assert example.cli("prune", f"--model={model}").ret == 0
        assert example.files() == before


def test_a_tighter_check_breaks_the_gate_with_no_call(example, api):
    example.edit("evals/suite.yaml", "# checks:\n#  ", "checks:\n ")
    assert (example.run("--variants=shipping").ret, api.calls()) == (1, 0)


def test_one_changed_word_costs_that_variant_s_steps_alone(example, api):
    example.edit("evals/variants.yaml", "Traced", "Tracked")
    result = example.run()
    assert {record["variant"] for record in example.records if "error" in record} == {"verbs"}
    example.edit("evals/suite.yaml", "judge:\n  model: large-model\n", "")
    example.edit("evals/suite.yaml", "grade:", "# grade:")
    example.run(*remedy(result))
    assert api.calls() == 68


def test_the_schemas_are_current_and_accept_the_example():
    for path, text in schema_files(ROOT / "evals").items():
        assert path.read_text(encoding="utf-8") == text, "run `activity-labels schemas`"
        for file in [*ROOT.glob(f"evals/{path.stem}.yaml"), *ROOT.glob(f"evals/{path.stem}/*")]:
            jsonschema.validate(yaml.safe_load(file.read_bytes()), yaml.safe_load(text))


def test_the_readme_s_excerpt_is_real(example):
    result = example.run("evals/")
    for line in blocks("README.md", "text")[0].splitlines():
        assert line in result


def test_the_guide_s_commands_print_what_it_shows(example, api):
    git("init", "--initial-branch=main")
    example.write(".gitignore", (ROOT / ".gitignore").read_bytes())
    commit()
    results = []
    for language, block in blocks("docs/guide.md", "(sh|text)"):
        if language == "sh":
            commands = [line for line in block.splitlines() if SPENDS not in line]
            results = [example.command(*shlex.split(c, comments=True)) for c in commands]
            assert [r.ret for r in results] == ["# fails" in c for c in commands], results
        else:
            assert all(any(line in r for r in results) for line in block.splitlines()), results
    assert (api.calls(), git("status", "--short")) == (0, "")


def test_the_guide_s_paid_commands_work_once_the_example_is_on_claude(example, api):
    api.answer = lambda request: fenced(GOOD) if is_for_proposer(request) else clean_label(request)
    shutil.copy(ROOT / "Makefile", example.root)
    programs = Path(sys.executable).parent
    example.command("make", "claude", "--assume-old=.venv/has-plugin", f"BIN={programs}")
    assert {request["model"] for request in api.requests} == {MODEL, "claude-sonnet-5-6"}
    idea = blocks("docs/guide.md", "yaml")[0]
    example.write("evals/variants.yaml", example.read("evals/variants.yaml") + idea)
    paid = re.findall(f"(.*){SPENDS}", "".join(blocks("docs/guide.md", "sh")))
    assert [example.command(*shlex.split(command)).ret for command in paid] == [0, 0]


def test_the_files_in_the_docs_make_a_working_suite(project):
    for page in ("docs/suite.md", "docs/checks.md"):
        for block in blocks(page, "(?:yaml|python)"):
            if named := re.match(r"# (\S+\.(?:yaml|py))\n", block):
                project.write(named[1], block)
    project.write("evals/baseline.txt", "Start with a verb in the past tense. Use 4 to 9 words.")
    result = project.record("--require-gate")
    assert result.ret == 0
    assert "candidate passed" in result


def test_the_links_in_the_docs_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for link in re.findall(
            r"]\((?!http)([^)]+)\)", re.sub("`.*?`", "", page.read_text("utf-8"))
        ):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name}: {link}"
            headings = re.findall("^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else [""]
            anchors = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in anchors, f"{page.name}: {link}"
