import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_activity_labels.checks import Check
from pytest_activity_labels.checks.settings import CheckSettings, all_checks
from pytest_activity_labels.suite.prompt import label_in
from pytest_activity_labels.support.errors import UserError

from ..grading import NINE, graded
from ..project import reference, step


def flags(*labels, tool="sh", **settings):
    """Of the last label."""
    return graded(labels, [step("s", tool=tool)] * len(labels), NINE, **settings)[-1].flags


@pytest.mark.parametrize("name", ["checks", "corrections"])
def test_reference_chains(name):
    for chain in reference(f"{name}.json"):
        labels = [label_in(row["reply"]) for row in chain]
        records = graded(labels, [step("s", tool=row["tool"]) for row in chain], NINE)
        for row, record in zip(chain, records, strict=True):
            assert list(record.flags) == row["flags"], row
            assert record.label == row.get("label", record.label)
            assert record.word_count == row.get("wordCount", record.word_count)
            assert record.first_word == row.get("firstWord", record.first_word)


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("Found the stale lock", []),
        ("Found the lock", ["len:3"]),
        ("a b c d e f g h i", []),
        ("a b c d e f g h i j", ["len:10"]),
        ("Found the stale lock;", ["punct"]),
        ("Found the lock named 'a'", ["quote"]),
        ("Found the stale `lock`", ["quote", "md"]),
        ("# Found the stale lock", ["md"]),
        ("Found the [stale](x) lock", ["md"]),
        ("Found lock #4 in C#", []),
        ("RAN the whole suite", ["opener"]),
        ("Ranked the slow queries", []),
        ("Finished all twelve commands cleanly", ["count-echo"]),
        ("Finished 3 callbacks very cleanly", []),
        ("已修复缓存问题", []),
        ("已修复缓存问题。", ["punct"]),
    ],
)
def test_form(label, expected):
    assert flags(label) == expected


@pytest.mark.parametrize(
    ("tool", "label", "echoes"),
    [
        ("web_fetch", "Got it with web fetch", True),
        ("mcp__desk__find_ticket", "Got it with Find_Ticket", True),
        ("Read", "Found the thread in README", False),
        ("read", "Read the theme docs closely", False),
        ("Read", "Failed to read the config", False),
        ("Read", "Read And Parsed The Config", False),
        ("edit", "Had the edit rejected again", False),
        ("read", "Created a user with read access", False),
        ("edit", "Changed the cap using edit", True),
        ("read", "Got it from the read tool", True),
        ("Read", "Read the log after Read failed", True),
        ("grep", "Found it in grep output", True),
        ("sql", "Got it with plain sql", False),
    ],
)
def test_tool_echo(tool, label, echoes):
    assert flags(label, tool=tool) == [f"tool-echo:{tool}"] * echoes


@pytest.mark.parametrize(
    ("earlier", "label", "expected"),
    [
        ("Confirmed uploads persist today", "Confirming the uploads persisted", ["restate:0.75"]),
        ("Measured queue depth at 10", "Measured queue depth at 20", ["template:0.60"]),
        ("Fixed the cache bug", "Fixed the cache bug.", ["punct", "restate:1.00"]),
        ("Fixed the cache bug", "Fixed the cache leak", []),  # exactly a half
        ("Исправлена ошибка в кэше", "Исправлена ошибка в кэше", ["restate:1.00"]),
    ],
)
def test_overlap(earlier, label, expected):
    assert flags(earlier, "Listed some other things", label) == expected


@pytest.mark.parametrize(
    ("labels", "flag", "words"),
    [
        (["Found the lock in a.py."], "punct", (".",)),
        (["'Found the user's lock'"], "quote", ("'", "'")),
        (["## Found **the** [lock](a)"], "md", ("##", "**", "**", "[lock](a)")),
        (["Fixed the cache bugs", "Fixing the Cache bugs now."], "restate", ("Cache", "bugs")),
        (["設定の誤りを特定", "設定の誤りを特定した"], "restate", ("設定の誤りを特定",)),
    ],
)
def test_a_finding_gives_the_words_to_mark(labels, flag, words):
    record = graded(labels, [step("s")] * len(labels), NINE, restate={"threshold": 0.3})[-1]
    assert record.findings[flag].words == words


def test_the_page_marks_the_closing_full_stop_and_no_other(project, api):
    api.answer = lambda request: "Found it . . in Oslo."
    project.record()
    assert "Found it . . in Oslo<mark>.</mark>" in project.read("results/latest.html")


def test_families():
    checks = all_checks(None, [Check("own", bool), Check("deep", bool, family="substance")])
    form = [check.name for check in checks if check.family == "form"]
    assert form == [*NINE.split()[:7], "wrapper", "own"]
    with pytest.raises(UserError, match="`own` is `form` or `substance`"):
        all_checks(None, [Check("own", bool, family="style")])


def test_the_name_of_a_built_in_check_can_be_freed():
    own = Check("vague", bool)
    with pytest.raises(UserError, match=r"`checks: \{vague: false\}`"):
        all_checks(None, [own])
    checks = all_checks(CheckSettings(vague=False), [own])
    assert [check.family for check in checks if check.name == "vague"] == [own.family]


def test_settings():
    assert flags("Found the stale lock", len={"max": 3, "min": 1}) == ["len:4"]
    assert flags("Found the stale lock", opener={"words": ["found"]}) == ["opener"]
    assert flags("Found it.", len=False, punct=False) == []
    pair = "Fixed the cache bug", "Fixed the cache leak"
    assert flags(*pair, restate={"threshold": 0.4}) == ["restate:0.50"]


@given(st.lists(st.text(min_size=1), min_size=1, max_size=4), st.text(min_size=1))
def test_a_label_is_graded_alike_whatever_follows_it(labels, later):
    steps = [step("s")] * (len(labels) + 1)
    assert graded([*labels, later], steps, NINE)[:-1] == graded(labels, steps[1:], NINE)


@given(st.lists(st.text("abcdéжκ", min_size=4, max_size=8), min_size=4, max_size=9), st.randoms())
def test_the_same_words_in_any_order_restate(words, random):
    shuffled = random.sample(words, len(words))
    assert flags(" ".join(words), " ".join(shuffled)) == ["restate:1.00"]
