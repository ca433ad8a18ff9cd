"""Recordings that are found under another name, and samples that nobody asked for."""

import itertools

import pytest

from ..fake_api import clean_label
from ..project import case, step


def rename_variant(project):
    project.edit("evals/variants.yaml", "candidate", "renamed")


def rename_case(project):
    project.edit("evals/corpus/cases.json", '"long"', '"renamed"')


def labels(project):
    return [record.get("label") for record in project.records]


@pytest.fixture
def three_samples(project, api):
    """The first sample is clean, and the other two aren't."""
    project.record()
    numbers = itertools.count()
    api.answer = lambda request: clean_label(next(numbers)) + "."
    project.record("--samples=3", "--variants=candidate")
    api.calls()
    return project


@pytest.mark.parametrize("rename", [rename_variant, rename_case])
@pytest.mark.parametrize("mode", ["none", "once", "new_episodes"])
def test_renaming_buys_nothing_and_needs_no_key(recorded, api, monkeypatch, rename, mode):
    before = labels(recorded)
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    rename(recorded)
    result = recorded.run(f"--record-mode={mode}", "--require-gate")
    assert (result.ret, api.calls(), labels(recorded)) == (0, 0, before)


@pytest.mark.parametrize("rename", [rename_variant, rename_case])
def test_prune_renames_what_is_still_needed(three_samples, rename):
    three_samples.run()
    before, count = labels(three_samples), len(three_samples.files())
    rename(three_samples)
    assert "replayed under an old name" in three_samples.run()
    assert labels(three_samples) == before
    assert "deleted 0 unused" in three_samples.cli("prune")
    assert "old name" not in three_samples.run()
    assert (labels(three_samples), len(three_samples.files())) == (before, count)


def test_rewrite_buys_afresh_after_a_rename(recorded, api):
    rename_variant(recorded)
    recorded.run("--record-mode=rewrite", "--variants=renamed")
    assert api.calls() == 4


def test_variants_that_share_recordings_are_identical(recorded, api):
    recorded.edit("evals/variants.yaml", "Name the outcome", "Be brief")
    result = recorded.run("--record-mode=new_episodes")
    assert (result.ret, api.calls()) == (0, 0)
    assert "The two send the same requests" in result


def test_one_sample_never_stands_in_for_another(recorded):
    assert recorded.run("--samples=2").ret == 1


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_further_samples_are_graded_without_being_asked_for(three_samples, workers):
    result = three_samples.run("--require-gate", *workers)
    assert result.ret == 1
    assert "2 variants × 1 to 3 samples" in result
    assert "candidate FAILED any is 66.7% (8/12)" in result
    assert three_samples.run("--require-gate", "--samples=1").ret == 0


def test_further_samples_are_never_bought_unasked(three_samples, api):
    three_samples.run("--record-mode=rewrite")
    assert (api.calls(), len(three_samples.records)) == (8, 16)
    three_samples.corpus(case("long", 3), case("short"), {"id": "new", "steps": [step("new")]})
    result = three_samples.run("--record-mode=new_episodes")
    assert (api.calls(), len(three_samples.records)) == (2, 10)
    assert "Not graded, being stale or incomplete: 2 of the further samples of candidate" in result


def test_a_twin_with_its_own_recordings_takes_no_further_samples(project, api):
    project.edit("evals/variants.yaml", "Name the outcome", "Be brief")
    numbers = itertools.count()
    api.answer = lambda request: clean_label(next(numbers))
    project.record()
    project.record("--samples=2", "--variants=baseline")
    assert "identical" not in project.run()
    assert len(project.records) == 12


def test_the_suite_can_require_samples(recorded, api):
    recorded.suite(samples=2, gates={"any": 0})
    assert recorded.run().ret == 1
    assert (recorded.record("--require-gate").ret, api.calls()) == (0, 8)


def test_prune_keeps_both_when_one_variant_takes_another_s_name(recorded):
    before = labels(recorded)
    recorded.edit("evals/variants.yaml", "baseline", "old")
    recorded.edit("evals/variants.yaml", "candidate", "baseline")
    recorded.cli("prune")
    assert (recorded.run().ret, labels(recorded)) == (0, before)


@pytest.mark.parametrize("mode", ["new_episodes", "rewrite"])
def test_a_cassette_is_copied_for_its_borrower_before_it_is_replaced(recorded, api, mode):
    before = labels(recorded)[:4]
    old = "old: {instruction: Caption the batch. Be brief.}"
    recorded.write("evals/variants.yaml", f"{old}\nbaseline: {{instruction: New words.}}")
    recorded.run(f"--record-mode={mode}", "--variants=baseline")
    assert (recorded.run().ret, api.calls(), labels(recorded)[:4]) == (0, 4, before)


def test_a_damaged_cassette_does_not_make_a_further_sample_drop_out(three_samples):
    for sample in (2, 3):
        three_samples.cassette("candidate", "short", sample).write_text("<<<<<<< HEAD")
    assert "holds merge conflict markers" in three_samples.run()
