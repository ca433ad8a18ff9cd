"""Everything that the reports say of a graded run."""

import itertools
import shlex
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import msgspec

from ..checks import Check
from ..results.records import Record, by_arm
from ..results.run import Run
from ..results.votes import Vote
from ..suite.chain import Arm, arm_names
from ..support.text import counted, listed
from . import notes
from .aggregate import Aggregate
from .agreement import Agreement, agreement
from .aliases import mixed_models
from .compare import Comparison, Disagreement, compare, disagreements
from .gates import WHOLE_RUN, Gate
from .measures import Count, Measures
from .preferences import Preference, Tally, preferences, tally
from .regression import Regression
from .sides import Pair, Side, pair_up, sides
from .verdicts import Verdict, verdict_on


class Assessment(msgspec.Struct, frozen=True, dict=True):
    run: Run
    production: list[Record]
    checks: Sequence[Check]
    against: str
    gates: Sequence[Gate]
    regression: Regression | None = None
    remarks: Sequence[str] = ()
    votes: Sequence[Vote] = ()
    suite_model: str | None = None  # the one that a command needn't name. By default, the run's
    also_compare: tuple[Arm, Arm] | None = None  # besides the usual pairs

    @cached_property
    def measures(self) -> Measures:
        return Measures(self.checks)

    @cached_property
    def arms(self) -> dict[Arm, list[Record]]:
        """Without production."""
        return by_arm(self.run.records)

    @cached_property
    def names(self) -> dict[Arm, str]:
        """What the reports call each arm."""
        arms = [*self.aggregates, *(gate.arm for gate in self.gates)]
        return arm_names(arms) | {WHOLE_RUN: "run"}

    @cached_property
    def models(self) -> list[str]:
        used = dict.fromkeys(arm.model for arm in self.arms)
        return sorted(used, key=lambda model: model != self.run.model)

    @cached_property
    def aggregates(self) -> dict[Arm, Aggregate]:
        arms = self.arms | by_arm(self.production)
        return {arm: Aggregate.of(records, self.measures) for arm, records in arms.items()}

    @cached_property
    def by_tag(self) -> dict[str, dict[Arm, dict[str, Count]]]:
        """The counts of each measure, with the commonest tag first."""
        tagged: dict[str, list[Record]] = {}
        for record in self.run.records:
            for tag in self.tags_of(record.case_id):
                tagged.setdefault(tag, []).append(record)
        return {
            tag: {arm: self.measures.count(own) for arm, own in by_arm(tagged[tag]).items()}
            for tag in sorted(tagged, key=lambda tag: (-len(tagged[tag]), tag))
        }

    def tags_of(self, case: str) -> list[str]:
        return list(dict.fromkeys(self.run.cases[case].tags)) if case in self.run.cases else []

    @cached_property
    def sides(self) -> dict[Arm, Side]:
        return sides(self.run.records, self.measures)

    @cached_property
    def results(self) -> dict[Pair, dict[str, Comparison]]:
        """Each pair's comparisons, by measure. There are none across an alias that has moved."""
        pairs = pair_up(self.sides, self.against, self.run.model)
        if self.also_compare and set(self.also_compare) not in map(_arms_of, pairs):
            further = Pair(*(self.sides[arm] for arm in self.also_compare))
            pairs += [further] if further.cases else []
        if mixed_models(self.run.records, self.run.judge):
            pairs = [pair for pair in pairs if not mixed_models(pair.records(), self.run.judge)]
        return compare(pairs)

    @cached_property
    def comparisons(self) -> list[Comparison]:
        return [row for rows in self.results.values() for row in rows.values()]

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return [
            verdict_on(
                pair,
                rows,
                (self.run, self.run),
                self._cases_run(pair),
                self._preferences.get(pair),
                f"run `{self.review_command(pair.ours.arm, pair.theirs.arm)}`",
            )
            for pair, rows in self.results.items()
        ]

    @property
    def preferences(self) -> list[Preference]:
        """One for each pair of arms that has votes. Those of --compare are in `regression`."""
        return list(self._preferences.values())

    @cached_property
    def agreement(self) -> list[Agreement]:
        """One for the flags and one for the judge, where they graded a pair that has a vote."""
        return agreement(self._tallies, self.run)

    def review_command(self, *arms: Arm) -> str:
        is_plain = all(arm.model == (self.suite_model or self.run.model) for arm in arms)
        names = [arm.variant if is_plain else "@".join(arm) for arm in arms]
        return shlex.join(["activity-labels", "review", *names])

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        return disagreements(self.run.records)

    @cached_property
    def steps(self) -> dict[str, dict[str, list[Record]]]:
        """Every arm's and sample's records, by case and step."""
        cases: dict[str, dict[str, list[Record]]] = {case: {} for case in self.run.cases}
        for record in self.run.records + self.production:
            cases.setdefault(record.case_id, {}).setdefault(record.step_id, []).append(record)
        return {case: steps for case, steps in cases.items() if steps}

    @cached_property
    def samples(self) -> list[int]:
        """How many each arm has."""
        return [len({record.sample for record in records}) for records in self.arms.values()]

    @property
    def headline(self) -> str:
        variants = len({arm.variant for arm in self.arms})
        steps = sum(map(len, self.steps.values()))
        return headline(self.models, variants, self.samples, len(self.steps), steps)

    @cached_property
    def notes(self) -> list[str]:
        found = [
            f"{self.names[pair.ours.arm]} is compared on the {len(pair.cases)} of "
            f"{self._cases_run(pair)} cases with answers."
            for pair in self.results
            if len(pair.cases) < self._cases_run(pair)
        ]
        variants = {arm.variant for arm in self.arms}
        if len(variants) > 1 and self.against not in variants:
            found.append(
                f"No verdicts: {self.against} isn't in this run. Name another with --against."
            )
        found += notes.on_run(self.run, self.arms, self.names)
        return list(dict.fromkeys([*found, *self.remarks]))

    def derived(self) -> dict[str, Any]:
        """What the results file holds besides the run."""
        return {
            "productionRecords": self.production,
            "verdicts": self.verdicts,
            "gates": self.gates,
            "comparisons": self.comparisons,
            "preferences": self.preferences,
            "agreement": self.agreement,
            "votes": self._votes_counted(),
            "disagreements": self.disagreements,
            "regression": self.regression,
        }

    @cached_property
    def _tallies(self) -> list[Tally]:
        """Two arms that get no verdict are included if they were reviewed against each other."""
        if not self.votes:
            return []
        compared = list(map(_arms_of, self.results))
        others = (
            Pair(ours, theirs)
            for theirs, ours in itertools.combinations(self.sides.values(), 2)
            if {ours.arm, theirs.arm} not in compared
        )
        reviewed = [own for own in tally(others, self.run, self.votes) if own.is_representative]
        return tally(self.results, self.run, self.votes) + reviewed

    @cached_property
    def _preferences(self) -> dict[Pair, Preference]:
        return preferences(self._tallies)

    def _votes_counted(self) -> list[Vote]:
        """With the rest of their rounds, which tell whether they are leftovers."""
        keys = {found.key for own in self._tallies for found, _ in own.results}
        rounds = {vote.round for vote in self.votes if vote.key in keys}
        return [vote for vote in self.votes if vote.round in rounds]

    def _cases_run(self, pair: Pair) -> int:
        return len({r.case_id for side in (pair.ours, pair.theirs) for r in self.arms[side.arm]})


def _arms_of(pair: Pair) -> set[Arm]:
    return {pair.ours.arm, pair.theirs.arm}


def headline(
    models: Sequence[str], variants: int, samples: Sequence[int], cases: int, steps: int
) -> str:
    fewest, most = min(samples), max(samples)
    return (
        f"model{'s' * (len(models) > 1)} {listed(models)} · {counted(variants, 'variant')} × "
        f"{f'{fewest} to ' * (fewest < most)}{counted(most, 'sample')} × {counted(cases, 'case')} "
        f"({counted(steps, 'step')} each pass)"
    )
