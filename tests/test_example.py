"""The example suite and the docs, as the repository ships them."""

import re
import shutil

import jsonschema
import pytest
import yaml

from pytest_activity_labels.suite.suite import schema_files

from .project import ROOT, remedy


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
    assert (result.ret, api.calls(), len(example.records)) == (0, 0, 28 * (10 + 4 * 2))
    assert "10 variants × 1 to 3 samples × 17 cases (28 steps each pass)" in result
    assert "differs from that of" not in result
    assert "No variant or case uses" not in result


def test_a_tighter_check_breaks_the_gate_with_no_call(example, api):
    example.edit("evals/suite.yaml", "# checks:\n#  ", "checks:\n ")
    assert (example.run("--variants=shipping").ret, api.calls()) == (1, 0)


def test_one_changed_word_costs_that_variant_s_28_steps(example, api):
    example.edit("evals/variants.yaml", "Traced", "Tracked")
    result = example.run()
    assert {record["variant"] for record in example.records if "error" in record} == {"verbs"}
    example.run(*remedy(result))
    assert api.calls() == 28


def test_the_schemas_are_current_and_accept_the_example():
    for path, text in schema_files(ROOT / "evals").items():
        assert path.read_text(encoding="utf-8") == text, "run `activity-labels schemas`"
        for file in [*ROOT.glob(f"evals/{path.stem}.yaml"), *ROOT.glob(f"evals/{path.stem}/*")]:
            jsonschema.validate(yaml.safe_load(file.read_bytes()), yaml.safe_load(text))


@pytest.mark.parametrize(
    ("page", "options"),
    [
        ("README.md", ""),
        ("docs/models.md", "--variants=shipping --model=smollm2-1.7b-instruct,openai:smollm3-3b"),
    ],
)
def test_the_excerpts_in_the_docs_are_real(example, page, options):
    result = example.run("evals/", *options.split())
    for line in blocks(page, "text")[0].splitlines():
        assert line in result


def test_the_files_in_the_docs_make_a_working_suite(project):
    for page in ("docs/suite.md", "docs/checks.md"):
        for block in blocks(page, "(?:yaml|python)"):
            if named := re.match(r"# (\S+\.(?:yaml|py))\n", block):
                project.write(named[1], block)
    project.write("evals/baseline.txt", (ROOT / "evals/baseline.txt").read_text())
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
