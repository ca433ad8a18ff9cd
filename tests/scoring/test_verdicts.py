import itertools
import re
from collections import defaultdict

import pytest

from ..fake_api import clean_label, prompt_of
from ..project import case


def worse_candidate(request):
    return clean_label(request) + "." * ("outcome" in request["system"])


def headlines(project):
    return {c["variant"]: c for c in project.results["comparisons"] if c["measure"] == "any"}


@pytest.fixture
def eight_cases(project):
    project.corpus(*(case(f"c{n}") for n in range(8)))
    project.suite()
    return project


def test_a_clear_difference_gets_a_verdict_in_both_directions(eight_cases, api):
    project, api.answer = eight_cases, worse_candidate
    assert "form 0.0% 100.0% worse +" in project.record("-v")
    verdicts = {c["measure"]: c["verdict"] for c in project.results["comparisons"]}
    assert (verdicts["punct"], verdicts["len"]) == ("worse", "unclear")
    found = headlines(project)["candidate"]
    assert (found["against"], found["p"]) == ("baseline", pytest.approx(2 / 2**8))
    assert found["interval"][0] > 0
    assert "| candidate | worse |" in project.read("results/latest.md")

    project.run("--against=candidate")
    assert headlines(project)["baseline"]["verdict"] == "better"


def test_more_variants_need_more_evidence(eight_cases, api):
    project = eight_cases
    others = "".join(f"other{n}: {{instruction: Way {n}}}\n" for n in range(7))
    project.write("evals/variants.yaml", project.read("evals/variants.yaml") + others)

    def answer(request):
        """Each further variant is clean on a case of its own, so that its test is another."""
        way = re.fullmatch(r"Way (\d)", request["system"])
        is_clean = f"c{way[1]}-1" in prompt_of(request) if way else "brief" in request["system"]
        return clean_label(request) + ("" if is_clean else ".")

    api.answer = answer
    project.record()
    found = headlines(project)["candidate"]
    assert (found["verdict"], found["p"]) == ("unclear", pytest.approx(8 * 2 / 2**8))


def test_the_steps_of_one_chain_are_one_piece_of_evidence(project, api):
    project.corpus(case("long", 30))
    api.answer = worse_candidate
    project.record()
    assert headlines(project)["candidate"]["verdict"] == "unclear"


def test_an_unclear_verdict_says_what_would_settle_it(eight_cases, api):
    project, turn = eight_cases, defaultdict(itertools.count)

    def answer(request):
        unsteady = "outcome" in request["system"] and re.search("c[34]-1", prompt_of(request))
        return clean_label(request) + "." * bool(unsteady and next(turn[unsteady[0]]) % 2)

    api.answer = answer
    result = project.record("--samples=2")
    found = headlines(project)["candidate"]
    assert found["casesToSettle"] > 8
    assert found["costToSettle"] == pytest.approx(found["casesToSettle"] * 2 * 2 * 0.002)
    assert f"About {found['casesToSettle']} more cases would settle form, for about $" in result
    assert "| candidate | c3/c3-1 | 1 |" in project.read("results/latest.md")


def test_a_missing_recording_is_no_evidence_against_a_variant(eight_cases):
    eight_cases.record("--variants=baseline")
    eight_cases.record("--cases=c0")
    assert "candidate is compared on the 1 of 8 cases with answers" in eight_cases.run("-v")
    assert headlines(eight_cases)["candidate"]["difference"] == 0


def test_without_the_baseline_the_run_says_why_there_is_no_verdict(project):
    project.edit("evals/variants.yaml", "baseline", "other")
    assert "No verdicts: baseline isn't in this run" in project.record()
