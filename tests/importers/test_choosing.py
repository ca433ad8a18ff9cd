"""--sample, --limit and --steps, and the ids and tags of cases."""

import re

import msgspec
import pytest

from pytest_activity_labels.importers.making import StepMaker
from pytest_activity_labels.importers.traits import language_of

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


def numbers(case):
    return [int(batch[0][1].split()[1]) for batch in calls(case)]


def sessions(*sizes):
    """The steps of the first session are numbered from 0, those of the second from 100."""
    ranges = (range(100 * n, 100 * n + size) for n, size in enumerate(sizes))
    return jsonl(line for steps in ranges for line in session(f"s{steps.start}", steps))


def test_a_sample_keeps_the_rare_kinds_and_masks_only_the_runs_that_it_uses(project, monkeypatch):
    made, steps = [], StepMaker.steps
    monkeypatch.setattr(StepMaker, "steps", lambda *given: made.append(1) or steps(*given))
    result = run_import(project, jsonl(week()), "--sample=20")
    tags = {tag for case in cases(project) for tag in case.tags}
    assert tags == {"sh", "refund", "failure", "lang:de", "large-batch", "rare"}
    assert len(cases(project)) == len(made) == 20
    assert sum("rare" in case.tags for case in cases(project)) == 4
    assert re.search(r"sampled \d+ of 216 steps, from \d+ of 205 runs", result.text)
    assert "refund 1/1" in result
    assert "not covered: nothing" in result


def test_a_sample_that_is_too_small_says_what_it_lacks(project):
    assert re.search("not covered: .* 0/1", run_import(project, jsonl(week()), "--sample=2").text)


def test_a_sample_describes_the_traffic(project):
    tools = ["sh"] * 900 + [f"tool{n % 20}" for n in range(100)]
    log = jsonl(turn("a", n, tool=tool) for n, tool in enumerate(tools))
    found = imported(project, log, "--sample=100")
    typical = [case for case in found if "rare" not in case.tags]
    assert len(typical) >= 80
    assert 0.8 < sum("sh" in case.tags for case in typical) / len(typical) < 0.97


def test_the_order_of_the_traffic_does_not_change_the_sample(project):
    first = imported(project, jsonl(week()), "--sample=10")
    for case in first:
        (project.root / f"evals/corpus/{case.id}.yaml").unlink()
    assert imported(project, jsonl(week()[::-1]), "--sample=10") == first


@pytest.mark.parametrize("size", [1, 2, 3])
def test_samples_never_overlap(project, size):
    log, options = sessions(10, 7, 4, 9), ("--sample=2", f"--steps={size}")
    run_import(project, log, *options)
    assert len(imported(project, log, *options)) == 4
    assert "no more windows" in run_import(project, log, "--sample=99", f"--steps={size}")
    windows = list(map(numbers, cases(project)))
    assert len({n for window in windows for n in window}) == sum(map(len, windows)) == 30
    assert all(w == list(range(w[0], w[0] + len(w))) and len(w) <= size for w in windows)
    assert len({(case.run, numbers(case)[0] // 100) for case in cases(project)}) == 4
    assert "skipped 4: cases that the corpus already has" in run_import(project, log)


def test_a_whole_import_adds_the_steps_between_the_windows_even_after_an_edit(project):
    [window] = imported(project, sessions(20), "--sample=1")
    project.edit(f"evals/corpus/{window.id}.yaml", "output ", "edited ")
    found = imported(project, sessions(20))
    assert sorted(n for case in found for n in numbers(case)) == list(range(20))
    assert {case.run for case in found} == {window.run}


def test_a_conversation_with_no_id_keeps_its_run_as_it_grows(project):
    for size in (3, 9):
        run_import(project, [m for n in range(size) for m in turn(str(n), n)], "--sample=1")
    first, second = cases(project)
    assert first.run == second.run != ""
    assert first.fingerprint() == msgspec.structs.replace(first, run="").fingerprint()


def test_long_windows_are_whole_runs(project):
    found = imported(project, sessions(10, 7), "--sample=2", "--steps=1000")
    assert [len(case.steps) for case in found] == [10, 7]


def test_a_window_loses_a_name_that_only_another_step_identifies(project):
    log = turn("a", 1, '{"first_name": "Odile"}') + turn("b", 2, "Odile is gone", failed=True)
    found = imported(project, log, "--sample=2", "--steps=1")
    assert [[("sh", 2, "failed: Name1 is gone")]] in map(calls, found)


@pytest.mark.parametrize("options", [[], ["--sample=1"]])
def test_nothing_in_a_case_depends_on_a_secret_or_on_what_a_person_said(project, options):
    found = []
    for secret in ("Harbour!77x", "Cabinet!12y"):
        log = [{"role": "user", "content": secret}, *turn("a", f"type {secret}")]
        found += imported(project, log, *options)
        (project.root / f"evals/corpus/{found[-1].id}.yaml").unlink()
    assert found[0] == found[1]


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
