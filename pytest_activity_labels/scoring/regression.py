"""This run against an earlier one, both graded with today's checks."""

import shlex
from collections.abc import Collection, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from ..checks import Check
from ..corpus.cases import Case
from ..results.records import Record, by_arm, by_chain
from ..results.run import Run
from ..results.votes import Vote
from ..suite.chain import Arm
from ..support.errors import UserError
from ..support.text import listed
from .aliases import mixed_models
from .compare import Comparison, compare
from .grading import regrade
from .measures import Measures, counts_against_any
from .preferences import Preference, preferences, tally
from .sides import Pair, Side, sides
from .verdicts import Verdict, verdict_on


class Change(msgspec.Struct, frozen=True):
    """One step of one sample, then and now."""

    before: Record
    after: Record

    @property
    def new_flags(self) -> list[str]:
        """Those of checks that passed the old label. A new error counts as one."""
        if self.after.error is not None:
            return ["error"] * (self.before.error is None)
        old = (*self.before.findings, *self.before.not_applicable)
        return [name for name in self.after.findings if name not in old]


class Wording(msgspec.Struct, frozen=True):
    """A text of a variant that has changed."""

    variant: str
    part: str  # "instruction", "prompt" or "settings"
    before: str
    after: str


class Matchup(msgspec.Struct, frozen=True, rename="camel"):
    """An arm of this run, and what it was compared with."""

    variant: str
    model: str
    earlier_model: str
    is_other_model: bool  # by its name, or because an alias has moved
    cases: int
    samples: int
    earlier_samples: int
    changed_labels: int
    is_judged_alike: bool  # the judge has read the earlier labels, if it has read ours

    @property
    def arm(self) -> Arm:
        return Arm(self.variant, self.model)


class Regression(msgspec.Struct, frozen=True, rename="camel"):
    file: str  # or the git revision
    verdicts: list[Verdict]
    comparisons: list[Comparison]
    matchups: list[Matchup]
    wordings: list[Wording]
    changes: list[Change]  # every label that changed, with the newly flagged ones first
    newly_failing: list[Change]
    newly_passing: list[Change]
    added_variants: list[str]
    left_out: dict[str, list[str]]  # names, by the reason
    notes: list[str]
    preferences: list[Preference] = []


class Earlier(msgspec.Struct, frozen=True):
    """An earlier run, and which of its cases are still in the corpus as they were."""

    name: str
    run: Run
    unchanged: frozenset[str]
    left_out: dict[str, list[str]]

    @classmethod
    def of(cls, name: str, run: Run, corpus: Mapping[str, Case]) -> "Earlier":
        steps = {
            key.case: [r.step_id for r in chain] for key, chain in by_chain(run.records).items()
        }

        def is_same(case: Case) -> bool:
            if case.id in run.cases:
                return run.cases[case.id].fingerprint == case.fingerprint()
            return steps[case.id] == [step.id for step in case.steps]

        unchanged = frozenset(case for case in steps if case in corpus and is_same(corpus[case]))
        left_out = {
            "cases added": [case for case in corpus if case not in steps],
            "cases removed": [case for case in steps if case not in corpus],
            "cases changed": [case for case in steps if case in corpus and case not in unchanged],
        }
        return cls(name, run.with_cases(corpus), unchanged, left_out)

    def require_common(self, variants: Collection[str], cases: Collection[str]) -> None:
        """Call this first, so that a run that can't be compared stops before any call."""
        for kind, ours, theirs in (
            ("variant", variants, {record.variant for record in self.run.records}),
            ("unchanged case", cases, self.unchanged),
        ):
            if not any(name in theirs for name in ours):
                raise UserError(
                    f"{self.name} has nothing in common with this run: no {kind} is in both"
                )

    def against(self, now: Run, checks: Sequence[Check], votes: Sequence[Vote] = ()) -> Regression:
        measures = Measures(checks)
        current = sides(now.records, measures)
        variants = dict.fromkeys(arm.variant for arm in current)
        kept = [
            r for r in self.run.records if r.case_id in self.unchanged and r.variant in variants
        ]
        then = replace(self.run, records=kept)
        if not (now.judge and then.judge and now.judge.fingerprint == then.judge.fingerprint):
            then = then.without_judge()
        before = sides(regrade(then, checks).records, measures)
        candidates = [Pair(side, old) for side in current.values() if (old := _match(side, before))]
        results = compare([pair for pair in candidates if pair.cases])
        changes = {pair: _changes(pair) for pair in results}
        moved = {pair: mixed_models(pair.records(), now.judge) for pair in results}
        every_change = [change for own in changes.values() for change in own]
        earlier_variants = dict.fromkeys(arm.variant for arm in by_arm(self.run.records))
        added = [name for name in variants if name not in earlier_variants]
        left_out = self.left_out | {
            "variants added": added,
            "variants not in this run": [name for name in earlier_variants if name not in variants],
            "cases that lack answers there": [
                f"{pair.ours.arm.variant}/{case}"
                for pair in candidates
                for case in pair.ours.chains
                if case in self.unchanged and case not in pair.theirs.chains
            ],
        }
        cases = len({r.case_id for r in now.records} & self.unchanged)
        voted = preferences(tally([pair for pair in results if not moved[pair]], now, votes))

        def verdict(pair: Pair) -> Verdict:
            command = shlex.join(["activity-labels", "review", pair.ours.arm.variant, "OLD"])
            how = f"keep the earlier version as a variant OLD and run `{command}`"
            found = verdict_on(pair, results[pair], (now, then), cases, voted.get(pair), how)
            return replace(found, against=self.name)

        return Regression(
            file=self.name,
            verdicts=[verdict(pair) for pair in results if not moved[pair]],
            comparisons=[
                replace(row, against=self.name)
                for rows in results.values()
                for row in rows.values()
            ],
            matchups=[_matchup(pair, len(changes[pair]), moved[pair]) for pair in results],
            wordings=_wordings(then, now),
            changes=sorted(every_change, key=lambda change: not change.new_flags),
            newly_failing=[c for c in every_change if _is_first_flag(c.after, c.before)],
            newly_passing=[c for c in every_change if _is_first_flag(c.before, c.after)],
            added_variants=added,
            left_out={reason: names for reason, names in left_out.items() if names},
            notes=self._notes(now, then, moved),
            preferences=[replace(row, against=self.name) for row in voted.values()],
        )

    def _notes(self, now: Run, then: Run, moved: dict[Pair, dict[str, list[str]]]) -> list[str]:
        notes = []
        for pair, mixed in moved.items():
            ours, theirs = pair.ours.arm.model, pair.theirs.arm.model
            if ours != theirs:
                notes.append(f"This compares two models: {theirs} there, and {ours} here.")
            notes += [
                f"No verdict, since {name} stands for several models here: {listed(models)}."
                for name, models in mixed.items()
            ]
        if not self.run.cases:
            notes.append(
                "That file holds no batches, so cases are matched by their step ids alone, and the "
                "checks that need a batch are left out on both sides."
            )
        if now.judge and not all(record.is_judged for record in then.records if record.label):
            notes.append(
                "Today's judge hasn't read all the earlier labels. Where it hasn't, its flags are "
                "left out on both sides."
            )
        return list(dict.fromkeys(notes))


def _match(side: Side, earlier: Mapping[Arm, Side]) -> Side | None:
    """The same variant, on the same model if the earlier run has it."""
    namesakes = (other for arm, other in earlier.items() if arm.variant == side.arm.variant)
    return earlier.get(side.arm) or next(namesakes, None)


def _changes(pair: Pair) -> list[Change]:
    changes = (Change(theirs, ours) for ours, theirs in pair.matched())
    # A label can also earn a new flag by staying the same, as when it now repeats the one before.
    return [c for c in changes if c.before.label != c.after.label or c.new_flags]


def _is_first_flag(record: Record, other: Record) -> bool:
    """Whether only the first record counts against `any`, by the checks that ran on both."""
    shared = {n: f for n, f in record.findings.items() if n not in other.not_applicable}
    theirs = {n: f for n, f in other.findings.items() if n not in record.not_applicable}
    return counts_against_any(replace(record, findings=shared)) and not counts_against_any(
        replace(other, findings=theirs)
    )


def _matchup(pair: Pair, changed_labels: int, mixed: Collection[str]) -> Matchup:
    ours, theirs = pair.ours, pair.theirs
    return Matchup(
        *ours.arm,
        earlier_model=theirs.arm.model,
        is_other_model=ours.arm.model != theirs.arm.model or ours.arm.model in mixed,
        cases=len(pair.cases),
        samples=ours.samples,
        earlier_samples=theirs.samples,
        changed_labels=changed_labels,
        is_judged_alike=not any(
            a.is_judged and b.label and not b.is_judged for a, b in pair.matched()
        ),
    )


def _wordings(then: Run, now: Run) -> list[Wording]:
    parts = {
        "instruction": (then.instructions, now.instructions),
        "settings": (then.prompt_settings, now.prompt_settings),
        "prompt": (then.prompt_sources, now.prompt_sources),
    }
    return [
        Wording(variant, part, old[variant], new[variant])
        for variant in now.instructions
        for part, (old, new) in parts.items()
        if variant in old and variant in new and old[variant] != new[variant]
    ]
