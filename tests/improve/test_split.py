import msgspec
from hypothesis import given
from hypothesis import strategies as st

from pytest_activity_labels.improve.split import split_cases
from pytest_activity_labels.suite.cases import Case

from ..project import case


def corpus(runs, windows, prefix=""):
    cases = (
        msgspec.convert(case(f"{run}-{n}") | {"id": f"{prefix}{run}-{n}", "run": f"r{run}"}, Case)
        for run in range(runs)
        for n in range(windows)
    )
    return {one.id: one for one in cases}


def held_out(cases, tuned_on=(), earlier=None):
    return set(split_cases(cases, tuned_on, earlier or {}).held_out.values())


@given(st.integers(8, 30), st.integers(1, 5), st.integers(0, 10))
def test_adding_and_renaming_cases_moves_none(runs, windows, more):
    before, after = corpus(runs, windows), corpus(runs + more, windows + 1, "new-")
    assert held_out(before) == held_out(after) & {one.content_id() for one in before.values()}


def test_the_windows_of_a_run_stay_together():
    split = split_cases(corpus(40, 4), (), {})
    tuning, held = ({name.split("-")[0] for name in s} for s in (split.tuning, split.held_out))
    assert not tuning & held
    assert 12 <= len(held) <= 28


def test_a_few_long_runs_are_divided_and_stay_so_once_searched():
    few = corpus(1, 60)
    assert 20 <= len(held_out(few)) <= 40
    earlier = {one.content_id(): one.content_id() in held_out(few) for one in few.values()}
    assert held_out(corpus(9, 60), earlier=earlier) & earlier.keys() == held_out(few)


def test_a_tuned_case_and_its_copy_are_never_held_out():
    cases = corpus(20, 1)
    name = next(iter(split_cases(cases, (), {}).held_out))
    cases["copy"] = msgspec.structs.replace(cases[name], id="copy")
    assert {name, "copy"} <= split_cases(cases, [name], {}).tuning.keys()
