"""--compare with a git revision."""

import pytest

from pytest_activity_labels.report import writing

from ..fake_api import clean_label, prompt_of
from ..project import case, git
from ..team import commit

CASES = [case(f"c{n}") for n in range(10)]


@pytest.fixture
def repository(project, api):
    project.corpus(*CASES)
    project.suite(gates={"errors": 0})
    project.write(".gitignore", "results\nsummary.md\n.pytest_cache")
    git("init", "-b", "main")
    return project


@pytest.fixture
def main(repository, api):
    repository.record()
    commit()
    api.calls()
    return repository


def worsen(project, api, *options):
    project.edit("evals/variants.yaml", "outcome", "result")
    api.answer = lambda request: clean_label(request) + "." * ("c0-1" not in prompt_of(request))
    return project.run("--record-mode=new_episodes", "--compare=main", "--require-gate", *options)


@pytest.mark.parametrize("revision", ["main", "HEAD~0", ":/Change"])
def test_an_unchanged_suite_passes_and_the_tree_is_left_alone(main, revision):
    assert main.run(f"--compare={revision}", "--require-gate").ret == 0
    assert git("status", "--porcelain") == ""


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_the_step_summary_is_in_a_reviewer_s_order(main, api, monkeypatch, workers):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(main.root / "summary.md"))
    assert worsen(main, api, *workers).ret == 1
    summary = main.read("summary.md")
    parts = [
        "### candidate: worse",
        "labels that changed: 10",
        "-Name the outcome.\n+Name the result.",
        "| c9/c9-1 (candidate) | Found",
        "| c0/c0-1 (candidate) | Found",
        "candidate  FAILED  worse than main",
    ]
    places = [summary.index(part) for part in parts]
    assert places == sorted(places)


def test_the_step_summary_keeps_within_the_limit_and_says_so(main, api, monkeypatch):
    main.corpus(*(case(f"c{n}", 12) for n in range(10)))
    main.run("--record-mode=new_episodes")
    commit()
    monkeypatch.setattr(writing, "MOST_SUMMARY_QUOTES", 5)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(main.write("summary.md", "x" * 1000)))
    worsen(main, api)
    summary = main.read("summary.md")
    assert "Left out here: 115 more" in summary
    assert "candidate  FAILED" in summary
    monkeypatch.setattr(writing, "MOST_SUMMARY_BYTES", 2000)
    main.write("summary.md", "x" * 1000)
    main.run("--compare=main")
    assert len(main.read("summary.md").encode()) < 2100
    assert "Gate FAILED" in main.read("summary.md")
    assert "The rest is left out" in main.read("summary.md")


def test_none_of_the_commit_s_code_is_run(repository, api):
    code = (
        "open('ran', 'w')\nTEXT = 'Name the outcome.'\ndef build(calls): return calls[0].output\n"
    )
    repository.write("old.py", code)
    repository.write(
        "evals/variants.yaml", "candidate: {python: 'old.py:TEXT', builder: 'old.py:build'}"
    )
    assert repository.record().ret == 0
    (repository.root / "ran").unlink()
    commit()
    repository.write("evals/variants.yaml", "candidate: {instruction: Name the outcome.}")
    assert "worse than main" in worsen(repository, api)
    assert not (repository.root / "ran").exists()


def test_labels_that_were_stale_in_that_commit_are_not_compared(main, api):
    main.edit("evals/corpus/cases.json", "done", "undone")
    commit()
    result = main.run("--record-mode=new_episodes", "--compare=main")
    assert (result.ret, "no answered case in common with main" in result) == (1, True)


def test_a_commit_s_further_samples_links_and_old_names_are_read(main, api):
    main.record("--samples=2")
    (main.root / "evals/corpus").rename(main.root / "cases")
    (main.root / "evals/corpus").symlink_to("../cases")
    main.edit("evals/variants.yaml", "candidate", "renamed")
    commit()
    assert "renamed FAILED worse than main" in worsen(main, api)
    assert [row["earlierSamples"] for row in main.results["regression"]["matchups"]] == [2, 2]


@pytest.mark.parametrize("git_dir", [None, ".git", "{}/.git"])  # a hook has it set
def test_a_project_in_a_subfolder(main, monkeypatch, git_dir):
    (main.root / "app").mkdir()
    git("mv", "evals", "cassettes", "pytest.ini", "app")
    commit()
    monkeypatch.chdir("app")
    if git_dir:
        monkeypatch.setenv("GIT_DIR", git_dir.format(main.root))
    assert main.run("--compare=main", "--require-gate").ret == 0


def test_a_trial_of_another_model(main, api):
    api.answer = lambda request: clean_label(request) + "."
    result = main.record("--compare=main", "--model=cheap")
    assert (result.ret, "regression" in result) == (0, False)
    assert "This compares two models" in result
    main.suite(model="cheap")
    result = main.run("--compare=main")
    assert (result.ret, "regression" in result) == (1, False)
    assert "worse than the model of main" in result


@pytest.mark.parametrize("revision", ["nope", "--output=x"])
def test_a_missing_revision_stops_the_run_before_any_call(main, api, revision):
    result = main.run(f"--compare={revision}", "--record-mode=all")
    assert (result.ret, api.calls()) == (4, 0)
    assert "git has no such revision. Check the name, or run `git fetch`" in result


def test_a_shallow_clone_gives_the_remedy(main, tmp_path, monkeypatch):
    main.write("more", "x")
    commit()
    git("clone", "--depth=1", main.root.as_uri(), tmp_path / "clone")
    monkeypatch.chdir(tmp_path / "clone")
    assert "fetch-depth: 0" in main.run("--compare=HEAD~1")


def test_outside_a_repository(recorded):
    assert "isn't in a git repository" in recorded.run("--compare=main")


def test_renaming_cases_does_not_hide_a_regression(main, api):
    main.edit("evals/corpus/cases.json", '"id": "c', '"id": "new-c')
    assert "candidate FAILED worse than main" in worsen(main, api)


def test_editing_all_but_one_case_does_not_either(main, api):
    main.corpus(CASES[0], *(case(f"c{n}", 2) for n in range(1, 10)))
    main.edit("evals/variants.yaml", "outcome", "result")
    old_label = main.records[10]["label"]
    api.answer = lambda request: old_label
    result = main.run("--record-mode=new_episodes", "--compare=main", "--require-gate")
    assert (result.ret, "can be compared is changed: 10 → 1" in result) == (1, True)


@pytest.mark.parametrize("left_out", ["blob:none", "tree:0"])
def test_a_partial_clone_that_cannot_fetch_is_reported_as_that(
    main, tmp_path, monkeypatch, left_out
):
    main.suite(gates={"errors": "1%"})
    commit()
    git("config", "uploadpack.allowFilter", "true")
    git("clone", f"--filter={left_out}", main.root.as_uri(), tmp_path / "clone")
    monkeypatch.chdir(tmp_path / "clone")
    git("remote", "set-url", "origin", (tmp_path / "gone").as_uri())
    result = main.run("--compare=HEAD~1")
    assert result.ret == 4
    assert "git failed:" in result and "A partial clone has to reach" in result
    assert "has no evals" not in result
    git("remote", "set-url", "origin", main.root.as_uri())
    assert main.run("--compare=HEAD~1").ret == 0
