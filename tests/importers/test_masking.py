import json
import random
import string

import pytest

from pytest_activity_labels.importers.privacy.masker import Masker

from .. import traffic


def noise(size, alphabet=string.ascii_letters + string.digits):
    """Made here, so that the repository holds nothing that looks like a credential."""
    return "".join(random.Random(size).choices(alphabet, k=size))


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("key is {}", f"sk-ant-api03-{noise(93)}AA"),
        ("remote: {}", f"ghp_{noise(36)}"),
        ("id {} found", f"AKIA{noise(16, string.ascii_uppercase)}"),
        ("aws_secret_access_key = {}", noise(40)),
        ("sent with {}", f"SG.{noise(22)}.{noise(43)}"),
        ("curl -H 'Authorization: Bearer {}'", noise(30)),
        ("postgres://app:{}@db.example.com/main", "hunter2hunter"),
        ("A=1\nDB_PASSWORD={}\nB=2", "correct-horse"),
        ('{{"body": "{{\\"client_secret\\": \\"{}\\"}}"}}', noise(24)),
        ('DB_PASSWORD="{}"', "$Xk9(a&b c;d"),
        ("  password: {}", "correct horse battery"),
        ('db_password     = "{}"', "hunter2"),
        ('API_KEY: str = "{}"', "plainwords"),
        ("SECRET_KEY_BASE={}", noise(64, "0123456789abcdef")),
        ("- name: DB_PASSWORD\n  value: {}", noise(12)),
        ("<password>{}</password>", noise(12)),
        ('iv = "{}"', noise(16, "0123456789abcdef")),
        ("mysql -uroot -p{} main", noise(12)),
        ("mysql --password {} main", "tr0ub4dor"),
        ("-----BEGIN RSA PRIVATE KEY-----\n{}", noise(64)),
        ("session {}", f"eyJ{noise(20)}.eyJ{noise(30)}.{noise(43)}"),
    ],
)
def test_a_secret_in_text(text, secret):
    masked = Masker().text(text.format(secret))
    assert "[MASKED]" in masked
    assert secret[-8:] not in masked


@pytest.mark.parametrize(
    "text",
    [
        f"commit {noise(40, '0123456789abcdef')}",
        "request 0f1e2d3c-aaaa-4bbb-8ccc-0123456789ab done",
        "max_tokens: 256, input_tokens=1200",
        "password = os.environ['DB_PASSWORD']",
        "export API_KEY=$API_KEY",
        "Failed to refresh token: connection refused",
        "--- PASS: TestLogin2 (0.00s)",
        "cat: /etc/passwd: Permission denied",
        "const token = await getToken(); OpenAI(api_key=api_key)",
        '{"issue_key": "PROJ-1234", "nextPageToken": "page2of9000"}',
        "tests/test_password_reset.py::test_token PASSED",
    ],
)
def test_ordinary_output_is_left_alone(text):
    assert Masker().text(text) == text


def test_import_masks_by_default_before_it_cuts_and_says_how_many(project):
    token, password = f"ghp_{noise(36)}", "opensesame99"
    output = f"logged in with {password} ".ljust(580, ".") + f" {token}"
    project.write("a.json", json.dumps(traffic.anthropic(output, {"password": password})))
    result = project.cli("import", "a.json")
    written = b"".join(project.files("evals").values()).decode()
    assert f"masked {written.count('[MASKED]')} secrets" in result
    assert token[:12] not in written
    assert password not in written + result.text


def test_a_known_secret_is_masked_where_it_was_cut_but_a_word_is_not():
    masker = Masker()
    masker.value([{"password": noise(30)}, {"password": "postgres"}])
    assert masker.for_repeats()(f"postgres has {noise(30)[:20]}…") == "postgres has [MASKED]…"


def test_secrets_can_be_kept(project):
    project.write("a.json", json.dumps(traffic.anthropic("password=opensesame99")))
    project.cli("import", "a.json", "--keep-secrets")
    assert b"opensesame99" in b"".join(project.files("evals").values())
