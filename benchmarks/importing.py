"""Time and peak memory of importing a 200 MB transcript: python -m benchmarks.importing [MB]"""

import itertools
import sys
import tempfile
from pathlib import Path

from tests import traffic

from .measuring import COMMAND, run, within

OUTPUT = "\n".join(f"src/module_{n}.py:{n}: def handle_{n}(request):" for n in range(200))
SESSION_STEPS = (2, 2, 2, 4, 4, 4, 6, 6, 6, 8, 8, 10, 10, 12, 14, 16, 20, 26, 40, 200)


def write_transcript(path, size):
    """Sessions of 2 to 200 steps, 20 on average, with 10 KB of output in every other step."""
    turns = itertools.count()
    with path.open("w") as file:
        for session, steps in enumerate(itertools.cycle(SESSION_STEPS)):
            if file.tell() >= size:
                return
            for turn in itertools.islice(turns, steps // 2):
                lines = traffic.jsonl(traffic.transcript(f"s{session}", f"{turn} {OUTPUT}"))
                for key in ("id", "tool_use_id", "uuid"):
                    lines = lines.replace(f'"{key}": "', f'"{key}": "{turn}-')
                file.write(lines)


def import_cost(transcript, *options):
    """Into a new project. Returns the cost and the number of cases."""
    with tempfile.TemporaryDirectory() as folder:
        run([*COMMAND, "init"], folder)
        cost = run([*COMMAND, "import", str(transcript), *options], folder)
        return cost, len(list(Path(folder, "evals/corpus").iterdir()))


def main(megabytes=200):
    held, seconds = [], []
    with tempfile.TemporaryDirectory() as folder:
        transcript = Path(folder, "large.jsonl")
        write_transcript(transcript, megabytes * 10**6)
        for options in (["--sample=50"], []):
            cost, cases = import_cost(transcript, *options)
            what = f"import of {megabytes} MB {' '.join(options)}"
            detail = f"{cases} cases in {cost.seconds:.0f} s"
            held.append(within(what, cost.megabytes, 200, " MB", detail))
            seconds.append(cost.seconds)
    held.append(within("the sample's time, against the whole", seconds[0] / seconds[1], 0.25, "×"))
    return not all(held)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
