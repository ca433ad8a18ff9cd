"""The exam that a judge has to pass before its answers count."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from ..checks.base import UNTRUE, Batch, Call
from ..support import yaml_text
from .judge_answer import Judgement

MUST_CATCH = Fraction(8, 10)  # the share of the untrue labels that it must flag
MUST_PASS = Fraction(9, 10)  # the share of the good labels that it must not flag
MUST_RANK = Fraction(3, 4)  # the share of the batches where it must grade `good` above `weak`


class ExamLabel(msgspec.Struct, frozen=True):
    id: str
    kind: Literal["good", "untrue", "weak"]
    text: str
    batch: Batch
    earlier: tuple[str, ...]


class Score(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True):
    untrue: int
    caught: int
    good: int
    cleared: int  # good labels on which it raised no flag
    unreadable: int  # answers that couldn't be read, which count as wrong
    missing: int  # answers that aren't recorded
    refused: int = 0  # of the unreadable ones
    weak: int = 0  # 0 in an exam from before there were grades
    ranked: int = 0  # batches where the good label got a higher grade than the weak one

    @property
    def passed(self) -> bool:
        return (
            not self.missing
            and self.caught >= MUST_CATCH * self.untrue
            and self.cleared >= MUST_PASS * self.good
            and self.ranked >= MUST_RANK * self.weak
        )


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    calls: tuple[Call, ...]
    good: str
    untrue: str
    weak: str
    intent: str = ""
    earlier: tuple[str, ...] = ()


@cache
def exam_labels() -> list[ExamLabel]:
    text = Path(__file__).with_name("exam.yaml").read_text(encoding="utf-8")
    labels: list[ExamLabel] = []
    entries = msgspec.convert(yaml_text.parse(text), dict[str, _Entry], strict=False)
    for name, entry in entries.items():
        context = entry.intent and f"Intent (assistant's last message): {entry.intent}"
        batch = Batch(context, entry.calls, tuple(call.name for call in entry.calls))
        labels += (
            ExamLabel(f"{name}-{kind}", kind, getattr(entry, kind), batch, entry.earlier)
            for kind in ("good", "untrue", "weak")
        )
    return labels


def score(asked: Sequence[ExamLabel], answers: Mapping[ExamLabel, Judgement]) -> Score:
    """`answers` are those that are recorded, whether or not they can be read."""
    kinds = [label.kind for label in asked]
    read = {label: answer for label, answer in answers.items() if not answer.error}
    grades = {(label.batch, label.kind): answer.grade or 0 for label, answer in read.items()}
    return Score(
        untrue=kinds.count("untrue"),
        caught=sum(label.kind == "untrue" and UNTRUE in a.flags for label, a in read.items()),
        good=kinds.count("good"),
        cleared=sum(label.kind == "good" and not a.flags for label, a in read.items()),
        unreadable=len(answers) - len(read),
        missing=len(asked) - len(answers),
        refused=sum(answer.is_refused for answer in answers.values()),
        weak=kinds.count("weak"),
        ranked=sum(
            kind == "weak" and grade < grades.get((batch, "good"), 0)
            for (batch, kind), grade in grades.items()
        ),
    )
