"""This run against an earlier one, both graded with today's checks."""

import itertools
from collections.abc import Iterator, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from ..checks import Check
from ..checks.base import ANY, ERRORS, UNTRUTH
from ..recording.run import Record, Run
from ..suite import BASELINE, Arm
from ..support import unique
from .compare import Comparison, Pair, Side, compare, mixed_models, sides
from .earlier import Earlier, Weakening, is_same_judge, raised_limits, weakenings
from .grading import leaving_out, refused_steps, regrade
from .known_cases import KnownCases, on_known_cases
from .measures import DECISIVE, Count, Measures
from .preferences import Preference, preferences, tally
from .verdicts import Verdict, verdicts_on
from .votes import Vote


class Change(msgspec.Struct, frozen=True, rename="camel"):
    """One step of one sample, then and now."""

    before: Record
    after: Record
    new_flags: list[str]  # a new error counts as one
    newly_fails: bool  # it had no flag and no error
    newly_passes: bool


class Wording(msgspec.Struct, frozen=True):
    """A text of a variant that has changed."""

    variant: str
    part: str  # "instruction", "prompt" or "settings"
    before: str
    after: str


class NewCases(msgspec.Struct, frozen=True, rename="camel"):
    """An arm's labels on the cases that the earlier run didn't have, or had in another form."""

    variant: str
    model: str
    cases: list[str]
    counts: dict[str, Count]  # by measure
    old_counts: dict[str, Count]  # on the other cases
    flagged: list[Record]  # with the false labels first

    @property
    def arm(self) -> Arm:
        return Arm(self.variant, self.model)


class Matchup(msgspec.Struct, frozen=True, rename="camel", kw_only=True):
    """An arm of this run, and what it was compared with."""

    variant: str
    model: str
    base: str  # the name of the earlier run
    earlier_variant: str
    earlier_model: str
    mixed_models: dict[str, list[str]]  # those that answered under one name. There is no verdict
    cases: int
    samples: int
    earlier_samples: int
    changed_labels: int
    new_labels: int  # on cases that can't be compared
    is_reworded: bool
    known_cases: KnownCases
    lacking: list[Weakening]  # why its new labels were checked less strictly than the old ones

    @property
    def arm(self) -> Arm:
        return Arm(self.variant, self.model)

    @property
    def is_other_model(self) -> bool:
        return self.model != self.earlier_model or self.model in self.mixed_models


class Regression(msgspec.Struct, frozen=True, rename="camel", kw_only=True):
    file: str  # or the git revision
    verdicts: list[Verdict]
    comparisons: list[Comparison]
    preferences: list[Preference]
    matchups: list[Matchup]
    wordings: list[Wording]
    changes: list[Change]  # every label that changed, with the newly flagged ones first
    new_cases: list[NewCases]
    weakenings: list[Weakening]
    added_variants: list[str]
    left_out: dict[str, list[str]]  # names, by the reason
    has_batches: bool  # if not, the checks that need a batch are left out on both sides
    drops_judgements: bool  # today's judge didn't judge the earlier run

    @property
    def newly_failing(self) -> list[Change]:
        return [change for change in self.changes if change.newly_fails]

    @property
    def newly_passing(self) -> list[Change]:
        return [change for change in self.changes if change.newly_passes]


def compare_runs(
    base: Earlier,
    now: Run,
    checks: Sequence[Check],
    margins: Mapping[str, float],
    votes: Sequence[Vote],
) -> Regression:
    measures = Measures(checks)
    then, ours = _checked_alike(base, now, checks)
    current, before = sides(ours.records, measures), sides(then.records, measures)
    candidates = [
        Pair(side, old)
        for arm, side in current.items()
        if (old := _earlier_side(arm, base.counterparts, before))
    ]
    pairs = [pair for pair in candidates if pair.cases]
    moved = {pair: mixed_models(pair.records(), now.judge) for pair in pairs}
    changes = {pair: list(_changes(pair)) for pair in pairs}
    raised = {p: raised_limits(base.run, now, *(arm.variant for arm in p.arms)) for p in pairs}
    known, wordings = on_known_cases(raised), list(_wordings(base, now))
    # The gate guards every known case. A verdict leaves out those that a variant was tuned on.
    unseen = (p.without(now.tuned_on.get(p.ours.arm.variant, ())) for p in pairs if not moved[p])
    results = compare([pair for pair in unseen if pair.cases])
    voted = preferences(tally(results, now, votes))
    weaker = weakenings(base.run, now, base.counterparts)

    def matchup(pair: Pair) -> Matchup:
        arm, earlier_arm = pair.arms
        uncompared = pair.ours.chains.keys() - set(pair.cases)
        found = Matchup(
            variant=arm.variant,
            model=arm.model,
            base=base.name,
            earlier_variant=earlier_arm.variant,
            earlier_model=earlier_arm.model,
            mixed_models=moved[pair],
            cases=len(pair.cases),
            samples=pair.ours.samples,
            earlier_samples=pair.theirs.samples,
            changed_labels=len(changes[pair]),
            new_labels=len(list(pair.ours.records(uncompared))),
            is_reworded=any(wording.variant == arm.variant for wording in wordings),
            known_cases=known[pair],
            lacking=[],
        )
        return replace(found, lacking=list(_lacking(found, pair, base, now, weaker)))

    matchups = list(map(matchup, pairs))
    cases = {record.case_id for record in now.records} & base.unchanged
    added = unique(a.variant for a in current if a.variant not in base.counterparts)
    verdicts = verdicts_on(results, (now, then), margins, voted, lambda p: len(cases - p.tuned_on))
    rows = (row for verdict in verdicts for row in verdict.evidence.comparisons.values())
    return Regression(
        file=base.name,
        verdicts=verdicts,
        comparisons=[replace(row, against=base.name) for row in rows],
        preferences=[replace(row, against=base.name) for row in voted.values()],
        matchups=matchups,
        wordings=wordings,
        changes=sorted(itertools.chain(*changes.values()), key=_worst_first),
        new_cases=list(_new_cases(sides(now.records, measures), base)),
        weakenings=[
            *weaker,
            *filter(None, map(_fewer_samples, matchups)),
            *(Weakening("variant", name) for name in base.removed),
        ],
        added_variants=added,
        left_out=_left_out(base, candidates, added),
        has_batches=bool(base.run.cases),
        drops_judgements=bool(now.judge and not then.judge),
    )


def _worst_first(change: Change) -> tuple[int, ...]:
    gain = (change.after.grade or 0) - (change.before.grade or 0)
    return not change.newly_fails, not change.new_flags, gain


def _checked_alike(base: Earlier, now: Run, checks: Sequence[Check]) -> tuple[Run, Run]:
    """Grades the earlier run. A check that can't run on it is left out on both sides."""
    wanted = {base.counterparts.get(record.variant) for record in now.records}
    kept = [r for r in base.run.records if r.case_id in base.unchanged and r.variant in wanted]
    then, ours = replace(base.run, records=kept), now
    if not (then.judge and then.judge.exam.passed and is_same_judge(then.judge, now.judge)):
        then, ours = then.without_judge(), now.without_judge() if now.judge else now
    elif refused := refused_steps(then.records) | refused_steps(now.records):
        then, ours = (replace(r, records=leaving_out(refused, r.records)) for r in (then, now))
    if not then.cases:
        ours = replace(ours, cases={})
    return regrade(then, checks), now if ours is now else regrade(ours, checks)


def _earlier_side(
    arm: Arm, counterparts: Mapping[str, str], earlier: Mapping[Arm, Side]
) -> Side | None:
    """Finds the counterpart, on the same model if the earlier run has it."""
    name = counterparts.get(arm.variant, "")
    namesakes = (side for other, side in earlier.items() if other.variant == name)
    return earlier.get(Arm(name, arm.model)) or next(namesakes, None)


def _changes(pair: Pair) -> Iterator[Change]:
    measures = pair.ours.measures
    for both in pair.matched():
        after, before = both
        new, old = measures.results(after), measures.results(before)
        if ERRORS in new.errors:
            flags = [] if ERRORS in old.errors else ["error"]
        else:
            flags = [name for name in after.findings if name not in before.findings]
        if before.label == after.label and not before.is_judged:  # it is only newly judged
            flags = [name for name in flags if name not in measures.need_judge]
        # A label can also earn a new flag by staying the same, as when it now repeats another.
        if before.label != after.label or flags:
            # A missing judgement is no fault of the label.
            now, then = (bool(r.error) or ANY in measures.raised_by(r.findings) for r in both)
            yield Change(before, after, flags, now and not then, then and not now)


def _lacking(
    matchup: Matchup, pair: Pair, base: Earlier, now: Run, weaker: Sequence[Weakening]
) -> Iterator[Weakening]:
    """A suite may be weakened, but not in a change that alters this arm's labels."""
    is_changed = matchup.changed_labels or matchup.is_reworded or matchup.is_other_model
    if matchup.changed_labels or matchup.new_labels:
        yield from (found for found in weaker if found.kind in ("judge", "check"))
    if (is_changed or matchup.new_labels) and (fewer := _fewer_samples(matchup)):
        yield fewer
    # It may stand in for any of several variants that have gone, and meets only one of them.
    if matchup.changed_labels and matchup.earlier_variant not in (matchup.variant, BASELINE):
        yield from (Weakening("variant", name) for name in base.removed)
    earlier_cases = len(base.unchanged) + sum(
        len(base.left_out[reason]) for reason in ("cases removed", "cases changed")
    )
    compared = len(base.unchanged.intersection(pair.theirs.chains))
    if is_changed and 2 * compared < earlier_cases:
        yield Weakening("cases", before=earlier_cases, after=compared)
    is_unjudged = any(r.label and not r.is_judged for r in pair.theirs.records(pair.cases))
    is_replaced = any(found.kind == "judge" for found in weaker)
    if matchup.changed_labels and now.judge and is_unjudged and not is_replaced:
        yield Weakening("unjudged")


def _fewer_samples(matchup: Matchup) -> Weakening | None:
    if matchup.samples >= matchup.earlier_samples:
        return None
    return Weakening("samples", "", matchup.earlier_samples, matchup.samples, (matchup.variant,))


def _new_cases(current: Mapping[Arm, Side], base: Earlier) -> Iterator[NewCases]:
    for arm, side in current.items():
        if cases := [case for case in side.chains if case not in base.unchanged]:
            records, results = list(side.records(cases)), side.measures.results
            old = list(side.records(case for case in side.chains if case in base.unchanged))
            counts, old_counts = (
                {m: count for m, count in side.measures.count(own).items() if m in DECISIVE}
                for own in (records, old)
            )
            flagged = [record for record in records if ANY in results(record).failed]
            flagged.sort(key=lambda record: UNTRUTH not in results(record).flagged)
            yield NewCases(*arm, cases, counts, old_counts, flagged)


def _left_out(base: Earlier, candidates: Sequence[Pair], added: list[str]) -> dict[str, list[str]]:
    compared = {pair.theirs.arm.variant for pair in candidates}
    earlier = dict.fromkeys(record.variant for record in base.run.records)
    reasons = base.left_out | {
        "variants added": added,
        "variants not in this run": [name for name in earlier if name not in compared],
        "cases that lack answers there": [
            f"{pair.ours.arm.variant}/{case}"
            for pair in candidates
            for case in pair.ours.chains
            if case in base.unchanged and case not in pair.theirs.chains
        ],
    }
    return {reason: names for reason, names in reasons.items() if names}


def _wordings(base: Earlier, now: Run) -> Iterator[Wording]:
    then = base.run
    parts = {
        "instruction": (then.instructions, now.instructions),
        "settings": (then.prompt_settings, now.prompt_settings),
        "prompt": (then.prompt_sources, now.prompt_sources),
    }
    for variant in now.instructions:
        for part, (old, new) in parts.items():
            before, after = old.get(base.counterparts.get(variant, "")), new.get(variant)
            if before is not None and after is not None and before != after:
                yield Wording(variant, part, before, after)
