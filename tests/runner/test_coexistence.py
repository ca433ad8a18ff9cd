"""The plugin beside other people's tests and options."""

import pytest

OPTIONS = """
def pytest_addoption(parser):
    parser.addoption("--model")
    parser.addoption("--samples")
"""
THEIR_TEST = "def test_theirs(request): assert request.config.getoption('model') == 'theirs'"


def test_an_unrelated_project_sees_no_change(empty):
    empty.write("conftest.py", OPTIONS)
    empty.write(
        "test_theirs.py",
        f"""
        import sys
        {THEIR_TEST}

        def test_little_is_imported():
            ours = [name for name in sys.modules if name.startswith("pytest_activity_labels.")]
            assert len(ours) == 2 and not {{"msgspec", "jinja2", "anthropic"}} & set(sys.modules)
        """,
    )
    before = empty.files(".")
    result = empty.run_apart("--model=theirs", "--samples=x", "-p", "no:cacheprovider")
    assert (result.ret, empty.files(".")) == (0, before)
    assert "activity labels" not in result
    assert "--variants" not in empty.run("--help")


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_a_project_with_a_suite_keeps_its_own_options(project, api, workers):
    project.write("conftest.py", OPTIONS)
    project.write("test_theirs.py", THEIR_TEST)
    assert project.record("--model=theirs", "--labels-model=ours", *workers).ret == 0
    assert {request["model"] for request in api.requests} == {"ours"}


def test_a_broken_suite_does_not_stop_the_project_s_other_tests(project):
    project.write("evals/suite.yaml", "nonsense: [")
    project.write("tests/test_theirs.py", "def test_theirs(): assert 1 + 1 == 2")
    assert project.run("tests").ret == 0
    assert not project.files("results")


def test_help_lists_the_options(project):
    assert "--max-cost=USD" in project.run("--help")


def test_a_run_from_a_subfolder_uses_the_project_s_cassettes(recorded, monkeypatch):
    monkeypatch.chdir("evals")
    assert recorded.run("--require-gate").ret == 0
    assert not recorded.files("evals/results")


def test_the_long_form_of_an_option_works_without_a_clash(project, api):
    assert project.record("--labels-samples=2", "--labels-cases=short").ret == 0
    assert api.calls() == 4


def test_recording_leaves_the_process_as_it_was(project):
    project.write(
        "conftest.py",
        """
        import logging
        from pytest_activity_labels.recording import cassettes

        save = cassettes.save
        cassettes.save = lambda *given: logging.getLogger("mine").info("heard") or save(*given)
        """,
    )
    project.write(
        "test_theirs.py",
        """
        import asyncio, gc, logging, sys, threading

        asyncio.set_event_loop(LOOP := asyncio.new_event_loop())
        FINDERS = list(sys.meta_path)

        def test_theirs():
            assert (asyncio.get_event_loop(), sys.meta_path) == (LOOP, FINDERS)
            assert gc.isenabled()
            assert logging.getLogger("anthropic").level == logging.NOTSET
            assert logging.getLogger("httpx2").isEnabledFor(logging.DEBUG)
            assert threading.active_count() == 1
        """,
    )
    result = project.run_apart("--record-mode=once", "--log-level=DEBUG", "--log-file=log")
    assert result.ret == 0
    assert "heard" in project.read("log")
