"""A second vote on a pair that a false label won."""

import pytest

from .voting import (
    BASELINE,
    CANDIDATE,
    JUDGE,
    VOTES,
    candidate_label,
    judge_who_doubts,
    score,
    sitting_of,
    vote,
)


@pytest.fixture
def misled(eight, api):
    """Every vote is for the candidate, whose label in c2 is untrue."""
    eight.suite(judge=JUDGE)
    api.judge = judge_who_doubts({candidate_label("c2-1")})
    eight.record()
    vote(eight, CANDIDATE)
    return eight


def reopened(sitting):
    [listed] = sitting.state()["result"]["falseWinners"]
    return sitting.reopen(listed["pair"])["pair"]


def test_only_another_choice_on_a_listed_pair_replaces_votes(misled):
    misled.edit(VOTES, '"baseline, candidate"}', '"baseline, candidate", round: "a", pairs: 8}')
    stored, sitting = misled.read(VOTES), sitting_of(misled)
    pair = reopened(sitting)
    other = (pair["id"] + 1) % 8
    assert "pair" not in sitting.reopen(other)
    sitting.vote_again(other, "tie")
    sitting.vote_again(pair["id"], CANDIDATE(pair))
    assert misled.read(VOTES) == stored

    state = sitting.vote_again(pair["id"], BASELINE(pair))
    assert (state["voted"], state["result"]["falseWinners"]) == (8, [])
    assert "receipt" not in sitting.vote_again(pair["id"], "tie")  # as from a second tab
    assert score(misled) == [(7, 0, 1, 0)]
    sitting.undo(state["receipt"])
    assert misled.read(VOTES) == stored


def test_another_review_that_rests_on_the_replaced_vote_keeps_its_row(misled):
    misled.write(
        "evals/variants.yaml", misled.read("evals/variants.yaml") + "copy: {from: candidate}"
    )
    misled.record()
    [line] = (line for line in misled.read(VOTES).splitlines() if '"c2"' in line)
    misled.write(VOTES, misled.read(VOTES) + line.replace("candidate", "copy"))
    sitting = sitting_of(misled)
    sitting.vote_again(reopened(sitting)["id"], "both-bad")
    assert score(misled) == [(7, 0, 0, 1)] * 2
