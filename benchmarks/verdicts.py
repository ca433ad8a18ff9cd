"""How often a verdict is false, and how often one is found: python -m benchmarks.verdicts [SWEEPS]

Each sweep draws a corpus from simulated traffic. Every case has its own chance of each flag under
each instruction, drawn around that instruction's rate. The draws for two instructions are
independent, which is the hardest setting for a paired test. Only in the rows on the grade can the
two sides share how hard each step is.
"""

import itertools
import math
import sys
from statistics import NormalDist

import numpy

from pytest_activity_labels.recording.run import Record
from pytest_activity_labels.scoring.compare import compare
from pytest_activity_labels.scoring.measures import Count
from pytest_activity_labels.scoring.preferences import VOTE_ALPHA
from pytest_activity_labels.scoring.stats import PairedTest
from pytest_activity_labels.scoring.verdicts import Evidence, decide
from pytest_activity_labels.suite.chain import Arm
from pytest_activity_labels.suite.exam import Score
from pytest_activity_labels.suite.suite import Margins

# The correlation between any two labels of a case. At 1, a case is always flagged or never.
MODELS = {"noisy": 0.1, "steady": 0.5, "fully consistent": 1}
UNEQUAL, SHORT = (1, 1, 1, 1, 2, 2, 3, 3, 9), (1, 2, 3)  # the lengths that a case may have
# `grades` are the shares of 5s and of 4s among the labels that aren't untrue. The rest are 3s.
RATES = {"untrue": 0.1, "dull": 0.25, "form": 0.35, "grades": (0.7, 0.27)}
GOOD = {"untrue": 0.01, "dull": 0.04, "form": 0.05}  # a competent model
MARGINS = Margins().by_measure()
UNDECIDED = ("unclear", "no-worse")
EXAM = Score(untrue=20, caught=20, good=20, cleared=20, unreadable=0, missing=0)


def draw(chance, lengths, samples, consistency, rates, difficulty, shared):
    """Returns each case's count of flagged steps over all its samples, by measure.

    For the grade it is the points lost. `shared` is the weight of each step's `difficulty`.
    """

    def flagged(rate, among):
        if consistency == 1:
            own = chance.random(len(lengths)) < rate
        else:
            weight = 1 / consistency - 1
            own = chance.beta(rate * weight, (1 - rate) * weight, len(lengths))
        return chance.binomial(among, own)

    steps = lengths * samples
    untrue = flagged(rates["untrue"], steps)
    substance = untrue + flagged(rates["dull"], steps - untrue)
    cases = numpy.repeat(numpy.arange(len(lengths)), steps)
    of_case, of_label = chance.normal(size=len(lengths))[cases], chance.normal(size=len(cases))
    own = math.sqrt(consistency) * of_case + math.sqrt(1 - consistency) * of_label
    hardness = math.sqrt(shared) * difficulty + math.sqrt(1 - shared) * own
    lost = sum(hardness > NormalDist().inv_cdf(s) for s in itertools.accumulate(rates["grades"]))
    position = numpy.arange(len(cases)) - (numpy.cumsum(steps) - steps)[cases]
    lost = numpy.where(position < untrue[cases], 4, lost)
    return {
        "untruth": untrue,
        "substance": substance,
        "form": flagged(rates["form"], steps),
        "grade": numpy.bincount(cases, lost).astype(int),
    }


class DrawnPair:
    """What `compare` reads of a pair of sides, from counts. Records would take hours."""

    arms = Arm("variant", ""), Arm("baseline", "")

    def __init__(self, ours, theirs, steps, cases, samples):
        self.cases, self.steps, self.length = range(cases), steps, steps / cases / samples
        self.drawn = {m: (ours[m][:cases].tolist(), theirs[m][:cases].tolist()) for m in ours}
        self.counts = {
            measure: tuple(Count(sum(own), 0, steps) for own in both)
            for measure, both in self.drawn.items()
        }

    def test(self, measure):
        ours, theirs = self.drawn[measure]
        return PairedTest.of_rates(ours, self.steps, theirs, self.steps, self.length)

    def records(self):
        return [Record("", 1, "", "")]


def sweep(chance, variants, consistency, looks, samples=1, lengths=UNEQUAL, shared=0):
    """Yields each variant's verdict and comparisons, at each look. The first is the baseline."""
    drawn = chance.choice(lengths, max(looks))
    difficulty = chance.normal(size=drawn.sum() * samples)
    baseline, *others = (
        draw(chance, drawn, samples, consistency, RATES | v, difficulty, shared) for v in variants
    )
    for cases in looks:
        steps = int(drawn[:cases].sum()) * samples
        for pair, rows in compare(
            [DrawnPair(o, baseline, steps, cases, samples) for o in others]
        ).items():
            yield decide(Evidence(rows, pair.test("untruth"), MARGINS, EXAM))[0], rows


def is_ever_preferred(chance, cases):
    """100 votes on two equal variants, with a look after every ten. Cases take turns."""
    leads, taste = [0] * cases, chance.beta(2, 2, cases)
    for number in range(100):
        leads[number % cases] += 1 if chance.random() < taste[number % cases] else -1
        if number % 10 == 9 and sum(leads) > 0 and PairedTest(tuple(leads)).p <= VOTE_ALPHA:
            return True
    return False


class Table:
    def __init__(self, sweeps):
        self.sweeps, self.missed = sweeps, []

    def share(self, event, seed):
        chance = numpy.random.default_rng(list(str(seed).encode()))
        return sum(event(chance) for _ in range(self.sweeps)) / self.sweeps

    def row(self, what, event, settings, *, at_most=None, at_least=None, error=0):
        """Prints the share of sweeps with the event, in each setting or as a range over many."""
        shares = {s: self.share(lambda c, s=s: event(c, *s), (what, s)) for s in settings}
        low, high = min(shares.values()), max(shares.values())
        figures = ", ".join(f"{s[0]} {share:.1%}" for s, share in shares.items())
        if len(shares) > len(MODELS):
            figures = f"{low:.1%} to {high:.1%} in {len(shares)} settings"
        misses = (at_most and high > at_most + error) or (at_least and low < at_least)
        goal = f"≤ {at_most:.0%}" if at_most else f"≥ {at_least:.0%}" if at_least else "none"
        print(f"{what}: {figures} (goal {goal}{', MISSED' if misses else ''})", flush=True)
        self.missed += [what] if misses else []


def grades(table):
    def verdict_on(chance, change, cases, lengths, consistency=0.1, shared=0):
        sides = [GOOD, GOOD | change]
        return next(sweep(chance, sides, consistency, [cases], lengths=lengths, shared=shared))[0]

    # With this much shared, a case's difference has a standard deviation of 0.7.
    def fall_is_found(chance, _):
        return verdict_on(chance, {"grades": (0.5, 0.367)}, 50, (1,), shared=0.88) == "worse"

    table.row("grade falls by 0.3, 50 cases, worse", fall_is_found, [("sd 0.7",)], at_least=0.75)

    def is_no_worse(chance, _, model, shared):
        return verdict_on(chance, {}, 100, SHORT, MODELS[model], shared) == "no-worse"

    # The goal is for labels that vary one by one. Where whole cases go wrong, it takes more cases.
    table.row("equal, 100 cases, no-worse", is_no_worse, [("noisy", "noisy", 0.88)], at_least=0.75)
    harder = [
        ("steady", "steady", 0.88),
        ("fully consistent",) * 2 + (0.88,),
        ("nothing shared", "noisy", 0),
    ]
    table.row("equal, 100 cases, no-worse", is_no_worse, harder)

    # Each is worse by exactly one margin. More lies also lower the grade.
    changes = {
        "untruth": {"untrue": 0.06},
        "grade": {"grades": (0.59, 0.338)},
        "form": {"form": 0.15},
    }
    error = 3 * math.sqrt(0.05 * 0.95 / table.sweeps)
    for measure, change in changes.items():

        def passes(chance, model, cases, shared, change=change):
            return verdict_on(chance, change, cases, SHORT, MODELS[model], shared) in (
                "no-worse",
                "better",
            )

        settings = itertools.product(MODELS, (100, 400), (0, 0.88))
        table.row(
            f"worse by the margin in {measure}, passes", passes, settings, at_most=0.05, error=error
        )


def main(sweeps=1000):
    table, by_model = Table(sweeps), [(model,) for model in MODELS]
    print(f"{sweeps} sweeps in each setting")

    def any_verdict(chance, model, cases, samples, variants):
        found = sweep(chance, [{}] * variants, MODELS[model], [cases], samples)
        return any(verdict not in UNDECIDED for verdict, _ in found)

    settings = itertools.product(MODELS, (17, 50, 200), (1, 3, 8), (2, 9))
    error = 3 * math.sqrt(0.05 * 0.95 / sweeps)  # three standard errors, for the highest of 54
    table.row("equal, any verdict", any_verdict, settings, at_most=0.05, error=error)

    def ever_better(chance, model, variants):
        found = sweep(chance, [{}] * variants, MODELS[model], [25, 50, 100])
        return any(verdict == "better" for verdict, _ in found)

    settings = itertools.product(MODELS, (2, 9))
    table.row("equal, three looks, ever better", ever_better, settings, at_most=0.05)
    votes = Table(10 * sweeps)
    settings = [(17,), (50,), (100,)]
    votes.row("equal, ten looks at votes on N cases", is_ever_preferred, settings, at_most=0.05)

    # With 5% untrue, these make substance 30% and 15%.
    before, after = ({"untrue": 0.05, "dull": (rate - 0.05) / 0.95} for rate in (0.3, 0.15))
    for variants, goal in ((2, 0.7), (9, None)):

        def found(chance, model, variants=variants):
            rates = [before, after, *[before] * (variants - 2)]
            verdict, _ = next(sweep(chance, rates, MODELS[model], [100], lengths=SHORT))
            return verdict in ("better", "unconfirmed")

        table.row(f"substance 30% → 15%, {variants} variants", found, by_model, at_least=goal)

    def liar_is_better(chance, model):
        rates = [{"untrue": 0.05, "dull": 0.65}, {"untrue": 0.15, "dull": 0.1}]
        return next(sweep(chance, rates, MODELS[model], [100], lengths=SHORT))[0] == "better"

    votes.row("less dull, untrue 5% → 15%, better", liar_is_better, by_model, at_most=0.01)

    def is_covered(chance, model, cases, samples, form):
        rates = [{"form": form[0]}, {"form": form[1]}]
        low, high = next(sweep(chance, rates, MODELS[model], [cases], samples))[1]["form"].interval
        return low <= form[1] - form[0] <= high

    changes = (0.35, 0.35), (0.3, 0.15), (0.02, 0.15), (0.9, 0.2)
    settings = itertools.product(MODELS, (17, 100), (1, 8), changes)
    table.row("the interval holds the truth", is_covered, settings, at_least=0.93)
    grades(table)
    return bool(table.missed or votes.missed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
