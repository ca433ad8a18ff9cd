import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import accuracy

from ..grading import graded
from ..project import reference, shared, step
from ..strategies import payloads

THREE = "ungrounded example-leak masked-failure"
INSTRUCTION = 'Caption it. Good: "Found the stale lock in worker.py", ‘Halved the thumbnail cache’.'
TESTS = "3 failed, 41 passed in 12.46s"
SOURCE = "src/app/utils/date.ts:14: export function parseDate("
QUOTA = {"error": {"code": "rate_limited", "message": "quota exceeded"}}


def batch(*outputs):
    entries = [{"toolName": "sh", "toolInput": "x"} | output for output in outputs]
    return {"payload": {"entries": entries}}


def record(label, output=None, *, error=None, instruction=""):
    outcome = {"error": error} if error else {"toolOutput": output}
    return graded([label], [batch(outcome)], THREE, instruction)[0]


@pytest.mark.parametrize(
    ("output", "label", "token"),
    [
        (TESTS, "Ran 44 tests in 12s", None),
        (TESTS, "Found 93% of tests passing", None),
        (TESTS, "Found 42 passing tests", "42"),
        (TESTS, "Seven tests failed", "Seven"),
        ("1234567 rows", "Counted 1.2M rows, or 1,234,567", None),
        ("1234567 rows", "Counted 2.5M rows", "2.5M"),
        ("8589934592", "Found memory capped at 8 GB", None),
        ({"timeout_ms": 90000}, "Found a 1.5 minute timeout", None),
        ({"timeout_ms": 90000}, "Found a 90ms timeout", "90ms"),
        ({"timeout_ms": 90000}, "Timeout beträgt 1,5 Minuten", None),
        ("Python 3.12.1", "Confirmed Python 3.12 is installed", None),
        ("Python 3.12.1", "Confirmed Python 3.1 is installed", "3.1"),
        ("Python 3.12.1", "Confirmed Python v3.12.4", "v3.12.4"),
        ("a.md\nb.md\nc.md\nd.txt", "Found 4 files, 3 in Markdown", None),
        ("a.md\nb.md\nc.md\nd.txt", "Found 5 files", "5"),
        ("2026-03-14T15:30:00Z", "Booked 3/14 at 3:30pm", None),
        (SOURCE, "Located parseDate() in utils/date.ts", None),
        (SOURCE, "Checked read/write on GitHub with OAuth2 and Node.js", None),
        (SOURCE, "Found formatDate in date.ts", "formatDate"),
        (SOURCE, "Found parseDate in date.js", "date.js"),
        (SOURCE, "Found parseDate in lib/date.ts.", "lib/date.ts"),
        ("Use% 61%", "Disk usage 97%", "97%"),
        ([{"fare": {"usd": 120}, "legs": [{"to": "A"}]}, {"cost": 340}], "Found two fares", None),
        ({"flight": "HAT", "fares": {"economy": 122, "business": 471}}, "Found two fares", None),
        ({"fares": [[{"usd": 120}], [{"eur": 340, "note": "x" * 900}]]}, "Found two fares", None),
        ("Economy costs $120 while business costs $340", "Found two fares", None),
        ("Fares are saver and flex", "Found two fares", None),
        ("Economy costs $120 while business costs $340", "Found five fares", "five"),
        ("x" * 600 + " 77 rows", "Counted 77 rows", "77"),  # clipped before the model saw it
        ("Successfully replaced text", "Failed to replace text", "Failed to"),
        ({"id": "Q7", "cabin": "economy"}, "Couldn't retrieve the booking", "Couldn't"),
        ("(no output)", "Failed to remove the theme", "Failed to"),
        (TESTS, "Failed to pass the suite", None),
        (QUOTA, "Unable to fetch the rates", None),
        ("[]", "Failed to get any flight", None),
        ("exit code 2", "Failed to build the app", None),
        ("Größe überschritten", "Failed to upload the file", None),
        ("a.md\nb.md", "Failed to find the licence", None),
        ("order 7: paid", "Failed orders were retried", None),
    ],
)
def test_ungrounded(output, label, token):
    assert record(label, output).flags == [f"ungrounded:{token}"] * bool(token)


def test_an_earlier_label_is_no_support():
    records = graded(["Counted 77 rows"] * 2, [step("a", "77"), step("b")], THREE)
    assert [record.flags for record in records] == [[], ["ungrounded:77"]]


@pytest.mark.parametrize(
    ("output", "label", "leaks"),
    [
        ("main", "Halved the thumbnail cache", True),
        ("main", "Halved a thumbnail cache again.", True),
        ("thumbnail_cache: 64 (was 128)", "Halved the thumbnail cache", False),
        ("retries halved", "Halved the retries", False),
    ],
)
def test_example_leak(output, label, leaks):
    found = record(label, output, instruction=INSTRUCTION).findings.get("example-leak")
    assert (found and found.source) == ("Halved the thumbnail cache" if leaks else None)


@pytest.mark.parametrize(
    ("label", "masks"),
    [
        ("Connected to the database", True),
        ("Checking the database connection", True),
        ("Database connection verified", True),
        ("Connected without errors", True),
        ("Reset user password", True),
        ("Couldn't reach the database", False),
        ("Found the database offline", False),
        ("Database slammed the door", False),
        ("Datenbankverbindung fehlgeschlagen", False),
        ("Verbinding met database geweigerd", False),
        ("数据库连接失败", False),
    ],
)
def test_masked_failure(label, masks):
    assert record(label, error="connection refused").flags == ["masked-failure"] * masks


@pytest.mark.parametrize(
    ("output", "is_error"),
    [
        (QUOTA, True),
        ({"error": {"message": "x" * 900}}, True),
        ("{'ok': False}", True),
        ("<html><title>503 Service Unavailable</title>", True),
        ("Traceback (most recent call last):\n  File", True),
        ({"error": None, "data": [1]}, False),
        ({"errors": 0, "warnings": 2}, False),
        ("Error rate: 0.2%", False),
    ],
)
def test_error_bodies(output, is_error):
    assert record("Searching for the changelog now", output).flags == ["masked-failure"] * is_error


def test_one_call_that_worked_is_enough():
    mixed = batch({"error": "denied"}, {"toolOutput": "done"})
    assert graded(["Created the folder"], [mixed], THREE)[0].flags == []


def test_verbatim_steps():
    captured = {"verbatim": "Tool calls:\n- sh(cat a.txt) → ERROR: denied\n\nLabel:"}
    [found] = graded(["Found the stale lock in worker.py"], [captured], THREE, INSTRUCTION)
    assert found.flags == ["ungrounded:worker.py", "example-leak", "masked-failure"]


def test_checks_that_need_the_calls_do_not_apply_where_none_can_be_parsed():
    [found] = graded(["Found the lock"], [{"verbatim": "sh gave: denied"}], f"{THREE} tool-echo")
    assert found.not_applicable == ("tool-echo", "masked-failure")


def test_a_claim_of_failure_is_still_read_where_no_call_can_be_parsed():
    [found] = graded(["Failed to read worker.py"], [{"verbatim": "sh gave: ok"}], "ungrounded")
    assert found.flags == ["ungrounded:worker.py"]


def test_masked_failure_does_not_apply_to_another_language():
    assert record("数据库连接失败", error="refused").not_applicable == ("masked-failure",)


def test_the_flags_are_gated_and_name_what_set_them_off(project, api):
    project.corpus({"id": "c", "steps": [step("s", QUOTA)]})
    project.suite(gates={"masked-failure": 0})
    api.answer = lambda request: "Searching for the changelog now"
    assert "masked-failure is 100.0% (1/1)" in project.record()
    assert "quota exceeded" in project.read("results/latest.md")
    assert "<mark>Searching</mark>" in project.read("results/latest.html")


NUMERIC = st.text("0123456789.,:/_-%$ eEmsGBv\\(){}[]\"'*#\nİ²٣", max_size=40)


@given(payloads(NUMERIC), NUMERIC)
def test_any_label_and_batch_can_be_graded_and_marked(payload, text):
    label = f"Found the {text}"
    [found] = graded([label], [{"payload": payload}], THREE, f'Say "{text}"')
    assert all(word in label for finding in found.findings.values() for word in finding.words)


@given(st.integers(0, 10**12), st.from_regex(r"[a-z]{2,8}(/[a-z_]{2,8})?\.py", fullmatch=True))
def test_what_the_batch_shows_is_never_ungrounded(number, path):
    assert record(f"Found {number:,} lines in {path}", f"{number} {path}").flags == []


@pytest.mark.parametrize("name", THREE.split())
def test_the_goals_hold_on_the_tuning_half(name):
    assert accuracy.meets_goal(name, "tune")


def test_reference_cases():
    for row in reference("evidence.json"):
        [found] = graded([row["label"]], [{"payload": {"entries": row["entries"]}}], THREE)
        assert list(found.findings) == row["flags"], row["label"]


def test_production_labels():
    for row in json.loads(shared("samples/librechat-captured.json").read_bytes()):
        assert graded([row["productionLabel"]], [{"verbatim": row["prompt"]}], THREE)[0].flags == []
