"""Picks the pairs of labels that show why a verdict is what it is."""

from collections.abc import Iterable, Iterator

from ..recording.records import Record
from ..scoring.assessment import Assessment
from ..scoring.measures import DECISIVE
from ..scoring.preferences import label_pairs, result_of
from ..scoring.verdicts import Verdict
from ..scoring.votes import by_pair
from .outline import Quote

MOST_EXAMPLES = 3


def telling_pairs(assessment: Assessment, verdict: Verdict) -> list[Quote]:
    """Each pair shows a measure that decided. There are none if nothing did."""
    if verdict.reason == "votes":
        return _first_few("the vote agrees", _won_votes(assessment, verdict))
    results, quotes = assessment.measures.results, []
    ways = {"better": ["better"], "worse": ["worse"]}.get(verdict.verdict, ["better", "worse"])
    for row in map(verdict.evidence.comparisons.__getitem__, DECISIVE):
        if row.verdict in ways:
            is_worse = row.verdict == "worse"
            pairs = (
                (ours, theirs)
                for ours, theirs in verdict.pair.matched()
                if (row.measure in results(ours).failed) == is_worse
                and (row.measure in results(theirs).failed) != is_worse
            )
            quotes += _first_few(f"{row.measure} {'got worse' if is_worse else 'improved'}", pairs)
    return quotes


def _won_votes(assessment: Assessment, verdict: Verdict) -> Iterator[tuple[Record, Record]]:
    cast, wanted = by_pair(assessment.votes), "loss" if verdict.verdict == "worse" else "win"
    for one in label_pairs(verdict.pair, assessment.run):
        if one.key in cast and result_of(one, cast[one.key]) == wanted:
            yield one.ours, one.theirs


def _first_few(remark: str, pairs: Iterable[tuple[Record, Record]]) -> list[Quote]:
    """Takes one pair from each of a few cases. Those with the fewest flags are the plainest."""
    by_case: dict[str, Quote] = {}
    for ours, theirs in sorted(pairs, key=lambda pair: len(pair[0].flags) + len(pair[1].flags)):
        by_case.setdefault(ours.case_id, Quote([theirs, ours], remark))
    return list(by_case.values())[:MOST_EXAMPLES]
