import json
import re
import shutil

import pytest
import yaml

from pytest_activity_labels.cli import promote
from pytest_activity_labels.suite.suite import Suite

from ..fake_api import clean_label, instruction_of
from ..project import ROOT, needs_node, remedy

OLD = "Caption the batch. Be brief."
NEW = "Caption the batch. Be brief. Name the outcome."
IDEAS = """\
# The winner.
candidate:
  from: baseline
  edits:
    - insert: Name the outcome. # the idea
sibling:
  from: baseline # stays on the old text
  edits: [{replace: brief, with: "short"}]
child:
  from: candidate
  cue: 'Caption:'
"""


def variants(project):
    return Suite(project.root, project.root / "evals/suite.yaml").variants


def labels(project, *arguments):
    """By variant, from a replay that must be green."""
    result = project.run("--require-gate", *arguments)
    assert result.ret == 0, result
    found = {}
    for record in project.records:
        found.setdefault(record["variant"], []).append(record["label"])
    return found


def start(project, api, baseline, ideas=IDEAS):
    project.write("evals/variants.yaml", f"baseline:\n  {baseline}\n{ideas}")
    assert project.record().ret == 0
    api.calls()
    return labels(project)


def after_promotion(before, name="candidate"):
    return {other: before[other] for other in before if other != name} | {"baseline": before[name]}


def pasted(result):
    return re.search("-{40}\n(.*)\n-{40}", result.text, re.DOTALL)[1]


@pytest.mark.parametrize(
    "baseline",
    [
        f"instruction: {OLD}",
        "file: baseline.txt",
        f"{{instruction: {OLD}, previous_labels: 1, heading: Earlier, model: claude-sonnet-4-5}}",
        "file: baseline.txt\n  edits: [{insert: Be kind.}]",
        "from: root\nroot:\n  file: baseline.txt",
        "file: baseline.txt\ntwin:\n  file: ./baseline.txt",
    ],
)
def test_the_baseline_becomes_the_variant_and_the_others_stay_current(project, api, baseline):
    project.write("evals/baseline.txt", OLD)
    before = start(project, api, baseline)
    wanted = variants(project)["candidate"].instruction
    result = project.cli("promote", "candidate")
    assert "wrote evals/old-baseline.txt" in result
    assert variants(project)["baseline"].instruction == wanted
    assert labels(project) == after_promotion(before)
    assert api.calls() == 0
    text = project.read("evals/variants.yaml")
    for kept in ("# The winner.", "# the idea", "# stays on the old", '"short"', "'Caption:'"):
        assert kept in text


def test_settings_move_and_the_old_ones_go(project, api):
    project.write("evals/prompt.j2", "{{ calls[0].output }}")
    api.answer = lambda request: json.dumps({"label": clean_label(request)})
    ideas = "candidate: {instruction: Go., template: prompt.j2, model: claude-sonnet-4-5}\n"
    ideas = ideas.replace("}", ", json_field: label}")
    before = start(project, api, f"{{instruction: {OLD}, cue: Say, json_field: label}}", ideas)
    assert "The product needs the new settings too" in project.cli("promote", "candidate")
    baseline = variants(project)["baseline"]
    assert (baseline.cue, baseline.model) == (None, "claude-sonnet-4-5")
    assert labels(project) == after_promotion(before)


def test_every_sample_and_model_moves_and_nothing_is_lost(recorded, api):
    recorded.record("--variants=baseline", "--samples=3")
    recorded.run("--record-mode=new_episodes", "--variants=baseline", "--samples=3")
    both = "--model=claude-haiku-4-5,openai:gpt-4.1-mini"
    recorded.run("--record-mode=new_episodes", "--samples=2", both)
    before, paid = labels(recorded, both), set(recorded.files().values())
    result = recorded.cli("promote", "candidate")
    assert "moved 8 cassettes to baseline, in place of the 10 it had" in result
    assert "kept in results/before-promote-1" in result
    assert labels(recorded, both) == {"baseline": before["candidate"]}
    assert len(recorded.files()) == 8
    assert paid <= {*recorded.files().values(), *recorded.files("results").values()}


def test_a_variant_that_replayed_the_old_baseline_gets_its_cassettes(project, api):
    start(project, api, f"instruction: {OLD}")
    project.edit("evals/variants.yaml", "child:", "twin: {from: baseline}\nchild:")
    project.edit("evals/variants.yaml", "\ncandidate:", "\nrenamed:")
    project.edit("evals/variants.yaml", "from: candidate", "from: renamed")
    before = labels(project)
    assert project.cli("promote", "renamed").ret == 0
    assert labels(project) == after_promotion(before, "renamed")


@pytest.mark.parametrize(
    ("own", "wanted", "said"),
    [
        ({"candidate": {"punct": "100%"}}, {"punct": "100%"}, "dropped for baseline: len 5%"),
        ({}, {"punct": "100%", "len": "5%"}, "loosened for baseline: punct 0 → 100%"),
    ],
)
def test_the_gates_follow(project, api, own, wanted, said):
    project.suite(gates={"errors": 0}, variant_gates={"baseline": {"punct": 0, "len": "5%"}} | own)
    api.answer = lambda request: clean_label(request) + "." * ("outcome" in instruction_of(request))
    project.record()
    assert said in project.cli("promote", "candidate")
    assert yaml.safe_load(project.read("evals/suite.yaml"))["variant_gates"] == {"baseline": wanted}
    assert project.run("--require-gate").ret == 0


def test_a_gate_that_the_variant_failed_still_fails(project, api):
    api.answer = lambda request: clean_label(request) + "." * ("outcome" in instruction_of(request))
    project.record()
    assert "didn't meet its limit for any, so that gate fails" in project.cli(
        "promote", "candidate"
    )
    assert project.run().ret == 1


CODE = {
    "python: app.py:TEXT": ("app.py", "TEXT = {}"),
    "librechat: ../librechat.yaml": (
        "librechat.yaml",
        "endpoints: {{all: {{activityPrompt: {}}}}}",
    ),
    "librechat: ../index.cjs": ("index.cjs", "exports.ACTIVITY_INSTRUCTION = {}"),
    "file: baseline.txt": ("index.cjs", "exports.ACTIVITY_INSTRUCTION = {}"),  # LABEL_EVAL_DIST
}


@pytest.mark.parametrize(
    "source", [pytest.param(s, marks=[needs_node] * ("cjs" in CODE[s][0])) for s in CODE]
)
def test_a_baseline_in_code_is_green_before_and_after_the_paste(project, api, monkeypatch, source):
    file, code = CODE[source]
    project.write(file, code.format(json.dumps(OLD)))
    if source.startswith("file"):
        project.write("evals/baseline.txt", OLD)
        monkeypatch.setenv("LABEL_EVAL_DIST", str(project.root / file))
    project.suite(gates={"errors": 0}, variant_gates={"baseline": {"punct": 0}})
    api.answer = lambda request: clean_label(request) + "." * ("outcome" in instruction_of(request))
    before = start(project, api, source)

    result = project.cli("promote", "candidate")
    assert pasted(result) == NEW
    assert OLD in project.read(file) and NEW not in project.read(file)
    assert labels(project) == before
    project.write(file, code.format(json.dumps(NEW)))
    assert labels(project) == before | {"baseline": before["candidate"]}
    assert "Paste" not in project.cli("promote", "candidate")
    assert labels(project) == after_promotion(before)
    assert api.calls() == 0
    project.write(file, code.format('"Something else."'))
    assert "stale" in project.run()


def test_spaces_around_a_constant_are_kept(project, api):
    project.write("app.py", f"TEXT = {json.dumps(chr(10) + OLD + chr(10))}")
    before = start(project, api, "python: app.py:TEXT")
    result = project.cli("promote", "candidate")
    assert labels(project) == before
    project.write("app.py", "TEXT = " + re.search("exactly:\n(.*)", result.text)[1])
    assert labels(project)["baseline"] == before["candidate"]


@pytest.mark.parametrize(
    "baseline", ["python: app.py:TEXT", "from: root\nroot: {python: 'app.py:TEXT'}"]
)
def test_new_settings_on_a_baseline_in_code_stay_green_too(project, api, baseline):
    project.write("app.py", f"TEXT = {OLD!r}")
    ideas = IDEAS.replace("candidate:\n", "candidate:\n  previous_labels: 0\n")
    before = start(project, api, baseline, ideas)
    result = project.cli("promote", "candidate")
    assert "put `python: app.py:TEXT` back" in result
    assert labels(project) == after_promotion(before)
    project.write("app.py", f"TEXT = {pasted(result)!r}")
    assert labels(project) == after_promotion(before)
    project.edit("evals/variants.yaml", "file: baseline.txt", "python: app.py:TEXT")
    assert labels(project) == after_promotion(before)


def test_a_suite_without_a_baseline_gets_one(project, api):
    project.write("evals/variants.yaml", "a: {instruction: One.}\nb: {from: a, cue: Say}\n")
    project.record()
    before = labels(project)
    assert project.cli("promote", "a").ret == 0
    assert labels(project) == after_promotion(before, "a")


def test_it_refuses_stale_recordings_and_wrong_names(recorded):
    recorded.edit("evals/variants.yaml", "the outcome", "the result")
    before = recorded.files("evals") | recorded.files()
    result = recorded.cli("promote", "candidate")
    assert result.ret == 1
    assert "candidate: no answer for 4 of 4 steps (stale recording)" in result
    assert "unknown variant `nope`" in recorded.cli("promote", "nope")
    assert "is the baseline already" in recorded.cli("promote", "baseline")
    assert recorded.files("evals") | recorded.files() == before
    recorded.run(*remedy(result))
    assert recorded.cli("promote", "candidate").ret == 0


def test_it_refuses_a_variant_that_is_stale_on_a_second_model(recorded):
    recorded.record("--model=cheap")
    recorded.edit("evals/variants.yaml", "the outcome", "the result")
    recorded.run("--record-mode=new_episodes")
    before = recorded.files()
    result = recorded.cli("promote", "candidate")
    assert "candidate@cheap: no answer for 4 of 4 steps (stale recording)" in result
    assert (result.ret, recorded.files()) == (1, before)
    recorded.run(*remedy(result))
    assert recorded.cli("promote", "candidate").ret == 0


def test_a_result_that_would_not_replay_is_undone(recorded, monkeypatch):
    monkeypatch.setattr(promote, "handed_over", lambda *_: {recorded.cassette("candidate"): None})
    before = recorded.files("evals") | recorded.files()
    assert "candidate wouldn't replay as before" in recorded.cli("promote", "candidate")
    assert recorded.files("evals") | recorded.files() == before


def test_the_example_as_windows_saves_it(empty):
    for folder in ("evals", "cassettes"):
        shutil.copytree(ROOT / folder, empty.root / folder)
    shutil.copy(ROOT / "conftest.py", empty.root)
    empty.write("pytest.ini", "[pytest]\nactivity_labels_suite = evals/suite.yaml\n")
    files = ["evals/suite.yaml", "evals/variants.yaml"]
    comments = [c for name in files for c in re.findall("# .*", empty.read(name))]
    for name in files:
        empty.write(name, ("\ufeff" + empty.read(name).replace("\n", "\r\n")).encode())
    expected = labels(empty)
    for name in ("continuity", "legacy", "examples"):  # an anchor, a parent, and its child
        assert empty.cli("promote", name, "--force").ret == 0
        expected = after_promotion(expected, name)
    assert labels(empty) == expected
    assert [c for name in files for c in re.findall("# .*", empty.read(name)) if c in comments] == (
        comments
    )
    for name in files:
        content = (empty.root / name).read_bytes()
        assert content.startswith(b"\xef\xbb\xbf")
        assert content.count(b"\n") == content.count(b"\r\n")
