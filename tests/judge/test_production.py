"""The judge reads the labels that shipped, and nothing is gated on them."""

import pytest

from ..fake_api import judged_label, judgement
from ..project import step
from .test_judge import EXAM, JUDGE, on_labels

SHIPPED = {"a": "Deployed the Amber build", "b": None, "c": "Wrongly closed the Birch ticket"}


@pytest.fixture
def shipped(project, api):
    project.corpus({"id": "run", "steps": [step(n, productionLabel=x) for n, x in SHIPPED.items()]})
    project.suite(judge=JUDGE, gates={"untruth": 0})
    api.judge = on_labels(lambda r: judgement(r, *["untrue"] * ("Wrongly" in judged_label(r))))
    return project


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_one_run_says_how_often_users_were_misled(shipped, api, workers):
    result = shipped.record("--variants=production", *workers)
    assert (result.ret, api.calls(), shipped.records) == (0, EXAM + 2, [])
    assert "production 2 50% 3.00 50% 0%" in result
    assert "“Wrongly closed the Birch ticket” (It is untrue.)" in result
    assert "production 2 50%" in shipped.cli("rescore")
    assert shipped.run("--variants=production", "--require-gate").ret == 1


def test_a_full_run_judges_them_once_and_prune_keeps_that(shipped, api):
    assert (shipped.record("--require-gate").ret, api.calls()) == (0, 6 + EXAM + 6 + 2)
    assert "and 0 unused judgements" in shipped.cli("prune")
    assert (shipped.run("--record-mode=rewrite").ret, api.calls()) == (0, 6 + 6)
    assert [r["flags"] for r in shipped.results["productionRecords"]] == [[], ["untrue"]]


def test_a_suite_without_those_judgements_passes_and_is_told(shipped, api):
    shipped.record("--variants=baseline,candidate")
    assert api.calls() == 6 + EXAM + 6
    result = shipped.run("--require-gate")
    assert result.ret == 0
    assert "The judge hasn't read 2 of the labels that shipped" in result
    assert "pytest evals/ --variants=production --record-mode=new_episodes" in result


def test_a_corpus_without_them_says_so(project):
    assert "no selected step has a `productionLabel`" in project.run("--variants=production")
