"""The pairs to vote on, with nothing that tells who wrote a label, and the box that takes votes."""

import math
import random
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import filelock
import msgspec
import yaml

from ..checks.base import Batch
from ..recording.run import Record, Run
from ..scoring import Pair
from ..scoring.compare import Side
from ..scoring.preferences import LabelPair
from ..scoring.votes import BOTH_BAD, FIRST, TIE, PairKey, Vote, review_name, vote_file, votes_in
from ..suite import Case
from ..suite.prompt import is_understood
from ..support import append_text, printable, read_text, reporting, write_text, yaml_text
from .evidence import differences, mentions, readable

Button = Literal["left", "right", "tie", "both-bad"]

_random = random.SystemRandom()  # a project's conftest.py may have seeded `random`
HEADER = """\
# Blind votes from `activity-labels review`. Keep each on one line, so that git can merge them.
# `vote` is first, second, tie or both-bad. Delete a line to be asked about that pair again.
"""
# `union` is built into git. It keeps the lines of both branches where they would conflict.
MERGE_RULE = "merge=union"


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


class BallotBox(msgspec.Struct, frozen=True):
    """Reads the file before each change, since an editor or another review may have written it."""

    path: Path
    lock_path: Path

    def votes(self) -> list[Vote]:
        return self._read()[1]

    def replace(self, key: PairKey, old: Sequence[Vote], new: Sequence[Vote]) -> bool:
        """Replaces a pair's votes in one write. Returns False if they are no longer `old`."""
        with reporting("write", self.lock_path), filelock.FileLock(self.lock_path):
            lines, votes = self._read()
            if Counter(vote for vote in votes if vote.key == key) != Counter(old):
                return False
            gone = set(old) - set(new)
            gone_lines = set(map(_line, gone))
            lines = [line for line in lines if line not in gone_lines]
            kept = [vote for vote in votes if vote not in gone]
            if added := [vote for vote in new if vote not in old]:
                self._ask_git_to_keep_both_sides()
                place = _place_for(added[0], lines, kept)
                lines[place:place] = map(_line, added)
            self._write(lines, [*kept, *added])
            return True

    def _read(self) -> tuple[list[str], list[Vote]]:
        if not self.path.exists():
            return HEADER.splitlines(), []
        document = vote_file(self.path)
        return (document.text.strip("\n") or HEADER.strip()).split("\n"), votes_in(document)

    def _write(self, lines: Sequence[str], votes: Sequence[Vote]) -> None:
        """Writes the lines if they parse to exactly these votes, or else lays the file out anew."""
        if not _holds("\n".join(lines), votes):
            comments = [line.strip() for line in lines if line.lstrip().startswith("#")]
            lines = [*comments, *map(_line, sorted(votes, key=_order))]
        write_text(self.path.resolve(), "\n".join(lines) + "\n", durable=True)

    def _ask_git_to_keep_both_sides(self) -> None:
        path = self.path.with_name(".gitattributes")
        text = read_text(path) if path.exists() else ""
        if not re.search(rf"^/?{re.escape(self.path.name)}\s.*merge", text, re.MULTILINE):
            gap = "\n" if text and not text.endswith("\n") else ""
            append_text(path, f"{gap}/{self.path.name} {MERGE_RULE}\n")


def _line(vote: Vote) -> str:
    def written(key: str, value: str | int) -> str:
        if key == "vote" or isinstance(value, int):
            return str(value)
        return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=math.inf).strip()

    fields = msgspec.to_builtins(vote).items()
    return "- {" + ", ".join(f"{key}: {written(key, value)}" for key, value in fields) + "}"


def _order(vote: Vote) -> tuple[str, ...]:
    return vote.case, vote.step, *sorted((vote.first, vote.second))


def _place_for(vote: Vote, lines: Sequence[str], votes: Sequence[Vote]) -> int:
    """Returns the line that keeps the file sorted, so that votes on different cases merge."""
    starts = [number for number, line in enumerate(lines) if line.startswith("- ")]
    for start, other in zip(starts, votes, strict=False):
        if _order(other) > _order(vote):
            while start > starts[0] and lines[start - 1].startswith("#"):
                start -= 1  # a comment stays with the vote below it
            return start
    return len(lines)


def _holds(text: str, votes: Sequence[Vote]) -> bool:
    try:
        items = [item for item in yaml_text.parse(text) or () if item]
        return Counter(msgspec.convert(items, list[Vote], strict=False)) == Counter(votes)
    except (yaml.YAMLError, msgspec.ValidationError):
        return False
