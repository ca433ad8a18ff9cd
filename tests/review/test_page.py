"""The review page in headless Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from ..project import case, step
from .voting import VOTES, labeller, score

BROWSER = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
HOSTILE = "<img src=x onerror=alert(1)><b>bold</b>"

pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium on PATH or in CHROMIUM")


@pytest.fixture
def tab():
    """Opens an address in a new tab of a phone's size."""
    errors = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)

        def open_tab(url):
            page = browser.new_page(viewport={"width": 390, "height": 700})
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(url)
            expect(page.locator("#ballot")).to_be_visible()
            return page

        yield open_tab
        browser.close()
    assert errors == []


def has_voted(page, count):
    expect(page.locator("#progress")).to_contain_text(f"{count} of")


def labels(page):
    return page.locator(".label").all_inner_texts()


def test_from_the_first_key_to_the_names(eight, review, tab):
    page = tab(review().url)
    first = labels(page)
    for key, count in (("t", 1), ("b", 2), ("u", 1), ("u", 0)):
        page.keyboard.press(key)
        has_voted(page, count)
    assert labels(page) == first
    page.get_by_role("button", name="Both bad").click()
    for count in range(1, 8):
        has_voted(page, count)
        assert "candidate" not in page.content()
        side = "Left" if labels(page)[0].startswith("Saw") else "Right"
        if count % 2:
            page.keyboard.press(f"Arrow{side}")
        else:
            page.get_by_role("button", name=side).click()
    expect(page.locator("#result h2")).to_have_text("candidate against baseline better")
    expect(page.locator("#counts")).to_contain_text("7 for candidate")
    assert score(eight) == [(7, 0, 0, 1)]


def test_reloading_a_second_tab_and_a_held_key_count_nothing_twice(eight, review, tab):
    server = review()
    page, other = tab(server.url), tab(server.url)
    page.keyboard.down("t")
    has_voted(page, 1)
    page.keyboard.down("t")  # a repeat
    page.keyboard.up("t")
    shown = labels(page)
    page.reload()
    has_voted(page, 1)
    assert labels(page) == shown

    other.keyboard.press("b")
    expect(other.locator("#notice")).to_contain_text("already had a vote")
    other.get_by_role("button", name="Tie").dblclick(delay=100)
    has_voted(other, 2)
    other.get_by_role("button", name="Finish").click()
    expect(other.locator("#counts")).to_contain_text("2 tied")
    other.get_by_role("button", name="Go on").click()
    expect(other.locator("#ballot")).to_be_visible()
    assert "candidate" not in other.content()


def test_a_vote_that_isnt_saved_says_so(eight, review, tab):
    server = review()
    page = tab(server.url)
    eight.write(VOTES, "- {oops")
    page.keyboard.press("t")
    expect(page.locator("#notice")).to_contain_text("votes.yaml:")
    assert eight.read(VOTES) == "- {oops"
    server.kill()
    page.keyboard.press("t")
    expect(page.locator("#notice")).to_contain_text("The review has stopped")
    has_voted(page, 0)


def test_long_and_hostile_text_stays_text_on_a_phone(project, api, review, request):
    steps = [step(f"s{n}", HOSTILE + "x" * 500, tool=HOSTILE) for n in range(2)]
    project.corpus(case("c") | {"steps": steps})
    api.answer = lambda request: f"{labeller(request)} {HOSTILE} {'y' * 150}"
    project.record()
    tab = request.getfixturevalue("tab")  # only now, since recording needs its own event loop
    page, earlier = tab(review().url), []
    for count in (1, 2):
        expect(page.locator("#batch")).to_contain_text(HOSTILE)
        assert all(HOSTILE in label for label in labels(page))
        assert page.locator("img, #batch b, #ballot b").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        for button in page.locator("[data-choice]").all():
            expect(button).to_be_in_viewport(ratio=0.99)
        earlier += page.locator("#earlier li").all_inner_texts()
        page.keyboard.press("t")
        has_voted(page, count)
    assert sorted(label.split()[0] for label in earlier) == ["Found", "Saw"]
