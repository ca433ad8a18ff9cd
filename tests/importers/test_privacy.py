"""A person's words, secrets that only the call gives away, and personal data."""

import pytest

from pytest_activity_labels.importers.events import LoggedBatch, ToolCall, ToolResult
from pytest_activity_labels.importers.making import StepMaker
from pytest_activity_labels.importers.privacy.masker import Masker

from ..traffic import HUMAN, turn
from .cases import INPUTS, calls, cases, imported, run_import, written

HASH = "0f1e2d3c4b5a69788796a5b4c3d2e1f00f1e2d3c"


def masked_output(given, output):
    tool, given = given if isinstance(given, tuple) else ("Bash", {"command": given})
    [step] = StepMaker(600, Masker()).steps(
        [LoggedBatch([ToolCall("", tool, given, ToolResult("", output))])]
    )
    return step.payload.entries[0].tool_output


def test_a_reason_for_rejecting_a_call_is_left_out(project):
    project.cli("import", INPUTS / "rejection-reason.jsonl")
    [[(_, _, error)]] = calls(*cases(project))
    assert error.startswith("failed: ") and "The user declined" in error
    assert "blue mat" not in written(project)


@pytest.mark.parametrize(
    ("tool", "output", "failed"),
    [
        ("sh", "The user doesn't want to proceed. To tell you how, the user said:\n{}", True),
        ("sh", "Permission for this tool use was denied. The user said {}", True),
        ("sh", "User rejected the tool call. {}", False),
        ("sh", "Blocked: {}", True),
        ("sh", 'Your questions have been answered: "Which?"="{}"', False),
        ("sh", "ok\n<system-reminder>\nThe user sent the following message:\n{}", False),
        ("sh", "The tool ran. <feedback>{}</feedback>", False),
        ("sh", '{{"status": "denied", "feedback": "{}"}}', False),
        ("sh", '{{"approved": false, "reason": "{}", "id": 1, "at": 2}}', False),
        ("sh", '{{"error": "User rejected the call: {}"}}', False),
        ("sh", '{{"content": [{{"type": "text", "text": "User declined: {}"}}]}}', False),
        ("sh", "[Operation Cancelled] Reason: {}", True),
        ("ExitPlanMode", "Plan needs revision. User feedback: {}", False),
        ("AskUserQuestion", "{}", False),
        ("mcp__desk__ask_human", "{}", False),
        ("request_user_input", '{{"answers": ["{}"]}}', False),
    ],
)
def test_what_a_person_typed_is_left_out_of_results_and_of_captured_prompts(
    project, tool, output, failed
):
    output = output.format(HUMAN)
    prompt = f"Tool calls:\n- {tool}(b) → {'ERROR: ' * failed}{output}\n- ls(.) → kept\n\nLabel:"
    run_import(project, turn("a", "a", output, tool, failed=failed))
    run_import(project, [{"prompt": prompt}])
    assert len(cases(project)) == 2
    assert HUMAN not in written(project)
    assert "ls(.) → kept" in written(project)


@pytest.mark.parametrize(
    ("tool", "output"),
    [
        ("get_user_feedback_stats", "4.2 of 5"),
        ("charge", '{"status": "declined", "reason": "insufficient funds"}'),
        ("list_events", '[{"event": "User cancelled the order"}]'),
    ],
)
def test_a_tool_s_own_words_about_users_stay(project, tool, output):
    assert calls(*imported(project, turn("a", "a", output, tool))) == [[(tool, "a", output)]]


def test_a_call_that_was_declined_without_a_reason_failed(project):
    [case] = imported(project, turn("a", "a", "exec command rejected by user"))
    assert calls(case)[0][0][2] == "failed: exec command rejected by user"


def test_pydantic_ai_s_reason_for_a_denial_is_left_out(project):
    call = {"part_kind": "tool-call", "tool_name": "rm", "tool_call_id": "1"}
    denial = call | {"part_kind": "tool-return", "outcome": "denied", "content": HUMAN}
    messages = [{"kind": "response", "parts": [call]}, {"kind": "request", "parts": [denial]}]
    assert "failure" in imported(project, messages)[0].tags
    assert HUMAN not in written(project)


@pytest.mark.parametrize(
    "speaker",
    [{"type": "TextMessage", "source": "ann"}, {"role": "assistant", "name": "user_proxy"}],
)
def test_a_person_who_speaks_as_one_of_a_team_of_agents_is_left_out(project, speaker):
    call = {"role": "assistant", "function_call": {"name": "ls"}}
    imported(project, [speaker | {"content": HUMAN}, call, {"role": "function", "content": "a"}])
    assert len(cases(project)) == 1
    assert HUMAN not in written(project)


def test_the_ai_sdk_s_reason_for_a_denial_is_left_out(project):
    part = {"type": "tool-rm", "toolCallId": "1", "state": "output-denied"}
    part["approval"] = {"approved": False, "reason": HUMAN}
    [case] = imported(project, [{"role": "assistant", "parts": [part]}])
    assert "failure" in case.tags
    assert HUMAN not in written(project)


@pytest.mark.parametrize(
    ("given", "output", "secret"),
    [
        ("echo $DB_PASSWORD", "{}\n", "tulipmoon"),
        ('cd app && echo "${DB_PASSWORD}"', "{}", "correct horse battery"),
        ('echo "it is $DB_PASS"', "it is {}", "tulipmoon"),
        ("printenv STRIPE_KEY", "stdout:\n{}", "a1b2c3d4e5f6"),
        ("""python -c 'print(os.environ["API_TOKEN"])'""", "{}", "a1b2c3d4e5f6"),
        ("cat ~/.config/app/token.txt", "{}", HASH),
        ("cat /run/secrets/db", "{}", "tulipmoon"),
        ("cat ~/.pgpass", "db:6543:main:app:{}", "tulip moon"),
        ("cat ~/.netrc", "machine a.com login bob password {}", "tulipmoon"),
        ("cat .htpasswd", "bob:{}", "rqXexS6ZhobKA"),
        ("cat copy", "root:{}:19000:0:99999:7:::", "$6$saltsalt$abcdefghijklmnop"),
        ("cat userlist.txt", '"app" "{}"', "tulipmoon"),
        ("cat ~/.passwd-s3fs", "bucket:user:{}", "tulipmoon"),
        ("cat /etc/ppp/chap-secrets", "# client server secret\nann vpn {} *", "tulipmoon"),
        ("cat /etc/ipsec.secrets", ': PSK "{}"', "tulip moon"),
        ("cat /etc/openvpn/auth.txt", "ann\n{}", "tulipmoon"),
        ("cat wp-config.php", "define( 'DB_PASSWORD', '{}' );", "tulipmoon"),
        ("cat app.ini", "[db]\n  user = app\n  password = {}", "tulipmoon"),
        ("cat .msmtprc", "user ann\npassword {}\n", "tulipmoon"),
        ("cat users", "ann:{{PLAIN}}{}:1000", "tulipmoon"),
        ("az storage account keys list -o tsv", "{}", "a1b2c3d4e5f6"),
        ("cat wpa.conf", 'psk="{}"', "tulipmoon"),
        ("cat users.csv", 'name,password\n"Lee, Ann",{}', "tulipmoon"),
        ("kubectl get all -o yaml", "data:\n  dsn: {}\nkind: Secret\ntype: Opaque", "dHVsaXA="),
        ("kubectl get all -o json", '{{"data": {{"dsn": "{}"}}, "kind": "Secret"}}', "dHVsaXA="),
        ("kubectl get secret a -o jsonpath={.data}", '{{"dsn":"{}"}}', "dHVsaXA="),
        ("redis-cli CONFIG GET requirepass", '1) "requirepass"\n2) "{}"', "tulipmoon"),
        ("terraform output -raw db_password", "{}", "tulipmoon"),
        ('ls; echo "on $DB_HOST with $ADMIN_PW."', "a\non shop with {}.", "tulipmoon"),
        ("printenv A B PGPASSWORD C D", "shop\nanna\n{}\nmain\nutf8", "tulipmoon"),
        ("echo $PGHOST; echo ${GITHUB_PAT}", "shop\n{}", "a1b2c3d4e5f6"),
        ("openssl rand -hex 20 | tee .api_token", "{}", HASH),
        ("sed -n 1p ~/.vault_pass", "{}", "tulipmoon"),
        ("node -p process.env.MAIL_KEY", "{}", "a1b2c3d4e5f6"),
        (("python", {"code": "print(open('token.txt').read())"}), "{}", "a1b2c3d4e5f6"),
        (("read_file", {"path": r"D:\My Keys\api_key.txt"}), "{}", "a1b2c3d4e5f6"),
        (("secrets_manager", {"action": "get", "id": "prod/db"}), "{}", "tulipmoon"),
        ("history", "gh secret set NPM --body {}", "tulipmoon"),
        ("history", "htpasswd -b users ann {}", "tulipmoon"),
        ("history", "keytool -list -storepass {}", "tulipmoon"),
        ("gh auth token", "{}", "a1b2c3d4e5f6"),
        ("jq -r .api_key settings.json", "{}", "a1b2c3d4e5f6"),
        ("psql -c 'table users'", " id | password\n----+---\n  1 | {}\n(1 row)", "tulipmoon"),
        (("Read", {"file_path": "/srv/.deploy_token"}), "     1→{}\n", "a1b2c3d4e5f6"),
        (("get_env", {"name": "DB_PASSWORD"}), "{}", "tulipmoon"),
        (
            ("shell", {"command": ["sh", "-c", "printenv API_KEY"]}),
            "Exit code: 0\nOutput:\n{}",
            "a1b2c3d4",
        ),
    ],
)
def test_a_secret_that_the_input_gives_away(given, output, secret):
    assert masked_output(given, output.format(secret)) == output.format("[MASKED]")


@pytest.mark.parametrize(
    ("given", "output"),
    [
        ("git log --grep token --format=%H", HASH),
        ("echo $API_KEY | sha256sum", f"{HASH}  -"),
        ('[ -n "$API_KEY" ] && echo configured', "configured"),
        ('curl -H "Authorization: Bearer $TOKEN" x | jq -r .id; echo done', "ord_12345678\ndone"),
        ("echo $PWD $MAX_TOKENS", "/srv/app1 128000"),
        ("cat src/token.py", "import os\nlexer"),
        ("cat ~/.token", "cat: /root/.token: No such file or directory"),
        ("cat /etc/passwd", "root:x:0:0:root:/root:/bin/bash"),
        ("cat a.py", "def f(given):\n    password = given\n    user, password = pair"),
        ("cat b.py", "auth: WorkloadIdentityProvider"),
        ("kubectl get secret -o name", "secret/shop-tls1"),
        ("kubectl get cm -o yaml", "data:\n  mode: cHJvZA==\nkind: ConfigMap"),
        ("terraform output -raw cluster_name", "shop-prod-01"),
        ("cat user.py", "self.password = password\nlogin(password=password)"),
        ("cat example.yaml", "api_key: YOUR_API_KEY\nsecond_pass: skipped"),
        (f"echo {'$HOME' * 200} | wc -c", "1001"),
        ("tool --help", "--password PASSWORD  to log in with"),
        ("npm run get-token-list", "finished"),
        ("ls secrets/", "db_password\napi_key2"),
        (("get_article", {"topic": "password"}), "Reset it under Settings"),
    ],
)
def test_output_that_only_has_to_do_with_a_secret_stays(given, output):
    assert masked_output(given, output) == output


def test_a_captured_prompt_is_masked_in_the_same_way(project):
    prompt = 'Tool calls:\n- sh({{"cmd":"echo $DB_PASSWORD"}}) → {}\n- who() → {}\n\nLabel:'
    step = {
        "prompt": prompt.format("tulip9moon", "ann@gmail.com"),
        "productionLabel": "Got tulip9moon",
    }
    [case] = imported(project, [step])
    assert case.steps[0].verbatim == prompt.format("[MASKED]", "person1@example.com")
    assert case.steps[0].production_label == "Got [MASKED]"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "a@gmail.com, A@gmail.com, b@corp.test.",
            "person1@example.com, person1@example.com, person2@example.com.",
        ),
        ("+1 (415) 555-2671 or 415-555-2671", "+1 (555) 555-0101 or 555-555-0101"),
        ("020 7946 0958, phone: 5551234567", "555 5555 0101, phone: 5555550102"),
        ("电话+86 138 0013 8000。", "电话+86 555 5555 0101。"),
        ("4111 1111 1111 1111 12/27", "4999 9999 9999 0001 12/27"),
        ("7,378282246310005,9", "7,399999999990001,9"),
        ("BE68 5390 0754 7034 EUR", "BE00 9999 9999 0001 EUR"),
        ("be68539007547034, BE68-5390-0754-7034", "be00999999990001, BE00-9999-9999-0001"),
        ("+81-3-1234-5678", "+81-5-5555-0101"),
        ("4111.1111.1111.1111", "4999.9999.9999.0001"),
        ("415\u2011555\u20112671", "555\u2011555\u20110101"),
        ("0044 20 7946 0958", "5555 55 5555 0101"),
        ("手机号13800138000 teléfono: 612 345 678", "手机号55555550101 teléfono: 555 550 102"),
        ("id,phone\n1735689600,4155552671", "id,phone\n1735689600,5555550101"),
        ("| a | mobile |\n|-|-|\n| b | 4155552671 |", "| a | mobile |\n|-|-|\n| b | 5555550101 |"),
        ("file:///c%3A/Users/ann/a", "file:///c%3A/Users/someone1/a"),
        ("cwd=%2Fhome%2Fann%2Fa", "cwd=%2Fhome%2Fsomeone1%2Fa"),
        (r"\\wsl$\Ubuntu\home\ann", r"\\wsl$\Ubuntu\home\someone1"),
        ("account number: 12345678", "account number: 99990001"),
        (
            r"/home/ann/a C:\Users\Ann Lee\b /Users/ann",
            r"/home/someone1/a C:\Users\someone2\b /Users/someone1",
        ),
        (r'{"a": "x\nann@gmail.com"}', r'{"a": "x\nperson1@example.com"}'),
    ],
)
def test_personal_data_gets_a_stand_in_of_the_same_look(text, expected):
    assert Masker().text(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "1735689600000 1735689600 2026-12-01 10:00:00 +0100 20261201100000 05/12/2026",
        "v1.22.333 192.168.100.200 +37.7749295 0.4111111111111111 978-3-16-148410-0",
        "order_id: 4111111111111111, 4111111111111112, ERR-415-555-2671, 100 200 3000",
        "git@github.com:a/b.git icon@2x.png react@18.2.0 x@self.weight\n+@pytest.mark.slow",
        "ssh -i a.pem ubuntu@build.acme.com, sizes 256 512 1024, 0012 3456 7890",
        "https://site.com/home/about src/home/main /api/Users/ann /home/runner/work",
    ],
)
def test_what_only_resembles_personal_data_stays(text):
    assert Masker().text(text) == text


PERSONAL = [
    *turn("a", {"to": "ann@gmail.com", "phone": 4155552671}, "saved in /home/annlee/out"),
    *turn("b", "ls -l", "annlee wrote to ann@gmail.com with password=opensesame99"),
]


def test_a_value_has_one_stand_in_throughout_its_case_and_the_summary_counts_by_kind(project):
    result = run_import(project, PERSONAL)
    assert [batch[0][1:] for batch in calls(*cases(project))] == [
        ({"to": "person1@example.com", "phone": "5555550101"}, "saved in /home/someone1/out"),
        ("ls -l", "someone1 wrote to person1@example.com with password=[MASKED]"),
    ]
    assert "masked 1 secret, 1 e-mail address, 1 phone number, 1 user name" in result


def test_personal_data_can_be_kept(project):
    run_import(project, PERSONAL, "--keep-personal-data")
    assert "annlee wrote to ann@gmail.com with password=[MASKED]" in written(project)
