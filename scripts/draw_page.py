"""Draws a picture of a report page as it opens: draw_page.py PAGE.html PICTURE.png"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
WIDTH = 1280
MARGIN = 12


def draw(page: Path, picture: Path) -> None:
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if executable is None:
        sys.exit(f"{picture} was not drawn, because none of {', '.join(BROWSERS)} is on PATH.")
    with sync_playwright() as playwright:
        # No name resolves, so the browser's own background traffic goes nowhere.
        rules = "--host-resolver-rules=MAP * ~NOTFOUND"
        browser = playwright.chromium.launch(executable_path=executable, args=[rules])
        tab = browser.new_page(viewport={"width": WIDTH, "height": 800}, color_scheme="light")
        tab.goto(page.absolute().as_uri())
        bottom = tab.locator(".overview").evaluate("it => it.getBoundingClientRect().bottom")
        tab.set_viewport_size({"width": WIDTH, "height": round(bottom) + MARGIN})
        tab.screenshot(path=picture)


if __name__ == "__main__":
    draw(*map(Path, sys.argv[1:]))
