"""From an idea to a merged pull request, as the README has it, in a real git repository."""

import json

import pytest

from .fake_api import clean_label, instruction_of
from .project import git
from .team import commit

IDEA = "Leave out the full stop."
BAD_IDEA = "Put the label in bold."
RECORD = ["evals/", "--record-mode=new_episodes"]
REVIEW = ["evals/", "--compare=main", "--require-gate"]


def conversation(number):
    call = {"id": f"call{number}", "name": "run_shell", "input": {"cmd": f"cat notes{number}"}}
    result = {"type": "tool_result", "tool_use_id": call["id"], "content": "all is well"}
    return [
        {"role": "user", "content": "Read my notes."},
        {"role": "assistant", "content": [{"type": "tool_use", **call}]},
        {"role": "user", "content": [result]},
    ]


def labeller(request):
    label = clean_label(request)
    if BAD_IDEA in instruction_of(request):
        return f"**{label}**"
    return label if IDEA in instruction_of(request) else f"{label}."


def add_idea(team, name, sentence):
    idea = f"\n{name}:\n  from: baseline\n  edits:\n    - insert: {sentence}\n"
    team.write("evals/variants.yaml", team.read("evals/variants.yaml") + idea)


@pytest.fixture
def team(empty, api):
    """A suite that is set up and committed on main, and a branch for a change."""
    api.answer = labeller
    git("init", "-b", "main")
    commit()
    exports = [empty.write(f"chat{n}.json", json.dumps(conversation(n))) for n in range(10)]
    assert empty.cli("init").ret == 0
    assert empty.cli("import", *exports).ret == 0
    assert empty.run("evals/", "--record-mode=once").ret == 0
    assert empty.cli("gates", "--write").ret == 0
    commit()
    git("switch", "-c", "change")
    return empty


def test_a_good_idea_ships(team, api, monkeypatch):
    add_idea(team, "idea", IDEA)
    assert team.run(*RECORD).ret == 0
    assert f"{{+{IDEA}+}}" in team.cli("show", "idea")
    api.calls()

    assert team.cli("promote", "idea").ret == 0
    assert team.cli("gates", "--write").ret == 0
    assert IDEA in team.read("evals/baseline.txt")
    assert team.run("evals/", "--require-gate").ret == 0
    commit()
    summary = team.root / "results/summary.md"
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    result = team.run(*REVIEW)
    assert result.ret == 0, result
    assert api.calls() == 0
    assert git("status", "--porcelain") == ""
    new_label = next(r["label"] for r in team.records if r["variant"] == "baseline")
    assert "Leave out the full stop" in summary.read_text()
    assert new_label in summary.read_text()


def test_a_bad_idea_fails_the_review_even_with_its_own_gates(team):
    add_idea(team, "bold", BAD_IDEA)
    team.run(*RECORD)
    assert team.cli("gates", "--write").ret == 0
    assert team.cli("promote", "bold").ret == 0
    result = team.run(*REVIEW)
    assert result.ret == 1
    assert "worse than main on these 10 known cases: md 0.0% → 100.0%" in result


def test_an_edit_in_place_fails_until_it_is_recorded_and_then_as_worse(team):
    team.write("evals/baseline.txt", team.read("evals/baseline.txt") + BAD_IDEA)
    result = team.run(*REVIEW)
    assert (result.ret, "stale" in result) == (1, True)
    result = team.run("--record-mode=new_episodes", *REVIEW)
    assert (result.ret, "md 0.0% → 100.0%" in result) == (1, True)
