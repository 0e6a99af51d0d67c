"""The built site as a reader meets it."""

import contextlib
import functools
import http.server
import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from tests.lessons import LESSONS, content

PHONE, DESKTOP = {"width": 375, "height": 800}, {"width": 1280, "height": 800}
PAGES = [
    "index",
    "glossary",
    "api",
    "credits",
    "search",
    "cheat-sheet",
    "work",
    "practice",
    *LESSONS,
]
LESSON = f"{LESSONS[1]}.html"
# Contrast takes axe seconds on a long page. Text with the same tags, classes and inline styles all
# the way up has the same colours, so the first piece of each kind will do.
DROP_TEXT_OF_REPEATED_STYLES = """() => {
  const seen = new Set();
  (function visit(element, above) {
    const own = ["class", "style", "fill"].map(name => element.getAttribute(name));
    const kind = `${above} > ${element.tagName} ${own}`;
    const texts = [...element.childNodes].filter(node => node.data?.trim());
    if (texts.length && element.checkVisibility() && element.tagName !== "STYLE") {
      if (seen.has(kind)) texts.forEach(text => text.remove());
      // axe can't judge a lone sign or letter.
      else if (texts.some(text => /\\w\\w/.test(text.data))) seen.add(kind);
    }
    [...element.children].forEach(child => visit(child, kind));
    if (texts.length && !element.hasChildNodes()) element.remove();
  })(document.body, "");
}"""
CROPPED_RESULTS = """() => [...document.querySelectorAll(".printed")]
  .filter(block => block.scrollWidth > block.clientWidth).map(block => block.textContent)"""
CROPPED_FORMULAS = """() => document.fonts.ready.then(() =>
  [...document.querySelectorAll(".math.block")]
    .filter(block => block.scrollWidth > block.clientWidth).map(block => block.textContent))"""
RUN_AXE = "options => axe.run(options).then(({ violations }) => violations)"


def serious_violations(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate(RUN_AXE, {"resultTypes": ["violations"], **options})
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    return [(v["id"], v["nodes"][0]["html"][:200]) for v in serious]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_accessible_and_fits_in_light_and_dark(site, phone, name):
    phone.goto((site / f"{name}.html").as_uri())
    expect(phone.locator(".em-live")).to_have_count(phone.locator(".em-explorer").count())
    phone.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    for size in (DESKTOP, PHONE):
        phone.set_viewport_size(size)
        assert phone.evaluate("document.documentElement.scrollWidth") <= size["width"]
    assert not phone.evaluate(CROPPED_RESULTS)
    assert not serious_violations(phone, rules={"color-contrast": {"enabled": False}})
    phone.evaluate(DROP_TEXT_OF_REPEATED_STYLES)
    for scheme in ("dark", "light"):
        phone.emulate_media(color_scheme=scheme)
        assert not serious_violations(phone, runOnly=["color-contrast", "link-in-text-block"])


@pytest.mark.parametrize("lesson", LESSONS)
def test_no_formula_scrolls_sideways_on_a_phone(site, phone, lesson):
    phone.set_viewport_size(PHONE)
    phone.goto((site / f"{lesson}.html").as_uri())
    phone.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert not phone.evaluate(CROPPED_FORMULAS)


def test_a_quiz_explains_only_the_option_that_was_chosen(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto((site / LESSON).as_uri())
    question = content(LESSONS[1]).questions[0]
    block = page.locator(".em-question").first
    expect(block.locator(".em-card:visible")).to_have_count(0)
    block.get_by_text(question.wrong[0].text).click()
    expect(block.locator(".em-card:visible")).to_have_text(
        f"✗ Not this one. {question.wrong[0].why}"
    )
    block.get_by_text(question.right.text).click()
    expect(block.get_by_text("✓ Right.")).to_be_visible()


def test_a_picture_stands_in_without_scripts_and_in_print(site, new_page):
    still, live = new_page(java_script_enabled=False), new_page()
    for page in (still, live):
        page.goto((site / LESSON).as_uri())
    expect(still.get_by_alt_text("A crowd of 1,000 people")).to_be_visible()
    expect(live.get_by_alt_text("A crowd of 1,000 people")).to_be_hidden()
    live.emulate_media(media="print")
    expect(live.get_by_alt_text("A crowd of 1,000 people")).to_be_visible()
    expect(live.locator(".em-live")).to_be_hidden()


@contextlib.contextmanager
def serving(folder):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_search_and_fonts_work_from_a_file_and_under_a_sub_path(site, new_page):
    with serving(site.parent) as address:
        for root in (site.as_uri(), f"{address}/{site.name}"):
            page = new_page()
            page.goto(f"{root}/search.html")
            page.get_by_role("searchbox").fill("<img> nothing like it")
            expect(page.get_by_role("status")).to_have_text("Nothing found.")
            page.get_by_role("searchbox").fill("Sensitivity")
            page.locator("#results a").first.click()
            expect(page.locator(":target")).to_have_text("Two questions about one detector")
            assert page.evaluate("document.fonts.load('1em \"Course Maths\"').then(f => f.length)")


def test_the_chosen_theme_outlasts_the_page(site, new_page):
    page = new_page(color_scheme="light")
    page.goto((site / "index.html").as_uri())
    page.get_by_role("button", name="light and dark").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 29)")


def test_the_guard_against_outside_requests_sees_one(new_page):
    with pytest.raises(Error):
        new_page().goto("https://outside.invalid/")  # refused in the browser, and never sent
    assert new_page.problems.pop() == "outside request: https://outside.invalid/"
