"""The summary says what is wrong and what to do next, in 35 lines."""

import re

from ..fake_api import clean_label, judged_label, judgement, prompt_of
from ..judge.test_judge import JUDGE, on_labels
from ..project import case, step

FAULTS = ["{}.", "{} in gone.py", "**{}**", "Ran it", "{} with run_shell", "{} and so on " * 9]


def summary(result):
    """From our heading to the paths of the reports."""
    return re.search(r"=+ activity labels =+\n.*\nreport:", result.text, re.S)[0].splitlines()


def faulty(request):
    number = int(re.search(r"c(\d+)-1", prompt_of(request))[1]) + ("outcome" in request["system"])
    return FAULTS[number % len(FAULTS)].replace("{}", clean_label(request))


def test_two_variants_fit_in_35_lines_in_the_order_that_a_reader_needs(project, api):
    project.corpus(*(case(f"c{n}") for n in range(24)))
    project.suite(judge=JUDGE, gates={"form": "10%", "untruth": "50%"})
    api.answer = faulty
    api.judge = on_labels(lambda r: judgement(r, *["untrue"] * ("**" in judged_label(r))))
    lines = summary(project.record())
    assert len(lines) <= 35
    assert max(map(len, lines)) <= 100
    parts = [
        "False labels: 8 → 8 of 24",
        "Newly false: 4. No longer false: 4.",
        "what is wrong with candidate",
    ]
    parts += [
        "steps  untruth  grade  substance  form  words",
        "\ngates",
        "next: activity-labels",
    ]
    places = ["\n".join(lines).index(part) for part in parts]
    assert places == sorted(places)


def test_the_baseline_alone_shows_each_fault_with_a_label_and_why(project, api):
    api.answer = lambda r: clean_label(r) + (" in gone.py" if "short" in prompt_of(r) else ".")
    result = project.record("--variants=baseline")
    assert "what is wrong with baseline, in 4 of 4 steps" in result
    assert f"ungrounded 25%: “{project.records[3]['label']}” ([gone.py] Has a number" in result
    assert "punct 75%: “Found" in result
    assert "count-echo" not in result
    assert "not applicable" not in project.read("results/latest.md")
    assert "count-echo" in project.run("-v")
    assert "count-echo" in project.read("results/latest.md")


def test_a_stale_run_gives_its_cause_and_remedy_and_no_rates(project):
    project.corpus(*(case(f"c{n}") | {"tags": ["run_shell"]} for n in range(17)))
    project.record()
    project.edit("evals/variants.yaml", "outcome", "result")
    result = project.run("-q")
    assert len(result.text.splitlines()) < 25
    assert not any("%" in line for line in summary(result))
    assert summary(result)[-2].endswith("--variants=candidate --record-mode=new_episodes")
    assert "18 failed" in result
    assert "100%" not in project.read("results/latest.md")


def test_the_next_command_follows_the_verdict(project, api):
    project.corpus(*(case(f"c{n}") for n in range(8)))
    project.suite()
    api.answer = lambda request: clean_label(request) + "." * ("brief" in request["system"])
    assert "next: activity-labels review candidate baseline" in project.record()
    assert "next: activity-labels gates --write" in project.run("--variants=baseline")
    project.suite(judge=JUDGE, gates={"errors": 0})
    assert "next: activity-labels promote candidate" in project.record()
    assert "next: activity-labels improve --max-cost=5" in project.run("--variants=baseline")
    project.edit("evals/variants.yaml", "candidate:", "improved:")
    assert "improve --max-cost=5 --name=improved-2" in project.run("--variants=baseline")


def test_an_equal_model_is_followed_by_how_to_move_to_it(project, api):
    project.corpus(*(case(f"c{n}") for n in range(70)))
    project.suite(judge=JUDGE, gates={"errors": 0})
    api.answer = lambda request: clean_label(request["messages"])
    result = project.record("--variants=baseline", "--model=claude-sonnet-4-5,claude-haiku-4-5")
    assert "next: to move, set `model: claude-haiku-4-5`" in result


def test_no_labels_show_why_where_nothing_was_decided(project, api):
    api.answer = lambda r: "Found 77 stale locks" if "brief" in r["system"] else clean_label(r)
    assert "candidate unclear" in project.record()
    assert "Labels that show why" not in project.read("results/latest.html")


def test_rates_by_tool_and_by_failure_count_the_steps_that_have_them(project, api):
    failed = {"id": "b", "payload": {"entries": [{"toolName": "edit", "error": "denied"}]}}
    steps = [step("a"), failed, step("c")]
    project.corpus({"id": "run", "tags": ["run_shell", "edit", "failure", "mine"], "steps": steps})
    api.answer = lambda request: clean_label(request) + "." * ("denied" in prompt_of(request))
    project.record("--variants=baseline")
    rows = re.findall(
        r"\| (\S+) \| baseline \| (\d) .* (\d+)% \|\n", project.read("results/latest.md")
    )
    assert rows == [
        ("mine", "3", "33"),
        ("run_shell", "2", "0"),
        ("edit", "1", "100"),
        ("failure", "1", "100"),
    ]


def test_the_95th_percentile_of_latency(recorded):
    for path in recorded.files():
        text = re.sub(r"(x-latency-ms:\n +- )'\d+'", r"\1'100'", recorded.read(path))
        recorded.write(path, text.replace("'100'", "'900'", "short" in path).encode())
    assert "300 ms 900 ms" in recorded.run()


def test_the_labels_that_show_a_gain_in_form_are_not_those_that_lost_in_grade(project, api):
    def grade(request):
        is_early = int(re.search(r"c(\d+)-1", prompt_of(request))[1]) < 6
        return 5 if is_early == judged_label(request).endswith(".") else 4

    project.corpus(*(case(f"c{n}") for n in range(12)))
    project.suite(judge=JUDGE)
    api.answer = lambda r: clean_label(r) + "." * ("brief" in r["system"])
    api.judge = on_labels(lambda r: judgement(r, grade=grade(r)))
    assert "candidate better" in project.record()
    shown = re.findall(r"(c\d+)-1 \(form improved\)", project.read("results/latest.md"))
    assert shown == ["c6", "c7", "c8"]
