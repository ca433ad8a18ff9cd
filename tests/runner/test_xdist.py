from ..fake_api import prompt_of
from ..project import case


def test_workers_buy_once_within_the_total_concurrency_and_report_alike(project, api):
    project.corpus(*(case(f"c{n}", 2) for n in range(6)))
    project.write("evals/test_more.py", "def test_more(label_chain): assert label_chain.labels")
    project.suite(gates={"any": 1})
    api.answer, api.latency = lambda request: "word " * (len(prompt_of(request)) % 7 + 1), 0.1
    assert project.record("-n2", "--concurrency=3").ret == 0
    assert (api.calls(), api.most_in_flight) == (24, 3)
    results, report = project.results, project.read("results/latest.md")

    project.run("--concurrency=3")
    assert project.results | {"createdAt": None} == results | {"createdAt": None}
    assert project.read("results/latest.md") == report


def test_workers_buy_only_the_selection(project, api):
    result = project.record("-n2", "-k", "short")
    assert (result.ret, api.calls()) == (0, 2)
    assert "baseline, candidate not evaluated" in result


def test_a_crashed_worker_fails_the_gate(recorded):
    recorded.write(
        "evals/test_more.py",
        """
        import os, pytest

        @pytest.mark.label_chains(cases=["short"], variants=["baseline"])
        def test_more(label_chain):
            os._exit(1)
        """,
    )
    result = recorded.run("-n2")
    assert result.ret == 1
    assert "crashed" in result
    assert "passed" not in {gate["status"] for gate in recorded.results["gates"]}


def test_a_bad_corpus_is_one_message_with_workers_too(project):
    project.write("evals/corpus/cases.json", "[")
    result = project.run("-n2")
    assert (result.ret, result.text.count("cases.json:1: not valid JSON")) == (4, 1)
    assert "Traceback" not in result
