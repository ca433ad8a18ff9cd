"""Each step is imported once, however often the logs or the user repeat it."""

import shutil
from pathlib import Path

import pytest

from .. import traffic
from ..traffic import jsonl, session, turn
from .cases import INPUTS, calls, cases, imported, run_import

FIRST_RELEASE = Path(__file__).with_name("first_release")


def batches(case):
    return [[call[1:] for call in batch] for batch in calls(case)]


def inputs(project):
    return sorted([batch[0][1] for batch in calls(case)] for case in cases(project))


def steps(*numbers):
    return [f"step {number}" for number in numbers]


def test_a_log_that_trims_old_turns_gives_each_batch_once(project):
    a, b, c = (turn(f"toolu_0123456789abc{name}", name) for name in "abc")
    cleared = turn("toolu_0123456789abcb", "b", "[cleared]")
    [case] = imported(project, jsonl({"messages": m} for m in (a, a + b, cleared + c)))
    assert batches(case) == [[(name, "done")] for name in "abc"]


def test_conversations_that_start_with_the_same_call_stay_apart(project):
    logs = [[{"role": "user", "content": q}, *turn("0", "ls"), *turn("1", q)] for q in "ab"]
    assert [len(case.steps) for case in imported(project, jsonl(logs))] == [2, 2]


def test_conversations_that_reuse_a_long_id_stay_two(project):
    project.cli("import", INPUTS / "same-long-id.jsonl")
    loans = sorted((len(case.steps), calls(case)[1][0][2]) for case in cases(project))
    assert loans == [(3, "0 loans"), (3, "2 loans")]


def test_so_do_those_whose_first_step_is_the_same_as_well(project):
    first = turn("call_AAAAbbbbCCCCdddd", "ls")
    logs = [
        [{"role": "user", "content": q}, *first, *turn("call_AAAAbbbbCCCCdddd", q)] for q in "ab"
    ]
    assert [len(case.steps) for case in imported(project, jsonl(logs))] == [2, 2]


@pytest.mark.parametrize("order", ["abc", "cba", "bac"])
@pytest.mark.parametrize("same_session", [True, False])
def test_a_resumed_session_gives_each_step_once(project, order, same_session):
    for name, size in zip("abc", (2, 4, 6), strict=True):
        project.write(name, jsonl(session("s" if same_session else name, range(size))))
    project.cli("import", *order)
    assert inputs(project) == [steps(*range(6))]


def test_a_fork_has_only_its_own_steps(project):
    imported(project, jsonl(session("a", [0, 1, 2]) + session("b", [0, 1, 3])))
    assert inputs(project) == [steps(0, 1, 2), steps(3)]


@pytest.mark.parametrize("later", ["a", "b"])
def test_a_session_that_was_resumed_after_an_import_adds_its_new_steps(project, later):
    run_import(project, jsonl(session("a", range(2))))
    for _ in range(2):
        run_import(project, jsonl(session(later, range(4))))
        assert inputs(project) == [steps(0, 1), steps(2, 3)]


@pytest.mark.parametrize("log", [jsonl(traffic.transcript()), jsonl([traffic.anthropic()])])
def test_importing_again_changes_nothing_even_after_an_edit(project, log):
    [case] = imported(project, log)
    path = f"evals/corpus/{case.id}.yaml"
    before = project.files("evals")
    assert "skipped 1: cases that the corpus already has" in project.cli("import", "traffic")
    assert project.files("evals") == before
    original = project.read(path)
    for edited in (original.replace("hello", "edited"), original.partition("- id: 2-")[0]):
        project.write(path, edited.encode())
        before = project.files("evals")
        assert "differs from the corpus's copy" in project.cli("import", "traffic")
        assert project.files("evals") == before


def test_the_same_calls_from_another_format_add_nothing(project):
    run_import(project, jsonl(traffic.transcript()))
    for other in (traffic.openai(), traffic.librechat(), jsonl(traffic.langfuse_tools())):
        assert "imported 0 cases" in run_import(project, other)


def test_a_long_error_that_was_cut_is_recognised(project):
    log = turn("a", "make", "Error: " + "no rule " * 100, failed=True)
    run_import(project, log)
    assert "skipped 1: cases that the corpus already has" in run_import(project, log)


def test_calls_that_differ_in_a_harmless_value_are_new(project):
    for order in ("12345678", "12345679"):
        output = f"mail ann@example.org about order {order}"
        assert "imported 1 case" in run_import(project, turn("a", "find", output))


def test_a_call_that_only_resembles_an_imported_one_is_new(project):
    for order, output in (("3797", "Total 39.99"), ("1024", "Total refused: card declined")):
        assert "imported 1 case" in run_import(project, turn("a", f"order {order}", output))


def test_a_corpus_that_the_first_release_imported_is_kept_and_added_to(project):
    shutil.copytree(FIRST_RELEASE, project.root / "evals/corpus", dirs_exist_ok=True)
    before = project.files("evals")
    assert "imported 1 case" in run_import(project, jsonl(session("new", range(7, 9))))
    assert project.files("evals").items() > before.items()
