import pytest

from pytest_activity_labels.suite.suite import Suite
from pytest_activity_labels.support.errors import UserError

from ..project import needs_node

BASE = "base: {instruction: One run. Two running. Three.}\n"


@pytest.fixture
def read(project):
    def read(text):
        project.write("evals/variants.yaml", text)
        return Suite(project.root, project.root / "evals/suite.yaml").variants

    return read


def build(text):
    return f"console.log('x'); setInterval(() => {{}}, 99); exports.ACTIVITY_INSTRUCTION = '{text}'"


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ("{replace: run, with: go}", "One go. Two running. Three."),
        ("{remove: Two running.}", "One run. Three."),
        ("{insert: runn}", "One run. Two running. Three. runn"),
        ("{replace: Two running., with: Two}", "One run. Two Three."),
        ("{insert: New.}", "One run. Two running. Three. New."),
        ("{insert: New., before: Two}", "One run. New. Two running. Three."),
        ("{move: One run., after: Three.}", "Two running. Three. One run."),
    ],
)
def test_edits(read, edit, expected):
    assert read(f"{BASE}v: {{from: base, edits: [{edit}]}}")["v"].instruction == expected


def test_settings_are_inherited_and_can_be_changed(read):
    variants = read(
        "c: {from: b, previous_labels: all}\nb: {from: a}\n"
        "a: {instruction: x, previous_labels: none, cue: 'Label:'}"
    )
    settings = [(v.previous_labels, v.cue) for v in variants.values()]
    assert settings == [(None, "Label:"), (0, "Label:"), (0, "Label:")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("v: {from: base, edits: [{remove: Four.}]}", r"yaml:2: .*variant `v` doesn't apply"),
        ("v: {from: base, edits: [{remove: .}]}", "is there 3 times"),
        ('v: {from: base, edits: [{insert: "Two\\n  running."}]}', "is already there"),
        ("v: {from: base, edits: [{replace: run., with: run. Two running.}]}", "is already there"),
        ('v: {instruction: "短く\\n書く。", edits: [{insert: 短く書く。}]}', "is already there"),
        ("v: {file: test_labels.py}", "is source code"),
        ("v: {from: base, endpoint: agents}", "`endpoint` has no effect"),
        ("v: {from: bass}", "no variant is named `bass`. There are: base, v"),
        ("v: {from: w}\nw: {from: v}", "circle: v → w → v"),
        ("v: {from: base, instruction: x}", "give one of"),
        ("v: {file: gone.txt}", "v: evals/gone.txt: No such file"),
        ("v: {python: 'gone:X'}", "can't read gone:X"),
        ("production: {from: base}", "kept for the labels that shipped"),
    ],
)
def test_errors(read, text, message):
    with pytest.raises(UserError, match=message):
        read(BASE + text)


def test_a_text_file_reads_alike_however_it_was_saved(project, read):
    project.write("evals/a.txt", b"\xef\xbb\xbfOne.\r\nTwo.\r\n")
    assert read("v: {file: a.txt}")["v"].instruction == "One.\nTwo."


@pytest.mark.parametrize("reference", ["prompts:TEXT", "prompts.py:TEXT"])
def test_a_python_attribute_is_read_afresh(project, read, reference):
    for text in ("One.", "Two."):
        project.write("prompts.py", f"TEXT = {text!r}")
        assert read(f"v: {{python: '{reference}'}}")["v"].instruction == text


@needs_node
def test_builds_are_tried_in_order(project, read, monkeypatch):
    def baseline():
        return read("baseline: {librechat: true}")["baseline"].instruction

    with pytest.raises(UserError, match=r"npm run build:api.*LABEL_EVAL_DIST"):
        baseline()
    project.write("packages/api/dist/index.cjs", build("local"))
    assert baseline() == "local"
    project.write("node_modules/@librechat/api/index.js", build("package"))
    assert baseline() == "package"
    monkeypatch.setenv("LABEL_EVAL_DIST", str(project.write("named.cjs", build("named"))))
    assert baseline() == "named"


@needs_node
@pytest.mark.parametrize("source", ["throw Error('broken')", "exports.OTHER = 1", "process.exit()"])
def test_a_build_that_fails_to_load_is_an_error(project, monkeypatch, source):
    project.write("packages/api/dist/index.cjs", build("local"))
    monkeypatch.setenv("LABEL_EVAL_DIST", str(project.write("named.cjs", source)))
    result = project.run("--dry")
    assert result.ret == 4
    assert "the LibreChat build" in result


@needs_node
def test_the_variable_supplies_the_baseline_and_the_report_notes_drift(project, api, monkeypatch):
    project.write("evals/variants.yaml", "shipping: {instruction: Ours.}")
    monkeypatch.setenv("LABEL_EVAL_DIST", str(project.write("named.cjs", build("Theirs."))))
    assert "baseline differs from that of shipping" in project.record()
    assert {request["system"] for request in api.requests} == {"Ours.", "Theirs."}


@needs_node
def test_drift_is_noted_for_a_baseline_that_derives_from_a_build(project):
    project.write("packages/api/dist/index.cjs", build("Theirs."))
    variants = "built: {librechat: true}\nbaseline: {from: built}\nshipping: {instruction: Ours.}"
    project.write("evals/variants.yaml", variants)
    assert "baseline differs from that of shipping" in project.record()


def test_a_variant_named_shipping_may_differ_from_a_baseline_that_is_no_build(project):
    project.edit("evals/variants.yaml", "candidate", "shipping")
    assert "differs from that of" not in project.record()
