import re

import pytest

from pytest_activity_labels.recording.apis.prices import price_of
from pytest_activity_labels.report import progress
from pytest_activity_labels.suite.models import Model, ModelSettings

from ..fake_api import Response, clean_label, completion, message
from ..project import case, finished


def plan_line(result):
    return re.search(r"\d+ calls? needed.*", result.text)[0]


def test_the_plan_is_printed_first_and_dry_prints_the_same(project):
    project.record("--cases=short")
    quoted = plan_line(project.run("--dry"))
    assert re.fullmatch(r"6 calls needed · 2 reused · estimated cost \$0\.00\d\d", quoted)
    result = project.record()
    assert plan_line(result) == quoted
    assert "this run spent $0.0120 on 6 calls · its labels cost $0.0160" in result
    assert "this run bought nothing · its labels cost $0.0160" in project.run()


def test_max_cost_refuses_a_run_estimated_above_it(project, api):
    result = project.record("--max-cost=0.0001")
    assert (result.ret, api.calls()) == (4, 0)
    assert "is over --max-cost=0.0001. No call was made." in result


def test_max_cost_holds_with_calls_in_flight_and_keeps_what_was_bought(project, api):
    api.latency = 0.05
    result = project.record("--max-cost=0.005")
    assert (result.ret, api.calls()) == (1, 2)
    assert "recording stopped at --max-cost=0.005" in result
    assert (project.record().ret, api.calls()) == (0, 6)


def test_max_cost_with_an_unknown_price_is_an_error(project, api):
    result = project.record("--model=mystery", "--max-cost=5")
    assert (result.ret, api.calls()) == (4, 0)
    assert "none is known for mystery" in result


def test_replies_without_usage_still_count_towards_max_cost(project, api):
    project.suite(prices={"m": {"input": 0, "output": 1000}}, model="m")  # 2 cents, by estimate
    api.answer = lambda request: message(clean_label(request), usage=None)
    result = project.record("--max-cost=1")  # and each call could have cost 25.6 cents
    assert "this run spent about $0.0600 on 3 calls · its labels cost n/a" in result


def test_replies_that_cannot_be_read_count_as_spent(project, api):
    project.suite(prices={"m": {"input": 0, "output": 1000}}, model="m")
    api.answer = lambda request: Response({"choices": []})
    assert "this run spent about $0.0800 on 4 calls" in project.record()


def test_an_unknown_price_is_never_zero(project):
    result = project.record("--model=mystery")
    assert "8 calls at an unknown price · its labels cost n/a" in result
    assert "$0" not in project.read("results/latest.md")


def test_cache_tokens_are_priced_and_may_be_null(project, api):
    usage = {"input_tokens": 0, "output_tokens": 0, "cache_creation_input_tokens": None}
    api.answer = lambda request: message("x", usage=usage | {"cache_read_input_tokens": 10**6})
    project.record()
    assert project.records[0]["costUsd"] == pytest.approx(0.1)


def test_the_suite_s_price_wins_even_after_recording(recorded):
    recorded.suite(prices={"claude-haiku-4-5": {"input": 10, "output": 0}})
    assert "its labels cost $0.0800" in recorded.run()


@pytest.mark.parametrize(
    ("model", "rates"),
    [
        ("claude-haiku-4-5", (1, 5)),
        ("claude-haiku-4-5-20251001", (1, 5)),
        ("claude-sonnet-4-5", (3, 15)),
        ("claude-opus-4-1", (15, 75)),
        ("openai:gpt-4o-mini-2024-07-18", (0.15, 0.6)),
        ("openai:deepseek-r1:8b", None),
    ],
)
def test_list_prices(model, rates):
    price = price_of(Model.named(model, ModelSettings(), {}))
    assert (price and (price.input, price.output)) == rates


def test_off_a_terminal_progress_is_plain_lines(project, monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    result = project.record()
    assert "recording: 8/8 calls · 0 errors · spent $0.0160 · 00:00 left" in result
    assert "\r" not in result.text


@pytest.mark.parametrize("mode", ["once", "rewrite"])
def test_two_runs_at_once_buy_each_step_once(project, api, mode):
    project.corpus(case("long", 8))
    api.latency = 0.3
    runs = [project.start(f"--record-mode={mode}") for _ in range(2)]
    assert [finished(run).ret for run in runs] == [0, 0]
    assert api.calls() == 16


def test_max_cost_needs_no_price_where_there_is_nothing_to_buy(project):
    project.record("--model=mystery")
    assert project.record("--model=mystery", "--max-cost=1").ret == 0
    assert project.run("--model=mystery", "--max-cost=1").ret == 0


def test_the_estimate_allows_for_thinking(project):
    price = {"input": 0, "output": 1000}
    off = {"name": "claude-haiku-5-5", "parameters": {"thinking": {"type": "disabled"}}}
    project.suite(prices={"claude-haiku-5-5": price}, models={"off": off})
    assert "estimated cost $2.05" in project.run("--dry", "--model=claude-haiku-5-5")
    assert "estimated cost $0.1600" in project.run("--dry", "--model=off")


def test_max_cost_holds_where_thinking_is_billed_beyond_the_token_limit(project, api):
    project.suite(model="openai:m", prices={"m": {"input": 3, "output": 15}})
    usage = {"prompt_tokens": 400, "completion_tokens": 9, "total_tokens": 3409}
    api.answer, api.latency = lambda request: completion(clean_label(request), usage=usage), 0.05
    result = project.record("--max-cost=0.10")
    assert (result.ret, "this run spent $0.0927 on 2 calls" in result) == (1, True)


def test_max_cost_says_why_a_call_with_no_token_limit_does_not_fit(project, api):
    result = project.record("--model=openai:gpt-5-mini", "--max-cost=0.1")
    assert (result.ret, api.calls()) == (4, 0)
    assert "its token limit allows, one call could cost $0.256" in result
    assert (project.record("--model=openai:gpt-5-mini", "--max-cost=0.3").ret, api.calls()) == (
        0,
        8,
    )


def test_the_tier_that_served_a_call_sets_its_price(project, api):
    api.answer = lambda request: Response(completion("x").body | {"service_tier": "priority"})
    project.record("--model=openai:gpt-5", "--cases=short")
    assert project.records[0]["costUsd"] == pytest.approx(0.0065)  # twice the standard price


@pytest.mark.parametrize(("name", "output"), [("gpt-5", 20), ("gpt-3.5-turbo", 3)])
def test_a_model_that_asks_for_priority_is_estimated_at_its_price(name, output):
    settings = ModelSettings(parameters={"service_tier": "priority"})
    assert price_of(Model.named(f"openai:{name}", settings, {})).output == output
