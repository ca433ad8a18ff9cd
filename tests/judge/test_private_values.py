"""The judge is the second net for what masking misses."""

import pytest

from ..fake_api import judgement, prompt_of
from ..importers.cases import cases, run_import
from ..team import follow
from ..traffic import turn
from .test_judge import JUDGE, on_labels

SECRET, NAME = "walrus", "Odile Fontaine"


@pytest.fixture
def leaky(project, api):
    def judge(request):
        found = [value for value in (SECRET, NAME) if value in prompt_of(request)]
        return judgement(request, private=[*found, "Name1", "[MASKED]", "never there"])

    project.suite(judge=JUDGE, gates={"errors": 0})
    api.judge = on_labels(judge)
    api.answer = lambda r: f"Told {NAME}" if NAME in prompt_of(r) else "Opened the side door"

    def bring(*options, output=f"Tell {NAME} that {SECRET} opens it"):
        assert run_import(project, turn("a", "x", output, tool="run_shell"), *options).ret == 0
        return project.record("--require-gate")

    return bring


@pytest.mark.parametrize("workers", [[], ["-n2"]])
def test_a_missed_value_fails_the_run_until_mend_has_removed_every_copy(project, leaky, workers):
    leaky()
    result, [case] = project.run("-v", *workers), cases(project)
    assert (result.ret, f"evals/corpus/{case.id}.yaml" in result) == (1, True)
    for value in (SECRET, NAME):
        assert value not in result.text + str(project.files("results"))
    assert follow(project, follow(project, result)).ret == 0
    assert "Tell [MASKED] that [MASKED] opens it" in project.read(f"evals/corpus/{case.id}.yaml")
    for folder in ("evals", "cassettes", "results"):
        assert not any(value in str(project.files(folder)) for value in (SECRET, NAME))


def test_stand_ins_and_values_that_are_not_there_stop_nothing(leaky):
    assert leaky(output='{"first_name": "Mia", "password": "Hunter2!x"}').ret == 0


def test_a_tag_marks_a_false_alarm(project, leaky):
    leaky()
    project.edit(f"evals/corpus/{cases(project)[0].id}.yaml", "tags:", "tags:\n- not-private")
    assert project.run("--require-gate").ret == 0


def test_a_written_case_is_the_user_s_own(project, leaky):
    project.edit("evals/corpus/cases.json", "short-1 done", SECRET)
    assert project.record().ret == 0


@pytest.mark.parametrize(
    ("option", "output", "status"),
    [
        ("--keep-secrets", SECRET, 0),
        ("--keep-personal-data", NAME, 0),
        ("--keep-personal-data", SECRET, 1),
    ],
)
def test_what_was_kept_on_purpose_stays(leaky, option, output, status):
    assert leaky(option, output=f"It is {output}").ret == status
