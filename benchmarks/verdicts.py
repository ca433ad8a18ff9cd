"""How often a verdict is false, and how often one is found: python -m benchmarks.verdicts

The sweeps have the example's shape: 17 cases, of 9, 3, 2 and fourteen times 1 step.
"""

import random
import sys

from pytest_activity_labels.checks import Check, Finding
from pytest_activity_labels.judge.exam import Score
from pytest_activity_labels.results.records import Record
from pytest_activity_labels.scoring.compare import compare
from pytest_activity_labels.scoring.measures import Measures
from pytest_activity_labels.scoring.sides import pair_up, sides
from pytest_activity_labels.scoring.verdicts import Evidence, decide

STEPS = [9, 3, 2] + [1] * 14
SWEEPS = 2000
# Each flag is drawn on its own, at this rate unless a variant has another.
RATES = {"len": 0.35, "vague": 0.15, "untrue": 0.1, "ungrounded": 0.05, "masked-failure": 0.03}
MEASURES = Measures([Check(f, bool, family="form" if f == "len" else "substance") for f in RATES])
EXAM = Score(untrue=20, caught=20, good=20, cleared=20, unreadable=0, missing=0)
FINDING = Finding()


def sweep(chance, variants, samples, stickiness):
    """The verdicts against the first variant. A sticky step fares as the one before it did."""
    records = []
    for variant, own_rates in enumerate(variants):
        rates = (RATES | own_rates).items()
        for case, steps in enumerate(STEPS):
            for sample in range(samples):
                for step in range(steps):
                    if step == 0 or chance.random() >= stickiness:
                        findings = {f: FINDING for f, rate in rates if chance.random() < rate}
                    place = str(variant), sample, str(case), str(step)
                    records.append(Record(*place, "label", findings=findings))
    results = compare(pair_up(sides(records, MEASURES), "0", ""))
    return [
        decide(Evidence(rows, EXAM, is_judged=True, substance_flags=list(RATES)[1:]))[0]
        for rows in results.values()
    ]


def shares(what, event, variants, samples):
    found = []
    for stickiness in (0, 0.5):
        chance = random.Random(0)
        sweeps = (sweep(chance, variants, samples, stickiness) for _ in range(SWEEPS))
        found.append(sum(map(event, sweeps)) / SWEEPS)
    print(
        f"{what}, {len(variants)} variants × {samples}:", *map("{:.1%}".format, found), flush=True
    )
    return found


def any_verdict(verdicts):
    return set(verdicts) != {"unclear"}


def improved(verdicts):
    return verdicts[0] in ("better", "unconfirmed")


def better(verdicts):
    return verdicts[0] == "better"


def main():
    print(f"{SWEEPS} sweeps each; steps independent, then sticky half of the time")
    held = []
    for variants, samples in ((2, 1), (2, 3), (9, 1), (9, 3)):
        held.append(
            max(shares("equal, any verdict", any_verdict, [{}] * variants, samples)) <= 0.05
        )
    worse, improved_form = {"len": 0.5}, {"len": 0.2}
    for variants, samples in ((2, 3), (9, 3)):
        rates = [worse, improved_form] + [worse] * (variants - 2)
        found = shares("form 50% → 20%, found", improved, rates, samples)
        held.append(found[0] >= 0.9 or variants > 2)  # the goal is for one comparison
    shares("form 50% → 20%, better", better, [worse, improved_form], 3)
    shares("vague 50% → 10%, better", better, [{"vague": 0.5}, {"vague": 0.1}], 3)
    liar = improved_form | {"untrue": 0.3}
    held.append(max(shares("tidier, untrue 10% → 30%, better", better, [worse, liar], 3)) <= 0.05)
    return not all(held)


if __name__ == "__main__":
    sys.exit(main())
