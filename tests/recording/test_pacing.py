import heapq
import math

import pytest

from pytest_activity_labels.recording.caller import Pacer, RateLimitHolds

from .. import rate_limits
from ..fake_api import clean_label, failure, prompt_of
from ..project import case

CALLS, LATENCY, CONCURRENCY = 252, 0.2, 6


def simulate(limit, told):
    """The seconds and the rejections of a run, on a clock of our own."""
    pacer, now, to_do, rejections, in_flight = Pacer(), 1.0, CALLS, 0, []
    while to_do or in_flight:
        start = now + pacer.delay(now) if to_do and len(in_flight) < CONCURRENCY else math.inf
        if not in_flight or start < in_flight[0][0]:
            now, to_do, wait = start, to_do - 1, limit(start + 0.001)
            heapq.heappush(in_flight, (now + (0.01 if wait else LATENCY), pacer.start(now), wait))
            continue
        now, call_round, wait = heapq.heappop(in_flight)
        if wait:
            to_do, rejections = to_do + 1, rejections + 1
            pacer.reject(now, call_round, told(wait))
        else:
            pacer.accept()
    return now - 1, rejections


@pytest.mark.parametrize("per_minute", [5, 50])
@pytest.mark.parametrize("told", [math.ceil, float])
@pytest.mark.parametrize("kind", ["token_bucket", "even_spacing", "fixed_window", "sliding_window"])
def test_a_steady_limit_costs_little_time_and_few_rejections(kind, told, per_minute):
    make = getattr(rate_limits, kind)
    seconds, rejections = simulate(make(per_minute, 60), told)
    ideal = rate_limits.ideal_seconds(make(per_minute, 60), CALLS, LATENCY, CONCURRENCY)
    assert seconds <= 1.3 * ideal
    assert rejections < CALLS / 2


def test_a_limit_that_sends_no_retry_after_is_waited_out():
    assert simulate(rate_limits.fixed_window(50, 60), lambda wait: None)[0] < 10 * 60


@pytest.mark.parametrize("kind", ["token_bucket", "fixed_window"])
def test_a_retry_after_that_is_rounded_down_is_waited_out(kind):
    assert simulate(getattr(rate_limits, kind)(50, 60), math.floor)[0] < 6 * 60


@pytest.mark.parametrize("told", [None, 0, 1, 60, 600, 86400])
def test_a_server_that_rejects_everything_is_given_up(told):
    with pytest.raises(RateLimitHolds):
        simulate(lambda now: 1 if now < 1500 else pytest.fail("still trying"), lambda wait: told)


def test_a_limited_run_finishes(project, api):
    project.corpus(*(case(f"c{n}") for n in range(14)))
    api.limit = rate_limits.token_bucket(20, 1)
    assert project.record().ret == 0
    assert 28 < api.calls() < 42


def test_rejecting_everything_ends_the_run_with_one_message(project, api):
    project.corpus(*(case(f"c{n}") for n in range(50)))
    api.answer = lambda request: failure(429)
    result = project.record()
    assert (result.ret, result.text.count("it accepted no call")) == (4, 1)
    assert api.calls() <= 30


def test_one_request_that_is_always_rejected_does_not_lose_the_others(project, api):
    api.answer = lambda r: failure(429) if "long-3" in prompt_of(r) else clean_label(r)
    assert project.record("--variants=baseline").ret != 0
    assert project.cassette(name="short").exists()
