"""The pairs to vote on, with nothing that tells who wrote a label."""

import json
import random
from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from ..corpus.batch import Batch, is_understood
from ..corpus.cases import Case
from ..results.records import Record
from ..results.run import Run
from ..results.votes import BOTH_BAD, FIRST, TIE, PairKey, Vote, review_name
from ..scoring.preferences import LabelPair, label_pairs
from ..scoring.sides import Pair, Side
from ..support.text import printable

Button = Literal["left", "right", "tie", "both-bad"]

_random = random.SystemRandom()  # a project's conftest.py may have seeded the shared one


class ShownLabel(msgspec.Struct, frozen=True):
    """A label, and those that its own side wrote before it."""

    label: str
    earlier: list[str]


class Ballot(msgspec.Struct, frozen=True):
    key: PairKey
    case: str
    step: str
    batch: Batch
    is_parsed: bool  # false where a captured prompt has text of no known kind
    left: ShownLabel
    right: ShownLabel
    review: str

    def vote(self, choice: Button) -> Vote:
        """The winner comes first. Two people who choose alike write the same line."""
        labels = [self.left.label, self.right.label]
        first, second = {"left": labels, "right": labels[::-1]}.get(choice, sorted(labels))
        return Vote(
            case=self.case,
            step=self.step,
            vote={"tie": TIE, "both-bad": BOTH_BAD}.get(choice, FIRST),
            first=first,
            second=second,
            batch=self.key.batch,
            review=self.review,
        )

    def shown(self) -> dict[str, Any]:
        """All that the page is told."""
        batch = self.batch
        return {
            "intent": printable(batch.intent if self.is_parsed else batch.context),
            "thoughts": [printable(thought) for thought in batch.thoughts if self.is_parsed],
            "calls": [
                {
                    "name": printable(call.name),
                    "input": _readable(call.input),
                    "output": _readable(call.output),
                    "failed": call.failed,
                }
                for call in batch.calls
            ],
            "omitted": batch.omitted,
            **{
                side: {"label": printable(e.label), "earlier": list(map(printable, e.earlier))}
                for side, e in (("left", self.left), ("right", self.right))
            },
        }


def ballots(pair: Pair, run: Run, cases: Mapping[str, Case]) -> list[Ballot]:
    steps = {(case.id, step.id): step for case in cases.values() for step in case.steps}

    def ballot(one: LabelPair) -> Ballot:
        case, step = one.ours.case_id, one.ours.step_id
        batch = run.cases[case].batches[step]
        left, right = _random.sample(
            [_entry(one.ours, pair.ours), _entry(one.theirs, pair.theirs)], 2
        )
        is_parsed = is_understood(steps[case, step], batch)
        return Ballot(one.key, case, step, batch, is_parsed, left, right, review_name(pair.arms))

    return list(map(ballot, label_pairs(pair, run)))


def _entry(record: Record, side: Side) -> ShownLabel:
    chain = next(c for c in side.chains[record.case_id] if c[0].sample == record.sample)
    position = [other.step_id for other in chain].index(record.step_id)
    return ShownLabel(
        record.label or "", [other.label for other in chain[:position] if other.label]
    )


def _readable(text: str) -> str:
    """A flat JSON object as one `key: value` to a line, with its strings unescaped."""
    try:
        fields = json.loads(text, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        fields = None
    if isinstance(fields, dict) and not any(isinstance(v, dict | list) for v in fields.values()):
        text = "\n".join(
            f"{key}: {value if isinstance(value, str) else json.dumps(value)}"
            for key, value in fields.items()
        )
    return printable(text.replace("\r\n", "\n"))
