import pytest

from ..fake_api import clean_label, prompt_of


def flag(api, step, label="Short"):
    api.answer = lambda request: (
        label if f"{step} done" in prompt_of(request) else clean_label(request)
    )


@pytest.mark.parametrize(
    ("limit", "status"), [(0.25, 0), ("25%", 0), ("1/4", 0), (0.2499999, 1), ("24.99 %", 1)]
)
def test_comparison_is_exact(project, api, limit, status):
    flag(api, "short-1")
    project.suite(gates={"len": limit})
    assert project.record().ret == status


def test_a_broken_gate_has_a_line_and_a_junit_failure(project, api):
    flag(api, "short-1")
    project.suite(gates={"any": "10%"}, variant_gates={"baseline": {"any": "25%"}})
    result = project.record("--junitxml=junit.xml")
    assert result.ret == 1
    line = "any is 25.0% (1/4), over the limit of 10%"
    assert f"candidate FAILED {line}" in result
    assert project.junit_failures() == {"gate[candidate/any]": f"candidate: {line}"}


@pytest.mark.parametrize("measure", ["errors", "any", "punct"])
def test_an_error_counts_against_every_rate(project, api, measure):
    flag(api, "short-1", label="")
    project.suite(gates={measure: 0.2})
    assert f"{measure} is 25.0% (1/4)" in project.record()


def test_any_leaves_out_template(project, api):
    api.answer = lambda request: f"Measured queue depth of {prompt_of(request).split()[-3]}"
    assert project.record().ret == 0
    assert project.records[1]["flags"] == ["template:0.60"]


def test_the_top_opener_is_case_folded(project, api):
    flag(api, "short-1", label="FOUND the stale lock")
    project.suite(gates={"top-opener": 0.9})
    assert "top-opener is 100.0% (4/4)" in project.record()


@pytest.mark.parametrize(
    "narrowing",
    [["--cases=long"], ["-k", "long"], ["evals/test_labels.py::test_labels[baseline/long/1]"]],
)
def test_a_narrowed_run_is_not_evaluated(recorded, narrowing):
    result = recorded.run(*narrowing)
    assert result.ret == 0
    assert {gate["status"] for gate in recorded.results["gates"]} == {"not evaluated"}
    assert recorded.run(*narrowing, "--require-gate").ret == 1


def test_a_whole_variant_is_gated(recorded):
    assert recorded.run("--variants=candidate", "--require-gate").ret == 0


def test_require_gate_needs_gates_and_chains(recorded):
    assert recorded.run("-k", "nothing", "--require-gate").ret == 1
    recorded.suite()
    assert (recorded.run().ret, recorded.run("--require-gate").ret) == (0, 1)


def test_results_lost_to_an_early_stop_fail_the_gate(recorded):
    recorded.write("evals/test_first.py", "def test_first(label_chain): assert False")
    recorded.run("-x")
    assert {gate["status"] for gate in recorded.results["gates"]} == {"failed"}


def test_results_lost_to_a_clean_exit_fail_the_run(recorded):
    recorded.write(
        "evals/test_labels.py",
        """
        import pytest

        def test_labels(label_chain):
            if label_chain.variant.name == "candidate":
                pytest.exit("enough", returncode=0)
        """,
    )
    result = recorded.run()
    assert result.ret == 1
    assert "results are incomplete" in result


def test_a_missing_answer_fails_even_the_loosest_gate(recorded):
    recorded.suite(gates={"errors": 1})
    recorded.cassette().unlink()
    assert "baseline FAILED results are incomplete: no answer for 3 of 4 steps" in recorded.run()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"gates": {"lne": 0}}, "suite.yaml:2: gates.lne: `lne` isn't a measure. There are: any"),
        ({"gates": {"len": 25}}, "`25` isn't a rate from 0 to 1"),
        ({"gates": {"len": 0}, "checks": {"len": False}}, "`len` isn't a measure"),
        ({"variant_gates": {"nope": {}}}, "`nope` isn't a variant"),
        ({"always": ["any"]}, "`any` isn't a check that is on"),
        ({"gate": {}}, "suite.yaml:1: gate: unknown key"),
        ({"checks": {"len": {"most": 3}}}, "checks.len.most: unknown key. The keys here are: min"),
    ],
)
def test_a_mistyped_setting_is_an_error(project, settings, message):
    project.suite(**settings)
    result = project.run()
    assert result.ret == 4
    assert message in result
