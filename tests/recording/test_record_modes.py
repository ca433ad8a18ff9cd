import itertools

import pytest

from ..fake_api import clean_label, failure, prompt_of
from ..project import case, remedy


def fresh_labels():
    numbers = itertools.count()
    return lambda request: clean_label(next(numbers))


@pytest.mark.parametrize(
    "selection",
    [["-k", "baseline and short"], ["evals/test_labels.py::test_labels[baseline/short/1]"]],
)
def test_the_printed_command_keeps_the_run_s_selection_and_limits(project, api, selection):
    command = remedy(project.run(*selection, "--max-cost=1", "--concurrency=2"))
    assert {"--max-cost=1.0", "--concurrency=2"} < set(command)
    assert (project.run(*command).ret, api.calls()) == (0, 1)


def test_an_abandoned_rewrite_does_not_displace_good_recordings(recorded, api):
    api.answer = lambda request: failure(400) if "long-2" in prompt_of(request) else "New label"
    recorded.run("--record-mode=rewrite", "--cases=long")
    (recorded.root / "cassettes/unfinished-rewrite.txt").unlink()
    recorded.edit("evals/corpus/cases.json", "long-3 done", "long-3 undone")
    api.answer, _ = clean_label, api.calls()
    assert (recorded.run("--record-mode=new_episodes").ret, api.calls()) == (0, 2)


def test_replay_needs_no_key_no_network_and_no_sdk(recorded, api, monkeypatch):
    bought = recorded.records
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    recorded.write(
        "conftest.py",
        """
        import sys

        def pytest_unconfigure():
            heavy = {"anthropic", "openai", "httpx2", "genai_prices", "tqdm"}
            print("imported:", heavy & set(sys.modules))
        """,
    )
    result = recorded.run_apart("--block-network")
    assert (result.ret, api.calls(), recorded.records) == (0, 0, bought)
    assert "imported: set()" in result


def test_a_missing_chain_fails_at_once_with_the_command(project, api):
    result = project.run("--variants=baseline")
    assert (result.ret, api.calls()) == (1, 0)
    assert "not recorded: there is no cassettes/claude-haiku-4-5/baseline/long.1.yaml" in result
    assert "pytest evals/ --variants=baseline --record-mode=new_episodes" in result


@pytest.mark.parametrize("mode", ["none", "once"])
def test_an_edited_instruction_is_never_graded_on_its_old_labels(recorded, api, mode):
    recorded.edit("evals/variants.yaml", "outcome", "result")
    result = recorded.run(f"--record-mode={mode}")
    assert (result.ret, api.calls()) == (1, 0)
    assert "[-outcome.-] {+result.+}" in result
    assert {r["variant"] for r in recorded.records if "label" in r} == {"baseline"}

    assert (recorded.run(*remedy(result)).ret, api.calls()) == (0, 4)
    assert recorded.run().ret == 0


def test_an_edited_step_is_bought_again_with_those_that_follow(recorded, api):
    recorded.edit("evals/corpus/cases.json", "long-2 done", "long-2 undone")
    assert "stale at step long-2: the prompt changed" in recorded.run()
    assert (recorded.run("--record-mode=new_episodes").ret, api.calls()) == (0, 4)


def test_an_added_step_is_the_only_one_bought(recorded, api):
    recorded.corpus(case("long", 4), case("short"))
    assert recorded.run().ret == 1
    assert (recorded.run("--record-mode=new_episodes").ret, api.calls()) == (0, 2)


def test_an_edited_check_needs_no_call(recorded, api):
    recorded.suite(gates={"any": 0}, checks={"len": {"min": 5}})
    assert (recorded.run().ret, api.calls()) == (1, 0)


def test_more_samples_buy_only_the_new_ones_and_share_nothing(recorded, api):
    api.answer = fresh_labels()
    assert "16 calls needed · 8 reused" in recorded.record("--samples=3")
    assert api.calls() == 16
    assert len({record["label"] for record in recorded.records}) == 24


def test_identical_requests_in_a_chain_keep_their_own_answers(project, api):
    project.write("evals/variants.yaml", "blind: {instruction: x, previous_labels: none}")
    project.corpus({"id": "c", "steps": [{"id": name, "verbatim": "same"} for name in "ab"]})
    api.answer = fresh_labels()
    project.record()
    assert [record["label"] for record in project.records] == [clean_label(0), clean_label(1)]


@pytest.mark.parametrize("mode", ["all", "rewrite"])
def test_recording_anew_keeps_the_old_cassette_until_the_new_is_whole(recorded, api, mode):
    old, fresh = recorded.cassette().read_bytes(), fresh_labels()
    api.answer = lambda request: failure(400) if "long-3" in prompt_of(request) else fresh(request)
    result = recorded.run(f"--record-mode={mode}", "--variants=baseline")
    assert result.ret == 1
    assert recorded.cassette().read_bytes() == old
    assert "HTTP 400" in recorded.records[2]["error"]  # and not the old label

    api.answer, _ = fresh, api.calls()
    assert recorded.run(*remedy(result)).ret == 0
    assert api.calls() == 1
    assert recorded.cassette().read_bytes() != old
    assert not recorded.files(pattern="*.partial")


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_disable_recording_calls_and_leaves_the_cassettes_alone(recorded, api, workers):
    cassettes = recorded.files()
    api.answer = lambda request: "Live"
    recorded.run("--disable-recording", *workers)
    assert (api.calls(), recorded.files()) == (8, cassettes)
    assert {record["label"] for record in recorded.records} == {"Live"}


def test_each_model_has_its_own_cassettes(recorded, api):
    assert recorded.run("--model=other").ret == 1
    recorded.record("--model=other")
    assert [request["model"] for request in api.requests] == ["other"] * 8


def test_six_requests_are_in_flight_and_the_longest_chain_starts_first(project, api):
    project.corpus(*(case(f"c{n}") for n in range(8)), case("last", 2))
    api.latency = 0.15
    project.record()
    assert api.most_in_flight == 6
    assert sum("last-1" in prompt_of(request) for request in api.requests[:6]) == 2


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_one_edit_gives_one_diff_and_one_command(recorded, workers):
    recorded.edit("evals/variants.yaml", "outcome", "result")
    result = recorded.run(*workers)
    assert (result.text.count("{+result"), result.text.count("To record it:")) == (1, 1)
    assert "candidate: no answer for 4 of 4 steps (stale recording)" in result
