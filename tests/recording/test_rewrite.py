"""A rewrite that stops part-way."""

import itertools

import pytest

from ..fake_api import clean_label, failure, prompt_of
from ..project import case

JOURNAL = "cassettes/unfinished-rewrite.txt"


def fail_at(api, step):
    numbers = itertools.count()
    api.answer = lambda r: failure(400) if step in prompt_of(r) else clean_label(next(numbers))


@pytest.fixture(params=["rewrite", "all"])
def stopped(recorded, api, request):
    recorded.mode = f"--record-mode={request.param}"
    fail_at(api, "long-3")
    assert recorded.run(recorded.mode).ret == 1
    api.answer, _ = clean_label, api.calls()
    return recorded


def test_no_gate_passes_until_the_same_command_has_bought_the_rest(stopped, api):
    for mode in ("none", "new_episodes"):
        result = stopped.run(f"--record-mode={mode}")
        assert (result.ret, api.calls()) == (1, 0)
        assert "a rewrite stopped part-way" in result
        assert "passed" not in {gate["status"] for gate in stopped.results["gates"]}
    assert (stopped.run(stopped.mode, "--require-gate").ret, api.calls()) == (0, 2)
    assert (stopped.run(stopped.mode).ret, api.calls()) == (0, 8)


def test_finishing_only_a_part_leaves_it_unfinished(stopped, api):
    assert (stopped.run(stopped.mode, "--variants=baseline").ret, api.calls()) == (1, 1)
    assert (stopped.run(stopped.mode, "--variants=candidate").ret, api.calls()) == (0, 1)


def test_once_given_up_its_answers_are_not_resumed(stopped, api):
    (stopped.root / JOURNAL).unlink()
    assert stopped.run("--require-gate").ret == 0
    assert (stopped.run(stopped.mode).ret, api.calls()) == (0, 8)


@pytest.mark.parametrize("status", [400, 401])
def test_a_rewrite_that_bought_nothing_changes_nothing(recorded, api, status):
    before = recorded.files()
    api.answer = lambda request: failure(status)
    assert recorded.run("--record-mode=rewrite").ret != 0
    assert (recorded.files(), recorded.run("--require-gate").ret) == (before, 0)


def test_an_older_run_s_checkpoint_is_never_resumed(project, api):
    fail_at(api, "long-3")
    project.record("--variants=baseline")
    old = project.records[0]["label"]
    api.answer = lambda r: failure(400) if "long-1" in prompt_of(r) else clean_label(r)
    project.run("--record-mode=rewrite", "--variants=baseline")
    api.answer, _ = clean_label, api.calls()
    assert (project.run("--record-mode=rewrite", "--variants=baseline").ret, api.calls()) == (0, 3)
    assert project.records[0]["label"] != old


def test_a_checkpoint_in_the_form_of_a_whole_cassette_is_resumed(recorded, api):
    recorded.cassette().rename(f"{recorded.cassette()}.partial")
    assert (recorded.record().ret, api.calls()) == (0, 0)


def test_a_case_that_has_left_the_suite_does_not_hold_it_up(stopped, api):
    stopped.corpus(case("short"))
    assert (stopped.run(stopped.mode, "--require-gate").ret, api.calls()) == (0, 0)
