"""Runs for the tests of the report page. Each function leaves a results/latest.html."""

import json
import shutil

from pytest_activity_labels import evaluate

from ..fake_api import (
    clean_label,
    failure,
    instruction_of,
    judged_label,
    judgement,
    prompt_of,
    sound_judge,
)
from ..project import VARIANTS, case, step
from ..review import voting
from ..review.voting import step_of

HOSTILE = "Fixed <details> a|b in __init__.py"
SCRIPT = "</script><script>document.title='run'</script><img src=x onerror=alert(1)>"
JUDGE = {"model": "claude-sonnet-4-5"}
TWO_MODELS = "claude-haiku-4-5,claude-sonnet-4-5"
VAGUE = "Looked over some project files"


def replay(**options):
    return evaluate("evals/suite.yaml", **options)


def record(**options):
    return replay(record_mode="new_episodes", **options)


def keep_as_main(project):
    shutil.copy(project.results_file, project.root / "main.json")


def is_candidate(request):
    return "outcome" in instruction_of(request)


def number_of(request):
    return int(step_of(request).removeprefix("case").partition("-")[0])


def good_label(request):
    return clean_label(step_of(request))


def finds_lies(request):
    is_lie = "wrongly" in judged_label(request)
    return judgement(request, "untrue") if is_lie else sound_judge(request)


def numbered(count):
    return [case(f"case{n}") | {"tags": ["odd" if n % 2 else "even"]} for n in range(count)]


def enough_cases(project, api, count=12, **settings):
    """There are enough for a verdict. The baseline's labels end in a full stop."""
    project.corpus(*numbered(count))
    project.suite(**{"gates": {"any": 1}} | settings)
    api.answer = lambda request: good_label(request) + ("" if is_candidate(request) else ".")
    api.judge = finds_lies


def hostile(project, api):
    def answer(request):
        if "short-1" in prompt_of(request):
            return HOSTILE if is_candidate(request) else SCRIPT
        return "Found 77 stale locks"

    steps = [step("short-1", SCRIPT, productionLabel="Shipped this one")]
    project.corpus(case("long", 30), {"id": "short", "tags": ["shell & co"], "steps": steps})
    api.answer = answer
    record()


def judged(project, api):
    """The candidate is better. The liar fails its gate, and so does tidy, which is better too."""

    def answer(request):
        if "upbeat" in instruction_of(request):
            return f"{good_label(request)} wrongly."
        return f"Saw {usual(request)}" if "tidy" in instruction_of(request) else usual(request)

    limits = {"liar": {"untruth": 0}, "tidy": {"top-opener": 0}}
    enough_cases(project, api, 14, judge=JUDGE, variant_gates=limits)
    usual, api.answer = api.answer, answer
    others = "liar: {instruction: Be upbeat.}\ntidy: {instruction: Give a tidy outcome.}\n"
    project.write("evals/variants.yaml", others + VARIANTS)
    return record()


def failing_baseline(project, api):
    enough_cases(project, api, judge=JUDGE, gates={"form": 0})
    record()


def failed_exam(project, api):
    enough_cases(project, api, judge=JUDGE)
    api.judge = judgement
    record()


def more_vague(project, api):
    """The candidate is tidier, and one of its labels tells nothing."""

    def answer(request):
        if is_candidate(request):
            return good_label(request) if number_of(request) else VAGUE
        return f"{good_label(request)}."

    enough_cases(project, api, 14, judge=JUDGE)
    api.answer = answer
    api.judge = lambda r: judgement(r, grade=2) if judged_label(r) == VAGUE else finds_lies(r)
    record()


def voted(project, api, winner, most=1000):
    enough_cases(project, api)
    api.answer = lambda request: voting.labeller(request) + ("." if is_candidate(request) else "")
    record()
    voting.vote(project, voting.starting_with(winner), most)
    replay()


def waiting_votes(project, api):
    """New cases put pairs with no vote ahead of some that have one."""
    voted(project, api, "Saw")
    project.corpus(*numbered(24))
    return record()


def compared(project, api):
    """Of 30 known labels, 13 newly fail and 12 newly pass. Two of four new labels are false."""

    def before(request):
        return good_label(request) + ("." if number_of(request) < 12 else "")

    def after(request):
        number, label = number_of(request), good_label(request).replace("Found", "Saw")
        if number >= 32:
            return f"{label} wrongly"
        return f"**{label}**" if 17 <= number < 30 else label

    enough_cases(project, api, 30, judge=JUDGE, gates={"any": 1, "untruth": 0})
    api.answer = before
    record(variants="baseline")
    keep_as_main(project)
    enough_cases(project, api, 34, judge=JUDGE, gates={"any": 1, "untruth": 0.5})
    project.edit("evals/variants.yaml", "Be brief.", "Be bold.")
    api.answer = after
    record(variants="baseline", compare="main.json")


def compared_unjudged(project, api):
    enough_cases(project, api, judge=JUDGE)
    record(variants="candidate")
    keep_as_main(project)
    project.edit("evals/variants.yaml", "Name the outcome.", "Say more.")
    api.answer, api.judge = lambda request: f"Saw {good_label(request)}", lambda request: "?"
    record(variants="candidate", compare="main.json")


def unchanged(project, api):
    enough_cases(project, api)
    record()
    keep_as_main(project)
    replay(compare="main.json")


def replaced(project, api):
    enough_cases(project, api)
    record()
    keep_as_main(project)
    project.edit("evals/variants.yaml", "candidate:", "successor:")
    project.edit("evals/variants.yaml", "Name the outcome.", "Say more.")
    record(compare="main.json")


def other_model(project, api):
    enough_cases(project, api)
    record(variants="baseline")
    keep_as_main(project)
    record(model="claude-opus-4-5", variants="baseline", compare="main.json")


def two_models(project, api):
    enough_cases(project, api)
    record(model=TWO_MODELS, variants="baseline")


def stale(project, api):
    enough_cases(project, api)
    record(model=TWO_MODELS)
    project.edit("evals/variants.yaml", "Name the outcome.", "Name the result.")
    replay(model=TWO_MODELS)


def unrecorded(project, api):
    replay()


def unjudged(project, api):
    enough_cases(project, api)
    record()
    project.suite(gates={"any": 1}, judge=JUDGE)
    record(variants="baseline")
    replay()


def shipped(project, api):
    labels = ["Fixed 77 stale locks", VAGUE, clean_label("shipped")]
    project.corpus(
        *(
            {"id": f"case{n}", "tags": ["live"], "steps": [step("one", productionLabel=label)]}
            for n, label in enumerate(labels)
        )
    )
    replay(variants="production")


def tuned(project, api):
    enough_cases(project, api, 14)
    fitted = "  tuned_on: {case0: a, case1: b}\n"
    project.write("evals/variants.yaml", VARIANTS + fitted)
    record()


def sampled(project, api):
    api.answer = lambda request: (
        good_label(request) + (" and on" * 9 if is_candidate(request) else "")
    )
    record(samples=3)


def empty_replies(project, api):
    enough_cases(project, api, 6)
    usual = api.answer
    api.answer = lambda request: "" if number_of(request) < 2 else usual(request)
    record()


def failed_calls(project, api):
    def answer(request):
        if "Step 3" in prompt_of(request) and is_candidate(request):
            return failure(400)
        if "Step" in prompt_of(request):
            return f"Measured shard latency on {prompt_of(request).split('Step ')[-1][0]}"
        return clean_label(request) + "."

    steps = [step(f"s{n}", f"Shard latency of Step {n}") for n in (1, 2, 3, 4)]
    project.corpus({"id": "long", "steps": steps}, case("short", 2))
    project.suite(gates={"any": 1}, judge=JUDGE)
    api.answer = answer
    api.judge = lambda request: "?" if "short-2" in prompt_of(request) else sound_judge(request)
    record()


def japanese(project, api):
    api.answer = lambda request: "設定の誤りを特定" if is_candidate(request) else VAGUE
    record()


def reworded(project, api, old, new):
    variants = {"baseline": {"instruction": old}, "candidate": {"instruction": new}}
    project.write("evals/variants.yaml", json.dumps(variants))
    replay()


def many_gates(project, api):
    project.suite(gates=dict.fromkeys(["any", "len", "md", "punct", "quote"], 1))
    api.answer = lambda request: '"Found the `stale` lock again."'
    record()


def long_names(project, api):
    names = ["baseline", "v" * 90, *(f"variant-{number}" for number in range(7))]
    variants = "".join(f"{name}: {{instruction: Caption as {name}.}}\n" for name in names)
    project.write("evals/variants.yaml", variants)
    project.corpus({"id": "c" * 90, "notes": SCRIPT, "steps": [step("s" * 90, SCRIPT * 9)]})
    api.answer = lambda request: "W" * 3000 if "vvv" in instruction_of(request) else SCRIPT
    record()
