import itertools
import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_activity_labels.scoring import known_cases, stats
from pytest_activity_labels.scoring.known_cases import Stratum
from pytest_activity_labels.scoring.stats import PairedTest

COUNTS = st.lists(st.integers(0, 4), min_size=1, max_size=3).map(tuple)
DIFFERENCES = st.lists(st.integers(-3, 9), min_size=1, max_size=10).map(tuple)


@given(DIFFERENCES)
def test_p_equals_a_count_over_every_flip(differences):
    totals = [sum(flip) for flip in itertools.product(*((d, -d) for d in differences))]
    extreme = sum(abs(total) >= abs(sum(differences)) for total in totals)
    assert math.isclose(PairedTest(differences).p, extreme / len(totals))


@given(DIFFERENCES, st.sampled_from([0.1, 0.05, 0.01]))
def test_the_interval_leaves_out_zero_exactly_where_p_is_significant(differences, level):
    test = PairedTest(differences, 0.01)
    low, high = test.interval(level)
    assert low <= test.difference <= high
    assert (low > 0 or high < 0) == (test.p <= level)


def test_samples_are_averaged_and_add_no_evidence():
    once = PairedTest.of_rates([1, 1, 0], 3, [0, 0, 0], 3)
    assert PairedTest.of_rates([8, 8, 0], 24, [0, 0, 0], 6) == once
    assert (once.p, once.difference) == (0.5, pytest.approx(2 / 3))


def test_a_huge_corpus_gets_nearly_the_exact_p():
    differences = tuple(random.Random(1).choices([-2, -1, 1, 2], [24, 24, 26, 26], k=2000))
    z = sum(differences) / math.sqrt(sum(d * d for d in differences))
    assert PairedTest(differences).p == pytest.approx(math.erfc(abs(z) / math.sqrt(2)), rel=0.05)


def test_holm():
    adjusted = stats.holm(dict(enumerate([0.04, 0.01, 0.03, 0.9])))
    assert adjusted == pytest.approx(dict(enumerate([0.09, 0.04, 0.09, 0.9])))


def test_equal_tests_and_those_that_cannot_be_significant_add_nothing_to_the_correction():
    clear, hopeless = PairedTest((1,) * 7), PairedTest((1, 1))
    assert stats.corrected([clear, clear, hopeless]) == ([2 / 2**7, 2 / 2**7, 0.5], 1)
    assert stats.corrected([clear, PairedTest((1, -1) * 4)]) == ([4 / 2**7, 1], 2)


@given(st.lists(st.builds(Stratum, COUNTS, COUNTS), min_size=1, max_size=3))
def test_the_gate_s_p_equals_a_count_over_every_shuffle(strata):
    sums = [list(map(sum, itertools.combinations(s.ours + s.theirs, len(s.ours)))) for s in strata]
    totals = list(map(sum, itertools.product(*sums)))
    mean, observed = sum(totals) / len(totals), sum(sum(s.ours) for s in strata)
    extreme = sum(abs(total - mean) >= abs(observed - mean) - 1e-9 for total in totals)
    assert math.isclose(known_cases.p_value(strata), extreme / len(totals))


def test_a_rate_s_interval_is_wider_where_a_case_s_steps_move_together():
    low, high = stats.rate_interval([(1, 1)] * 10 + [(0, 1)] * 10)
    assert (low, high) == pytest.approx((0.299, 0.701), abs=0.001)  # Wilson's, for 10 of 20
    assert stats.rate_interval([(10, 10), (0, 10)])[0] < 0.1
