"""How often proposed limits trip on noise, and on a real slide: python -m benchmarks.gates"""

import itertools
import random
import sys
from fractions import Fraction

from pytest_activity_labels.checks import Check, Finding
from pytest_activity_labels.cli.write_gates import ALWAYS_PROPOSED
from pytest_activity_labels.recording.run import Record
from pytest_activity_labels.scoring.limits import propose
from pytest_activity_labels.scoring.measures import Measures

STEPS = [9, 3, 2] + [1] * 14  # in each case of a small corpus
TRIALS = 500
FORM = {"len": 0.2, "punct": 0.1, "quote": 0.01, "md": 0.01, "opener": 0.03, "restate": 0.05}
SUBSTANCE = {"vague": 0.1, "untrue": 0.05, "ungrounded": 0.05, "masked-failure": 0.02}
RATES = FORM | SUBSTANCE
MEASURES = Measures([Check(f, bool, family="form" if f in FORM else "substance") for f in RATES])
FINDING = Finding()


def recording(chance, shape, samples, rates):
    """A step fares as the one before it did half of the time."""
    records = []
    for (case, steps), sample in itertools.product(enumerate(shape), range(samples)):
        for step in range(steps):
            if step == 0 or chance.random() < 0.5:
                findings = {flag: FINDING for flag, rate in rates.items() if chance.random() < rate}
            records.append(Record("v", sample, str(case), str(step), "label", findings=findings))
    return records


def written(records, measures, samples):
    """The limits that `gates --write` gives a variant that has none."""
    limits = propose(records, measures, samples)
    return {measure: limits[measure] for measure in ALWAYS_PROPOSED if measure in limits}


def trips(limits, records, measures):
    counts = measures.count(records)
    return any(Fraction(counts[m].total, counts[m].steps) > limit for m, limit in limits.items())


def simulate(shape, samples):
    """Prints how often a new recording trips any gate: unchanged, then after each slide."""
    chance, slides = random.Random(0), [{}, {"untrue": 0.25}, {"untrue": 0.45}]
    tripped = [0] * len(slides)
    for _ in range(TRIALS):
        limits = written(recording(chance, shape, samples, RATES), MEASURES, samples)
        for index, slide in enumerate(slides):
            again = recording(chance, shape, samples, RATES | slide)
            tripped[index] += trips(limits, again, MEASURES)
    shares = [count / TRIALS for count in tripped]
    print(f"{sum(shape)} steps × {samples}:", *map("{:.1%}".format, shares), flush=True)
    return shares[0]


def main():
    print(f"{TRIALS} trials each; unchanged, then `untrue` goes from 5% to 25%, and to 45%")
    false_alarms = [simulate(STEPS * size, samples) for size in (1, 4) for samples in (1, 3)]
    return max(false_alarms) > 0.05


if __name__ == "__main__":
    sys.exit(main())
