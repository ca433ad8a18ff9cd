"""Rates, gates, comparisons and the page agree, whatever is missing."""

import json
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_activity_labels.checks import Check, Finding
from pytest_activity_labels.checks.settings import Hint
from pytest_activity_labels.recording.run import Judgement, Record, Run
from pytest_activity_labels.report import results_file, tables, writing
from pytest_activity_labels.report.contents import outline_of
from pytest_activity_labels.scoring.assessment import Assessment
from pytest_activity_labels.scoring.gates import Rules
from pytest_activity_labels.suite.chain import Arm
from pytest_activity_labels.suite.judge_prompt import JudgeCheck

from ..fake_api import judgement, prompt_of
from ..judge.test_judge import on_labels
from ..project import case

CHECKS = [
    Check("len", bool),
    Check("ungrounded", bool, family="substance"),
    Check("expect", bool, family="substance"),
    Hint("template", bool, family="substance"),
    JudgeCheck("untrue", bool, family="substance"),
    JudgeCheck("shouting", bool),
]
COUNTS_FOR = {
    "any": {"len", "ungrounded", "expect", "untrue", "shouting"},
    "form": {"len", "shouting"},
    "substance": {"ungrounded", "expect", "untrue"},
    "untruth": {"ungrounded", "untrue"},
} | {check.name: {check.name} for check in CHECKS}
ARMS = Arm("baseline", "m"), Arm("idea", "m")
PLACES = [(c, s) for c, steps in (("a", 1), ("b", 2), ("c", 3)) for s in map(str, range(steps))]
STEP = st.tuples(
    st.sampled_from(["judged", "judged", "unjudged", "empty"]),
    st.sets(st.sampled_from([check.name for check in CHECKS])),
    st.booleans(),
)


def record_of(arm, sample, place, kind, flags, expects):
    if kind == "empty":
        return Record(arm.variant, sample, *place, error="empty label", model="m")
    skipped = {"untrue", "shouting"} if kind == "unjudged" else set()
    skipped |= set() if expects else {"expect"}
    return Record(
        arm.variant,
        sample,
        *place,
        "A label",
        model="m",
        findings=dict.fromkeys(sorted(flags - skipped), Finding()),
        not_applicable=tuple(sorted(skipped)),
        judgement=Judgement(error="unreadable") if kind == "unjudged" else Judgement("id"),
    )


def expected(record, measure):
    """The documented rule, written out without the code under test."""
    if record.error:
        return "passed" if measure == "untruth" else "error"
    if record.judge_error and COUNTS_FOR[measure] & {"untrue", "shouting"}:
        return "error"
    if measure in record.not_applicable:
        return "not applicable"
    return "flagged" if COUNTS_FOR[measure] & set(record.findings) else "passed"


@settings(max_examples=40)
@given(st.lists(STEP, min_size=18, max_size=18))
def test_every_reader_has_the_same_rate(steps):
    chains = [(ARMS[0], 1), (ARMS[0], 2), (ARMS[1], 1)]
    places = [(arm, sample, place) for arm, sample in chains for place in PLACES]
    records = [record_of(*where, *step) for where, step in zip(places, steps, strict=True)]
    rules = Rules(dict.fromkeys(ARMS, dict.fromkeys(COUNTS_FOR, Fraction(1))))
    assessment = Assessment(Run(records=records), CHECKS, "baseline", [], rules=rules)

    cells = {
        (arm.variant, name.text): cell.share
        for name, *row in tables.rate_table(assessment).rows[:-2]
        for arm, cell in zip(ARMS, row, strict=True)
        if cell.text != "-"
    }
    gates = {(g.variant, g.name): g.value for g in results_file.gate_rows(assessment)}
    compared = {("idea", row.measure): row.rate for row in assessment.comparisons}
    compared |= {("baseline", row.measure): row.against_rate for row in assessment.comparisons}
    page = writing.render(outline_of(assessment), assessment)
    data = json.loads(re.search('id="data">(.*?)</script>', page, re.S)[1])

    for column, arm in enumerate(ARMS):
        on_page = [data["gradings"][label[4]] for label in data["labels"] if label[1] == column]
        for measure in COUNTS_FOR:
            results = [expected(record, measure) for record in records if record.arm == arm]
            applies = len(results) - results.count("not applicable")
            rate = (
                (results.count("flagged") + results.count("error")) / applies if applies else None
            )
            assert gates[arm.variant, measure] == rate
            assert cells.get((arm.variant, measure), rate) == rate
            assert compared.get((arm.variant, measure), rate) == rate
            flagged = sum(measure in label["flagged"] for label in on_page)
            assert flagged == results.count("flagged")
    for row in assessment.comparisons:
        assert row.difference == pytest.approx(row.rate - row.against_rate)


def test_four_unreadable_judgements_of_ten_read_alike_everywhere(project, api):
    project.corpus(*(case(f"c{n}") for n in range(10)))
    project.suite(judge={"model": "strong"})
    api.judge = on_labels(lambda r: "?" if re.search("c[0-3]-1", prompt_of(r)) else judgement(r))
    project.record()
    assert project.results["verdicts"] == []
    assert "| 10 | - | n/a | - | 0% |" in project.read("results/latest.md")
