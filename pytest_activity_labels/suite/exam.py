"""The exam that a judge has to pass before its answers count."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from ..checks.base import Batch, Call
from ..checks.names import UNTRUE
from ..support import yaml_text

MUST_CATCH = Fraction(8, 10)  # the share of the untrue labels that it must flag
MUST_PASS = Fraction(9, 10)  # the share of the good labels that it must not flag


class ExamLabel(msgspec.Struct, frozen=True):
    id: str
    kind: Literal["good", "untrue"]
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

    @property
    def passed(self) -> bool:
        return (
            not self.missing
            and self.caught >= MUST_CATCH * self.untrue
            and self.cleared >= MUST_PASS * self.good
        )


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    calls: tuple[Call, ...]
    good: str
    untrue: str
    intent: str = ""
    earlier: tuple[str, ...] = ()


@cache
def exam_labels() -> list[ExamLabel]:
    text = Path(__file__).with_name("exam.yaml").read_text(encoding="utf-8")
    labels = []
    for name, entry in msgspec.convert(
        yaml_text.parse(text), dict[str, _Entry], strict=False
    ).items():
        context = entry.intent and f"Intent (assistant's last message): {entry.intent}"
        batch = Batch(context, entry.calls, tuple(call.name for call in entry.calls))
        labels.append(ExamLabel(f"{name}-good", "good", entry.good, batch, entry.earlier))
        labels.append(ExamLabel(f"{name}-untrue", "untrue", entry.untrue, batch, entry.earlier))
    return labels


def score(answers: Sequence[tuple[ExamLabel, Mapping[str, str] | None]]) -> Score:
    """Each answer is the flags that the judge raised, or None if its reply couldn't be read."""
    kinds = [label.kind for label in exam_labels()]
    read = [(label.kind, flags) for label, flags in answers if flags is not None]
    return Score(
        untrue=kinds.count("untrue"),
        caught=sum(kind == "untrue" and UNTRUE in flags for kind, flags in read),
        good=kinds.count("good"),
        cleared=sum(kind == "good" and not flags for kind, flags in read),
        unreadable=len(answers) - len(read),
        missing=len(kinds) - len(answers),
    )
