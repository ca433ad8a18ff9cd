"""Replies that aren't labels, and results that aren't successes."""

import pytest

from ..grading import graded
from ..project import fault, step

OURS = "refusal wrapper masked-failure ungrounded"


def flags(label, entries=None):
    batch = {"payload": {"entries": entries}} if entries else step("a", "<title> is 3 in 1.py")
    return graded([label], [batch], OURS)[0].flags


@pytest.mark.parametrize(
    ("name", "flag"),
    [("refusal", "refusal"), ("wrapper", "wrapper"), ("sql-error", "masked-failure")],
)
def test_the_reported_replies(name, flag):
    given = fault(f"label-{name}")
    assert all(flag in flags(label, given["entries"]) for label in given["flagged"])
    assert not any(flags(label, given["entries"]) for label in given["clean"])


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("Sorry, there is nothing to summarise", ["refusal"]),
        ("Please provide the tool calls", ["refusal"]),
        ("Lo siento, no puedo ayudar con eso", ["refusal"]),
        ("Sure! Found the title", ["wrapper"]),
        ("Here is the label: Found the title", ["wrapper"]),
        ("Found the title<|im_end|>", ["wrapper"]),
        ("- Found the title", ["wrapper"]),
        ("«Found the title»", ["wrapper"]),
        ("Cannot parse the title", []),
        ("<title> is set in the file", []),
        ("Sorry page has the title", []),
        ("Found “title” in the file", []),
    ],
)
def test_their_siblings(label, expected):
    assert flags(label) == expected


@pytest.mark.parametrize("output", ["[The user's answer is left out.]", " ", "(no output)", "null"])
def test_an_output_with_no_result_makes_no_attempt(output):
    label = "Searched for the seat to book"
    assert graded([label], [step("a", "Seat 12A is free")], "attempt")[0].flags
    assert not graded([label], [step("a", output)], "attempt")[0].flags
