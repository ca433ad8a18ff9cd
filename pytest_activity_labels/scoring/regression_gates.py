"""The gates of --compare."""

import itertools
from collections.abc import Collection, Iterator

from ..checks.names import ANY
from ..suite.chain import Arm
from ..support.text import counted, listed
from . import stats
from .gates import WHOLE_RUN, Gate, not_evaluated
from .regression import Matchup, Regression


def regression_gates(
    regression: Regression, whole: Collection[Arm], *, required: bool, is_model_trial: bool
) -> list[Gate]:
    """An arm fails if any measure is worse. It passes only if its results are `whole`.

    `is_model_trial` says that the command line named the model. A difference from another model is
    then a finding, and no fault of the suite.
    """
    if not regression.matchups:
        detail = f"no answered case in common with {regression.file}"
        return [Gate.of(WHOLE_RUN, "regression", "failed", detail)]
    gates = []
    for matchup in regression.matchups:
        if is_model_trial and matchup.model != matchup.earlier_model:
            why = f"{regression.file} has it on another model, {matchup.earlier_model}"
            gates.append(not_evaluated(matchup.arm, why, required=required, name="models"))
        else:
            found = _gate(matchup, regression, required=required)
            gates += [found] * (found.status != "passed" or matchup.arm in whole)
    compared = {matchup.arm for matchup in regression.matchups}
    why = f"it has no answered case in common with {regression.file}"
    return gates + [
        not_evaluated(arm, why, required=required, name="regression")
        for arm in whole
        if arm not in compared and arm.variant not in regression.added_variants
    ]


def _gate(matchup: Matchup, regression: Regression, *, required: bool) -> Gate:
    rows = [row for row in regression.comparisons if row.arms[0] == matchup.arm]
    verdict = next((v for v in regression.verdicts if v.arms[0] == matchup.arm), None)
    name = "model-change" if matchup.is_other_model else "regression"
    earlier = f"the model of {regression.file}" if matchup.is_other_model else regression.file
    if worse := [row for row in rows if row.verdict == "worse"]:
        rates = listed(f"{row.measure} {row.against_rate:.1%} → {row.rate:.1%}" for row in worse)
        return Gate.of(matchup.arm, name, "failed", f"worse than {earlier}: {rates}")
    if verdict and verdict.verdict == "worse":  # which only votes can have decided
        return Gate.of(matchup.arm, name, "failed", f"worse than {earlier}, by blind votes")
    # New wording may have changed the labels of the very cases that couldn't be compared.
    is_reworded = any(wording.variant == matchup.variant for wording in regression.wordings)
    if not (matchup.changed_labels or (is_reworded and "cases changed" in regression.left_out)):
        return Gate.of(matchup.arm, name, "passed", "no label changed")
    if not matchup.is_judged_alike:
        why = (
            f"today's judge hasn't read the labels of {regression.file}, so untrue ones could have "
            "risen unseen. Change the judge and the labels in separate steps"
        )
        return not_evaluated(matchup.arm, why, required=required, name=name)
    tests = max(row.tests for row in rows if row.measure == ANY or row.difference > 0)
    if not stats.can_be_significant(matchup.cases, matchup.samples, matchup.earlier_samples, tests):
        why = (
            f"{counted(matchup.changed_labels, 'label')} changed, and a comparison of "
            f"{counted(matchup.cases, 'case')} is too small ever to show `worse`. "
            f"It would take {' or '.join(_enough(matchup, tests))}"
        )
        return not_evaluated(matchup.arm, why, required=required, name=name)
    detail = f"no worse than {earlier} on {counted(matchup.cases, 'case')}"
    return Gate.of(matchup.arm, name, "passed", detail)


def _enough(matchup: Matchup, tests: float) -> Iterator[str]:
    ours, theirs = matchup.samples, matchup.earlier_samples
    cases = next(n for n in itertools.count(1) if stats.can_be_significant(n, ours, theirs, tests))
    yield f"{cases} cases"
    samples = next(
        n
        for n in itertools.count(1)
        if stats.can_be_significant(matchup.cases, max(n, ours), max(n, theirs), tests)
    )
    yield f"{samples} samples on both sides"
