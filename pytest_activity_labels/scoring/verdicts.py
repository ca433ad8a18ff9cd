"""The verdict on a variant: the one answer that every report opens with."""

from collections.abc import Collection, Mapping
from typing import Literal

import msgspec

from ..checks.names import FORM, SUBSTANCE, UNTRUTH
from ..judge.exam import Score
from ..providers.prices import dollars
from ..results.run import Run
from ..suite.chain import Arm
from ..support.text import counted
from .compare import Comparison
from .preferences import Preference
from .sides import Pair
from .stats import ALPHA

Outcome = Literal["better", "worse", "mixed", "unclear", "unconfirmed"]

MARGIN = 0.10  # substance is no worse if its interval rules out a rise of this much
MOST_SAMPLES = 1000  # past this, the figure only says that the difference is tiny


class Verdict(msgspec.Struct, frozen=True, rename="camel"):
    variant: str
    against: str
    verdict: Outcome
    reason: str
    model: str
    against_model: str

    @property
    def arms(self) -> tuple[Arm, Arm]:
        return Arm(self.variant, self.model), Arm(self.against, self.against_model)


class Evidence(msgspec.Struct, frozen=True):
    comparisons: Mapping[str, Comparison]  # by measure
    exam: Score | None = None  # None where there is no judge
    is_judged: bool = False  # the judge has read every label of both sides
    is_whole: bool = True  # no case was left out for want of answers
    is_identical: bool = False  # the two sides replay the same recordings
    substance_flags: Collection[str] = ()
    preference: Preference | None = None  # None where nobody has voted
    how_to_vote: str = "run `activity-labels review`"


def verdict_on(
    pair: Pair,
    comparisons: Mapping[str, Comparison],
    runs: tuple[Run, Run],
    cases: int,
    preference: Preference | None,
    how_to_vote: str,
) -> Verdict:
    """`runs` hold our side and theirs. `cases` is how many would be compared if all had answers."""
    ours, theirs = pair.ours.arm, pair.theirs.arm
    judge = runs[0].judge
    same_words = runs[0].instructions.get(ours.variant) == runs[1].instructions.get(theirs.variant)
    evidence = Evidence(
        comparisons,
        exam=judge.exam if judge else None,
        is_judged=all(record.is_judged for record in pair.records() if record.label),
        is_whole=len(pair.cases) == cases,
        is_identical=same_words and _share_recordings(pair),
        substance_flags=pair.ours.measures.in_family(SUBSTANCE),
        preference=preference,
        how_to_vote=how_to_vote,
    )
    return Verdict(ours.variant, theirs.variant, *decide(evidence), ours.model, theirs.model)


def decide(evidence: Evidence) -> tuple[Outcome, str]:
    """The verdict, and one sentence with its reason and rates."""
    outcome, reason = _by_flags(evidence)
    votes, vote = evidence.preference, evidence.how_to_vote
    if not (votes and votes.is_significant):
        if outcome == "unconfirmed":
            reason += f", or {vote}"
        if votes and votes.is_representative:
            reason += f"; blind votes show no clear preference ({_score(votes)})"
        return outcome, f"{reason}."

    is_preferred = votes.wins > votes.losses
    side = "it" if is_preferred else "the other side"
    if not votes.is_representative:
        return "unconfirmed" if outcome == "better" and not is_preferred else outcome, (
            f"{reason}; blind votes prefer {side} ({_score(votes)}), but are left over from other "
            f"labels and cover {votes.votes} of today's {votes.pairs} pairs: to settle it, {vote}."
        )
    preferred = f"Blind votes prefer {side} ({_score(votes)})"
    rates = " and ".join(map(_clause, _reported(evidence)))
    if is_preferred and not evidence.is_whole:
        return "unconfirmed", (
            f"{preferred}, and {rates}, but some labels are missing: to confirm it, record them "
            f"and {vote}."
        )
    return "better" if is_preferred else "worse", (
        f"{preferred}, which decides over flags and judge: {rates}."
    )


def _reported(evidence: Evidence) -> list[Comparison]:
    """Both families, and any rise in untrue labels, which the voter may have missed."""
    rows = evidence.comparisons
    lies = [row for name, row in rows.items() if name in UNTRUTH and row.verdict == "worse"]
    return [rows[SUBSTANCE], rows[FORM], *lies]


def _score(votes: Preference) -> str:
    undecided = [f"{votes.ties} tied"] * bool(votes.ties)
    undecided += [f"{votes.both_bad} both bad"] * bool(votes.both_bad)
    score = ", ".join([f"{votes.wins} won", f"{votes.losses} lost", *undecided])
    return f"{score}, in {counted(votes.cases, 'case')}"


def _by_flags(evidence: Evidence) -> tuple[Outcome, str]:
    """By the checks and the judge alone. The reason lacks its full stop."""
    form, substance = evidence.comparisons[FORM], evidence.comparisons[SUBSTANCE]
    untruth = [row for name, row in evidence.comparisons.items() if name in UNTRUTH]
    findings = f"{_clause(substance).capitalize()} and {_clause(form)}"
    outcomes = {form.verdict, substance.verdict}
    # Fewer vague labels don't make up for more untrue ones.
    if substance.verdict != "worse" and (lies := [r for r in untruth if r.verdict == "worse"]):
        rise = max(lies, key=lambda row: row.difference)
        findings = f"More labels are untrue (`{rise.measure}` {_rates(rise)}) and {_clause(form)}"
        outcomes = {form.verdict, "worse"}

    if "worse" in outcomes:
        return "mixed" if "better" in outcomes else "worse", findings
    if "better" not in outcomes and evidence.is_identical:
        rates = f"substance {substance.rate:.0%} flagged, form {form.rate:.0%}"
        return "unclear", f"The two are identical, since they share their recordings ({rates})"
    if "better" not in outcomes:
        return "unclear", (
            f"Neither substance ({_rates(substance)}) nor form ({_rates(form)}) "
            f"differs significantly{_what_would_settle(form, substance)}"
        )
    if doubt := _doubt(evidence, substance, untruth):
        return "unconfirmed", f"{findings}, but {doubt}"
    return "better", f"{findings}, and a judge that passed its exam has read both sides"


def _doubt(evidence: Evidence, substance: Comparison, untruth: list[Comparison]) -> str:
    """Why an improvement can't be called better yet, and what would confirm it."""
    if evidence.exam is None:
        return "truth wasn't checked: to confirm it, set a `judge` in suite.yaml"
    if evidence.exam.missing:
        return (
            "the judge hasn't sat its exam: to confirm it, record with --record-mode=new_episodes"
        )
    if not evidence.exam.passed:
        return "the judge failed its exam: to confirm it, use a stronger judge"
    if not (evidence.is_judged and evidence.is_whole):
        return "some labels or judgements are missing: to confirm it, record them"
    if substance.difference > 0 and substance.interval[1] >= MARGIN:
        points = round(100 * substance.interval[1])
        return f"substance may be up to {points} points worse: to tell, add samples or cases"
    for row in untruth:
        if row.difference >= MARGIN or (row.difference > 0 and row.raw_p <= ALPHA):
            return f"`{row.measure}` may have risen ({_rates(row)}): to tell, add samples"
    # Where most labels are flagged anyway, a new fault doesn't show in the family's rate.
    for name, row in evidence.comparisons.items():
        if (
            name in evidence.substance_flags
            and row.verdict == "worse"
            and substance.verdict != "better"
        ):
            return f"`{name}` got worse ({_rates(row)}): to confirm it, mend that"
    return ""


def _clause(row: Comparison) -> str:
    change = {"better": "improved", "worse": "got worse", "unclear": "shows no clear change"}
    return f"{row.measure} {change[row.verdict]} ({_rates(row)})"


def _rates(row: Comparison) -> str:
    digits = int(f"{row.rate:.0%}" == f"{row.against_rate:.0%}" and bool(row.difference))
    return f"{row.against_rate:.{digits}%} → {row.rate:.{digits}%} flagged"


def _what_would_settle(*rows: Comparison) -> str:
    options = [(row.samples_to_settle, row) for row in rows if row.samples_to_settle]
    samples, row = min(options, key=lambda option: option[0], default=(0, rows[0]))
    if not 0 < samples <= MOST_SAMPLES:
        return ""
    cost = "" if row.cost_to_settle is None else f", for about {dollars(row.cost_to_settle)}"
    return f"; about {samples} samples would settle {row.measure}{cost}"


def _share_recordings(pair: Pair) -> bool:
    """Two separate calls hardly ever agree on every reply and on its latency too."""
    alike = [
        ours.latency_ms is not None
        and (ours.model, ours.prompt, ours.reply, ours.label, ours.latency_ms)
        == (theirs.model, theirs.prompt, theirs.reply, theirs.label, theirs.latency_ms)
        for ours, theirs in pair.matched()
    ]
    return bool(alike) and all(alike)
