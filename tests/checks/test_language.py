import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import accuracy

from ..grading import graded
from ..project import step

ENGLISH = "Let me check why the build is failing."
GERMAN = "Ich prüfe zuerst, warum der Build fehlschlägt."
JAPANESE = "まずビルドが失敗する原因を確認します。"


def spoken(said, name="s", output="Zürich, 東京", **fields):
    made = step(name, output)
    made["payload"] |= {"lastAssistantText": said, **fields}
    return made


def record(label, batch, **settings):
    return graded([label], [batch], "language", language=settings or True)[0]


@pytest.mark.parametrize(
    ("said", "label", "differs"),
    [
        (ENGLISH, "Drei Typfehler in parser.ts gefunden", True),
        (ENGLISH, "在 parser.ts 中发现3个错误", True),
        (ENGLISH, "Disk usage 97%", False),
        (ENGLISH, "Zürich weather sunny", False),
        (ENGLISH, "東京 weather sunny", False),
        (ENGLISH, "Found “Datei nicht gefunden” in the log", False),
        (GERMAN, "Found three type errors in parser.ts", True),
        (GERMAN, "Trois erreurs de type dans parser.ts", True),
        (GERMAN, "Build wegen Timeout fehlgeschlagen", False),
        (GERMAN, "parser.ts 3/4", False),
        (JAPANESE, "予約変更完了", False),
        (JAPANESE, "数据库连接失败", True),
        ("OK", "Drei Typfehler in parser.ts gefunden", False),
    ],
)
def test_the_agent_s_language(said, label, differs):
    assert record(label, spoken(said)).flags == ["language"] * differs


def test_the_language_of_its_reasoning_will_do_too():
    batch = spoken(GERMAN, thinkingExcerpts=[ENGLISH])
    assert record("Found three type errors", batch).flags == []


def test_it_does_not_apply_where_the_agent_says_nothing():
    assert record("Drei Fehler gefunden", step("s")).not_applicable == ("language",)


@pytest.mark.parametrize("code", ["de", "DE", "de-CH"])
def test_the_suite_s_language_comes_first(code):
    assert record("Drei Fehler gefunden", spoken(ENGLISH), expected=code).flags == []
    assert record("Found three type errors", step("s"), expected=code).flags == ["language"]


def test_an_unknown_language_is_an_error_before_any_call(project, api):
    project.suite(checks={"language": {"expected": "German"}})
    result = project.record()
    assert (result.ret, api.calls()) == (4, 0)
    assert "checks.language: `expected` is a language's ISO 639 code" in result


def test_an_english_corpus_never_loads_the_detector(project, api):
    labels = ["Disk usage 97%", "Jest suite green", "Los Angeles café menu", "Zürich: 12 °C, 40 µs"]
    steps = [spoken(said, f"s{n}") for n, said in enumerate([ENGLISH, "Perfect!", "Hmm", "OK."])]
    project.corpus({"id": "c", "steps": steps})
    project.suite()
    api.answer = lambda request: next(labels[n] for n in range(4) if f'"s{n}"' in str(request))
    project.record()
    project.write(
        "conftest.py", "import sys\ndef pytest_unconfigure(): print('py3langid' in sys.modules)"
    )
    assert project.run_apart().text.endswith("False\n")
    assert {record["label"] for record in project.records} == set(labels)


def test_the_goal_holds_on_the_tuning_half():
    assert accuracy.meets_goal("language", "tune")


@given(st.text(min_size=1))
def test_a_text_is_in_its_own_language(text):
    assert record(text, spoken(text[:90], output="-")).flags == [] or len(text) > 90
