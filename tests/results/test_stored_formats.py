"""Files as released versions stored them. Add a folder for a new format, and never edit one."""

import json
import shutil

import pytest

from ..project import ROOT


@pytest.mark.parametrize("folder", sorted((ROOT / "tests/stored").iterdir()))
def test_a_stored_project_opens_whole(project, folder):
    shutil.rmtree(project.root / "evals/corpus")
    shutil.copytree(folder, project.root, dirs_exist_ok=True)
    labels = [record["label"] for record in json.loads(project.read("results.json"))["records"]]

    result = project.run("--require-gate", "--compare=results.json")
    assert result.ret == 0
    assert "left out" not in result
    assert [record["label"] for record in project.records] == labels

    result = project.cli("rescore", "results.json")
    assert result.ret == 0
    assert "hold the batches" not in result
