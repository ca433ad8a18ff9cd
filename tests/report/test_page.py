"""results/latest.html in headless Chromium."""

import contextlib
import functools
import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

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

BROWSER = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
HOSTILE = "Fixed <details> a|b in __init__.py"
SCRIPT = "</script><script>document.title='run'</script><img src=x onerror=alert(1)>"
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1400, "height": 900}
JUDGE = {"model": "claude-sonnet-4-5"}
ANSWER = ".answer:visible"

pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium on PATH or in CHROMIUM")


@pytest.fixture
def visit(project):
    """Opens the project's report. An error in it, or any request that it makes, fails the test.

    Record first: Playwright starts an event loop, and recording can't run inside one.
    """
    trouble = []

    @functools.cache
    def browser():
        return stack.enter_context(sync_playwright()).chromium.launch(executable_path=BROWSER)

    def open_page(url=None, size=DESKTOP):
        page = browser().new_page(offline=True, viewport=size, has_touch=size is PHONE)
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda r: "latest.html" in r.url or trouble.append(r.url))
        page.goto(url or (project.root / "results/latest.html").as_uri())
        return page

    with contextlib.ExitStack() as stack:
        yield open_page
    assert trouble == []


def is_candidate(request):
    return "outcome" in instruction_of(request)


def answer(request):
    if "short-1" in prompt_of(request):
        return HOSTILE if is_candidate(request) else SCRIPT
    return "Found 77 stale locks"


@pytest.fixture
def page(project, api, visit):
    shipped = {
        "id": "short",
        "tags": ["shell & co"],
        "steps": [step("short-1", SCRIPT, productionLabel="Shipped this one")],
    }
    project.corpus(case("long", 30), shipped)
    api.answer = answer
    project.record()
    return visit()


@pytest.fixture
def twelve(project, api):
    """Enough cases for a verdict. The baseline's labels end in a full stop."""
    project.corpus(*(case(f"case{number}") for number in range(12)))
    project.suite(gates={"any": 1})
    api.answer = lambda request: clean_label(prompt_of(request)) + "." * (not is_candidate(request))
    return project


def is_on_screen(page, element):
    box, size = element.bounding_box(), page.viewport_size
    return (
        0 <= box["x"] <= box["x"] + box["width"] <= size["width"]
        and 0 <= box["y"] <= box["y"] + box["height"] <= size["height"]
    )


def row_of(page, table, name):
    return page.locator(f"{table} tr", has=page.get_by_text(name, exact=True))


def test_what_the_page_shows(page):
    expect(page.locator("h1")).to_contain_text("gates failed")
    expect(page.locator(f"{ANSWER} h2")).to_have_text("Not while a gate fails unclear")
    last = page.locator("#grid tr").last
    expect(last.locator("q")).to_have_text([SCRIPT, HOSTILE, "Shipped this one"])
    first, second = (page.locator("#grid td:nth-child(2) button").nth(n) for n in (0, 1))
    expect(first.locator("mark")).to_have_text("77")
    expect(second.locator("small")).to_have_text("Found 77 stale locks")
    second.hover()
    expect(page.locator("#tip")).to_contain_text("Shares most of its words")
    expect(page.locator("#instructions ins")).to_have_text("Name the outcome.")

    def background():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    light = background()
    page.emulate_media(color_scheme="dark")
    assert background() != light
    page.click("#theme")
    assert background() == light


def test_filters(page):
    count = page.locator("#count")
    expect(count).to_have_text("63 of 63 labels")
    page.select_option("#flag", "restate")
    expect(count).to_have_text("58 of 63 labels")
    page.get_by_role("checkbox", name="candidate").uncheck()
    expect(page.locator("#grid button:visible")).to_have_count(29)
    page.click("#clear")
    page.check("#differs")
    expect(count).to_have_text("2 of 63 labels")
    page.fill("#search", "<DETAILS>")
    expect(count).to_have_text("1 of 63 labels")
    page.locator("#tags").get_by_text("shell & co").click()
    expect(count).to_have_text("3 of 63 labels")
    expect(page.locator("#tag")).to_have_value("shell & co")
    page.click("#clear")
    page.locator("#grid button").first.click()
    page.get_by_text("Every label of this step").click()
    expect(count).to_have_text("2 of 63 labels")


def test_the_url_holds_the_view(page, visit):
    page.select_option("#flag", "any")
    page.get_by_role("checkbox", name="production").uncheck()
    page.locator("#search").press_sequentially("a|b in")
    page.click("#grid button:visible")
    page.reload()
    for tab in (page, visit(page.url)):
        expect(tab.locator("#detail-title")).to_have_text("candidate / short / short-1 / sample 1")
        expect(tab.locator("#search")).to_have_value("a|b in")
        expect(tab.locator("#flag")).to_have_value("any")
        expect(tab.locator("[name=column]:checked")).to_have_count(2)
        expect(tab.locator("#grid button:visible")).to_have_count(1)
        assert is_on_screen(tab, tab.locator("#search"))
    page.go_back()
    expect(page.locator("#detail")).to_be_hidden()
    page.go_back()  # the whole search is one step
    expect(page.locator("#search")).to_have_value("")
    page.go_back()
    page.go_back()
    expect(page.locator("#flag")).to_have_value("")
    expect(page.locator("#grid button:visible")).to_have_count(63)

    page.go_forward()
    page.get_by_role("link", name="Rates").click()
    page.reload()
    expect(page.locator("#flag")).to_have_value("any")

    stale = visit(page.url.split("#")[0] + "#flag=gone&open=x&verdict=y&at=%")
    expect(stale.locator("#flag")).to_have_value("gone")
    expect(stale.locator("#count")).to_have_text("0 of 63 labels")
    expect(stale.locator(ANSWER)).to_have_count(1)
    stale.goto(page.url.split("#")[0] + "#q=long-3&at=labels")  # pasted into an open tab
    expect(stale.locator("#count")).to_have_text("4 of 63 labels")
    assert is_on_screen(stale, stale.locator("#search"))


def test_a_step_opens_by_keyboard_with_its_exact_prompt(page, project):
    page.keyboard.press("/")
    page.keyboard.type("short")
    while not page.evaluate("document.activeElement.matches('#grid button')"):
        page.keyboard.press("Tab")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#detail-title")).to_have_text("candidate / short / short-1 / sample 1")
    assert page.locator("#detail-prompt").text_content() == project.records[-1]["prompt"]
    expect(page.locator("#detail-reply")).to_have_text(HOSTILE)
    page.keyboard.press("Escape")
    expect(page.locator("#grid button:focus q")).to_have_text(HOSTILE)
    assert "open=" not in page.url


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_both_labels_and_the_name_of_a_long_case_stay_in_view(page, size):
    page.set_viewport_size(size)
    page.get_by_text("All their labels").click()
    row = row_of(page, "#grid", "long-25")
    row.evaluate("row => row.scrollIntoView({block: 'center'})")
    ours, theirs = row.locator("button").all()
    assert ours.bounding_box()["y"] == theirs.bounding_box()["y"]
    name, head = page.locator(".case b").first, page.locator("#grid thead")
    assert all(is_on_screen(page, element) for element in (ours, theirs, name, head))
    assert name.bounding_box()["y"] >= head.bounding_box()["height"]


def test_the_first_screen_says_whether_to_ship(twelve, api, visit):
    def label(request):
        is_liar = "upbeat" in instruction_of(request)
        return clean_label(prompt_of(request)) + " wrongly." if is_liar else honest(request)

    def judge(request):
        is_lie = "wrongly" in judged_label(request)
        return judgement(request, "untrue") if is_lie else sound_judge(request)

    honest, api.answer, api.judge = api.answer, label, judge
    twelve.write("evals/variants.yaml", "liar:\n  instruction: Be upbeat.\n" + VARIANTS)
    twelve.suite(gates={"any": 1}, judge=JUDGE)
    twelve.record()
    reasons = {row["variant"]: row["reason"] for row in twelve.results["verdicts"]}
    for size in (PHONE, DESKTOP):
        page = visit(size=size)
        expect(page.locator(f"{ANSWER} h2")).to_have_text("Yes better")
        expect(page.locator(f"{ANSWER} .reason")).to_have_text(reasons["candidate"])
        expect(page.locator(f"{ANSWER} .pair [data-flag]")).to_have_text(["punct"] * 3)
        assert is_on_screen(page, page.locator(f"{ANSWER} .pair").first)

    page.locator("#choices a", has_text="liar").click()
    page.reload()
    expect(page.locator(f"{ANSWER} h2")).to_have_text("No worse")
    expect(page.locator(f"{ANSWER} .pair small")).to_have_text(["It is untrue."] * 3)
    expect(page.locator("#judge")).to_contain_text("passed its exam")
    expect(page.locator("#judge small", has_text="It is untrue.")).to_have_count(12)
    expect(row_of(page, "#form", "punct").locator("em")).to_have_text(["improved"])
    expect(row_of(page, "#substance", "untrue").locator("em")).to_have_text(["worse"])

    twelve.suite(gates={"any": 1, "top-opener": 0}, judge=JUDGE)
    twelve.run()
    expect(visit().locator(f"{ANSWER} h2")).to_have_text("Not while a gate fails better")


@pytest.mark.parametrize(
    "winner, headline", [("Saw", "Yes better"), ("Found", "No worse")], ids=["won", "lost"]
)
def test_votes_decide_and_show_where_the_flags_differ(twelve, api, visit, winner, headline):
    api.answer = lambda request: voting.labeller(request) + "." * is_candidate(request)
    twelve.record()
    voting.vote(twelve, voting.starting_with(winner))
    twelve.run()
    page, has_won = visit(), winner == "Saw"
    expect(page.locator(f"{ANSWER} h2")).to_have_text(headline)
    score = "12 won · 0 lost" if has_won else "0 won · 12 lost"
    expect(page.locator(f"{ANSWER} .figures")).to_contain_text(score)
    side = ".prefers-ours" if has_won else ".prefers-theirs"
    expect(page.locator(f"{ANSWER} {side}")).to_have_count(3)
    expect(page.locator("#votes")).to_contain_text(f"agree with {0 if has_won else 12} of 12 votes")
    expect(page.locator(f"#votes {side}")).to_have_count(12 * has_won)


def test_a_judge_that_failed_its_exam(twelve, api, visit):
    twelve.suite(gates={"any": 1}, judge=JUDGE)
    api.judge = judgement
    twelve.record()
    page = visit()
    expect(page.locator("h1")).to_contain_text("judge failed its exam")
    expect(page.locator(f"{ANSWER} h2")).to_have_text("Not while a gate fails unconfirmed")
    expect(page.locator("#judge .failed")).to_contain_text("Untrue labels caught 0 of")
    expect(page.locator("summary", has_text="Not applicable")).to_contain_text("untrue")


def test_a_comparison_leads_and_names_the_flag_that_got_worse(twelve, api, visit):
    twelve.record()
    shutil.copy(twelve.results_file, twelve.root / "main.json")
    twelve.edit("evals/variants.yaml", "Be brief.", "Be bold.")
    api.answer = lambda request: f"**{clean_label(prompt_of(request))}** today."
    twelve.run("--record-mode=new_episodes", "--compare=main.json")
    page = visit()
    lead = page.locator(ANSWER)
    expect(lead.locator(".question")).to_contain_text(
        "baseline as it is now, in place of main.json"
    )
    expect(lead.locator("h2")).to_have_text("Not while a gate fails unclear")
    expect(lead.locator(".moved")).to_have_text("Got worse md 0% → 100%")
    expect(lead.locator("ins")).to_have_text("bold.")
    expect(page.locator("#changes .pair")).to_have_count(12)
    for part in ("a", "button >> nth=0", "button >> nth=1"):
        page.locator("#changes .pair").nth(2).locator(part).click()
        expect(page.locator("#detail-title")).to_have_text("baseline / case2 / case2-1 / sample 1")
        expect(page.locator("#detail-earlier q")).not_to_contain_text("**")
        page.get_by_role("button", name="Close").click()
    lead.locator(".moved a").click()
    expect(page.locator("#count")).to_have_text("12 of 24 labels")


def test_two_models(twelve, visit):
    twelve.record("--model=claude-haiku-4-5,claude-sonnet-4-5", "--variants=baseline")
    page = visit()
    question = "Should I move baseline from claude-haiku-4-5 to claude-sonnet-4-5?"
    expect(page.locator(f"{ANSWER} .question")).to_have_text(question)
    expect(page.locator(f"{ANSWER} .figures")).to_contain_text("$2.00 → $6.00")
    cheap, dear = (dot.bounding_box() for dot in page.locator("#cost circle").all())
    assert cheap["x"] < dear["x"] and cheap["y"] == dear["y"]


def test_another_model_is_no_regression(twelve, visit):
    twelve.record("--variants=baseline")
    shutil.copy(twelve.results_file, twelve.root / "main.json")
    twelve.record("--model=claude-opus-4-5", "--variants=baseline", "--compare=main.json")
    page = visit()
    expect(page.locator(f"{ANSWER} .question")).to_contain_text("Should I move baseline from")
    assert "regression" not in page.locator("body").inner_text().lower()


def test_errors_are_no_flags_and_the_counts_agree(project, api, visit):
    def label(request):
        if "Step 3" in prompt_of(request) and is_candidate(request):
            return failure(400)
        if "Step" in prompt_of(request):
            return f"Measured shard latency on {prompt_of(request).split('Step ')[-1][0]}"
        return clean_label(request) + "."

    steps = [step(f"s{n}", f"Shard latency of Step {n}") for n in (1, 2, 3, 4)]
    project.corpus({"id": "long", "steps": steps}, case("short", 2))
    project.suite(gates={"any": 1}, judge=JUDGE)
    api.answer = label
    api.judge = lambda request: "?" if "short-2" in prompt_of(request) else sound_judge(request)
    project.record()
    page = visit()
    assert page.locator("#grid [data-flag=template]").count() > 0
    unanswered = row_of(page, "#grid", "s3").locator("button").last
    expect(unanswered).to_contain_text("No answer HTTP 400")
    expect(unanswered.locator("[data-flag]")).to_have_count(0)
    expect(page.locator("#grid i.error")).to_contain_text(["No judgement"] * 2)

    page.select_option("#flag", label="Any flag")
    expect(page.locator("#count")).to_have_text("2 of 12 labels")
    expect(page.locator("#overall .total td")).to_contain_text(["1/6 +1 error", "1/6 +3 errors"])
    for rate in page.locator(".rates a.bar").all():
        rate.click()
        flagged = rate.locator("small").first.inner_text().split("/")[0]
        expect(page.locator("#count")).to_have_text(f"{flagged} of 12 labels")
    page.get_by_role("link", name="4 errors", exact=True).click()
    expect(page.locator("#count")).to_have_text("4 of 12 labels")


def test_a_check_that_could_not_run_has_no_rate(project, api, visit):
    api.answer = lambda r: (
        "設定の誤りを特定" if is_candidate(r) else "Looked over some project files"
    )
    project.record()
    page = visit()
    cells = row_of(page, "#substance", "vague").locator("td")
    expect(cells).to_have_text(["100% 4/4", "not applicable"])
    page.locator("#grid button").last.click()
    expect(page.locator("#detail-flags p").last).to_contain_text("vague")


@pytest.mark.parametrize(
    "old, new, marked",
    [
        ("Caption the batch. Be brief.", "Caption the\nbatch.  Be brief.", []),
        ("結果を短く書いてください。", "結果を詳しく書いてください。", ["短", "詳し"]),
    ],
)
def test_only_real_changes_of_an_instruction_are_marked(project, visit, old, new, marked):
    variants = {"baseline": {"instruction": old}, "candidate": {"instruction": new}}
    project.write("evals/variants.yaml", json.dumps(variants))
    project.record()
    expect(visit().locator("#instructions :is(del, ins)")).to_have_text(marked)


def test_gates_meanings_and_causes_open_by_keyboard_and_touch(project, api, visit):
    project.suite(gates=dict.fromkeys(["any", "len", "md", "punct", "quote"], 1))
    api.answer = lambda request: '"Found the `stale` lock again."'
    project.record()
    page = visit(size=PHONE)
    for summary, text in (
        (page.locator("#gates summary", has_text="3 more").first, page.locator("#gates li").first),
        (page.locator("#form summary").get_by_text("md", exact=True), page.get_by_text("Markdown")),
    ):
        expect(text).to_be_hidden()
        summary.tap()
        expect(text).to_be_visible()
        summary.press("Enter")
        expect(text).to_be_hidden()
    page.locator("#grid [data-flag=md]").first.tap()
    expect(page.locator("#detail-flags")).to_contain_text("Markdown")
    expect(page.locator("#detail-label mark").first).to_contain_text("`")


def test_many_variants_and_long_names_fit(project, api, visit):
    names = ["baseline", "v" * 90, *(f"variant-{number}" for number in range(7))]
    variants = "".join(f"{name}: {{instruction: Caption as {name}.}}\n" for name in names)
    project.write("evals/variants.yaml", variants)
    project.corpus({"id": "c" * 90, "notes": SCRIPT, "steps": [step("s" * 90, SCRIPT * 9)]})
    api.answer = lambda request: "W" * 3000 if "vvv" in instruction_of(request) else SCRIPT
    project.record()
    for size in (PHONE, DESKTOP):
        page = visit(size=size)
        page.locator("#choices a", has_text="vvv").click()
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        for element in page.locator("#grid button, #choices a, .answer:visible button").all():
            box = element.bounding_box()
            assert box["x"] + box["width"] <= size["width"]
            assert box["width"] > 120 and box["height"] < 400
    assert page.locator("#form .scroll").evaluate("box => box.scrollWidth == box.clientWidth")
