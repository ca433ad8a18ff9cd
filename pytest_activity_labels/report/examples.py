"""Picks the pairs of labels that show why a verdict is what it is."""

from collections.abc import Iterable, Iterator

from ..recording.records import Record
from ..scoring.assessment import Assessment
from ..scoring.compare import Comparison
from ..scoring.preferences import label_pairs, result_of
from ..scoring.sides import Pair
from ..scoring.verdicts import Verdict
from ..scoring.votes import by_pair
from .outline import Quote

MOST_EXAMPLES = 3


def telling_pairs(assessment: Assessment, verdict: Verdict) -> list[Quote]:
    """Each pair shows a measure that decided. There are none if nothing did."""
    if verdict.reason == "votes":
        return _first_few("the vote agrees", _won_votes(assessment, verdict))
    ways = {"mixed": ["worse", "better"], "unconfirmed": ["better"]}.get(
        verdict.verdict, [verdict.verdict]
    )
    rows = verdict.evidence.decisive
    # Of the measures that moved one way, the first is the one that the verdict's rules met.
    deciding = (next((row for row in rows if row.verdict == way), None) for way in ways)
    return [quote for row in deciding if row for quote in _showing(verdict.pair, row)]


def _showing(pair: Pair, row: Comparison) -> list[Quote]:
    loss, is_worse = pair.ours.measures.loss, row.verdict == "worse"

    def size(both: tuple[Record, Record]) -> int:
        change = loss(both[0], row.measure) - loss(both[1], row.measure)
        return change if is_worse else -change

    # Those with the fewest flags are the plainest.
    pairs = sorted(pair.matched(), key=lambda b: (-size(b), len(b[0].flags) + len(b[1].flags)))
    remark = f"{row.measure} {'got worse' if is_worse else 'improved'}"
    return _first_few(remark, (both for both in pairs if size(both) > 0))


def _won_votes(assessment: Assessment, verdict: Verdict) -> Iterator[tuple[Record, Record]]:
    cast, wanted = by_pair(assessment.votes), "loss" if verdict.verdict == "worse" else "win"
    for one in label_pairs(verdict.pair, assessment.run):
        if one.key in cast and result_of(one, cast[one.key]) == wanted:
            yield one.ours, one.theirs


def _first_few(remark: str, pairs: Iterable[tuple[Record, Record]]) -> list[Quote]:
    """Takes one pair from each of a few cases."""
    by_case: dict[str, Quote] = {}
    for ours, theirs in pairs:
        by_case.setdefault(ours.case_id, Quote([theirs, ours], remark))
    return list(by_case.values())[:MOST_EXAMPLES]
