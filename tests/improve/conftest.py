import pytest

from ..project import case
from .world import GOOD, START, World, fenced

JUDGE = "claude-sonnet-4-5"


def rates(instruction):
    return (0, 0.05, 0) if "output shows" in instruction else (0.6, 0.2, 0.2)


@pytest.fixture
def tunable(project):
    """Thirty cases of one step, a judge, and one variant."""
    project.suite(judge={"model": JUDGE}, gates={"errors": 0})
    project.write("evals/variants.yaml", f"# Ours.\nbaseline:\n  instruction: {START}\n")
    project.corpus(*(case(f"job{number}") for number in range(30)))
    return project


@pytest.fixture
def world(api):
    """The first proposal mends most faults, and the proposer then has no other idea."""
    return World(api, rates, lambda number: fenced(GOOD))
