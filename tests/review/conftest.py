import pytest

from ..project import case
from .voting import Review, labeller


@pytest.fixture
def eight(project, api):
    """Eight cases of one step, recorded. Every label of `candidate` starts with "Saw"."""
    project.corpus(*(case(f"c{n}") for n in range(8)))
    project.suite()
    api.answer = labeller
    project.record()
    return project


@pytest.fixture
def review(project):
    """Starts `activity-labels review` in a process of its own."""
    started = []

    def start(*names):
        started.append(Review(names or ("baseline", "candidate")))
        return started[-1]

    yield start
    for one in started:
        one.kill()
