"""Everything that the reports say of a graded run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..checks import Check
from ..results.records import Record, by_variant
from ..results.run import Run
from ..support.text import counted
from .aggregate import Aggregate, aggregate
from .compare import Comparison, Disagreement, Side, compare_variants, disagreements, sides
from .gates import Gate
from .regression import Regression


@dataclass(frozen=True)
class Assessment:
    run: Run
    production: list[Record]
    checks: Sequence[Check]
    against: str
    gates: Sequence[Gate]
    regression: Regression | None = None
    remarks: Sequence[str] = ()

    @cached_property
    def flags(self) -> list[str]:
        return [check.name for check in self.checks]

    @cached_property
    def variants(self) -> dict[str, list[Record]]:
        return by_variant(self.run.records)

    @cached_property
    def aggregates(self) -> list[Aggregate]:
        return aggregate(self.run.records + self.production)

    @cached_property
    def sides(self) -> dict[str, Side]:
        return sides(self.run.records + self.production)

    @cached_property
    def comparisons(self) -> list[Comparison]:
        variants = {name: self.sides[name] for name in self.variants}
        return compare_variants(variants, self.against, self.flags)

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        return disagreements(self.run.records)

    @cached_property
    def steps(self) -> dict[str, dict[str, list[Record]]]:
        """Every variant's and sample's records, by case and step."""
        cases: dict[str, dict[str, list[Record]]] = {case: {} for case in self.run.cases}
        for record in self.run.records + self.production:
            cases.setdefault(record.case_id, {}).setdefault(record.step_id, []).append(record)
        return {case: steps for case, steps in cases.items() if steps}

    @cached_property
    def samples(self) -> int:
        return len({record.sample for record in self.run.records})

    @property
    def headline(self) -> str:
        steps = sum(map(len, self.steps.values()))
        return headline(self.run.model, len(self.variants), self.samples, len(self.steps), steps)

    @cached_property
    def notes(self) -> list[str]:
        notes = list(self.remarks)
        answered = [record for record in self.run.records if not record.unanswered]
        if cut := sum(record.stop_reason == "max_tokens" for record in answered):
            notes.append(f"Replies cut off at max_tokens: {cut}.")
        if blind := sum(None in (r.input_tokens, r.output_tokens) for r in answered):
            notes.append(f"No usage came with {counted(blind, 'answer')}, whose cost is unknown.")
        if len(self.variants) > 1 and self.against not in self.variants:
            notes.append(
                f"No verdicts: {self.against} isn't in this run. Name another with --against."
            )
        return notes

    def derived(self) -> dict[str, Any]:
        """What the results file holds besides the run."""
        return {
            "productionRecords": self.production,
            "gates": self.gates,
            "comparisons": self.comparisons,
            "disagreements": self.disagreements,
            "regression": self.regression,
        }


def headline(model: str, variants: int, samples: int, cases: int, steps: int) -> str:
    size = map(counted, (variants, samples, cases), ("variant", "sample", "case"))
    return f"model {model} · {' × '.join(size)} ({counted(steps, 'step')} each pass)"
