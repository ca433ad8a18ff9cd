"""The limits that `gates` proposes."""

import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_activity_labels.checks import Check, Finding
from pytest_activity_labels.recording.run import Record
from pytest_activity_labels.scoring.limits import RISK, limit_for, propose, written
from pytest_activity_labels.scoring.measures import Count, Measures

MEASURES = Measures([Check("len", bool, family="form"), Check("expect", bool)])


def single_steps(flagged, cases, samples=1):
    """The same cases are flagged in every sample."""
    return [[Count(int(n < flagged), 0, 1)] * samples for n in range(cases)]


@st.composite
def recordings(draw):
    samples = draw(st.integers(1, 3))
    return [
        [Count(draw(st.integers(0, steps)), 0, steps) for _ in range(samples)]
        for steps in draw(st.lists(st.integers(1, 6), min_size=1, max_size=12))
    ]


@given(recordings())
def test_a_limit_passes_what_was_recorded_and_can_fail_if_that_was_at_most_half(cases):
    chains = [chain for case in cases for chain in case]
    rate = Fraction(sum(c.total for c in chains), sum(c.steps for c in chains))
    limit = limit_for(cases, len(cases[0]))
    assert rate <= limit <= 1
    assert limit < 1 or rate > 0.5


@pytest.mark.parametrize(("flagged", "cases"), [(0, 30), (3, 30), (20, 100)])
def test_it_is_the_quantile_of_a_simulated_prediction(flagged, cases):
    """A Pólya urn draws from the beta-binomial distribution without its formula."""
    chance, limit, counts = random.Random(0), limit_for(single_steps(flagged, cases), 1), []
    for _ in range(5000):
        count = 0
        for drawn in range(cases):
            count += chance.random() < (flagged + 0.5 + count) / (cases + 1 + drawn)
        counts.append(count)
    assert sum(count > limit * cases for count in counts) <= 2 * RISK * len(counts)
    assert sum(count > limit * cases - 3 for count in counts) > RISK * len(counts)


def test_more_cases_and_samples_that_agree_give_tighter_limits():
    few = limit_for(single_steps(4, 20), 1)
    assert limit_for(single_steps(40, 200), 1) < few
    disagreeing = [[Count(int((n + s) % 5 == 0), 0, 1) for s in range(3)] for n in range(20)]
    assert limit_for(single_steps(4, 20, 3), 3) < limit_for(disagreeing, 3) < few


def test_steps_of_one_chain_count_for_less_than_separate_cases():
    chains = [[Count(2, 0, 10)]] * 6
    assert limit_for(chains, 1) > limit_for(single_steps(12, 60), 1)


@pytest.mark.parametrize("error", [None, "empty label"])
def test_what_is_proposed(error):
    def record(n):
        if n == 0 and error:
            return Record("v", 1, "c0", "s", error=error)
        findings = {"len": Finding()} if n < 5 else {}
        return Record("v", 1, f"c{n}", "s", "Label", findings=findings, not_applicable=("expect",))

    limits = propose([record(n) for n in range(20)], MEASURES, 1)
    assert "top-opener" not in limits
    assert limits["untruth"] < limits["form"] == limits["len"]
    assert limits["errors"] > Fraction(1, 20)
    assert error or "expect" not in limits


@pytest.mark.parametrize(
    ("rate", "text"),
    [("0", "0"), ("1/4", "25%"), ("1/3", "33.34%"), ("7/100", "7%"), ("1", "100%")],
)
def test_a_limit_is_written_rounded_up(rate, text):
    assert written("any", Fraction(rate)) == text
