"""Puts the comparison with an earlier run into words."""

import json
from collections.abc import Iterator
from fractions import Fraction

from ..checks.names import UNTRUTH
from ..scoring.gates import GateReason
from ..scoring.known_cases import Rise
from ..scoring.limits import percent
from ..scoring.measures import DECISIVE, Count
from ..scoring.regression import Matchup, NewCases, Regression
from ..scoring.weakenings import Weakening
from ..support.text import counted, listed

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
            if is_swapped:
                text += f". If it is no replacement, remove one and add the other {_APART}"
            return text
        case "outvoted":
            return f"worse than {earlier} by blind votes"
        case "less strict":
            lacks: dict[str, list[str]] = {}
            for lack, advice in (_lack(found, matchup) for found in matchup.lacking):
                lacks.setdefault(advice, []).append(lack)
            return "; ".join(f"{listed(own)}. {advice}" for advice, own in lacks.items())
        case "too small":
            return _too_small(matchup)
        case "unchanged" if matchup.new_labels:
            new = counted(matchup.new_labels, "new label")
            return f"no label of a known case changed, and only the rate gates hold the {new}"
        case "unchanged":
            return "no label changed"
    return f"no worse than {earlier} {known}"


def weakening(found: Weakening) -> str:
    """Words one thing that a change gives up."""
    variants = listed(found.variants)
    match found.kind:
        case "limit" if found.after is None:
            before = percent(Fraction(found.before))
            return f"the limit on {found.name} is removed for {variants} (it was {before})"
        case "limit":
            before, after = (percent(Fraction(limit)) for limit in (found.before, found.after))
            return f"the limit on {found.name} is loosened for {variants}: {before} → {after}"
        case "always":
            return f"{found.name} is no longer under `always`"
        case "settings":
            before, after = (json.dumps(v, ensure_ascii=False) for v in (found.before, found.after))
            return f"the setting {found.name} is changed: {before} → {after}"
        case "variant":
            return f"the variant {found.name} is removed"
        case "check":
            return f"the check {found.name} is turned off"
        case "judge" if found.after is None:
            return f"the judge {found.before} is removed"
        case "judge" if found.after == found.before:
            return f"the judge {found.before} has other questions or parameters"
        case "judge":
            return f"the judge is changed: {found.before} → {found.after}"
        case "samples":
            return f"{variants} has {counted(found.after, 'sample')}, and had {found.before}"
        case "cases":
            return f"only {found.after} of the {found.before} earlier cases can be compared"
        case "unjudged":
            return "some earlier labels have no judgement"


def new_case_rates(new: NewCases) -> str:
    """Gives each rate on the new cases, beside the rate on the known ones."""
    rates = (f"{m} {_share(new.counts[m])} (known: {_share(new.old_counts[m])})" for m in DECISIVE)
    false = new.counts[UNTRUTH]
    return (
        f"{false.flagged} of {counted(false.steps, 'label')} on "
        f"{counted(len(new.cases), 'new or changed case')} are false: {listed(rates)}"
    )


def notes(regression: Regression) -> list[str]:
    return list(dict.fromkeys(_notes(regression)))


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


def _lack(found: Weakening, matchup: Matchup) -> tuple[str, str]:
    """Words what a change of labels was checked without, and how to proceed."""
    unread = f"today's judge hasn't read the labels of {matchup.base}"
    unseen = "so untrue ones could have risen unseen"
    match found.kind:
        case "samples":
            advice = f"Record them with --samples={found.before}"
            return f"{weakening(found)} in {matchup.base}", advice
        case "cases":
            return weakening(found), f"Change the cases and the variant {_APART}"
        case "check":
            return weakening(found), f"Change the checks and the labels {_APART}"
        case "unjudged":
            return f"{unread}, {unseen}", f"Judge those, and change the labels, {_APART}"
    cause = f"{weakening(found)}, and {unread}" if found.after else weakening(found)
    return f"{cause}, {unseen}", f"Change the judge and the labels {_APART}"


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
    return f"{rise.measure} {rise.before:.1%} → {rise.after:.1%}"


def _share(count: Count) -> str:
    return "n/a" if count.rate is None else f"{count.rate:.0%}"
