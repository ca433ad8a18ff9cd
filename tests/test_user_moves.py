"""A short run of the state machine. `python -m benchmarks.user_moves` is the long one."""

from .user_machine import explore, workplace


def test_the_invariants_hold_after_each_of_a_user_s_moves():
    with workplace() as machine:
        explore(machine, examples=6, moves=8)
    # The invariants would hold trivially in a run that met none of these.
    for event in ("green", "runs on labels made untrue", "failures that printed a command"):
        assert machine.seen[event], machine.seen
