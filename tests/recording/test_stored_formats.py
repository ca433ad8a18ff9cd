"""Files as released versions stored them. Add a folder for a new format, and never edit one.

`format-1-judged` and `format-1-tuned` were recorded from the tests' fake, which their models'
names say. Their votes were cast by a script.
"""

import json
import shutil

import pytest

from ..project import ROOT, case
from ..team import follow

STORED = ROOT / "tests/stored"


def open_stored(project, folder):
    shutil.rmtree(project.root / "evals/corpus")
    shutil.copytree(folder, project.root, dirs_exist_ok=True)
    return json.loads(project.read("results.json"))


@pytest.mark.parametrize("folder", sorted(STORED.iterdir()), ids=lambda folder: folder.name)
def test_a_stored_project_opens_whole(project, api, folder):
    stored, cassettes = open_stored(project, folder), project.files()

    result = project.record("--require-gate", "--compare=results.json")
    assert result.ret == 0
    assert "left out" not in result
    assert [r["label"] for r in project.records] == [r["label"] for r in stored["records"]]
    assert (api.calls(), project.files()) == (0, cassettes)

    result = project.cli("rescore", "results.json")
    assert result.ret == 0
    assert "hold the batches" not in result


def test_stored_judgements_and_votes_still_count(project):
    stored = open_stored(project, STORED / "format-1-judged")

    assert project.run("--require-gate").ret == 0
    assert project.results["judge"] == stored["judge"]
    assert not any("grade" in record for record in project.records)
    assert [r["judgement"] for r in project.records] == [r["judgement"] for r in stored["records"]]
    assert project.results["preferences"][0]["wins"] == stored["preferences"][0]["wins"] == 7
    assert "judgements are left out" not in project.cli("rescore", "results.json")


def test_a_stored_tuned_variant_keeps_its_held_out_cases_and_its_verdict(project):
    stored = open_stored(project, STORED / "format-1-tuned")

    assert project.run("--require-gate").ret == 0
    assert project.results["tunedOn"] == stored["tunedOn"]
    assert project.results["preferences"] == stored["preferences"]
    assert project.results["verdicts"][0]["verdict"] == stored["verdicts"][0]["verdict"] == "better"


def test_stored_windows_are_not_imported_again(project):
    open_stored(project, STORED / "format-1-tuned")

    # The traffic has 20 windows of two steps, and the corpus has 16 of them.
    assert "imported 4 cases" in project.cli("import", "traffic.jsonl", "--sample=20", "--steps=2")
    assert "imported 0 cases" in project.cli("import", "traffic.jsonl")


def test_a_project_without_grades_stays_green_on_its_next_change_and_can_get_them(project, api):
    open_stored(project, STORED / "format-1-judged")
    project.write("evals/corpus/new.json", json.dumps(case("new")))
    follow(project, project.record("--require-gate"))
    result = project.run("--require-gate", "--compare=results.json")
    assert (result.ret, "--renew-judge" in result) == (0, True)
    assert not any("grade" in record for record in project.records)
    assert project.run("--renew-judge").ret == 0
    assert project.run("--require-gate", "--compare=results.json").ret == 0
    assert all(record["grade"] for record in project.records)
