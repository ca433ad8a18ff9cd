"""How often a verdict is false, and how often one is found: python -m benchmarks.verdicts

The sweeps have the example's shape: 17 cases, of 9, 3, 2 and fourteen times 1 step.
"""

import random
import sys

from pytest_activity_labels.checks import Finding
from pytest_activity_labels.results.records import Record
from pytest_activity_labels.scoring.compare import compare_variants, sides

STEPS = [9, 3, 2] + [1] * 14
SWEEPS = 2000
FLAGGED = {"len": Finding()}


def sweep(chance, rates, samples, stickiness):
    """The verdicts against the first variant. A sticky step fares as the one before it did."""
    records = []
    for variant, rate in enumerate(rates):
        for case, steps in enumerate(STEPS):
            for sample in range(samples):
                for step in range(steps):
                    if step == 0 or chance.random() >= stickiness:
                        findings = FLAGGED if chance.random() < rate else {}
                    place = str(variant), sample, str(case), str(step)
                    records.append(Record(*place, "label", findings=findings))
    return [row.verdict for row in compare_variants(sides(records), "0", [])]


def share(event, *setting):
    chance = random.Random(0)
    return sum(event(sweep(chance, *setting)) for _ in range(SWEEPS)) / SWEEPS


def any_verdict(verdicts):
    return set(verdicts) != {"unclear"}


def first_is_better(verdicts):
    return verdicts[0] == "better"


def main():
    print(f"{SWEEPS} sweeps each; steps independent, then sticky half of the time")
    held = []
    for variants, samples in ((2, 1), (2, 3), (9, 1), (9, 3)):
        shares = [share(any_verdict, [0.35] * variants, samples, sticky) for sticky in (0, 0.5)]
        print(
            f"{variants} equal variants × {samples}, called different:",
            *map("{:.1%}".format, shares),
        )
        held.append(max(shares) <= 0.05)
    for variants, samples in ((2, 3), (3, 3), (9, 3), (9, 4)):
        rates = [0.5, 0.2] + [0.5] * (variants - 2)
        shares = [share(first_is_better, rates, samples, sticky) for sticky in (0, 0.5)]
        print(
            f"20% against 50% among {variants} variants × {samples}, found:",
            *map("{:.1%}".format, shares),
        )
        held.append(shares[0] >= 0.9 or variants > 2)  # the goal is for one comparison
    return not all(held)


if __name__ == "__main__":
    sys.exit(main())
