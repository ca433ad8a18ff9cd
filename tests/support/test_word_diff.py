import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_activity_labels.support.diff import word_diff

TEXTS = st.text("ab .\n短く。", max_size=40)


def marked(old, new):
    forms = {"same": "{}", "removed": "[{}]", "added": "<{}>"}
    return "".join(forms[kind].format(text) for kind, text in word_diff(old, new))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Be brief. Say why.", " Be\nbrief.  Say\r\nwhy.\n", " Be\nbrief.  Say\r\nwhy."),
        ("結果を短く書く。", "結果を\n短く書く。", "結果を\n短く書く。"),
        ("結果を短く書く。", "結果を詳しく書く。", "結果を[短]<詳し>く書く。"),
        ("请用4到9个词描述", "请用4到12个词描述", "请用4到[9]<12>个词描述"),
        ("Use 4 to 9 words", "Use 5 to\n7 words", "Use[ 4]< 5> to[ 9]<\n7> words"),
        ("One.", "One. Two.", "One.< Two.>"),
        ("One. Two.", "One.", "One.[ Two.]"),
        (
            "a the cat sat x",
            "b the dog ran. the cat sat y",
            "[a]<b the dog ran.> the cat sat[ x]< y>",
        ),
        ("any one", "anyone", "[any one]<anyone>"),
        ("", "", ""),
    ],
)
def test_only_real_changes_are_marked(old, new, expected):
    assert marked(old, new) == expected


@given(TEXTS, TEXTS)
def test_the_runs_hold_both_texts(old, new):
    runs = list(word_diff(old, new))
    assert "".join(text for kind, text in runs if kind != "removed") == new.rstrip()
    kept = "".join(text for kind, text in runs if kind != "added")
    assert "".join(kept.split()) == "".join(old.split())


def test_changes_are_found_in_a_long_repetitive_text():
    words = random.Random(1).choices(["the", "a", "label", "call"], k=30_000)
    edited = [
        "NEW" if index in (10_000, 10_100, 10_200) else word for index, word in enumerate(words)
    ]
    runs = word_diff(" ".join(words), textwrap.fill(" ".join(edited)))
    assert [text.strip() for kind, text in runs if kind == "added"] == ["NEW"] * 3
