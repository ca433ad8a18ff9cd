import pytest
from hypothesis import given
from hypothesis import strategies as st

from ..grading import graded
from ..project import step

CASE = """
id: c
steps:
  - expect: {}
    payload: {{entries: [{{toolName: sh}}]}}
"""


def record(label, **expect):
    return graded([label], [step("s", expect=expect)], "expect")[0]


@pytest.mark.parametrize(
    ("item", "label", "has_it"),
    [
        ("refund", "REFUNDS were issued", True),
        ("declined", "Bank is declining it", True),
        ("retry", "Retried the call", True),
        ("cancel", "Cancelled the trip", True),
        ("pay", "Paid the invoice", True),
        ("wrote", "Has written the file", True),
        ("rebuild", "Rebuilt the index", True),
        ("indices", "Dropped an index", True),
        ("child", "Booked two children", True),
        ("status", "Listed both statuses", True),
        ("approved", "Manager disapproved", False),
        ("not", "Noted the gap", False),
        ("not", "Couldn't connect", True),
        ("new", "Read the news", False),
        ("customer refund", "Sent the customer's refunds", True),
        ("rate limit", "Was rate-limited twice", True),
        ("rate limit", "Limit on the rate", False),
        (404, "Got a 404.", True),
        (2, "Found two fares", True),
        (2, "Capped at 2GB", True),
        (2, "Found 12 fares at 2.5 each", False),
        ("6765", "Got 6,765", True),
        (12.5, "Paid $12.50", True),
        ("3.10", "Runs Python 3.1", False),
        ("16.4", "Runs v16.4", True),
        ("93%", "Disk is 93 percent full", True),
        ("93%", "Found 93 files", False),
        ("date.ts", "Fixed src/Date.ts.", True),
        ("date.ts", "Fixed update.ts and date.tsx", False),
        ("user.py", "Fixed users.py", False),
        ("C++", "Compiled the C code", False),
        ("C++", "Compiled the c++ code", True),
        ("✓", "Marked it ✓", True),
        ("返金", "銀行が返金を拒否", True),
        ("返金", "金を返した", False),
        ("a.py", "在a.py中发现错误", True),
        ("timeout", "timeoutを延長", True),
        ("คืนเงิน", "ธนาคารปฏิเสธการคืนเงินแล้ว", True),
        ("환불", "환불이 거절됨", True),
        ("возврат", "Банк отказал в возврате", True),
        ("Zahlung", "Zahlungen wurden abgelehnt", True),
        ("café", "Found the cafe\u0301", True),
    ],
)
def test_matching(item, label, has_it):
    assert record(label, mentions=[item]).flags == [f"expect:{item}"] * (not has_it)
    assert record(label, never=[item]).flags == [f"expect:{item}"] * has_it


def test_a_related_word_is_a_mention_but_is_not_forbidden():
    assert record("Rejection awaits approval", mentions="rejected", never="approved").flags == []


def test_every_item_counts_and_one_alternative_is_enough():
    expect = {"mentions": ["refund", ["declined", "rejected"]], "never": ["approved"]}
    assert record("Refund was rejected", **expect).flags == []
    found = record("Approves the refund", **expect).findings["expect"]
    assert (found.detail, found.words) == ("declined/rejected", ("Approves",))
    assert "must never say approved" in found.source


def test_it_does_not_apply_without_an_expectation():
    assert graded(["Found it"], [step("s")], "expect")[0].not_applicable == ("expect",)
    assert record("Found it").not_applicable == ("expect",)


def test_adding_one_buys_nothing(recorded, api):
    recorded.edit(
        "evals/corpus/cases.json", '"id": "short-1"', '"id": "short-1", "expect": {"mentions": 404}'
    )
    assert (recorded.record().ret, api.calls()) == (1, 0)
    assert [r["flags"] for r in recorded.records if r["flags"]] == [["expect:404"]] * 2


@pytest.mark.parametrize(
    ("expect", "message"),
    [
        ("{mentions: [a, '']}", "`mentions` has an empty item"),
        ("{mentions: [[]]}", "`mentions` has an empty item"),
        ("{never: ' '}", "`never` has an empty item"),
        ("{mentions: 'a, b'}", "`mentions` needs brackets around several items: [a, b]"),
        ("{mentions: [a], never: [A]}", "`a` is in both `mentions` and `never`"),
        ("{mention: [a]}", "The keys here are: mentions, never"),
    ],
)
def test_a_mistake_is_named_with_its_place(project, expect, message):
    project.write("evals/corpus/c.yaml", CASE.format(expect))
    result = project.run()
    assert result.ret == 4
    assert "c.yaml:4: steps[0].expect" in result
    assert message in result


@given(
    st.text(min_size=1).map(lambda text: " ".join(text.replace("\ufeff", "").split())).filter(bool)
)
def test_a_label_mentions_itself(text):
    assert record(text, mentions=[text]).flags == []
