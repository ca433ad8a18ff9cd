"""How a batch's text is laid out and marked."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_activity_labels.review.evidence import differences, mentions, readable

BOOKING = {
    "id": "4WQ150",
    "flights": [{"number": "HAT170", "price": 883}],
    "body": json.dumps({"note": 'a "b"\nc é', "seats": [1, 2], "paid": True, "extras": {}}),
}


def test_nested_json_is_laid_out_without_escapes():
    assert readable(json.dumps(json.dumps(BOOKING))).splitlines() == [
        "id: 4WQ150",
        "flights:",
        "  - {number: HAT170, price: 883}",
        "body:",
        "  note:",
        '    a "b"',
        "    c é",
        "  seats: [1, 2]",
        "  paid: true",
        "  extras: {}",
    ]


def test_json_is_laid_out_wherever_it_is_clipped():
    whole = json.dumps(BOOKING)
    for end in range(1, len(whole)):
        shown = readable(whole[:end] + "…")
        assert '"id"' not in shown
        assert "\\" not in shown, whole[:end]
        assert "…" in shown, whole[:end]
        for value in ("4WQ150", "HAT170", "883", "true"):
            assert (value in shown) == (value in whole[:end])


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('{"total": 12…', "total: 12…"),
        ('{"a": 1.50, "b": 1e3}', "a: 1.50\nb: 1e3"),
        *((text, text) for text in ('{"a": 1, "a": 2}', "[1] built…", '{"a": 1} and more…')),
        ('["a", "b…', "- a\n- b…"),
        *((text, text) for text in ("[Object]", "[1/3] built…", '"done"', '{"a": 1', "[]", "")),
    ],
)
def test_layout_adds_and_loses_nothing(text, shown):
    assert readable(text) == shown


def test_json_that_nests_too_deeply_stays_as_it_is():
    assert readable("[" * 5000 + "…") == "[" * 5000 + "…"


@pytest.mark.parametrize(
    ("label", "text", "marked"),
    [
        ("Found 3 flights", "3 of 13, 3.5, 1.3, x3 and 3.0", ["3", "3"]),
        ("Paid $1,200 to Mia", "mia_li paid 1200 (1,200.00) in Miami", ["mia", "1200", "1,200"]),
        ("Edited theme.ts", "src/theme.ts, theme.tsx, themexts", ["theme.ts"]),
        ("找到HAT170航班", "number: HAT170", ["HAT170"]),
        ("Found the flights", "Found the flights", []),
    ],
)
def test_names_and_numbers_are_marked(label, text, marked):
    assert mentions(text, [label])[1::2] == marked


@pytest.mark.parametrize(
    ("left", "right", "marked"),
    [
        ("Found 3 files.", "Found 3 files", (["files."], ["files"])),
        ("Found 3 files", "Found 3 old files", ([], ["old"])),
        ("找到三个文件", "找到四个文件", (["三"], ["四"])),
        ("Found the three files", "Tests pass after a fix", ([], [])),
    ],
)
def test_the_difference_between_similar_labels_is_marked(left, right, marked):
    assert tuple(pieces[1::2] for pieces in differences(left, right)) == marked


@settings(max_examples=100)
@given(*[st.text('ab1 .,"\\{}[]:…é\u0301中', max_size=30)] * 2)
def test_marking_keeps_the_text(left, right):
    assert tuple(map("".join, differences(left, right))) == (left, right)
    assert "".join(mentions(readable(left), [right])) == readable(left)
