"""Redraws the picture that a shared link shows: `python -m alaska_tools.site.preview`."""

from playwright.sync_api import sync_playwright

from ..benchmarks.visits import wait_for
from ..chromium import find_chromium
from .builder import build_site
from .page import PREVIEW
from .server import SiteServer
from .sources import WEB

_LINK = "?game=alaska&deal=2&lang=en"
# The page's policy forbids a style element, but not this.
_TABLE_ALONE = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`#bar, #messages { display: none !important }
    main { position: fixed !important; inset: 0 !important }`);
  document.adoptedStyleSheets = [sheet];
}"""
_COURTS = "performance.getEntriesByType('resource').some(({ name }) => name.includes('courts'))"
_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def main() -> None:
    with SiteServer(build_site()) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium(playwright)).new_page(
            viewport={"width": 1200, "height": 630}, reduced_motion="reduce"
        )
        page.goto(server.url + _LINK)
        wait_for(page, f"document.querySelector('main[aria-busy=false]') && {_COURTS}")
        page.evaluate(_TABLE_ALONE)
        page.evaluate(_PAINTED)
        page.screenshot(path=WEB / PREVIEW, quality=80)


if __name__ == "__main__":
    main()
