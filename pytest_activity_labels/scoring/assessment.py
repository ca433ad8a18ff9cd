"""The facts about a graded run. `report` puts them into words."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import msgspec

from ..checks import Check
from ..recording.run import Record, Run, by_arm
from ..suite import Arm
from ..suite.chain import arm_names
from ..suite.suite import Margins
from ..suite.tags import RARE, tags_by_step
from .compare import Comparison, Pair, Side, compare, mixed_models, pair_up, sides
from .gates import WHOLE_RUN, Gap, Gate, Rules, arm_gates, regression_gates, ungated, with_run_gaps
from .measures import Aggregate, Count, Disagreement, Measures, disagreements
from .preferences import Agreement, Preference, Tally, agreement, preferences, tally
from .regression import Regression
from .verdicts import Verdict, verdicts_on
from .votes import Vote


class Remark(msgspec.Struct, frozen=True):
    """Something about the suite or its files that the reader of a report should know."""

    kind: str  # report/notes.py has a sentence for each
    names: Sequence[str] = ()  # of the variants or files that it concerns
    count: int = 0
    command: str = ""


class Assessment(msgspec.Struct, frozen=True, dict=True):
    run: Run
    checks: Sequence[Check]
    against: str
    gaps: Sequence[Gap]  # empty if the results are whole
    commands: Sequence[str] = ()  # these mend the gaps, and record what --compare lacks
    rules: Rules = Rules()
    regression: Regression | None = None
    remarks: Sequence[Remark] = ()
    votes: Sequence[Vote] = ()
    suite_model: str | None = None  # printed commands don't have to name this model
    margins: Mapping[str, float] = msgspec.field(default_factory=Margins().by_measure)
    pytest_command: Callable[..., str] | None = None  # spells this run, with other options
    also_compare: tuple[Arm, Arm] | None = None  # two arms to compare besides the usual pairs

    @cached_property
    def measures(self) -> Measures:
        return Measures(self.checks)

    @cached_property
    def arms(self) -> dict[Arm, list[Record]]:
        """Each arm's records, without the labels that shipped."""
        return by_arm(self.run.records)

    @cached_property
    def every_arm(self) -> dict[Arm, list[Record]]:
        return self.arms | by_arm(self.production)

    @property
    def production(self) -> list[Record]:
        return self.run.production_records

    @cached_property
    def names(self) -> dict[Arm, str]:
        """What the reports call each arm."""
        arms = [*self.aggregates, *self.rules.limits]
        return arm_names(arms) | {WHOLE_RUN: "run"}

    @cached_property
    def models(self) -> list[str]:
        used = dict.fromkeys(arm.model for arm in self.arms)
        return sorted(used, key=lambda model: model != self.run.model)

    @cached_property
    def aggregates(self) -> dict[Arm, Aggregate]:
        return {arm: Aggregate.of(own, self.measures) for arm, own in self.counted.items()}

    @cached_property
    def counted(self) -> dict[Arm, list[Record]]:
        """The rates of the labels that shipped describe the traffic, so they have no rare cases."""
        typical = [r for r in self.production if RARE not in self.tags_of(r.case_id, r.step_id)]
        return self.arms | by_arm(typical or self.production)

    @cached_property
    def lacking(self) -> dict[Arm, dict[str, Count]]:
        """The counts of just the steps that have no answer or no judgement."""
        return {
            arm: self.measures.count([r for r in own if r.unanswered or r.judge_error])
            for arm, own in self.every_arm.items()
        }

    @cached_property
    def gates(self) -> list[Gate]:
        gates: list[Gate] = []
        if self.regression:
            gates += regression_gates(self.regression, self.gaps, self.rules)
        for arm in self.rules.limits:
            counts = self.aggregates[arm].counts if arm in self.arms else self.measures.count([])
            gaps = [gap for gap in self.gaps if gap.arm == arm]
            gates += arm_gates(arm, counts, gaps, self.rules, self.measures.need_judge)
        if not (self.rules.limits or self.gaps):  # only the labels that shipped were selected
            gates.append(ungated(WHOLE_RUN, self.rules))
        return with_run_gaps(gates, self.gaps, self.rules)

    @property
    def failed_gates(self) -> list[Gate]:
        return [gate for gate in self.gates if gate.status == "failed"]

    @cached_property
    def by_tag(self) -> dict[str, dict[Arm, dict[str, Count]]]:
        """The counts of each measure, with the commonest tag first."""
        tagged: dict[str, list[Record]] = {}
        for record in self.run.records or self.production:
            for tag in () if record.unanswered else self.tags_of(record.case_id, record.step_id):
                tagged.setdefault(tag, []).append(record)
        return {
            tag: {arm: self.measures.count(own) for arm, own in by_arm(tagged[tag]).items()}
            for tag in sorted(tagged, key=lambda tag: (-len(tagged[tag]), tag))
        }

    def tags_of(self, case: str, step: str) -> list[str]:
        return self._tags.get(case, {}).get(step, [])

    @cached_property
    def _tags(self) -> dict[str, dict[str, list[str]]]:
        return {id: tags_by_step(c.tags, c.batches) for id, c in self.run.cases.items() if c.tags}

    @cached_property
    def sides(self) -> dict[Arm, Side]:
        return sides(self.run.records, self.measures)

    @cached_property
    def results(self) -> dict[Pair, dict[str, Comparison]]:
        """Each pair's comparisons. There are none if one model name was served by two models."""
        pairs = pair_up(self.sides, self.against, self.run.model)
        if self.also_compare and set(self.also_compare) not in map(_arms_of, pairs):
            pairs.append(self.pair_of(*self.also_compare))
        pairs = [unseen for pair in pairs if (unseen := self._without_tuned_cases(pair)).cases]
        if mixed_models(self.run.records, self.run.judge):
            pairs = [pair for pair in pairs if not mixed_models(pair.records(), self.run.judge)]
        return compare(pairs)

    @cached_property
    def comparisons(self) -> list[Comparison]:
        """Those of the pairs that have a verdict."""
        decided = {verdict.arms for verdict in self.verdicts}
        return [row for own in self.results.values() for row in own.values() if row.arms in decided]

    @cached_property
    def verdicts(self) -> list[Verdict]:
        runs = self.run, self.run
        return verdicts_on(self.results, runs, self.margins, self._preferences, self.cases_run)

    @property
    def preferences(self) -> list[Preference]:
        """The votes on each reviewed pair of arms. Votes against a base are in `regression`."""
        return list(self._preferences.values())

    @cached_property
    def agreement(self) -> list[Agreement]:
        """How often the flags agree with the votes, and how often the judge does."""
        return agreement(self._tallies, self.measures)

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        return disagreements(self.run.records, self.measures)

    @cached_property
    def steps(self) -> dict[str, dict[str, list[Record]]]:
        """Every arm's and sample's records, by case and step."""
        cases: dict[str, dict[str, list[Record]]] = {case: {} for case in self.run.cases}
        for record in self.run.records + self.production:
            cases.setdefault(record.case_id, {}).setdefault(record.step_id, []).append(record)
        return {case: steps for case, steps in cases.items() if steps}

    @cached_property
    def samples(self) -> list[int]:
        """How many samples each arm has."""
        return [len({record.sample for record in records}) for records in self.arms.values()]

    @property
    def applicable_votes(self) -> list[Vote]:
        keys = {found.key for own in self._tallies for found, _ in own.results}
        return [vote for vote in self.votes if vote.key in keys]

    @cached_property
    def _tallies(self) -> list[Tally]:
        """Two arms that get no verdict are included if they were reviewed against each other."""
        compared = list(map(_arms_of, self.results))
        others = (
            self._without_tuned_cases(Pair(ours, theirs))
            for theirs, ours in itertools.combinations(self.sides.values(), 2)
            if {ours.arm, theirs.arm} not in compared
        )
        return tally(itertools.chain(self.results, others), self.run, self.votes)

    @cached_property
    def _preferences(self) -> dict[Pair, Preference]:
        return preferences(self._tallies)

    def cases_run(self, pair: Pair) -> int:
        """How many cases the pair would be compared on, if all had answers."""
        return len({r.case_id for arm in pair.arms for r in self.arms[arm]} - pair.tuned_on)

    def pair_of(self, ours: Arm, theirs: Arm) -> Pair:
        return self._without_tuned_cases(Pair(self.sides[ours], self.sides[theirs]))

    def _without_tuned_cases(self, pair: Pair) -> Pair:
        return pair.without(c for arm in pair.arms for c in self.run.tuned_on.get(arm.variant, ()))


def _arms_of(pair: Pair) -> set[Arm]:
    return {pair.ours.arm, pair.theirs.arm}
