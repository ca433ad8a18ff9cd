"""Picks the pairs of labels that show why a verdict is what it is."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple

from ..checks.names import ANY, ERRORS, FORM, SUBSTANCE, UNTRUE
from ..recording.records import Record
from ..scoring.assessment import Assessment
from ..scoring.measures import Measures, StepResults
from ..scoring.preferences import Preference
from ..scoring.sides import Pair
from ..scoring.verdicts import Verdict
from ..scoring.votes import PairKey, batch_id, by_pair

MOST_EXAMPLES = 3

_WEIGHTS = {UNTRUE: 4, ERRORS: 4, SUBSTANCE: 2, FORM: 1}
_DIRECTIONS = {"better": ["better"], "unconfirmed": ["better"], "worse": ["worse"]}
_BOTH_WAYS = ["worse", "better"]


class Example(NamedTuple):
    """The two sides' labels of one step."""

    theirs: Record
    ours: Record
    preferred: str = ""  # "ours" or "theirs", if a blind vote chose one


class ExampleList(NamedTuple):
    title: str
    pairs: list[Example]


def differing(pair: Pair) -> list[Example]:
    return [
        Example(theirs, ours)
        for ours, theirs in pair.matched()
        if ours.label != theirs.label or ours.flags != theirs.flags
    ]


def only_one_side_fails(pair: Pair, measure: str, *, is_ours: bool) -> list[tuple[Record, Record]]:
    """Lists one side's labels that fail the measure, each with the other side's, which doesn't.

    Where the other side has fewer samples, they are used again.
    """
    one, other = (pair.ours, pair.theirs) if is_ours else (pair.theirs, pair.ours)
    results = one.measures.results
    return [
        (failing, passing)
        for case in pair.cases
        for number, own in enumerate(one.chains[case])
        for failing, passing in zip(own, other.chains[case][number % other.samples], strict=True)
        if measure in results(failing).failed and measure not in results(passing).failed
    ]


def examples_for(
    assessment: Assessment, verdict: Verdict, pairs: list[Example], quoted: Sequence[Example]
) -> ExampleList:
    """Chooses from `pairs`, and leaves out the labels that are already `quoted`."""
    taken = {(e.ours.case_id, e.ours.step_id, e.ours.label) for e in quoted}
    pairs = [e for e in pairs if (e.ours.case_id, e.ours.step_id, e.ours.label) not in taken]
    measures, votes = assessment.measures, verdict.evidence.votes
    if doubts := _doubts(verdict):
        showing = [e for e in pairs if doubts & _only_in(e.ours, e.theirs, measures)]
        ranked = _ranked(showing, "worse", doubts, measures)
        return ExampleList("Labels that show the doubt", _varied(ranked))
    if votes and verdict.reason == "votes":
        return ExampleList("Labels that show why", _varied(_won(assessment, pairs, votes)))

    rows = verdict.evidence.comparisons.values()
    moved = {way: {row.measure for row in rows if row.verdict == way} for way in _BOTH_WAYS}
    ways = _DIRECTIONS.get(verdict.verdict) or [way for way in _BOTH_WAYS if moved[way]]
    # If the verdict points neither way, a loss and a gain take turns.
    rankings = [_ranked(pairs, way, moved[way], measures) for way in ways or _BOTH_WAYS]
    by_turns = [example for example in chain(*zip_longest(*rankings)) if example]
    if ways:
        return ExampleList("Labels that show why", _varied(by_turns))
    return ExampleList("Labels that differ", _varied(by_turns or pairs))


def _doubts(verdict: Verdict) -> set[str]:
    """Returns the measures whose rise keeps an improvement unconfirmed."""
    match verdict.reason:
        case "a flag rose":
            return {row.measure for row in verdict.evidence.risen_flags}
        case "substance may have risen":
            return {SUBSTANCE}
        case "untrue may have risen":
            return {UNTRUE}
    return set()


def _won(assessment: Assessment, pairs: Iterable[Example], votes: Preference) -> list[Example]:
    """Lists the pairs that the side with more votes won."""
    cast, won = by_pair(assessment.votes), []
    for theirs, ours, _ in pairs:
        side, winner = ("ours", ours) if votes.wins > votes.losses else ("theirs", theirs)
        if (batch := assessment.run.batch(ours)) and ours.label and theirs.label:
            key = PairKey(batch_id(batch), frozenset((ours.label, theirs.label)))
            if {vote.winner for vote in cast.get(key, ())} == {winner.label}:
                won.append(Example(theirs, ours, side))
    return won


def _varied(ranked: Sequence[Example]) -> list[Example]:
    """Takes the first few, from different cases if it can. No step or pair of texts recurs."""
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
    examples: list[Example], direction: str, moved: Collection[str], measures: Measures
) -> list[Example]:
    """Lists the pairs in which our label is `direction`, led by those that show what `moved`."""
    weights = {
        flag: max(_WEIGHTS.get(name, 0) for name in measures.raised_by([flag]))
        for flag in measures.within(ANY)
    }

    @cache
    def weight(results: StepResults) -> int:
        if ERRORS in results.errors:
            return _WEIGHTS[ERRORS]
        return sum(weights.get(flag, 0) for flag in results.flagged)

    found = []
    for example in examples:
        poorer, sounder = example.theirs, example.ours
        if direction == "worse":
            poorer, sounder = sounder, poorer
        heavy, light = weight(measures.results(poorer)), weight(measures.results(sounder))
        shown = len(_only_in(poorer, sounder, measures).intersection(moved)) if moved else 0
        if shown or heavy > light:
            # Once the contrast is clear, a short pair is quicker to read than one with more flags.
            contrast = min(heavy - 2 * light, _WEIGHTS[UNTRUE])
            length = len(poorer.label or "") + len(sounder.label or "")
            found.append(((-shown, -contrast, length), example))
    return [example for _, example in sorted(found, key=lambda item: item[0])]


def _only_in(one: Record, other: Record, measures: Measures) -> frozenset[str]:
    """Returns the measures that one label fails and the other doesn't."""
    return measures.results(one).failed - measures.results(other).failed
