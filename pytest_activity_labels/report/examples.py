"""Picks the few pairs of labels that best show why a verdict is what it is."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from ..checks.names import ANY, ERRORS, FORM, SUBSTANCE, UNTRUE
from ..results.records import Record
from ..results.run import Run
from ..results.votes import PairKey, Vote, batch_id, by_pair
from ..scoring.compare import Comparison
from ..scoring.measures import Measures
from ..scoring.preferences import Preference
from ..scoring.verdicts import Verdict

MOST_EXAMPLES = 3

_WEIGHTS = {UNTRUE: 4, ERRORS: 4, SUBSTANCE: 2, FORM: 1}
_DIRECTIONS = {"better": ["better"], "unconfirmed": ["better"], "worse": ["worse"]}
_BOTH_WAYS = ["worse", "better"]


class Example(NamedTuple):
    """The two sides' labels of one step."""

    theirs: Record
    ours: Record
    preferred: Record | None = None  # by a blind vote


def telling_examples(
    examples: Iterable[Example],
    verdict: Verdict,
    comparisons: Mapping[str, Comparison],
    measures: Measures,
) -> list[Example]:
    """Where the verdict points neither way, they take turns to show a loss and a gain."""
    differing = [
        e for e in examples if e.ours.label != e.theirs.label or e.ours.flags != e.theirs.flags
    ]
    moved = {
        direction: {name for name, row in comparisons.items() if row.verdict == direction}
        for direction in _BOTH_WAYS
    }
    directions = (
        _DIRECTIONS.get(verdict.verdict) or [d for d in _BOTH_WAYS if moved[d]] or _BOTH_WAYS
    )
    rankings = [_ranked(differing, d, moved[d], measures) for d in directions]
    by_turns = [example for example in chain(*zip_longest(*rankings)) if example]
    return _varied(by_turns or differing)


def voted_examples(
    examples: Iterable[Example], preference: Preference, run: Run, votes: Sequence[Vote]
) -> list[Example]:
    """Pairs that the side with more votes won."""
    cast, won = by_pair(votes), []
    for theirs, ours, _ in examples:
        winner = ours if preference.wins > preference.losses else theirs
        if (batch := run.batch(ours)) and ours.label and theirs.label:
            key = PairKey(batch_id(batch), frozenset((ours.label, theirs.label)))
            if {vote.winner for vote in cast.get(key, ())} == {winner.label}:
                won.append(Example(theirs, ours, winner))
    return _varied(won)


def _varied(ranked: Sequence[Example]) -> list[Example]:
    """The first few, of different cases if there are enough. No step or pair of texts recurs."""
    chosen: list[Example] = []
    for allow_same_case in (False, True):
        for example in ranked:
            if len(chosen) == MOST_EXAMPLES:
                return chosen
            if not any(_repeats(example, other, allow_same_case) for other in chosen):
                chosen.append(example)
    return chosen


def _repeats(one: Example, other: Example, allow_same_case: bool) -> bool:
    if (one.ours.label, one.theirs.label) == (other.ours.label, other.theirs.label):
        return True
    is_same_case = one.ours.case_id == other.ours.case_id
    return is_same_case and (one.ours.step_id == other.ours.step_id or not allow_same_case)


def _ranked(
    examples: list[Example], direction: str, moved: set[str], measures: Measures
) -> list[Example]:
    """Those that go in the direction. First come the ones that show the measures that moved."""
    weights = {
        fault: max(_WEIGHTS.get(name, 0) for name in (fault, *measures.raised_by([fault])))
        for fault in (ERRORS, *measures.flags)
    }
    found = []
    for example in examples:
        poorer, sounder = example.theirs, example.ours
        if direction == "worse":
            poorer, sounder = sounder, poorer
        more, fewer = _faults(poorer, measures), _faults(sounder, measures)
        heavy, light = sum(weights[fault] for fault in more), sum(weights[fault] for fault in fewer)
        shown = len((moved & measures.raised_by(more)) - measures.raised_by(fewer)) if moved else 0
        if shown or heavy > light:
            # Past a clear contrast, a short pair is quicker to read than one with more flags.
            contrast = min(heavy - 2 * light, _WEIGHTS[UNTRUE])
            length = len(poorer.label or "") + len(sounder.label or "")
            found.append(((-shown, -contrast, length), example))
    return [example for _, example in sorted(found, key=lambda item: item[0])]


def _faults(record: Record, measures: Measures) -> frozenset[str]:
    if record.error is not None:
        return frozenset([ERRORS])
    return measures.results(record).flagged.intersection(measures.within(ANY))
