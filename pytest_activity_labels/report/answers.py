"""Each verdict, with the figures and the labels that a reader needs in order to act on it."""

from collections.abc import Iterable, Iterator, Sequence

from ..checks.base import GRADE
from ..recording.run import Record
from ..scoring import DECISIVE, Assessment, Comparison, Pair, Verdict
from ..scoring.preferences import label_pairs, result_of
from ..scoring.regression import Regression
from ..scoring.votes import by_pair
from . import reasons
from .outline import Answer, Block, Detail, Quote, Quotes, Section, Text
from .phrases import link_to
from .tables import comparison_table

_ADVICE = {
    "better": "Yes",
    "no-worse": "You can",
    "unconfirmed": "Not yet",
    "mixed": "Not as it is",
    "worse": "No",
    "unclear": "This run can't tell",
}
MOST_EXAMPLES = 3


def within_run(assessment: Assessment) -> Section:
    """The terminal explains the most promising verdict and the worst. A table has the rest."""
    ranked, answers = reasons.most_promising_first(assessment), []
    worst = next((v for v in reversed(ranked) if v.verdict in ("worse", "mixed")), None)
    for verdict in ranked:
        ours, theirs = verdict.arms
        name, against = assessment.names[ours], assessment.names[theirs]
        question = f"Should I ship {name} in place of {against}?"
        if ours.variant == theirs.variant:
            question = f"Should I move {ours.variant} from {theirs.model} to {ours.model}?"
        answer = _answer(assessment, verdict, question, (against, name), is_earlier=False)
        if len(assessment.models) > 1:
            answer.reason = f"Against {against}. {answer.reason}"
        elif verdict is not ranked[0] and verdict is not worst:
            answer.detail = Detail.VERBOSE
        answers.append(answer)
    against = f" against {assessment.against}" if len(assessment.models) == 1 else ""
    return Section(f"Verdicts{against}", answers)


def against_base(assessment: Assessment, regression: Regression) -> Section:
    """Has a verdict for each arm whose labels changed, with the least promising first."""
    base, blocks = regression.file, list[Block]()
    changed = {matchup.arm for matchup in regression.matchups if matchup.changed_labels}
    for verdict in reversed(reasons.most_promising_first(assessment, regression.verdicts)):
        if (arm := verdict.arms[0]) in changed:
            name = assessment.names[arm]
            question = f"Should I ship {name} as it is now, in place of {base}?"
            sides = base, f"{name} now"
            blocks.append(_answer(assessment, verdict, question, sides, is_earlier=True))
    return Section(f"Compared with {base}", blocks)


def _answer(
    assessment: Assessment, verdict: Verdict, question: str, sides: Sequence[str], is_earlier: bool
) -> Answer:
    """A variant that fails a gate is never green."""
    is_blocked = verdict.verdict != "worse" and reasons.failed_gates(assessment, verdict)
    name = assessment.names[verdict.arms[0]]
    return Answer(
        name,
        list(_evidence(assessment, verdict, sides, is_earlier)),
        id=f"{name} {'since' if is_earlier else 'against'} {sides[0]}",
        question=question,
        advice="Not while a gate fails" if is_blocked else _ADVICE[verdict.verdict],
        verdict=verdict.verdict,
        tone="failed" if is_blocked else verdict.verdict,
        reason=reasons.reason_and_gate(assessment, verdict),
        gist=reasons.false_labels(verdict) + _grades(verdict),
    )


def _grades(verdict: Verdict) -> str:
    row = verdict.evidence.comparisons.get(GRADE)
    return f" · grade {row.against_rate:.2f} → {row.rate:.2f}" if row else ""


def _evidence(
    assessment: Assessment, verdict: Verdict, sides: Sequence[str], is_earlier: bool
) -> Iterator[Block]:
    rows, measures = verdict.evidence.comparisons, assessment.measures
    columns = [assessment.names[verdict.arms[0]]] if is_earlier else list(sides)
    yield comparison_table(verdict.evidence.decisive, sides, columns)
    why = telling_pairs(assessment, verdict)
    yield Quotes("Labels that show why", sides, why, 3, is_earlier, detail=Detail.FULL)
    false = [
        Quote([theirs, ours], why=reasons.why_false(ours, measures))
        for ours, theirs in verdict.newly_false
    ]
    mended = [Quote(both) for both in verdict.no_longer_false]
    if false and mended:
        yield Text(f"Newly false: {len(false)}. No longer false: {len(mended)}.")
    # Only where they count against it do its new lies stand in the terminal.
    is_mended = verdict.verdict != "worse" and len(false) <= len(mended)
    detail = Detail.VERBOSE if is_mended else Detail.BRIEF
    yield Quotes("Newly false", sides, false, 2, is_earlier, detail=detail)
    yield Quotes("No longer false", sides, mended, 2, is_earlier, detail=Detail.FULL)
    others = (r for r in rows.values() if r.measure not in DECISIVE and (r.rate or r.against_rate))
    yield comparison_table(others, sides, columns, "Every flag, tested")
    yield Text("All their labels, side by side", link=link_to(show=columns, at="labels"))
    if verdict.pair.tuned_on:
        link = link_to(cases="held-out", show=columns, at="labels")
        yield Text("Their labels on the held-out cases", link=link)


def telling_pairs(assessment: Assessment, verdict: Verdict) -> list[Quote]:
    """Each pair shows a measure that decided. There are none if nothing did."""
    if verdict.reason == "votes":
        return _first_few("the vote agrees", _won_votes(assessment, verdict))
    ways = {"mixed": ["worse", "better"], "unconfirmed": ["better"], "unclear": []}
    outcome, rows = verdict.verdict, verdict.evidence.decisive
    # Of the measures that moved one way, the first is the one that the verdict's rules met.
    moved = ([r for r in rows if r.verdict == w] for w in ways.get(outcome, [outcome]))
    return [quote for own in moved if own for quote in _showing(verdict.pair, own[0])]


def _showing(pair: Pair, row: Comparison) -> list[Quote]:
    loss, is_worse = pair.ours.measures.loss, row.verdict == "worse"

    def size(both: tuple[Record, Record], measure: str = row.measure) -> int:
        change = loss(both[0], measure) - loss(both[1], measure)
        return change if is_worse else -change

    def rank(both: tuple[Record, Record]) -> tuple[int, ...]:
        """A grade that moved the other way would confuse. Fewer flags make a pair plainer."""
        return -size(both), size(both, GRADE) < 0, len(both[0].flags) + len(both[1].flags)

    pairs = sorted(pair.matched(), key=rank)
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
