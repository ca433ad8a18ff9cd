"""results/latest.html in headless Chromium. The runs that make the pages are in pages.py."""

import contextlib
import itertools
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from ..project import Project
from . import pages
from .pages import HOSTILE, SCRIPT

BROWSER = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1400, "height": 900}
LOADS = itertools.count()
ANSWER = ".answer:visible"

pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium on PATH or in CHROMIUM")


@pytest.fixture(scope="module")
def tab():
    """One tab serves every test, since a new one takes longer than most tests do.

    It can't outlive this module: Playwright keeps an event loop running, which stops recording.
    """
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
        page = browser.new_context(offline=True, has_touch=True).new_page()
        page.set_default_timeout(5000)
        yield page


@pytest.fixture(scope="module")
def finished_runs():
    return {}


@pytest.fixture
def built(finished_runs, api, tmp_path_factory):
    """Makes each run once for all the tests, in a thread that has no event loop."""

    def build(run, *arguments):
        if (run, arguments) not in finished_runs:
            project = Project(SimpleNamespace(path=tmp_path_factory.mktemp(run.__name__)))
            with contextlib.chdir(project.scaffold().root), ThreadPoolExecutor() as thread:
                result = thread.submit(run, project, api, *arguments).result()
            finished_runs[run, arguments] = SimpleNamespace(project=project, result=result)
        return finished_runs[run, arguments]

    return build


@pytest.fixture
def open_url(tab):
    """An error in the page, or any request that it makes, fails the test."""
    trouble = []
    listeners = {
        "pageerror": lambda error: trouble.append(error),
        "console": lambda message: trouble.append(message.text),
        "request": lambda r: "latest.html" in r.url or trouble.append(r.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def load(url, size=DESKTOP):
        if tab.viewport_size != size:
            tab.set_viewport_size(size)
        # A query of its own makes it a new document, with no scroll position or state to restore.
        address, _, view = url.partition("#")
        tab.goto(f"{address.partition('?')[0]}?{next(LOADS)}#{view}")
        return tab

    yield load
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert trouble == []


@pytest.fixture
def visit(built, open_url):
    def open_report(run, *arguments, size=DESKTOP, view=""):
        path = built(run, *arguments).project.root / "results/latest.html"
        return open_url(path.as_uri() + view, size)

    return open_report


@pytest.fixture
def page(visit):
    return visit(pages.hostile)


def is_on_screen(page, element):
    box, size = element.bounding_box(), page.viewport_size
    return (
        0 <= box["x"] <= box["x"] + box["width"] <= size["width"]
        and 0 <= box["y"] <= box["y"] + box["height"] <= size["height"]
    )


def row_of(page, table, name):
    return page.locator(f"{table} tr", has=page.get_by_text(name, exact=True))


def test_what_the_page_shows(page):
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
    page.reload()
    assert background() == light
    page.evaluate("localStorage.clear()")
    page.emulate_media(color_scheme="light")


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
    page.get_by_text("By tag").click()
    page.locator("#rates").get_by_text("shell & co").first.click()
    expect(count).to_have_text("3 of 63 labels")
    expect(page.locator("#tag")).to_have_value("shell & co")
    page.click("#clear")
    page.locator("#grid button").first.click()
    page.get_by_text("Every label of this step").click()
    expect(count).to_have_text("2 of 63 labels")


def test_the_url_holds_the_view(page, open_url):
    page.select_option("#flag", "any")
    page.get_by_role("checkbox", name="production").uncheck()
    page.locator("#search").press_sequentially("a|b in")
    page.click("#grid button:visible")
    link = page.url

    def shows_the_view():
        expect(page.locator("#detail-title")).to_have_text("candidate · short/short-1 #1")
        expect(page.locator("#search")).to_have_value("a|b in")
        expect(page.locator("#flag")).to_have_value("any")
        expect(page.locator("[name=column]:checked")).to_have_count(2)
        expect(page.locator("#grid button:visible")).to_have_count(1)
        assert is_on_screen(page, page.locator("#search"))

    page.reload()
    shows_the_view()
    page.go_back()
    expect(page.locator("#detail")).to_be_hidden()
    page.go_back()  # the whole search is one step
    expect(page.locator("#search")).to_have_value("")
    page.go_back()
    page.go_back()
    expect(page.locator("#flag")).to_have_value("")
    expect(page.locator("#grid button:visible")).to_have_count(63)

    page.go_forward()
    page.get_by_role("link", name="Rates", exact=True).click()
    page.reload()
    expect(page.locator("#flag")).to_have_value("any")

    open_url(link)
    shows_the_view()

    stale = open_url(page.url.split("#")[0] + "#flag=gone&open=x&verdict=y&at=%")
    expect(stale.locator("#flag")).to_have_value("gone")
    expect(stale.locator("#count")).to_have_text("0 of 63 labels")
    expect(stale.locator(ANSWER)).to_have_count(1)
    stale.goto(page.url.split("#")[0] + "#q=long-3&at=labels")  # pasted into an open tab
    expect(stale.locator("#count")).to_have_text("4 of 63 labels")
    assert is_on_screen(stale, stale.locator("#search"))


def test_a_step_opens_by_keyboard_with_its_exact_prompt(page, built):
    page.keyboard.press("/")
    page.keyboard.type("short")
    while not page.evaluate("document.activeElement.matches('#grid button')"):
        page.keyboard.press("Tab")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#detail-title")).to_have_text("candidate · short/short-1 #1")
    assert (
        page.locator("#detail-prompt").text_content()
        == built(pages.hostile).project.records[-1]["prompt"]
    )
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


def test_the_first_screen_says_whether_to_ship(visit, built):
    result = built(pages.judged).result
    reason = next(row.reason for row in result.verdicts if row.variant == "candidate")
    page = visit(pages.judged)
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        expect(page.locator(f"{ANSWER} h2")).to_have_text("Yes better")
        expect(page.locator(f"{ANSWER} .reason")).to_have_text(reason)
        expect(page.locator(f"{ANSWER} .pair .form")).to_have_text(["punct"] * 3)
        assert is_on_screen(page, page.locator(f"{ANSWER} .pair").first)
    expect(page.locator("#choices a > b")).to_have_text(["candidate", "tidy", "liar"])
    expect(page.locator("#summary")).to_contain_text("passed its exam")


def test_false_labels_lead_and_are_quoted_with_the_judge_s_reason(visit):
    page = visit(pages.judged, size=PHONE)
    page.locator("#choices a", has_text="liar").click()
    page.reload()
    page.evaluate("scrollTo(0, 0)")
    lead = page.locator(ANSWER)
    expect(lead.locator("h2")).to_have_text("No worse")
    expect(lead.locator(".reason")).to_contain_text("False labels: 0 → 14 of 14.")
    reasons = lead.locator(".pairs", has_text="Newly false").locator("[data-flag] + small")
    expect(reasons).to_have_text(["It is untrue."] * 14)
    assert is_on_screen(page, lead.locator("[data-flag] + small").first)


def test_each_gate_stands_with_its_variant(visit):
    page = visit(pages.judged)
    for part in ("header", ANSWER):
        expect(page.locator(part)).not_to_contain_text("failed")
    tidy = page.locator("#choices a", has_text="tidy")
    expect(tidy.locator(".badge")).to_have_text("better · gate failed")
    tidy.click()
    expect(page.locator(f"{ANSWER} h2")).to_have_text("Not while a gate fails better")
    expect(page.locator(f"{ANSWER} .reason")).to_contain_text("top-opener is 100.0%")
    expect(page.locator(".badge.better:visible")).to_have_count(1)  # the candidate's, in the list


def test_a_failed_gate_with_no_verdict_comes_below_the_answer(visit):
    page = visit(pages.failing_baseline)
    expect(page.locator(f"{ANSWER} h2")).to_have_text("Yes better")
    expect(page.locator("#gates")).to_contain_text("baseline FAILED form is 100.0%")


@pytest.mark.parametrize("variant, flag", [("candidate", "punct"), ("liar", "untrue")])
def test_a_flag_that_moved_opens_its_labels(visit, variant, flag):
    page = visit(pages.judged, view=f"#verdict={variant}+against+baseline")
    page.locator(ANSWER).get_by_text("Every flag").click()
    page.locator(ANSWER).get_by_role("link", name=flag, exact=True).click()
    expect(page.locator(f"#grid [data-flag={flag}]:visible")).to_have_count(14)


def test_an_unconfirmed_verdict_shows_its_doubt(visit):
    lead = visit(pages.more_vague).locator(ANSWER)
    expect(lead.locator("h2")).to_have_text("Not yet unconfirmed")
    expect(lead.locator(".reason")).to_contain_text("the grade may have fallen")


@pytest.mark.parametrize(
    "winner, headline", [("Saw", "Yes better"), ("Found", "No worse")], ids=["won", "lost"]
)
def test_votes_decide_and_show_where_the_flags_differ(visit, winner, headline):
    page, has_won = visit(pages.voted, winner), winner == "Saw"
    expect(page.locator(f"{ANSWER} h2")).to_have_text(headline)
    score = "12 won, 0 lost" if has_won else "0 won, 12 lost"
    expect(page.locator(f"{ANSWER} .reason")).to_contain_text(score)
    expect(page.locator(f"{ANSWER} .pair", has_text="the vote agrees")).to_have_count(3)
    expect(page.locator("#votes")).to_contain_text(f"agree with {0 if has_won else 12} of 12 votes")
    expect(page.locator("#votes .pair")).to_have_count(12 * has_won)


def test_votes_that_wait_are_counted_apart(visit, built):
    [row] = built(pages.waiting_votes).project.results["preferences"]
    assert row["waiting"] > 0
    page = visit(pages.waiting_votes)
    expect(page.locator("#votes")).to_contain_text(f"{row['waiting']} votes on candidate")
    expect(page.locator("#votes code")).to_have_text("activity-labels review")


def test_a_judge_that_failed_its_exam(visit):
    page = visit(pages.failed_exam)
    expect(page.locator(f"{ANSWER} h2")).to_have_text("Not while a gate fails unconfirmed")
    expect(page.locator("#summary .failed")).to_contain_text("it caught 0 of")


def test_a_comparison_leads_with_what_it_loosens_and_what_got_worse(visit):
    page = visit(pages.compared)
    lead = page.locator(ANSWER)
    expect(page.locator("#loosened p")).to_contain_text(
        ["limit on untruth for baseline is changed"]
    )
    assert is_on_screen(page, page.locator("#loosened"))
    expect(lead.locator(".question")).to_contain_text(
        "baseline as it is now, in place of main.json"
    )
    expect(lead.locator("h2")).to_have_text("Not while a gate fails unclear")
    expect(page.locator("#changes")).to_contain_text("steps that newly fail: 13")
    expect(page.locator("#changes ins")).to_have_text("bold.")
    for part in ("a", "button >> nth=0", "button >> nth=1"):
        page.locator("#changes .pair").nth(1).locator(part).click()
        expect(page.locator("#detail-title")).to_have_text("baseline · case18/case18-1 #1")
        expect(page.locator("#detail-earlier q")).not_to_contain_text("**")
        page.get_by_role("button", name="Close").click()


def test_steps_that_newly_fail_come_first(visit):
    pairs = visit(pages.compared).locator("#changes .pairs").first.locator(".pair")
    has_new_flag = pairs.evaluate_all("all => all.map(p => !!p.querySelector('[data-flag=md]'))")
    assert has_new_flag == [True] * 13 + [False] * 17


def test_new_cases_have_their_own_rates_and_labels(visit):
    page = visit(pages.compared)
    expect(page.locator("#changes")).to_contain_text("untruth 50% (known: 0%)")
    flagged = page.locator(".pairs", has_text="Flagged on new cases")
    expect(flagged.locator("[data-flag] + small")).to_have_text(["It is untrue."] * 2)
    expect(page.locator("#grid .case .badge")).to_have_text(["new"] * 4)
    page.get_by_text("Its labels on new cases").click()
    expect(page.locator("#count")).to_have_text("4 of 34 labels")


def test_a_shared_link_and_a_reload_keep_the_place(visit):
    def tab_stays_in_view():
        page.keyboard.press("Tab")
        assert page.evaluate("scrollY") > 500
        assert is_on_screen(page, page.locator(":focus"))

    page = visit(pages.compared, view="#flag=md&at=labels")
    tab_stays_in_view()
    expect(page.locator("#search")).to_be_focused()

    page.locator(f"{ANSWER} summary").last.click()  # which moves everything below it
    page.click("#changes summary")
    pair = page.locator("#changes .pair").nth(25)
    pair.evaluate("pair => pair.scrollIntoView()")
    page.reload()
    expect(pair).to_be_in_viewport()
    assert abs(pair.bounding_box()["y"]) < 2
    tab_stays_in_view()
    assert page.evaluate("document.activeElement.matches('#changes *')")


def test_nothing_changed(visit):
    page = visit(pages.unchanged)
    expect(page.locator("#changes .card")).to_have_text("No label changed.")
    expect(page.locator("#loosened")).to_have_count(0)


def test_a_variant_is_compared_with_the_one_that_has_gone(visit):
    changes = visit(pages.replaced).locator("#changes")
    expect(changes).to_contain_text("successor is compared with candidate, which has gone")


def test_two_models(visit):
    page = visit(pages.two_models)
    question = "Should I move baseline from claude-haiku-4-5 to claude-sonnet-4-5?"
    expect(page.locator(f"{ANSWER} .question")).to_have_text(question)
    expect(page.locator(f"{ANSWER} .reason")).to_contain_text("$2.00 → $6.00")
    expect(page.locator("#summary th")).to_contain_text(["latency", "p95"])


def test_another_model_is_no_regression(visit):
    page = visit(pages.other_model)
    expect(page.locator("#changes")).to_contain_text("This compares two models")
    assert "regression" not in page.locator("body").inner_text().lower()


@pytest.mark.parametrize("run", [pages.stale, pages.unrecorded, pages.unjudged])
def test_missing_results_lead_with_their_remedy_and_have_no_rate(visit, run):
    page = visit(run, size=PHONE)
    expect(page.locator("main h2").first).to_have_text("The results are incomplete")
    expect(page.locator("#missing .sentence").last).to_contain_text("candidate")
    expect(page.locator(".command")).to_contain_text("--record-mode=new_episodes")
    assert is_on_screen(page, page.locator(".command"))
    assert page.locator(".question", has_text="ship candidate").count() == 0
    for rate in page.locator("a[href*='show=candidate']", has_text="%").all():
        assert run is pages.unjudged and rate.text_content().startswith("0%")  # of flags that ran
    if run is pages.stale:
        expect(page.locator("#missing ins").first).to_contain_text("result")


def test_missing_judgements_are_no_regression(visit):
    page = visit(pages.compared_unjudged)
    expect(page.locator("main h2").first).to_have_text("The results are incomplete")
    expect(page.locator("#changes .pair")).to_have_count(12)
    assert not re.search(r"100(\.0)?%|newly fail: 12|worse", page.locator("main").inner_text())


def test_the_labels_that_shipped_alone(visit):
    faults = visit(pages.shipped).locator("#faults")
    expect(faults.locator("h2")).to_have_text("What is wrong with production, in 2 of 3 steps")
    expect(faults.locator(".step b")).to_contain_text(["ungrounded 33%", "vague", "attempt"])
    expect(faults.locator("q").first).to_have_text("Fixed 77 stale locks")


def test_a_verdict_leaves_out_the_cases_used_for_tuning(visit):
    page = visit(pages.tuned)
    expect(page.locator(f"{ANSWER} .reason")).to_contain_text("0 of 12")
    expect(page.locator(f"{ANSWER} .reason")).to_contain_text("without the 2 used for tuning")
    expect(page.locator("#grid .case .badge")).to_have_text(["used to tune candidate"] * 2)
    page.get_by_text("Their labels on the held-out cases").click()
    expect(page.locator("#count")).to_have_text("24 of 28 labels")
    page.set_viewport_size(PHONE)
    page.select_option("#cases", "tuning")
    badge = page.locator("#grid .case .badge").first
    badge.scroll_into_view_if_needed()
    expect(badge).to_be_in_viewport(ratio=0.99)


def test_words_match_in_any_order_and_back_does_not_reopen_a_label(page):
    page.fill("#search", "__init__ fixed")
    expect(page.locator("#count")).to_have_text("1 of 63 labels")
    page.click("#grid button:visible")
    page.get_by_role("button", name="Close").click()
    page.wait_for_function("() => !location.hash.includes('open')")
    page.go_back()
    expect(page.locator("#search")).to_have_value("")
    expect(page.locator("#detail")).to_be_hidden()


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_after_a_reload_tab_starts_at_what_is_drawn(visit, size):
    page = visit(pages.judged, size=size, view="#flag=untrue&at=labels")
    page.locator("#grid button:visible").nth(3).evaluate("label => label.scrollIntoView()")
    page.reload()
    page.wait_for_function("() => scrollY > 500")
    before = page.evaluate("scrollY")
    page.keyboard.press("Tab")
    assert abs(page.evaluate("scrollY") - before) < 100
    expect(page.locator(":focus")).to_be_in_viewport()


def test_samples_are_numbered_side_by_side_and_found_by_their_printed_name(visit):
    page = visit(pages.sampled)
    row = row_of(page, "#grid", "long-2")
    expect(row.locator(".sample")).to_have_text(["#1", "#2", "#3"] * 2)
    tops = [button.bounding_box()["y"] for button in row.locator("button").all()]
    assert tops[:3] == tops[3:] == sorted(set(tops))
    printed = page.locator("#faults .step a").first.inner_text()
    for text, count in ((printed, 2), ("long/long-2", 6), (" Long / long-2", 6), ("long/", 18)):
        page.fill("#search", text)
        expect(page.locator("#count")).to_have_text(f"{count} of 24 labels")


@pytest.mark.parametrize(
    "run", [pages.judged, pages.compared, pages.empty_replies, pages.failed_calls, pages.shipped]
)
def test_every_rate_opens_the_labels_that_it_counts(visit, run):
    found = visit(run).evaluate(
        """[...document.querySelectorAll("#rates a[style]:has(small)")].map((link) => {
            link.click();
            const stated = link.querySelector("small").textContent;
            const labels = [...document.querySelectorAll("#grid button")];
            const shown = labels.filter((label) => !label.closest("[hidden]"));
            return [link.hash, parseInt(stated), shown.length];
        })"""
    )
    assert any(stated for _, stated, _ in found)
    assert [link for link, stated, shown in found if stated != shown] == []


def test_errors_are_no_flags(visit):
    page = visit(pages.failed_calls)
    assert page.locator("#grid [data-flag=template]").count() > 0
    unanswered = row_of(page, "#grid", "s3").locator("button").last
    expect(unanswered).to_contain_text("No answer HTTP 400")
    expect(unanswered.locator("[data-flag]")).to_have_count(0)
    expect(page.locator("#grid i.error")).to_contain_text(["No judgement"] * 2)

    page.select_option("#flag", label="Any flag")
    expect(page.locator("#count")).to_have_text("2 of 12 labels")
    page.select_option("#flag", label="Errors")
    expect(page.locator("#count")).to_have_text("4 of 12 labels")


def test_a_check_that_could_not_run_has_no_rate(visit):
    page = visit(pages.japanese)
    cells = row_of(page, "#rates", "vague").locator("td")
    expect(cells).to_have_text(["vague", "100% 4/4", "n/a"])
    page.locator("#grid button").last.click()
    expect(page.locator("#detail-flags p").last).to_contain_text("vague")


@pytest.mark.parametrize(
    "old, new, marked",
    [
        ("Caption the batch. Be brief.", "Caption the\nbatch.  Be brief.", []),
        ("結果を短く書いてください。", "結果を詳しく書いてください。", ["短", "詳し"]),
    ],
)
def test_only_real_changes_of_an_instruction_are_marked(visit, old, new, marked):
    expect(visit(pages.reworded, old, new).locator("#instructions :is(del, ins)")).to_have_text(
        marked
    )


def test_gates_meanings_and_causes_open_by_keyboard_and_touch(visit):
    page = visit(pages.many_gates, size=PHONE)
    for summary, text in (
        (page.locator("#faults summary"), page.locator("#faults details .pair").first),
    ):
        expect(text).to_be_hidden()
        summary.tap()
        expect(text).to_be_visible()
        summary.press("Enter")
        expect(text).to_be_hidden()
    page.locator("#grid [data-flag=md]").first.tap()
    expect(page.locator("#detail-flags")).to_contain_text("Markdown")
    expect(page.locator("#detail-label mark").first).to_contain_text("`")


def test_many_variants_and_long_names_fit(visit):
    for size in (PHONE, DESKTOP):
        page = visit(pages.long_names, size=size)
        page.locator("#choices a", has_text="vvv").click()
        assert page.evaluate("document.documentElement.scrollWidth") == size["width"]
        elements = page.locator("#grid button, #choices a, .answer:visible button")
        for box in elements.evaluate_all("all => all.map(one => one.getBoundingClientRect())"):
            assert box["x"] + box["width"] <= size["width"]
            assert box["width"] > 120 and box["height"] < 400
