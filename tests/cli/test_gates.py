import pytest
import yaml

from ..fake_api import clean_label, prompt_of
from ..project import case, remedy

SUITE = """\
# Ours.
gates: {errors: 0, len: 90%} # for all
variant_gates:
  baseline:
    punct: 1% # strict
    top-opener: 100%
"""


def limits(project, variant="baseline"):
    return yaml.safe_load(project.read("evals/suite.yaml"))["variant_gates"][variant]


@pytest.fixture
def larger(project, api):
    project.corpus(*(case(f"case{n}", 2) for n in range(10)))
    project.write("evals/suite.yaml", SUITE)
    assert project.record().ret == 0
    api.calls()
    return project


def test_it_writes_only_if_asked(larger, api):
    result = larger.cli("gates")
    assert "baseline on claude-haiku-4-5 (1 sample)" in result
    assert "Nothing was written" in result
    assert larger.read("evals/suite.yaml") == SUITE
    assert api.calls() == 0


def test_written_limits_pass_noise_and_stop_a_slide(larger, api):
    result = larger.cli("gates", "--write")
    own = limits(larger)
    assert f"punct 0/20 0.0% 1% {own['punct']} loosened" in result
    assert f"len 0/20 0.0% 90% {own['len']} tightened" in result
    # Other limits are renewed only where there was one.
    assert own.keys() == {"untruth", "substance", "form", "punct", "len", "errors", "top-opener"}
    assert own["top-opener"] == "100%"
    written = larger.read("evals/suite.yaml")
    assert written.startswith(SUITE.replace("punct: 1%", f"punct: {own['punct']}"))
    assert "has these limits already" in larger.cli("gates", "--write")

    api.answer = lambda request: clean_label(request) + "." * ("case3-" in prompt_of(request))
    assert larger.run("--record-mode=rewrite", "--require-gate").ret == 0
    api.answer = lambda request: clean_label(request) + "." * ("-2" in prompt_of(request))
    assert "punct is 50.0% (10/20), over" in larger.run("--record-mode=rewrite", "--require-gate")


def test_a_tiny_corpus_still_fails_when_every_label_is_flagged(project, api):
    project.corpus(case("only", 2))
    project.record()
    project.cli("gates", "--write")
    api.answer = lambda request: clean_label(request) + "."
    assert "form is 100.0% (2/2), over" in project.run("--record-mode=rewrite")


def test_limits_hold_on_each_model_named(larger, api):
    api.answer = lambda request: clean_label(request) + "." * ("-2" in prompt_of(request))
    larger.record("--model=claude-sonnet-4-5")
    both = "--model=claude-haiku-4-5,claude-sonnet-4-5"
    assert larger.cli("gates", "--write", both).ret == 0
    assert larger.run(both, "--require-gate").ret == 0


def test_it_proposes_nothing_from_results_that_are_not_whole(recorded):
    recorded.cassette("candidate").unlink()
    before = recorded.files("evals")
    result = recorded.cli("gates", "--write")
    assert result.ret == 1
    assert "candidate: no answer for 3 of 4 steps (not recorded)" in result
    assert recorded.files("evals") == before
    assert recorded.cli("gates", "--variants=baseline").ret == 0
    recorded.run(*remedy(result))
    assert recorded.cli("gates").ret == 0
    recorded.write("cassettes/unfinished-rewrite.txt", "")
    assert "a rewrite stopped part-way" in recorded.cli("gates")
