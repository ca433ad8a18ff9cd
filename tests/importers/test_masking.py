import json
import random
import re
import string

import pytest

from benchmarks import masking
from pytest_activity_labels.importers.privacy.masker import Masker, Surroundings

from .. import traffic
from .cases import INPUTS, calls, cases, imported, intents, written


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
        ("sqlcmd -U sa -P {} -Q 'select 1'", "harbourlamp"),
        ("smtp.login('alerts', '{}')", "snow on cedar"),
        ("secret = process.env.JWT_SECRET || '{}'", "tall-grass"),
        ('RESTIC_PASSWORD="{}" restic backup', "boxes in the attic"),
        ("Temporary password:\n  {}\n", "crooked-pine-lane"),
        ("The password for the staging box is {}.", "velvet-antler-soup"),
        ("User: ana\nPassword: {}", "sunflower"),
        ('{{"error": null, "password": "{}"}}', "hollyberry"),
        ("<dt>Password</dt><dd>{}</dd>", "bluebell"),
        ('<input type="password" name="k1" value="{}">', "creakystairs"),
        ("The gate code is {}, on the left.", "7316"),
        ("INSERT INTO users (login, password) VALUES ('ana', '{}')", "peartree"),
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
        "docker run -u app -p 8080:80 web && mkdir -p build",
        "Login failed, error code is 4012",
        "Password policy: corp-default-strict",
        "Password rotated on db.c9akciq32xqz.example",
        "Saved /var/folders/k2m9qv4tnd0hb6rcw3nz8d5h/out",
        "Signing key OK. Uploaded 5.12.0-rc.3+a91f4c",
        "Fehler: Das Passwort ist abgelaufen.",
        "Senha: bloqueada após 3 tentativas",
        '{"errors": {"password": ["trop court"]}}',
        'Error: secret "api-db-credentials" not found',
        "existingSecret: keycloak-admin-v2",
        'rpassword = "7.3.1"',
        "token leak in redirect, GHSA-7q2m-x9v4-hc6r",
        "Restored key linux-x64-pnpm-4be19c07d2a8",
        "Password changed, notified team-ops-24x7",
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


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("<dt>Applicant name</dt><dd>Noor Haddad</dd>", "<dd>Name1 Name2</dd>"),
        ("   subject  birth_date\n0      101  1956-06-21", "101  1901-01-01"),
        ("생년월일: 1987년 10월 2일", ": 1901-01-01"),
    ],
)
def test_a_label_or_a_heading_gives_a_personal_value_away(text, masked):
    assert Masker().text(text).endswith(masked)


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
    masker.value([{"password": noise(30)}, {"password": "postgres"}], Surroundings())
    assert masker.repeats(f"postgres has {noise(30)[:20]}…") == "postgres has [MASKED]…"


def test_a_list_is_read_as_a_command_or_as_a_table():
    command = ["mosquitto_pub", "-u", "sensor", "-P", "dewpoint"]
    assert Masker().value(command, Surroundings()) == [*command[:-1], "[MASKED]"]
    table = [["Room", "Donor name"], [4, "Noor Haddad", "late"]]
    assert Masker().value(table, Surroundings()) == [table[0], [4, "Name1 Name2", "late"]]


def test_secrets_can_be_kept(project):
    project.write("a.json", json.dumps(traffic.anthropic("password=opensesame99")))
    project.cli("import", "a.json", "--keep-secrets")
    assert b"opensesame99" in b"".join(project.files("evals").values())


def test_a_short_name_does_not_hide_a_code():
    masker = Masker()
    assert masker.repeats(masker.text("first_name: Mia\nMia flies to MIA")).endswith(
        "1 flies to MIA"
    )


def test_secrets_that_nothing_names_are_gone(project):
    project.cli("import", INPUTS / "secret-leaks.jsonl")
    assert len(cases(project)) == 5
    for secret in ("Lantern", "Moss42", "yk3Rw", "pe7Tz", "9fQ2mZ7x", "Yt1Rr", "wicker", "Birke"):
        assert secret not in written(project)
    assert "imported 0 cases" in project.cli("import", INPUTS / "secret-leaks.jsonl")


def test_outcomes_stay_even_after_a_word_like_password(project):
    assert "found nothing to mask" in project.cli("import", INPUTS / "harmless-values-masked.jsonl")
    kept = ["Must contain at least one digit", "FAILED", "/home/dashboard", "unbound variable"]
    for outcome in [*kept, "color.brand.500", "24880192", "RATE_USD_PER_1M", "async ()"]:
        assert outcome in written(project)


def test_a_possible_secret_has_one_stand_in_that_shows_only_its_shape():
    text = "typed {0}, then {0} and Harbour!77x"
    masked = Masker().text(text.format("Lantern*Moss42"))
    first, second, other = re.fullmatch("typed (.*), then (.*) and (.*)", masked).groups()
    assert first == second != other
    assert re.fullmatch(r"[A-Z][a-z]{6}\*[A-Z][a-z]{3}\d\d", first)
    assert Masker().text(text.format("Cabinet*Fern90")) == masked


def test_a_customer_is_replaced_wherever_the_run_repeats_them(project):
    address = {"address1": "14 Larch Row", "city": "Dayton", "zip": "45402"}
    record = {"first_name": "Odile", "last_name": "Wu", "dob": "1984-07-19", "address": address}
    said = "Odile Wu of 14 Larch Row, born July 19, 1984, holds NO6JO3."
    log = traffic.turn("a", {"user": "odile_wu_36"}, json.dumps(record))
    [case] = imported(project, log + traffic.turn("b", "NO6JO3", said=said))
    assert intents(case)[1] == "Name1 Name2 of 1 Example Street, born 1901-01-01, holds NO6JO3."
    assert calls(case)[0][0][1] == {"user": "name1_name2_36"}
    assert not re.search("(?i)odile|larch|dayton|45402|1984", written(project))


@pytest.mark.parametrize(("kind", "value"), [("secret", "meadow"), ("outcome", "Harbour!77x")])
def test_the_benchmark_can_fail(tmp_path, kind, value):
    row = {"kind": kind, "tool": "sh", "input": "ls", "output": value, "value": value}
    (tmp_path / "set").write_text(json.dumps(row))
    assert masking.main(tmp_path / "set")
