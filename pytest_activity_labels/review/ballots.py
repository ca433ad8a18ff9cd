"""The pairs to vote on, with nothing that tells who wrote a label."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import msgspec

from ..checks.base import Batch
from ..recording.records import Record
from ..recording.run import Run
from ..scoring.preferences import LabelPair
from ..scoring.sides import Pair, Side
from ..scoring.votes import BOTH_BAD, FIRST, TIE, PairKey, Vote, review_name
from ..suite.batch import is_understood
from ..suite.cases import Case
from ..support.text import printable
from .marks import differences, mentions
from .readable import readable

Button = Literal["left", "right", "tie", "both-bad"]

_random = random.SystemRandom()  # a project's conftest.py may have seeded `random`


class ShownLabel(msgspec.Struct, frozen=True):
    """A label, and those that its own side wrote before it."""

    label: str
    earlier: list[str]


class Ballot(msgspec.Struct, frozen=True):
    key: PairKey
    case: str
    step: str
    batch: Batch
    is_parsed: bool  # false if a captured prompt couldn't be split into intent, thoughts and calls
    left: ShownLabel
    right: ShownLabel
    review: str

    def vote(self, choice: Button) -> Vote:
        """Puts the winner first, so that the same choice always gives the same line."""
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
        """Returns all that the page learns of the pair. See `marks` for how text is split."""
        batch, labels = self.batch, [printable(side.label) for side in (self.left, self.right)]

        def marked(text: str) -> list[str]:
            return mentions(printable(text), labels)

        said = batch.intent if self.is_parsed else batch.context
        thoughts = batch.thoughts if self.is_parsed else ()
        context = [("Said", said), *(("Thought", thought) for thought in thoughts)]
        sides = zip(("left", "right"), (self.left, self.right), differences(*labels), strict=True)
        return {
            "context": [[title, marked(text)] for title, text in context if text],
            "calls": [
                {
                    "name": printable(call.name),
                    "input": marked(readable(call.input)),
                    "output": marked(readable(call.output).lstrip("\n")),
                    "failed": call.failed,
                }
                for call in batch.calls
            ],
            "omitted": batch.omitted,
            **{
                name: {
                    "label": printable(side.label),
                    "pieces": pieces,
                    "earlier": list(map(printable, side.earlier)),
                }
                for name, side, pieces in sides
            },
        }


def ballots(
    label_pairs: Sequence[LabelPair], pair: Pair, run: Run, cases: Mapping[str, Case]
) -> list[Ballot]:
    steps = {(case.id, step.id): step for case in cases.values() for step in case.steps}

    def ballot(one: LabelPair) -> Ballot:
        case, step = one.ours.case_id, one.ours.step_id
        batch = run.cases[case].batches[step]
        left, right = _random.sample(
            [_with_earlier(one.ours, pair.ours), _with_earlier(one.theirs, pair.theirs)], 2
        )
        is_parsed = is_understood(steps[case, step], batch)
        return Ballot(one.key, case, step, batch, is_parsed, left, right, review_name(pair.arms))

    return list(map(ballot, label_pairs))


def _with_earlier(record: Record, side: Side) -> ShownLabel:
    chain = next(c for c in side.chains[record.case_id] if c[0].sample == record.sample)
    position = [other.step_id for other in chain].index(record.step_id)
    return ShownLabel(record.label or "", [r.label for r in chain[:position] if r.label])
