"""--sample, --limit and --steps, and the ids and tags of cases."""

import re

import pytest

from pytest_activity_labels.importers.languages import language_of
from pytest_activity_labels.importers.steps import StepMaker

from .. import traffic
from ..traffic import jsonl, session, turn
from .cases import calls, cases, imported, run_import


def week():
    """Many near-identical conversations, and one of each rare kind."""
    uses, results = zip(*(turn(str(n), n) for n in range(6)), strict=True)
    wide = [m[0] | {"content": [each["content"][0] for each in m]} for m in (uses, results)]
    return [
        *(turn("a", n, said="Let me check that for you.") for n in range(200)),
        turn("a", "x", tool="refund"),
        turn("a", "y", "gone", failed=True),
        turn("a", "z", said="Ich prüfe jetzt die Dateien im Ordner."),
        [message for n in range(12) for message in turn(str(n), n, "long")],
        wide,
    ]


def test_a_sample_keeps_the_rare_kinds_and_masks_only_what_it_keeps(project, monkeypatch):
    made, steps = [], StepMaker.steps
    monkeypatch.setattr(StepMaker, "steps", lambda *given: made.append(1) or steps(*given))
    result = run_import(project, jsonl(week()), "--sample=8")
    tags = {tag for case in cases(project) for tag in case.tags}
    assert tags == {"sh", "refund", "failure", "lang:de", "long-run", "large-batch"}
    assert len(cases(project)) == len(made) == 8
    assert "sampled 8 of 205 cases" in result
    assert "refund 1/1" in result
    assert "not covered: nothing" in result


def test_a_sample_that_is_too_small_says_what_it_lacks(project):
    assert re.search("not covered: .* 0/1", run_import(project, jsonl(week()), "--sample=2").text)


def test_the_same_traffic_gives_the_same_sample_and_a_larger_one_adds_to_it(project):
    run_import(project, jsonl(week()), "--sample=10")
    assert "imported 0 cases" in run_import(project, jsonl(week()[::-1]), "--sample=10")
    assert "imported 5 cases" in run_import(project, jsonl(week()), "--sample=15")


def test_limit_counts_new_cases(project):
    runs = jsonl({"messages": traffic.anthropic(f"output {n}")[:4]} for n in range(5))
    result = run_import(project, runs, "--limit=2")
    assert "skipped 3: runs past --limit" in result
    assert "skipped 5: tool calls with no result" in result
    assert [len(imported(project, runs, "--limit=2")) for _ in range(3)] == [4, 5, 5]


def test_steps_takes_the_start_of_each_run(project):
    log = jsonl(session("a", range(5)) + session("b", [7]))
    assert "skipped 3: steps past --steps" in run_import(project, log, "--steps=2")
    found = [[batch[0][1] for batch in calls(case)] for case in cases(project)]
    assert found == [["step 0", "step 1"], ["step 7"]]
    assert "imported 0 cases" in run_import(project, log, "--steps=2")


def test_a_run_of_over_1000_steps_goes_on_in_another_case(project):
    log = jsonl(session("a", range(1002)))
    first, second = imported(project, log, "--keep-secrets")
    assert (len(first.steps), calls(second)[0][0][1]) == (1000, "step 1000")
    assert second.notes.endswith("steps 1001 to 1002.")
    assert "imported 0 cases" in run_import(project, log)


def test_a_case_has_a_readable_id_and_tags(project):
    [case] = imported(project, traffic.anthropic())
    assert re.fullmatch("read_file-looking-[0-9a-f]{8}", case.id)
    assert case.tags == ("read_file", "run_shell", "failure")


def test_a_tool_s_name_cannot_break_an_id_or_a_tag(project):
    [case] = imported(project, turn("a", "x", tool="../a, b\n"))
    assert (case.id[:-9], case.tags) == ("a-b", ("../a-b",))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Let me look at the files.", "en"),
        ("Je vais vérifier les horaires de la bibliothèque.", "fr"),
        ("Voy a buscar el archivo en la carpeta.", "es"),
        ("ファイルを確認します", "ja"),
        ("Сейчас я проверю этот файл.", "ru"),
        ("src/de/la.py:1: def handle(request):", None),
    ],
)
def test_languages(text, language):
    assert language_of(text) == language
