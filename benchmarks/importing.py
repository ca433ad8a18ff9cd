"""Peak memory of importing a 200 MB transcript: python -m benchmarks.importing"""

import sys
import tempfile
from pathlib import Path

from tests import traffic

from .measuring import COMMAND, run, within

SIZE = 200_000_000
OUTPUT = "\n".join(f"src/module_{n}.py:{n}: def handle_{n}(request):" for n in range(200))


def write_transcript(path):
    """Sessions of 200 steps, with 8 KB of output in every other one."""
    with path.open("w") as file:
        turn = 0
        while file.tell() < SIZE:
            lines = traffic.jsonl(traffic.transcript(f"s{turn // 100}", f"{turn} {OUTPUT}"))
            for key in ("id", "tool_use_id", "uuid"):
                lines = lines.replace(f'"{key}": "', f'"{key}": "{turn}-')
            file.write(lines)
            turn += 1


def main():
    with tempfile.TemporaryDirectory() as folder:
        write_transcript(Path(folder, "large.jsonl"))
        run([*COMMAND, "init"], folder)
        held = []
        for options in (["--limit=10"], []):
            cost = run([*COMMAND, "import", "large.jsonl", *options], folder)
            cases = len(list(Path(folder).glob("evals/corpus/claude-code-*")))
            what = f"import of 200 MB {' '.join(options)}"
            detail = f"{cases} cases in {cost.seconds:.0f} s"
            held.append(within(what, cost.megabytes, 200, " MB", detail))
    return not all(held)


if __name__ == "__main__":
    sys.exit(main())
