"""A long run of the tests' state machine: python -m benchmarks.user_moves [EXAMPLES [SEED]]"""

import sys
import time

from tests.user_machine import explore, workplace

EXAMPLES = 60
MOVES = 12


def main(examples=EXAMPLES, seed=0):
    started = time.process_time()
    with workplace() as machine:
        explore(machine, examples, MOVES, seed)
    print(*(f"{name}: {count}" for name, count in machine.seen.items()), sep="\n")
    print(f"no invariant broke, in {time.process_time() - started:.0f} s of CPU")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
