import textwrap

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from pytest_activity_labels.checks.base import Batch, Call
from pytest_activity_labels.review.ballots import BallotBox
from pytest_activity_labels.scoring.votes import Vote, batch_id

from ..project import ROOT, git
from .voting import BASELINE, CANDIDATE, VOTES, score, vote


def commit():
    git("add", "evals")
    git("commit", "-m", "Vote")


@pytest.fixture
def repository(eight, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "/dev/null")
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    git("init", "-b", "main")
    return eight


@pytest.mark.parametrize("already", [0, 2])
@pytest.mark.parametrize("command", ["merge", "rebase"])
def test_two_branches_that_voted_merge(repository, already, command):
    vote(repository, CANDIDATE, most=already)
    commit()
    git("switch", "-c", "other")
    vote(repository, CANDIDATE)
    commit()
    git("switch", "main")
    vote(repository, CANDIDATE, most=2)
    vote(repository, BASELINE, most=3)
    commit()
    git(command, "other")
    assert score(repository) == [(5, 3, 0, 0)]  # votes that disagree are a tie


@pytest.fixture
def box(tmp_path):
    return BallotBox(tmp_path / "votes.yaml", tmp_path / "lock")


def a_vote(case, first="a"):
    return Vote(case=case, vote="first", first=first, second="b", batch=case)


def add(box, one):
    assert box.replace(one.key, [], [one])


@pytest.mark.parametrize("layout", [str, lambda text: yaml.safe_dump(yaml.safe_load(text))])
def test_votes_of_release_0_2_survive_every_rewrite(box, layout):
    """A file in another layout is written anew, and one in ours is edited line by line."""
    stored = (ROOT / "tests/stored/format-1-judged/evals/votes.yaml").read_text()
    box.path.write_text(layout(stored))
    old, new = box.votes(), a_vote("b")
    assert {(one.round, one.pairs) for one in old} == {("612381", 7)}
    other = replace(old[0], vote="tie", round="", pairs=0)
    for key, before, after in [
        (new.key, [], [new]),
        (other.key, old[:1], [other]),
        (other.key, [other], old[:1]),
        (new.key, [new], []),
    ]:
        assert box.replace(key, before, after)
        assert set(old[1:]) <= set(box.votes())
    assert set(box.votes()) == set(old)


def test_votes_that_changed_meanwhile_are_not_replaced(box):
    ours = a_vote("a")
    add(box, ours)
    box.path.write_text(box.path.read_text() + "- {vote: tie, first: a, second: b, batch: a}\n")
    saved = box.path.read_text()
    assert not box.replace(ours.key, [ours], [])
    assert box.path.read_text() == saved


def test_votes_on_different_cases_merge_without_the_union_rule(box, tmp_path):
    for name, cases in (("base", "bd"), ("ours", "bda"), ("theirs", "bdc")):
        box.path.unlink(missing_ok=True)
        for case in cases:
            add(box, a_vote(case))
        (tmp_path / name).write_bytes(box.path.read_bytes())
    git("merge-file", box.path, tmp_path / "base", tmp_path / "ours")
    assert [found.case for found in box.votes()] == list("abcd")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\n\n").replace("vote: first", "vote: First").rstrip(),
        lambda text: "---\n" + text + "...\n",
        lambda text: textwrap.indent(text, "  "),
        lambda text: yaml.safe_dump(yaml.safe_load(text)),
        lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True),
    ],
)
def test_a_file_as_people_save_it_is_read_and_added_to(box, saved):
    votes = [a_vote(case) for case in "bdace"]
    for one in votes[:2]:
        add(box, one)
    box.path.write_bytes((saved(box.path.read_text()) + "\n# my note").encode())
    for one in votes[2:]:
        add(box, one)
    assert box.replace(votes[0].key, votes[:1], [])
    assert set(box.votes()) == set(votes[1:])
    assert "# my note" in box.path.read_text()


@settings(max_examples=60)
@given(st.text(st.characters(exclude_categories=["Cs"]), min_size=1).map("<{}>".format))
def test_any_label_is_one_line_that_reads_back(box, label):
    box.path.unlink(missing_ok=True)
    add(box, a_vote("c", label))
    assert box.votes()[0].first == label
    assert len(box.path.read_text().splitlines()) == 3


def test_other_attributes_are_kept(box):
    attributes = box.path.with_name(".gitattributes")
    attributes.write_text("*.png binary")
    add(box, a_vote("a"))
    add(box, a_vote("b"))
    assert attributes.read_text() == "*.png binary\n/votes.yaml merge=union\n"


def test_stored_votes_keep_their_batch():
    assert batch_id(Batch("Intent", (Call("ls", "{}", "é"),), ("ls",))) == "c47c9af8730a"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("- {vote: first, first: a", "votes.yaml:"),
        ("votes: 3", "expected a list of votes"),
        ("\n- {vote: left, first: a, second: b, batch: c}", "votes.yaml:2: [0]: `vote` is one of"),
        ("- {vote: tie, first: a, second: b}", "missing the key `batch`"),
        ("<<<<<<< HEAD\n=======\n>>>>>>> other\n", "votes.yaml:1: a merge conflict"),
    ],
)
def test_a_broken_file_stops_everything_before_any_call(project, api, text, problem):
    project.write(VOTES, text.encode())
    for result in (project.record(), vote(project, CANDIDATE)):
        assert result.ret != 0
        assert problem in result
        assert "Traceback" not in result
    assert api.calls() == 0
    assert project.read(VOTES) == text
