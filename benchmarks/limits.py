"""Recording under a rate limit, and recording a long chain: python -m benchmarks.limits"""

import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests import rate_limits
from tests.fake_api import FakeApi
from tests.project import case

from .measuring import within
from .speed import record, workload_on_a_fake

PER_MINUTE = 50
VARIANTS, CALLS = "--variants=baseline,legacy,verbs,ordered", 112
LATENCY = 0.2
KINDS = ("token_bucket", "fixed_window", "sliding_window", "even_spacing")


def limited(kind, folder):
    """The ratio to the ideal time, and the rejections per answer."""
    make = getattr(rate_limits, kind)
    with FakeApi() as fake:
        fake.limit, fake.latency = make(PER_MINUTE, 60), LATENCY
        record(workload_on_a_fake(folder / kind), fake, VARIANTS)
    seconds = max(end for _, end in fake.spans) - min(start for start, _ in fake.spans)
    ideal = rate_limits.ideal_seconds(make(PER_MINUTE, 60), CALLS, LATENCY, 6)
    return seconds / ideal, (len(fake.spans) - CALLS) / CALLS


def long_chain(folder):
    seconds = []
    for steps in (100, 1000):
        project = workload_on_a_fake(folder / str(steps))
        (project / "evals/corpus/long.json").write_text(json.dumps(case("long", steps)))
        with FakeApi() as fake:
            record(project, fake, "--variants=baseline", "--cases=long")
        seconds.append(fake.spans[-1][1] - fake.spans[0][0])
    return within("a chain of 1,000 steps against 100", seconds[1] / seconds[0], 15, "×")


def main():
    with tempfile.TemporaryDirectory() as name:
        held = [long_chain(Path(name))]
        with ThreadPoolExecutor(len(KINDS)) as pool:  # they mostly wait
            results = list(pool.map(limited, KINDS, [Path(name)] * len(KINDS)))
    for kind, (ratio, rejections) in zip(KINDS, results, strict=True):
        what = f"{PER_MINUTE} a minute, {kind.replace('_', ' ')}"
        held.append(within(what, ratio, 1.3, "×"))
        held.append(within(f"{what}: rejections", rejections, 0.5, " an answer"))
    return not all(held)


if __name__ == "__main__":
    sys.exit(main())
