"""This run against an earlier one, both graded with today's checks."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import msgspec

from ..checks import Check
from ..checks.names import ANY
from ..corpus.cases import Case
from ..results.records import Record, by_chain, by_variant
from ..results.run import Run
from ..support.errors import UserError
from ..support.text import counted, listed
from .compare import Comparison, Side, compare, shared_cases, sides
from .gates import Gate, not_evaluated
from .grading import regrade, runnable
from .measures import counts_against


class Change(msgspec.Struct, frozen=True):
    """One step of one sample, then and now."""

    before: Record
    after: Record


class Regression(msgspec.Struct, frozen=True, rename="camel"):
    file: str
    comparisons: list[Comparison]
    newly_failing: list[Change]
    newly_passing: list[Change]
    left_out: dict[str, list[str]]  # names, by the reason
    notes: list[str]


@dataclass(frozen=True)
class Earlier:
    """An earlier run, and how its cases stand to today's corpus."""

    file: str
    run: Run
    unchanged: frozenset[str]
    left_out: dict[str, list[str]]

    @classmethod
    def of(cls, file: str, run: Run, corpus: Mapping[str, Case]) -> "Earlier":
        steps = {
            case: [r.step_id for r in chain]
            for (_, case, _), chain in by_chain(run.records).items()
        }

        def same(case: Case) -> bool:
            if case.id in run.cases:
                return run.cases[case.id].fingerprint == case.fingerprint()
            return steps[case.id] == [step.id for step in case.steps]

        unchanged = frozenset(name for name in steps if name in corpus and same(corpus[name]))
        left_out = {
            "cases added": [name for name in corpus if name not in steps],
            "cases removed": [name for name in steps if name not in corpus],
            "cases changed": [name for name in steps if name in corpus and name not in unchanged],
        }
        return cls(file, run, unchanged, left_out)

    def require_common(self, variants: Collection[str], cases: Collection[str]) -> None:
        """So that a run which can't be compared stops before it buys anything."""
        for kind, ours, theirs in (
            ("variant", variants, by_variant(self.run.records)),
            ("unchanged case", cases, self.unchanged),
        ):
            if not any(name in theirs for name in ours):
                raise UserError(
                    f"{self.file} has nothing in common with this run: no {kind} is in both"
                )

    def against(self, now: Run, checks: Sequence[Check]) -> Regression:
        usable = runnable(checks, self.run)
        if len(usable) < len(checks):
            now = regrade(now, usable)
        current = sides(now.records)
        kept = [r for r in self.run.records if r.case_id in self.unchanged and r.variant in current]
        before = sides(regrade(msgspec.structs.replace(self.run, records=kept), usable).records)
        pairs = [
            (side, Side(self.file, before[name].chains))
            for name, side in current.items()
            if name in before
        ]
        changes = [change for pair in pairs for change in _changes(*pair)]
        left_out = self.left_out | {
            "variants added": [name for name in current if name not in before],
            "variants not in this run": [
                name for name in by_variant(self.run.records) if name not in current
            ],
            "cases that lack answers in that file": [
                f"{ours.name}/{case}"
                for ours, theirs in pairs
                for case in ours.chains
                if case in self.unchanged and case not in theirs.chains
            ],
        }
        return Regression(
            file=self.file,
            comparisons=compare(pairs, [check.name for check in usable]),
            newly_failing=[change for change in changes if counts_against(change.after, ANY)],
            newly_passing=[change for change in changes if counts_against(change.before, ANY)],
            left_out={reason: names for reason, names in left_out.items() if names},
            notes=self._notes(now, [check.name for check in checks if check not in usable]),
        )

    def _notes(self, now: Run, skipped: list[str]) -> list[str]:
        notes = []
        if self.run.model != now.model:
            notes.append(f"That run used the model {self.run.model}, and this one {now.model}.")
        if not self.run.cases:
            notes.append(
                "That file holds no batches, so cases are matched by their step ids alone."
            )
        if skipped:
            notes.append(f"Left out on both sides, for want of the batch: {listed(skipped)}.")
        return notes


def regression_gates(
    regression: Regression, whole: Collection[str], *, required: bool
) -> list[Gate]:
    """A variant that is worse fails. One that isn't passes only if its results are `whole`."""
    headlines = [row for row in regression.comparisons if row.measure == ANY]
    if not headlines:
        return [
            Gate("", "regression", "failed", f"no answered case in common with {regression.file}")
        ]
    gates = []
    for row in headlines:
        rates = f"any {row.against_rate:.1%} → {row.rate:.1%}, p = {row.p:.2g}"
        if row.verdict == "worse":
            gates.append(
                Gate(row.variant, "regression", "failed", f"worse than {row.against}: {rates}")
            )
        elif row.variant in whole:
            detail = f"no regression shown on {counted(row.cases, 'case')}"
            gates.append(Gate(row.variant, "regression", "passed", detail))
    compared = [row.variant for row in headlines] + regression.left_out.get("variants added", [])
    why = f"it has no answered case in common with {regression.file}"
    return gates + [
        not_evaluated(name, why, required=required) for name in whole if name not in compared
    ]


def _changes(ours: Side, theirs: Side) -> list[Change]:
    changes = []
    for case in shared_cases(ours, theirs):
        before = {(r.sample, r.step_id): r for chain in theirs.chains[case] for r in chain}
        for after in (record for chain in ours.chains[case] for record in chain):
            old = before.get((after.sample, after.step_id))
            if old and counts_against(old, ANY) != counts_against(after, ANY):
                changes.append(Change(old, after))
    return changes
