"""results/latest.html in headless Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from ..fake_api import prompt_of
from ..project import case, step

BROWSER = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
HOSTILE = "Fixed <details> a|b in __init__.py"
SCRIPT = "</script><script>document.title='run'</script><img src=x onerror=alert(1)>"

pytestmark = pytest.mark.skipif(not BROWSER, reason="needs Chromium on PATH or in CHROMIUM")


def answer(request):
    if "short-1" in prompt_of(request):
        return HOSTILE if "outcome" in request["system"] else SCRIPT
    return "Found 77 stale locks"


@pytest.fixture
def page(project, api):
    shipped = {
        "id": "short",
        "steps": [step("short-1", SCRIPT, productionLabel="Shipped this one")],
    }
    project.corpus(case("long", 30), shipped)
    api.answer = answer
    project.record()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER)
        page = browser.new_page(offline=True)
        trouble = []
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda r: r.url.endswith("latest.html") or trouble.append(r.url))
        page.goto((project.root / "results/latest.html").as_uri())
        yield page
        browser.close()
    assert trouble == []


def test_what_the_page_shows(page):
    expect(page.locator("h1")).to_contain_text("gates failed")
    expect(page.locator("#verdicts")).to_contain_text("unclear")
    last = page.locator("#grid tr").last
    expect(last.locator("q")).to_have_text(["Shipped this one", SCRIPT, HOSTILE])
    second = page.locator("#grid tr", has_text="long-2").first.locator("button").first
    expect(second.locator("small")).to_have_text("Found 77 stale locks")
    expect(second.locator("mark")).to_have_text("77")
    second.hover()
    expect(page.locator("#tip")).to_contain_text("Shares most of its words")
    expect(page.locator("article ins")).to_have_text("Name the outcome.")

    page.locator(".frame").evaluate("frame => frame.scrollTop = 600")
    top = page.locator(".frame").bounding_box()["y"]
    assert page.locator("#grid thead th").last.bounding_box()["y"] == pytest.approx(top, abs=2)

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
    page.get_by_role("checkbox", name="candidate").check()
    page.select_option("#flag", "")
    page.check("#differs")
    expect(count).to_have_text("2 of 63 labels")
    page.fill("#search", "<DETAILS>")
    expect(count).to_have_text("1 of 63 labels")


def test_a_step_opens_by_keyboard_with_its_exact_prompt(page, project):
    page.keyboard.press("/")
    page.keyboard.type("short")
    while not page.evaluate("document.activeElement.matches('#grid button')"):
        page.keyboard.press("Tab")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#detail-title")).to_have_text("candidate / short / short-1 / sample 1")
    assert page.locator("#detail-prompt").text_content() == project.records[-1]["prompt"]
    expect(page.locator("#detail-reply")).to_have_text(HOSTILE)
    page.keyboard.press("Escape")
    expect(page.locator("#grid button:focus q")).to_have_text(HOSTILE)
