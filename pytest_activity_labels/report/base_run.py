"""Puts the comparison with an earlier run, the base of --compare, into words."""

from collections.abc import Iterator
from fractions import Fraction

from ..checks.base import GRADE, UNTRUTH
from ..scoring import DECISIVE
from ..scoring.earlier import Weakening
from ..scoring.gates import GateReason
from ..scoring.known_cases import Rise
from ..scoring.limits import written
from ..scoring.regression import Matchup, NewCases, Regression
from ..support import counted, listed, unique
from .phrases import largest_losses, rate

_SUBJECTS = {
    "limit": "the limit on {}",
    "always": "{} under `always`",
    "settings": "the setting {}",
    "variant": "the variant {}",
    "check": "the check {}",
    "judge": "the judge",
    "unjudged": "a judge that has read both sides' labels",
    "samples": "the number of samples",
    "cases": "the number of cases that can be compared",
}
_APART = "in separate pull requests"


def comparison_detail(reason: GateReason, matchup: Matchup) -> str:
    """Words an arm's gate against the earlier run."""
    earlier = f"the model of {matchup.base}" if matchup.is_other_model else matchup.base
    if is_swapped := matchup.earlier_variant != matchup.variant:
        earlier += f", where it was {matchup.earlier_variant},"
    known = f"on these {counted(matchup.cases, 'known case')}"
    match reason:
        case "model trial":
            return f"{matchup.base} has it on another model, {matchup.earlier_model}"
        case "worse":
            text = f"worse than {earlier} {known}: {listed(map(_rise, matchup.known_cases.worse))}"
            if flags := matchup.known_cases.acceptable:
                text += f". To accept that, raise or add a limit that covers {listed(flags)}"
            if is_swapped:
                text += f". If it is no replacement, remove one and add the other {_APART}"
            return text
        case "outvoted":
            return f"worse than {earlier} by blind votes"
        case "less strict":
            advice = f"Make those changes and that of the labels {_APART}"
            if [found.kind for found in matchup.lacking] == ["samples"]:
                advice = f"Record them with --samples={matchup.earlier_samples}"
            given_up = "; ".join(map(weakening, matchup.lacking))
            return f"it is checked less strictly than in {matchup.base} ({given_up}). {advice}"
        case "too small":
            return _too_small(matchup)
        case "unchanged" if matchup.new_labels:
            new = counted(matchup.new_labels, "new label")
            return f"no label of a known case changed, and only the rate gates hold the {new}"
        case "unchanged":
            return "no label changed"
    found = matchup.known_cases
    accepted = listed(map(_rise, found.accepted))
    return (
        f"no {'other ' * bool(accepted)}regression found against {earlier} {known}. It could have "
        f"missed a loss of up to {largest_losses(found.could_miss)}"
    ) + (f". Accepted, as this change raises or adds its limit: {accepted}" if accepted else "")


def weakening(found: Weakening) -> str:
    """Words one thing that a change gives up."""

    def shown(value: object) -> str:
        return written(found.name, Fraction(str(value))) if found.kind == "limit" else str(value)

    subject = _SUBJECTS[found.kind].format(found.name)
    subject += f" for {listed(found.variants)}" if found.variants else ""
    if found.after is None:
        return f"{subject}{f' ({shown(found.before)})' if found.before else ''} is removed"
    if found.before == found.after:
        return f"{subject} has other questions or parameters"
    return f"{subject} is changed: {shown(found.before)} → {shown(found.after)}"


def new_case_rates(new: NewCases, *, is_judged: bool) -> str:
    """Gives each rate on the new cases, beside the rate on the known ones."""
    rates = (
        f"{m} {rate(new.counts[m], m)} (known: {rate(new.old_counts[m], m)})"
        for m in DECISIVE
        if new.counts[m].steps
    )
    false = new.counts[UNTRUTH]
    return (
        f"{'' if is_judged else 'at least '}{false.flagged} of {counted(false.steps, 'label')} on "
        f"{counted(len(new.cases), 'new or changed case')} are false: {listed(rates)}"
    )


def notes(regression: Regression) -> list[str]:
    return unique(_notes(regression))


def _notes(regression: Regression) -> Iterator[str]:
    for reason, names in regression.left_out.items():
        yield f"Left out, {reason}: {listed(names)}"
    for matchup in regression.matchups:
        if matchup.earlier_variant != matchup.variant:
            yield f"{matchup.variant} is compared with {matchup.earlier_variant}, which has gone."
        if matchup.model != matchup.earlier_model:
            models = f"{matchup.earlier_model} there, and {matchup.model} here"
            yield f"This compares two models: {models}."
        for name, served in matchup.mixed_models.items():
            yield f"No verdict, since {name} stands for several models here: {listed(served)}."
    if not regression.has_batches:
        yield (
            "That file holds no batches, so cases are matched by their step ids alone, and the "
            "checks that need a batch are left out on both sides."
        )
    if regression.drops_judgements:
        yield "Today's judge hasn't read the earlier labels, so neither side has its flags."


def _too_small(matchup: Matchup) -> str:
    known, cases = matchup.known_cases, counted(matchup.cases, "case")
    if known.alarming and not known.enough:
        return (
            f"most labels are now false ({_rise(known.alarming)}), and {cases} are too few to rule "
            f"out chance. Add cases or samples to {matchup.base} first"
        )
    enough_cases, enough_samples = known.enough or (0, 0)
    return (
        f"{counted(matchup.changed_labels, 'label')} changed, and a comparison of {cases} is too "
        f"small ever to show `worse`. It would take {enough_cases} cases or {enough_samples} "
        "samples on both sides"
    )


def _rise(rise: Rise) -> str:
    if rise.measure == GRADE:
        return f"grade {rise.before:.2f} → {rise.after:.2f}"
    return f"{rise.measure} {rise.before:.1%} → {rise.after:.1%}"
