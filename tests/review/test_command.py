import re
import shlex
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_activity_labels.review.server import ReviewServer

from ..fake_api import clean_label
from ..forked import Forked
from ..project import case, finished, needs_node
from .voting import CANDIDATE, VOTES, Review, labeller, score, step_of, vote


@pytest.mark.parametrize(
    ("names", "problem"),
    [
        (["baseline", "nope"], "unknown variant `nope`. The variants are: baseline, candidate"),
        (["baseline", "baseline@claude-haiku-4-5"], "name two different variants"),
        (["baseline", "candidate"], "stale or unrecorded in 2 of 2 cases"),
    ],
)
def test_what_cant_be_reviewed(project, names, problem):
    result = vote(project, CANDIDATE, names=names)
    assert (result.ret, problem in result) == (1, True), result


@needs_node
def test_the_remedy_names_the_build_that_gives_the_baseline(project, monkeypatch):
    project.write("build.cjs", "exports.ACTIVITY_INSTRUCTION = 'From the build.'")
    monkeypatch.setenv("LABEL_EVAL_DIST", "build.cjs")
    assert "To record them: LABEL_EVAL_DIST=build.cjs pytest evals" in vote(project, CANDIDATE)


def test_stale_labels_are_never_shown_and_the_remedy_works(eight):
    eight.edit("evals/variants.yaml", "the outcome", "the whole outcome")
    result = vote(eight, CANDIDATE)
    assert result.ret == 1
    assert not (eight.root / VOTES).exists()
    eight.run(*shlex.split(re.search("To record them: pytest (.*)", result.text)[1]))
    assert "Voted on 8 of 8 pairs" in vote(eight, CANDIDATE)


def test_identical_labels_are_skipped(project, api):
    api.answer = lambda request: clean_label(step_of(request))
    project.record()
    assert "nothing to review" in vote(project, CANDIDATE)


def test_pairs_are_spread_over_cases_and_sides(project, api):
    project.corpus(case("long", 24), case("a", 2), case("b", 2))
    api.answer = labeller
    project.record()
    seen = []

    def choose(pair):
        seen.append(("".join(pair["calls"][0]["input"]).partition("-")[0], CANDIDATE(pair)))
        return "tie"

    for most in (2, 4, 100):  # also across sittings
        vote(project, choose, most)
    assert len({name for name, _ in seen[:3]}) == len({name for name, _ in seen[3:6]}) == 3
    assert {side for _, side in seen} == {"left", "right"}


def test_the_browser_is_opened_at_the_printed_address(eight, monkeypatch):
    urls, opened = [], threading.Event()
    monkeypatch.setattr("webbrowser.open", lambda url: (urls.append(url), opened.set()))
    monkeypatch.setattr(ReviewServer, "serve_forever", lambda _: opened.wait(30))
    result = eight.cli("review", "baseline", "candidate")
    assert f"to vote on, at {urls[0]}" in result


def test_only_the_page_can_read_or_vote(eight, review):
    server, ballot = review(), {"pair": 0, "choice": "left"}
    assert server.url.startswith("http://127.0.0.1:")
    refused = [
        server.request("/"),
        server.request("/state"),
        server.request("/vote", ballot),
        server.request("state", Host="other.example"),
        server.request("state", Origin="http://other.example"),
        server.request("vote", ballot, Origin="http://127.0.0.1:1"),
        server.request("vote", ballot, Origin="null"),
        server.request("vote", ballot, **{"Content-Type": "text/plain"}),
    ]
    assert {status for status, _ in refused} == {403}
    for bad in ({"pair": 8}, {"pair": -1}, {"choice": "up"}, {"choice": "x" * 2000}):
        assert server.request("vote", ballot | bad)[0] == 400
    assert not (eight.root / VOTES).exists()

    for route in ("", "review.js", "pair.js", "review.css", "state"):
        status, text = server.request(route)
        assert status == 200
        assert not re.search("baseline|candidate|flag|haiku", text)


def test_nothing_is_lost_or_counted_twice(eight, review):
    servers = [review(), review()]
    ballots = [(server, number) for number in range(3) for server in servers * 2]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda b: b[0].ask("vote", pair=b[1], choice="tie"), ballots))
    voted = servers[0].ask("state")["voted"]
    assert 3 <= voted == eight.read(VOTES).count("vote: tie")
    assert score(eight) == [(0, voted, 0, 0)]


def test_ctrl_c_ends_the_command_and_the_next_goes_on(eight):
    vote(eight, CANDIDATE, most=2)
    process = Forked(
        "pytest_activity_labels.cli", "review", "baseline", "candidate", "--no-browser"
    )
    try:
        server = Review(process.wait_for(r"6 of 8 pairs .* (http://\S+)\s")[1])
        server.ask("vote", pair=2, choice="tie")
        receipt = server.ask("vote", pair=3, choice="tie")["receipt"]
        assert [server.ask("undo", receipt=receipt)["voted"] for _ in range(2)] == [3, 3]
    finally:
        process.send_signal(signal.SIGINT)
        result = finished(process)
    assert (result.ret, "Voted on 3 of 8 pairs" in result) == (0, True), result
    assert score(eight) == [(2, 1, 0, 0)]


def test_cases_used_for_tuning_are_left_out(eight):
    variants = eight.read("evals/variants.yaml")
    eight.write("evals/variants.yaml", variants + "  tuned_on: {c0: x, c1: y}\n")
    result = vote(eight, CANDIDATE)
    assert "The review leaves out 2 cases used for tuning" in result
    assert "Voted on 6 of 6 pairs" in result
    assert "stale" not in result
    assert sorted(re.findall(r'case: "c(.)"', eight.read(VOTES))) == list("234567")
    assert score(eight) == [(6, 0, 0, 0)]

    every = ", ".join(f"c{n}: x" for n in range(8))
    eight.write("evals/variants.yaml", variants + f"  tuned_on: {{{every}}}\n")
    assert "nothing to review, since every case was used for tuning" in vote(eight, CANDIDATE)
