"""matrix.html in a real browser."""

import contextlib
from pathlib import Path

import pytest
from hostile import hostile_run
from playwright.sync_api import expect, sync_playwright
from support import ROOT, on_path

PUBLISHED = ROOT / "reports" / "matrix.html"


@pytest.fixture(scope="module")
def browser():
    executable = on_path("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        # No name resolves, so the browser's own background traffic goes nowhere.
        rules = "--host-resolver-rules=MAP * ~NOTFOUND"
        yield playwright.chromium.launch(executable_path=executable, args=[rules])


@contextlib.contextmanager
def opened(browser, url, **options):
    """Fails if the page logs an error, opens an alert or asks for anything but itself."""
    page, trouble = browser.new_page(**options), []
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(str(error)))
    page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
    page.on(
        "request", lambda request: request.url == url.split("#")[0] or trouble.append(request.url)
    )
    page.goto(url)
    yield page
    page.close()
    assert trouble == []


def test_filter_open_a_cell_and_follow_its_link(browser):
    with opened(browser, PUBLISHED.as_uri()) as page:
        rows = page.locator("#grid tbody tr")
        page.get_by_label("Suite").select_option("split-deltas")
        page.get_by_label("Provider").select_option("llama-cpp")
        page.get_by_label("Verdict").select_option("fail")
        expect(rows).to_have_count(2)
        page.get_by_role("searchbox").fill("held-at")
        expect(rows).to_have_count(1)
        rows.get_by_role("link").click()
        dialog = page.get_by_role("dialog")
        expect(dialog.locator("del")).to_have_text("EN")
        link = page.locator("#permalink").evaluate("link => link.href")
        assert link == page.url
        page.keyboard.press("Escape")
        expect(dialog).to_be_hidden()
    with opened(browser, link) as page:
        for text in ("split-deltas/held-at-limit", "b9222", "held-text-lost", "Hello␣", "curl "):
            expect(page.get_by_role("dialog")).to_contain_text(text)


def test_only_rows_that_differ(browser):
    with opened(browser, PUBLISHED.as_uri()) as page:
        page.get_by_role("searchbox").fill("no-stop")
        expect(page.locator("#grid tbody tr")).to_have_count(2)
        page.get_by_label("Only rows that differ").check()
        expect(page.locator("#grid tbody th")).to_have_text(["finish-reasons/no-stopstream"])


def test_the_keyboard_reaches_an_answer_and_its_evidence(browser):
    with opened(browser, PUBLISHED.as_uri()) as page:
        page.get_by_role("button", name="Switch theme").focus()
        for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
            page.keyboard.press(key)
        expect(page.get_by_role("dialog").locator("mark").first).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator("#measured tbody tr:nth-child(2) td:nth-child(3) a")).to_be_focused()


def test_a_phone_in_the_dark_needs_no_sideways_scrolling(browser):
    phone = {"viewport": {"width": 360, "height": 700}, "color_scheme": "dark"}
    with opened(browser, PUBLISHED.as_uri(), **phone) as page:
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 28)")
        page.get_by_role("button", name="Switch theme").click()
        expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_hostile_text_stays_text(browser, serve):
    hostile_run(serve)
    with opened(browser, Path("reports/latest/matrix.html").absolute().as_uri()) as page:
        page.locator("#grid td a").last.click()
        expect(page.get_by_role("dialog")).to_contain_text("</script>␣a|b␣`c`␣[bold]‹U+0000›")
        expect(page.locator("img, a[href^=javascript]")).to_have_count(0)
