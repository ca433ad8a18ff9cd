import pytest

from ..fake_api import DROP, Response, failure, message
from ..project import KEY, step

ORGANISATION = "0f1e2d3c-aaaa-bbbb-cccc-0123456789ab"
SECRETS = [KEY, ORGANISATION, "token-77aa11", "cookie-88bb22", "header-99cc33", "path-00dd44"]
HEADERS = {"anthropic-organization-id": ORGANISATION, "set-cookie": "s=cookie-88bb22"}
ECHO = f"{KEY} header-99cc33 /path-00dd44/v1"


@pytest.mark.parametrize(
    "reply",
    [
        Response(message("Found the stale lock", gateway=ECHO).body, headers=HEADERS),
        message(f"Echoed {ECHO}"),
        failure(400, f"{ECHO} of {ORGANISATION}", **HEADERS),
        failure(401, f"{ECHO} of {ORGANISATION}", **HEADERS),
        Response(f"<html>{ECHO}</html>"),
        DROP,
    ],
)
def test_no_secret_reaches_a_file_or_the_terminal(project, api, monkeypatch, reply):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", f"{api.url}/path-00dd44")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "token-77aa11")
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", "x-team: header-99cc33")
    project.write("evals/test_more.py", "def test_more(label_chain): assert False")
    api.answer = lambda request: reply
    result = project.record(
        "--log-file=log",
        "--log-level=DEBUG",
        "--showlocals",
        "--full-trace",
        "-vv",
        "--junitxml=junit.xml",
    )
    assert api.headers[0]["x-team"] == "header-99cc33"
    files = b"".join(project.files(".").values()).decode()
    assert [secret for secret in SECRETS if secret in result.text + files] == []
    assert api.url[7:] not in files  # the terminal shows the host on purpose


@pytest.mark.parametrize("option", ["--record-mode=once", "--record-mode=none", "--dry"])
def test_a_case_that_holds_the_key_is_never_sent_stored_or_shown(project, api, option):
    project.corpus({"id": "c", "steps": [step("env", "x" * 590 + KEY)]})
    result = project.run(option)
    assert (result.ret, api.calls(), project.files()) == (4, 0, {})
    assert not any(project.files("results").values())  # there may be an empty lock file
    assert "the case `c` holds the value of ANTHROPIC_API_KEY" in result


def test_a_builder_s_file_and_a_key_in_its_message_stay_out(project, api):
    project.write("evals/variants.yaml", "baseline: {instruction: x, builder: 'app.py:build'}")
    code = "import os\nPASSWORD = 'hush'\ndef build(calls): return calls[0].output"
    project.write("app.py", code)
    assert (project.record().ret, api.calls()) == (0, 4)
    assert b"hush" not in b"".join(project.files("results").values())
    project.write("app.py", code + " + os.environ['ANTHROPIC_API_KEY']")
    result = project.run("--record-mode=new_episodes")
    assert (result.ret, api.calls(), KEY in result) == (4, 0, False)
