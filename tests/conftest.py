import os

import pytest
from hypothesis import HealthCheck, settings

from . import preloaded  # noqa: F401
from .fake_api import FakeApi
from .project import KEY, OPENAI_KEY, Project

pytest_plugins = ["pytester"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.fixture
def api(monkeypatch):
    """The fake, and an environment from which no client can reach any other host."""
    for name in list(os.environ):
        if (
            name.startswith(("ANTHROPIC_", "OPENAI_", "GITHUB_", "LABEL_EVAL"))
            or "proxy" in name.lower()
        ):
            monkeypatch.delenv(name)
    with FakeApi() as fake:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", fake.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
        monkeypatch.setenv("OPENAI_BASE_URL", f"{fake.url}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", OPENAI_KEY)
        monkeypatch.setenv("HTTPS_PROXY", fake.url)  # which refuses to tunnel
        # Nothing here uses TLS, and every client would spend 50 ms on loading the certificates.
        monkeypatch.delenv("SSL_CERT_FILE", raising=False)
        monkeypatch.setenv("SSL_CERT_DIR", os.devnull)
        monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # no test cuts the power
        yield fake


@pytest.fixture
def empty(pytester, api, monkeypatch):
    """A folder with no project in it."""
    monkeypatch.setenv("PYTEST_ADDOPTS", "-p no:hypothesispytest -p no:anyio")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setattr("sys.dont_write_bytecode", True)  # tests edit files within one second
    return Project(pytester)


@pytest.fixture
def project(empty):
    return empty.scaffold()


@pytest.fixture
def recorded(project, api):
    assert project.record().ret == 0
    assert api.calls() == 8
    return project
