import contextlib
import shutil

import pytest

from ..project import case
from .voting import labeller, served


@pytest.fixture(scope="session")
def recorded_once(tmp_path_factory):
    return tmp_path_factory.mktemp("eight")


@pytest.fixture
def eight(project, api, recorded_once):
    """Eight cases of one step, recorded. Every label of `candidate` starts with "Saw"."""
    project.corpus(*(case(f"c{n}") for n in range(8)))
    project.suite()
    api.answer = labeller
    if any(recorded_once.iterdir()):
        shutil.copytree(recorded_once, project.root, dirs_exist_ok=True)
    else:
        project.record()
        for folder in ("cassettes", "results"):
            shutil.copytree(project.root / folder, recorded_once / folder)
    return project


@pytest.fixture
def review(project):
    """Starts a review of `candidate` against `baseline`, with its server in a thread."""
    with contextlib.ExitStack() as stack:
        yield lambda: stack.enter_context(served(project))
