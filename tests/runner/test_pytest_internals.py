"""These fail when a release of pytest changes what runner/pytest_internals.py relies on."""

import json

from pytest_activity_labels.runner.pytest_internals import PLUGINS_THAT_NEED_ITEMS

from .test_running import OWN_CHECK


def test_the_plugins_that_gate_failures_are_hidden_from_have_these_names(empty):
    empty.write(
        "conftest.py",
        f"""
        def pytest_sessionstart(session):
            has = session.config.pluginmanager.has_plugin
            print("missing:", [name for name in {PLUGINS_THAT_NEED_ITEMS} if not has(name)])
        """,
    )
    assert "missing: []" in empty.run("--stepwise", "-p", "terminalprogress")


def test_a_failed_gate_is_counted_but_is_no_item(recorded):
    recorded.suite(gates={"top-opener": 0})
    result = recorded.run("--junitxml=junit.xml", "--stepwise")
    assert "test_labels.py .... [100%]" in result
    assert "2 failed, 4 passed" in result
    assert len(recorded.junit_failures()) == 2
    remembered = recorded.files(".pytest_cache/v/cache")
    assert remembered
    assert "gate[" not in json.dumps([content.decode() for content in remembered.values()])


def test_the_suite_s_conftest_is_loaded_once_where_nothing_is_collected(recorded):
    recorded.write("evals/conftest.py", f"print('loading'){OWN_CHECK}")
    assert recorded.run("-s").text.count("loading") == 1
    assert recorded.run("-n2").ret == 1
    assert "| found |" in recorded.read("results/latest.md")
