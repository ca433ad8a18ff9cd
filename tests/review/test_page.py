"""The review page in headless Chromium."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

from ..fake_api import instruction_of, judged_label, judgement, sound_judge
from ..project import case, step
from .voting import (
    CANDIDATE,
    JUDGE,
    VOTES,
    candidate_label,
    judge_who_doubts,
    labeller,
    score,
    vote,
)

BROWSER = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
HOSTILE = "<img src=x onerror=alert(1)><i>slanted</i>"
PHONE, LAPTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
IS_WHOLE = "e => [e, ...e.querySelectorAll('*')].every(p => p.scrollHeight <= p.clientHeight + 1)"
NO_PAUSES = "{ const wait = setTimeout; window.setTimeout = (action) => wait(action); }"

pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium on PATH or in CHROMIUM")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def project(project, monkeypatch):
    """Records in a thread, because Playwright's event loop occupies this one."""
    record = project.record
    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(project, "record", lambda: pool.submit(record).result())
        yield project


@pytest.fixture
def tab(browser):
    """Opens an address in a new tab of a phone's size. A script error fails the test."""
    errors, context = [], browser.new_context(viewport=PHONE)

    def open_tab(url, *, pauses=False):
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        if not pauses:
            page.add_init_script(NO_PAUSES)
        page.goto(url)
        return settled(page)

    yield open_tab
    context.close()
    assert errors == []


def settled(page):
    page.wait_for_selector("[aria-busy=false]")
    return page


def press(page, key):
    page.keyboard.press(key)
    settled(page)


def click(page, name):
    page.get_by_role("button", name=name).first.click()
    settled(page)


def has_voted(page, count):
    expect(page.locator("#progress")).to_contain_text(f"{count} of")
    settled(page)


def labels(page):
    return page.locator(".label").all_inner_texts()


def side_of(page, word):
    return "Left" if labels(page)[0].startswith(word) else "Right"


def fits_a_phone(page):
    """Whether nothing is cut off at the side, and every button is large enough for a finger."""
    return page.evaluate("""() => [...document.querySelectorAll("body *")].every((node) => {
        const { right, width, height } = node.getBoundingClientRect();
        const isSmall = node.matches("button, summary") && width && Math.min(width, height) < 44;
        return right <= innerWidth && !isSmall;
    })""")


def test_from_the_first_key_to_the_names(eight, review, tab):
    page = tab(review().url)
    first = labels(page)
    for key, count in (("t", 1), ("b", 2), ("u", 1), ("u", 0)):
        press(page, key)
        has_voted(page, count)
    assert labels(page) == first
    click(page, "Both bad")
    for count in range(1, 8):
        assert "candidate" not in page.content()
        if count % 4:
            press(page, f"Arrow{side_of(page, 'Saw')}")
        else:
            click(page, "Saw")
    expect(page.locator("#title")).to_have_text("candidate against baseline better")
    expect(page.locator(".counts")).to_contain_text("7 for candidate")
    assert score(eight) == [(7, 0, 0, 1)]


def test_the_start_of_every_output_is_in_view_and_long_text_folds(project, api, review, tab):
    given = {"path": "a.py", "text": "a line of code\n" * 60}
    entry = {"toolName": "write", "toolInput": given, "toolOutput": "a line of output\n" * 60}
    payloads = [{"entries": [entry] * n, "lastAssistantText": "Next. " * 40} for n in (1, 4, 12)]
    project.corpus(
        {"id": "c", "steps": [{"id": f"s{n}", "payload": p} for n, p in enumerate(payloads)]}
    )
    api.answer = lambda request: f"Wrote a.py with {len(instruction_of(request))} lines of code"
    project.record()
    page = tab(review().url)
    starts_in_view = """() => [...document.querySelectorAll(".output")].map((output) => {
        const { top } = output.getBoundingClientRect();
        const main = output.closest("main").getBoundingClientRect();
        return top >= main.top && top + 18 <= main.bottom;
    })"""
    seen = []
    for _ in payloads:
        for size in (LAPTOP, PHONE):
            page.set_viewport_size(size)
            page.evaluate("() => new Promise(requestAnimationFrame)")  # after the resize event
            in_view = page.evaluate(starts_in_view)
            assert all(in_view), size
            expect(page.locator("#below")).to_be_hidden()
        seen.append(len(in_view))
        if len(in_view) == 12:
            page.set_viewport_size({"width": 390, "height": 500})
            expect(page.locator("#below")).to_contain_text("more calls")
            page.set_viewport_size(PHONE)
        text = page.locator(".call .input").first
        page.locator(".call .more").first.click()
        assert text.evaluate(
            "node => node.scrollHeight <= node.clientHeight && node.clientHeight > 400"
        )
        press(page, "t")
    assert sorted(seen) == [1, 4, 12]


def test_clipped_json_is_readable_and_names_and_differences_are_marked(project, api, review, tab):
    flights = [{"number": f"HAT{n}", "seats": n - 100} for n in range(170, 200)]
    project.corpus({"id": "c", "steps": [step("s", json.dumps({"body": json.dumps(flights)}))]})
    label = "Found HAT171 with 72 seats"
    api.answer = lambda request: label if "outcome" in instruction_of(request) else f"{label}."
    project.record()
    page = tab(review().url)
    expect(page.locator(".output")).to_contain_text("- {number: HAT171, seats: 71}")
    assert "\\" not in page.locator(".output").inner_text()
    expect(page.locator(".output mark")).to_have_text(["HAT171", "72"])
    expect(page.locator(".label mark")).to_have_count(2)


def test_a_double_press_or_click_is_one_action(eight, review, tab):
    page = tab(review().url, pauses=True)
    # The page times the second press, since a busy machine could delay one sent from here.
    twice = """async (key) => {
        const press = () => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
        press();
        await new Promise((resolve) => setTimeout(resolve, 120));
        press();
    }"""
    page.evaluate(twice, "ArrowLeft")
    expect(settled(page).locator("#saved")).to_have_text("✓ Saved: left is better")
    has_voted(page, 1)
    page.get_by_role("button", name="Tie").dblclick(delay=50)
    has_voted(page, 2)
    page.evaluate(twice, "u")
    expect(settled(page).locator("#notice")).to_have_text("Your last vote is taken back.")
    has_voted(page, 1)

    box = page.locator("#finish").bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        settled(page)
    expect(page.locator("#result")).to_be_visible()
    assert eight.read(VOTES).count("batch:") == 1


def test_a_held_key_votes_once_and_a_reload_keeps_the_place(eight, review, tab):
    page = tab(review().url)
    page.keyboard.down("t")
    has_voted(page, 1)
    page.keyboard.down("t")  # a repeat
    page.keyboard.up("t")
    shown = labels(settled(page))
    page.reload()
    has_voted(page, 1)
    assert labels(page) == shown
    click(page, "Finish")
    page.reload()
    expect(settled(page).locator(".counts")).to_contain_text("1 tied")
    click(page, "Go on")
    assert labels(page) == shown
    assert "candidate" not in page.content()
    press(page, "u")
    has_voted(page, 0)


def test_a_second_tab_catches_up_and_undoes_only_its_own_votes(eight, review, tab):
    server = review()
    page, other = tab(server.url), tab(server.url)
    press(page, "t")
    has_voted(other, 1)
    assert labels(other) == labels(page)
    press(other, "u")
    assert "vote: tie" in eight.read(VOTES)
    press(other, "b")
    has_voted(page, 2)
    press(page, "u")
    assert score(eight) == [(0, 0, 0, 0)]
    assert "vote: both-bad" in eight.read(VOTES)
    expect(page.locator("#progress")).to_have_text("0 of 8 voted, and 1 further on")
    press(page, "t")
    expect(page.locator("#notice")).to_have_text("Skipped 1 pair that already had a vote.")
    has_voted(other, 2)

    server.ask("vote", pair=2, choice="tie")  # as from another browser
    press(page, "b")
    expect(page.locator("#notice")).to_contain_text("already had a vote, which stands")
    expect(page.locator("#saved")).to_be_empty()
    has_voted(other, 3)
    server.ask("vote", pair=3, choice="tie")
    other.evaluate("dispatchEvent(new Event('focus'))")
    has_voted(other, 4)


def test_the_result_leads_with_votes_for_untrue_labels(eight, api, review, tab):
    eight.suite(judge=JUDGE, gates={"untrue": 0})
    cases = [ballot.case for ballot in review().server.sitting.ballots]
    voted, unvoted = (candidate_label(f"{cases[place]}-1") for place in (1, 7))
    api.judge = judge_who_doubts({voted, unvoted})
    eight.record()
    vote(eight, CANDIDATE, most=6)
    page = tab(review().url)
    click(page, "Finish")
    quote = f"“{voted}” (untrue: It is untrue.)"
    expect(page.locator("#result section").first).to_contain_text(quote)
    expect(page.locator(".gate")).to_contain_text("Gate FAILED: untrue is 25.0% (2/8)")
    expect(page.locator(".gate")).to_be_in_viewport()
    false_counts = ["2 of 8 from candidate", "0 of 8 from baseline"]
    expect(page.locator(".false-counts div")).to_have_text(false_counts)
    expect(page.locator(".newly-false").get_by_text(quote)).to_be_visible()
    expect(page.get_by_text(unvoted)).to_be_hidden()
    page.get_by_text("will no longer be blind").click()
    expect(page.get_by_text(unvoted)).to_be_visible()
    assert fits_a_phone(page)


def test_a_vote_that_isnt_saved_says_so(eight, review, tab):
    server = review()
    page = tab(server.url)
    eight.write(VOTES, "- {oops")
    press(page, "t")
    expect(page.locator("#notice")).to_contain_text("votes.yaml:")
    assert eight.read(VOTES) == "- {oops"
    server.stop()
    press(page, "t")
    expect(page.locator("#notice")).to_contain_text("The review has stopped")
    expect(page.locator("#saved")).to_be_empty()
    has_voted(page, 0)


def test_long_and_hostile_text_stays_text_on_a_phone(project, api, review, tab):
    steps = [step(f"s{n}", HOSTILE + "x" * 500, tool=HOSTILE) for n in range(2)]
    project.corpus(case("c") | {"steps": steps})
    api.answer = lambda request: f"{labeller(request)} {HOSTILE} {'y' * 150}"
    project.suite(judge=JUDGE)
    api.judge = lambda r: judgement(r, "untrue") if HOSTILE in judged_label(r) else sound_judge(r)
    project.record()
    page, earlier = tab(review().url), []
    for _ in steps:
        expect(page.locator("#batch")).to_contain_text(HOSTILE)
        assert all(HOSTILE in label for label in labels(page))
        assert page.locator("img, i").count() == 0
        assert fits_a_phone(page)
        for button in page.locator("[data-choice]").all():
            expect(button).to_be_in_viewport(ratio=0.99)
            assert button.evaluate(IS_WHOLE)
        earlier += page.locator("#earlier li").all_inner_texts()
        press(page, "ArrowLeft")
    assert sorted(label.split()[0] for label in earlier) == ["Found", "Saw"]
    expect(page.locator(".false-winners")).to_contain_text(HOSTILE)
    assert page.locator("img, i").count() == 0
    assert fits_a_phone(page)
