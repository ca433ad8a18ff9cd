import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_activity_labels.scoring import stats
from pytest_activity_labels.scoring.stats import Stratum

COUNTS = st.lists(st.integers(0, 4), min_size=1, max_size=3).map(tuple)


@given(st.lists(st.builds(Stratum, COUNTS, COUNTS, st.just(4)), min_size=1, max_size=3))
def test_p_equals_a_count_over_every_shuffle(strata):
    sums = [list(map(sum, itertools.combinations(s.ours + s.theirs, len(s.ours)))) for s in strata]
    totals = list(map(sum, itertools.product(*sums)))
    mean, observed = sum(totals) / len(totals), sum(sum(s.ours) for s in strata)
    extreme = sum(abs(total - mean) >= abs(observed - mean) - 1e-9 for total in totals)
    assert math.isclose(stats.p_value(strata), extreme / len(totals))


def test_holm():
    assert stats.holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])


def test_holm_with_tests_whose_false_alarms_matter_half_of_the_time():
    assert stats.holm([0.01, 0.02, 0.2], [1, 0.5, 0.5]) == pytest.approx([0.02, 0.02, 0.2])


def test_a_rate_s_interval_is_wider_where_a_chain_s_steps_move_together():
    low, high = stats.rate_interval([(1, 1)] * 10 + [(0, 1)] * 10)
    assert (low, high) == pytest.approx((0.299, 0.701), abs=0.001)  # Wilson's, for 10 of 20
    assert stats.rate_interval([(10, 10), (0, 10)])[0] < 0.1
