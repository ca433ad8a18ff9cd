import re
import subprocess
import sys

import msgspec
import pytest

from pytest_activity_labels.suite.cases import Step
from pytest_activity_labels.suite.prompt import batch_of
from pytest_activity_labels.suite.variants import Variant, VariantsFile
from pytest_activity_labels.support.errors import UserError

from ..project import ROOT, VARIANTS, case

PAYLOAD = {
    "lastAssistantText": "Looking.\n\nClosely.",
    "thinkingExcerpts": ["Hm.", "Ah."],
    "entries": [
        {"toolName": "sh", "toolInput": {"a": 1}, "toolOutput": "<b> & {{ 7 }}"},
        {"toolName": "rm", "error": "denied"},
    ],
}
STEP = msgspec.convert({"id": "s", "payload": PAYLOAD}, Step)
CAPTURED = {"id": "captured", "steps": [{"verbatim": "Tool calls:\n- sh(x) → y\n\nLabel:"}]}
FOREIGN = {"id": "foreign", "steps": [{"verbatim": "Name this: the tests ran."}]}


@pytest.fixture
def variant(project):
    def variant(settings, template="x", builder=""):
        project.write("evals/t.j2", template)
        project.write("b.py", builder)
        path = project.write("evals/variants.yaml", f"v: {{instruction: Caption., {settings}}}")
        return VariantsFile(path, project.root).resolve()["v"]

    return variant


def message(variant, step=STEP, earlier=()):
    return variant.prompt(step, batch_of(step, 600), earlier)


def test_a_template_sees_a_payload_and_its_captured_prompt_alike(variant):
    own = variant(
        "template: t.j2, previous_labels: 2",
        "{{ intent }}|{{ thoughts | join }}|{{ previous_labels | join }}|{{ omitted }}"
        "{% for c in calls %}|{{ c.name }},{{ c.input }},{{ c.output }},{{ c.failed }}{% endfor %}",
    )
    expected = 'Looking.\n\nClosely.|Hm.Ah.|bc|0|sh,{"a":1},<b> & {{ 7 }},False|rm,,denied,True'
    assert message(own, earlier=list("abc")) == expected
    captured = Step(verbatim=message(Variant("v", "x"), earlier=["old"]))
    assert message(own, captured, list("abc")) == expected


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ calls[0].output | tojson }}", '"<b> & {{ 7 }}"'),
        (
            "{{ calls[1] | tojson }}",
            '{"name": "rm", "input": "", "output": "denied", "failed": true}',
        ),
        ("{% if intent %}{% set a = 1 %}{% else %}{% set a = 2 %}{% endif %}{{ a }}", "1"),
        ("{% for c in calls %}{{ loop.index0 }}{{ c['name'].upper() }}{% endfor %}", "0SH1RM"),
        ("{% set n = namespace(bad=0) %}{% set n.bad = 2 * 2 %}{{ n.bad }}{{ {'k': 1}.k }}", "41"),
        (
            "{% macro m(c) %}{{ c.name }}{% endmacro %}{{ m(calls | first) }}{{ 'x' if omitted }}",
            "sh",
        ),
        ("{{ calls | selectattr('failed') | map(attribute='name') | join }}", "rm"),
        ("{% for i in range(2) %}{{ i }}{% endfor %}", "01"),
        (b"\xef\xbb\xbfa\r\nb\r\n", "a\nb"),
    ],
)
def test_ordinary_jinja_works(variant, template, expected):
    assert message(variant("template: t.j2", template)) == expected


def test_an_unknown_variable_has_its_line(variant):
    with pytest.raises(UserError, match=r"t.j2:2: .*'typo' is undefined. There are: calls"):
        message(variant("template: t.j2", "x\n{{ typo.name }}"))


@pytest.mark.parametrize(
    "mistake",
    [
        "{{ typo }}",
        "{% for typo in calls %}{% endfor %}{{ typo }}",
        "{{ calls[0].typo }}",
        "{{ calls[0]['typo'] }}",
        "{{ calls | map(attribute='typo') | join }}",
        "{{ calls | selectattr('typo') | join }}",
        "{{ intent | typo }}",
        "{{ intent is typo }}",
        "{% typo %}",
    ],
)
def test_an_unknown_name_that_a_step_reaches_has_its_line_before_any_call(project, api, mistake):
    project.write("evals/variants.yaml", "baseline: {instruction: Caption., template: t.j2}")
    project.write("evals/t.j2", "x\n{% if previous_labels %}\n" + mistake + "{% endif %}")
    project.corpus(case("a", 2))
    result = project.record()
    assert (result.ret != 0, "evals/t.j2:3: " in result, "typo" in result) == (True, True, True)
    assert api.calls() == 0


@pytest.mark.parametrize(
    ("template", "problem"),
    [
        ("\n{{ calls[5].name }}", "t.j2:2: on the step `s`"),
        ("{{ intent.__class__ }}", "t.j2:1: .*unsafe"),
        ("{{ intent['__class__' ~ intent[:0]] }}", "unsafe"),
        ("{% include 'suite.yaml' %}", "no loader"),
        ("{{ calls | map(attribute='name') }}", "isn't text yet"),
        ("{{ thoughts | random }}", "t.j2:1: .*random"),
        ("{% for i in range(99) %}{{ intent * 9999 }}{% endfor %}", "limit of 1,000,000"),
        pytest.param("{{" + "(" * 5000, "nested too deeply", id="deep"),
        (" ", "is empty"),
    ],
)
def test_a_template_that_cannot_give_a_message(variant, template, problem):
    with pytest.raises(UserError, match=problem):
        message(variant("template: t.j2", template))


def test_a_builder_gets_what_it_names_and_can_import_its_package(variant, project):
    project.write("src/app/__init__.py", "")
    project.write("src/app/early.py", "A = 'a'")
    project.write("src/app/late.py", "B = 'b'")
    source = """
        from .early import A
        def build(previous_labels, calls, sign='!'):
            from app.late import B
            return A + B + calls[0].name + previous_labels[0] + sign
    """
    project.write("src/app/prompts.py", source)
    before = list(sys.path)
    assert message(variant("builder: 'src/app/prompts.py:build'"), earlier=["L"]) == "abshL!"
    assert sys.path == before


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("\ndef f(batch): ...", "b.py:f: unknown parameter `batch`. There are: calls"),
        ("def f(calls):\n    return calls[9]", "b.py:2: on the step `s`: IndexError"),
        ("def f(**all): raise SystemExit", "SystemExit"),
        ("def f(): return [1]", "must be text, not list"),
        ("async def f(): ...", "is async"),
        ("f = 'text'", "not a function"),
        ("", "b.py defines no f"),
    ],
)
def test_a_builder_that_cannot_give_a_message(variant, source, problem):
    with pytest.raises(UserError, match=problem):
        message(variant("builder: 'b.py:f'", builder=source))


def test_a_variant_describes_its_own_prompt(variant):
    own = variant("template: t.j2, json_field: a", "My words")
    assert own.prompt_source == "t.j2\n\nMy words"
    assert "My words" in repr(own)
    assert own.prompt_settings == (
        'earlier labels: none · template: t.j2 · reply: JSON, with the label in "a"'
    )


def test_an_own_prompt_is_inherited_and_can_be_undone(project):
    project.write("evals/t.j2", "Mine")
    text = """
        a: {instruction: x, cue: 'Label:'}
        b: {from: a, template: t.j2, json_field: f}
        c: {from: b}
        d: {from: c, template: '', json_field: ''}
    """
    variants = VariantsFile(project.write("evals/variants.yaml", text), project.root).resolve()
    assert (message(variants["c"]), variants["c"].json_field) == ("Mine", "f")
    assert variants["d"] == Variant("d", "x")


def test_definitions_run_no_code_and_only_a_template_imports_jinja(project):
    project.write("b.py", "print('ran')\ndef f(): return 'x'")
    project.write("evals/variants.yaml", "v: {instruction: x, builder: 'b.py:f'}")
    script = (
        "import sys, pathlib; from pytest_activity_labels.suite.variants import VariantsFile\n"
        "file = VariantsFile(pathlib.Path('evals/variants.yaml'), pathlib.Path.cwd())\n"
        "print(*file.definitions); file.resolve(); print('jinja2' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["v", "ran", "False"]


def test_a_template_is_recorded_checked_and_stale_once_edited(project, api):
    project.write("evals/variants.yaml", "baseline: {instruction: Caption., template: t.j2}")
    project.write("evals/t.j2", "Did {{ calls[0].output }}")
    project.suite()
    assert project.record().ret == 0
    assert "Did short-1 done" in [request["messages"][0]["content"] for request in api.requests]
    assert project.run().ret == 0
    project.edit("evals/t.j2", "Did", "Got")
    result = project.run()
    assert (result.ret, "stale" in result, api.calls()) == (1, True, 4)


def test_a_run_reports_a_reply_that_is_not_json(project):
    project.write("evals/variants.yaml", "baseline: {instruction: x, json_field: a, cue: 'Say:'}")
    project.corpus(case("a"), FOREIGN)
    project.record()
    assert ["isn't valid JSON" in record["error"] for record in project.records] == [True, True]


def test_the_files_in_the_docs_work(project):
    page = (ROOT / "docs/variants.md").read_text(encoding="utf-8")
    for text, name in re.findall(r"```\w+\n(\{?# (\S+).*?)```", page, re.DOTALL):
        project.write(name, text)
    variants = VariantsFile(project.root / "evals/variants.yaml", project.root).resolve()
    assert message(variants["baseline"]).endswith("\nrm: denied")
    assert message(variants["candidate"], earlier=["A"]).startswith("Already said: A\nsh gave")


@pytest.mark.parametrize("setting", ["heading: x", "cue: x", "previous_labels: all"])
def test_a_setting_that_the_template_does_not_read_is_an_error(variant, setting):
    with pytest.raises(UserError, match=r"has no effect, since t\.j2 doesn't use it"):
        variant(f"template: t.j2, {setting}")


def test_a_builder_that_never_repeats_itself_is_refused(project):
    project.write("b.py", "import uuid\ndef f(): return str(uuid.uuid4())")
    project.write("evals/variants.yaml", "v: {instruction: Caption., builder: 'b.py:f'}")
    assert "another message each time" in project.run()


def test_a_template_s_output_is_capped(variant):
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}text{% endfor %}{% endfor %}"
    with pytest.raises(UserError, match="over the limit of 1,000,000 characters"):
        message(variant("template: t.j2", endless))


def test_a_setting_that_changes_no_request_gets_a_note(project):
    twin = "twin: {from: baseline, previous_labels: all}\nblind: {from: twin, previous_labels: 0}"
    project.write("evals/variants.yaml", VARIANTS + twin)
    assert "These variants send the same requests: baseline, twin." in project.run("--dry")
